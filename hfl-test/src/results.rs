//! The full account of one test.

use hfl_eval::{Crash, Flow, Machine, Outcome, Resource, Stop};
use hfl_load::{Flows, Site};

use crate::plan::Expects;
use crate::runner::Finish;
use crate::verdict::{Ending, Verdict, read_numbers};
use crate::{Case, Runner};

/// How many characters of a value or a message are kept.
const WIDTH: usize = 10_000;

/// How many of a property's passing inputs become rows. The last ones are kept.
const PASSING_INPUTS: usize = 120;

/// One test and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestResult {
    /// Its groups and its own name, joined by `/`.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// Why it failed or was skipped, beyond what the other fields say.
    pub reason: Option<String>,
    /// The value that it asked for.
    pub expected: Option<String>,
    /// The value that it got instead. An expression from a list has one even if it passed.
    pub actual: Option<String>,
    /// Why it gave no value.
    pub crash: Option<Crash>,
    /// The steps that it took.
    pub steps: u64,
    /// What it evaluated, if coverage is on: one row, or for a property one for each input.
    pub rows: Vec<Row>,
    /// What to run to see it again: for a property that failed, its smallest failing input.
    pub(crate) case: Case,
    /// Its position among the tests before any has run, unless it needs others to run first.
    pub(crate) alone: Option<usize>,
    /// Whether later tests could tell that it has run.
    pub(crate) has_effects: bool,
}

impl TestResult {
    /// Whether more than the given steps might have ended it another way. A time limit is
    /// reached early when the steps are nearly gone.
    pub(crate) fn was_cut_short(&self, given: u64) -> bool {
        let is_out = |crash: &Crash| crash.exhausted == Some(Resource::Steps) && !crash.is_endless;
        self.crash.as_ref().is_some_and(is_out) || self.steps > given / 10 * 8
    }

    /// What was running when it used up a budget, if it did.
    pub(crate) fn runaway(&self) -> Option<&String> {
        let crash = self.crash.as_ref().filter(|it| it.exhausted.is_some() && !it.is_endless)?;
        crash.explanation.as_ref()
    }

    /// A test of which nothing more is known.
    pub fn new(name: String, outcome: Outcome) -> Self {
        Self {
            name,
            outcome,
            reason: None,
            expected: None,
            actual: None,
            crash: None,
            steps: 0,
            rows: Vec::new(),
            case: Case::whole(0),
            alone: None,
            has_effects: false,
        }
    }
}

/// What became of a suite's tests.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Each test's result, in the suite's order.
    pub tests: Vec<TestResult>,
    /// A sentence for each main program that checked nothing.
    pub unchecked: Vec<String>,
    /// Anything else that a reader should know.
    pub notes: Vec<String>,
}

/// One run and what it evaluated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What was run.
    pub case: Case,
    /// Whether it passed.
    pub passed: bool,
    /// The expressions and clauses of the code under test that it evaluated, in order.
    pub covered: Vec<Site>,
    /// The flows that it made, of those that were asked for.
    pub flows: Vec<Flow>,
    /// The steps that it took.
    pub steps: u64,
}

impl Runner<'_> {
    /// Runs the test at a position for at most some steps, and replays a property's inputs.
    pub(crate) fn result(&mut self, test: usize, steps: u64) -> TestResult {
        let (case, entries) = (Case::whole(test), self.entries.clone());
        let mut result = TestResult::new(entries[test].name.clone(), Outcome::Skipped);
        result.reason = entries[test].place.clone().err();
        let Some(finish) = self.finish(&case, steps, |_| Ok(())) else { return result };
        result.has_effects = self.machine(&case).has_effects();
        let (covered, flows) = self.covered(&case);
        let program = &self.suite.program;
        let crash = finish.crash.as_ref().map(|stop| self.machine(&case).explain(program, stop));
        if crash.as_ref().is_some_and(|crash| crash.is_unsupported) {
            let reason = crash.as_ref().map(|crash| crash.message.clone());
            // What it did before it stopped, such as starting a timer, must not reach later tests.
            return TestResult { crash, reason, has_effects: false, ..result };
        }
        self.machine(&case).allow_showing();
        let mut attempt = self.judge_to_width(&case, &finish, WIDTH);
        let budget = self.suite.options.budget;
        let machine = self.machine(&case);
        if attempt.expected.as_ref().is_some_and(|it| it.ends_with('…'))
            && attempt.expected == attempt.actual
        {
            machine.set_budget(budget);
            let comparison = finish.verdict.as_ref().and_then(|it| it.comparison(machine));
            if let Some([expected, actual]) =
                comparison.and_then(|it| it.late_texts(machine, WIDTH))
            {
                (attempt.expected, attempt.actual) = (Some(expected), Some(actual));
            }
        }
        machine.allow_showing();
        let verdict = finish.verdict.or_else(|| last_words(machine));
        let ending = verdict.as_ref().map_or(Ending::Crashed, |it| it.ending);
        result.outcome = match entries[test].expects {
            _ if ending == Ending::Skipped => Outcome::Skipped,
            Expects::Listed { passes: true } => Outcome::Passed,
            Expects::Verdict | Expects::Transcript(_) | Expects::Program(_) if attempt.passed => {
                Outcome::Passed
            }
            _ => Outcome::Failed,
        };
        let is_told = attempt.passed || matches!(finish.crash, Some(Stop::Exception(_)));
        let reason =
            verdict.as_ref().filter(|_| !is_told).map(|it| machine.read_prefix(it.detail, WIDTH));
        let (passing, failing) =
            verdict.and_then(|it| inputs(machine, &it).ok()).unwrap_or_default();
        result.reason =
            reason.map(|text| text.trim_end().to_owned()).filter(|text| !text.is_empty());
        if let Some(difference) = &attempt.difference {
            result.reason = Some(format!("line {} of the output differs", difference.line));
        }
        result.crash = crash.filter(|_| attempt.crashed);
        (result.expected, result.actual, result.steps) =
            (attempt.expected, attempt.actual, finish.steps);

        if let (Expects::Transcript(example), Outcome::Failed) =
            (&entries[test].expects, result.outcome)
            && example.is_unenforced
        {
            let why = "its output differs from the comment's, but no suite runs doctest";
            (result.outcome, result.reason) = (Outcome::Skipped, Some(why.into()));
        }

        let passed = result.outcome == Outcome::Passed;
        if self.suite.options.coverage && result.outcome != Outcome::Skipped {
            let kept = passing[passing.len().saturating_sub(PASSING_INPUTS)..].iter();
            result
                .rows
                .extend(kept.filter_map(|input| Some(self.replay(test, input, true, steps)?.0)));
            if failing.is_empty() && (!passed || passing.is_empty()) {
                result.rows.push(Row { case, passed, covered, flows, steps: finish.steps });
            }
        }
        result.case.input.clone_from(&failing);
        let needs_replay =
            !failing.is_empty() && (self.suite.options.coverage || ending == Ending::Crashed);
        if let Some((row, finish)) =
            needs_replay.then(|| self.replay(test, &failing, false, steps)).flatten()
        {
            // The property caught its exception, so only the replay knows where it came from.
            if let (None, Some(stop)) = (&result.crash, &finish.crash) {
                result.crash = Some(self.machine(&row.case).explain(program, stop));
            }
            result.rows.extend(self.suite.options.coverage.then_some(row));
        }
        result
    }

    fn replay(
        &mut self,
        test: usize,
        input: &[u32],
        passed: bool,
        steps: u64,
    ) -> Option<(Row, Finish)> {
        let case = Case { test, input: input.to_vec() };
        let finish = self.finish(&case, steps, |_| Ok(()))?;
        let (covered, flows) = self.covered(&case);
        Some((Row { covered, flows, case, passed, steps: finish.steps }, finish))
    }

    fn covered(&mut self, case: &Case) -> (Vec<Site>, Vec<Flow>) {
        let (suite, machine) = (self.suite, self.machine(case));
        // Reading flows runs the machine, whose stop is yet to be explained.
        let is_traced = suite.options.flows != Flows::default();
        let flows = if is_traced { machine.clone().flows(&suite.program) } else { Vec::new() };
        (machine.coverage().into_iter().map(|(site, _)| site).collect(), flows)
    }
}

/// The verdict that a test left in case a budget cut it short.
fn last_words(machine: &mut Machine) -> Option<Verdict> {
    let interrupted = machine.library_call("Hfl.Test", "interrupted", &[]);
    let (verdict, code) = (machine.perform(interrupted).ok()?, machine.code().clone());
    Verdict::read(machine, code.world(), verdict).ok()
}

/// The inputs on which a property passed, and the one on which it failed.
fn inputs(machine: &mut Machine, verdict: &Verdict) -> Result<(Vec<Vec<u32>>, Vec<u32>), Stop> {
    let passing = machine.read_list(verdict.passing_inputs)?;
    let passing =
        passing.into_iter().map(|input| read_numbers(machine, input)).collect::<Result<_, _>>()?;
    Ok((passing, read_numbers(machine, verdict.failing_input)?))
}
