//! Expressions, matches and patterns.

use hfl_syntax::Span;
use hfl_syntax::ast::Literal;
use hfl_types::{ConId, GlobalId, Type};

use super::Var;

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
    /// It has no gap if something always applies.
    Match(Box<Rhs>, Option<Gap>),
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
    Lazy(Box<Pattern>, Option<Gap>),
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

    /// Changes its type, and that of every expression in it.
    pub(super) fn change_types(&mut self, change: &impl Fn(&mut Type)) {
        change(&mut self.ty);
        let inner = |part: &mut Expr| part.change_types(change);
        match &mut self.kind {
            Kind::Var(_) | Kind::Global(_) | Kind::Con(_) | Kind::Literal(_) => {}
            Kind::App(function, arguments) => {
                arguments.iter_mut().chain([&mut **function]).for_each(inner)
            }
            Kind::Lambda(_, body) => inner(body),
            Kind::If(parts) => parts.iter_mut().for_each(inner),
            Kind::List(parts) => parts.iter_mut().for_each(inner),
            Kind::Let(groups, body) => bodies(groups).chain([&mut **body]).for_each(inner),
            Kind::Match(rhs, _) => rhs.change_types(change),
        }
    }
}

fn bodies(groups: &mut [Group]) -> impl Iterator<Item = &mut Expr> {
    groups.iter_mut().flat_map(|group| &mut group.members).map(|member| &mut member.body)
}

fn any_defined(groups: &[Group], test: &mut impl FnMut(&Expr) -> bool) -> bool {
    groups.iter().flat_map(|group| &group.members).any(|member| member.body.any(test))
}

impl Rhs {
    fn change_types(&mut self, change: &impl Fn(&mut Type)) {
        match self {
            Rhs::Body(body) => body.change_types(change),
            Rhs::Let(groups, rest) => {
                bodies(groups).for_each(|body| body.change_types(change));
                rest.change_types(change);
            }
            Rhs::Guard(pattern, value, rest) => {
                pattern.change_types(change);
                value.change_types(change);
                rest.change_types(change);
            }
            Rhs::First(alternatives) => {
                alternatives.iter_mut().for_each(|it| it.change_types(change))
            }
        }
    }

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

    fn change_types(&mut self, change: &impl Fn(&mut Type)) {
        match self {
            Pattern::Wild | Pattern::Literal(_) => {}
            Pattern::Bind(_, inner) | Pattern::Lazy(inner, _) => inner.change_types(change),
            Pattern::Con(_, parts) => parts.iter_mut().for_each(|it| it.change_types(change)),
            Pattern::View(view, inner) => {
                view.change_types(change);
                inner.change_types(change);
            }
        }
    }
}
