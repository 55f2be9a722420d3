//! Spectrum-based fault localisation, for any language.
//!
//! A [`Spectrum`] records which program elements each test covered, and whether it passed. A
//! [`Formula`] turns that into a score for each element, and a [`Ranking`] orders the elements
//! with their ties made explicit. [`lcov`] builds a spectrum from other tools' coverage files.
//!
//! ```
//! use hfl_spectrum::{Formula, Outcome, Spectrum};
//!
//! let mut spectrum = Spectrum::new(3);
//! spectrum.record(Outcome::Passed, [0, 1]);
//! spectrum.record(Outcome::Failed, [0, 2]);
//!
//! let ranking = spectrum.rank(Formula::Ochiai);
//! assert_eq!(ranking[0].item, 2);
//!
//! let line_of = [10, 11, 11];
//! let lines = ranking.group_by(|&element| line_of[element]);
//! assert_eq!(lines.rank_of(|&line| line == 11).unwrap().top(1), 1.0);
//! ```

mod formula;
pub mod lcov;
mod ranking;
mod spectrum;

pub use formula::{Counts, Formula, Score, UnknownFormula};
pub use ranking::{Exam, Rank, Ranked, Ranking};
pub use spectrum::{Outcome, Run, Spectrum};

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Spectrum, Ranking<usize>, lcov::LineSpectrum, lcov::Trace)>();
};
