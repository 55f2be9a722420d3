//! Small changes that undo common slips.
//!
//! A change that type-checks is evidence that the slip was made. Its cost says how weak that
//! evidence is: it is lowest for a frequent slip whose correction seldom fits by chance.

mod calls;
mod confusions;
mod signatures;
mod values;

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind};

use super::lab::Lab;
use super::rewrite::{Piece, Rewrite, pieces};
use super::search::Candidate;
use super::sites::Node;

#[derive(Clone)]
pub(super) struct Edit {
    pub cost: f64,
    /// What to do, in words.
    pub advice: &'static str,
    /// What is put to the checker.
    pub tested: Rewrite,
    /// The same for a reader, unless it has no natural spelling.
    pub shown: Option<Rewrite>,
}

impl Edit {
    fn new(cost: f64, advice: &'static str, span: Span, pieces: Vec<Piece>) -> Self {
        let tested =
            Rewrite { span, pieces: [pieces!["("], pieces.clone(), pieces![")"]].concat() };
        Self { cost, advice, tested, shown: Some(Rewrite { span, pieces }) }
    }
}

/// The changes worth trying at a candidate, cheapest first.
pub(super) fn edits(lab: &Lab, candidate: &Candidate) -> Vec<Edit> {
    let mut edits = match lab.sites.all[candidate.site].node {
        Node::Expr(expr) => {
            let converted = if candidate.is_sound {
                values::conversions(lab, expr, candidate)
            } else {
                Vec::new()
            };
            [
                calls::rearrangements(expr),
                confusions::of_expression(expr),
                values::reshapings(lab, expr),
                converted,
            ]
            .concat()
        }
        Node::Operator(binary) => confusions::of_operator(binary),
        Node::Pattern(pattern) => values::of_pattern(lab, pattern),
        Node::Signature(signature, _) => signatures::constraints(lab, signature),
    };
    edits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    edits
}

/// The expression, in brackets if an argument would need them.
fn argument(expr: &Expr) -> Vec<Piece> {
    use ExprKind::*;
    match expr.kind {
        Var(_)
        | Con(_)
        | Literal(_)
        | Hole
        | Paren(_)
        | Tuple(_)
        | TupleSection(_)
        | List(_)
        | Range { .. }
        | Comprehension(..)
        | LeftSection(..)
        | RightSection(..)
        | Record(..)
        | Update(..) => pieces![expr.span],
        _ => pieces!["(", expr.span, ")"],
    }
}

/// The expression, in brackets if an operand would need them.
fn operand(expr: &Expr) -> Vec<Piece> {
    if let ExprKind::App(..) = expr.kind { pieces![expr.span] } else { argument(expr) }
}

fn joined(parts: impl IntoIterator<Item = Vec<Piece>>, separator: &'static str) -> Vec<Piece> {
    parts.into_iter().collect::<Vec<_>>().join(&Piece::from(separator))
}

fn bracketed(inside: Vec<Piece>) -> Vec<Piece> {
    [pieces!["("], inside, pieces![")"]].concat()
}
