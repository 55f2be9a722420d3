//! One submission, kept apart from the tests and from the others.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use hfl_syntax::{Package, PackageFile, Role, SourceFile};
use rustc_hash::FxHasher;

use super::task::Task;
use crate::job::presented;
use crate::{Error, Located, Outcome, TestRun};

/// A submission that has been read, but not yet run.
#[derive(Debug)]
pub struct Submission<'a> {
    task: &'a Task,
    path: &'a Path,
    code: Result<Package, Error>,
}

/// A submission's result.
#[derive(Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The name of its file or folder.
    pub name: String,
    /// See [`Submission::fingerprint`].
    pub fingerprint: Option<String>,
    /// If it fails tests, a label that it shares with all who fail the same ones, in any shard.
    pub group: Option<String>,
    /// What [`locate`](crate::locate) gave.
    pub result: Result<Located, Error>,
}

impl<'a> Submission<'a> {
    pub(super) fn read(task: &'a Task, path: &'a Path) -> Self {
        Self { task, path, code: code_of(path) }
    }

    /// The name of its file or folder.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A hash of all that its result depends on, if it could be read.
    pub fn fingerprint(&self) -> Option<String> {
        let mut hasher = DefaultHasher::new();
        self.task.hash(&mut hasher);
        for file in self.code.as_ref().ok()?.files() {
            (file.source.path(), file.source.text(), &file.extension_names).hash(&mut hasher);
        }
        Some(format!("{:016x}", hasher.finish()))
    }

    /// Runs the tests and ranks the suspects.
    pub fn grade(self) -> Graded {
        let (name, fingerprint, mut group) = (self.name(), self.fingerprint(), None);
        let result = contain(self.path, || {
            let code = self.code?;
            let result = locate(self.task, &code);
            group = result.as_ref().ok().and_then(|located| group_of(&located.run));
            presented(result, &code, &self.task.options)
        });
        Graded { name, fingerprint, group, result }
    }
}

/// Tests that cover the reference need not cover a submission, so one that passes them is also
/// searched for differences of its own.
fn locate(task: &Task, code: &Package) -> Result<Located, Error> {
    let mut job = task.job(code);
    let located = job.rank()?;
    let Some(reference) = job.reference.as_ref().filter(|_| !located.run.has_failures()) else {
        return Ok(located);
    };
    let found = reference.compare(code)?;
    if !found.differs {
        return job.go_on().map(|()| located);
    }
    job.add_tests(found.equations);
    job.rank()
}

/// The letter keeps a spreadsheet from taking the label for a number.
fn group_of(run: &TestRun) -> Option<String> {
    let mut hasher = FxHasher::default();
    let failing = (0u32..).zip(&run.tests).filter(|(_, test)| test.outcome == Outcome::Failed);
    failing.for_each(|(position, test)| (position, &test.name).hash(&mut hasher));
    run.has_failures().then(|| format!("g{:010x}", hasher.finish() >> 24))
}

/// A bug of ours that one submission meets should not cost the rest their results.
pub(super) fn contain<T>(path: &Path, job: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let problem = "hfl itself failed on this submission";
    catch_unwind(AssertUnwindSafe(job))
        .unwrap_or_else(|_| Err(Error::Submission { path: path.into(), problem }))
}

/// The submission's own code, in a package that has no folder to read.
pub(super) fn code_of(path: &Path) -> Result<Package, Error> {
    let refuse = |problem| Err(Error::Submission { path: path.into(), problem });
    if path.is_symlink() {
        return refuse("it is a link, which could lead to someone else's work");
    }
    let files: Vec<PackageFile> = if path.is_dir() {
        let package = Package::open(&[path])?;
        package.files().iter().filter(|file| file.role == Role::Code).cloned().collect()
    } else {
        vec![PackageFile::new(SourceFile::read(path)?, Role::Code)]
    };
    if files.is_empty() {
        return refuse("it has no Haskell code besides tests");
    }
    let folder = path.canonicalize().ok();
    let is_inside = |file: &PackageFile| {
        let real = file.source.path().canonicalize().ok();
        real.zip(folder.as_ref()).is_some_and(|(real, folder)| real.starts_with(folder))
    };
    if !files.iter().all(is_inside) {
        return refuse("it takes a source file from outside its own folder");
    }
    // A package's module is imported in place of a library's, so it could stand in for Hspec.
    let code = Package::from_files(None, files);
    if code.module_names().any(|name| hfl_library::world().library_module(name).is_some()) {
        return refuse("it has a module with a library's name, which could replace the tests' own");
    }
    Ok(code)
}
