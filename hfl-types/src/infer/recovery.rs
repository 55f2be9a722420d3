//! Noting problems, and carrying on after them with code that stops if it is reached.

use hfl_syntax::{Class, Diagnostic, Span};

use super::{Checker, Problem, Slot, Wanted, forgives};
use crate::scope::{Lost, located, unbundled_instance};
use crate::store::{Node, Pred, Ty};
use crate::{Expr, Grain, LocalId, known};

/// More errors than this in one module help nobody.
const MOST_PROBLEMS: usize = 50;

pub(crate) struct Reported {
    pub problem: Problem,
    /// The assumptions under which it arose.
    pub given: Option<u32>,
    /// Stands for the code that stops with its message.
    pub stop: LocalId,
}

impl Checker<'_> {
    /// Starts on a top-level definition, which may have one type error of its own.
    pub fn begin_definition(&mut self) {
        self.definition += 1;
    }

    /// Notes a type that grew too large in the definition at `span`.
    pub fn end_definition(&mut self, span: Span) {
        if self.store.overflowed() {
            self.give_up(Problem::TypeTooLarge(span));
        }
    }

    pub(super) fn give_up(&mut self, problem: Problem) {
        if !std::mem::replace(&mut self.gave_up, true) {
            self.record(problem);
        }
    }

    fn grain(&self) -> Option<Grain> {
        self.scope.losses.grain.filter(|_| !self.interactive)
    }

    /// Whether the output is of use in spite of the problems so far.
    pub fn carries_on(&self) -> bool {
        self.grain().is_some() && !self.gave_up
    }

    pub fn has_failed(&self) -> bool {
        self.failed.contains_key(&self.definition)
    }

    pub(super) fn is_full(&self) -> bool {
        let has_enough = self.problems.len() >= MOST_PROBLEMS && self.grain().is_none();
        self.gave_up || self.store.overflowed() || has_enough
    }

    fn record(&mut self, problem: Problem) -> LocalId {
        let stop = self.local();
        self.problems.push(Reported { problem, given: self.given, stop });
        stop
    }

    pub(super) fn report(&mut self, problem: Problem) {
        self.report_in(self.definition, problem);
    }

    pub(super) fn report_in(&mut self, definition: u32, problem: Problem) {
        let (is_forgiven, is_type_error) = match &problem {
            Problem::Worded(error) => (forgives(self.scope, error), error.class == Class::Type),
            other => (self.scope.options.untyped, !matches!(other, Problem::UnboundVariable(..))),
        };
        let has_failed = match self.trap {
            Some(trap) => !matches!(self.slots[trap.index()], Slot::Open),
            None => self.failed.contains_key(&definition),
        };
        if is_forgiven || has_failed && is_type_error {
            return;
        }
        let stop = if self.is_full() { self.local() } else { self.record(problem) };
        match self.trap {
            _ if has_failed => {}
            Some(trap) => self.define(trap, Expr::Local(stop)),
            None => drop(self.failed.insert(definition, stop)),
        }
    }

    pub fn error(&mut self, error: Diagnostic) {
        self.report(Problem::Worded(error));
    }

    pub fn type_error(&mut self, code: &'static str, span: Span, message: impl Into<String>) {
        self.error(Diagnostic::new(Class::Type, code, span, message));
    }

    pub fn scope_error(&mut self, code: &'static str, span: Span, message: impl Into<String>) {
        self.error(Diagnostic::new(Class::Scope, code, span, message));
    }

    /// Checks an expression of type `ty`. By [`Grain::Expression`], a problem breaks only that.
    pub(super) fn trapping(&mut self, ty: Ty, check: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if self.grain() != Some(Grain::Expression) {
            return check(self);
        }
        let trap = self.local();
        let outer = self.trap.replace(trap);
        let code = check(self);
        self.trap = outer;
        if let Slot::Open = self.slots[trap.index()] {
            return code;
        }
        self.broken.push((ty, Expr::Local(trap)));
        Expr::Local(trap)
    }

    /// `forall a. a`: the type of a definition with an error, which keeps its uses from adding more.
    pub(super) fn anything(&mut self) -> Ty {
        let variable = self.store.bound_variable(Default::default());
        self.store.forall(super::Poly {
            variables: vec![variable],
            context: Vec::new(),
            body: variable,
        })
    }

    /// The type to use a global at. That of a broken one is an unknown, and is remembered.
    pub(super) fn note_if_broken(&mut self, code: &Expr, ty: Ty) -> Ty {
        let poly = self.store.poly(ty).filter(|_| self.grain().is_some());
        if !matches!(code, Expr::Global(_))
            || !poly.is_some_and(|it| it.context.is_empty() && self.store.rigid(it.body).is_some())
        {
            return ty;
        }
        let unknown = self.fresh();
        self.broken.push((unknown, code.clone()));
        unknown
    }

    /// Reports a constraint that nothing meets, unless broken code may be why.
    pub(super) fn unmet(&mut self, wanted: Wanted, problem: fn(Wanted) -> Problem) {
        let Wanted { dictionary, definition, ref pred, origin, .. } = wanted;
        let mut unknowns = self.store.variables(&pred.arguments);
        unknowns.retain(|&ty| self.store.is_meta(ty));
        let is_cause = |ty: Ty| unknowns.iter().any(|&unknown| self.store.mentions(ty, unknown));
        if let Some((_, code)) = self.broken.iter().find(|(ty, _)| is_cause(*ty)) {
            return self.define(dictionary, code.clone());
        }
        // With no method to call, a dictionary that stops would never be reached.
        let stops_in_time = !self.world.class(pred.class).methods.is_empty();
        let lost = self.lost_instance(pred, origin.span);
        let problem = lost.map_or_else(|| problem(wanted), Problem::Worded);
        if stops_in_time && self.grain() == Some(Grain::Expression) {
            let stop = self.record(problem);
            return self.define(dictionary, Expr::Local(stop));
        }
        self.report_in(definition, problem);
        if let Some(&stop) = self.failed.get(&definition) {
            self.define(dictionary, Expr::Local(stop));
        }
    }

    /// Why a constraint is not met, if an earlier error or a lack in the libraries may be why.
    fn lost_instance(&self, pred: &Pred, span: Span) -> Option<Diagnostic> {
        let losses = &self.scope.losses;
        let is_open = self.store.has_unknowns(&pred.arguments);
        let unbundled = || match self.store.head(*pred.arguments.last()?) {
            Node::Con(tycon) => unbundled_instance(self.world, pred.class, tycon, span),
            _ => None,
        };
        (losses.consequence(self.world.class_name(pred.class), span))
            .or_else(|| losses.of(if is_open { &Lost::Types } else { &Lost::Instances }, span))
            .or_else(unbundled)
    }

    /// Gives a problem's stand-in the code that stops with its message.
    pub fn stop_with(&mut self, stop: LocalId, error: &Diagnostic) {
        if self.grain().is_some() {
            self.define(stop, self.stopping(error));
        }
    }

    pub fn stopping(&self, error: &Diagnostic) -> Expr {
        let is_ours = error.class.is_ours() || self.scope.losses.is_presumed_right;
        let function = if is_ours { known::UNSUPPORTED } else { known::UNCHECKED };
        Expr::call(function, [Expr::text(&located(error, self.source))])
    }
}
