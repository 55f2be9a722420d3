//! The ways into the checker, and what they give.

use std::sync::Arc;

use hfl_syntax::ast::{self, NodeId, QualifiedName};
use hfl_syntax::{Diagnostic, SourceFile, Span, resolve_expression_fixities};
use rustc_hash::FxHashMap;

use crate::infer::{Checker, Defined};
use crate::scope::Scope;
use crate::store::Numbering;
use crate::{
    Binding, Expr, Facts, Global, GlobalId, ModuleId, Scheme, TyConId, Type, Value, World, declare,
};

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
    pub(crate) scope: Arc<Scope>,
    pub(crate) defined: FxHashMap<NodeId, Defined>,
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
    pub fn lookup(&self, world: &World, name: &QualifiedName) -> Option<Value> {
        self.scope.find(world, name).ok()
    }

    /// What a name means as a type or class at the module's top level, if it means one thing.
    pub fn lookup_type(&self, world: &World, name: &QualifiedName) -> Option<TyConId> {
        self.scope.find(world, name).ok()
    }

    /// Every variable and constructor in scope at the top level, as it may be written there.
    pub fn names(&self, world: &World) -> Vec<(QualifiedName, Value)> {
        self.scope.entries(world)
    }

    /// The global that a top-level binding, an instance's method or a default method defines.
    pub fn defined_by(&self, declaration: NodeId) -> Option<GlobalId> {
        self.defined.get(&declaration).map(|defined| defined.global)
    }

    /// The top-level variables and constructors that a declaration of the module names, with repeats.
    pub fn used_by(&self, world: &World, declaration: &ast::Decl) -> Vec<Value> {
        let uses = self.scope.uses(world, declaration);
        uses.free().filter_map(|it| self.lookup(world, &it.name)).collect()
    }

    fn checker<'w>(&'w self, world: &'w World, source: &'w SourceFile) -> Checker<'w> {
        let mut checker = Checker::new(world, &self.scope, source);
        checker.interactive = true;
        checker
    }
}

/// The finished code of one definition, or its errors.
fn conclude(
    mut checker: Checker,
    global: GlobalId,
    code: Expr,
    span: Span,
) -> Result<Binding, Vec<Diagnostic>> {
    checker.emit(global, code);
    checker.end_definition(span);
    let errors = checker.take_errors();
    if !errors.is_empty() {
        return Err(errors);
    }

    Ok(checker.finish().pop().unwrap_or(Binding { global, body: Expr::default(), locals: 0 }))
}

impl World {
    /// Checks a module whose imports are already here, and adds it. Resolves its fixities in place.
    ///
    /// The errors are in source order. A module that has any is not added.
    pub fn check_module(
        &mut self,
        source: &SourceFile,
        syntax: &mut ast::Module,
        options: Options,
    ) -> Result<Checked, Vec<Diagnostic>> {
        declare::module(self, source, syntax, options)
    }

    /// Checks an expression from `source` in a module's top-level scope, with GHCi's defaulting.
    ///
    /// As in GHCi, a name qualified by a module's full name needs no import.
    pub fn check_expression(
        &self,
        scope: &Checked,
        source: &SourceFile,
        expression: &mut ast::Expr,
        goal: &Goal,
    ) -> Result<CheckedExpression, Vec<Diagnostic>> {
        let errors = resolve_expression_fixities(expression, |name| scope.scope.fixity(self, name));
        if !errors.is_empty() {
            return Err(errors);
        }
        let mut checker = scope.checker(self, source);
        let (code, ty) = checker.lone_expression(expression, goal);
        checker.settle(true);
        let scheme = checker.store.export_scheme(ty, &mut Numbering::default());
        Ok(CheckedExpression {
            binding: conclude(
                checker,
                GlobalId(self.global_count() as u32),
                code,
                expression.span,
            )?,
            scheme,
        })
    }

    /// Makes a checked expression a new, nameless global of a module.
    pub fn add_expression(&mut self, module: ModuleId, expression: CheckedExpression) -> Binding {
        let CheckedExpression { mut binding, scheme } = expression;
        binding.global = GlobalId(self.globals.push(Global {
            name: "it".into(),
            module,
            scheme,
            generated: true,
            ..Global::default()
        }));
        binding
    }

    /// Checks an edited top-level binding, instance method or default method against its original type.
    ///
    /// The declaration keeps its id, and its fixities are resolved. As in
    /// [`check_expression`](Self::check_expression), fully qualified names need no import.
    pub fn recheck(
        &self,
        scope: &Checked,
        source: &SourceFile,
        declaration: &ast::Decl,
    ) -> Result<Binding, Vec<Diagnostic>> {
        let Some(defined) = scope.defined.get(&declaration.id) else {
            return Err(vec![Diagnostic::unsupported(
                declaration.span,
                "checking this declaration on its own",
            )]);
        };
        let mut checker = scope.checker(self, source);
        let code = checker.redefine(defined, declaration);
        checker.settle(false);
        conclude(checker, defined.global, code, declaration.span)
    }
}
