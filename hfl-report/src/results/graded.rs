//! One submission of a batch.

use std::hash::{Hash, Hasher};

use hfl_locate::batch::Graded;
use hfl_locate::{Outcome, Resource, TestRun};
use rustc_hash::FxHasher;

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
        let exhausted = findings.run.and_then(|run| failures(run).find_map(|test| test.exhausted));
        findings.verdict = match exhausted {
            Some(Resource::Time) => "out-of-steps",
            Some(Resource::Memory) => "out-of-memory",
            None => findings.verdict,
        };
        findings.message = format!("{}: {}", self.name, findings.message);
        let group = findings.run.filter(|run| run.has_failures()).map(group);
        findings.extra.extend([
            ("submission".to_owned(), self.name.clone().into()),
            ("group".to_owned(), group.into()),
            ("fingerprint".to_owned(), self.fingerprint.map(fingerprint).into()),
        ]);
        findings
    }
}

fn failures(run: &TestRun) -> impl Iterator<Item = &hfl_locate::Test> {
    run.with_outcome(Outcome::Failed)
}

/// A label for the set of failing tests, the same in every shard. The letter keeps a spreadsheet
/// from taking it for a number.
fn group(run: &TestRun) -> String {
    let mut hasher = FxHasher::default();
    run.tests
        .iter()
        .for_each(|test| (&test.name, test.outcome == Outcome::Failed).hash(&mut hasher));
    format!("g{:010x}", hasher.finish() & 0xFF_FFFF_FFFF)
}

pub(crate) fn fingerprint(hash: u64) -> String {
    format!("{hash:016x}")
}
