//! Running tests again, each alone.
//!
//! A constant is evaluated once in a process, so in the run of a whole suite it counts only for
//! the first test that needs it. Alone, each test counts for all that it needs.

use std::time::{Duration, Instant};

use fixedbitset::FixedBitSet;
use hfl_eval::Outcome;
use hfl_test::Test;
use rayon::prelude::*;

use crate::counters::Numbering;
use crate::program::{Launch, Limit, Run};
use crate::protocol::Orders;
use crate::suite::Case;
use crate::{GhcError, Session};

/// So many failing tests are run alone however long that takes.
const LEAST_FAILING: usize = 3;

/// A test that ran out of time is given only this long to show where it loops.
const FOR_LOOPS: Duration = Duration::from_secs(1);

impl Session<'_> {
    /// Runs one case alone. Gives its result, unless the program then has no such test.
    pub(crate) fn run_alone(
        &self,
        case: &Case,
        covers: bool,
        limit: Duration,
        switch: Option<(&str, &str)>,
    ) -> Result<(Option<Test>, Run), GhcError> {
        let names = case.namesakes.map(|_| case.test.name.clone());
        let (prefix, names) = (&self.prefix(case.program), names.as_slice());
        let orders = Orders { covers, is_only: true, prefix, names, ..Orders::default() };
        let mut run =
            self.launch(case.program, Launch { orders, limit: Limit::InAll(limit), switch })?;
        if run.is_cut_short() {
            run.blame_last_test();
        }
        let test = match case.namesakes {
            Some(position) => run.account.entries.get(position).map(|entry| entry.test.clone()),
            None => Some(run.ending(&case.test.name)),
        };
        Ok((test, run))
    }

    /// Isolates the failing tests, and then the passing ones that are most like them, for a while.
    pub(crate) fn isolate(
        &mut self,
        numberings: &[Numbering],
        time: Duration,
    ) -> Result<(), GhcError> {
        let deadline = Instant::now() + time;
        let mut failing = self.cases_that(Outcome::Failed);
        failing.sort_by_key(|&at| self.cases[at].time);
        let (first, others) = failing.split_at(failing.len().min(LEAST_FAILING));
        self.isolate_each(first, numberings, None)?;
        self.isolate_each(others, numberings, Some(deadline - time / 2))?;

        let mut suspects = FixedBitSet::new();
        suspects.extend(failing.iter().flat_map(|&at| self.cases[at].covered.iter().copied()));
        let likeness = |case: &Case| {
            let shared = case.covered.iter().filter(|&&element| suspects.contains(element)).count();
            shared * 1000 / (suspects.count_ones(..) + case.covered.len() - shared).max(1)
        };
        // A test's neighbours are about the same code, even if all that they need is constants.
        let distance = |at: usize| failing.iter().map(|&other| other.abs_diff(at)).min();
        let mut passing = self.cases_that(Outcome::Passed);
        passing.retain(|&at| self.cases[at].time < time && self.cases[at].namesakes.is_some());
        let mut nearest = passing.clone();
        nearest.sort_by_cached_key(|&at| distance(at));
        passing.sort_by_cached_key(|&at| std::cmp::Reverse(likeness(&self.cases[at])));
        let mut is_listed = FixedBitSet::with_capacity(self.cases.len());
        let by_turns = passing.into_iter().zip(nearest).flat_map(<[usize; 2]>::from);
        let order: Vec<_> = by_turns.filter(|&at| !is_listed.put(at)).collect();
        self.isolate_each(&order, numberings, Some(deadline))
    }

    /// Takes the reason for a failure from the output, where a framework only prints it.
    pub(crate) fn explain_failures(&mut self) -> Result<(), GhcError> {
        let mut silent = self.cases_that(Outcome::Failed);
        silent.retain(|&at| {
            self.cases[at].test.reason.is_none() && self.cases[at].test.actual.is_none()
        });
        for at in silent.into_iter().take(LEAST_FAILING) {
            let (test, run) =
                self.run_alone(&self.cases[at], false, self.ghc.settings.time_limit, None)?;
            if test.is_some_and(|it| it.outcome == Outcome::Failed)
                && !run.finished.output.is_empty()
            {
                self.cases[at].test.reason = Some(run.finished.output);
            }
        }
        Ok(())
    }

    fn cases_that(&self, outcome: Outcome) -> Vec<usize> {
        (0..self.cases.len()).filter(|&at| self.cases[at].test.outcome == outcome).collect()
    }

    fn isolate_each(
        &mut self,
        cases: &[usize],
        numberings: &[Numbering],
        deadline: Option<Instant>,
    ) -> Result<(), GhcError> {
        let has_time =
            || deadline.is_none_or(|it| Instant::now() < it) && !self.ghc.monitor.is_interrupted();
        let isolate = |&at: &usize| {
            let case = &self.cases[at];
            let is_loop = case.test.exhausted.is_some();
            let limit = if is_loop { FOR_LOOPS } else { self.ghc.settings.time_limit };
            let (test, run) = self.run_alone(case, true, limit, None)?;
            let numbering = &numberings[case.program];
            let covered = match case.namesakes {
                Some(position) => {
                    run.account.entries.get(position).map(|it| numbering.of_test(&run, it))
                }
                None => Some(numbering.of_main(&run)),
            };
            let is_same = test.is_some_and(|it| it.outcome == case.test.outcome);
            Ok((at, covered.filter(|_| is_same), run.time))
        };
        let waiting = cases.iter().take_while(|_| has_time());
        let results: Vec<_> = waiting.par_bridge().map(isolate).collect::<Result<_, GhcError>>()?;
        for (at, covered, time) in
            results.into_iter().filter(|_| !self.ghc.monitor.is_interrupted())
        {
            let case = &mut self.cases[at];
            case.stands_alone = Some(covered.is_some());
            if let Some(covered) = covered {
                case.covered.extend(covered);
                case.covered.sort_unstable();
                case.covered.dedup();
                case.time = time;
            }
        }
        Ok(())
    }
}
