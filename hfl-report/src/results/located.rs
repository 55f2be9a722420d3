//! Failing tests and their suspects.

use std::borrow::Cow;

use hfl_locate::{Located, Outcome, Suspect};
use hfl_spectrum::{Counts, Ranking};

use super::test_run::{draw_failure, draw_summary};
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// So much fits a screen.
const MOST_TESTS: usize = 3;
const MOST_LINES: usize = 3;

impl Report for Located {
    fn status(&self) -> Status {
        self.run.status()
    }

    fn text(&self, text: &mut Text) {
        draw_summary(text, &self.run);
        if !self.run.has_failures() {
            text.line(Tone::Plain, "With no failing test there is nothing to rank.");
            return;
        }
        text.gap();
        let mut failures = self.run.with_outcome(Outcome::Failed);
        failures.by_ref().take(MOST_TESTS).for_each(|test| draw_failure(text, test, 4));
        if let more @ 1.. = failures.count() {
            text.line(Tone::Faint, format_args!("    and {more} more"));
        }
        if self.suspects.is_empty() {
            text.gap().line(Tone::Plain, "No failing test evaluates any of the code under test.");
            return;
        }
        text.gap().line(Tone::Strong, format_args!("Suspects, by {}:", self.method));
        text.suspects(&self.findings(), MOST_LINES);
        if let Some(diff) = self.repairs.first() {
            text.gap().line(Tone::Strong, "This change makes every test pass:").gap().diff(diff);
        }
    }

    fn findings(&self) -> Findings<'_> {
        // A property gives a run for each of its inputs.
        let has_properties = self.run.tests.iter().any(|test| test.rows.len() > 1);
        let unit = if has_properties { "runs" } else { "tests" };
        let suspects = self.suspects.iter().map(|entry| {
            let Suspect { place, function, counts, reason, .. } = &entry.item;
            let coverage = || format!("Evaluated by {} {unit}.", shares(*counts)).into();
            let reason = reason.as_deref().map_or_else(coverage, Cow::Borrowed);
            let finding = Finding::at(place.clone(), reason);
            (Finding { function: function.as_deref(), ..finding }, entry.score)
        });
        Findings {
            suspects: Ranking::new(suspects),
            repairs: &self.repairs,
            extra: [("method".to_owned(), self.method.name().into())].into_iter().collect(),
            ..self.run.findings()
        }
    }
}

pub(super) fn shares(counts: Counts) -> String {
    let Counts { failed, passed, total_failed, total_passed } = counts;
    format!("{failed} of {total_failed} failing and {passed} of {total_passed} passing")
}
