//! Larger changes to an expression: an operand, a condition or an element that was left out.

use hfl_syntax::ast::{Expr, ExprKind, Literal};
use hfl_types::{Type, known};

use super::{Mutator, Term, costs, is_string, library};
use crate::build::{self, apply, infix, integer, list, name_of, named, plain};
use crate::{Edit, Form, Piece};

impl Mutator<'_, '_> {
    /// The expression as part of a larger one, or a small one in its place.
    pub fn additions(self) -> Vec<Edit> {
        let (Some(expr), Some(ty)) = (self.outline.expr(self.node), self.ty()) else {
            return Vec::new();
        };
        if self.outline.is_applied(self.node) {
            return Vec::new();
        }
        let mut edits = self.adjusted(expr, |ty| self.stages(ty));
        if ty.as_function().is_some() {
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

    /// Functions from a type to itself that take a word or two to write.
    fn stages(self, ty: &Type) -> Vec<Term> {
        let mut stages = Vec::new();
        let call = |name: &str, argument: Expr| {
            Some(apply(named(self.scope().function(name)?.name), [argument]))
        };
        let mut add =
            |expr: Option<Expr>, cost: f64| stages.extend(expr.map(|expr| Term::new(expr, cost)));
        if let Some(element) = ty.element() {
            add(call("drop", integer(1)), costs::DROP_FIRST);
            for count in self.names_of(Some(&Type::constant(known::INT))) {
                add(call("take", count.expr.clone()), costs::TAKE + count.cost);
                add(call("drop", count.expr), costs::DROP + count.cost);
            }
            for each in self.adjustments(element).into_iter().filter(|_| !is_string(ty)) {
                add(call("map", each.expr), costs::MAP + each.cost);
            }
            let mut tests =
                self.names_of(Some(&Type::function(element.clone(), Type::constant(known::BOOL))));
            let classes = library::CHARACTER_CLASSES.iter().filter(|_| is_string(ty));
            tests.extend(classes.filter_map(|it| {
                Some(Term::new(named(self.scope().function(it)?.name), costs::CLASS_TEST))
            }));
            tests.extend(element.element().map(|_| Term::new(plain("null"), costs::NULL_TEST)));
            for test in tests {
                add(call("filter", test.expr.clone()), costs::FILTER + test.cost);
                add(
                    call("filter", infix(plain("not"), ".", test.expr)),
                    costs::FILTER_NOT + test.cost,
                );
            }
            for mark in self.landmarks(element, &self.seen_nearby().collect::<Vec<_>>()) {
                let section = ExprKind::RightSection(Box::new(plain("/=")), Box::new(mark.expr));
                add(call("filter", build::expr(section)), costs::FILTER_OUT + mark.cost);
            }
            let [descending, sorted] = ["reverse", "sort"]
                .map(|name| self.scope().function(name).map(|it| named(it.name)));
            add(
                descending.zip(sorted).map(|(last, first)| infix(last, ".", first)),
                costs::SORT_DESCENDING,
            );
        } else if self.is_number(ty) {
            for bound in self.landmarks(ty, &[]) {
                add(call("max", bound.expr.clone()), costs::AT_LEAST + bound.cost);
                add(call("min", bound.expr), costs::AT_MOST + bound.cost);
            }
        }
        stages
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
        operands.extend(gaps.take(2).map(|gap| {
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
        // An accumulator that grows at the wrong end.
        if let ExprKind::Binary(parts) = &expr.kind {
            match (name_of(&parts.operator), &parts.right.kind) {
                (Some(":"), _) => add(
                    infix(parts.right.clone(), "++", list([parts.left.clone()])),
                    costs::CONS_TO_SNOC,
                ),
                (Some("++"), ExprKind::List(last)) if last.len() == 1 => {
                    add(infix(last[0].clone(), ":", parts.left.clone()), costs::SNOC_TO_CONS)
                }
                _ => {}
            }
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

    /// A condition with one more part, so that it gives `outcome` more often.
    pub fn tightenings(self, outcome: bool) -> Vec<Edit> {
        let Some(expr) = self.outline.expr(self.node) else { return Vec::new() };
        let operator = if outcome { "||" } else { "&&" };
        let both = self.conditions().into_iter().flat_map(|Term { expr: more, cost }| {
            // A test of a length or a bound may have to come first, to keep the rest from crashing.
            let guards = !outcome && matches!(&more.kind, ExprKind::App(..));
            let first = guards.then(|| {
                self.replace(
                    infix(more.clone(), operator, expr.clone()),
                    costs::CONDITION_FIRST + cost,
                )
            });
            first.into_iter().chain([
                self.replace(infix(expr.clone(), operator, more), costs::CONDITION_LAST + cost)
            ])
        });
        both.collect()
    }

    /// For the last qualifier of a comprehension, a condition after it.
    pub fn filters(self) -> Vec<Edit> {
        let (Form::Statement(last), Some(ExprKind::Comprehension(..))) =
            (self.outline[self.node].form, self.outline.parent_kind(self.node))
        else {
            return Vec::new();
        };
        if self.outline.siblings(self.node).last() != Some(&self.node) {
            return Vec::new();
        }
        let element = self.at(self.outline[self.node].end);
        let filtered = |it: Term| {
            Edit::new(
                self.node,
                Piece::Qualifiers(vec![last.clone(), build::qualifier(it.expr)]),
                costs::FURTHER_QUALIFIER + it.cost,
            )
        };
        element.conditions().into_iter().map(filtered).collect()
    }
}
