//! What the checker learnt about each node, for tools that build on it.

use hfl_syntax::ast::NodeId;
use hfl_syntax::{Name, Span};

use crate::{LocalId, Scheme, Type, Value};

/// Types and names by node. Empty unless [`Options::record`](crate::Options::record) is set.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub(crate) nodes: Vec<NodeFacts>,
    pub(crate) variables: Vec<LocalVariable>,
    pub(crate) type_variables: Vec<Name>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NodeFacts {
    pub ty: Option<Type>,
    pub resolution: Option<Resolution>,
    /// The innermost local variable in scope.
    pub scope: Option<u32>,
}

/// What a name in an expression or pattern stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resolution {
    /// The local variable at this position of [`Facts::variables`].
    Local(u32),
    /// A top-level variable or constructor.
    Value(Value),
}

/// A variable bound by a pattern or a local definition.
#[derive(Clone, Debug)]
pub struct LocalVariable {
    /// Its name.
    pub name: Name,
    /// Where it is bound.
    pub span: Span,
    /// The pattern or declaration that binds it.
    pub binder: NodeId,
    /// What [erased](crate::Options::erased) code calls it.
    pub local: LocalId,
    /// Its type.
    pub scheme: Scheme,
    /// The variable that came into scope before it.
    pub(crate) outer: Option<u32>,
}

impl Facts {
    /// The type of an expression or pattern; for a polymorphic name, its type at that use.
    ///
    /// Free type variables have the same ids throughout the module.
    pub fn type_of(&self, node: NodeId) -> Option<&Type> {
        self.nodes.get(node.index())?.ty.as_ref()
    }

    /// What a variable or constructor stands for, in an expression or a pattern.
    pub fn resolution(&self, node: NodeId) -> Option<Resolution> {
        self.nodes.get(node.index())?.resolution
    }

    /// Every local variable of the module.
    pub fn variables(&self) -> &[LocalVariable] {
        &self.variables
    }

    /// The local variables bound around an expression, innermost first.
    /// A later one with the name of an earlier one is shadowed by it.
    pub fn in_scope(&self, node: NodeId) -> impl Iterator<Item = &LocalVariable> {
        let variable = |index: Option<u32>| self.variables.get(index? as usize);
        let innermost = self.nodes.get(node.index()).and_then(|node| variable(node.scope));
        std::iter::successors(innermost, move |inner| variable(inner.outer))
    }

    /// The names of the free type variables, by id; empty for those that were inferred.
    pub fn type_variables(&self) -> &[Name] {
        &self.type_variables
    }
}
