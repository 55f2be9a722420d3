//! A part of a package, and where the modules that it imports are.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::manifest::version::dotted;
use super::manifest::{self, Kind, Manifest, Need, PackageText, Stanza};
use super::project::{Project, Standing};
use super::{PackageError, PackageFile, Role, generated};
use crate::cpp::Setup;
use crate::tree::{Tree, parent, tidy};
use crate::{Compiler, SourceFile};

/// The kinds of file that another program turns into a module, and that program.
const GENERATORS: [(&str, &str); 6] = [
    ("x", "alex"),
    ("y", "happy"),
    ("ly", "happy"),
    ("hsc", "hsc2hs"),
    ("chs", "c2hs"),
    ("hsig", "Backpack"),
];

/// How many libraries in a row may re-export a module.
const MAX_REEXPORTS: usize = 3;

/// A library, an executable or a test suite, as its package file describes it. Cloning is cheap.
#[derive(Clone)]
pub struct Component {
    project: Arc<Project>,
    pub(super) manifest: Arc<Manifest>,
    index: usize,
    pub(super) standing: Standing,
}

/// A package that a [`Component`] depends on, and that is not in its project.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dependency {
    /// Its name.
    pub package: String,
    /// Its version in the project's build plan or freeze file, if it is in either.
    pub version: Option<String>,
    library: String,
}

impl fmt::Debug for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:?}:{}", self.manifest.name, self.stanza().kind, self.stanza().name)
    }
}

impl PartialEq for Component {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.manifest, &other.manifest) && self.index == other.index
    }
}

impl Component {
    /// The components of one of a project's packages, built or not.
    pub(super) fn all(
        project: &Arc<Project>,
        manifest: &Arc<Manifest>,
        standing: Standing,
    ) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let (project, manifest) = (project.clone(), manifest.clone());
        (0..manifest.stanzas.len()).map(move |index| Self {
            project: project.clone(),
            manifest: manifest.clone(),
            index,
            standing,
        })
    }

    pub(super) fn stanza(&self) -> &Stanza {
        &self.manifest.stanzas[self.index]
    }

    /// The name of its package.
    pub fn package(&self) -> &str {
        &self.manifest.name
    }

    /// Its own name, which is empty for a package's main library.
    pub fn name(&self) -> &str {
        &self.stanza().name
    }

    /// Its `ghc-options` and `cpp-options`.
    pub fn options(&self) -> &[String] {
        &self.stanza().options
    }

    /// Where its package keeps its data files.
    pub fn data_folder(&self) -> PathBuf {
        tidy(&self.folder().join(&self.manifest.data_folder))
    }

    /// The folder of its package file, in which cabal runs its tests.
    pub fn folder(&self) -> &Path {
        self.manifest.folder()
    }

    /// The folder of its project, which is its package's if that stands alone.
    pub fn project_folder(&self) -> &Path {
        &self.project.layout.folder
    }

    /// One component of each package of its project, dependencies that it keeps a copy of included.
    pub fn project_packages(&self) -> impl Iterator<Item = Self> {
        let members = self.project.members.iter();
        members.filter_map(|it| Self::all(&self.project, &it.manifest, it.standing).next())
    }

    /// Its `include-dirs`, and then those of the libraries that it uses.
    pub fn include_folders(&self) -> impl Iterator<Item = PathBuf> {
        [self.clone()].into_iter().chain(self.libraries()).flat_map(|it| {
            Vec::from_iter(
                it.stanza().include_folders.iter().map(|folder| it.folder().join(folder)),
            )
        })
    }

    pub(super) fn compiler(&self) -> Compiler {
        self.project.compiler
    }

    /// The folders from which its modules' names lead to their files.
    pub fn source_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.stanza().folders.iter().map(|folder| tidy(&self.folder().join(folder)))
    }

    /// The source file at `relative` to one of its folders.
    pub(super) fn find(&self, relative: &Path) -> Option<PathBuf> {
        let mut paths = self.source_folders().map(|folder| tidy(&folder.join(relative)));
        paths.find(|path| self.manifest.tree.has(path))
    }

    /// The file of one of its own modules.
    pub(super) fn file_of(&self, module: &str) -> Option<PathBuf> {
        let stem = module.replace('.', "/");
        let files = |folder: PathBuf| ["hs", "lhs"].map(|it| folder.join(format!("{stem}.{it}")));
        self.source_folders().flat_map(files).find(|path| self.manifest.tree.has(path))
    }

    /// The libraries of the project that it may import from.
    fn libraries(&self) -> impl Iterator<Item = Self> {
        let needed = self.stanza().needs.iter().filter_map(|need| self.library_for(need));
        // Learners often leave their own library out.
        let own = (self.stanza().kind != Kind::Library)
            .then(|| self.library_of(&self.manifest, self.standing, &self.manifest.name));
        needed.chain(own.flatten())
    }

    fn library_for(&self, need: &Need) -> Option<Self> {
        let is_own = need.package == self.manifest.name || need.package == need.library;
        let own = is_own.then(|| self.library_of(&self.manifest, self.standing, &need.library));
        own.flatten().or_else(|| {
            let member = self.project.member(&need.package)?;
            self.library_of(&member.manifest, member.standing, &need.library)
        })
    }

    fn library_of(&self, manifest: &Arc<Manifest>, standing: Standing, name: &str) -> Option<Self> {
        let is_named = |it: &Stanza| it.name == name || it.name.is_empty() && manifest.name == name;
        let index =
            manifest.stanzas.iter().position(|it| it.kind == Kind::Library && is_named(it))?;
        Some(Self { project: self.project.clone(), manifest: manifest.clone(), index, standing })
    }

    /// The file in its project that `import module` means here, and whose that is.
    pub fn locate(&self, module: &str) -> Option<(Self, PathBuf)> {
        let own = self.file_of(module).map(|path| (self.clone(), path));
        own.or_else(|| self.libraries().find_map(|it| it.locate_exposed(module, MAX_REEXPORTS)))
    }

    fn locate_exposed(&self, module: &str, reexports: usize) -> Option<(Self, PathBuf)> {
        let stanza = self.stanza();
        if self.reexports(module) && reexports > 0 {
            return self.libraries().find_map(|it| it.locate_exposed(module, reexports - 1));
        }
        // The user's own library may have a module that they have not listed yet.
        let is_unlisted = self.standing == Standing::Chosen || stanza.infers_modules;
        let is_exposed = stanza.exposed_modules.iter().any(|it| it == module)
            || is_unlisted && !stanza.lists(module);
        Some((self.clone(), is_exposed.then(|| self.file_of(module))??))
    }

    /// The text of a module that cabal would write for it, such as `Paths_shapes`.
    pub fn generated(&self, module: &str) -> Option<SourceFile> {
        let exposing = self.libraries().filter(|it| it.exposed_modules().any(|it| it == module));
        let mut homes = [self.clone()].into_iter().chain(exposing);
        homes.find_map(|home| generated::module(&home.manifest, module))
    }

    /// The program that would make a module which this component lacks, and the file that it reads.
    pub fn generator_of(&self, module: &str) -> Option<(&'static str, PathBuf)> {
        let stem = module.replace('.', "/");
        [self.clone()].into_iter().chain(self.libraries()).find_map(|home| {
            GENERATORS.iter().find_map(|&(extension, generator)| {
                Some((generator, home.find(Path::new(&format!("{stem}.{extension}")))?))
            })
        })
    }

    /// Its own modules that it lists for other packages to import.
    pub fn exposed_modules(&self) -> impl Iterator<Item = &str> {
        self.stanza().exposed_modules.iter().map(|module| &**module)
    }

    /// Whether it passes on a module of one of its dependencies as its own.
    pub fn reexports(&self, module: &str) -> bool {
        self.stanza().reexported_modules.iter().any(|it| it == module)
    }

    /// The packages that it needs, and that come neither with its project nor with the compiler.
    pub fn dependencies(&self) -> impl Iterator<Item = Dependency> {
        let is_outside = |need: &&Need| {
            self.library_for(need).is_none() && self.compiler().library(&need.package).is_none()
        };
        self.stanza().needs.iter().filter(is_outside).map(|need| Dependency {
            package: need.package.clone(),
            version: self.project.layout.versions.get(&need.package).map(|it| dotted(it)),
            library: need.library.clone(),
        })
    }

    /// Whether its project keeps a copy of any dependency, or names the version of any.
    pub fn may_have_sources_of_dependencies(&self) -> bool {
        !(self.project.layout.vendored.is_empty() && self.project.layout.versions.is_empty())
    }

    /// The library of one of its dependencies, given that package's files. Their paths are to
    /// start with one folder, as they do in an archive from Hackage.
    pub fn open_dependency(
        &self,
        dependency: &Dependency,
        files: Vec<SourceFile>,
    ) -> Result<Option<Self>, PackageError> {
        let is_package_file = |file: &&SourceFile| {
            manifest::is_cabal_file(file.path()) && parent(file.path()).iter().count() == 1
        };
        let Some(source) = files.iter().find(is_package_file).cloned() else { return Ok(None) };
        let files = files.into_iter().map(|file| (file.path().to_owned(), file));
        let tree = Tree::Memory(Arc::new(files.collect()));
        let flags = self.project.layout.flags_of(&dependency.package, false);
        let manifest = PackageText::new(source)?.configure(self.compiler(), &flags, &tree)?;
        Ok(self.library_of(&manifest.into(), Standing::Dependency, &dependency.library))
    }

    /// One of its files, with its settings, as code.
    pub fn read(&self, path: &Path) -> Result<PackageFile, PackageError> {
        let source = self.manifest.tree.read(path)?.with_setup(self.setup());
        Ok(PackageFile::with_settings(source, Role::Code, Some(self.clone())))
    }

    fn setup(&self) -> Setup {
        let (stanza, Manifest { name, version, tree, .. }) = (self.stanza(), &*self.manifest);
        let version_for = |need: &Need| {
            let known = self.project.version_of(&need.package);
            (need.package.clone(), known.unwrap_or_else(|| need.range.newest()))
        };
        let packages = stanza.needs.iter().map(version_for);
        let own_version = format!("-DCURRENT_PACKAGE_VERSION=\"{}\"", dotted(version));
        let around = self.source_folders().chain([self.folder().into()]);
        Setup {
            compiler: self.compiler(),
            packages: Some(packages.chain([(name.clone(), version.clone())]).collect()),
            options: [own_version].into_iter().chain(stanza.options.iter().cloned()).collect(),
            include_folders: self.include_folders().chain(around).collect(),
            readable: vec![self.folder().into(), self.project_folder().into()],
            tree: tree.clone(),
        }
    }
}
