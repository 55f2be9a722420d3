//! Running single tests on one variant of the code, with time counted as if it were steps.

use std::time::{Duration, Instant};

use hfl_eval::Outcome;
use hfl_test::{Attempt, Attempts, Case};

use crate::Session;

/// The time that a step stands for. The usual effort is then 25 seconds.
const NANOSECONDS: u64 = 100;

/// What a busy machine may add to any run.
const GRACE: Duration = Duration::from_millis(400);

/// The steps that a time stands for.
pub fn steps_in(time: Duration) -> u64 {
    (time.as_nanos() / u128::from(NANOSECONDS)) as u64
}

/// The time that some steps stand for.
pub fn time_for(steps: u64) -> Duration {
    Duration::from_nanos(steps.saturating_mul(NANOSECONDS))
}

/// What was built last, with a variable in its environment.
pub struct Variant<'s> {
    session: &'s Session<'s>,
    variable: &'static str,
    value: String,
}

impl Session<'_> {
    /// The variant that a number in a variable chooses. Its cases are the tests of the last run.
    pub fn variant(&self, variable: &'static str, number: usize) -> Variant<'_> {
        Variant { session: self, variable, value: number.to_string() }
    }
}

impl Attempts for Variant<'_> {
    fn attempt(&mut self, case: &Case, steps: u64) -> Attempt {
        let (start, mut attempt) = (Instant::now(), Attempt::default());
        let limit = (time_for(steps) + GRACE).min(self.session.ghc.settings.time_limit);
        let switch = Some((self.variable, &*self.value));
        let run = self.session.run_alone(&self.session.cases[case.test], false, limit, switch);
        // Only a run that was stopped has used up its steps.
        attempt.steps = steps_in(start.elapsed()).min(steps.saturating_sub(1));
        match run {
            Ok((Some(test), _)) if test.exhausted.is_none() => {
                attempt.passed = test.outcome == Outcome::Passed;
                attempt.expected = test.expected;
                attempt.actual = test.actual.or(test.reason.as_deref().map(without_places));
            }
            _ => (attempt.crashed, attempt.steps) = (true, steps),
        }
        attempt
    }
}

/// The places in a reason differ from one build to the next.
fn without_places(reason: &str) -> String {
    Vec::from_iter(reason.split_whitespace().filter(|word| !word.contains("hs:"))).join(" ")
}
