//! What can go wrong with types, as data. The wording is in [`crate::messages`].

use hfl_syntax::{Class, Diagnostic, Span};

use super::{Checker, Expect, Wanted};
use crate::messages;
use crate::store::{Clash, Pred, Ty};

/// More errors than this in one module help nobody.
const MOST_PROBLEMS: usize = 50;

pub(crate) enum Problem {
    /// An error that mentions no inferred type.
    Worded(Diagnostic),
    Mismatch {
        subject: Subject,
        span: Span,
        actual: Ty,
        expected: Expect,
        clash: Clash,
    },
    /// A function of type `ty`, which takes `takes` arguments, is given the one at `extra`.
    TooManyArguments {
        function: Span,
        ty: Ty,
        takes: usize,
        extra: Span,
    },
    /// A definition names more parameters than its type has arrows.
    TooManyParameters {
        span: Span,
        parameters: usize,
        expected: Expect,
    },
    Hole {
        span: Span,
        ty: Ty,
    },
    NoInstance(Wanted),
    Ambiguous(Wanted),
    Overlap(Wanted),
    /// Two constraints that a functional dependency forbids together.
    Conflict {
        span: Span,
        pred: Pred,
        earlier: Pred,
    },
    TypeTooLarge(Span),
    InstancesTooDeep(Span),
    TooManyInstances(Span),
}

/// What has the wrong type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Expression,
    Pattern,
    /// A type, whose kind is wrong.
    Type,
}

/// Why a type is expected.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// For no one reason.
    Context,
    Signature(Span),
    /// It is this argument, counted from zero, of the function there.
    Argument(Span, usize),
    /// It is the left or right operand of the operator there.
    Operand(Span, usize),
    Condition,
    /// It must agree with the earlier branch, guard or equation there.
    Branch(Span),
    /// It must agree with the first element of its list.
    Element(Span),
    /// It is a statement of a `do` block.
    Statement,
    Generator,
    Field(Span),
    /// It is matched against the value there.
    Scrutinee(Span),
    /// It is matched by the pattern there.
    Pattern(Span),
    /// It defines the method named there.
    Method(Span),
}

/// Where a constraint comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub span: Span,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A use of an overloaded name.
    Use,
    Literal,
    Negation,
    Range,
    Do,
    /// A pattern in a `do` block that may fail.
    Failure,
    Superclass,
    Deriving,
    /// The value is to be shown.
    Printing,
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
            self.problems.push((problem, None));
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failed.contains(&self.definition)
    }

    pub(super) fn report(&mut self, problem: Problem) {
        self.report_in(self.definition, problem);
    }

    pub(super) fn report_in(&mut self, definition: u32, problem: Problem) {
        let is_type_error =
            !matches!(&problem, Problem::Worded(error) if error.class != Class::Type);
        if is_type_error && self.scope.options.untyped && !matches!(problem, Problem::Worded(_)) {
            return;
        }
        let first = self.failed.insert(definition);
        if (first || !is_type_error) && !self.is_full() {
            self.problems.push((problem, self.given));
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.gave_up || self.store.overflowed() || self.problems.len() >= MOST_PROBLEMS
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

    /// Words the problems found so far, now that their types are as complete as they will be.
    pub fn take_errors(&mut self) -> Vec<Diagnostic> {
        let problems = std::mem::take(&mut self.problems);
        let word = |(problem, given)| {
            self.enter_givens(given);
            messages::word(self, problem)
        };
        problems.into_iter().map(word).collect()
    }
}
