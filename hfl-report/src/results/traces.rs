//! Lines ranked from LCOV files.

use hfl_locate::RankedLines;
use hfl_spectrum::Ranking;
use hfl_syntax::Position;

use super::located::shares;
use crate::findings::counted;
use crate::{Finding, Findings, Report, Status, Text, Tone};

const MOST_LINES: usize = 10;

impl Report for RankedLines {
    fn status(&self) -> Status {
        if self.lines.is_empty() { Status::Clean } else { Status::Fault }
    }

    fn text(&self, text: &mut Text) {
        let findings = self.findings();
        text.line(Tone::Strong, &findings.message).suspects(&findings, MOST_LINES);
    }

    fn findings(&self) -> Findings<'_> {
        if self.lines.is_empty() {
            return Findings::new(
                "ok",
                "No failing test ran any line, so there is nothing to rank.",
            );
        }
        let suspects = Ranking::new(self.lines.iter().map(|entry| {
            let (line, counts) = &entry.item;
            let start = Position { line: line.number, column: 1 };
            let reason = format!("Run by {} tests.", shares(*counts)).into();
            let file = (*line.file).into();
            (
                Finding {
                    file,
                    start,
                    end: start,
                    place: None,
                    support: Vec::new(),
                    fault: None,
                    function: None,
                    evidence: Default::default(),
                    reason,
                },
                entry.score,
            )
        }));
        let message = format!("{} ranked by {}.", counted(suspects.len(), "line"), self.formula);
        Findings { suspects, ..Findings::new("failed", message) }
    }
}
