//! What to search for, and for how long.

use std::time::Duration;

use hfl_eval::{Flows, Monitor};
use hfl_syntax::SourceFile;

/// How to [`explore`](crate::explore).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What counts as a failure.
    pub goal: Goal,
    /// When to stop.
    pub bound: Bound,
    /// Picks the random inputs.
    pub seed: u64,
    /// Which kinds of coverage tell one test from another.
    pub criteria: Criteria,
    /// Which of the tests to hand back as a suite.
    pub keep: Keep,
    /// Whether to list the first calls that were tried.
    pub trace: bool,
    /// Hears of the tests so far. An interrupted search reports what it has found.
    pub monitor: Monitor,
}

/// What counts as a failure.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Goal {
    /// A counterexample to a `prop_` function, or a crash or loop in any other export.
    #[default]
    Everything,
    /// A counterexample to these functions, or to every `prop_` function if none is named.
    Properties(Vec<String>),
    /// An input on which an export differs from its namesake in this reference solution.
    Against(SourceFile),
}

/// When a search stops, if it has not tried everything before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound {
    /// After this long.
    Time(Duration),
    /// After about this many steps of the machine. The result is the same on any computer.
    Steps(u64),
}

impl Default for Bound {
    fn default() -> Self {
        Bound::Time(Duration::from_secs(2))
    }
}

/// A combination of coverage criteria.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Criteria {
    /// Which expressions are evaluated.
    pub expressions: bool,
    /// Which calls use which equations, and which patterns match which constructors.
    pub flows: Flows,
}

impl Default for Criteria {
    fn default() -> Self {
        Criteria { expressions: true, flows: Flows::default() }
    }
}

/// Which tests go into [`Exploration::suite`](crate::Exploration::suite).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// None.
    #[default]
    Nothing,
    /// Few that cover all that the search covered, chosen without regard to their outcomes.
    Covering,
    /// Those, and the failures.
    CoveringAndFailing,
    /// Those, and some more that pass and fail in other ways, as locating a fault needs.
    Varied,
}
