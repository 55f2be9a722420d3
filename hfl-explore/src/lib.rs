//! Generates tests for a Haskell module, with no instances or annotations from its author.
//!
//! A function is called with holes for arguments, and a hole gets a value only when evaluation
//! demands it. [`explore`] looks for crashes, counterexamples or differences from a reference
//! solution, and a [`Query`] solves for free variables.
//!
//! ```
//! use hfl_explore::{Bound, Options, explore};
//! use hfl_syntax::{Package, SourceFile};
//!
//! let source = "\
//! module Mean where
//! mean :: String -> [Int] -> Int
//! mean label xs = sum xs `div` length xs
//! ";
//! let package = Package::from_sources([SourceFile::new("Mean.hs", source)]);
//! let options = Options { bound: Bound::Steps(100_000), ..Options::default() };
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
mod typing;

use std::time::Instant;

pub use error::Error;
pub use findings::{Coverage, Exploration, Failure, FailureKind, Tested, Trial};
pub use hfl_eval::Flows;
use hfl_syntax::{Package, PackageFile, SourceFile};
use narrow::{Cause, Outcome};
pub use options::{Bound, Criteria, Goal, Keep, Observer, Options, Progress};
pub use query::{Query, Solution};
use replay::Replayer;
use search::Harvest;
use subject::Subject;
pub use suite::{Example, GeneratedSuite};

/// Tests the exports of a package's first file, or of all its code if it is a folder.
pub fn explore(package: &Package, options: &Options) -> Result<Exploration, Error> {
    let started = Instant::now();
    let subject = match &options.goal {
        Goal::Against(reference) => Subject::load(&without(package, reference), options)?,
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
        trace: if options.trace { trace(&replayer, &harvest) } else { Vec::new() },
        failures: harvest.failures.into_iter().map(|(_, failure)| failure).collect(),
    })
}

/// A package without a reference solution that lies in its folder.
pub fn without(package: &Package, reference: &SourceFile) -> Package {
    let identity = reference.path().canonicalize().ok();
    let is_other = |file: &&PackageFile| {
        identity.is_none() || file.source.path().canonicalize().ok() != identity
    };
    Package::from_files(
        package.root().map(Into::into),
        package.files().iter().filter(is_other).cloned().collect(),
    )
}

/// The expressions that were pruned, then each function's calls, smallest first.
fn trace(replayer: &Replayer, harvest: &Harvest) -> Vec<Trial> {
    let subject = replayer.subject;
    let text = |target: usize, term| {
        replayer.renderer(subject.targets[target].module, "_").expression(term)
    };
    let pruned = (harvest.pruned.iter()).map(|(term, earlier)| Trial {
        pattern: text(0, term),
        result: format!("same as {}", text(0, earlier)),
    });
    let mut finds: Vec<_> = harvest.trace.iter().collect();
    finds.sort_by_cached_key(|find| (find.target, find.call.cost(&subject.space)));
    let calls = finds.into_iter().map(|find| {
        let result = match find.outcome {
            Outcome::Passed => "ok",
            Outcome::Rejected => "does not apply",
            Outcome::Failed(Cause::False) => "fails",
            Outcome::Failed(Cause::Exhausted(_)) => "takes too long",
            Outcome::Failed(_) => "crashes",
        };
        Trial { pattern: text(find.target, &find.call), result: result.to_owned() }
    });
    let mut seen = rustc_hash::FxHashSet::default();
    pruned.chain(calls).filter(|trial| seen.insert(trial.pattern.clone())).collect()
}
