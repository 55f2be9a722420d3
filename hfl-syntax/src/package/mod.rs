//! Which sources a package has.

mod cabal;
mod discover;
mod hpack;
mod manifest;
mod outline;
mod role;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use self::outline::Outline;
use crate::{Extensions, Name, ReadError, SourceFile};

/// The most source files in one package.
pub const MAX_PACKAGE_FILES: usize = 5000;

/// Why a file belongs to its package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It is code under test.
    Code,
    /// It is part of a test suite.
    Test,
}

/// One source of a [`Package`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackageFile {
    /// Its path and text.
    pub source: SourceFile,
    /// Why it is there.
    pub role: Role,
    /// The extensions that the package turns on for it.
    pub extensions: Extensions,
    /// The same as the package file spells them, those that hfl ignores included.
    pub extension_names: Vec<String>,
    /// Whether its `main` runs tests. Code under test may hold its own.
    pub is_test_main: bool,
    /// Whether it asks hspec-discover to write its `main`.
    pub discovers_specs: bool,
}

impl PackageFile {
    /// A file with the default extensions. Its text decides whether it is a test main.
    pub fn new(source: SourceFile, role: Role) -> Self {
        Self::outlined(&Outline::of(&source), source, role)
    }

    fn outlined(outline: &Outline, source: SourceFile, role: Role) -> Self {
        let runs_tests = outline.defines_main && (role == Role::Test || outline.imports_runner());
        Self {
            source,
            role,
            extensions: Extensions::default(),
            extension_names: Vec::new(),
            is_test_main: runs_tests || outline.discovers_specs,
            discovers_specs: outline.discovers_specs,
        }
    }
}

/// Why a package could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackageError {
    /// A file or folder could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The `package.yaml` or `.cabal` file makes no sense.
    #[error("cannot understand {}: {cause}", path.display())]
    Manifest {
        /// The file.
        path: PathBuf,
        /// What is wrong, and where.
        cause: String,
    },
    /// The folder holds no Haskell.
    #[error("there are no .hs or .lhs files in {}", .0.display())]
    Empty(PathBuf),
    /// The folder holds more than [`MAX_PACKAGE_FILES`] sources.
    #[error("{} has more than the limit of {MAX_PACKAGE_FILES} Haskell files", .0.display())]
    TooManyFiles(PathBuf),
    /// A folder was named together with other paths.
    #[error("{} is a folder: name either one folder or any number of files", .0.display())]
    FolderAmongFiles(PathBuf),
}

/// The Haskell sources of a project.
#[derive(Clone, Debug)]
pub struct Package {
    root: Option<PathBuf>,
    is_folder: bool,
    files: Vec<PackageFile>,
    /// The files whose header has each name.
    modules: FxHashMap<Name, Vec<usize>>,
}

impl Package {
    /// Opens one folder, or source files together with the modules they import. No paths
    /// means the working folder.
    ///
    /// A `package.yaml` or `.cabal` file, in the folder or above the files, says which sources are
    /// tests and which extensions they have. Without one, tests are the files under `test/`,
    /// `tests/` or `spec/`, those named like `Tests.hs` or `QueueSpec.hs`, and those whose `main`
    /// runs a test framework over another module.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, PackageError> {
        let paths: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
        match (&paths[..], paths.iter().find(|path| path.is_dir())) {
            ([], _) => discover::folder(Path::new(".")),
            ([folder], Some(_)) => discover::folder(folder),
            (_, Some(folder)) => Err(PackageError::FolderAmongFiles(folder.into())),
            (files, None) => discover::named_files(files),
        }
    }

    /// A package held in memory, with tests told from code as in a folder with no package file.
    pub fn from_sources(sources: impl IntoIterator<Item = SourceFile>) -> Self {
        let found =
            sources.into_iter().map(|source| role::Found::new(source.path().into(), source));
        role::assemble(None, found.collect(), &[])
    }

    /// A package of exactly these files.
    pub fn from_files(root: Option<PathBuf>, files: Vec<PackageFile>) -> Self {
        let names = files.iter().map(|file| Outline::of(&file.source).name).collect();
        Self::indexed(root, files, names)
    }

    /// This package, with `source` in place of any file that has the same path.
    pub fn with_source(&self, source: &SourceFile) -> Self {
        let mut files = self.files.clone();
        let same = files.iter_mut().filter(|file| file.source.path() == source.path());
        same.for_each(|file| file.source = source.clone());
        Self { is_folder: self.is_folder, ..Self::from_files(self.root.clone(), files) }
    }

    fn indexed(root: Option<PathBuf>, files: Vec<PackageFile>, names: Vec<Name>) -> Self {
        let mut modules = FxHashMap::<_, Vec<_>>::default();
        for (index, name) in names.into_iter().enumerate() {
            modules.entry(name).or_default().push(index);
        }
        Self { root, is_folder: false, files, modules }
    }

    /// The folder that the package lives in, unless it is held in memory.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Whether it was opened as a whole folder.
    pub fn is_folder(&self) -> bool {
        self.is_folder
    }

    /// Its sources. Files that were named come first, in the order given.
    pub fn files(&self) -> &[PackageFile] {
        &self.files
    }

    /// The package less a file that may lie in its folder, as a reference solution may.
    pub fn without(&self, unwanted: &SourceFile) -> Self {
        let identity = unwanted.path().canonicalize().ok();
        let is_other = |file: &&PackageFile| {
            identity.is_none() || file.source.path().canonicalize().ok() != identity
        };
        Self::from_files(self.root.clone(), self.files.iter().filter(is_other).cloned().collect())
    }

    /// The names in its files' module headers, in no order.
    #[doc(hidden)]
    pub fn module_names(&self) -> impl Iterator<Item = &Name> {
        self.modules.keys()
    }

    /// The index of the file that `import module` means in the file at index `importer`.
    ///
    /// Of several with that header, one named after the module wins, and then the nearest.
    #[doc(hidden)]
    pub fn resolve(&self, importer: usize, module: &str) -> Option<usize> {
        let from = self.files[importer].source.path();
        let candidates =
            self.modules.get(module)?.iter().copied().filter(|&index| index != importer);
        candidates.rev().max_by_key(|&index| {
            let path = self.files[index].source.path();
            let shared = path.components().zip(from.components()).take_while(|(a, b)| a == b);
            (path.with_extension("").ends_with(module.replace('.', "/")), shared.count())
        })
    }

    /// The `*Spec` files that hspec-discover finds for the file at index `main`.
    #[doc(hidden)]
    pub fn discovered_specs(&self, main: usize) -> Vec<usize> {
        let folder = self.files[main].source.path().parent().unwrap_or(Path::new(""));
        let is_spec = |path: &Path| path.starts_with(folder) && role::is_spec(path);
        (0..self.files.len())
            .filter(|&index| index != main && is_spec(self.files[index].source.path()))
            .collect()
    }
}
