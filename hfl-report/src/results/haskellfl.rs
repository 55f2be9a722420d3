//! The rows that HaskellFL prints, for the scripts that read them.

use hfl_locate::{Located, Outcome, TestRun};

use crate::{Findings, Report, Status, Text, Tone};

/// A ranking as `Line = 6, Score = 0.707` rows.
#[derive(Clone, Debug)]
pub struct ScoreRows(pub Located);

impl Report for ScoreRows {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn text(&self, text: &mut Text) {
        text.line(Tone::Plain, BANNER).line(Tone::Plain, format_args!("\"{}: \"", self.0.method));
        for row in self.0.lines() {
            let (line, score) = (row.item.1, (row.score * 1000.0).round() / 1000.0);
            text.line(Tone::Plain, format_args!("Line = {line}, Score = {score:?}"));
        }
    }

    fn findings(&self) -> Findings<'_> {
        self.0.findings()
    }
}

/// The value of each test of a pass list and a fail list, as `Output: 3` rows.
#[derive(Clone, Debug)]
pub struct ValueRows(pub TestRun);

impl Report for ValueRows {
    fn status(&self) -> Status {
        Status::Clean
    }

    fn text(&self, text: &mut Text) {
        text.line(Tone::Plain, BANNER);
        for (outcome, kind) in [(Outcome::Passed, "Passing"), (Outcome::Failed, "Failing")] {
            text.line(Tone::Plain, format_args!("\"{kind} Tests:\""));
            for test in self.0.with_outcome(outcome) {
                let value = test.actual.as_deref().or(test.reason.as_deref()).unwrap_or_default();
                text.line(Tone::Plain, format_args!("Output: {}", value.replace('\n', " ")));
            }
            text.gap();
        }
    }

    fn findings(&self) -> Findings<'_> {
        self.0.findings()
    }
}

const BANNER: &str = "\"## HaskellFL ##\"";
