//! The weights that fuse all the evidence into one ranking.

use std::ops::{Index, IndexMut};

/// One kind of evidence against a piece of code. Each has a strength, mostly between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Signal {
    /// Ochiai's score.
    Coverage,
    /// The share of the failing runs that depend on it.
    Reach,
    /// The logarithm of the number of nodes on its line that failing runs depend on.
    Size,
    /// An edit of it passes every test: the more usual the mistake that it undoes, the stronger.
    Repair,
    /// An edit of it makes failing tests pass, and breaks few others.
    Mending,
    /// An edit of it brings wrong values closer to the expected ones, and breaks few tests.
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
}

const SIGNALS: usize = Signal::ALL.len();

impl Signal {
    /// Every signal.
    pub const ALL: [Signal; 14] = {
        use Signal::*;
        [
            Coverage,
            Reach,
            Size,
            Repair,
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
        ]
    };

    /// What one unit of it adds to the logarithm of a line's odds. `examples/evaluate` fits these.
    pub fn weight(self) -> f64 {
        match self {
            Signal::Coverage => 3.0,
            Signal::Reach => 2.0,
            Signal::Size => 0.5,
            Signal::Repair => 5.0,
            Signal::Mending => 2.0,
            Signal::Approach => 1.0,
            Signal::Sensitivity => 2.0,
            Signal::Condition => 1.0,
            Signal::Result => 0.3,
            Signal::Origin => 0.5,
            Signal::Choice => 0.3,
            Signal::Unmatched => 4.0,
            Signal::FallThrough => 0.5,
            Signal::Crash => 1.0,
        }
    }
}

/// The strength of every [`Signal`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence([f64; SIGNALS]);

impl Evidence {
    /// The signals that are present, with their strengths.
    pub fn signals(self) -> impl Iterator<Item = (Signal, f64)> {
        Signal::ALL.into_iter().zip(self.0).filter(|&(_, strength)| strength > 0.0)
    }

    /// The weighted sum of the signals.
    pub fn weight(&self) -> f64 {
        self.signals().map(|(signal, strength)| signal.weight() * strength).sum()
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

impl IndexMut<Signal> for Evidence {
    fn index_mut(&mut self, signal: Signal) -> &mut f64 {
        &mut self.0[signal as usize]
    }
}
