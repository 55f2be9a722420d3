//! The tests, as far as they are known before anything runs.

use std::sync::Arc;

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::SourceFile;
use hfl_types::{GlobalId, Goal};
use rustc_hash::FxHashSet;

use crate::OutputTest;
use crate::transcript::Transcript;

/// The tests, as far as they are known before anything runs.
#[derive(Clone, Default)]
pub(crate) struct Plan {
    /// Programs that hand their tests over, each with its module's name.
    pub mains: Vec<(String, GlobalId)>,
    pub singles: Vec<Single>,
    /// A sentence for each test that had to be run, and cannot be.
    pub unchecked: Vec<String>,
    pub misfits: Vec<crate::Misfit>,
    /// The tests and their fixtures that stand among the code under test.
    pub test_code: FxHashSet<GlobalId>,
}

/// A test that is one expression.
#[derive(Clone)]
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
    Transcript(Transcript),
    /// It is an action, not a `Test`: how it ends, and any output that it must have.
    Program(Option<Arc<OutputTest>>),
    /// The list that it is in.
    Listed { passes: bool },
}

/// Makes a global of an expression that no file holds.
pub(crate) fn generated(
    loader: &mut Loader,
    scope: ModuleIndex,
    text: &str,
) -> Result<GlobalId, LoadError> {
    loader.add_text(scope, &SourceFile::new("<test>", text), &Goal::Value)
}
