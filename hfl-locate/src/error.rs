//! Why there is no result.

use std::path::PathBuf;

use hfl_eval::{LoadError, Monitor};
use hfl_spectrum::lcov::ParseError;
use hfl_syntax::{PackageError, ReadError};

use crate::{GhcError, IllTyped};

/// Why tests could not be run or ranked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The package could not be opened.
    #[error(transparent)]
    Package(#[from] PackageError),
    /// A file has a syntax, scope or type error, or is beyond the built-in engine.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// Tests could not be generated.
    #[error(transparent)]
    Explore(hfl_explore::Error),
    /// A file is ill typed, and the cause has been looked for.
    #[error(transparent)]
    IllTyped(Box<IllTyped>),
    /// GHC could not run the tests.
    #[error(transparent)]
    Ghc(#[from] GhcError),
    /// The options' monitor stopped the call.
    #[error("interrupted")]
    Interrupted,
    /// There is nothing to run.
    #[error("found no tests")]
    NoTests,
    /// No test has the name that was asked for.
    #[error("no test's name contains “{0}”")]
    NoSuchTest(String),
    /// The test that was to be traced or profiled was skipped.
    #[error("the test “{0}” cannot be run")]
    Skipped(String),
    /// The calls of a function were asked for, and there is none of that name.
    #[error("the code under test defines no `{0}`")]
    NoSuchFunction(String),
    /// Something was asked of GHC that only the built-in engine does.
    #[error("{0} needs the built-in engine, not GHC")]
    NeedsBuiltinEngine(&'static str),
    /// A repair was asked for with pass and fail lists.
    #[error("a repair needs tests that say what is expected, which pass and fail lists do not")]
    NeedsExpectedValues,
    /// The code could not be compared with a revision.
    #[error("cannot compare with {revision}: {problem}")]
    Revision {
        /// The revision, as it was given.
        revision: String,
        /// What stands in the way.
        problem: String,
    },
    /// A repair could not be saved.
    #[error(transparent)]
    Write(#[from] crate::WriteError),
    /// A coverage file is not LCOV.
    #[error("cannot use {}: {cause}", path.display())]
    Trace {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: ParseError,
    },
    /// A folder of submissions, or one submission, cannot be graded as it stands.
    #[error("{}: {problem}", path.display())]
    Submission {
        /// The folder or file.
        path: PathBuf,
        /// What is wrong with it.
        problem: &'static str,
    },
}

impl From<hfl_explore::Error> for Error {
    fn from(error: hfl_explore::Error) -> Self {
        match error {
            hfl_explore::Error::Load(error) => Self::Load(error),
            other => Self::Explore(other),
        }
    }
}

/// Results from after an interruption mean nothing.
pub(crate) fn go_on(monitor: &Monitor) -> Result<(), Error> {
    if monitor.is_interrupted() { Err(Error::Interrupted) } else { Ok(()) }
}
