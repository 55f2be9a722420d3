//! Where the tests come from.

use std::path::Path;

use hfl_syntax::{Package, PackageFile, ReadError, Role, SourceFile};
use hfl_system::same_file;

use crate::outputs::{OutputTest, main_file};

/// Where the tests come from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Tests {
    /// The package's test suites, its `>>>` examples, and the `prop_` functions that no suite calls.
    #[default]
    Discover,
    /// This Hspec, HUnit or tasty suite, in place of the package's own.
    Suite(SourceFile),
    /// Lines of the form `expression == expected`, in the scope of the code.
    Equations(SourceFile),
    /// Expressions, one a line, whose outcome is that of their list. Ill-typed code runs untyped.
    Lists {
        /// Those whose values are right.
        pass: SourceFile,
        /// Those whose values are wrong.
        fail: SourceFile,
    },
    /// What the program's `main` is to print.
    Outputs(Vec<OutputTest>),
    /// That GHCi could evaluate this in the scope of the first file, without a crash or a loop.
    Expression(String),
}

/// What an engine is to run in a package that holds every suite.
#[derive(Clone, Debug, Default)]
pub enum Selection {
    /// Its test suites, its `>>>` examples, and the `prop_` functions that no suite calls.
    #[default]
    Discover,
    /// Its test suites alone.
    Suites,
    /// Expressions, one a line, whose outcome is that of their list. Ill-typed code runs untyped.
    Lists {
        /// Those whose values are right.
        pass: SourceFile,
        /// Those whose values are wrong.
        fail: SourceFile,
    },
    /// Lines of the form `expression == expected`.
    Equations(SourceFile),
    /// What the program's `main` is to print.
    Outputs(Vec<OutputTest>),
    /// An expression, which is only to have a value.
    Expression(String),
    /// None.
    Nothing,
    /// Some tests, and generated ones as well.
    Together(Box<Selection>, Vec<crate::GeneratedTest>),
}

impl Tests {
    /// Reads a [suite](Self::Suite) if the file is named like Haskell source, and otherwise
    /// [equations](Self::Equations). A folder holds [outputs](OutputTest::read_folder).
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        if path.as_ref().is_dir() {
            return OutputTest::read_folder(path).map(Self::Outputs);
        }
        let file = SourceFile::read(path)?;
        Ok(if is_haskell(file.path()) { Self::Suite(file) } else { Self::Equations(file) })
    }

    /// The files that hold them, beyond the package's own.
    pub fn files(&self) -> Vec<&SourceFile> {
        match self {
            Self::Discover | Self::Expression(_) => Vec::new(),
            Self::Outputs(tests) => {
                tests.iter().flat_map(|test| test.input.iter().chain([&test.output])).collect()
            }
            Self::Suite(file) | Self::Equations(file) => vec![file],
            Self::Lists { pass, fail } => vec![pass, fail],
        }
    }

    /// What an engine is to load, and what it is to run there.
    pub fn join(&self, package: &Package) -> (Package, Selection) {
        let tests = match self.clone() {
            // A student's own tests are no part of the task.
            Self::Discover if package.files().iter().any(|it| it.submitted.is_some()) => {
                Selection::Nothing
            }
            Self::Discover => Selection::Discover,
            Self::Suite(file) => return (with_suite(package, file), Selection::Suites),
            Self::Outputs(tests) => return (as_program(package), Selection::Outputs(tests)),
            Self::Expression(text) => return (as_program(package), Selection::Expression(text)),
            Self::Equations(file) => Selection::Equations(file),
            Self::Lists { pass, fail } => Selection::Lists { pass, fail },
        };
        (package.clone(), tests)
    }
}

/// The package, with its `main` as code under test even if that looks like a test suite.
fn as_program(package: &Package) -> Package {
    let mut package = package.clone();
    package.put_under_test(main_file(package.files()));
    package
}

fn with_suite(package: &Package, suite: SourceFile) -> Package {
    let is_given = |entry: &PackageFile| {
        entry.source.path() == suite.path() || same_file(entry.source.path(), suite.path())
    };
    // Other test modules may be the suite's helpers, but none of them is run.
    let others = package.files().iter().filter(|entry| !is_given(entry));
    let mut files: Vec<PackageFile> =
        others.filter(|entry| entry.role == Role::Code || !entry.is_test_main).cloned().collect();
    files.iter_mut().for_each(|entry| entry.is_test_main = false);
    let known = package.files().iter().find(|entry| is_given(entry)).cloned();
    let mut suite = known.unwrap_or_else(|| PackageFile::new(suite, Role::Test));
    suite.role = Role::Test;
    files.push(suite);
    Package::from_files(package.root().map(Path::to_owned), files)
}

/// Whether a file is named like Haskell source.
pub fn is_haskell(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["hs", "lhs"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}
