//! Failing tests and their suspects.

use std::borrow::Cow;

use hfl_locate::{Cause, Located, Outcome, Repair, Suspect};
use hfl_spectrum::{Counts, Ranking};
use serde_json::json;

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
        draw_causes(text, self);
        if let Some(repair) = self.repairs.first() {
            text.gap()
                .line(Tone::Strong, "This change makes every test pass:")
                .gap()
                .diff(&repair.diff());
        }
    }

    fn findings(&self) -> Findings<'_> {
        // A property gives a run for each of its inputs.
        let has_properties = self.run.tests.iter().any(|test| test.rows.len() > 1);
        let unit = if has_properties { "runs" } else { "tests" };
        let suspects = self.suspects.iter().map(|entry| {
            let Suspect { place, function, counts, reason, evidence, .. } = &entry.item;
            let coverage = || format!("Evaluated by {} {unit}.", shares(*counts)).into();
            let reason = reason.as_deref().map_or_else(coverage, Cow::Borrowed);
            let finding = Finding::at(place.clone(), reason);
            (Finding { function: function.as_deref(), evidence: *evidence, ..finding }, entry.score)
        });
        let causes = self.causes.iter().map(|Cause { place, tests, .. }| {
            let tests: Vec<_> = tests.iter().map(|&test| &self.run.tests[test].name).collect();
            json!({"file": place.path().display().to_string(), "line": place.line(), "tests": tests})
        });
        Findings {
            suspects: Ranking::new(suspects),
            repairs: self.repairs.iter().map(Repair::diff).collect(),
            extra: [("method", self.method.name().into()), ("causes", causes.collect())]
                .into_iter()
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
            ..self.run.findings()
        }
    }
}

fn draw_causes(text: &mut Text, located: &Located) {
    if !located.causes.is_empty() {
        text.gap()
            .line(Tone::Strong, format_args!("There seem to be {} faults:", located.causes.len()));
    }
    for Cause { place, tests, .. } in &located.causes {
        let others =
            if tests.len() > 1 { format!(" and {} more", tests.len() - 1) } else { String::new() };
        text.line(
            Tone::Plain,
            format_args!("  {place} fails {}{others}", located.run.tests[tests[0]].name),
        );
    }
}

pub(super) fn shares(counts: Counts) -> String {
    let Counts { failed, passed, total_failed, total_passed } = counts;
    format!("{failed} of {total_failed} failing and {passed} of {total_passed} passing")
}
