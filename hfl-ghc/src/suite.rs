//! Running a suite once, as `cabal test` does, and reading each test's result.

use std::time::Duration;

use hfl_eval::Outcome;
use hfl_test::Test;

use crate::counters::{Counters, Numbering};
use crate::program::{Launch, Limit, Run};
use crate::protocol::Orders;
use crate::{GhcError, Session};

/// One test of one program.
pub(crate) struct Case {
    pub test: Test,
    /// A position among the session's programs.
    pub program: usize,
    /// How many tests of the same name come before it. `None` if it is the program's `main`.
    pub namesakes: Option<usize>,
    pub time: Duration,
    /// The elements that it evaluated.
    pub covered: Vec<usize>,
    /// Whether it has been run alone, and if so whether it then ended as in its suite.
    pub stands_alone: Option<bool>,
}

/// The results of one program.
#[derive(Default)]
pub(crate) struct Suite {
    pub cases: Vec<Case>,
    pub numbering: Numbering,
    /// Why it checked nothing, if so.
    pub unchecked: Option<&'static str>,
}

impl Session<'_> {
    /// A test that stops the program is left out of the next run, with all before it.
    pub(crate) fn run_suite(
        &self,
        program: usize,
        mut counters: Option<&mut Counters>,
    ) -> Result<Suite, GhcError> {
        let (mut suite, prefix) = (Suite::default(), self.prefix(program));
        let mut seen = rustc_hash::FxHashMap::<String, usize>::default();
        loop {
            let names = Vec::from_iter(seen.keys().cloned());
            let (covers, matching) = (counters.is_some(), self.ghc.matching);
            let orders =
                Orders { covers, is_only: false, prefix: &prefix, matching, names: &names };
            let limit = Limit::EachTest(self.ghc.settings.time_limit);
            let mut run = self.launch(program, Launch { orders, limit, switch: None })?;
            let (is_cut_short, is_interrupted) =
                (run.is_cut_short(), self.ghc.monitor.is_interrupted());
            if is_interrupted {
                run.account.entries.pop_if(|last| last.time.is_none());
            } else if is_cut_short {
                run.blame_last_test();
            }
            if let Some(counters) = counters.as_deref_mut().filter(|_| seen.is_empty()) {
                suite.numbering = counters.number(&run)?;
            }
            for entry in &run.account.entries {
                let namesakes = seen.entry(entry.test.name.clone()).or_default();
                let mut test = entry.test.clone();
                test.reason = test.reason.map(|reason| self.scratch.conceal(&reason));
                if entry.is_inspected && run.finished.succeeded() {
                    test = Test::new(test.name, Outcome::Passed);
                    test.reason = Some("It fails, as `main` expects.".to_owned());
                }
                suite.cases.push(Case {
                    test,
                    program,
                    namesakes: Some(*namesakes),
                    time: entry.time.unwrap_or_default(),
                    covered: suite.numbering.of_test(&run, entry),
                    stands_alone: None,
                });
                *namesakes += 1;
            }
            if is_interrupted {
                return Ok(suite);
            }
            // A name that does not survive the way back would be run for ever.
            if !is_cut_short || seen.len() == names.len() {
                self.conclude(program, &run, &mut suite);
                return Ok(suite);
            }
        }
    }

    /// Adds `main` itself to the tests where it is one, and says so where it checks nothing.
    fn conclude(&self, program: usize, run: &Run, suite: &mut Suite) {
        let has = |outcome| suite.cases.iter().any(|case| case.test.outcome == outcome);
        let name = &self.programs[program].name;
        let is_test = match (run.account.is_driven, run.finished.succeeded()) {
            (false, _) => name.contains(self.ghc.matching),
            (true, false) => !has(Outcome::Failed),
            (true, true) => false,
        };
        if is_test {
            suite.cases.push(Case {
                test: run.ending(name),
                program,
                namesakes: None,
                time: run.time,
                covered: suite.numbering.of_main(run),
                stands_alone: None,
            });
        } else if self.ghc.matching.is_empty() && !has(Outcome::Failed) && !has(Outcome::Passed) {
            let cause = if has(Outcome::Skipped) {
                "all its tests were skipped"
            } else {
                "it has no tests"
            };
            suite.unchecked = Some(cause);
        }
    }

    /// Where there are several suites, a test's name starts with its suite's.
    pub(crate) fn prefix(&self, program: usize) -> String {
        if self.programs.len() == 1 {
            String::new()
        } else {
            format!("{}/", self.programs[program].name)
        }
    }
}
