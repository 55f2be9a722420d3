//! Which sources a package has.

use std::path::{Path, PathBuf};

use crate::{Extensions, ReadError, SourceFile};

/// Why a file belongs to its package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is code under test.
    Code,
    /// It is part of a test suite.
    Test,
}

/// One source of a [`Package`].
#[derive(Clone, Debug)]
pub struct PackageFile {
    /// Its path and text.
    pub source: SourceFile,
    /// Why it is there.
    pub role: Role,
    /// The extensions that the package turns on for it.
    pub extensions: Extensions,
    /// Whether it is the main module of a test suite.
    pub is_test_main: bool,
    /// Whether it asks hspec-discover to write its `main`.
    pub discovers_specs: bool,
}

/// Why a package could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum PackageError {
    /// A file or folder could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
}

/// The Haskell sources of a project.
#[derive(Clone, Debug)]
pub struct Package {
    root: PathBuf,
    files: Vec<PackageFile>,
}

impl Package {
    /// Opens one folder, or source files together with the modules they import.
    pub fn open(_paths: &[impl AsRef<Path>]) -> Result<Self, PackageError> {
        todo!()
    }

    /// A package held in memory. Files under `test/` or `tests/` are tests.
    pub fn from_sources(_sources: impl IntoIterator<Item = SourceFile>) -> Self {
        todo!()
    }

    /// The folder that the package lives in.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Its sources. Files that were named come first, in the order given.
    pub fn files(&self) -> &[PackageFile] {
        &self.files
    }

    /// The index of the file that `import module` means in the file at index `importer`.
    pub fn resolve(&self, _importer: usize, _module: &str) -> Option<usize> {
        todo!()
    }

    /// The `*Spec` files that hspec-discover finds for the file at index `main`.
    pub fn discovered_specs(&self, _main: usize) -> Vec<usize> {
        todo!()
    }
}
