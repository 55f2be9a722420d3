//! A part that was left out is often the near twin of one that is there: a further element, list,
//! stage or condition. A slip that mends some tests and breaks others shows how the two differ.

use hfl_syntax::ast::{Expr, ExprKind};
use hfl_syntax::visit::VisitMut;

use super::library::are_opposites;
use super::{Mutator, costs, is_bool};
use crate::build::{infix, name_of};
use crate::print::can_rebuild;
use crate::{Edit, Form, NodeIndex, Outline, Piece};

/// How far out from a slip a twin may reach.
const FURTHEST: usize = 4;

impl Mutator<'_, '_> {
    /// Edits that keep an expression around this node, and add a copy of it with `slip` made.
    pub fn twins(self, slip: &Edit) -> Vec<Edit> {
        let outline = self.outline;
        let is_copyable =
            |&at: &NodeIndex| outline.expr(at).is_some_and(|it| can_rebuild(&it.kind));
        let around = outline.ancestors(self.node).take_while(is_copyable).take(FURTHEST);
        let holds_slip = |&whole: &NodeIndex| {
            slip.splices.iter().all(|it| (whole..outline[whole].end).contains(&it.node))
        };
        let wholes = [self.node].into_iter().chain(around).filter(holds_slip);
        wholes.flat_map(|whole| self.at(whole).with_twin(slip)).collect()
    }

    fn with_twin(self, slip: &Edit) -> Vec<Edit> {
        let outline = self.outline;
        let is_plain = slip.splices.iter().all(|it| matches!(it.piece, Piece::Expr(_)));
        let (Form::Expr(old), Some(ty), true) = (outline[self.node].form, self.ty(), is_plain)
        else {
            return Vec::new();
        };
        let mut new = old.clone();
        Slipped { slip, outline }.visit_expr(&mut new);
        if let Some(ExprKind::List(_)) = outline.parent_kind(self.node) {
            let orders = [vec![old.clone(), new.clone()], vec![new, old.clone()]];
            return orders
                .map(|it| {
                    Edit::new(self.node, Piece::Elements(it), slip.cost + costs::TWIN_ELEMENT)
                })
                .into();
        }
        let operators: &[&str] = match ty {
            _ if outline.is_applied(self.node) => &[],
            _ if is_bool(ty) && !self.is_negation(slip) => &["||", "&&"],
            // A list beside a rearranged copy of itself is never meant.
            _ if ty.element().is_some() && slip.site != self.node => &["++"],
            _ if ty.as_function().is_some_and(|(from, to)| from == to) => &["."],
            _ => &[],
        };
        let joined = operators.iter().map(|operator| infix(old.clone(), operator, new.clone()));
        joined.map(|both| self.replace(both, slip.cost + costs::TWIN_OPERAND)).collect()
    }

    /// A condition joined to its own negation says nothing.
    fn is_negation(self, slip: &Edit) -> bool {
        let Piece::Expr(new) = &slip.splices[0].piece else { return false };
        match &new.kind {
            ExprKind::App(function, _) => name_of(function) == Some("not"),
            _ => name_of(new)
                .is_some_and(|new| are_opposites(self.at(slip.site).text().trim_matches('`'), new)),
        }
    }
}

/// Makes a slip in a copy. What surrounds it is no longer the user's text.
struct Slipped<'a, 'p> {
    slip: &'a Edit,
    outline: &'a Outline<'p>,
}

impl VisitMut for Slipped<'_, '_> {
    fn visit_expr(&mut self, expr: &mut Expr) {
        if let ExprKind::Paren(inner) = &expr.kind {
            *expr = inner.unparenthesised().clone();
        }
        let mut inside =
            self.slip.splices.iter().filter(|it| expr.span.contains(self.outline[it.node].span));
        match inside.next() {
            Some(splice) if self.outline[splice.node].id == expr.id => {
                if let Piece::Expr(new) = &splice.piece {
                    *expr = new.clone();
                }
            }
            Some(_) => {
                expr.span = Default::default();
                self.walk_expr(expr);
            }
            None => {}
        }
    }
}
