//! Conditions that were left out.

use hfl_syntax::ast::{Expr, ExprKind, Literal};
use hfl_types::{Type, known};

use super::terms::Typed;
use super::{Mutator, Term, costs, is_bool, is_joined_by, is_string, library};
use crate::build::{self, apply, infix, name_of, named, plain};
use crate::{Edit, Form, Piece};

fn function_of(call: &Expr) -> Option<&str> {
    if let ExprKind::App(function, _) = &call.kind { name_of(function) } else { None }
}

impl Mutator<'_, '_> {
    /// The conditions that can be tested here, cheapest first.
    pub(super) fn conditions(self) -> Vec<Term> {
        self.conditions_on(self.variables())
    }

    /// The conditions on some variables, cheapest first.
    pub(super) fn conditions_on(self, variables: Vec<Typed>) -> Vec<Term> {
        let terms = self.small_terms(variables);
        let mut all = Vec::new();
        for (at, Typed { term, ty, seen }) in terms.iter().enumerate() {
            let mut add = |expr, cost: f64| all.push(Term::new(expr, term.cost + cost));
            let it = || term.expr.clone();
            let is_variable = matches!(term.expr.kind, ExprKind::Var(_));
            let is_char = ty.head() == Some(known::CHAR);
            if is_bool(ty) {
                add(it(), 0.0);
                if !matches!(function_of(&term.expr), Some("even" | "odd")) {
                    add(apply(plain("not"), [it()]), costs::NOT);
                }
                continue;
            }
            if !self.world().may_be_in(known::EQ_CLASS, ty) {
                continue;
            }
            let relations: &[_] = if self.is_number(ty) {
                &["==", "<", ">", "/=", "<=", ">="]
            } else {
                &["==", "/="]
            };
            let mut others = self.landmarks(ty, seen);
            let variables = terms[..at].iter().filter(|it| {
                self.are_alike(&it.ty, ty) && matches!(it.term.expr.kind, ExprKind::Var(_))
            });
            others.extend(variables.map(|other| other.term.clone()));
            // Two inputs are often compared by one measure, such as their lengths.
            let alike = terms[..at].iter().filter(|it| {
                it.ty == *ty
                    && function_of(&it.term.expr)
                        .is_some_and(|it| Some(it) == function_of(&term.expr))
            });
            others.extend(alike.map(|it| Term::new(it.term.expr.clone(), costs::SAME_MEASURE)));
            for other in others {
                for (rank, relation) in relations.iter().enumerate() {
                    add(
                        infix(it(), relation, other.expr.clone()),
                        costs::COMPARISON + other.cost + costs::EACH_LATER_RELATION * rank as f64,
                    );
                }
            }
            for class in
                library::CHARACTER_CLASSES.iter().filter_map(|name| self.scope().function(name))
            {
                let class = named(class.name);
                if is_char {
                    add(apply(class.clone(), [it()]), costs::IN_CLASS);
                    add(apply(plain("not"), [apply(class, [it()])]), costs::NOT_IN_CLASS);
                } else if is_string(ty) && is_variable {
                    add(apply(plain("any"), [class.clone(), it()]), costs::QUANTIFIED_CLASS);
                    add(apply(plain("all"), [class, it()]), costs::QUANTIFIED_CLASS);
                }
            }
            for list in terms.iter().filter(|list| is_variable && list.ty.element() == Some(ty)) {
                add(
                    infix(it(), "elem", list.term.expr.clone()),
                    costs::MEMBERSHIP + list.term.cost,
                );
                add(
                    infix(it(), "notElem", list.term.expr.clone()),
                    costs::MEMBERSHIP + list.term.cost,
                );
            }
        }
        all.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        all
    }

    /// For a predicate such as `isLetter`, one that takes more values or fewer.
    pub(super) fn other_predicates(self, predicate: &Expr, ty: &Type) -> Vec<Edit> {
        let Some((from, _)) = ty.as_function().filter(|(_, to)| is_bool(to)) else {
            return Vec::new();
        };
        let variables = self.fresh_variables(&[from]);
        let is_worth_naming = !matches!(predicate.kind, ExprKind::Lambda(..))
            && !self.outline.is_result(self.node)
            && !is_joined_by(&predicate.kind, ".");
        let Some(variable) = variables.first().filter(|_| is_worth_naming) else {
            return Vec::new();
        };
        let old = apply(predicate.clone(), [variable.term.expr.clone()]);
        let both = self.conditions_on(variables.clone()).into_iter().flat_map(|more| {
            ["||", "&&"].map(|operator| {
                let body = infix(old.clone(), operator, more.expr.clone());
                self.replace(
                    function_of_variables(&variables, body),
                    costs::OTHER_PREDICATE + more.cost,
                )
            })
        });
        both.collect()
    }

    /// A condition with one more part, so that it gives `outcome` more often.
    pub fn tightenings(self, outcome: bool) -> Vec<Edit> {
        let Some(expr) = self.outline.expr(self.node) else { return Vec::new() };
        let operator = if outcome { "||" } else { "&&" };
        let both = self.conditions().into_iter().flat_map(|Term { expr: more, cost }| {
            let cost = cost - discount(&more, !outcome);
            // A test of a length or a bound may have to come first, to keep the rest from crashing.
            let guards =
                self.clues.crashes || (!outcome && matches!(&more.kind, ExprKind::App(..)));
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
    pub(super) fn filters(self) -> Vec<Edit> {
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

/// A lambda that binds some fresh variables.
pub(super) fn function_of_variables(variables: &[Typed], body: Expr) -> Expr {
    let names = variables.iter().filter_map(|it| name_of(&it.term.expr));
    build::lambda(names.map(build::variable_pattern), body)
}

/// What comes off the cost of a condition, given whether it holds in the passing tests.
pub(super) fn discount(condition: &Expr, holds: bool) -> f64 {
    let ExprKind::Binary(it) = &condition.kind else { return 0.0 };
    let is_exact = name_of(&it.operator) == Some(if holds { "==" } else { "/=" })
        && function_of(&it.left) == Some("length")
        && matches!(&it.right.kind, ExprKind::Literal(Literal::Integer(n)) if *n > 1.into());
    if is_exact { costs::EXACT_DEMAND } else { 0.0 }
}
