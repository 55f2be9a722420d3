//! `Eq` and `Ord`.

use super::{Deriver, Methods, Obstacle, all, method};
use crate::{Clause, ConId, Expr, Failure, GlobalId, Pat, known};

pub(super) fn eq(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    Ok(vec![method(
        "==",
        deriver.pairwise([known::EQUAL; 2], known::SAME_CONSTRUCTOR, |_, fields| all(fields)),
    )])
}

pub(super) fn ord(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let compare = deriver.pairwise([known::COMPARE; 2], known::COMPARE_CONSTRUCTORS, lexicographic);
    // As in GHC, the operators ask the last field's `<`, which differs from `compare` for NaN.
    let less = deriver.pairwise([known::COMPARE, known::LESS], known::LESS_CONSTRUCTOR, precedes);
    let mut methods = vec![
        method("compare", compare),
        method("<", less),
        method("ordersByLess", Expr::Con(known::TRUE)),
    ];
    methods.extend(deriver.structural().map(|code| method("structuralWithin", code)));
    Ok(methods)
}

/// The first of some verdicts that is not `EQ`.
fn lexicographic(deriver: &mut Deriver, verdicts: Vec<Expr>) -> Expr {
    let then = |rest, first| {
        let verdict = deriver.local();
        let clauses = [
            Clause::plain([Pat::constant(known::EQ)], rest),
            Clause::plain([Pat::variable(verdict)], Expr::Local(verdict)),
        ];
        Expr::matching([first], clauses, Failure::impossible())
    };
    verdicts.into_iter().rev().reduce(then).unwrap_or(Expr::Con(known::EQ))
}

/// Whether the first verdict that is not `EQ` is `LT`. The last is a `Bool` already.
fn precedes(_: &mut Deriver, verdicts: Vec<Expr>) -> Expr {
    let then = |rest, first| {
        let clauses = [
            Clause::plain([Pat::constant(known::LT)], Expr::Con(known::TRUE)),
            Clause::plain([Pat::constant(known::EQ)], rest),
        ];
        Expr::matching([first], clauses, Failure::Else(Expr::Con(known::FALSE)))
    };
    verdicts.into_iter().rev().reduce(then).unwrap_or(Expr::Con(known::FALSE))
}

impl Deriver<'_, '_> {
    /// Tells the libraries that natives can order these values, if they can order every field.
    fn structural(&mut self) -> Option<Expr> {
        let mut parts = Vec::new();
        for con in self.cons.clone() {
            if self.checker.world.con(con).dictionaries() > 0 {
                return None;
            }
            self.scoped(|deriver| {
                for (_, ty) in deriver.unpack(con).fields {
                    parts.push(Expr::method(known::STRUCTURAL_WITHIN, deriver.dictionary(ty), []));
                }
            });
        }
        Some(Expr::call(known::STRUCTURAL_PARTS, [Expr::List(parts)]))
    }

    /// A function of two values. If one constructor with fields built both, `combine` joins what
    /// `on_fields` says of each pair of fields, and `on_last` of the last pair. Otherwise
    /// `on_constructors` decides.
    fn pairwise(
        &mut self,
        [on_fields, on_last]: [GlobalId; 2],
        on_constructors: GlobalId,
        combine: fn(&mut Deriver, Vec<Expr>) -> Expr,
    ) -> Expr {
        let values = self.locals::<2>();
        if self.cons.is_empty() {
            return Expr::lambda(values, combine(self, Vec::new()));
        }
        let with_fields: Vec<ConId> =
            self.cons.iter().copied().filter(|&con| self.arity(con) > 0).collect();
        let clause = |con| {
            self.scoped(|deriver| {
                let (left, right) = (deriver.unpack(con), deriver.unpack(con));
                let pairs = left.fields.iter().zip(&right.fields);
                let verdicts = pairs
                    .enumerate()
                    .map(|(index, (&(x, ty), &(y, _)))| {
                        let ask = if index + 1 == left.fields.len() { on_last } else { on_fields };
                        Expr::method(ask, deriver.dictionary(ty), [x, y].map(Expr::Local))
                    })
                    .collect();
                Clause::plain([left.pattern, right.pattern], combine(deriver, verdicts))
            })
        };
        let clauses: Vec<Clause> = with_fields.into_iter().map(clause).collect();
        let otherwise = Expr::Global(on_constructors).apply_to(&values);
        let body = if clauses.is_empty() {
            otherwise
        } else {
            Expr::matching(values.map(Expr::Local), clauses, Failure::Else(otherwise))
        };
        Expr::lambda(values, body)
    }
}
