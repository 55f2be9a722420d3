//! One self-contained web page.

use std::fmt::Write as _;
use std::io::{self, Write};

use askama::Template;
use hfl_locate::{Outcome, Test, TestRun};
use hfl_spectrum::Ranked;

use super::listing::{Listing, listings};
use super::{details, outcome_name};
use crate::findings::rank_label;
use crate::{Finding, Findings};

const MOST_LINES: usize = 10;

/// A browser lays out only the blocks of lines that are in view.
const LINES_IN_A_BLOCK: usize = 100;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    message: &'a str,
    notes: &'a [String],
    suspects: &'a [Ranked<&'a Finding<'a>>],
    repair: Option<&'a String>,
    tests: Vec<TestRow<'a>>,
    listings: Vec<Listing>,
}

struct TestRow<'a> {
    name: &'a str,
    outcome: &'static str,
    details: String,
    coverage: String,
}

pub(crate) fn write(findings: &Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let lines = findings.lines();
    let listed = lines.len().min(MOST_LINES);
    let page = Page {
        message: &findings.message,
        notes: findings.run.map_or(&[], |run| &run.notes),
        suspects: &lines[..listed],
        repair: findings.repairs.first(),
        tests: findings.run.map(test_rows).unwrap_or_default(),
        listings: listings(findings, &lines, listed),
    };
    out.write_all(page.render().map_err(io::Error::other)?.as_bytes())
}

/// The tests, the failed ones first.
fn test_rows(run: &TestRun) -> Vec<TestRow<'_>> {
    let order = [Outcome::Failed, Outcome::Passed, Outcome::Skipped];
    let row = |test| TestRow {
        coverage: coverage(run, test),
        name: &test.name,
        outcome: outcome_name(test.outcome),
        details: details(test),
    };
    order.into_iter().flat_map(|outcome| run.with_outcome(outcome)).map(row).collect()
}

/// The elements that a test evaluated, as ranges: `0-4 9-9`. For a failed property, those of its
/// counterexample.
fn coverage(run: &TestRun, test: &Test) -> String {
    let failed = |row: &hfl_spectrum::Run| row.outcome() == hfl_spectrum::Outcome::Failed;
    let rows = run.spectrum.runs()[test.rows.clone()].iter();
    let telling = rows.filter(|row| failed(row) == (test.outcome == Outcome::Failed));
    let mut covered: Vec<usize> = telling.flat_map(|row| row.covered()).collect();
    covered.sort_unstable();
    let mut ranges = String::new();
    for range in covered.chunk_by(|a, b| b - a <= 1) {
        let _ = write!(ranges, "{}-{} ", range[0], range[range.len() - 1]);
    }
    ranges
}

/// The first line of a suspect's text, cut to fit the list.
fn snippet(finding: &Finding<'_>) -> String {
    let text = finding.place.as_ref().map_or("", |place| place.text());
    let shown: String = text.chars().take_while(|c| !matches!(c, '\r' | '\n')).take(60).collect();
    if shown.len() < text.len() { shown + " …" } else { shown }
}
