//! The results of tests.

use hfl_locate::{Outcome, Test, TestRun};

use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

/// How many characters of a value or a message are shown on a line.
const WIDTH: usize = 84;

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
            text.line(Tone::Plain, format_args!("  - {}: {reason}", excerpt(&test.name, 0)));
        }
    }
    text.line(if run.status() == Status::Clean { Tone::Good } else { Tone::Bad }, summary(run));
}

/// Draws a failed test, with at most `lines` lines of its reason.
pub(super) fn draw_failure(text: &mut Text, test: &Test, lines: usize) {
    text.put(Tone::Bad, "  ✗ ").line(Tone::Plain, excerpt(&test.name, 0));
    let mut reason = test.reason.iter().flat_map(|reason| reason.lines());
    for line in reason.by_ref().take(lines) {
        text.line(Tone::Plain, format_args!("      {}", excerpt(line, 0)));
    }
    if reason.next().is_some() {
        text.line(Tone::Faint, "      …");
    }
    if let Some(place) = &test.crash_site {
        text.put(Tone::Faint, "      at ").line(Tone::Plain, place);
    }
    // Two long values are cut so that their first difference shows.
    let pair = test.expected.as_ref().zip(test.actual.as_ref());
    let shared =
        |(a, b): (&String, &String)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let skip = pair.map(shared).filter(|&n| n > WIDTH * 3 / 4).map_or(0, |n| n - WIDTH / 3);
    for (label, value) in [("expected", &test.expected), ("actual  ", &test.actual)] {
        if let Some(value) = value {
            text.put(Tone::Faint, format_args!("      {label}  "));
            text.line(Tone::Plain, excerpt(value, skip));
        }
    }
}

fn excerpt(value: &str, skip: usize) -> String {
    let mut characters = value.chars().skip(skip);
    let shown: String = characters.by_ref().take(WIDTH).collect();
    let ellipsis = |cut: bool| if cut { "…" } else { "" };
    format!("{}{shown}{}", ellipsis(skip > 0), ellipsis(characters.next().is_some()))
}
