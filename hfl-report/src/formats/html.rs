//! One self-contained web page.

use std::fmt::Write as _;
use std::io::{self, Write};

use askama::Template;
use hfl_locate::{Outcome, Test, TestRun, Trace};
use hfl_spectrum::Ranked;

use super::calls::Calls;
use super::listing::{Listed, Listing, is_worth_showing, listings};
use super::outcome_name;
use crate::difference::{end_of, parts, start_of};
use crate::findings::rank_label;
use crate::text::visible;
use crate::{Finding, Findings};

const MOST_LINES: usize = 10;

/// How many characters of a value are shown on each side of a difference, and of the difference itself.
const CONTEXT: usize = 40;
const DIFFERENCE: usize = 200;

/// A browser lays out only the blocks of lines that are in view.
const LINES_IN_A_BLOCK: usize = 100;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    message: &'a str,
    /// The folder that is left out of paths, with its last separator.
    folder: String,
    notes: Vec<&'a str>,
    /// The suspects of each fault, under its title.
    faults: Vec<(&'a str, Vec<&'a Listed<'a>>)>,
    /// Whether reasons are left out, since they might quote a hidden test.
    is_discreet: bool,
    repair: Option<&'a String>,
    doubts: &'a [String],
    tests: Vec<TestRow>,
    traces: &'a [Trace],
    listings: Vec<Listing>,
}

struct TestRow {
    name: String,
    outcome: &'static str,
    reason: String,
    values: Vec<Value>,
    /// Both values in full, if `values` leaves something out.
    whole: Option<String>,
    coverage: String,
    /// The position of its trace.
    trace: Option<usize>,
}

/// An expected or actual value, round the part in which it differs from the other.
struct Value {
    label: &'static str,
    before: String,
    own: String,
    after: String,
}

pub(crate) fn write(findings: &Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    if let Some(profile) = findings.profile {
        return super::flame::write(profile, &findings.message, out);
    }
    let lines = findings.lines();
    let listed = listed(&lines);
    let titles = findings.faults.iter().enumerate().map(|(fault, title)| (Some(fault), &**title));
    let rest = if findings.faults.is_empty() { "Suspects" } else { "Other suspects" };
    let section = |(fault, title)| {
        (title, listed.iter().filter(|it| it.suspect.item.fault == fault).collect())
    };
    let mut faults: Vec<(&str, Vec<_>)> = titles.chain([(None, rest)]).map(section).collect();
    faults.retain(|(_, suspects)| !suspects.is_empty());

    let is_hidden = |index: usize| {
        findings.marks.and_then(|it| it.tests.get(index)).is_some_and(|it| it.is_hidden)
    };
    let mut tests = findings.run.iter().flat_map(|run| &run.tests).enumerate();
    let is_discreet =
        tests.any(|(index, test)| is_hidden(index) && test.outcome == Outcome::Failed);
    let traces = if is_discreet { &[] } else { findings.traces };
    let listings = listings(findings, &lines, &listed);
    let page = Page {
        traces,
        message: findings.heading.as_ref().unwrap_or(&findings.message),
        // A student knows whose work it is, and a platform's names are long.
        folder: findings.marks.map(|_| shared_folder(&listings)).unwrap_or_default(),
        notes: findings.all_notes(),
        faults,
        is_discreet,
        doubts: &findings.doubts,
        repair: findings.repairs.first().filter(|_| !is_discreet),
        tests: findings.run.map(|run| test_rows(run, traces, is_hidden)).unwrap_or_default(),
        listings,
    };
    page.write_into(out)
}

impl Page<'_> {
    /// A path, or a text that starts with one.
    fn short<'t>(&self, text: &'t str) -> &'t str {
        text.strip_prefix(&self.folder).unwrap_or(text)
    }
}

fn shared_folder(listings: &[Listing]) -> String {
    let first = listings.first().map_or("", |listing| &listing.path);
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(end, _)| &first[..=end]);
    let shared = folders.find(|folder| listings.iter().all(|it| it.path.starts_with(folder)));
    shared.unwrap_or_default().to_owned()
}

/// The best lines, and the best of each fault. Within a fault they are numbered afresh.
fn listed<'a>(lines: &'a [Ranked<&'a Finding<'a>>]) -> Vec<Listed<'a>> {
    let mut listed: Vec<Listed> = Vec::new();
    for suspect in lines {
        let fault = suspect.item.fault;
        let rivals = listed.iter().filter(|it| it.suspect.item.fault == fault).count();
        let leads_fault = fault.is_some() && rivals == 0;
        if listed.is_empty()
            || leads_fault
            || (listed.len() < MOST_LINES && is_worth_showing(suspect.score))
        {
            let label = match fault {
                Some(fault) if leads_fault => format!("#{}", fault + 1),
                Some(_) => "or".to_owned(),
                None => rank_label(suspect.rank),
            };
            listed.push(Listed { suspect, label, position: listed.len(), leads_fault });
        }
    }
    listed
}

/// The tests, the failed ones first.
fn test_rows(run: &TestRun, traces: &[Trace], is_hidden: impl Fn(usize) -> bool) -> Vec<TestRow> {
    let row = |(index, test): (usize, &Test)| {
        let concealed = Test::new(format!("hidden test {}", index + 1), test.outcome);
        let Test { name, reason, crash_site, expected, actual, .. } =
            if is_hidden(index) { &concealed } else { test };
        let site = crash_site.as_ref().map(ToString::to_string);
        let (expected, actual) = (expected.as_deref(), actual.as_deref());
        let values = values(expected, actual);
        let is_cut = values
            .iter()
            .any(|it| [&it.before, &it.own, &it.after].iter().any(|part| part.contains('…')));
        TestRow {
            name: name.clone(),
            outcome: outcome_name(test.outcome),
            reason: super::facts([reason.as_deref(), site.as_deref(), None, None]),
            values,
            whole: is_cut.then(|| super::facts([None, None, expected, actual])),
            coverage: coverage(run, test),
            trace: traces
                .iter()
                .position(|it| it.test.name == test.name && it.test.outcome == test.outcome),
        }
    };
    let mut rows: Vec<TestRow> = run.tests.iter().enumerate().map(row).collect();
    rows.sort_by_key(|row| row.outcome);
    rows
}

fn values(expected: Option<&str>, actual: Option<&str>) -> Vec<Value> {
    let sides = parts(expected.unwrap_or_default(), actual.unwrap_or_default());
    let sides = [("expected", expected), ("actual", actual)].into_iter().zip(sides);
    let value = |((label, _), it): ((_, _), crate::difference::Parts)| Value {
        label,
        before: end_of(it.before, CONTEXT),
        own: start_of(it.own, DIFFERENCE),
        after: start_of(it.after, CONTEXT),
    };
    sides.filter(|((_, value), _)| value.is_some()).map(value).collect()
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

/// A sentence as HTML, with what it has in backticks as code.
pub(crate) fn prose(text: &str) -> String {
    let escaped = |text: &str| {
        let text: String =
            text.chars().map(|it| if it == '\n' { it } else { visible(it) }).collect();
        let Ok(escaped) = askama::filters::escape(text, askama::filters::Html);
        escaped.to_string()
    };
    let (mut html, mut rest) = (String::new(), text);
    while let Some((before, code, after)) = quotation(rest) {
        html += &format!("{}<code>{}</code>", escaped(before), escaped(code));
        rest = after;
    }
    html + &escaped(rest)
}

/// The text before, in and after the first pair of backticks. Haskell's own, as in x `div` y, stay inside.
fn quotation(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('`')?;
    let mut from = 0;
    loop {
        let tick = from + rest[from..].find('`')?;
        let name = rest[tick + 1..].split_once('`').map_or("", |(name, _)| name);
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|it| it.is_alphanumeric() || "_'.".contains(it));
        if !is_name {
            return Some((before, &rest[..tick], &rest[tick + 1..]));
        }
        from = tick + name.len() + 2;
    }
}
