//! How GHC is to be used, and what can go wrong.

use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

use hfl_eval::Monitor;
use hfl_system::{Limits, ProcessError};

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
    /// Whether edited code is run even if it seems to write files, start programs or use a network.
    pub allows_effects: bool,
}

impl Default for Ghc {
    fn default() -> Self {
        let time_limit = Duration::from_secs(30);
        Self { tool: None, options: Vec::new(), time_limit, allows_effects: false }
    }
}

/// GHC, for one call.
#[derive(Clone, Copy)]
pub struct Driver<'a> {
    /// The caller's settings.
    pub settings: &'a Ghc,
    /// Interrupting it stops every process.
    pub monitor: &'a Monitor,
    /// Only the tests whose names contain this are run.
    pub matching: &'a str,
    /// What each suite is started with.
    pub arguments: &'a [String],
}

impl<'a> Driver<'a> {
    /// A driver that runs every test, and gives the suites no arguments.
    pub fn new(settings: &'a Ghc, monitor: &'a Monitor) -> Self {
        Self { settings, monitor, matching: "", arguments: &[] }
    }

    pub(crate) fn limits(self, time: Duration) -> Limits<'a> {
        // An interrupted program needs a moment to write its coverage, or to remove half a file.
        Limits { time, grace: Duration::from_secs(2), interrupt: self.monitor.flag() }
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
