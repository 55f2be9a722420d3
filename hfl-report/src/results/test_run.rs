//! The results of tests.

use hfl_locate::{Outcome, Test, TestRun};

use unicode_width::UnicodeWidthStr;

use crate::difference::{end_of, parts, start_of};
use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

/// How many characters of a value or a message are shown on a line.
const WIDTH: usize = 84;
/// A difference within so many characters of the start needs no mark.
const PLAIN_TO_SEE: usize = 12;

/// How many skipped tests explain why nothing was checked.
const MOST_SKIPPED: usize = 5;

impl Report for TestRun {
    fn status(&self) -> Status {
        match (self.has_failures(), self.is_inconclusive()) {
            (true, _) => Status::Fault,
            (_, true) => Status::Undone,
            _ => Status::Clean,
        }
    }

    fn text(&self, text: &mut Text) {
        for test in self.with_outcome(Outcome::Failed) {
            draw_failure(text.gap(), test, 20);
        }
        draw_summary(text.gap(), self);
    }

    fn findings(&self) -> Findings<'_> {
        let verdict = match self.status() {
            Status::Clean => "ok",
            Status::Fault => "failed",
            Status::Undone => "error",
        };
        Findings { run: Some(self), ..Findings::new(verdict, summary(self)) }
    }
}

fn summary(run: &TestRun) -> String {
    let [passed, failed, skipped] = [Outcome::Passed, Outcome::Failed, Outcome::Skipped]
        .map(|outcome| run.with_outcome(outcome).count());
    let skipped = if skipped == 0 { String::new() } else { format!(", {skipped} skipped") };
    let counts = match (passed, failed) {
        (0, 0) => format!("No test was run{skipped}."),
        (_, 0) => format!("{} passed{skipped}.", counted(passed, "test")),
        _ => format!("{failed} of {} failed{skipped}.", counted(passed + failed, "test")),
    };
    run.unchecked.iter().fold(counts, |summary, cause| format!("{summary} {cause}"))
}

pub(super) fn draw_summary(text: &mut Text, run: &TestRun) {
    for line in run.notes.iter().flat_map(|note| note.lines()) {
        text.line(Tone::Faint, line);
    }
    if run.is_inconclusive() {
        for test in run.with_outcome(Outcome::Skipped).take(MOST_SKIPPED) {
            let reason = test.reason.as_deref().unwrap_or("skipped");
            text.line(Tone::Plain, format_args!("  - {}: {reason}", start_of(&test.name, WIDTH)));
        }
    }
    text.line(if run.status() == Status::Clean { Tone::Good } else { Tone::Bad }, summary(run));
}

/// Draws a failed test, with at most `lines` lines of its reason.
pub(super) fn draw_failure(text: &mut Text, test: &Test, lines: usize) {
    text.put(Tone::Bad, "  ✗ ").line(Tone::Plain, start_of(&test.name, WIDTH));
    let mut reason = test.reason.iter().flat_map(|reason| reason.lines());
    for line in reason.by_ref().take(lines) {
        text.line(Tone::Plain, format_args!("      {}", start_of(line, WIDTH)));
    }
    if reason.next().is_some() {
        text.line(Tone::Faint, "      …");
    }
    if let Some(place) = &test.crash_site {
        text.put(Tone::Faint, "      at ").line(Tone::Plain, place);
    }
    draw_values(text, test.expected.as_deref(), test.actual.as_deref());
}

/// Two long values are cut so that their first difference shows, and it is marked.
pub(super) fn draw_values(text: &mut Text, expected: Option<&str>, actual: Option<&str>) {
    let shared =
        expected.zip(actual).map_or("", |(expected, actual)| parts(expected, actual)[0].before);
    let is_far = shared.chars().count() > WIDTH * 3 / 4;
    let lead = if is_far { end_of(shared, WIDTH / 3) } else { shared.to_owned() };
    for (label, value) in [("expected", expected), ("actual  ", actual)] {
        if let Some(value) = value {
            text.put(Tone::Faint, format_args!("      {label}  "));
            text.line(Tone::Plain, start_of(&format!("{lead}{}", &value[shared.len()..]), WIDTH));
        }
    }
    if lead.width() >= PLAIN_TO_SEE {
        text.line(Tone::Bad, format_args!("{:1$}^", "", "      expected  ".len() + lead.width()));
    }
}
