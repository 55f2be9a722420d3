//! Edits that pass every test, as changes to the user's files.

mod write;

use hfl_syntax::{Package, SourceFile};
use similar::TextDiff;

pub use write::WriteError;

use crate::Place;
use hfl_edit::{Edit, Outline};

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

impl Repair {
    pub(crate) fn new(edit: &Edit, outline: &Outline) -> Self {
        Self {
            summary: edit.describe(outline),
            place: outline.place(edit.site),
            files: edit.files(outline),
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
}
