//! From a Haskell package and its tests to the faulty expression.
//!
//! ```
//! use hfl_locate::{Formula, Method, Options, Package, SourceFile, Tests, locate};
//!
//! let source = "\
//! sign n | n > 0     = 1
//!        | n < 0     = 2
//!        | otherwise = 0
//! ";
//! let package = Package::from_sources([SourceFile::new("Sign.hs", source)]);
//! let tests = SourceFile::new("tests.txt", "sign 5 == 1\nsign (-5) == -1\nsign 0 == 0");
//! let options = Options {
//!     tests: Tests::Equations(tests),
//!     method: Method::Spectrum(Formula::Ochiai),
//!     ..Options::default()
//! };
//!
//! let located = locate(&package, &options)?;
//! let culprit = &located.suspects[0].item.place;
//! assert_eq!((culprit.line(), culprit.text()), (2, "2"));
//! # Ok::<(), hfl_locate::Error>(())
//! ```
//!
//! [`Package::open`] reads a folder instead, and [`Tests::Discover`] finds its test suites.

pub mod batch;
mod builtin;
mod check;
mod error;
mod ghc;
mod given_tests;
mod hints;
mod located;
mod options;
mod place;
mod test_run;
mod traces;

pub use check::{WellTyped, check};
pub use error::Error;
pub use ghc::{BuildTool, Ghc, GhcError};
pub use given_tests::with_tests;
pub use hfl_eval::{Budget, Outcome, Tests};
pub use hfl_spectrum::Formula;
pub use hfl_syntax::{Package, SourceFile};
pub use located::{Located, Suspect};
pub use options::{Engine, Method, Options};
pub use place::Place;
pub use test_run::{Element, Resource, Test, TestRun};
pub use traces::{RankedLines, rank_traces};

/// Runs a package's tests.
pub fn test(package: &Package, options: &Options) -> Result<TestRun, Error> {
    run_tests(package, options, false)
}

/// Runs a package's tests, and ranks what may have made them fail.
///
/// If every test passes there are no suspects.
pub fn locate(package: &Package, options: &Options) -> Result<Located, Error> {
    let located = match options.method {
        Method::Spectrum(formula) => {
            run_tests(package, options, true).map(|run| Located::by_spectrum(run, formula))
        }
    };
    if options.hints { hints::conceal(located) } else { located }
}

fn run_tests(package: &Package, options: &Options, coverage: bool) -> Result<TestRun, Error> {
    let run = match (&options.engine, &options.tests) {
        (Engine::Builtin, _) => builtin::run_tests(package, options, coverage)?,
        (Engine::Ghc(ghc), Tests::Discover | Tests::Suites) => ghc::run_tests(package, ghc)?,
        (Engine::Ghc(_), _) => return Err(Error::NeedsBuiltinEngine("a list of tests")),
    };
    if run.tests.is_empty() { Err(Error::NoTests) } else { Ok(run) }
}
