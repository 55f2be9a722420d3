//! One submission of a batch.

use hfl_locate::batch::Graded;
use hfl_locate::{Outcome, Resource};

use crate::{Findings, Report, Status, Text, Tone};

impl Report for Graded {
    fn status(&self) -> Status {
        self.result.status()
    }

    fn text(&self, text: &mut Text) {
        self.result.text(text.line(Tone::Strong, &self.name));
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = self.result.findings();
        let mut failures =
            findings.run.into_iter().flat_map(|run| run.with_outcome(Outcome::Failed));
        findings.verdict = match failures.find_map(|test| test.exhausted) {
            Some(Resource::Time) => "out-of-steps",
            Some(Resource::Memory) => "out-of-memory",
            _ => findings.verdict,
        };
        findings.message = format!("{}: {}", self.name, findings.message);
        findings.extra.extend([
            ("submission".to_owned(), self.name.clone().into()),
            ("group".to_owned(), self.group.clone().into()),
            ("fingerprint".to_owned(), self.fingerprint.clone().into()),
        ]);
        findings
    }
}
