//! The ways into the checker, and what they give.

use hfl_syntax::ast::{self, NodeId, QualifiedName};
use hfl_syntax::{Diagnostic, SourceFile};

use crate::{Binding, Facts, GlobalId, ModuleId, Scheme, Type, Value, World};

/// How to check a module.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// It is a bundled module: it sees only other bundled modules, and may claim known names.
    pub library: bool,
    /// It may import `Hfl.*` and declare primitives, as bundled modules may.
    pub internal: bool,
    /// Ignore types: nothing fails to unify, and dictionaries dispatch on values.
    pub untyped: bool,
    /// Only the verdict matters: `_` has any type, ambiguity is no error, and no code is made.
    pub probe: bool,
    /// Keep [`Facts`] about every node.
    pub record: bool,
}

/// A module that passed.
#[derive(Clone, Debug)]
pub struct Checked {
    /// Its row in the world.
    pub module: ModuleId,
    /// The code of every value that it defines.
    pub bindings: Vec<Binding>,
    /// Types and names by node, if asked for.
    pub facts: Facts,
}

/// What an expression is wanted for.
#[derive(Clone, Debug, Default)]
pub enum Goal {
    /// Its value, at whatever type defaulting gives it.
    #[default]
    Value,
    /// Its value at this type, which has no variables.
    Type(Type),
    /// The `IO ()` that GHCi would run for it: an action runs, and any other value is printed.
    Prompt,
}

/// An expression that passed.
#[derive(Clone, Debug)]
pub struct CheckedExpression {
    /// Its code. The global is meaningless until [`World::add_expression`] gives it one.
    pub binding: Binding,
    /// Its type.
    pub scheme: Scheme,
}

impl Checked {
    /// What a name means at the module's top level, if it means one thing.
    pub fn lookup(&self, _world: &World, _name: &QualifiedName) -> Option<Value> {
        todo!()
    }

    /// Every variable and constructor in scope at the top level, as it may be written there.
    pub fn names(&self, _world: &World) -> Vec<(QualifiedName, Value)> {
        todo!()
    }

    /// The global that a top-level binding, an instance's method or a default method defines.
    pub fn defined_by(&self, _declaration: NodeId) -> Option<GlobalId> {
        todo!()
    }
}

impl World {
    /// Checks a module whose imports are already here, and adds it. Resolves its fixities in place.
    ///
    /// The errors are in source order. A module that has any is not added.
    pub fn check_module(
        &mut self,
        _source: &SourceFile,
        _syntax: &mut ast::Module,
        _options: Options,
    ) -> Result<Checked, Vec<Diagnostic>> {
        todo!()
    }

    /// Checks an expression from `source` in a module's top-level scope, with GHCi's defaulting.
    ///
    /// As in GHCi, a name qualified by a module's full name needs no import.
    pub fn check_expression(
        &self,
        _scope: &Checked,
        _source: &SourceFile,
        _expression: &mut ast::Expr,
        _goal: &Goal,
    ) -> Result<CheckedExpression, Vec<Diagnostic>> {
        todo!()
    }

    /// Makes a checked expression a new, nameless global of a module.
    pub fn add_expression(&mut self, _module: ModuleId, _expression: CheckedExpression) -> Binding {
        todo!()
    }

    /// Checks an edited top-level binding, instance method or default method against its original type.
    ///
    /// The declaration keeps its id, and its fixities are resolved. As in
    /// [`check_expression`](Self::check_expression), fully qualified names need no import.
    pub fn recheck(
        &self,
        _scope: &Checked,
        _source: &SourceFile,
        _declaration: &ast::Decl,
    ) -> Result<Binding, Vec<Diagnostic>> {
        todo!()
    }
}
