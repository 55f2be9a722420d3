//! From a Haskell package and its tests to the faulty expression.
//!
//! ```
//! use hfl_locate::{Options, Package, SourceFile, Tests, locate};
//!
//! let source = "\
//! sign n | n > 0     = 1
//!        | n < 0     = 0
//!        | otherwise = 0
//! ";
//! let package = Package::from_sources([SourceFile::new("Sign.hs", source)]);
//! let tests = "sign 5 == 1\nsign (-5) == -1\nsign (-1) == -1\nsign 0 == 0";
//! let mut options = Options::default();
//! options.tests = Tests::Equations(SourceFile::new("tests.txt", tests));
//!
//! let located = locate(&package, &options)?;
//! let culprit = &located.suspects[0].item.place;
//! assert_eq!((culprit.line(), culprit.text()), (2, "0"));
//! assert_eq!(located.repairs[0].summary, "changing `0` to `-1`");
//! # Ok::<(), hfl_locate::Error>(())
//! ```
//!
//! [`Package::open`] reads a folder instead, and the default [`Options`] find its test suites.
//!
//! | To | Call |
//! | --- | --- |
//! | Run the tests | [`test()`] |
//! | Rank the suspects | [`locate`] |
//! | Search longer for a fix, and save it | [`repair()`], [`Repair::write`] |
//! | See the calls of a test, or what they cost | [`trace`], [`profile`] |
//! | Find the faulty clause by asking | [`debug`] |
//! | Find the cause of a type error | [`check()`] |
//! | Also warn of well-known mistakes | [`review`], [`lessons`] |
//! | See the type and the values of the code at one place | [`inspect()`] |
//! | Rank lines of any language from LCOV files | [`rank_traces`] |
//!
//! Calls use the current rayon pool, and give the same result on any number of threads. A
//! [`Monitor`] in the options follows a call and can stop it.

mod calls;
mod changes;
mod check;
mod diagnosed;
mod effects;
mod error;
mod evidence;
mod hints;
mod inspect;
mod investigate;
mod job;
mod located;
mod options;
mod repair;
mod signal;
mod since;
mod traces;
mod under_ghc;
mod vetting;

pub use calls::{Debugged, debug, profile, trace};
pub use check::{CheckOptions, Reviewed, WellTyped, check, review};
pub use error::Error;
pub use hfl_blame::{CheckMethod, Fix, IllTyped, TypeCause, TypeError, Witness};
pub use hfl_delta::Counts as ProbeCounts;
pub use hfl_diagnose::{Diagnosis, Grounds, Lesson, lessons};
pub use hfl_eval::{Budget, Flows, LoadError, Monitor, Outcome, Progress, Value};
pub use hfl_ghc::{BuildTool, Ghc, GhcError};
pub use hfl_spectrum::{Counts, Formula, Ranked, Ranking};
pub use hfl_syntax::{Diagnostic, Package, Place, SourceFile};
pub use hfl_test::{Element, GeneratedTest, OutputTest, Resource, Test, TestRun, Tests};
pub use hfl_trace::{
    Answer, Blame, Call, Chain, Cost, Dialogue, Exchange, Flame, Judge, Profile, Question, Site,
    Source, Trace, View,
};
pub use hints::as_hints;
pub use inspect::{Inspected, inspect};
pub use located::{Cause, Dispute, Located, Repaired, Suspect};
pub use options::{Engine, Method, Options};
pub use repair::{Repair, WriteError};
pub use signal::{Evidence, Oracle, Signal};
pub use traces::{RankedLines, rank_traces};

use investigate::SearchLimits;
use job::Job;

/// Runs a package's tests.
pub fn test(package: &Package, options: &Options) -> Result<TestRun, Error> {
    Job::new(package, options)?.run_tests(false)
}

/// Runs a package's tests, and ranks what may have made them fail.
///
/// If every test passes there are no suspects.
pub fn locate(package: &Package, options: &Options) -> Result<Located, Error> {
    let located =
        Job::new(package, options).and_then(|job| job.with_traces(job.with_changes(Job::rank)?));
    presented(located, package, options)
}

/// Searches for changes to the code under test with which every test passes.
///
/// It looks for longer than [`locate`] does, and changes no file until [`Repair::write`] is called.
pub fn repair(package: &Package, options: &Options) -> Result<Repaired, Error> {
    let search =
        |job: Job| job.with_changes(|it| it.investigate(Method::Fused, SearchLimits::REPAIR));
    let located = match options.tests {
        Tests::Lists { .. } => Err(Error::NeedsExpectedValues),
        _ => Job::new(package, options).and_then(search),
    };
    Ok(Repaired { located: presented(located, package, options)?, is_written: false })
}

/// A result as its reader is to have it: reduced to hints, or else with the cause of a type error.
fn presented(
    result: Result<Located, Error>,
    package: &Package,
    options: &Options,
) -> Result<Located, Error> {
    if options.hints {
        return hints::as_hints(result);
    }
    result.map_err(|error| check::with_cause(package, options, error))
}

/// Callers keep options and results on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Options, Package, TestRun, Located, Repaired, RankedLines, Error)>();
    is_shared::<(CheckOptions, WellTyped, IllTyped)>();
};
