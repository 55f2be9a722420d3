//! A step budget that fits the task, so that a submission that loops costs little.

use hfl_eval::Outcome;
use rustc_hash::FxHashSet;

use super::{Batch, Submission};
use crate::{Resource, Test};

/// How many submissions are tried. They are the same in every shard.
const SAMPLE: usize = 8;

/// How many times slower than the sample's slowest pass a correct submission may be.
const SLACK: u64 = 100;

/// Below this, a looping test costs too little to matter.
const LEAST_STEPS: u64 = 20_000_000;

/// Runs the sample under growing budgets, until each test has been seen to pass.
pub(super) fn scaled_steps(batch: &Batch) -> u64 {
    let most = batch.options.budget.steps;
    let sample = batch.submissions.iter().step_by(batch.submissions.len().div_ceil(SAMPLE));
    let sample: Vec<Submission<'_>> = sample.map(|path| Submission::read(batch, path)).collect();
    let mut options = batch.options.clone();
    options.budget.steps = LEAST_STEPS.min(most);
    loop {
        let tests = sample.iter().filter_map(|one| one.test(&options)).flat_map(|run| run.tests);
        let tests: Vec<Test> = tests.filter(|test| test.outcome != Outcome::Skipped).collect();
        let passes = || tests.iter().filter(|test| test.outcome == Outcome::Passed);
        let passed: FxHashSet<&str> = passes().map(|test| test.name.as_str()).collect();
        let mut never_passed = tests.iter().filter(|test| !passed.contains(test.name.as_str()));
        if let Some(slowest) = passes().map(|test| test.steps).max()
            && never_passed.clone().next().is_none()
        {
            return slowest.saturating_mul(SLACK).max(LEAST_STEPS).min(most);
        }
        // Nothing says what a test needs if nobody passed it.
        let starved = never_passed.any(|test| test.exhausted == Some(Resource::Time));
        if !starved || options.budget.steps >= most / 10 {
            return most;
        }
        options.budget.steps *= 10;
    }
}
