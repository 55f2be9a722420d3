//! Patterns.

use super::{Expr, Fields, Ident, Literal, NodeId, Reference, Type};
use crate::{Name, Span};

/// A pattern.
#[derive(Debug, Default)]
pub struct Pattern {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// Its form.
    pub kind: PatternKind,
}

/// The forms of a [`Pattern`].
#[derive(Clone, Debug, Default)]
pub enum PatternKind {
    /// `_`
    #[default]
    Wildcard,
    /// `x`
    Var(Name),
    /// `1`, `-1`, `'a'`, `"text"`
    Literal(Literal),
    /// `Just x`, `()`, and `x : xs` once fixities are resolved.
    Con(Reference, Vec<Pattern>),
    /// `x : y : zs`, before fixities are resolved. Each operator comes with the id kept
    /// for the node that will apply it.
    Chain(Box<Pattern>, Vec<(Reference, NodeId, Pattern)>),
    /// `C { x = p, .. }`
    Record(Reference, Box<Fields<Pattern>>),
    /// `(a, b)`, with at least two parts.
    Tuple(Vec<Pattern>),
    /// `[a, b]`, and `[]`.
    List(Vec<Pattern>),
    /// `(p)`
    Paren(Box<Pattern>),
    /// `x@p`
    As(Ident, Box<Pattern>),
    /// `~p`
    Lazy(Box<Pattern>),
    /// `!p`
    Bang(Box<Pattern>),
    /// `f -> p`
    View(Box<Expr>, Box<Pattern>),
    /// `p :: t`
    Typed(Box<Pattern>, Box<Type>),
    /// `p; q`, with at least two parts.
    Or(Vec<Pattern>),
}
