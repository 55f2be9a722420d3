//! Generates tests for a Haskell module, with no instances or annotations from its author.
//!
//! A function is called with holes for arguments, and a hole gets a value only when evaluation
//! demands it. [`explore`] looks for crashes, counterexamples or differences from a reference
//! solution, and a [`Query`] solves for free variables.
//!
//! ```
//! use hfl_explore::{Bound, Options, Package, SourceFile, explore};
//!
//! let source = "\
//! module Mean where
//! mean :: String -> [Int] -> Int
//! mean label xs = sum xs `div` length xs
//! ";
//! let package = Package::from_sources([SourceFile::new("Mean.hs", source)]);
//! let mut options = Options::default();
//! options.bound = Bound::Steps(100_000);
//!
//! let failure = &explore(&package, &options)?.failures[0];
//! assert_eq!((&*failure.pattern, &*failure.message), ("mean _ []", "divide by zero"));
//! # Ok::<(), hfl_explore::Error>(())
//! ```

mod error;
mod examples;
mod findings;
mod loops;
mod narrow;
mod options;
mod pages;
mod premises;
mod query;
mod reader;
mod replay;
mod search;
mod showing;
mod space;
mod subject;
mod suite;
mod targets;
mod trace;
mod typing;

use std::time::Instant;

pub use error::Error;
pub use examples::{Example, GeneratedSuite};
pub use findings::{Coverage, Exploration, Failure, FailureKind, Tested, Trial};
pub use hfl_eval::{Flows, LoadError, Monitor, Progress};
pub use hfl_syntax::{Package, Place, SourceFile};
pub use hfl_test::GeneratedTest;
pub use options::{Bound, Criteria, Goal, Keep, Options};
pub use query::{Query, Solution};
use replay::Replayer;
use subject::Subject;

/// Tests the exports of a package's first file, or of all its code if it is a folder.
pub fn explore(package: &Package, options: &Options) -> Result<Exploration, Error> {
    let started = Instant::now();
    let subject = match &options.goal {
        Goal::Against(reference) => Subject::load(&package.without(reference), options)?,
        _ => Subject::load(package, options)?,
    };
    let replayer = Replayer::new(&subject);
    let log = search::search(&subject, &replayer, options, started);
    let (coverage, suite) = suite::conclude(&replayer, &log, options);
    let tested =
        subject.targets.iter().map(|target| subject.name(target)).zip(log.verdicts.clone());
    let untested = subject.uncompared.iter().map(|name| (name.clone(), 0));
    Ok(Exploration {
        coverage,
        suite,
        functions: tested
            .chain(untested)
            .map(|(name, verdicts)| Tested { name, verdicts })
            .collect(),
        slow: log.slow.values().cloned().collect(),
        tests: log.tests,
        is_complete: log.is_complete && log.slow.is_empty() && subject.uncompared.is_empty(),
        trace: if options.trace { trace::trials(&replayer, &log) } else { Vec::new() },
        failures: log.failures.into_iter().map(|(_, failure)| failure).collect(),
    })
}

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Options, Exploration, Query, Solution, Error)>();
};
