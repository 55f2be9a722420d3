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
mod edit;
mod error;
mod evidence;
mod ghc;
mod given_tests;
mod hints;
mod located;
mod mutants;
mod options;
mod reference;
mod repair;
mod test_run;
mod traces;
mod type_error;

pub use check::{CheckOptions, WellTyped, check, check_with};
pub use error::Error;
pub use evidence::{Cause, Evidence, Oracle, Progress, Signal};
pub use ghc::{BuildTool, Ghc, GhcError};
pub use given_tests::with_tests;
pub use hfl_eval::{Budget, Flows, Outcome, Tests};
pub use hfl_spectrum::Formula;
pub use hfl_syntax::{Package, Place, SourceFile};
pub use located::{Located, Suspect};
pub use options::{Engine, Method, Options};
use reference::{with_generated_tests, with_sound_repairs};
pub use repair::{Repair, Repaired, WriteError};
pub use test_run::{Element, Resource, Test, TestRun};
pub use traces::{RankedLines, rank_traces};
pub use type_error::{CheckMethod, Fix, IllTyped, TypeCause, TypeError, Witness};

/// Runs a package's tests.
pub fn test(package: &Package, options: &Options) -> Result<TestRun, Error> {
    with_generated_tests(package, options, |package, options| run_tests(package, options, false))
}

/// Runs a package's tests, and ranks what may have made them fail.
///
/// If every test passes there are no suspects.
pub fn locate(package: &Package, options: &Options) -> Result<Located, Error> {
    let located = with_generated_tests(package, options, rank);
    if options.hints {
        return hints::conceal(located);
    }
    located.map_err(|error| check::with_cause(package, &options.engine, error))
}

fn rank(package: &Package, options: &Options) -> Result<Located, Error> {
    let by_spectrum =
        |formula| run_tests(package, options, true).map(|run| Located::by_spectrum(run, formula));
    match (options.method, &options.engine) {
        (_, Engine::Ghc(_)) if options.flows != Flows::default() => {
            Err(Error::NeedsBuiltinEngine("tracing flows"))
        }
        (Method::Spectrum(formula), _) => by_spectrum(formula),
        _ if options.flows != Flows::default() => by_spectrum(Formula::Ochiai),
        (_, Engine::Builtin) => with_sound_repairs(package, options, |package, options| {
            evidence::investigate(package, options, evidence::Ambition::LOCATE)
        }),
        // Coverage is all the evidence that GHC gives.
        (Method::Fused, _) => by_spectrum(Formula::Ochiai),
        _ => Err(Error::NeedsBuiltinEngine("ranking by experiment")),
    }
}

/// Searches for changes to the code under test with which every test passes.
///
/// It looks for longer than [`locate`] does, and changes no file until [`Repair::write`] is called.
pub fn repair(package: &Package, options: &Options) -> Result<Repaired, Error> {
    match (&options.engine, &options.tests) {
        (_, Tests::Lists { .. }) => Err(Error::NeedsExpectedValues),
        (Engine::Builtin, _) => {
            let options = Options { method: Method::Fused, ..options.clone() };
            let investigate = |package: &_, options: &_| {
                evidence::investigate(package, options, evidence::Ambition::REPAIR)
            };
            let located = with_generated_tests(package, &options, |package, options| {
                with_sound_repairs(package, options, investigate)
            })?;
            Ok(Repaired { located, is_written: false })
        }
        _ => Err(Error::NeedsBuiltinEngine("a repair")),
    }
}

fn run_tests(package: &Package, options: &Options, coverage: bool) -> Result<TestRun, Error> {
    let run = match (&options.engine, &options.tests) {
        (Engine::Builtin, _) => builtin::run_tests(package, options, coverage)?,
        (Engine::Ghc(ghc), Tests::Discover | Tests::Suites) => ghc::run_tests(package, ghc)?,
        (Engine::Ghc(_), _) => return Err(Error::NeedsBuiltinEngine("a list of tests")),
    };
    if run.tests.is_empty() { Err(Error::NoTests) } else { Ok(run) }
}
