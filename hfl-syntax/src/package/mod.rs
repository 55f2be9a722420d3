//! Which sources a package has.

mod bare;
mod component;
mod declared;
mod file;
mod generated;
mod layout;
mod manifest;
mod outline;
mod project;
mod role;
mod specs;
mod submitted;
mod walk;

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

pub use self::component::{Component, Dependency};
pub use self::file::{PackageFile, Role};
use self::outline::Outline;
use self::project::Project;
pub use self::submitted::Submitted;
use crate::tree::{canonical, tidy};
use crate::{Diagnostic, Name, ReadError, SourceFile};

/// The most source files in one package.
pub const MAX_PACKAGE_FILES: usize = 5000;

/// Why a package could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackageError {
    /// A file or folder could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A package file or a project file makes no sense.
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

/// A test suite that a package file names, and that has no source to run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BrokenSuite {
    /// The `package.yaml` or `.cabal` file.
    pub package_file: SourceFile,
    /// What is wrong, at the suite's place in that file.
    pub error: Diagnostic,
}

/// The Haskell sources of a project.
#[derive(Clone, Debug)]
pub struct Package {
    root: Option<PathBuf>,
    is_folder: bool,
    files: Vec<PackageFile>,
    broken_suites: Vec<BrokenSuite>,
    /// The files that define each module.
    modules: FxHashMap<Name, Vec<usize>>,
}

impl Package {
    /// Opens one folder, or source files together with the modules they import. No paths
    /// means the working folder.
    ///
    /// A `package.yaml` or `.cabal` file, in the folder or above the files, says which sources there
    /// are, which are tests and which extensions they have; a `cabal.project` or `stack.yaml` says
    /// where the other packages are. Without those, tests are the files under `test/`, `tests/` or
    /// `spec/`, those named like `Tests.hs` or `QueueSpec.hs`, and those whose `main` runs a test
    /// framework over another module.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, PackageError> {
        let paths: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
        match (&paths[..], paths.iter().find(|path| path.is_dir())) {
            ([], _) => Self::open_folder(Path::new(".")),
            ([folder], Some(_)) => Self::open_folder(folder),
            (_, Some(folder)) => Err(PackageError::FolderAmongFiles(folder.into())),
            (files, None) => Self::open_files(&Vec::from_iter(files.iter().map(|it| tidy(it)))),
        }
    }

    fn open_folder(root: &Path) -> Result<Self, PackageError> {
        let folder = tidy(root);
        let has_parts = |it: &Project| it.chosen().any(|manifest| !manifest.stanzas.is_empty());
        let (files, broken_suites) = match Project::open(&folder)?.filter(has_parts) {
            Some(mut project) => {
                project.widen_to_find_tests(&folder);
                declared::project(project)?
            }
            None => (bare::folder(&folder)?, Vec::new()),
        };
        if files.is_empty() && broken_suites.is_empty() {
            return Err(PackageError::Empty(root.into()));
        }
        Ok(Self { is_folder: true, broken_suites, ..Self::indexed(Some(root.into()), files) })
    }

    fn open_files(paths: &[PathBuf]) -> Result<Self, PackageError> {
        let (root, files) = match declared::named_files(paths)? {
            Some(found) => found,
            None => bare::named_files(paths)?,
        };
        let root = if root.as_os_str().is_empty() { ".".into() } else { root };
        Ok(Self::indexed(Some(root), files))
    }

    /// A package held in memory, with tests told from code as in a folder with no package file.
    pub fn from_sources(sources: impl IntoIterator<Item = SourceFile>) -> Self {
        let placed = |source: SourceFile| {
            let path = source.path().to_owned();
            (PackageFile::new(source, Role::Code), path)
        };
        Self::indexed(None, role::by_convention(sources.into_iter().map(placed).collect()))
    }

    /// A package of exactly these files.
    pub fn from_files(root: Option<PathBuf>, mut files: Vec<PackageFile>) -> Self {
        for file in &mut files {
            file.outline = Outline::of(&file.source, file.extensions).into();
        }
        Self::indexed(root, files)
    }

    /// This package, with `source` in place of any file that has the same path.
    pub fn with_source(&self, source: &SourceFile) -> Self {
        let mut files = self.files.clone();
        for file in files.iter_mut().filter(|file| file.source.path() == source.path()) {
            file.source = source.clone().preprocessed_like(&file.source);
            file.outline = Outline::of(&file.source, file.extensions).into();
        }
        Self { is_folder: self.is_folder, ..self.with_files(files) }
    }

    fn with_files(&self, files: Vec<PackageFile>) -> Self {
        Self {
            broken_suites: self.broken_suites.clone(),
            ..Self::indexed(self.root.clone(), files)
        }
    }

    fn indexed(root: Option<PathBuf>, files: Vec<PackageFile>) -> Self {
        let mut modules = FxHashMap::<_, Vec<_>>::default();
        for (index, file) in files.iter().enumerate() {
            let name = match file.discovers_specs {
                true => specs::module_name(file),
                false => (file.submitted.as_ref().and_then(|it| it.module.clone()))
                    .unwrap_or_else(|| file.outline.name.clone()),
            };
            modules.entry(name).or_default().push(index);
        }
        Self { root, is_folder: false, files, broken_suites: Vec::new(), modules }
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

    /// The suites that its package files name, and that cannot be built.
    pub fn broken_suites(&self) -> &[BrokenSuite] {
        &self.broken_suites
    }

    /// Whether one of its suites runs doctest, so that its examples are meant to be exact.
    pub fn runs_doctest(&self) -> bool {
        let is_doctest = |need: &manifest::Need| need.package.starts_with("doctest");
        let declares =
            |it: &Component| it.manifest.built().flat_map(|it| &it.needs).any(is_doctest);
        self.files.iter().filter(|file| !file.is_elsewhere()).any(|file| {
            file.only_runs_doctest()
                || file.outline.imports_any(&["Test.DocTest"])
                || file.component().is_some_and(declares)
        })
    }

    /// Makes the file with this index code under test, whatever it looks like.
    pub fn put_under_test(&mut self, file: usize) {
        if let Some(entry) = self.files.get_mut(file) {
            (entry.role, entry.is_test_main) = (Role::Code, false);
        }
    }

    /// The package less a file that may lie in its folder, as a reference solution may.
    pub fn without(&self, unwanted: &SourceFile) -> Self {
        let identity = unwanted.path().canonicalize().ok();
        let is_other = |file: &&PackageFile| {
            identity.is_none() || file.source.path().canonicalize().ok() != identity
        };
        self.with_files(self.files.iter().filter(is_other).cloned().collect())
    }

    /// The names in its files' module headers, in no order.
    #[doc(hidden)]
    pub fn module_names(&self) -> impl Iterator<Item = &Name> {
        self.modules.keys()
    }

    /// The index of the file that `import module` means in the file at index `importer`.
    ///
    /// A package file decides. Without one, a file named after the module wins, and then the nearest.
    pub fn resolve(&self, importer: usize, module: &str) -> Option<usize> {
        self.resolve_from(&self.files[importer], module)
    }

    /// The same for an importer that may be a dependency's module.
    pub fn resolve_from(&self, importer: &PackageFile, module: &str) -> Option<usize> {
        let from = importer.source.path();
        let candidates = self.modules.get(module)?.iter().copied();
        let mut candidates: Vec<_> =
            candidates.filter(|&index| self.files[index].source.path() != from).collect();
        if let Some(component) = importer.component() {
            let meant = component.locate(module).map(|(_, path)| path);
            let is_meant = |path: &Path| {
                meant.as_ref().is_some_and(|it| it == path || canonical(it) == canonical(path))
            };
            // A module's neighbours are among the files only where the user named some.
            let is_near = |file: &PackageFile| {
                meant.is_none() && file.component().is_none_or(|it| it == component)
            };
            let files = &self.files;
            candidates.retain(|&it| is_meant(files[it].source.path()) || is_near(&files[it]));
        }
        candidates.into_iter().rev().max_by_key(|&index| {
            let file = &self.files[index];
            let path = file.source.path();
            let is_alike = file.stanza().zip(importer.stanza()).map(|(a, b)| a.builds_like(b));
            let shared = path.components().zip(from.components()).take_while(|(a, b)| a == b);
            (is_alike, path.with_extension("").ends_with(module.replace('.', "/")), shared.count())
        })
    }

    /// What GHC would compile in place of the file at this index, if hspec-discover writes that.
    pub fn discovered_text(&self, driver: usize) -> Option<SourceFile> {
        let driver = Some(&self.files[driver]).filter(|file| file.discovers_specs)?;
        let mut found: Vec<_> =
            self.files.iter().filter(|it| specs::is_found_by(driver, it.source.path())).collect();
        found.dedup_by_key(|file| file.source.path());
        Some(specs::driver_text(driver, found))
    }

    /// A module whose `main` runs the `spec` of each of these files, inside the package's hooks.
    pub fn driver_for(&self, specs: &[usize]) -> SourceFile {
        let hooks = self.files.iter().filter(|file| specs::is_hook(file.source.path()));
        let files = specs.iter().map(|&index| &self.files[index]).chain(hooks).collect();
        SourceFile::new("<hspec-discover>", specs::text("Hfl.Driver", true, files))
    }
}
