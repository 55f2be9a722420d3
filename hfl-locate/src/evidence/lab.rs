//! Running experiments in order, on every thread, until a number of steps is spent.

use hfl_eval::{Monitor, Progress};
use hfl_ghc::Session;
use hfl_test::{Bench, Runner};

use super::baseline::Baseline;

/// The steps that one round of experiments is expected to take. Spending is checked between
/// rounds, so where a search stops does not depend on the threads.
const ROUND_STEPS: u64 = 6_000_000;

/// What rewinding the machine and reading a verdict cost, in steps of about the same time.
pub(super) const STARTING_STEPS: u64 = 500;

/// What runs the experiments.
pub(crate) enum Apparatus<'b, 's> {
    Builtin(Bench<'s>),
    /// It can try edits, but cannot look inside a run.
    Ghc(&'b Session<'b>),
}

pub(crate) struct Lab<'b, 's> {
    pub baseline: &'b Baseline<'s>,
    /// Whether a reference solution will judge the repairs, however unusual they are.
    pub has_referee: bool,
    pub(super) apparatus: Apparatus<'b, 's>,
    effort: u64,
    spent: u64,
    trials: u64,
    monitor: &'b Monitor,
}

impl<'b, 's> Lab<'b, 's> {
    pub fn new(
        baseline: &'b Baseline<'s>,
        apparatus: Apparatus<'b, 's>,
        effort: u64,
        monitor: &'b Monitor,
    ) -> Self {
        Self { baseline, has_referee: false, apparatus, effort, spent: 0, trials: 0, monitor }
    }

    pub fn runner(&mut self) -> Option<&mut Runner<'s>> {
        let Apparatus::Builtin(bench) = &mut self.apparatus else { return None };
        Some(bench.runner())
    }

    /// The steps that are left before a limit.
    pub fn steps_until(&self, limit: u64) -> u64 {
        limit.saturating_sub(self.spent)
    }

    pub fn spend(&mut self, steps: u64, trials: usize) {
        self.spent += steps;
        self.trials += trials as u64;
        self.monitor.report(Progress::new(self.spent as f64 / self.effort as f64, self.trials));
    }

    /// The count of spent steps at which a share of those now left will be gone.
    pub fn limit(&self, share: f64) -> u64 {
        self.spent + (self.effort.saturating_sub(self.spent) as f64 * share) as u64
    }

    /// On the built-in engine, does an experiment on each item in turn, until the steps spent pass `limit`. An experiment
    /// adds up its own steps. After each round, `review` may strike items from those still waiting.
    pub fn run<T: Sync, R: Send>(
        &mut self,
        mut waiting: Vec<T>,
        limit: u64,
        experiment: impl Fn(&mut Runner<'s>, &T, &mut u64) -> R + Sync,
        mut review: impl FnMut(&[R], &mut Vec<T>),
    ) -> Vec<R> {
        let baseline = self.baseline;
        let mut each: u64 = baseline.sample.iter().map(|&run| baseline.runs[run].budget).sum();
        let mut results = Vec::new();
        waiting.reverse();
        while self.spent < limit && !waiting.is_empty() && !self.monitor.is_interrupted() {
            let Apparatus::Builtin(bench) = &mut self.apparatus else { break };
            let size = (ROUND_STEPS / each.max(1)).clamp(2, 128) as usize;
            let round: Vec<_> = waiting.drain(waiting.len().saturating_sub(size)..).rev().collect();
            let done = bench.map(&round, |runner, item| {
                let mut steps = 0;
                (experiment(runner, item, &mut steps), steps)
            });
            let (done, steps): (Vec<R>, Vec<u64>) = done.into_iter().unzip();
            let steps: u64 = steps.into_iter().sum();
            review(&done, &mut waiting);
            results.extend(done);
            each = steps / round.len() as u64;
            self.spend(steps, round.len());
        }
        results
    }
}
