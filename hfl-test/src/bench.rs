//! Sharing runs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::{Case, Results, Runner, Suite, TestResult};

/// The steps, a few milliseconds' worth, that a suite may take before threads are worth starting.
const SEQUENTIAL_STEPS: u64 = 1_000_000;

/// A suite that is ready to run, again and again, on the threads of the current rayon pool.
pub struct Bench<'s> {
    runners: Vec<Runner<'s>>,
    has_run: bool,
}

impl<'s> Bench<'s> {
    /// Runs the suite's main programs as far as they build their trees of tests.
    pub fn new(suite: &'s Suite) -> Self {
        Self { runners: vec![Runner::new(suite)], has_run: false }
    }

    /// The runner of the calling thread.
    pub fn runner(&mut self) -> &mut Runner<'s> {
        &mut self.runners[0]
    }

    /// Runs every test of the program as it was loaded. Nothing may have been installed.
    pub fn run(&mut self) -> Results {
        let alone = self.run_each_alone();
        self.runners.truncate(1);
        self.has_run = true;
        self.runner().settle(alone)
    }

    /// What to run to see again a result of this suite, or of one that was rewritten to it.
    pub fn case_of(&mut self, result: &TestResult) -> Option<Case> {
        if let Some(test) = result.alone.filter(|_| !self.has_run) {
            return Some(Case { test, ..result.case.clone() });
        }
        if !self.has_run {
            self.run();
        }
        (result.case.test < self.runner().entries.len()).then(|| result.case.clone())
    }

    fn run_each_alone(&mut self) -> Vec<TestResult> {
        let runner = self.runner();
        let (count, budget) = (runner.entries.len(), runner.suite.options.budget.steps);
        let (mut results, mut left) = (Vec::with_capacity(count), SEQUENTIAL_STEPS);
        while results.len() + 1 < count && left > 0 {
            let result = runner.result(results.len(), left);
            // Only a test that stayed within the allowance ran as it would have with its whole budget.
            if result.was_cut_short(left) && left < budget {
                break;
            }
            left = left.saturating_sub(
                result.steps + result.rows.iter().skip(1).map(|row| row.steps).sum::<u64>(),
            );
            results.push(result);
        }
        let rest: Vec<_> = (results.len()..count).collect();
        results.extend(self.run_long(&rest));
        results
    }

    /// Runs some tests. After one that uses up its budget, the others share half a budget, and
    /// only those that are then stuck somewhere else get more. No mark may rest on such a guess.
    fn run_long(&mut self, tests: &[usize]) -> Vec<TestResult> {
        let suite = self.runner().suite;
        let budget = suite.options.budget.steps;
        let share = budget / (2 * tests.len().max(1) as u64);
        let first = AtomicUsize::new(usize::MAX);
        let mut results = self.map(tests, |runner, &test| {
            let is_later = first.load(Ordering::Relaxed) < test;
            let result = runner.result(test, if is_later { share } else { budget });
            if !is_later && !suite.is_marked && result.runaway().is_some() {
                first.fetch_min(test, Ordering::Relaxed);
            }
            result
        });
        let first = first.into_inner();
        let Some(runaway) = tests.iter().position(|&test| test == first) else { return results };
        let (name, place) = (results[runaway].name.clone(), results[runaway].runaway().cloned());
        let mut elsewhere = Vec::new();
        for position in runaway + 1..tests.len() {
            // Another thread may have begun it with the whole budget.
            if results[position].steps > share + 1 {
                results[position] = self.runner().result(tests[position], share);
            }
            let result = &mut results[position];
            if result.was_cut_short(share) && result.runaway() == place.as_ref() {
                result.reason = Some(format!("stopped early, as it seems stuck like “{name}”"));
            } else if result.was_cut_short(share) {
                elsewhere.push(position);
            }
        }
        let again: Vec<_> = elsewhere.iter().map(|&position| tests[position]).collect();
        for (position, result) in elsewhere.into_iter().zip(self.run_long(&again)) {
            results[position] = result;
        }
        results
    }

    /// Does a job for each item, on any runner, and gives the results in order.
    pub fn map<T: Sync, R: Send>(
        &mut self,
        items: &[T],
        job: impl Fn(&mut Runner<'s>, &T) -> R + Sync,
    ) -> Vec<R> {
        if items.len() <= 1 {
            return items.iter().map(|item| job(self.runner(), item)).collect();
        }
        let threads = rayon::current_num_threads().min(items.len());
        while self.runners.len() < threads {
            self.runners.push(self.runners[0].clone());
        }
        let next = AtomicUsize::new(0);
        let (next, job) = (&next, &job);
        let work = self.runners[..threads].par_iter_mut().flat_map_iter(|runner| {
            std::iter::from_fn(move || {
                let index = next.fetch_add(1, Ordering::Relaxed);
                Some((index, job(runner, items.get(index)?)))
            })
        });
        let mut results: Vec<_> = work.collect();
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
