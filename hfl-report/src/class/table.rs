//! The class as a table for a spreadsheet.

use std::io::{self, Write};

use super::Summary;
use crate::text::visible;

const COLUMNS: [&str; 10] = [
    "submission",
    "verdict",
    "passed",
    "failed",
    "group",
    "first_suspect",
    "failing_tests",
    "message",
    "student",
    "cause",
];

impl Summary {
    /// Writes a table with a row for each submission.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        let groups = self.groups.iter().map(|group| format!("{} ({})", group.name, group.out_of));
        let header = COLUMNS
            .map(String::from)
            .into_iter()
            .chain(groups)
            .chain(["total".into(), "out_of".into()]);
        table.write_record(header.map(|name| cell(&name)))?;
        for row in &self.rows {
            let failing: Vec<&str> = row.with_outcome("failed").map(|test| &*test.name).collect();
            let cells = [
                &row.submission,
                &row.verdict,
                &row.with_outcome("passed").count().to_string(),
                &failing.len().to_string(),
                row.group.as_deref().unwrap_or_default(),
                &row.first_suspect(),
                &failing.join(" | "),
                &row.message,
                &row.student,
                row.cause.as_deref().unwrap_or_default(),
            ];
            let points = self.groups.iter().map(|group| row.points_in(&group.name));
            let points = points.chain([row.marks.points, self.out_of()]).map(|it| it.to_string());
            table.write_record(cells.map(cell).into_iter().chain(points))?;
        }
        table.flush()
    }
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
