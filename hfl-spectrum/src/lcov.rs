//! LCOV tracefiles, which coverage tools for most languages write.
//!
//! ```
//! use hfl_spectrum::lcov::{LineSpectrum, Trace};
//! use hfl_spectrum::{Formula, Outcome};
//!
//! let passing: Trace = "SF:mid.c\nDA:3,1\nDA:4,0\nend_of_record\n".parse()?;
//! let failing: Trace = "SF:mid.c\nDA:3,1\nDA:4,2\nend_of_record\n".parse()?;
//!
//! let mut spectrum = LineSpectrum::default();
//! spectrum.record(Outcome::Passed, &passing);
//! spectrum.record(Outcome::Failed, &failing);
//! assert_eq!(spectrum.rank(Formula::Ochiai)[0].item.number, 4);
//! # Ok::<(), hfl_spectrum::lcov::ParseError>(())
//! ```

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Counts, Outcome, Ranking, Score, Spectrum};

/// How often each line of each file ran. It parses from and displays as an LCOV tracefile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    files: BTreeMap<Arc<str>, BTreeMap<u32, u64>>,
}

impl Trace {
    /// Adds to the counts of a file's lines. A count of 0 marks a line that could have run.
    pub fn add(&mut self, file: &str, hits: impl IntoIterator<Item = (u32, u64)>) {
        let lines = self.files.entry(file.into()).or_default();
        for (line, count) in hits {
            let total = lines.entry(line).or_default();
            *total = total.saturating_add(count);
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (file, lines) in &self.files {
            writeln!(f, "TN:\nSF:{file}")?;
            lines.iter().try_for_each(|(line, count)| writeln!(f, "DA:{line},{count}"))?;
            let hit = lines.values().filter(|&&count| count > 0).count();
            writeln!(f, "LF:{}\nLH:{hit}\nend_of_record", lines.len())?;
        }
        Ok(())
    }
}

/// Why a text is not a tracefile. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A line has the form of no record.
    #[error("line {0} is not an LCOV record")]
    NotARecord(usize),
    /// A `DA` record lacks its line number or count.
    #[error("line {0} should have the form `DA:line,count`")]
    BadCount(usize),
    /// A `DA` record stands outside any file's section.
    #[error("line {0} gives a count before any `SF:` record names its file")]
    NoFile(usize),
    /// A section is never closed, so counts may be missing.
    #[error("the section for `{0}` has no `end_of_record`: the file may have been cut short")]
    Unfinished(String),
    /// There is no section at all.
    #[error("it holds no coverage: there is no `SF:` record")]
    Empty,
}

impl FromStr for Trace {
    type Err = ParseError;

    /// Reads the line counts. Function and branch records are skipped.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut trace = Self::default();
        let mut section: Option<(&str, Vec<(u32, u64)>)> = None;
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            match line.split_once(':') {
                _ if line.is_empty() || line.starts_with('#') => {}
                None if line == "end_of_record" => {
                    if let Some((file, hits)) = section.take() {
                        trace.add(file, hits);
                    }
                }
                Some(("SF" | "KF", file)) => {
                    if let Some((open, _)) = section.replace((file.trim(), Vec::new())) {
                        return Err(ParseError::Unfinished(open.to_owned()));
                    }
                }
                Some(("DA", fields)) => {
                    let (_, hits) = section.as_mut().ok_or(ParseError::NoFile(number))?;
                    hits.push(line_count(fields).ok_or(ParseError::BadCount(number))?);
                }
                Some((kind, _)) if kind.bytes().all(|byte| byte.is_ascii_uppercase()) => {}
                _ => return Err(ParseError::NotARecord(number)),
            }
        }
        match section {
            Some((open, _)) => Err(ParseError::Unfinished(open.to_owned())),
            None if trace.files.is_empty() => Err(ParseError::Empty),
            None => Ok(trace),
        }
    }
}

/// The line and count in `line,count[,checksum]`.
fn line_count(fields: &str) -> Option<(u32, u64)> {
    let mut fields = fields.split(',').map(str::trim);
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
}

/// A line of a source file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// The file, as the tracefile names it.
    pub file: Arc<str>,
    /// The line, counted from 1.
    pub number: u32,
}

/// A spectrum of lines, built from one [`Trace`] for each test.
#[derive(Clone, Debug, Default)]
pub struct LineSpectrum {
    elements: BTreeMap<Arc<str>, FxHashMap<u32, usize>>,
    lines: Vec<Line>,
    spectrum: Spectrum,
}

impl LineSpectrum {
    /// Adds one test's run.
    pub fn record(&mut self, outcome: Outcome, trace: &Trace) {
        let mut covered = Vec::new();
        for (file, hits) in &trace.files {
            let elements = self.elements.entry(file.clone()).or_default();
            for (&number, _) in hits.iter().filter(|(_, count)| **count > 0) {
                covered.push(*elements.entry(number).or_insert_with(|| {
                    self.lines.push(Line { file: file.clone(), number });
                    self.lines.len() - 1
                }));
            }
        }
        self.spectrum.record(outcome, covered);
    }

    /// The counts of each line that some failing test covered, by file and line.
    pub fn candidates(&self) -> Vec<(Line, Counts)> {
        let lines = self.lines.iter().cloned().zip(self.spectrum.counts());
        let mut candidates: Vec<_> = lines.filter(|(_, counts)| counts.failed > 0).collect();
        candidates.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        candidates
    }

    /// Ranks the lines that some failing test covered.
    pub fn rank(&self, formula: impl Score) -> Ranking<Line> {
        Ranking::new(self.candidates().into_iter().map(|(line, c)| (line, formula.score(c))))
    }
}
