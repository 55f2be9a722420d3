//! What to search for, and for how long.

use std::time::{Duration, Instant};

use hfl_eval::{Flows, Monitor};
use hfl_syntax::SourceFile;

/// The steps of [`Options::against`].
const SHORT_SEARCH: u64 = 8_000_000;

/// How to [`explore`](crate::explore).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What counts as a failure.
    pub goal: Goal,
    /// Functions that are neither tested nor used to build inputs.
    pub except: Vec<String>,
    /// Never pass an endless list, so that laziness makes no difference from a reference.
    pub finite_inputs: bool,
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

impl Options {
    /// The short, repeatable search for differences that `locate` and `batch` take their tests from.
    pub fn against(reference: &SourceFile, monitor: &Monitor) -> Self {
        Self {
            goal: Goal::Against(reference.clone()),
            bound: Bound::Steps(SHORT_SEARCH),
            keep: Keep::Varied,
            // The caller's listener follows the job as a whole.
            monitor: monitor.clone().listening(|_| ()),
            ..Self::default()
        }
    }
}

impl From<Bound> for Options {
    fn from(bound: Bound) -> Self {
        Self { bound, ..Self::default() }
    }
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

impl Bound {
    /// How much of it a search has used.
    pub(crate) fn share(self, started: Instant, steps: u64) -> f64 {
        match self {
            Bound::Time(limit) => started.elapsed().div_duration_f64(limit),
            Bound::Steps(limit) => steps as f64 / limit.max(1) as f64,
        }
    }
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
    /// Up to 30 that cover all that the search covered, chosen without regard to their outcomes.
    Covering,
    /// Those, and the failures.
    CoveringAndFailing,
    /// Those, and some more that pass and fail in other ways, as locating a fault needs.
    Varied,
    /// The failures alone. The search of a function then ends at its first difference.
    Failing,
}
