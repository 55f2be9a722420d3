//! Types, which also stand for kinds and constraints.

use super::{Ident, NodeId, QualifiedName};
use crate::{Name, Span};

/// A type, a kind or a constraint.
#[derive(Debug, Default)]
pub struct Type {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// Its form.
    pub kind: TypeKind,
}

/// The forms of a [`Type`].
#[derive(Clone, Debug, Default)]
pub enum TypeKind {
    /// `a`
    Var(Name),
    /// `Int`, `()`, `[]`, `(,)`, `(->)`, `(~)`
    Con(QualifiedName),
    /// The kind `*`.
    Star,
    /// `_`
    #[default]
    Wildcard,
    /// `Map k v`, with at least one argument, and `a :+: b` once fixities are resolved.
    App(Box<Type>, Vec<Type>),
    /// `a :+: b`, before fixities are resolved. Each operator comes with the id kept for
    /// the node that will apply it.
    Chain(Box<Type>, Vec<(Type, NodeId, Type)>),
    /// `a -> b`
    Function(Box<Type>, Box<Type>),
    /// `[a]`
    List(Box<Type>),
    /// `(a, b)`, with at least two parts.
    Tuple(Vec<Type>),
    /// `(t)`
    Paren(Box<Type>),
    /// `forall a. t`
    Forall(Vec<TypeBinder>, Box<Type>),
    /// `(Eq a, Show a) => t`, with the brackets of the context removed.
    Qualified(Vec<Type>, Box<Type>),
    /// `(t :: k)`
    Kinded(Box<Type>, Box<Type>),
}

impl Type {
    /// The type inside any brackets.
    pub fn unparenthesised(&self) -> &Type {
        let mut ty = self;
        while let TypeKind::Paren(inner) = &ty.kind {
            ty = inner;
        }
        ty
    }
}

/// `a` or `(a :: k)`, where a type variable is introduced.
#[derive(Clone, Debug)]
pub struct TypeBinder {
    /// The variable.
    pub name: Ident,
    /// Its kind, if stated.
    pub kind: Option<Type>,
}
