//! The weights that fuse all the evidence into one ranking.

use std::ops::Index;

use crate::Tests;

/// One kind of evidence against a piece of code. Each has a strength, between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Signal {
    /// Ochiai's score.
    Coverage,
    /// Ochiai's score again, if no edit anywhere passes every test.
    Unexplained,
    /// The share of the failing runs that depend on it.
    Reach,
    /// An edit of it passes every test: the more usual the mistake that it undoes, the stronger.
    Repair,
    /// That edit is the cheapest that does, or nearly.
    Simplest,
    /// An edit of it makes failing tests pass, and breaks few others.
    Mending,
    /// An edit of it brings wrong values closer to the expected ones, whatever else it breaks.
    Approach,
    /// Metallaxis's score: an edit of it changes the failing runs and few others.
    Sensitivity,
    /// Failing tests pass if this condition is overruled.
    Condition,
    /// Failing tests pass if this result is overruled.
    Result,
    /// It built the part of the value that is wrong.
    Origin,
    /// It is a condition that was tested just before that part was built.
    Choice,
    /// Failing inputs match no clause, and this is the last.
    Unmatched,
    /// Failing inputs fall through to it, and another result would suit them.
    FallThrough,
    /// The call that crashed.
    Crash,
    /// It is the result of a clause that names a value and never uses it.
    Unused,
    /// It defines a name as nothing but another name, as if a step had been left out.
    Alias,
    /// Ochiai's score again, if it is a condition.
    Decision,
    /// The share of the failing runs that depend on it, if no passing run does.
    Exclusive,
    /// Failing inputs pass this case by, and the next gives them a wrong constant.
    Missed,
    /// It is in a function where failing tests enter the code.
    Entry,
    /// How many names its line uses.
    Size,
    /// Its function has few lines. A long one is not much likelier to be wrong than a short one.
    Brevity,
}

const SIGNALS: usize = Signal::ALL.len();

impl Signal {
    /// Every signal.
    pub const ALL: &[Signal] = {
        use Signal::*;
        &[
            Coverage,
            Unexplained,
            Reach,
            Repair,
            Simplest,
            Mending,
            Approach,
            Sensitivity,
            Condition,
            Result,
            Origin,
            Choice,
            Unmatched,
            FallThrough,
            Crash,
            Unused,
            Alias,
            Decision,
            Exclusive,
            Missed,
            Entry,
            Size,
            Brevity,
        ]
    };

    /// What one unit of it adds to the logarithm of a line's odds. `examples/evaluate` fits these.
    pub fn weight(self, oracle: Oracle) -> f64 {
        let [with_values, with_lists] = match self {
            Signal::Coverage => [0.8, 3.5],
            Signal::Unexplained => [0.0, 0.0],
            Signal::Reach => [1.4, 2.3],
            Signal::Repair => [0.0, 0.8],
            Signal::Simplest => [2.0, 0.6],
            Signal::Mending => [0.7, 1.2],
            Signal::Approach => [1.7, 0.6],
            Signal::Sensitivity => [0.8, 0.7],
            Signal::Condition => [0.0, 0.4],
            Signal::Result => [0.0, 0.2],
            Signal::Origin => [0.0, 0.3],
            Signal::Choice => [0.0, 1.4],
            Signal::Unmatched => [2.8, 1.4],
            Signal::FallThrough => [0.0, 0.0],
            Signal::Crash => [1.5, 0.4],
            Signal::Unused => [1.0, 2.0],
            Signal::Alias => [0.0, 2.4],
            Signal::Decision => [1.2, 0.0],
            Signal::Exclusive => [0.8, 0.0],
            Signal::Missed => [2.2, 0.0],
            Signal::Entry => [0.7, 0.0],
            Signal::Size => [1.0, 0.0],
            Signal::Brevity => [1.2, 0.0],
        };
        if oracle == Oracle::Lists { with_lists } else { with_values }
    }
}

/// How much the tests say about what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Oracle {
    /// They can tell a right value from a wrong one.
    Values,
    /// They say only which of today's values are wrong.
    Lists,
}

impl From<&Tests> for Oracle {
    fn from(tests: &Tests) -> Self {
        if matches!(tests, Tests::Lists { .. }) { Oracle::Lists } else { Oracle::Values }
    }
}

/// The strength of every [`Signal`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence([f64; SIGNALS]);

impl Evidence {
    /// The signals that are present, with their strengths.
    pub fn signals(self) -> impl Iterator<Item = (Signal, f64)> {
        Signal::ALL.iter().copied().zip(self.0).filter(|&(_, strength)| strength > 0.0)
    }

    /// The weighted sum of the signals.
    pub fn weight(&self, oracle: Oracle) -> f64 {
        self.signals().map(|(signal, strength)| signal.weight(oracle) * strength).sum()
    }

    pub(crate) fn set(&mut self, signal: Signal, strength: f64) {
        self.0[signal as usize] = strength;
    }

    /// The stronger of each signal. A line's evidence is that of all its nodes, so combined.
    pub fn max(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].max(other.0[at])))
    }
}

impl Index<Signal> for Evidence {
    type Output = f64;

    fn index(&self, signal: Signal) -> &f64 {
        &self.0[signal as usize]
    }
}
