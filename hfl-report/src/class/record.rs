//! A result read back from its JSON, so that fresh and saved results take the same path.
//!
//! A field that an earlier release did not write has a default.

use serde::Deserialize;

use crate::Findings;
use crate::formats::json;

/// As much of a submission's JSON object as a [`Summary`](super::Summary) or a platform needs.
#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    #[serde(default)]
    pub(super) submission: String,
    #[serde(default)]
    pub(super) student: String,
    pub(super) verdict: String,
    pub(super) message: String,
    pub(super) group: Option<String>,
    pub(super) cause: Option<String>,
    pub(super) fingerprint: Option<String>,
    #[serde(default)]
    pub(super) marks: Marks,
    #[serde(default)]
    pub(super) errors: Vec<String>,
    pub(super) tests: Vec<Test>,
    pub(super) suspects: Vec<Suspect>,
    pub(super) notes: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub(super) struct Marks {
    pub points: f64,
    pub groups: Vec<Group>,
    pub unmatched: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Group {
    pub name: String,
    pub points: f64,
    pub out_of: f64,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Test {
    pub name: String,
    pub outcome: String,
    pub reason: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub crash_site: Option<String>,
    pub points: Option<f64>,
    pub out_of: Option<f64>,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Suspect {
    pub file: String,
    pub line: u32,
    pub reason: String,
}

impl Record {
    /// Reads what this release or an earlier one wrote.
    pub fn read(json: &[u8]) -> Option<Self> {
        let mut record: Self = serde_json::from_slice(json).ok()?;
        record.suspects.truncate(1);
        Some(record)
    }

    /// The same as [`Graded::fingerprint`](super::Graded::fingerprint).
    pub fn fingerprint(&self) -> Option<&str> {
        self.fingerprint.as_deref()
    }

    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let mut line = Vec::new();
        json::write(findings, &mut line).expect("writing to memory cannot fail");
        Self::read(&line).expect("hfl reads what it writes")
    }

    pub(super) fn with_outcome<'a>(&'a self, outcome: &'a str) -> impl Iterator<Item = &'a Test> {
        self.tests.iter().filter(move |test| test.outcome == outcome)
    }

    pub(super) fn first_suspect(&self) -> String {
        self.suspects.first().map(|it| format!("{}:{}", it.file, it.line)).unwrap_or_default()
    }

    /// What it earned in a group of tests.
    pub(super) fn points_in(&self, group: &str) -> f64 {
        self.marks.groups.iter().find(|it| it.name == group).map_or(0.0, |it| it.points)
    }
}
