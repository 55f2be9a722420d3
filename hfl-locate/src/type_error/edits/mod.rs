//! Small changes that undo common slips.
//!
//! A change that type-checks is evidence that the slip was made. Its cost says how weak that
//! evidence is: it is lowest for a frequent slip whose correction seldom fits by chance.

mod calls;
mod confusions;
mod signatures;
mod values;
mod variables;

use hfl_syntax::ast::{Expr, ExprKind};
use hfl_syntax::{Name, Span};

use super::joint::Joint;
use super::lab::Lab;
use super::rewrite::{Piece, Rewrite, pieces};
use super::search::Candidate;
use super::sites::Node;

/// Added for an edit that takes away the last use of a variable.
const ORPHANING: f64 = 2.5;

#[derive(Clone)]
pub(super) struct Edit {
    pub cost: f64,
    /// What to do, in words.
    pub advice: &'static str,
    /// What is put to the checker.
    pub tested: Rewrite,
    /// The same for a reader, unless it has no natural spelling.
    pub shown: Option<Rewrite>,
    /// A function or variable that it brings in, and that must therefore be in scope.
    pub uses: Option<Name>,
}

impl Edit {
    fn new(cost: f64, advice: &'static str, span: Span, pieces: Vec<Piece>) -> Self {
        let tested =
            Rewrite { span, pieces: [pieces!["("], pieces.clone(), pieces![")"]].concat() };
        Self { cost, advice, tested, shown: Some(Rewrite { span, pieces }), uses: None }
    }

    fn using(self, name: &str) -> Self {
        Self { uses: Some(name.into()), ..self }
    }

    /// A change that needs no brackets round it.
    fn bare(cost: f64, advice: &'static str, span: Span, pieces: Vec<Piece>) -> Self {
        let tested = Rewrite { span, pieces };
        Self { cost, advice, shown: Some(tested.clone()), tested, uses: None }
    }
}

/// The changes worth trying at a candidate, cheapest first.
pub(super) fn edits(lab: &Lab, candidate: &Candidate, found: &[Candidate]) -> Vec<Edit> {
    let mut edits = match lab.sites.all[candidate.site].node {
        Node::Expr(expr) => {
            let converted = if candidate.is_sound {
                values::conversions(lab, expr, candidate)
            } else {
                Vec::new()
            };
            [
                calls::rearrangements(expr, callee_arity(lab, expr, found)),
                confusions::of_expression(expr),
                values::reshapings(lab, expr),
                variables::of_expression(lab, expr),
                converted,
            ]
            .concat()
        }
        Node::Operator(binary) => confusions::of_operator(binary),
        Node::Pattern(pattern) => values::of_pattern(lab, pattern),
        Node::Signature(signature, _) => signatures::of_signature(lab, signature, candidate),
    };
    edits.retain(|edit| edit.uses.as_ref().is_none_or(|name| !lab.names.is_hidden(name)));
    for edit in edits.iter_mut().filter(|edit| lab.names.is_orphaned_by(&edit.tested)) {
        edit.cost += ORPHANING;
    }
    edits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    edits
}

/// How many parameters the function of a call has, if the search has asked for its type.
fn callee_arity(lab: &Lab, call: &Expr, found: &[Candidate]) -> Option<usize> {
    let ExprKind::App(function, _) = &call.kind else { return None };
    let callee = found.iter().find(|it| lab.sites.all[it.site].span == function.span)?;
    Some(Joint::read(Some(callee.joint.as_deref()?), lab.module).has.arity())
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
