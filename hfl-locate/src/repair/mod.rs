//! Edits that pass every test, as changes to the user's files.

mod write;

use hfl_eval::Outcome;
use hfl_syntax::{Package, SourceFile};
use hfl_test::SuiteOptions;
use similar::TextDiff;

pub use write::WriteError;

use crate::edit::{Edit, Outline, TextEdit};
use crate::job::Job;
use crate::{Located, Place};

/// How many edits are tried as text for each repair that is wanted.
const TRIES: usize = 4;

/// A change to the code under test with which it type-checks and passes every test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repair {
    /// What it does, in a few words.
    pub summary: String,
    /// The code that it finds at fault.
    pub place: Place,
    /// Each file that it changes, as it was read and as it would be.
    pub files: Vec<(SourceFile, SourceFile)>,
}

/// The result of [`repair`](crate::repair()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repaired {
    /// The tests, the suspects and the repairs.
    pub located: Located,
    /// Whether the first repair has been saved.
    pub is_written: bool,
}

impl Repaired {
    /// Saves the first repair, if there is one.
    pub fn write(mut self) -> Result<Self, WriteError> {
        self.is_written = self.located.repairs.first().map(Repair::write).transpose()?.is_some();
        Ok(self)
    }
}

impl Repair {
    fn new(edit: &Edit, outline: &Outline) -> Self {
        let changed = (0..outline.scopes.len()).filter_map(|scope| {
            let (source, edits) =
                (&outline.scopes[scope].module.source, edit.text_edits(outline, scope));
            let mut text = source.text().to_owned();
            edits
                .iter()
                .rev()
                .for_each(|TextEdit { span, text: new }| text.replace_range(span.range(), new));
            (!edits.is_empty()).then(|| (source.clone(), SourceFile::new(source.path(), text)))
        });
        Self {
            summary: edit.describe(outline),
            place: outline.place(edit.site),
            files: changed.collect(),
        }
    }

    /// The change as a unified diff.
    pub fn diff(&self) -> String {
        let file = |(old, new): &(SourceFile, SourceFile)| {
            let path = old.path().strip_prefix(".").unwrap_or(old.path()).display();
            let diff = TextDiff::from_lines(old.text(), new.text());
            diff.unified_diff()
                .context_radius(2)
                .header(&format!("a/{path}"), &format!("b/{path}"))
                .to_string()
        };
        self.files.iter().map(file).collect()
    }

    /// The package with this repair made, in memory.
    pub fn applied_to(&self, package: &Package) -> Package {
        self.files.iter().fold(package.clone(), |package, (_, new)| package.with_source(new))
    }

    /// Loads the new text afresh and runs the whole suite, as experiments see only a tree and some inputs.
    fn holds(&self, job: &Job, before: &Located) -> bool {
        let repaired = Job { package: self.applied_to(&job.package), ..job.clone() };
        let Ok(suite) = repaired.load(SuiteOptions::default()) else { return false };
        let wanted = before.run.tests.iter().map(|test| {
            if test.outcome == Outcome::Skipped { Outcome::Skipped } else { Outcome::Passed }
        });
        suite.run().iter().map(|result| result.outcome).eq(wanted)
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
