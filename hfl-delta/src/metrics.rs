//! How good a debugger's answer is.

use std::collections::BTreeSet;

/// Four measures of one answer, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quality {
    /// The share of all lines that were rightly reported or rightly left out.
    pub accuracy: f64,
    /// The share of the errors that were found.
    pub recall: f64,
    /// The errors found for each line reported.
    pub precision: f64,
    /// The harmonic mean of recall and precision.
    pub f1: f64,
}

impl Quality {
    /// Scores the lines `reported` for a file of `line_count` lines. Each of the `errors` lists
    /// its lines, and is found if any of them is reported.
    pub fn of(line_count: usize, errors: &[BTreeSet<u32>], reported: &BTreeSet<u32>) -> Self {
        let share = |part: usize, whole: usize| {
            if whole == 0 { 0.0 } else { (part as f64 / whole as f64).min(1.0) }
        };
        let found = errors.iter().filter(|lines| !lines.is_disjoint(reported)).count();
        let false_alarms =
            reported.iter().filter(|line| errors.iter().all(|it| !it.contains(line))).count();
        let wrong = false_alarms + errors.len() - found;
        Self {
            accuracy: share(line_count.saturating_sub(wrong), line_count),
            recall: share(found, errors.len()),
            precision: share(found, reported.len()),
            f1: share(2 * found, errors.len() + reported.len()),
        }
    }

    /// The mean of each measure; zero if there are no answers.
    pub fn mean(answers: &[Quality]) -> Self {
        let mean = |measure: fn(&Quality) -> f64| {
            answers.iter().map(measure).sum::<f64>() / answers.len().max(1) as f64
        };
        Self {
            accuracy: mean(|it| it.accuracy),
            recall: mean(|it| it.recall),
            precision: mean(|it| it.precision),
            f1: mean(|it| it.f1),
        }
    }
}
