//! Ranking the lines of a program in any language, from one LCOV file for each test.

use std::fs;
use std::path::Path;

use hfl_spectrum::lcov::{Line, LineSpectrum};
use hfl_spectrum::{Counts, Formula, Outcome, Ranking, Score};
use hfl_syntax::ReadError;

use crate::Error;

/// The result of [`rank_traces`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RankedLines {
    /// What they were ranked by.
    pub formula: Formula,
    /// Every line that a failing test ran, best first.
    pub lines: Ranking<(Line, Counts)>,
}

/// Reads the tracefiles of passing and of failing tests, and ranks their lines.
pub fn rank_traces(
    passed: &[impl AsRef<Path>],
    failed: &[impl AsRef<Path>],
    formula: Formula,
) -> Result<RankedLines, Error> {
    let passed = passed.iter().map(|path| (Outcome::Passed, path.as_ref()));
    let failed = failed.iter().map(|path| (Outcome::Failed, path.as_ref()));
    let mut spectrum = LineSpectrum::default();
    for (outcome, path) in passed.chain(failed) {
        let bytes = fs::read(path).map_err(|cause| ReadError::Io { path: path.into(), cause })?;
        let trace = encoding_rs::UTF_8.decode(&bytes).0.parse();
        spectrum
            .record(outcome, &trace.map_err(|cause| Error::Trace { path: path.into(), cause })?);
    }
    let score = |candidate @ (_, counts)| (candidate, formula.score(counts));
    Ok(RankedLines { formula, lines: Ranking::new(spectrum.candidates().into_iter().map(score)) })
}
