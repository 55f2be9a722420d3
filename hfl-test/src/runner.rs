//! Running one test at a time from a checkpoint, on the program or on a variant of it.

use std::sync::Arc;

use hfl_compile::Mode;
use hfl_eval::{Budget, Checkpoint, Handle, Machine, Stop, View};
use hfl_types::{Binding, GlobalId, known};

use crate::plan::Expects;
use crate::verdict::{Ending, Verdict, fields, write_numbers};
use crate::{Suite, examples};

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
    /// The steps that it took.
    pub steps: u64,
}

/// A suite whose trees of tests have been built, on one thread.
#[derive(Clone)]
pub struct Runner<'s> {
    pub(crate) suite: &'s Suite,
    pub(crate) entries: Arc<[Entry]>,
    stages: Vec<Stage>,
}

pub(crate) struct Entry {
    pub name: String,
    pub expects: Expects,
    /// Its stage and its position there, or why it cannot be run.
    pub place: Result<(usize, usize), String>,
}

/// A machine for the tests of one main program, or for all that are one expression.
#[derive(Clone)]
struct Stage {
    machine: Machine,
    /// Where variants branch off.
    base: Checkpoint,
    /// The main program, if building its tree runs code under test and so must be redone for a variant.
    rebuilds: Option<GlobalId>,
    start: Checkpoint,
    tests: Vec<Handle>,
    /// How many tests the original program has here.
    count: usize,
}

/// The end of a run, with the machine as the run left it.
pub(crate) struct Finish {
    /// Absent if the machine stopped for a reason that Haskell cannot catch.
    pub verdict: Option<Verdict>,
    /// Why it stopped, unless a test's own assertion stopped it.
    pub crash: Option<Stop>,
    pub steps: u64,
}

impl<'s> Runner<'s> {
    pub(crate) fn new(suite: &'s Suite) -> Self {
        let (mut entries, mut stages) = (Vec::new(), Vec::new());
        let is_alone = suite.plan.mains.len() == 1;
        for (title, main) in &suite.plan.mains {
            let (stage, names) = Stage::of_main(suite, *main);
            for (position, name) in names.into_iter().enumerate() {
                let name = if is_alone { name } else { format!("{title}/{name}") };
                entries.push(Entry {
                    name,
                    expects: Expects::Verdict,
                    place: Ok((stages.len(), position)),
                });
            }
            stages.push(stage);
        }
        if !suite.plan.singles.is_empty() {
            let (mut machine, mut tests) = (suite.machine(), Vec::new());
            for single in &suite.plan.singles {
                let place = single.test.clone().map(|_| (stages.len(), tests.len()));
                tests.extend(single.test.iter().map(|&global| machine.global(global)));
                entries.push(Entry {
                    name: single.name.clone(),
                    expects: single.expects.clone(),
                    place,
                });
            }
            stages.push(Stage::new(machine, tests));
        }
        Self { suite, entries: entries.into(), stages }
    }

    /// Puts some bindings in place of the program's own, and takes any earlier ones out.
    ///
    /// They are not counted. The suite must have been loaded with coverage.
    pub fn install(&mut self, bindings: &[Binding]) {
        for stage in &mut self.stages {
            stage.machine.rewind(stage.base);
            bindings.iter().for_each(|binding| stage.machine.replace(binding, Mode::PLAIN));
            if let Some(main) = stage.rebuilds {
                stage.tests = gather(&mut stage.machine, self.suite, main)
                    .into_iter()
                    .map(|(_, test)| test)
                    .collect();
            }
            stage.start = stage.machine.checkpoint();
        }
    }

    /// Runs one case, for at most some steps.
    pub fn attempt(&mut self, case: &Case, steps: u64) -> Attempt {
        let finish = self.finish(case, steps, |_| Ok(()));
        finish.map_or_else(Attempt::default, |finish| self.judge(case, &finish))
    }

    pub(crate) fn machine(&mut self, case: &Case) -> &mut Machine {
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
        let Stage { machine, start, tests, count, .. } = &mut self.stages[stage];
        let test = *tests.get(position).filter(|_| tests.len() == *count)?;
        let (world, budget) = (self.suite.program.world(), self.suite.options.budget);
        machine.rewind(*start);
        let budget = Budget { steps: steps.min(budget.steps), ..budget };
        machine.set_budget(budget);
        let before = machine.steps();
        let input = write_numbers(machine, &case.input);
        let action = machine.apply(test, &[input]);
        let result = prepare(machine).and_then(|()| machine.perform(action));
        let result = result.and_then(|verdict| Verdict::read(machine, world, verdict));
        let steps = machine.steps() - before;
        // Reading the result has an allowance of its own, as the test may have used up all of its.
        machine.set_budget(Budget { steps: budget.steps.max(READING_STEPS), ..budget });
        Some(match result {
            Ok(verdict) => Finish { verdict: Some(verdict), crash: None, steps },
            Err(Stop::Exception(thrown)) => {
                let judged = machine.library_call("Hfl.Test", "judge", &[thrown]);
                let verdict = Verdict::read(machine, world, judged).ok();
                let is_crash = verdict.as_ref().is_none_or(|it| it.ending == Ending::Crashed);
                Finish { verdict, crash: is_crash.then_some(Stop::Exception(thrown)), steps }
            }
            Err(stop) => Finish { verdict: None, crash: Some(stop), steps },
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
        match (expects, &finish.verdict) {
            (Expects::Output(expected), Some(verdict)) => {
                let mut output = machine.host().output().trim_end_matches('\n').to_owned();
                if attempt.crashed {
                    output = format!(
                        "{output}*** Exception: {}",
                        machine.read_prefix(verdict.detail, width)
                    );
                }
                // An example seldom repeats the call stack that follows the message of `error`.
                let message =
                    output.split("\nCallStack (from HasCallStack)").next().unwrap_or_default();
                attempt.passed =
                    examples::agrees(&expected, &output) || examples::agrees(&expected, message);
                attempt.crashed &= !attempt.passed;
                if !attempt.passed && !attempt.crashed {
                    (attempt.expected, attempt.actual) =
                        (Some(expected), Some(output.chars().take(width).collect()));
                }
            }
            (Expects::Listed { .. }, Some(verdict)) if attempt.passed => {
                attempt.actual = Some(machine.read_prefix(verdict.detail, width));
            }
            (_, Some(verdict)) if ending == Ending::Failed => {
                if let Some(comparison) = verdict.comparison(machine) {
                    attempt.expected = Some(comparison.expected_text(machine, width));
                    attempt.actual = Some(comparison.actual_text(machine, width));
                }
            }
            _ => {}
        }
        Attempt { steps: finish.steps + (machine.steps() - before), ..attempt }
    }
}

impl Stage {
    fn new(mut machine: Machine, tests: Vec<Handle>) -> Self {
        let start = machine.checkpoint();
        Self { machine, base: start, rebuilds: None, start, count: tests.len(), tests }
    }

    fn of_main(suite: &Suite, main: GlobalId) -> (Self, Vec<String>) {
        let mut machine = suite.machine();
        let untouched = machine.checkpoint();
        let (names, tests) = gather(&mut machine, suite, main).into_iter().unzip();
        let rebuilds = !machine.coverage().is_empty();
        let stage = Self::new(machine, tests);
        (
            if rebuilds { Self { base: untouched, rebuilds: Some(main), ..stage } } else { stage },
            names,
        )
    }
}

/// The tests that a main program hands over. If it has none, or goes wrong, it is a test itself.
fn gather(machine: &mut Machine, suite: &Suite, main: GlobalId) -> Vec<(String, Handle)> {
    let before = machine.checkpoint();
    machine.set_budget(suite.options.budget);
    let (mut tests, ended_well) = handed_over(machine, main).unwrap_or_default();
    if tests.is_empty() {
        machine.rewind(before);
    }
    if tests.is_empty() || !ended_well {
        let main = machine.global(main);
        tests.push(("main".to_owned(), machine.library_call("Hfl.Test", "wholeProgram", &[main])));
    }
    tests
}

fn handed_over(
    machine: &mut Machine,
    main: GlobalId,
) -> Result<(Vec<(String, Handle)>, bool), Stop> {
    let main = machine.global(main);
    let collect = machine.library_call("Hfl.Test", "collect", &[main]);
    let result = machine.perform(collect)?;
    let [list, ended_well] = fields(machine, result)?;
    let mut tests = Vec::new();
    for entry in machine.read_list(list)? {
        let [name, test] = fields(machine, entry)?;
        let name = Some(machine.read_string(name)?).filter(|name| !name.is_empty());
        tests.push((name.unwrap_or_else(|| format!("test {}", tests.len() + 1)), test));
    }
    Ok((tests, matches!(machine.view(ended_well)?, View::Con(known::TRUE, _))))
}
