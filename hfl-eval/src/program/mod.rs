//! From a package's sources to code that a [`Machine`] can run.

mod crash;
mod error;
mod flow;
mod loader;
mod nodes;
mod run;

use std::path::PathBuf;
use std::sync::Arc;

use hfl_compile::{Code, Mode};
use hfl_syntax::{Class, Package, Place, Role};
use hfl_types::{Binding, ModuleId, World};
use rustc_hash::FxHashSet;

pub use crash::Crash;
pub(crate) use crash::{allow_showing, read_prefix};
pub use error::LoadError;
pub use flow::{Flow, Flows};
pub use loader::{Loader, ModuleIndex, Typing, UserModule};
pub use nodes::{Node, NodeKind};
pub use run::{Action, Ending};

use crate::{Host, Machine, Site};

/// A user's modules, checked and ready to run.
#[derive(Clone)]
pub struct Program {
    code: Arc<Code>,
    modules: Vec<UserModule>,
    /// The one folder that the program may read.
    folder: Option<PathBuf>,
    untyped_because: Option<LoadError>,
    flows: Flows,
}

impl Program {
    fn new(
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
        let code = Arc::new(Code::new(crate::compiled_library(), world, bindings, mode));
        Self {
            code,
            modules,
            folder: package.root().map(PathBuf::from),
            untyped_because: None,
            flows,
        }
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

    /// The error that made [`load_leniently`](Self::load_leniently) give up on types, if it did.
    pub fn untyped_because(&self) -> Option<&LoadError> {
        self.untyped_because.as_ref()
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

    /// A host that reads only inside the package's folder, and whose writes stay in memory.
    pub fn sandbox(&self) -> Host {
        Host::sandbox(self.folder.as_deref())
    }

    /// A new machine for the program, in its sandbox.
    pub fn machine(&self) -> Machine {
        Machine::new(self.code.clone(), self.sandbox())
    }
}
