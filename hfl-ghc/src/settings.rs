//! How GHC is to be used, and what can go wrong.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fmt, io};

use hfl_eval::Monitor;
use hfl_system::{Finished, Limits, ProcessError};

/// The most that is copied for a build.
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// How to build and run a package with GHC.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ghc {
    /// What builds the package. By default, what its files call for.
    pub tool: Option<BuildTool>,
    /// Further arguments for the compiler.
    pub options: Vec<String>,
    /// How long one test may run.
    pub time_limit: Duration,
}

impl Default for Ghc {
    fn default() -> Self {
        let time_limit = Duration::from_secs(30);
        Self { tool: None, options: Vec::new(), time_limit }
    }
}

/// GHC, for one call.
#[derive(Clone, Copy)]
pub struct Driver<'a> {
    /// The caller's settings.
    pub settings: &'a Ghc,
    /// Interrupting it stops every process.
    pub monitor: &'a Monitor,
}

impl Driver<'_> {
    pub(crate) fn run_program(
        self,
        command: Command,
        time: Duration,
    ) -> Result<Finished, GhcError> {
        // An interrupted test program needs a moment to write its coverage.
        let limits = Limits { time, grace: Duration::from_secs(2), interrupt: self.monitor.flag() };
        Ok(hfl_system::run(command, Stdio::null(), limits)?)
    }
}

/// A program that builds Haskell packages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildTool {
    /// `ghc --make`, with the libraries that are installed.
    Ghc,
    /// cabal-install.
    Cabal,
    /// Stack.
    Stack,
}

impl fmt::Display for BuildTool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Ghc => "ghc",
            Self::Cabal => "cabal",
            Self::Stack => "stack",
        })
    }
}

/// Why GHC could not run the tests.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GhcError {
    /// A program is missing, or was interrupted.
    #[error(transparent)]
    Process(#[from] ProcessError),
    /// The build failed.
    #[error("{tool} could not build the package:\n{output}")]
    Build {
        /// What was building.
        tool: BuildTool,
        /// The end of what it printed.
        output: String,
    },
    /// A test program is neither Hspec's nor tasty's, or did not do as they do.
    #[error("cannot run the tests of `{suite}` one by one, as Hspec and tasty allow: {problem}")]
    Framework {
        /// The program's name.
        suite: String,
        /// What it did.
        problem: String,
    },
    /// The tests are a list of expressions.
    #[error("GHC runs only test suites")]
    NotASuite,
    /// A coverage file is missing or damaged.
    #[error("cannot read the coverage of {0}")]
    Coverage(String),
    /// The package's folder is too large to copy.
    #[error("{} holds more than {} MiB, the most that is copied for a build", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    /// The scratch folder could not be filled or read.
    #[error("cannot work in a scratch folder: {0}")]
    Scratch(#[from] io::Error),
}
