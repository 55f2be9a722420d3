//! What the checker gives.

use std::sync::Arc;

use hfl_syntax::Diagnostic;
use hfl_syntax::ast::{self, NodeId, QualifiedName};
use rustc_hash::FxHashMap;

use crate::infer::Defined;
use crate::scope::Scope;
use crate::{Binding, Facts, GlobalId, ModuleId, Scheme, TyConId, Value, World};

/// A module that passed, or what was [salvaged](World::salvage_module) of one that did not.
#[derive(Clone, Debug)]
pub struct Checked {
    /// Its row in the world.
    pub module: ModuleId,
    /// The code of every value that it defines.
    pub bindings: Vec<Binding>,
    /// Types and names by node, if asked for.
    pub facts: Facts,
    /// What is wrong with a salvaged module, in source order.
    pub errors: Vec<Diagnostic>,
    pub(crate) scope: Arc<Scope>,
    pub(crate) defined: FxHashMap<NodeId, Defined>,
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
    /// Lets expressions in this module's scope see all that another's top level does, as GHCi's do.
    pub fn look_inside(&mut self, other: &Checked) {
        self.scope = Arc::new(other.scope.extended_by(&self.scope));
    }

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
}
