//! A call that was left out, such as `sort`, `abs` or one of the program's own.

use hfl_load::Site;
use hfl_syntax::ast::{Expr, ExprKind, QualifiedName};
use hfl_types::{Resolution, Type, Value};

use super::{Mutator, Term, costs, is_joined_by, is_string};
use crate::build::{apply, infix, integer, name_of, named, plain};
use crate::{Edit, Form};

impl Mutator<'_, '_> {
    /// The functions from a type to itself that may have been forgotten.
    pub(super) fn adjustments(self, ty: &Type) -> Vec<Term> {
        let wanted = Type::function(ty.clone(), ty.clone());
        let spellings = |name: &'static str| {
            let prefixed = self.scope().prefixes().map(move |prefix| QualifiedName {
                qualifier: Some(prefix.into()),
                name: name.into(),
            });
            self.scope()
                .function(name)
                .into_iter()
                .chain(prefixed.filter_map(move |name| self.scope().lookup(name)))
        };
        let is_free = ty.head().is_none() && !self.is_number(ty);
        let mut found: Vec<_> = (costs::ADJUSTMENTS.iter().filter(|_| !is_free))
            .filter_map(|&(name, cost)| {
                Some((spellings(name).find(|it| it.scheme.may_have(self.world(), &wanted))?, cost))
            })
            .map(|(function, cost)| Term::new(named(function.name), cost))
            .collect();
        let is_new =
            |own: &Term| found.iter().all(|known| name_of(&known.expr) != name_of(&own.expr));
        let own: Vec<_> = self.names_of(Some(&wanted)).into_iter().filter(is_new).collect();
        found.extend(
            own.into_iter().map(|Term { expr, cost }| Term::new(expr, costs::OWN_FUNCTION + cost)),
        );
        for case in ["toLower", "toUpper"]
            .into_iter()
            .filter(|_| is_string(ty))
            .filter_map(|name| self.scope().function(name))
        {
            found.push(Term::new(apply(plain("map"), [named(case.name)]), costs::MAP_CASE));
        }
        found
    }

    /// A function applied to the expression, in the style of what is around it.
    pub(super) fn call(self, function: Expr, argument: &Expr) -> Expr {
        let has_dollar = |kind: &ExprKind| is_joined_by(kind, "$");
        let is_piped = self.outline.parent_kind(self.node).is_some_and(has_dollar)
            && name_of(argument).is_none();
        if is_piped || has_dollar(&argument.kind) {
            infix(function, "$", argument.clone())
        } else {
            apply(function, [argument.clone()])
        }
    }

    /// The expression after, or as a function before, each of some functions.
    pub(super) fn adjusted(self, expr: &Expr, functions: impl Fn(&Type) -> Vec<Term>) -> Vec<Edit> {
        let mut edits = self.composed(expr, functions);
        let surcharge = self.surcharge(expr);
        edits.iter_mut().for_each(|edit| edit.cost += surcharge);
        edits
    }

    /// What one of the program's own definitions leaves undone is best done inside it, and last.
    pub(super) fn surcharge(self, expr: &Expr) -> f64 {
        let is_call = matches!(expr.kind, ExprKind::App(..));
        let is_own = self.at(self.node + usize::from(is_call)).is_own_definition();
        if is_own {
            costs::OUTSIDE_DEFINITION
        } else {
            -costs::LAST_STEP * f64::from(self.is_pipeline_end())
        }
    }

    /// Whether the node gives the value of a definition, whose last step is the likeliest to be forgotten.
    fn is_pipeline_end(self) -> bool {
        let whole = self.node - usize::from(self.follows_a_stage());
        let clause = self.outline[whole].parent.filter(|_| self.outline.is_result(whole));
        clause.is_some_and(|it| {
            matches!(self.outline[it].form, Form::Clause(_)) && self.outline.siblings(it).len() == 1
        })
    }

    /// Whether the node is the left side of a composition.
    fn follows_a_stage(self) -> bool {
        self.outline.parent_kind(self.node).is_some_and(|it| is_joined_by(it, "."))
            && self.outline[self.node].parent == Some(self.node - 1)
    }

    fn composed(self, expr: &Expr, functions: impl Fn(&Type) -> Vec<Term>) -> Vec<Edit> {
        let Some(ty) = self.ty() else { return Vec::new() };
        let Some((from, to)) = ty.as_function() else {
            return functions(ty)
                .into_iter()
                .map(|it| self.replace(self.call(it.expr, expr), it.cost))
                .collect();
        };
        if is_joined_by(&expr.kind, ".")
            || matches!(expr.kind, ExprKind::Lambda(..) | ExprKind::LambdaCase(_))
        {
            return Vec::new();
        }
        let mut edits: Vec<_> = functions(to)
            .into_iter()
            .map(|it| self.replace(infix(it.expr, ".", expr.clone()), it.cost))
            .collect();
        // In a pipeline, what comes before one stage comes after the next.
        if !self.follows_a_stage() {
            edits.extend(functions(from).into_iter().map(|it| {
                self.replace(infix(expr.clone(), ".", it.expr), it.cost + costs::FIRST_STEP)
            }));
        }
        edits
    }

    /// Whether the node names something that the program defines, and not a parameter.
    fn is_own_definition(self) -> bool {
        let facts = &self.scope().module.checked.facts;
        match facts.resolution(self.outline[self.node].id) {
            Some(Resolution::Value(Value::Global(global))) => {
                let global = self.world().global(global);
                !global.generated && !self.world().module(global.module).library
            }
            Some(Resolution::Local(index)) => {
                let binder = facts.variables()[index as usize].binder;
                let binder = Site { module: self.scope().module.id, node: binder };
                (self.outline.find(binder))
                    .is_some_and(|at| matches!(self.outline[at].form, Form::Declaration(_)))
            }
            _ => false,
        }
    }

    pub(super) fn missing_calls(self, expr: &Expr) -> Vec<Edit> {
        if matches!(
            expr.kind,
            ExprKind::Literal(_)
                | ExprKind::Con(_)
                | ExprKind::Let(..)
                | ExprKind::Case(..)
                | ExprKind::Do(_)
        ) {
            return Vec::new();
        }
        let mut edits = self.adjusted(expr, |ty| self.adjustments(ty));
        match self.ty().map(|ty| (ty, ty.uncurried())) {
            Some((ty, _)) if self.is_number(ty) => {
                let cost = costs::OFF_BY_ONE + self.surcharge(expr);
                edits.extend(
                    ["+", "-"].map(|it| self.replace(infix(expr.clone(), it, integer(1)), cost)),
                );
            }
            Some((_, (parameters, _))) if matches!(parameters[..], [a, b] if a == b) => {
                edits.push(self.replace(apply(plain("flip"), [expr.clone()]), costs::FLIP));
            }
            Some((_, (parameters, _))) if parameters.len() == 1 => {
                let steps = |ty: &Type| {
                    let names = ["succ", "pred"].into_iter().filter(|_| self.is_number(ty));
                    names.map(|it| Term::new(plain(it), costs::SUCC_OR_PRED)).collect()
                };
                edits.extend(self.adjusted(expr, steps));
            }
            _ => {}
        }
        edits
    }
}
