//! A budget that fits the task, so that a submission that loops or eats memory costs little.

use std::path::Path;

use hfl_syntax::Package;
use rustc_hash::FxHashSet;

use super::submission::contain;
use super::task::Task;
use crate::{Budget, Outcome, Test};

/// How many submissions are tried, and then more only until each test has been seen to pass.
const LEAST_TRIED: usize = 8;

/// How many times slower than the slowest pass a correct submission may be.
const SLACK: u64 = 100;

/// Below these, one test that runs away costs too little to matter.
const LEAST_STEPS: u64 = 20_000_000;
const LEAST_BYTES: usize = 64 << 20;

/// The tests after it get this many times fewer steps.
const CUT_AFTER_RUNAWAY: u64 = 200;
const LEAST_STEPS_AFTER: u64 = LEAST_STEPS / CUT_AFTER_RUNAWAY;

/// What some solutions show of the work that the tests need.
struct Survey {
    /// The most steps that a test passed in.
    slowest: u64,
    /// The runs of the tests that nobody passed.
    unpassed: Vec<Test>,
}

impl Task {
    /// Runs some solutions under growing budgets, until each test has been seen to pass.
    pub fn scale_budget(&mut self, sample: &[Package]) {
        let most = self.options.budget;
        let mut steps = LEAST_STEPS;
        let Survey { slowest, unpassed } = loop {
            self.allow(steps, steps / CUT_AFTER_RUNAWAY, most);
            let survey = self.survey(sample);
            let is_starved = survey.unpassed.iter().any(|it| it.exhausted.is_some());
            if !is_starved || steps >= most.steps {
                break survey;
            }
            steps = steps.saturating_mul(10);
        };
        // Rounded, so that a slightly different sample leaves saved results valid.
        let enough = slowest.saturating_mul(SLACK).checked_next_power_of_two().unwrap_or(u64::MAX);
        // Nothing says what a test needs if nobody passed it.
        let least = if slowest > 0 && unpassed.is_empty() { steps } else { most.steps };
        self.allow(enough.max(least), enough.max(LEAST_STEPS_AFTER), most);
    }

    /// Memory grows with the steps, and neither passes what the teacher allowed.
    fn allow(&mut self, steps: u64, after_runaway: u64, most: Budget) {
        let bytes = LEAST_BYTES.saturating_mul((steps / LEAST_STEPS) as usize);
        let budget = &mut self.options.budget;
        budget.steps = steps.min(most.steps);
        (budget.stack, budget.heap) = (bytes.min(most.stack), bytes.min(most.heap));
        self.steps_after_runaway = Some(after_runaway);
    }

    fn survey(&self, sample: &[Package]) -> Survey {
        let mut survey = Survey { slowest: 0, unpassed: Vec::new() };
        let mut passed = FxHashSet::default();
        for (tried, code) in (1..).zip(sample) {
            let run = contain(Path::new(""), || self.job(code).run_tests(false));
            for test in run.into_iter().flat_map(|run| run.tests) {
                if test.outcome == Outcome::Passed {
                    survey.slowest = survey.slowest.max(test.steps);
                    passed.insert(test.name);
                } else if test.outcome == Outcome::Failed {
                    survey.unpassed.push(test);
                }
            }
            survey.unpassed.retain(|test| !passed.contains(&test.name));
            if tried >= LEAST_TRIED && survey.slowest > 0 && survey.unpassed.is_empty() {
                break;
            }
        }
        survey
    }
}
