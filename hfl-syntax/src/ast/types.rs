//! Types, which also stand for kinds and constraints.

use super::{Ident, NodeId, QualifiedName};
use crate::{Name, Span, with_stack};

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
    /// `'Just`. Promoted lists and tuples are written out with `':`, `'[]` and `'(,)`.
    Promoted(QualifiedName),
    /// `3` in decimal; or `"text` or `'c`, with no closing quote and no escapes.
    Literal(Name),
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

    /// Its head, and what that is applied to.
    pub fn spine(&self) -> (&Type, Vec<&Type>) {
        match &self.kind {
            TypeKind::Paren(inner) | TypeKind::Kinded(inner, _) => inner.spine(),
            TypeKind::App(function, arguments) => {
                let (head, mut earlier) = function.spine();
                earlier.extend(arguments);
                (head, earlier)
            }
            _ => (self, Vec::new()),
        }
    }

    /// The types directly inside it, kinds aside.
    pub fn parts(&self) -> Vec<&Type> {
        use TypeKind::*;
        match &self.kind {
            Var(_) | Con(_) | Promoted(_) | Literal(_) | Star | Wildcard | Chain(..) => Vec::new(),
            App(function, arguments) => [&**function].into_iter().chain(arguments).collect(),
            Function(from, to) => vec![from, to],
            List(inner) | Paren(inner) | Forall(_, inner) | Kinded(inner, _) => vec![inner],
            Tuple(parts) => parts.iter().collect(),
            Qualified(context, body) => context.iter().chain([&**body]).collect(),
        }
    }

    /// Adds the variables that no `forall` in it binds, in order and once each.
    pub fn free_variables<'t>(&'t self, bound: &mut Vec<&'t Name>, free: &mut Vec<&'t Name>) {
        let outer = bound.len();
        match &self.kind {
            TypeKind::Var(name) if !bound.contains(&name) && !free.contains(&name) => {
                free.push(name)
            }
            TypeKind::Forall(binders, _) => bound.extend(binders.iter().map(|it| &it.name.name)),
            _ => {}
        }
        self.parts().into_iter().for_each(|part| with_stack(|| part.free_variables(bound, free)));
        bound.truncate(outer);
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
