//! From each test's result by itself to the results of the whole suite.

use hfl_eval::Outcome;
use rustc_hash::FxHashMap;

use crate::failing::can_fail;
use crate::handover::Exit;
use crate::order::Tested;
use crate::runner::{Entry, Main};
use crate::stage::Stage;
use crate::{Results, Runner, TestResult};

impl Runner<'_> {
    /// Takes one result for each entry, and leaves one entry for each result that it gives.
    pub(crate) fn settle(&mut self, alone: Vec<TestResult>) -> Results {
        let (entries, mains) = (self.entries.clone(), self.mains.clone());
        let positions: FxHashMap<_, _> = (entries.iter().zip(0..))
            .filter_map(|(it, at)| Some((it.place.clone().ok()?, at)))
            .collect();
        let mut alone = entries.iter().cloned().zip(alone);
        let (mut settled, mut results) = (Vec::new(), Results::default());
        results.unchecked.clone_from(&self.suite.plan.unchecked);
        for main in mains.iter() {
            let (tests, exit) = self.in_order(main, alone.by_ref().take(main.count).collect());
            settled.extend(self.conclude(main, tests, exit, &mut results));
        }
        let (entries, tests): (Vec<_>, _) = settled.into_iter().chain(alone).unzip();
        results.tests = tests;
        for (position, result) in results.tests.iter_mut().enumerate() {
            result.case.test = position;
            let place = entries[position].place.as_ref().ok();
            result.alone = place.and_then(|place| positions.get(place).copied());
            result.rows.iter_mut().for_each(|row| row.case.test = position);
        }
        self.entries = entries.into();
        results
    }

    /// Adds `main` itself to its tests where it is one, and says so where it checks nothing.
    fn conclude(
        &mut self,
        main: &Main,
        mut tests: Vec<Tested>,
        exit: Exit,
        results: &mut Results,
    ) -> Vec<Tested> {
        let Main { title, rehearsal, .. } = main;
        let has = |outcome| tests.iter().any(|(_, result)| result.outcome == outcome);
        let is_narrowed = self.suite.options.matching.is_some();
        let cause = match exit {
            Exit::Declined(why) => Some(why),
            _ if is_narrowed && !rehearsal.tests.is_empty() || has(Outcome::Failed) => None,
            _ if rehearsal.last_call.is_none() && rehearsal.has_used_input => {
                results.notes.push(format!("The `main` of {title} reads input, so it is no test."));
                None
            }
            Exit::Badly => {
                tests.extend(self.whole_program(main));
                None
            }
            Exit::Well if has(Outcome::Passed) => None,
            Exit::Well if has(Outcome::Skipped) => Some("all its tests were skipped".to_owned()),
            Exit::Well if rehearsal.last_call.is_some() => Some("it has no tests".to_owned()),
            Exit::Well if can_fail(&self.suite.program, main.global) => {
                tests.extend(self.whole_program(main));
                None
            }
            Exit::Well => Some(
                "its `main` has no way to fail. Call `exitFailure` when a check goes wrong"
                    .to_owned(),
            ),
        };
        let cause = cause.map(|cause| format!("The suite {title} checked nothing: {cause}."));
        results.unchecked.extend(cause);
        tests
    }

    /// `main` as one test, which fails if it crashes or exits with a failure.
    fn whole_program(&mut self, main: &Main) -> Option<Tested> {
        let entry = Entry::of_main(self.suite, &main.title, "main", (self.stages.len(), 0));
        self.suite.selects(&entry.name).then(|| {
            let mut machine = self.suite.machine_for(main.global);
            let program = machine.global(main.global);
            let test = machine.library_call("Hfl.Test.HandOver", "wholeProgram", &[program]);
            self.stages.push(Stage::of_values(machine, vec![test]));
            (entry.clone(), self.result_of(entry))
        })
    }
}
