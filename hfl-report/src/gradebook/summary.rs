//! A class at a glance: a row for each submission, and the groups that fail alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Deserialize;

use crate::findings::counted;
use crate::text::visible;
use crate::{Status, Text, Tone};

const MOST_GROUPS: usize = 5;
const MOST_TESTS: usize = 3;
const MOST_NAMES: usize = 5;

/// What a [`Summary`] keeps of one submission.
#[derive(Clone, Debug)]
pub(super) struct Row {
    submission: String,
    verdict: String,
    message: String,
    group: Option<String>,
    pub(super) fingerprint: Option<String>,
    passed: usize,
    failing: Vec<String>,
    first_suspect: Option<String>,
}

impl Row {
    /// Reads a submission's JSON object, so that fresh and saved results take the same path.
    pub(super) fn of(json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Object {
            submission: String,
            verdict: String,
            message: String,
            group: Option<String>,
            fingerprint: Option<String>,
            tests: Vec<Test>,
            suspects: Vec<Suspect>,
        }
        #[derive(Deserialize)]
        struct Test {
            name: String,
            outcome: String,
        }
        #[derive(Deserialize)]
        struct Suspect {
            file: String,
            line: u32,
        }

        let Object { submission, verdict, message, group, fingerprint, tests, suspects } =
            serde_json::from_slice(json).ok()?;
        let passed = tests.iter().filter(|test| test.outcome == "passed").count();
        let failing = tests.into_iter().filter(|t| t.outcome == "failed").map(|t| t.name).collect();
        let first_suspect = suspects.first().map(|first| format!("{}:{}", first.file, first.line));
        Some(Self {
            submission,
            verdict,
            message,
            group,
            fingerprint,
            passed,
            failing,
            first_suspect,
        })
    }
}

/// A graded class at a glance.
#[derive(Clone, Debug)]
pub struct Summary {
    /// In order of name.
    rows: Vec<Row>,
    notes: Vec<String>,
}

impl Summary {
    pub(super) fn new(mut rows: Vec<Row>, notes: &[String]) -> Self {
        rows.sort_by(|a, b| a.submission.cmp(&b.submission));
        Self { rows, notes: notes.to_vec() }
    }

    /// [`Status::Clean`] if every submission passed.
    pub fn status(&self) -> Status {
        if self.rows.iter().all(|row| row.verdict == "ok") { Status::Clean } else { Status::Fault }
    }

    /// Writes a table for a spreadsheet.
    pub(super) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        table.write_record([
            "submission",
            "verdict",
            "passed",
            "failed",
            "group",
            "first_suspect",
            "failing_tests",
            "message",
        ])?;
        for row in &self.rows {
            let cells = [
                &row.submission,
                &row.verdict,
                &row.passed.to_string(),
                &row.failing.len().to_string(),
                row.group.as_deref().unwrap_or_default(),
                row.first_suspect.as_deref().unwrap_or_default(),
                &row.failing.join(" | "),
                &row.message,
            ];
            table.write_record(cells.map(cell))?;
        }
        table.flush()
    }

    /// Draws the number with each verdict, and the largest groups that fail the same tests.
    pub fn text(&self, text: &mut Text) {
        let verdicts = self.grouped(|row| Some(&row.verdict));
        let tally: Vec<_> =
            verdicts.iter().map(|rows| format!("{} {}", rows.len(), rows[0].verdict)).collect();
        let total = counted(self.rows.len(), "submission");
        text.line(Tone::Strong, format_args!("{total}: {}.", tally.join(", ")));
        let groups = self.grouped(|row| row.group.as_ref());
        for rows in groups.iter().filter(|rows| rows.len() > 1).take(MOST_GROUPS) {
            let Row { group, failing, .. } = rows[0];
            let heading =
                format!("{} fail alike, in {}", rows.len(), counted(failing.len(), "test"));
            text.gap().put(Tone::Strong, heading);
            text.line(
                Tone::Faint,
                format_args!("  group {}", group.as_deref().unwrap_or_default()),
            );
            text.line(
                Tone::Plain,
                format_args!("  {}", first_few(rows.iter().map(|row| &row.submission))),
            );
            for name in failing.iter().take(MOST_TESTS) {
                text.put(Tone::Bad, "  ✗ ").line(Tone::Plain, name);
            }
        }
        for note in &self.notes {
            text.gap().line(Tone::Bad, note);
        }
    }

    /// The rows that share a key, the largest set first.
    fn grouped(&self, key: impl Fn(&Row) -> Option<&String>) -> Vec<Vec<&Row>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (key, row) in self.rows.iter().filter_map(|row| Some((key(row)?, row))) {
            groups.entry(key).or_default().push(row);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|rows| Reverse(rows.len()));
        groups
    }
}

fn first_few<'a>(names: impl ExactSizeIterator<Item = &'a String>) -> String {
    let more = (names.len() > MOST_NAMES).then_some("…");
    names.take(MOST_NAMES).map(String::as_str).chain(more).collect::<Vec<_>>().join(", ")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where
/// the separator is a semicolon or a tab, a cell also starts after each of those.
fn cell(text: &str) -> String {
    let mut cell = String::new();
    for part in text.split_inclusive([';', '\t']) {
        if part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            cell.push('\'');
        }
        cell.extend(part.chars().map(visible));
    }
    cell
}
