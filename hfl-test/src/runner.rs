//! Running one test at a time from a checkpoint, on the program or on a variant of it.

use std::sync::Arc;

use hfl_eval::{Budget, Difference, Machine, Stop};
use hfl_types::{Binding, GlobalId};

use crate::plan::Expects;
use crate::rehearsal::Rehearsal;
use crate::stage::Stage;
use crate::transcript::Transcript;
use crate::verdict::{Ending, Verdict, write_numbers};
use crate::{Suite, outputs};

/// How many characters of a value an [`Attempt`] keeps.
const ATTEMPT_WIDTH: usize = 1000;

/// The least steps that reading a verdict may take.
const READING_STEPS: u64 = 20_000;

/// A test, or one input of a property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The test's position in its suite.
    pub test: usize,
    pub(crate) input: Vec<u32>,
}

impl Case {
    /// The whole of the test at a position.
    pub fn whole(test: usize) -> Self {
        Self { test, input: Vec::new() }
    }
}

/// How one case went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it passed. An expression from a list does if it has a value.
    pub passed: bool,
    /// Whether it threw an exception, or ran out of a budget.
    pub crashed: bool,
    /// The start of the value that it expected in vain.
    pub expected: Option<String>,
    /// The start of the value that came instead, or of the value of an expression from a list.
    pub actual: Option<String>,
    /// Where the output of a program went wrong.
    pub difference: Option<Difference>,
    /// How many bytes of the output were right before it went wrong or stopped short.
    pub agreed: usize,
    /// The steps that it took.
    pub steps: u64,
}

/// A suite whose trees of tests have been built, on one thread.
#[derive(Clone)]
pub struct Runner<'s> {
    pub(crate) suite: &'s Suite,
    pub(crate) entries: Arc<Vec<Entry>>,
    pub(crate) stages: Vec<Stage>,
    pub(crate) mains: Arc<[Main]>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub name: String,
    pub expects: Expects,
    /// Its stage and its position there, or why it cannot be run.
    pub place: Result<(usize, usize), String>,
}

impl Entry {
    /// The test that a main program hands over under some name, at a position of a stage.
    pub fn of_main(suite: &Suite, title: &str, name: &str, place: (usize, usize)) -> Self {
        let own = if name.is_empty() { format!("test {}", place.1 + 1) } else { name.to_owned() };
        let name = if suite.plan.mains.len() == 1 { own } else { format!("{title}/{own}") };
        Self { name, expects: Expects::Verdict, place: Ok(place) }
    }
}

/// One of the suite's main programs.
pub(crate) struct Main {
    pub title: String,
    pub global: GlobalId,
    pub rehearsal: Rehearsal,
    /// How many of the entries are its tests. They follow those of the programs before it.
    pub count: usize,
}

/// The end of a run, with the machine as the run left it.
pub(crate) struct Finish {
    /// Absent if the machine stopped for a reason that Haskell cannot catch.
    pub verdict: Option<Verdict>,
    /// Why it stopped, unless a test's own assertion stopped it.
    pub crash: Option<Stop>,
    pub steps: u64,
    /// The steps that the tests before it took, if they had to be run first.
    approach: u64,
}

impl<'s> Runner<'s> {
    pub(crate) fn new(suite: &'s Suite) -> Self {
        let (mut entries, mut stages, mut mains) = (Vec::new(), Vec::new(), Vec::new());
        for (title, global) in suite.plan.mains.iter().cloned() {
            let (stage, rehearsal) =
                Stage::rehearsed(suite.machine_for(global), global, suite.options.budget);
            let before = entries.len();
            for (position, (name, _)) in rehearsal.tests.iter().enumerate() {
                let entry = Entry::of_main(suite, &title, name, (stages.len(), position));
                entries.extend(suite.selects(&entry.name).then_some(entry));
            }
            mains.push(Main { title, global, rehearsal, count: entries.len() - before });
            stages.push(stage);
        }
        if !suite.plan.singles.is_empty() {
            let (mut machine, mut tests) = (suite.machine(), Vec::new());
            for single in suite.plan.singles.iter().filter(|single| suite.selects(&single.name)) {
                let place = single.test.clone().map(|_| (stages.len(), tests.len()));
                tests.extend(single.test.iter().map(|&global| {
                    let value = machine.global(global);
                    let Expects::Program(_) = single.expects else { return value };
                    machine.library_call("Hfl.Test.HandOver", "wholeProgram", &[value])
                }));
                entries.push(Entry {
                    name: single.name.clone(),
                    expects: single.expects.clone(),
                    place,
                });
            }
            stages.push(Stage::of_values(machine, tests));
        }
        Self { suite, entries: entries.into(), stages, mains: mains.into() }
    }

    /// Puts some bindings in place of the program's own, and takes any earlier ones out.
    ///
    /// They are not counted. The suite must have been loaded with coverage.
    pub fn install(&mut self, bindings: &[Binding]) {
        self.stages.iter_mut().for_each(|stage| stage.install(bindings));
    }

    /// Runs one case, for at most some steps.
    pub fn attempt(&mut self, case: &Case, steps: u64) -> Attempt {
        let finish = self.finish(case, steps, |_| Ok(()));
        finish.map_or_else(Attempt::default, |finish| self.judge(case, &finish))
    }

    /// Runs one case on a machine that `prepare` has seen first, and gives what `inspect` makes
    /// of the machine as the run left it.
    pub fn inspecting<T>(
        &mut self,
        case: &Case,
        steps: u64,
        prepare: impl FnOnce(&mut Machine),
        inspect: impl FnOnce(&mut Machine) -> T,
    ) -> Option<(Attempt, T)> {
        let finish = self.finish(case, steps, |machine| {
            prepare(machine);
            Ok(())
        })?;
        // A failure's text is part of the run, as the test's own runner would print it.
        let is_stopped = matches!(finish.crash, Some(Stop::Fault(_)));
        let attempt = (!is_stopped).then(|| self.judge(case, &finish));
        let seen = inspect(self.machine(case));
        Some((attempt.unwrap_or_else(|| self.judge(case, &finish)), seen))
    }

    /// The machine that a case was last run on.
    pub fn machine(&mut self, case: &Case) -> &mut Machine {
        let &(stage, _) = self.entries[case.test].place.as_ref().expect("the case has been run");
        &mut self.stages[stage].machine
    }

    /// Runs a case to its end, unless the program as it stands does not have it.
    pub(crate) fn finish(
        &mut self,
        case: &Case,
        steps: u64,
        prepare: impl FnOnce(&mut Machine) -> Result<(), Stop>,
    ) -> Option<Finish> {
        let &(stage, position) = self.entries[case.test].place.as_ref().ok()?;
        let test = self.stages[stage].prepare(position)?;
        let approach = self.stages[stage].approach();
        let machine = &mut self.stages[stage].machine;
        let (world, budget) = (self.suite.program.world(), self.suite.options.budget);
        let budget = Budget { steps: steps.min(budget.steps), ..budget };
        machine.set_budget(budget);
        if let Expects::Program(Some(test)) = &self.entries[case.test].expects {
            *machine.host() = test.stage(std::mem::take(machine.host()));
        }
        let before = machine.steps();
        let input = write_numbers(machine, &case.input);
        let action = machine.apply(test, &[input]);
        let result = prepare(machine).and_then(|()| machine.perform(action));
        let result = result.and_then(|verdict| Verdict::read(machine, world, verdict));
        let steps = machine.steps() - before;
        // Reading the result has an allowance of its own, as the test may have used up all of its.
        machine.set_budget(Budget { steps: budget.steps.max(READING_STEPS), ..budget });
        Some(match result {
            Ok(verdict) => Finish { verdict: Some(verdict), crash: None, steps, approach },
            Err(Stop::Exception(thrown)) => {
                let judged = machine.library_call("Hfl.Test", "judge", &[thrown]);
                let verdict = Verdict::read(machine, world, judged).ok();
                let is_crash = verdict.as_ref().is_none_or(|it| it.ending == Ending::Crashed);
                Finish {
                    verdict,
                    crash: is_crash.then_some(Stop::Exception(thrown)),
                    steps,
                    approach,
                }
            }
            Err(stop) => Finish { verdict: None, crash: Some(stop), steps, approach },
        })
    }

    pub(crate) fn judge(&mut self, case: &Case, finish: &Finish) -> Attempt {
        self.judge_to_width(case, finish, ATTEMPT_WIDTH)
    }

    pub(crate) fn judge_to_width(&mut self, case: &Case, finish: &Finish, width: usize) -> Attempt {
        let expects = self.entries[case.test].expects.clone();
        let machine = self.machine(case);
        let before = machine.steps();
        let ending = finish.verdict.as_ref().map_or(Ending::Crashed, |it| it.ending);
        let mut attempt = Attempt {
            passed: ending == Ending::Passed,
            crashed: ending == Ending::Crashed,
            ..Attempt::default()
        };
        // A program that crashes has not finished its output, which goes without saying.
        let difference = machine.host().difference();
        let agreed = difference.as_ref().map_or(0, |it| it.agreed);
        if let Some(difference) = difference.filter(|it| attempt.passed || !it.is_unfinished) {
            let [expected, actual] = outputs::sides(&difference);
            attempt =
                Attempt { expected, actual, difference: Some(difference), ..Attempt::default() };
        }
        match (expects, &finish.verdict) {
            (Expects::Transcript(expected), Some(verdict)) => {
                let written = machine.host().output();
                let mut output = Transcript::own_part(&written).trim_end_matches('\n').to_owned();
                if attempt.crashed {
                    output +=
                        &format!("*** Exception: {}", machine.read_prefix(verdict.detail, width));
                }
                // GHCi shows both streams.
                let errors = Transcript::own_part(&machine.host().errors()).to_owned();
                attempt.passed = expected.allows(&output) || expected.allows(&(errors + &output));
                attempt.crashed &= !attempt.passed;
                if !attempt.passed && !attempt.crashed {
                    (attempt.expected, attempt.actual) =
                        (Some(expected.text), Some(output.chars().take(width).collect()));
                }
            }
            (Expects::Listed { .. }, Some(verdict)) if attempt.passed => {
                attempt.actual = Some(machine.read_prefix(verdict.detail, width));
            }
            (_, Some(verdict)) if ending == Ending::Failed => {
                if let Some(comparison) = verdict.comparison(machine) {
                    let [expected, actual] = comparison.texts(machine, width);
                    (attempt.expected, attempt.actual) = (Some(expected), Some(actual));
                }
            }
            _ => {}
        }
        Attempt {
            steps: finish.approach + finish.steps + (machine.steps() - before),
            agreed,
            ..attempt
        }
    }
}
