//! What generated tests found.

use hfl_explore::{Exploration, Failure, FailureKind};
use serde_json::{Value, json};

use super::test_run::draw_values;
use crate::difference::start_of;
use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

/// How many characters of a message are drawn.
const WIDTH: usize = 300;

impl Report for Exploration {
    fn status(&self) -> Status {
        if self.failures.is_empty() { Status::Clean } else { Status::Fault }
    }

    fn text(&self, text: &mut Text) {
        for trial in &self.trace {
            text.put(Tone::Plain, format_args!("  {}", trial.pattern));
            text.line(Tone::Faint, format_args!("  ⇒ {}", trial.result));
        }
        self.failures.iter().for_each(|failure| draw_failure(text.gap(), failure));
        text.gap();
        for call in &self.slow {
            text.line(
                Tone::Faint,
                format_args!("`{call}` was too slow to finish, which is not taken for a loop."),
            );
        }
        if let untested @ [_, ..] = &untested(self)[..] {
            let names = untested.join(", ");
            text.line(
                Tone::Faint,
                format_args!("No input was found that gives a verdict on {names}."),
            );
        }
        text.line(if self.failures.is_empty() { Tone::Good } else { Tone::Bad }, summary(self));
    }

    fn findings(&self) -> Findings<'_> {
        let trace = self
            .trace
            .iter()
            .map(|trial| json!({"pattern": trial.pattern, "result": trial.result}));
        let fields = [
            ("failures", self.failures.iter().map(failure_json).collect()),
            ("coverage", json!({"covered": self.coverage.covered, "total": self.coverage.total})),
            ("tried", self.tests.into()),
            ("complete", self.is_complete.into()),
            ("untested", untested(self).into()),
            ("slow", self.slow.clone().into()),
            ("trace", trace.collect()),
        ];
        let verdict = if self.failures.is_empty() { "ok" } else { "failed" };
        let extra = fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        Findings { extra, ..Findings::new(verdict, summary(self)) }
    }
}

/// The functions that neither passed nor failed any test.
fn untested(exploration: &Exploration) -> Vec<&str> {
    let is_reported = |name| exploration.failures.iter().any(|failure| failure.function == name);
    let functions = exploration.functions.iter().filter(|function| function.verdicts == 0);
    functions.map(|function| function.name.as_str()).filter(|&name| !is_reported(name)).collect()
}

fn summary(
    Exploration { failures, coverage, functions, tests, is_complete, .. }: &Exploration,
) -> String {
    let found = if failures.is_empty() {
        "No failure".to_owned()
    } else {
        counted(failures.len(), "failure")
    };
    format!(
        "{found} in {} of {}{}. They evaluated {} of {}.",
        counted(*tests as usize, "test"),
        counted(functions.len(), "function"),
        if *is_complete { ", which tried every input" } else { "" },
        coverage.covered,
        counted(coverage.total, "expression"),
    )
}

fn draw_failure(text: &mut Text, failure: &Failure) {
    text.put(Tone::Bad, "  ✗ ").line(Tone::Strong, &failure.pattern);
    let message = match failure.kind {
        FailureKind::Counterexample => "is False",
        FailureKind::Difference => "",
        _ => &failure.message,
    };
    for line in message.lines().take(5).chain(failure.explanation.as_deref()) {
        text.line(Tone::Plain, format_args!("      {}", start_of(line, WIDTH)));
    }
    draw_values(text, failure.expected.as_deref(), failure.actual.as_deref());
    if let Some(place) = &failure.place {
        text.put(Tone::Faint, "      at ").line(Tone::Plain, place).underline(place);
    }
}

fn failure_json(failure: &Failure) -> Value {
    let kind = failure.kind.name();
    let fields = [
        ("kind", Some(kind.to_owned())),
        ("function", Some(failure.function.clone())),
        ("expression", Some(failure.expression.clone())),
        ("pattern", Some(failure.pattern.clone())),
        ("message", Some(failure.message.clone())),
        ("explanation", failure.explanation.clone()),
        ("crash_site", failure.place.as_ref().map(|place| place.to_string())),
        ("expected", failure.expected.clone()),
        ("actual", failure.actual.clone()),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
