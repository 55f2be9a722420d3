//! How to verify.

use std::path::PathBuf;
use std::time::Duration;

use hfl_eval::Monitor;

/// How to verify.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// z3's name on the `PATH`, or its path.
    pub solver: PathBuf,
    /// How long the solver may spend on one query.
    pub timeout: Duration,
    /// How often predicate discovery unrolls each recursion. 0 turns it off.
    pub unroll: usize,
    /// Whether to guess qualifiers: the usual comparisons, and the atoms of the annotations.
    pub guess_qualifiers: bool,
    /// Whether to look for each failure's cause and witness, which takes longer than the verdict.
    pub localise: bool,
    /// Hears of the obligations that have been tried. Interrupted, it ends the call.
    pub monitor: Monitor,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            solver: "z3".into(),
            timeout: Duration::from_secs(5),
            unroll: 2,
            guess_qualifiers: true,
            localise: true,
            monitor: Monitor::default(),
        }
    }
}
