//! Tests that come from one file, in place of a package's own.

use std::path::Path;

use hfl_eval::Tests;
use hfl_syntax::{Package, PackageFile, Role, SourceFile};

/// A package's code with the tests in `file`: a Haskell test suite if it is named like a source
/// file, and otherwise a list of `expression == expected` lines.
pub fn with_tests(package: &Package, file: SourceFile) -> (Package, Tests) {
    if !is_haskell(file.path()) {
        return (package.clone(), Tests::Equations(file));
    }
    let identity = file.path().canonicalize().ok();
    let is_given = |entry: &PackageFile| {
        entry.source.path() == file.path()
            || (identity.is_some() && entry.source.path().canonicalize().ok() == identity)
    };
    // Other test modules may be the suite's helpers, but none of them is run.
    let others = package.files().iter().filter(|entry| !is_given(entry));
    let mut files: Vec<PackageFile> =
        others.filter(|entry| entry.role == Role::Code || !entry.is_test_main).cloned().collect();
    files.iter_mut().for_each(|entry| entry.is_test_main = false);
    let known = package.files().iter().find(|entry| is_given(entry)).cloned();
    let mut suite = known.unwrap_or_else(|| PackageFile::new(file, Role::Test));
    suite.role = Role::Test;
    files.push(suite);
    (Package::from_files(package.root().map(Path::to_owned), files), Tests::Suites)
}

pub(crate) fn is_haskell(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["hs", "lhs"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}
