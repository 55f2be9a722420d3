//! What running a package's tests showed, whichever engine ran them.

use std::ops::Range;

use hfl_eval::Outcome;
use hfl_spectrum::Spectrum;
use hfl_syntax::{Name, Place};

/// One test and its result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// Its groups and its own name, joined by `/`.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// Why it failed or was skipped, where `expected` and `actual` do not say it all.
    pub reason: Option<String>,
    /// The value that it asked for.
    pub expected: Option<String>,
    /// The value that it got.
    pub actual: Option<String>,
    /// Where the code under test crashed.
    pub crash_site: Option<Place>,
    /// The budget that it used up, if it did.
    pub exhausted: Option<Resource>,
    /// Whether it failed by reaching a stub. Only a run that is ranked tells.
    pub is_unwritten: bool,
    /// The steps that the built-in engine took.
    pub steps: u64,
    /// Its rows in [`TestRun::spectrum`]: one, or for a property one for each input.
    pub rows: Range<usize>,
}

impl Test {
    /// A test of which nothing more is known.
    pub fn new(name: String, outcome: Outcome) -> Self {
        Self {
            name,
            outcome,
            reason: None,
            expected: None,
            actual: None,
            crash_site: None,
            exhausted: None,
            is_unwritten: false,
            steps: 0,
            rows: 0..0,
        }
    }
}

/// Something that a test can run out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resource {
    /// Steps, or under GHC seconds.
    Time,
    /// Stack or heap.
    Memory,
}

/// A piece of the code under test that coverage is recorded for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Element {
    /// Its text.
    pub place: Place,
    /// The top-level function or method that it is part of.
    pub function: Option<Name>,
    /// Whether it is the last clause of a match, and stands for the values that no clause takes.
    pub is_gap: bool,
}

impl Element {
    /// An expression.
    pub fn new(place: Place, function: Option<Name>) -> Self {
        Self { place, function, is_gap: false }
    }
}

/// The results of a package's tests.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TestRun {
    /// The tests, in the suite's order.
    pub tests: Vec<Test>,
    /// What the columns of `spectrum` stand for. Empty if coverage was not wanted.
    pub elements: Vec<Element>,
    /// What each test evaluated.
    pub spectrum: Spectrum,
    /// Anything that a reader of the results should know.
    pub notes: Vec<String>,
    /// A sentence for each suite that checked nothing, being empty, skipped or unable to fail.
    pub unchecked: Vec<String>,
}

impl TestRun {
    /// The tests that ended this way.
    pub fn with_outcome(&self, outcome: Outcome) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(move |test| test.outcome == outcome)
    }

    /// Whether any test failed.
    pub fn has_failures(&self) -> bool {
        self.with_outcome(Outcome::Failed).next().is_some()
    }

    /// Whether no test failed, and yet that is no success: none passed, or a suite checked nothing.
    pub fn is_inconclusive(&self) -> bool {
        let has_passes = self.with_outcome(Outcome::Passed).next().is_some();
        !self.has_failures() && (!has_passes || !self.unchecked.is_empty())
    }

    /// Whether there is nothing to tell: no test, and no reason why not.
    pub fn is_empty(&self) -> bool {
        self.tests.is_empty() && self.unchecked.is_empty() && self.notes.is_empty()
    }

    /// Adds a test, given whether each of its rows passed and which elements it covered.
    pub fn record<E: IntoIterator<Item = usize>>(
        &mut self,
        test: Test,
        rows: impl IntoIterator<Item = (bool, E)>,
    ) {
        use hfl_spectrum::Outcome::{Failed, Passed};
        let first = self.spectrum.runs().len();
        for (passed, covered) in rows {
            self.spectrum.record(if passed { Passed } else { Failed }, covered);
        }
        self.tests.push(Test { rows: first..self.spectrum.runs().len(), ..test });
    }
}
