//! One submission, kept apart from the tests and from the others.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use hfl_eval::Tests;
use hfl_syntax::{Package, PackageFile, Role, SourceFile};

use super::Batch;
use crate::{Error, Located, Options, TestRun, with_tests};

/// A submission that has been read, but not yet run.
#[derive(Debug)]
pub struct Submission<'a> {
    batch: &'a Batch,
    path: &'a Path,
    package: Result<(Package, Tests), Error>,
}

/// A submission's result.
#[derive(Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The name of its file or folder.
    pub name: String,
    /// See [`Submission::fingerprint`].
    pub fingerprint: Option<u64>,
    /// What [`locate`](crate::locate) gave.
    pub result: Result<Located, Error>,
}

impl<'a> Submission<'a> {
    pub(super) fn read(batch: &'a Batch, path: &'a Path) -> Self {
        Self { batch, path, package: assemble(batch, path) }
    }

    /// The name of its file or folder.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A hash of all that its result depends on, if it could be read.
    pub fn fingerprint(&self) -> Option<u64> {
        let Options { budget, method, hints, against, flows, .. } = &self.batch.options;
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), self.batch.tests.text(), budget.steps, method, hints)
            .hash(&mut hasher);
        (against.as_ref().map(SourceFile::text), flows.control, flows.data).hash(&mut hasher);
        for file in self.package.as_ref().ok()?.0.files() {
            (file.source.path(), file.source.text(), &file.extension_names).hash(&mut hasher);
        }
        Some(hasher.finish())
    }

    /// Runs the tests and ranks the suspects.
    pub fn grade(self) -> Graded {
        let (name, fingerprint) = (self.name(), self.fingerprint());
        let locate = |(package, tests)| {
            let options = Options { tests, ..self.batch.options.clone() };
            contain(self.path, || crate::locate(&package, &options))
        };
        Graded { name, fingerprint, result: self.package.and_then(locate) }
    }

    pub(super) fn test(&self, options: &Options) -> Option<TestRun> {
        let (package, tests) = self.package.as_ref().ok()?;
        let options = Options { tests: tests.clone(), ..options.clone() };
        contain(self.path, || crate::test(package, &options)).ok()
    }
}

/// A bug of ours that one submission meets should not cost the rest their results.
fn contain<T>(path: &Path, job: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let problem = "hfl itself failed on this submission";
    catch_unwind(AssertUnwindSafe(job))
        .unwrap_or_else(|_| Err(Error::Submission { path: path.into(), problem }))
}

/// The submission's own code with the teacher's tests, in a package that has no folder to read.
fn assemble(batch: &Batch, path: &Path) -> Result<(Package, Tests), Error> {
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
    if code.module_names().any(|name| hfl_eval::library().library_module(name).is_some()) {
        return refuse("it has a module with a library's name, which could replace the tests' own");
    }
    Ok(with_tests(&code, batch.tests.clone()))
}
