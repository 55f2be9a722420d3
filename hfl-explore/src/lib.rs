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
mod findings;
mod narrow;
mod options;
mod premises;
mod query;
mod reader;
mod replay;
mod search;
mod space;
mod subject;
mod suite;
mod targets;
mod term;
mod trace;
mod typing;

use std::time::Instant;

pub use error::Error;
pub use findings::{Coverage, Exploration, Failure, FailureKind, Tested, Trial};
pub use hfl_eval::{Flows, LoadError, Monitor, Progress};
pub use hfl_syntax::{Package, Place, SourceFile};
pub use options::{Bound, Criteria, Goal, Keep, Options};
pub use query::{Query, Solution};
use replay::Replayer;
use subject::Subject;
pub use suite::{Example, GeneratedSuite};

/// Tests the exports of a package's first file, or of all its code if it is a folder.
pub fn explore(package: &Package, options: &Options) -> Result<Exploration, Error> {
    let started = Instant::now();
    let subject = match &options.goal {
        Goal::Against(reference) => Subject::load(&package.without(reference), options)?,
        _ => Subject::load(package, options)?,
    };
    let replayer = Replayer::new(&subject);
    let harvest = search::search(&subject, &replayer, options, started);
    let (coverage, suite) = suite::conclude(&replayer, &harvest, options);
    let name =
        |target: &subject::Target| subject.program.world().global(target.function).name.to_string();
    let tested = |(target, &verdicts)| Tested { name: name(target), verdicts };
    Ok(Exploration {
        coverage,
        suite,
        functions: subject.targets.iter().zip(&harvest.verdicts).map(tested).collect(),
        tests: harvest.tests,
        is_complete: harvest.is_complete,
        trace: if options.trace { trace::trials(&replayer, &harvest) } else { Vec::new() },
        failures: harvest.failures.into_iter().map(|(_, failure)| failure).collect(),
    })
}

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Options, Exploration, Query, Solution, Error)>();
};
