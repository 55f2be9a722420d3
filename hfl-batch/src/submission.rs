//! One submission, kept apart from the tests and from the others.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};

use hfl_locate::{CheckOptions, Error, Located, Monitor, Outcome, TestRun, as_hints, check};
use hfl_syntax::{Package, PackageFile};
use rustc_hash::FxHasher;

use crate::Graded;
use crate::fitting::Obstacle;
use crate::grader::Grader;
use crate::intake::{Entry, refused};

/// A submission that has been read, but not yet run.
#[derive(Debug)]
pub struct Submission<'a> {
    grader: &'a Grader,
    entry: &'a Entry,
    files: Result<Vec<PackageFile>, Error>,
}

impl<'a> Submission<'a> {
    pub(crate) fn read(grader: &'a Grader, entry: &'a Entry) -> Self {
        Self { grader, entry, files: entry.read() }
    }

    /// The name of its file or folder.
    pub fn name(&self) -> String {
        self.entry.name.clone()
    }

    /// A hash of all that its result depends on, if it could be read.
    pub fn fingerprint(&self) -> Option<String> {
        let mut hasher = DefaultHasher::new();
        self.grader.hash(&mut hasher);
        for file in self.files.as_ref().ok()? {
            (file.source.path(), file.source.text(), &file.extension_names).hash(&mut hasher);
        }
        Some(format!("{:016x}", hasher.finish()))
    }

    /// Runs the tests and ranks the suspects.
    pub fn grade(self) -> Graded {
        let failure = refused(&self.entry.path, "hfl itself failed on this submission");
        let mut graded = Graded::new(self.name(), self.entry.student.clone(), Err(failure));
        (graded.fingerprint, graded.marks) = (self.fingerprint(), self.grader.task.mark(&[]));
        // A bug of ours that one submission meets should not cost the rest their results.
        if let Ok(result) = catch_unwind(AssertUnwindSafe(|| self.run(&mut graded))) {
            graded.result = result;
        }
        graded
    }

    fn run(self, graded: &mut Graded) -> Result<Located, Error> {
        let Grader { task, options, .. } = self.grader;
        let mut fitted = task.fit(self.files?)?;
        graded.notes = std::mem::take(&mut fitted.notes);
        let mut result = self.grader.locate(&fitted);
        let tests = result.as_mut().map_or(&mut [][..], |located| &mut located.run.tests);
        for obstacle in fitted.obstacles {
            let mut is_reached = false;
            for test in tests.iter_mut().filter(|test| !obstacle.is_own && obstacle.stops(test)) {
                (test.reason, is_reached) = (Some(obstacle.error.diagnostics[0].to_string()), true);
            }
            if obstacle.is_own && !options.hints {
                graded.errors.push(with_cause(&fitted.package, obstacle, &options.monitor));
            } else if obstacle.stands_alone || is_reached {
                graded.errors.push(obstacle.error.into());
            }
        }
        graded.marks = task.mark(tests);
        graded.group = result.as_ref().ok().and_then(|located| group_of(&located.run));
        if options.hints { as_hints(result) } else { result }
    }
}

/// The cause of a type error, or else the error as it is.
fn with_cause(package: &Package, Obstacle { error, .. }: Obstacle, monitor: &Monitor) -> Error {
    let mut files = package.files().to_vec();
    files.retain(|file| file.submitted.is_some());
    files.iter_mut().for_each(|file| file.submitted = None);
    files.sort_by_key(|file| file.source.path() != error.file.path());
    let mut options = CheckOptions::default();
    options.monitor = monitor.clone();
    match check(&Package::from_files(None, files), &options) {
        Err(Error::IllTyped(found)) if found.file.path() == error.file.path() => {
            Error::IllTyped(found)
        }
        _ => error.into(),
    }
}

/// The letter keeps a spreadsheet from taking the label for a number.
fn group_of(run: &TestRun) -> Option<String> {
    let mut hasher = FxHasher::default();
    let mut failing: Vec<&str> =
        run.with_outcome(Outcome::Failed).map(|test| &*test.name).collect();
    failing.sort_unstable();
    failing.hash(&mut hasher);
    run.has_failures().then(|| format!("g{:010x}", hasher.finish() >> 24))
}
