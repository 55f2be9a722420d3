//! One line for each suspect, as editors and GitHub Actions read them.

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};
use std::{env, path};

use hfl_locate::Outcome;
use hfl_spectrum::Ranked;

use super::details;
use crate::findings::rank_label;
use crate::{Finding, Findings, Status};

/// More would bury the first. GitHub also shows only ten of a kind.
const MOST_LINES: usize = 5;
const MOST_TESTS: usize = 5;

/// `file:line:column: message`, and then the outcome on a line that names no place.
pub(crate) fn for_editors(
    findings: &Findings,
    status: Status,
    out: &mut dyn Write,
) -> io::Result<()> {
    for suspect @ Ranked { item, rank, .. } in findings.lines().iter().take(MOST_LINES) {
        let level = if rank.best == 1 && status != Status::Clean { "error" } else { "note" };
        let (line, column) = (item.start.line.max(1), item.start.column.max(1));
        let remark = format!("{}:{line}:{column}: {level}: {}", item.file, sentence(suspect));
        writeln!(out, "{}", one_line(&remark))?;
    }
    writeln!(out, "hfl: {}", one_line(&findings.message))
}

/// The first suspect is an error, and also carries the failing tests and any repair.
pub(crate) fn for_github(
    findings: &Findings,
    status: Status,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut outcome = findings.message.clone();
    for test in
        findings.run.iter().flat_map(|run| run.with_outcome(Outcome::Failed)).take(MOST_TESTS)
    {
        outcome += &format!("\n\n✗ {}\n{}", test.name, details(test));
    }
    if let Some(diff) = findings.repairs.first() {
        outcome += &format!("\n\nA repair:\n{diff}");
    }
    let level = if status == Status::Clean { "notice" } else { "error" };
    let lines = findings.lines();
    if lines.is_empty() {
        return writeln!(out, "::{level} title=hfl::{}", escaped(&outcome));
    }
    for (at, suspect @ Ranked { item, .. }) in lines.iter().take(MOST_LINES).enumerate() {
        let file = escaped(&from_workspace(&item.file)).replace(':', "%3A").replace(',', "%2C");
        let (start, end) = (item.start, item.end);
        let mut place = format!("line={},endLine={}", start.line.max(1), end.line.max(1));
        // GitHub takes columns only within one line.
        if item.place.is_some() && start.line == end.line {
            place += &format!(",col={},endColumn={}", start.column, end.column);
        }
        let (level, message) = match sentence(suspect) {
            sentence if at == 0 => (level, format!("{sentence}\n\n{outcome}")),
            sentence => ("notice", sentence),
        };
        writeln!(out, "::{level} file={file},{place},title=hfl::{}", escaped(&message))?;
    }
    Ok(())
}

fn sentence(Ranked { item, rank, .. }: &Ranked<&Finding>) -> String {
    format!("Suspect {}: {}", rank_label(*rank), item.reason)
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split(char::is_control).map(str::trim).filter(|it| !it.is_empty()))
        .join(" ")
}

/// A line break would end the command, and let a test's text be taken for another.
fn escaped(text: &str) -> String {
    text.trim_end().replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

/// GitHub wants a path from the top of the repository, wherever the step runs.
fn from_workspace(file: &str) -> String {
    let inside = || {
        let workspace = Path::new(&env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok()?;
        let path = path::absolute(file).ok()?.canonicalize().ok()?;
        Some(path.strip_prefix(workspace).ok()?.display().to_string())
    };
    inside().unwrap_or_else(|| file.to_owned()).replace(MAIN_SEPARATOR, "/")
}
