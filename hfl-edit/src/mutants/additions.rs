//! Larger changes to an expression: an operand, a stage or an element that was left out.

use hfl_syntax::ast::{Expr, ExprKind, Literal};
use hfl_types::{Type, known};

use super::{Mutator, Term, costs};
use crate::build::{self, apply, infix, list, named};
use crate::{Edit, Piece};

const SMALL_GAP: u64 = 100;

impl Mutator<'_, '_> {
    /// The expression as part of a larger one, or a small one in its place.
    pub(super) fn additions(self) -> Vec<Edit> {
        let (Some(expr), Some(ty)) = (self.outline.expr(self.node), self.ty()) else {
            return Vec::new();
        };
        if self.outline.is_applied(self.node) {
            return self.other_stages(expr, ty);
        }
        let mut edits = self.adjusted(expr, |ty| self.stages(ty));
        if ty.as_function().is_some() {
            edits.extend(self.other_predicates(expr, ty));
            return edits;
        }
        let terms = self.terms_of(ty);
        let calls = terms.iter().filter(|it| matches!(it.expr.kind, ExprKind::App(..)));
        edits
            .extend(calls.map(|it| {
                self.replace(it.expr.clone(), costs::OTHER_CALL + it.cost + self.loss())
            }));
        if self.is_number(ty) {
            edits.extend(self.arithmetic(expr, ty, &terms));
        } else if let Some(element) = ty.element() {
            edits.extend(self.concatenations(expr, ty, element));
        }
        edits.extend(self.combinations(expr, ty));
        edits.extend(self.further_elements(expr));
        edits
    }

    fn arithmetic(self, expr: &Expr, ty: &Type, terms: &[Term]) -> Vec<Edit> {
        let mut operands: Vec<_> = terms
            .iter()
            .filter(|it| !matches!(it.expr.kind, ExprKind::Literal(_)))
            .cloned()
            .collect();
        let is_small = |it: &Term| matches!(&it.expr.kind, ExprKind::Literal(Literal::Integer(n)) if *n < 2.into());
        operands.extend(self.landmarks(ty, &[]).into_iter().filter(|it| !is_small(it)));
        let gaps = self.wrong_numbers().map(|(expected, actual)| expected.abs_diff(actual));
        // A gap that only one test shows may be anything at all.
        let gaps: Vec<_> = gaps.collect();
        let is_telling =
            |&&gap: &&u64| gap <= SMALL_GAP || (gaps.len() > 1 && gaps.iter().all(|&it| it == gap));
        operands.extend(gaps.iter().filter(is_telling).take(2).map(|&gap| {
            Term::new(build::literal(Literal::Integer(gap.into())), costs::GAP_IN_NUMBERS)
        }));
        let divide = if self.world().may_be_in(known::INTEGRAL, ty) {
            ["div", "mod"].as_slice()
        } else {
            &["/"]
        };
        let operators = [("+", costs::ADD), ("-", costs::SUBTRACT), ("*", costs::MULTIPLY)]
            .into_iter()
            .chain(divide.iter().map(|&it| (it, costs::DIVIDE)));
        let all = operators.flat_map(|(operator, cost)| {
            let cost = cost + self.surcharge(expr);
            operands.iter().map(move |it| {
                self.replace(infix(expr.clone(), operator, it.expr.clone()), cost + it.cost)
            })
        });
        all.collect()
    }

    fn concatenations(self, expr: &Expr, ty: &Type, element: &Type) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut add = |new, cost| edits.push(self.replace(new, cost));
        for Term { expr: one, cost } in self.names_of(Some(element)) {
            add(infix(one.clone(), ":", expr.clone()), costs::CONS + cost);
            add(infix(expr.clone(), "++", list([one.clone()])), costs::SNOC + cost);
            add(list([one]), costs::SINGLETON + cost + self.loss());
        }
        for Term { expr: more, cost } in self.names_of(Some(ty)) {
            add(infix(expr.clone(), "++", more.clone()), costs::APPEND + cost);
            add(infix(more, "++", expr.clone()), costs::PREPEND + cost);
        }
        edits
    }

    /// The expression as an argument of a function of two, with a variable as the other.
    fn combinations(self, expr: &Expr, ty: &Type) -> Vec<Edit> {
        let mut functions = self.names();
        let general = if self.is_number(ty) {
            ["max", "min"].as_slice()
        } else {
            &["<>"][..usize::from(ty.element().is_none())]
        };
        functions.extend(
            general
                .iter()
                .filter_map(|name| Some((self.scope().function(name)?, costs::GENERAL_COMBINER))),
        );
        let mut edits = Vec::new();
        for other in self.variables() {
            for (function, cost) in &functions {
                let gives_same = |arguments: [&Type; 2]| {
                    function.scheme.applied(self.world(), &arguments).as_ref() == Some(ty)
                };
                let (name, cost) =
                    (named(function.name.clone()), costs::COMBINE + cost + other.term.cost);
                let call = |a: &Expr, b: &Expr| match function.name.is_operator() {
                    true => build::binary(a.clone(), name.clone(), b.clone()),
                    false => apply(name.clone(), [a.clone(), b.clone()]),
                };
                if gives_same([&other.ty, ty]) {
                    edits.push(self.replace(call(&other.term.expr, expr), cost));
                }
                if gives_same([ty, &other.ty]) {
                    edits.push(
                        self.replace(call(expr, &other.term.expr), cost - costs::USUAL_ORDER),
                    );
                }
            }
        }
        edits
    }

    /// For an element of a list, one more after it that differs from it by a slip.
    fn further_elements(self, expr: &Expr) -> Vec<Edit> {
        if !matches!(self.outline.parent_kind(self.node), Some(ExprKind::List(_))) {
            return Vec::new();
        }
        let is_last = self.outline.siblings(self.node).last() == Some(&self.node);
        let alone = |edit: Edit| match &edit.splices[..] {
            [only] if only.node == self.node => match &only.piece {
                Piece::Expr(new) => Some((new.clone(), edit.cost)),
                _ => None,
            },
            _ => None,
        };
        let variants =
            if is_last { self.slips().into_iter().filter_map(alone).collect() } else { Vec::new() };
        let added = variants.into_iter().map(|(new, cost)| {
            (Piece::Elements(vec![expr.clone(), new]), cost + costs::FURTHER_ELEMENT)
        });
        added.map(|(piece, cost)| Edit::new(self.node, piece, cost)).collect()
    }
}
