//! The tests, as far as they are known before anything runs.

use hfl_types::GlobalId;
use rustc_hash::FxHashSet;

/// The tests, as far as they are known before anything runs.
#[derive(Default)]
pub(crate) struct Plan {
    /// Programs that hand their tests over, each with its module's name.
    pub mains: Vec<(String, GlobalId)>,
    pub singles: Vec<Single>,
    /// The tests and their fixtures that stand among the code under test.
    pub test_code: FxHashSet<GlobalId>,
}

/// A test that is one expression.
pub(crate) struct Single {
    pub name: String,
    /// A global of type `Test`, or why there is none.
    pub test: Result<GlobalId, String>,
    pub expects: Expects,
}

/// What decides a test's outcome.
#[derive(Clone)]
pub(crate) enum Expects {
    /// Its own verdict.
    Verdict,
    /// What it prints.
    Output(String),
    /// The list that it is in.
    Listed { passes: bool },
}
