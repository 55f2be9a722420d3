//! Giving the tests of a `main` the outcomes that they have in its own order.
//!
//! Each test has run by itself. That result stands unless something was changed that a later test
//! or `main` could see, or `main` objects to being told that all passed.

use std::sync::Arc;

use hfl_eval::Outcome;

use crate::handover::Exit;
use crate::runner::{Entry, Main};
use crate::stage::Stage;
use crate::verdict::Ending;
use crate::walk::{Passage, Walk};
use crate::{Runner, TestResult};

/// How many earlier tests are tried as the one that makes another fail.
const SUSPECTED_PREDECESSORS: usize = 8;

/// A variant's test may take this many times the steps of the original, and some more, on the way to a later one.
const SLOWDOWN: u64 = 8;
const SPARE_STEPS: u64 = 100_000;

/// A test, with what became of it.
pub(crate) type Tested = (Entry, TestResult);

/// What `main` is told of its tests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answers {
    /// That they passed, so that it goes on to any others.
    Hopeful,
    Truthful,
}

impl Runner<'_> {
    /// The tests of a `main` as they end when it runs them, and how it then ends.
    pub(crate) fn in_order(&mut self, main: &Main, alone: Vec<Tested>) -> (Vec<Tested>, Exit) {
        let rehearsal = &main.rehearsal;
        let is_shared = rehearsal.has_effects || alone.iter().any(|(_, it)| it.has_effects);
        let (hoped, exit) = if is_shared {
            self.walk(main, &alone, Answers::Hopeful)
        } else {
            (alone.clone(), rehearsal.exit.clone())
        };
        if exit != Exit::Badly || hoped.iter().all(|(_, it)| it.outcome != Outcome::Failed) {
            return (hoped, exit);
        }
        let (mut tests, exit) = self.walk(main, &alone, Answers::Truthful);
        // `main` fails if they pass and succeeds if they fail, so that is what it checks.
        let failed = tests.iter_mut().filter(|(_, it)| it.outcome == Outcome::Failed);
        for (_, result) in failed.filter(|_| exit == Exit::Well) {
            *result = TestResult::new(result.name.clone(), Outcome::Passed);
            result.reason = Some("It fails, as `main` expects.".to_owned());
        }
        (tests, exit)
    }

    fn walk(&mut self, main: &Main, alone: &[Tested], answers: Answers) -> (Vec<Tested>, Exit) {
        let (suite, stage) = (self.suite, self.stages.len());
        let walk = Walk::new(main.global, suite.options.budget);
        self.stages.push(Stage::in_order(suite.machine_for(walk.main), walk));
        let (mut tests, mut alone) = (Vec::new(), alone.iter().peekable());
        let mut is_untouched = !main.rehearsal.has_effects;
        for position in 0.. {
            let entry = match self.stages[stage].name_at(position) {
                Ok(name) => Entry::of_main(suite, &main.title, &name, (stage, position)),
                Err(exit) => return (tests, exit),
            };
            let mut passage = Passage { ending: Ending::Passed, steps: None };
            if suite.selects(&entry.name) {
                let alone = alone.next_if(|(it, _)| it.name == entry.name);
                let tested = match alone {
                    Some(tested) if is_untouched => tested.clone(),
                    _ => self.retried(entry, alone, &tests),
                };
                passage = Passage::past(&tested.1, answers);
                is_untouched &= passage.steps.is_none();
                tests.push(tested);
            }
            self.stages[stage].walk().passages.push(passage);
        }
        unreachable!("`main` ends")
    }

    /// Runs a test in its place. Its result alone is kept if that is the same, as only what it
    /// evaluates itself is then covered.
    fn retried(&mut self, entry: Entry, alone: Option<&Tested>, earlier: &[Tested]) -> Tested {
        let mut result = self.result_of(entry.clone());
        let Some((isolated, before)) = alone else { return (entry, result) };
        if result.is_like(before) {
            let TestResult { has_effects, steps, .. } = result;
            return (isolated.clone(), TestResult { has_effects, steps, ..before.clone() });
        }
        if (before.outcome, result.outcome) == (Outcome::Passed, Outcome::Failed) {
            let remark = match self.culprit(&entry, earlier) {
                Some(name) => format!("It passes alone, and fails after `{name}`."),
                None => {
                    "It passes alone, and fails after what the suite does before it.".to_owned()
                }
            };
            result.reason = Some(result.reason.iter().fold(remark, |all, it| all + "\n" + it));
        }
        (entry, result)
    }

    /// The nearest earlier test that is enough to make one fail.
    fn culprit<'t>(&mut self, entry: &Entry, earlier: &'t [Tested]) -> Option<&'t str> {
        let &(stage, position) = entry.place.as_ref().ok()?;
        let mut walk = self.stages[stage].walk().clone();
        walk.forget_place();
        let acting = (0..position).rev().filter(|&it| walk.passages[it].steps.is_some());
        let suspects = earlier.iter().rev().filter(|(_, result)| result.leaves_effects());
        let mut fails_after = |suspect| {
            let mut walk = walk.clone();
            let others = walk.passages.iter_mut().enumerate().filter(|&(it, _)| it != suspect);
            others.for_each(|(_, passage)| passage.steps = None);
            let place = Ok((self.stages.len(), position));
            self.stages.push(Stage::in_order(self.suite.machine_for(walk.main), walk));
            let outcome = self.result_of(Entry { place, ..entry.clone() }).outcome;
            self.stages.pop();
            outcome == Outcome::Failed
        };
        let found =
            acting.zip(suspects).take(SUSPECTED_PREDECESSORS).find(|&(it, _)| fails_after(it));
        found.map(|(_, (entry, _))| entry.name.as_str())
    }

    /// Runs a test that is not among the entries.
    pub(crate) fn result_of(&mut self, entry: Entry) -> TestResult {
        let others = std::mem::replace(&mut self.entries, Arc::new(vec![entry]));
        let result = self.result(0, self.suite.options.budget.steps);
        self.entries = others;
        result
    }
}

impl Passage {
    fn past(result: &TestResult, answers: Answers) -> Self {
        let ending = match result.outcome {
            Outcome::Skipped => Ending::Skipped,
            Outcome::Failed if answers == Answers::Truthful && result.crash.is_some() => {
                Ending::Crashed
            }
            Outcome::Failed if answers == Answers::Truthful => Ending::Failed,
            _ => Ending::Passed,
        };
        let steps = SLOWDOWN * result.steps + SPARE_STEPS;
        Self { ending, steps: result.leaves_effects().then_some(steps) }
    }
}

impl TestResult {
    /// A test that used up a budget is undone, so that it disturbs no other.
    fn leaves_effects(&self) -> bool {
        self.has_effects && self.crash.as_ref().is_none_or(|crash| crash.exhausted.is_none())
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.outcome, &self.reason, &self.crash) == (other.outcome, &other.reason, &other.crash)
            && (&self.expected, &self.actual) == (&other.expected, &other.actual)
    }
}
