//! Tests generated from a reference solution.

use hfl_eval::Tests;
use hfl_explore::{Bound, Exploration, Goal, Keep, explore};
use hfl_syntax::{Package, SourceFile};

use crate::{Engine, Error, Located, Options};

/// The steps that one search for differences takes.
const SEARCH_STEPS: u64 = 8_000_000;
/// How often repairs are sought again, with the tests that refuted the last ones.
const ROUNDS: usize = 3;

fn compare(package: &Package, reference: &SourceFile) -> Result<Exploration, Error> {
    let mut options = hfl_explore::Options::default();
    options.goal = Goal::Against(reference.clone());
    options.bound = Bound::Steps(SEARCH_STEPS);
    options.keep = Keep::Varied;
    Ok(explore(package, &options)?)
}

fn add_tests(options: &mut Options, found: &Exploration) {
    let equations = SourceFile::new("<generated>", found.suite.equations());
    options.tests = Tests::Together(Box::new(std::mem::take(&mut options.tests)), equations);
}

/// Does a job with the generated tests added, if there is a reference.
pub(crate) fn with_generated_tests<T>(
    package: &Package,
    options: &Options,
    job: impl FnOnce(&Package, &Options) -> Result<T, Error>,
) -> Result<T, Error> {
    let Some(reference) = &options.against else { return job(package, options) };
    if !matches!(options.engine, Engine::Builtin) {
        return Err(Error::NeedsBuiltinEngine("a reference solution"));
    }
    let (package, mut options) = (package.without(reference), options.clone());
    add_tests(&mut options, &compare(&package, reference)?);
    job(&package, &options)
}

/// Investigates, and keeps only the repairs that a new search cannot tell from the reference, if there is one.
pub(crate) fn with_sound_repairs(
    package: &Package,
    options: &Options,
    investigate: impl Fn(&Package, &Options) -> Result<Located, Error>,
) -> Result<Located, Error> {
    let mut located = investigate(package, options)?;
    let Some(reference) = &options.against else { return Ok(located) };
    let mut options = options.clone();
    for round in 1..=ROUNDS {
        let proposed = std::mem::take(&mut located.repairs);
        let had_some = !proposed.is_empty();
        for repair in proposed {
            let found = compare(&repair.applied_to(package), reference)?;
            if found.failures.is_empty() {
                located.repairs.push(repair);
            } else {
                add_tests(&mut options, &found);
            }
        }
        if !had_some || !located.repairs.is_empty() || round == ROUNDS {
            break;
        }
        located = investigate(package, &options)?;
    }
    Ok(located)
}
