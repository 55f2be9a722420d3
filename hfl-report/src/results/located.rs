//! Failing tests and their suspects.

use std::borrow::Cow;
use std::collections::BTreeSet;

use hfl_locate::{Cause, Dispute, Located, Method, Outcome, Repair, Suspect, TestRun};
use hfl_spectrum::{Counts, Ranking};
use serde_json::json;

use super::diagnosed::{diagnoses_json, heading};
use super::test_run::{draw_failure, draw_summary};
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// So much fits a screen.
const MOST_TESTS: usize = 3;
const MOST_LINES: usize = 3;

/// Below this chance, the first suspect is more of a guess than a finding.
const STANDING_OUT: f64 = 0.35;

impl Report for Located {
    fn status(&self) -> Status {
        self.run.status()
    }

    fn text(&self, text: &mut Text) {
        draw_summary(text, &self.run);
        if let Some(remark) = unwritten(self) {
            text.line(Tone::Plain, remark);
        }
        if !self.run.has_failures() {
            text.line(Tone::Plain, "With no failing test there is nothing to rank.");
            return;
        }
        text.gap();
        let mut failures =
            self.run.with_outcome(Outcome::Failed).filter(|it| !it.is_unwritten).peekable();
        if failures.peek().is_none() {
            return;
        }
        failures.by_ref().take(MOST_TESTS).for_each(|test| draw_failure(text, test, 4));
        if let more @ 1.. = failures.count() {
            text.line(Tone::Faint, format_args!("    and {more} more"));
        }
        if self.suspects.is_empty() {
            text.gap().line(Tone::Plain, "No failing test evaluates any of the code under test.");
            return;
        }
        self.diagnoses.iter().for_each(|it| _ = text.diagnosis(heading(it), it));
        // Beside a cause that a run bears out, other suspects would only distract.
        if !self.diagnoses.iter().any(|it| it.grounds.is_borne_out()) {
            text.gap().line(Tone::Strong, format_args!("Suspects, by {}:", self.method));
            text.suspects(&self.findings(), MOST_LINES);
        }
        draw_causes(text, self);
        if self.method == Method::Fused && self.lines().iter().all(|it| it.score < STANDING_OUT) {
            text.gap().line(
                Tone::Plain,
                "No line stands out. `hfl debug` finds the fault by asking you about a few calls.",
            );
        }
        if let Some(repair) = self.repairs.first().filter(|_| !draw_dispute(text, self)) {
            let which = if unwritten(self).is_some() { "the other tests" } else { "every test" };
            text.gap().line(Tone::Strong, format_args!("This change makes {which} pass:"));
            text.gap().diff(&repair.diff());
        }
        draw_caveats(text, self);
    }

    fn findings(&self) -> Findings<'_> {
        // A property gives a run for each of its inputs.
        let has_properties = self.run.tests.iter().any(|test| test.rows.len() > 1);
        let unit = if has_properties { "runs" } else { "tests" };
        let suspects = self.suspects.iter().map(|entry| {
            let Suspect { place, function, counts, reason, evidence, .. } = &entry.item;
            let coverage = || format!("Evaluated by {} {unit}.", shares(*counts)).into();
            let reason = reason.as_deref().map_or_else(coverage, Cow::Borrowed);
            let mut finding = Finding::at(place.clone(), reason);
            let is_here =
                |it: &Cause| (it.place.path(), it.place.line()) == (place.path(), place.line());
            finding.fault = self.causes.iter().position(is_here);
            (Finding { function: function.as_deref(), evidence: *evidence, ..finding }, entry.score)
        });
        let causes = self.causes.iter().map(|Cause { place, tests, .. }| {
            let tests: Vec<_> = tests.iter().map(|&test| &self.run.tests[test].name).collect();
            json!({"file": place.path().display().to_string(), "line": place.line(), "tests": tests})
        });
        Findings {
            suspects: Ranking::new(suspects),
            notes: unwritten(self).into_iter().collect(),
            faults: (1..)
                .zip(&self.causes)
                .map(|(number, it)| format!("Fault {number} {}", effect(it, self)))
                .collect(),
            doubts: self.dispute.iter().map(doubt).chain(self.caveats.clone()).collect(),
            traces: &self.traces,
            repairs: self.repairs.iter().map(Repair::diff).collect(),
            extra: [
                ("method", self.method.name().into()),
                ("causes", causes.collect()),
                ("diagnoses", diagnoses_json(&self.diagnoses)),
                ("caveats", json!(self.caveats)),
            ]
            .into_iter()
            .chain(
                self.dispute
                    .as_ref()
                    .map(|it| ("dispute", json!({"call": it.call, "results": it.results}))),
            )
            .map(|(key, value)| (key.to_owned(), value))
            .collect(),
            ..self.run.findings()
        }
    }
}

fn doubt(Dispute { call, results: [this, other], .. }: &Dispute) -> String {
    format!(
        "Another change does too, with which `{call}` gives `{other}` and not `{this}`. Add a test of that call."
    )
}

/// A sentence on the stubs that tests reached, if any did.
fn unwritten(Located { run, .. }: &Located) -> Option<String> {
    let count = run.tests.iter().filter(|test| test.is_unwritten).count();
    let tests = crate::findings::counted(count, "test");
    (count > 0).then(|| format!("Not written yet, which fails {tests}: {}.", stubs(run)))
}

/// The functions in which tests reached a stub.
pub(crate) fn stubs(run: &TestRun) -> String {
    let unwritten = run.tests.iter().filter(|test| test.is_unwritten);
    let names = unwritten.filter_map(|test| run.crashed_in(test)?.function.as_ref());
    let names: BTreeSet<String> = names.map(|name| format!("`{name}`")).collect();
    Vec::from_iter(names).join(", ")
}

/// Shows two repairs that disagree, and says whether there are any.
pub(super) fn draw_dispute(text: &mut Text, located: &Located) -> bool {
    let Some(dispute) = &located.dispute else { return false };
    text.gap().line(Tone::Strong, "Two changes make every test pass, and they disagree.");
    for (repair, result) in located.repairs.iter().zip(&dispute.results) {
        text.gap()
            .line(Tone::Plain, format_args!("With this one, `{}` gives `{result}`:", dispute.call));
        text.gap().diff(&repair.diff());
    }
    text.gap().line(Tone::Plain, "Add a test of that call, and hfl can choose.");
    true
}

pub(super) fn draw_caveats(text: &mut Text, located: &Located) {
    for caveat in &located.caveats {
        text.gap().line(Tone::Plain, caveat);
    }
}

fn draw_causes(text: &mut Text, located: &Located) {
    if !located.causes.is_empty() {
        text.gap()
            .line(Tone::Strong, format_args!("There seem to be {} faults:", located.causes.len()));
    }
    for cause in &located.causes {
        text.line(Tone::Plain, format_args!("  {} {}", cause.place, effect(cause, located)));
    }
}

fn effect(Cause { tests, .. }: &Cause, located: &Located) -> String {
    let others =
        if tests.len() > 1 { format!(" and {} more", tests.len() - 1) } else { String::new() };
    format!("fails {}{others}", located.run.tests[tests[0]].name)
}

pub(super) fn shares(counts: Counts) -> String {
    let Counts { failed, passed, total_failed, total_passed } = counts;
    format!("{failed} of {total_failed} failing and {passed} of {total_passed} passing")
}
