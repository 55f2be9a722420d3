//! Which of the edits that pass the experiments are fit to show as repairs.

use hfl_edit::{Edit, Outline};
use hfl_test::SuiteOptions;

use crate::job::Job;
use crate::{Located, Outcome, Repair};

/// How many edits are tried as text for each repair that is wanted.
const TRIES: usize = 4;

impl Repair {
    /// Loads the new text afresh and runs the whole suite, as experiments see only a tree and some inputs.
    fn holds(&self, job: &Job, before: &Located) -> bool {
        let repaired = Job { package: self.applied_to(&job.package), ..job.clone() };
        let Ok(suite) = repaired.load(SuiteOptions::default()) else { return false };
        let wanted = before.run.tests.iter().map(|test| {
            if test.outcome == Outcome::Skipped || test.is_unwritten {
                test.outcome
            } else {
                Outcome::Passed
            }
        });
        suite.run().tests.iter().map(|result| result.outcome).eq(wanted)
    }
}

/// The best few edits as repairs: the cheapest first, with a preference for suspicious lines.
pub(crate) fn confirmed(
    mut edits: Vec<&Edit>,
    outline: &Outline,
    located: &Located,
    job: &Job,
    wanted: usize,
) -> Vec<Repair> {
    let lines = located.lines();
    let lines_above = |edit: &Edit| {
        let place = outline.place(edit.site);
        lines.iter().take_while(|it| it.item != (place.path(), place.line())).count()
    };
    edits.sort_by_cached_key(|edit| {
        (edit.cost * 1000.0 + 300.0 * (lines_above(edit) as f64).ln_1p()) as i64
    });
    let mut seen = Vec::new();
    let repairs = edits.into_iter().map(|edit| Repair::new(edit, outline)).filter(|repair| {
        let diff = repair.diff();
        let is_new = !seen.contains(&diff);
        seen.push(diff);
        is_new
    });
    repairs.take(TRIES * wanted).filter(|repair| repair.holds(job, located)).take(wanted).collect()
}
