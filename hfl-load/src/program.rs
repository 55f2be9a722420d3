//! A user's modules, checked and ready to run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hfl_compile::{Code, Mode};
use hfl_syntax::{Class, Package, PackageFile, Place, Role};
use hfl_types::{Binding, GlobalId, ModuleId, World};
use rustc_hash::FxHashSet;

use crate::{Flows, LoadError, Loader, Site, Typing, UserModule, flow};

/// A user's modules, checked and ready to run.
#[derive(Clone)]
pub struct Program {
    code: Arc<Code>,
    modules: Vec<UserModule>,
    /// `None` for a package in memory, which may read nothing.
    folders: Option<Folders>,
    untyped_because: Option<LoadError>,
    flows: Flows,
}

#[derive(Clone)]
struct Folders {
    readable: PathBuf,
    root: PathBuf,
    /// For each of the package's files, that of its package file.
    of_files: Vec<Option<PathBuf>>,
}

impl Folders {
    fn of(package: &Package) -> Option<Self> {
        let absolute = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        let root = absolute(package.root()?)?;
        let components = || package.files().iter().map(PackageFile::component);
        let project = components().flatten().next().and_then(|it| absolute(it.project_folder()));
        Some(Self {
            readable: project.filter(|it| root.starts_with(it)).unwrap_or_else(|| root.clone()),
            root,
            of_files: components().map(|it| Some(it?.folder().into())).collect(),
        })
    }
}

impl Program {
    pub(crate) fn new(
        package: &Package,
        world: World,
        mut modules: Vec<UserModule>,
        mut bindings: Vec<Binding>,
        counting: bool,
        flows: Flows,
    ) -> Self {
        bindings.extend(modules.iter_mut().flat_map(|module| module.checked.bindings.drain(..)));
        let counted = modules.iter().filter(|module| counting && module.role == Role::Code);
        let counted: FxHashSet<ModuleId> = counted.map(|module| module.id).collect();
        let is_traced = flows != Flows::default();
        if is_traced {
            let is_written =
                |global: &hfl_types::Global| counted.contains(&global.module) && !global.generated;
            flow::trace(
                &world,
                bindings.iter_mut().filter(|it| is_written(world.global(it.global))).collect(),
                flows,
            );
        }
        // The optimiser may reorder a tracer's effects.
        let counting = Mode { optimised: !is_traced, ..Mode::COUNTED };
        let mode = |module| if counted.contains(&module) { counting } else { Mode::PLAIN };
        let code = Arc::new(Code::new(hfl_library::compiled(), world, bindings, mode));
        Self { code, modules, folders: Folders::of(package), untyped_because: None, flows }
    }

    /// Loads every file of a package.
    pub fn load(package: &Package) -> Result<Self, LoadError> {
        let mut loader = Loader::new(package, Typing::Checked);
        loader.load_all()?;
        Ok(loader.finish())
    }

    /// Loads whatever `load` asks for: by GHC's rules if it can, and otherwise untyped.
    pub fn load_leniently<T>(
        package: &Package,
        load: impl Fn(&mut Loader<'_>) -> Result<T, LoadError>,
    ) -> Result<(Self, T), LoadError> {
        let attempt = |typing| {
            let mut loader = Loader::new(package, typing);
            load(&mut loader).map(|loaded| (loader.finish(), loaded))
        };
        match attempt(Typing::Checked) {
            Err(error) if matches!(error.class(), Class::Scope | Class::Type) => {
                let (program, loaded) = attempt(Typing::Untyped)?;
                Ok((Self { untyped_because: Some(error), ..program }, loaded))
            }
            checked => checked,
        }
    }

    /// Gives every binding other code, which is compiled in the mode that it was before.
    pub fn rewrite(&mut self, change: impl FnOnce(&Self, &mut [Binding])) {
        let mut bindings: Vec<Binding> = self.code.bindings().cloned().collect();
        change(self, &mut bindings);
        self.code = Arc::new(self.code.with_bindings(bindings));
    }

    /// The error that made [`load_leniently`](Self::load_leniently) give up on types, if it did.
    pub fn untyped_because(&self) -> Option<&LoadError> {
        self.untyped_because.as_ref()
    }

    /// The errors of each module that was loaded [in spite of them](Loader::carry_on), imports first.
    pub fn errors(&self) -> impl Iterator<Item = LoadError> {
        self.modules.iter().filter_map(UserModule::error)
    }

    /// Its names and types, with the libraries'.
    pub fn world(&self) -> &World {
        self.code.world()
    }

    /// Its code, which is compiled as it is first used.
    pub fn code(&self) -> &Arc<Code> {
        &self.code
    }

    /// Its modules, each after those that it imports.
    pub fn modules(&self) -> &[UserModule] {
        &self.modules
    }

    /// The module with this id, unless it is a library's.
    pub fn module(&self, id: ModuleId) -> Option<&UserModule> {
        let index = self.modules.binary_search_by_key(&id, |module| module.id).ok()?;
        Some(&self.modules[index])
    }

    /// The text at a site, unless the site is in generated code.
    pub fn place(&self, site: Site) -> Option<Place> {
        let module = self.module(site.module).filter(|module| module.file.is_some())?;
        Some(Place::new(&module.source, module.span(site.node)?))
    }

    /// The one folder that the program may read: its project's, or else its package's.
    pub fn folder(&self) -> Option<&Path> {
        Some(&self.folders.as_ref()?.readable)
    }

    /// Where cabal would start this `main`. With none, or outside any package, the folder opened.
    pub fn working_folder(&self, main: Option<GlobalId>) -> Option<PathBuf> {
        let Folders { root, of_files, .. } = self.folders.as_ref()?;
        let file = main.and_then(|main| self.module(self.world().global(main).module)?.file);
        let own =
            file.and_then(|it| Path::new(".").join(of_files[it].as_ref()?).canonicalize().ok());
        Some(own.unwrap_or_else(|| root.clone()))
    }

    /// The flows that its code under test records.
    pub fn flows(&self) -> Flows {
        self.flows
    }
}
