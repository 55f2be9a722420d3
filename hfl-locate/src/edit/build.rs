//! New syntax. It has no span, which is how the printer tells it from the user's.

use hfl_syntax::ast::*;
use hfl_syntax::{Name, Span};

pub fn expr(kind: ExprKind) -> Expr {
    Expr { kind, ..Expr::default() }
}

/// A variable or a constructor.
pub fn named(name: QualifiedName) -> Expr {
    expr(if name.is_constructor() { ExprKind::Con(name) } else { ExprKind::Var(name) })
}

pub fn plain(name: &str) -> Expr {
    named(QualifiedName::plain(name))
}

/// A name from a bundled module that the user need not have imported.
pub fn from_module(module: &str, name: &str) -> Expr {
    named(QualifiedName { qualifier: Some(module.into()), name: name.into() })
}

pub fn literal(literal: Literal) -> Expr {
    match literal {
        Literal::Integer(n) if n < 0.into() => {
            expr(ExprKind::Negate(Box::new(expr(ExprKind::Literal(Literal::Integer(-n))))))
        }
        other => expr(ExprKind::Literal(other)),
    }
}

pub fn integer(n: i64) -> Expr {
    literal(Literal::Integer(n.into()))
}

pub fn string(text: &str) -> Literal {
    Literal::String(text.chars().map(u32::from).collect())
}

pub fn list(elements: impl IntoIterator<Item = Expr>) -> Expr {
    expr(ExprKind::List(elements.into_iter().collect()))
}

pub fn apply(function: Expr, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    expr(ExprKind::App(Box::new(function), arguments.into_iter().collect()))
}

pub fn binary(left: Expr, operator: Expr, right: Expr) -> Expr {
    expr(ExprKind::Binary(Box::new(Binary { left, operator, right })))
}

pub fn infix(left: Expr, operator: &str, right: Expr) -> Expr {
    binary(left, plain(operator), right)
}

pub fn conditional(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    expr(ExprKind::If(Box::new([condition, then, otherwise])))
}

pub fn qualifier(condition: Expr) -> Statement {
    Statement { id: NodeId::default(), span: Span::default(), kind: StatementKind::Expr(condition) }
}

pub fn guarded(condition: Expr, body: Expr) -> Guarded {
    Guarded {
        id: NodeId::default(),
        span: Span::default(),
        guards: vec![qualifier(condition)],
        body,
    }
}

pub fn clause(patterns: Vec<Pattern>, body: Expr) -> Clause {
    let rhs = Rhs { body: Body::Plain(body), bindings: Vec::new() };
    Clause { id: NodeId::default(), span: Span::default(), patterns, rhs }
}

pub fn pattern(kind: PatternKind) -> Pattern {
    Pattern { kind, ..Pattern::default() }
}

pub fn wildcard() -> Pattern {
    Pattern::default()
}

pub fn variable_pattern(name: &str) -> Pattern {
    pattern(PatternKind::Var(Name::new(name)))
}

pub fn constructor_pattern(name: QualifiedName, fields: Vec<Pattern>) -> Pattern {
    pattern(PatternKind::Con(Reference { name, span: Span::default() }, fields))
}
