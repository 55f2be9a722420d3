//! The class as a web page, with a link to each student's.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Record, Summary};
use crate::formats::html::prose;

const MOST_TESTS: usize = 10;

#[derive(Template)]
#[template(path = "overview.html")]
struct Page<'a> {
    summary: &'a Summary,
    /// The tests that most submissions fail, with how many do.
    hardest: Vec<(&'a str, usize)>,
}

impl Summary {
    /// Writes the overview page, which links to each [submission's](page_name).
    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut failures = BTreeMap::<&str, usize>::new();
        for test in self.rows.iter().flat_map(|row| row.with_outcome("failed")) {
            *failures.entry(&test.name).or_default() += 1;
        }
        let mut hardest = Vec::from_iter(failures);
        hardest.sort_by_key(|&(_, count)| Reverse(count));
        hardest.truncate(MOST_TESTS);
        Page { summary: self, hardest }.write_into(out)
    }
}

/// The name of a submission's page, which is never the overview's.
pub fn page_name(submission: &str) -> String {
    let suffix = if submission.eq_ignore_ascii_case("index") { ".submission" } else { "" };
    format!("{submission}{suffix}.html")
}

fn link(row: &Record) -> String {
    utf8_percent_encode(&page_name(&row.submission), NON_ALPHANUMERIC).to_string()
}
