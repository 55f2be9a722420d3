//! Changes that make every test pass.

use hfl_locate::Repaired;

use super::diagnosed::heading;
use super::located::{draw_caveats, draw_dispute};
use super::test_run::draw_summary;
use crate::{Findings, Report, Status, Text, Tone};

impl Report for Repaired {
    fn status(&self) -> Status {
        self.located.status()
    }

    fn text(&self, text: &mut Text) {
        let located = &self.located;
        if !located.run.has_failures() {
            draw_summary(text, &located.run);
            text.line(Tone::Plain, "With no failing test there is nothing to repair.");
        } else if located.repairs.is_empty() {
            located.text(text);
            text.gap().line(Tone::Strong, "No repair was found. A larger --effort may find one.");
        } else if located.dispute.is_some() {
            draw_summary(text, &located.run);
            draw_dispute(text, located);
            text.line(Tone::Plain, "Until then, --write saves neither.");
        } else {
            draw_summary(text, &located.run);
            for diagnosis in located.diagnoses.iter().filter(|it| it.mended.is_some()) {
                text.diagnosis(heading(diagnosis), diagnosis);
            }
            let shown = if self.is_written { 1 } else { located.repairs.len() };
            for (number, repair) in (1..).zip(&located.repairs[..shown]) {
                let title = if self.is_written {
                    "Repaired".to_owned()
                } else {
                    format!("Repair {number},")
                };
                text.gap().line(Tone::Strong, format_args!("{title} by {}:", repair.summary));
                text.gap().diff(&repair.diff());
            }
            draw_caveats(text, located);
            text.gap().line(Tone::Plain, match self.is_written {
                true => "Every test now passes. Check that the change is what you meant.",
                false => "Each passes every test, which does not make it right. --write saves the first.",
            });
        }
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = self.located.findings();
        findings.extra.insert("written".to_owned(), self.is_written.into());
        findings
    }
}
