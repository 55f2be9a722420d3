//! Telling a loop from a computation that is only slow.
//!
//! No budget can. So unless the machine proves it, a call that outlasts one is a loop only if
//! nothing in it or in its code would explain that much work.

use hfl_load::{NodeKind, Program, Site};
use hfl_syntax::ast::{Expr, ExprKind, Literal, Pattern, PatternKind};
use hfl_syntax::visit::Visit;
use hfl_types::GlobalId;
use rustc_hash::FxHashSet;

use crate::space::{Space, Term};

/// An input is small if it costs no more than this, and has no larger number than that.
const SMALL_COST: u32 = 12;
pub(crate) const SMALL_NUMBER: u64 = 10;
/// Counting to this, at some steps a number or in two loops, may take any budget.
pub(crate) const LARGE_NUMBER: u64 = 10_000;
/// So may a few nested ranges that end here.
const LONG_RANGE: u64 = 100;
/// Recursion that branches may take any budget from here on, as Ackermann's function does.
const STEEP_NUMBER: u64 = 4;

pub(crate) fn is_small(call: &Term, space: &Space) -> bool {
    call.cost(space) <= SMALL_COST && call.largest_number(space) <= SMALL_NUMBER
}

/// Whether a call, which evaluated these sites and was still in this function, may have an end.
pub(crate) fn may_end(
    program: &Program,
    (call, space): (&Term, &Space),
    evaluated: &FxHashSet<Site>,
    running: GlobalId,
) -> bool {
    let (mut written, mut has_returned) = (Largest(0), true);
    for module in program.modules() {
        let nodes = module.nodes().into_iter().filter(|node| node.kind == NodeKind::Expression);
        let (ran, missed): (Vec<_>, Vec<_>) =
            nodes.partition(|node| evaluated.contains(&Site { module: module.id, node: node.id }));
        // A function that has been down every branch has reached its base case.
        has_returned &= missed.iter().all(|node| node.global != Some(running));
        for decl in &module.syntax.decls {
            if ran.iter().any(|node| decl.span.contains(node.span)) {
                written.visit_decl(decl);
            }
        }
    }
    let Largest(written) = written;
    let is_constant = call.parts.iter().all(|argument| argument.choice.is_none());
    match is_constant {
        true => written > SMALL_NUMBER || (has_returned && written >= STEEP_NUMBER),
        false => {
            written >= LARGE_NUMBER || (has_returned && call.largest_number(space) >= STEEP_NUMBER)
        }
    }
}

/// The largest number that some code asks for.
struct Largest(u64);

fn size(literal: &Literal) -> u64 {
    match literal {
        Literal::Integer(number) => u64::try_from(number).unwrap_or(0),
        Literal::Fractional { exponent: exponent @ 0.., .. } => {
            10u64.saturating_pow(*exponent as u32)
        }
        _ => 0,
    }
}

fn number(expr: &Expr) -> u64 {
    match &expr.unparenthesised().kind {
        ExprKind::Literal(literal) => size(literal),
        _ => 0,
    }
}

impl Visit<'_> for Largest {
    fn visit_expr(&mut self, expr: &Expr) {
        self.0 = self.0.max(match &expr.kind {
            ExprKind::Range { to: Some(to), .. } if number(to) >= LONG_RANGE => LARGE_NUMBER,
            ExprKind::Binary(it) if matches!(&it.operator.kind, ExprKind::Var(name) if name.name == "^") => {
                number(&it.left).saturating_pow(number(&it.right).min(64) as u32)
            }
            _ => number(expr),
        });
        self.walk_expr(expr);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        if let PatternKind::Literal(literal) = &pattern.kind {
            self.0 = self.0.max(size(literal));
        }
        self.walk_pattern(pattern);
    }
}
