//! New syntax. It has no span, which is how the printer tells it from the user's.

use hfl_syntax::ast::*;
use hfl_syntax::{Name, Span};

pub(crate) fn expr(kind: ExprKind) -> Expr {
    Expr { kind, ..Expr::default() }
}

/// A variable or a constructor.
pub(crate) fn named(name: QualifiedName) -> Expr {
    expr(if name.is_constructor() { ExprKind::Con(name) } else { ExprKind::Var(name) })
}

/// A variable or a constructor without a qualifier.
pub fn plain(name: &str) -> Expr {
    named(QualifiedName::plain(name))
}

/// A name from a bundled module that the user need not have imported.
pub fn from_module(module: &str, name: &str) -> Expr {
    named(QualifiedName { qualifier: Some(module.into()), name: name.into() })
}

pub(crate) fn literal(literal: Literal) -> Expr {
    match literal {
        Literal::Integer(n) if n < 0.into() => {
            expr(ExprKind::Negate(Box::new(expr(ExprKind::Literal(Literal::Integer(-n))))))
        }
        other => expr(ExprKind::Literal(other)),
    }
}

/// A number.
pub fn integer(n: i64) -> Expr {
    literal(Literal::Integer(n.into()))
}

pub(crate) fn string(text: &str) -> Literal {
    Literal::String(text.chars().map(u32::from).collect())
}

/// A list of these elements.
pub fn list(elements: impl IntoIterator<Item = Expr>) -> Expr {
    expr(ExprKind::List(elements.into_iter().collect()))
}

/// A function applied to any number of arguments.
pub fn apply(function: Expr, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    let arguments = Vec::from_iter(arguments);
    if arguments.is_empty() { function } else { expr(ExprKind::App(Box::new(function), arguments)) }
}

pub(crate) fn binary(left: Expr, operator: Expr, right: Expr) -> Expr {
    expr(ExprKind::Binary(Box::new(Binary { left, operator, right })))
}

pub(crate) fn infix(left: Expr, operator: &str, right: Expr) -> Expr {
    binary(left, plain(operator), right)
}

pub(crate) fn conditional(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    expr(ExprKind::If(Box::new([condition, then, otherwise])))
}

/// A function of some patterns, or the body itself if there are none.
pub fn lambda(patterns: impl IntoIterator<Item = Pattern>, body: Expr) -> Expr {
    let patterns = Vec::from_iter(patterns);
    if patterns.is_empty() { body } else { expr(ExprKind::Lambda(patterns, Box::new(body))) }
}

/// An operator with its right operand, such as `(> 0)`.
pub(crate) fn section(operator: &str, right: Expr) -> Expr {
    expr(ExprKind::RightSection(Box::new(plain(operator)), Box::new(right)))
}

pub(crate) fn qualifier(condition: Expr) -> Statement {
    Statement { id: NodeId::default(), span: Span::default(), kind: StatementKind::Expr(condition) }
}

pub(crate) fn guarded(condition: Expr, body: Expr) -> Guarded {
    Guarded {
        id: NodeId::default(),
        span: Span::default(),
        guards: vec![qualifier(condition)],
        body,
    }
}

/// An equation without guards.
pub fn clause(patterns: Vec<Pattern>, body: Expr) -> Clause {
    let rhs = Rhs { body: Body::Plain(body), bindings: Vec::new() };
    Clause { id: NodeId::default(), span: Span::default(), patterns, rhs }
}

pub(crate) fn pattern(kind: PatternKind) -> Pattern {
    Pattern { kind, ..Pattern::default() }
}

/// The pattern `_`.
pub fn wildcard() -> Pattern {
    Pattern::default()
}

/// A pattern that binds a name.
pub fn variable_pattern(name: &str) -> Pattern {
    pattern(PatternKind::Var(Name::new(name)))
}

pub(crate) fn constructor_pattern(name: QualifiedName, fields: Vec<Pattern>) -> Pattern {
    pattern(PatternKind::Con(Reference { name, span: Span::default() }, fields))
}

/// A type of this form.
pub fn ty(kind: TypeKind) -> Type {
    Type { id: NodeId::default(), span: Span::default(), kind }
}

/// The name of a variable or a constructor, without any qualifier.
pub fn name_of(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => Some(&name.name),
        _ => None,
    }
}
