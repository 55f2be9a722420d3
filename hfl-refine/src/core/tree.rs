//! Expressions, matches and patterns.

use hfl_syntax::Span;
use hfl_syntax::ast::Literal;
use hfl_types::{ConId, GlobalId, Type};

use super::Var;
use crate::shapes;

/// Definitions that depend on each other, or one alone.
pub struct Group {
    pub recursive: bool,
    pub members: Vec<Definition>,
}

pub struct Definition {
    pub var: Var,
    pub body: Expr,
    /// The variables that its body and its annotation use.
    pub mentions: Vec<Var>,
}

pub struct Expr {
    pub span: Span,
    pub ty: Type,
    pub kind: Kind,
}

pub enum Kind {
    Var(Var),
    /// A library's function, or a method of any class.
    Global(GlobalId),
    Con(ConId),
    Literal(Literal),
    App(Box<Expr>, Vec<Expr>),
    Lambda(Vec<Var>, Box<Expr>),
    If(Box<[Expr; 3]>),
    List(Vec<Expr>),
    Let(Vec<Group>, Box<Expr>),
    Match(Box<Rhs>, Gap),
}

/// Where and how a match crashes if nothing applies.
#[derive(Clone, Copy)]
pub struct Gap {
    pub span: Span,
    pub description: &'static str,
}

/// A result that may fall through to the next.
pub enum Rhs {
    Body(Expr),
    Let(Vec<Group>, Box<Rhs>),
    Guard(Pattern, Expr, Box<Rhs>),
    First(Vec<Rhs>),
}

pub enum Pattern {
    Wild,
    Bind(Var, Box<Pattern>),
    Con(ConId, Vec<Pattern>),
    Literal(Literal),
    View(Box<Expr>, Box<Pattern>),
    Lazy(Box<Pattern>, Gap),
}

impl Expr {
    /// Whether `test` holds of it or of any expression in it.
    pub fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        test(self)
            || match &self.kind {
                Kind::Var(_) | Kind::Global(_) | Kind::Con(_) | Kind::Literal(_) => false,
                Kind::App(function, arguments) => {
                    function.any(test) || arguments.iter().any(|it| it.any(test))
                }
                Kind::Lambda(_, body) => body.any(test),
                Kind::If(parts) => parts.iter().any(|it| it.any(test)),
                Kind::List(parts) => parts.iter().any(|it| it.any(test)),
                Kind::Let(groups, body) => any_defined(groups, test) || body.any(test),
                Kind::Match(rhs, _) => rhs.any(test),
            }
    }

    pub(super) fn apply(self, arguments: Vec<Expr>, span: Span) -> Expr {
        let ty =
            arguments.iter().fold(&self.ty, |ty, _| ty.as_function().map_or(ty, |it| it.1)).clone();
        let kind = match self.kind {
            Kind::App(function, earlier) => {
                Kind::App(function, earlier.into_iter().chain(arguments).collect())
            }
            _ => Kind::App(self.into(), arguments),
        };
        Expr { span, ty, kind }
    }

    /// A constructor or global, at the type that these arguments and this result give it.
    pub(super) fn call(head: Kind, arguments: Vec<Expr>, result: Type, span: Span) -> Expr {
        let ty = shapes::function(arguments.iter().map(|argument| argument.ty.clone()), result);
        let head = Expr { span, ty, kind: head };
        if arguments.is_empty() { head } else { head.apply(arguments, span) }
    }

    pub(super) fn matching(rhs: Rhs, ty: Type, span: Span, gap: Gap) -> Expr {
        fn certain(rhs: Rhs, ty: Type, span: Span, gap: Gap) -> Expr {
            let kind = match rhs {
                Rhs::Body(body) => return body,
                Rhs::Let(groups, rest) => {
                    Kind::Let(groups, certain(*rest, ty.clone(), span, gap).into())
                }
                Rhs::First(mut only) if only.len() == 1 => {
                    return certain(only.remove(0), ty, span, gap);
                }
                _ => Kind::Match(rhs.into(), gap),
            };
            Expr { span, ty, kind }
        }
        certain(rhs, ty, span, gap)
    }
}

fn any_defined(groups: &[Group], test: &mut impl FnMut(&Expr) -> bool) -> bool {
    groups.iter().flat_map(|group| &group.members).any(|member| member.body.any(test))
}

impl Rhs {
    fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Rhs::Body(body) => body.any(test),
            Rhs::Let(groups, rest) => any_defined(groups, test) || rest.any(test),
            Rhs::Guard(pattern, value, rest) => {
                pattern.any(test) || value.any(test) || rest.any(test)
            }
            Rhs::First(alternatives) => alternatives.iter().any(|it| it.any(test)),
        }
    }
}

impl Pattern {
    fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        match self {
            Pattern::Wild | Pattern::Literal(_) => false,
            Pattern::Bind(_, inner) | Pattern::Lazy(inner, _) => inner.any(test),
            Pattern::Con(_, parts) => parts.iter().any(|it| it.any(test)),
            Pattern::View(view, inner) => view.any(test) || inner.any(test),
        }
    }

    pub(super) fn variable(var: Var) -> Pattern {
        Pattern::Bind(var, Pattern::Wild.into())
    }
}

impl Gap {
    /// For a match that the lowering has made complete.
    pub(super) fn none(span: Span) -> Gap {
        Gap { span, description: "" }
    }

    pub fn is_possible(self) -> bool {
        !self.description.is_empty()
    }
}
