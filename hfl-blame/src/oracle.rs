//! What the search needs of a type checker.

use std::sync::atomic::{AtomicU64, Ordering};

use hfl_delta::Outcome;
use hfl_eval::{Monitor, Progress};
use hfl_syntax::ast::{Module, Type};

/// The search was interrupted, or its oracle broke down and knows why.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// A type checker for variants of one module, whose imports are already checked.
///
/// In a variant, `_` is a hole that has any type, view patterns and any context are allowed, and
/// an ambiguous type is no error, since a hole may have caused it.
pub trait Oracle: Sync {
    /// Checks the text of a variant.
    fn check(&self, text: &str, question: Option<Question>) -> Result<Verdict, Stopped>;

    /// Groups the module's operators, by fixities that only the checker knows.
    fn resolve_fixities(&self, module: &mut Module) -> Result<(), Stopped>;

    /// About how many variants a search may ask for.
    fn budget(&self) -> usize;
}

/// What is asked of a variant, beyond whether it passes.
#[derive(Clone, Copy)]
pub enum Question {
    /// The type of the hole at this offset.
    Hole(u32),
    /// The type of the binding at this offset, which has no signature.
    Binding(u32),
    /// Whether it passes as a program would have to: it has no holes, so nothing may be ambiguous.
    Exactly,
}

/// What became of a variant.
pub struct Verdict {
    /// Fails for type errors, and is unresolved for any other.
    pub outcome: Outcome,
    /// The type that was asked for, if the variant passed and the checker gave it. No part of it
    /// has a span.
    pub answer: Option<Type>,
}

/// An oracle that tells a monitor of each variant, and takes none once that is interrupted.
pub(crate) struct Monitored<'a> {
    oracle: &'a dyn Oracle,
    monitor: &'a Monitor,
    trials: AtomicU64,
}

impl<'a> Monitored<'a> {
    pub fn new(oracle: &'a dyn Oracle, monitor: &'a Monitor) -> Self {
        Self { oracle, monitor, trials: AtomicU64::new(0) }
    }
}

impl Oracle for Monitored<'_> {
    fn check(&self, text: &str, question: Option<Question>) -> Result<Verdict, Stopped> {
        if self.monitor.is_interrupted() {
            return Err(Stopped);
        }
        let trials = self.trials.fetch_add(1, Ordering::Relaxed) + 1;
        self.monitor.report(Progress::new(trials as f64 / self.budget() as f64, trials));
        self.oracle.check(text, question)
    }

    fn resolve_fixities(&self, module: &mut Module) -> Result<(), Stopped> {
        self.oracle.resolve_fixities(module)
    }

    fn budget(&self) -> usize {
        self.oracle.budget()
    }
}
