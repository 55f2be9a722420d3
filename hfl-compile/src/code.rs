//! A program's code: the user's bindings over the libraries', each compiled on first use.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hfl_types::{Binding, GlobalId, GlobalKind, ModuleId, World};
use rustc_hash::FxHashMap;

use crate::bytecode::{Symbol, Unit};
use crate::core::{Body, Expr};
use crate::definition::specialise;
use crate::summary::{Knowledge, Summary};
use crate::{CompileError, Definition, Library, Mode};

/// Everything that a machine can run. Threads share it.
pub struct Code {
    library: Library,
    world: World,
    own: FxHashMap<GlobalId, Own>,
    units: Mutex<FxHashMap<Symbol, Arc<Unit>>>,
}

/// A binding of the user's.
struct Own {
    binding: Binding,
    mode: Mode,
    definition: OnceLock<Definition>,
    summary: OnceLock<Option<Summary>>,
}

impl Code {
    /// `world` is the library's, with the modules added that `bindings` come from.
    pub fn new(
        library: &Library,
        world: World,
        bindings: impl IntoIterator<Item = Binding>,
        mode: impl Fn(ModuleId) -> Mode,
    ) -> Code {
        let own = |binding: Binding| {
            let mode = mode(world.global(binding.global).module);
            (
                binding.global,
                Own { binding, mode, definition: OnceLock::new(), summary: OnceLock::new() },
            )
        };
        let own = bindings.into_iter().map(own).collect();
        Code { library: library.clone(), world, own, units: Mutex::default() }
    }

    /// The same program with other code for all its bindings.
    pub fn with_bindings(&self, bindings: Vec<Binding>) -> Code {
        let module = |global| self.world.global(global).module;
        let modes: FxHashMap<_, _> =
            self.own.iter().map(|(&it, own)| (module(it), own.mode)).collect();
        Code::new(&self.library, self.world.clone(), bindings, |module| modes[&module])
    }

    /// The types and names of the program.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The checked code of one of the user's globals.
    pub fn binding(&self, global: GlobalId) -> Option<&Binding> {
        self.own.get(&global).map(|own| &own.binding)
    }

    /// The checked code of all the user's globals, in order of id.
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        let ids = self.library.units.len()..self.world.global_count();
        ids.filter_map(|id| self.binding(GlobalId(id as u32)))
    }

    /// Whether the user wrote this global.
    pub fn is_users(&self, global: GlobalId) -> bool {
        self.own.contains_key(&global) && !self.world.global(global).generated
    }

    /// The bytecode of a symbol.
    pub fn unit(&self, symbol: &Symbol) -> Result<Arc<Unit>, CompileError> {
        let (own, index) = (self.own.get(&symbol.global), symbol.global.index());
        if own.is_none() {
            let unit = (index < self.library.units.len())
                .then(|| self.library.units.get(index).as_ref())
                .flatten();
            let unit = unit.ok_or(CompileError::Undefined)?;
            if symbol.dictionaries.is_empty() {
                return Ok(unit.clone());
            }
        }
        let units = || self.units.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(unit) = units().get(symbol) {
            return Ok(unit.clone());
        }
        let unit = match own {
            Some(own) => self.compile(symbol, self.definition(own))?,
            None => Arc::new(specialise(symbol, self.body(symbol.global), self)?),
        };
        Ok(units().entry(symbol.clone()).or_insert(unit).clone())
    }

    /// The bytecode that a symbol would have with another definition.
    pub fn compile(
        &self,
        symbol: &Symbol,
        definition: &Definition,
    ) -> Result<Arc<Unit>, CompileError> {
        definition.compile(symbol, self).map(Arc::new)
    }

    fn definition<'a>(&self, own: &'a Own) -> &'a Definition {
        own.definition.get_or_init(|| Definition::new(&self.world, &own.binding, own.mode))
    }

    /// Selectors and the plumbing of instances are never replaced, so they may be inlined.
    fn summarise(&self, own: &Own) -> Option<Summary> {
        let global = self.world.global(own.binding.global);
        let is_fixed =
            global.generated && !matches!(global.kind, GlobalKind::Value | GlobalKind::Pattern);
        let body = is_fixed.then(|| &self.definition(own).body)?;
        // Derived methods may call one another in a cycle.
        let is_plumbing = matches!(global.kind, GlobalKind::Field(_))
            || !body.expr.nodes().any(|node| matches!(node, Expr::Case(_)));
        is_plumbing.then(|| Summary::new(own.binding.global, body, &self.library))
    }
}

impl Knowledge for Code {
    fn world(&self) -> &World {
        &self.world
    }

    fn summary(&self, global: GlobalId) -> Option<&Summary> {
        match self.own.get(&global) {
            Some(own) => own.summary.get_or_init(|| self.summarise(own)).as_ref(),
            None => self.library.summary(global),
        }
    }

    fn body(&self, global: GlobalId) -> &Body {
        self.own
            .get(&global)
            .map_or_else(|| self.library.body(global), |own| &self.definition(own).body)
    }
}

impl Knowledge for Library {
    fn world(&self) -> &World {
        self.world()
    }

    fn summary(&self, global: GlobalId) -> Option<&Summary> {
        (global.index() < self.summaries.len())
            .then(|| self.summaries.get(global.index()).as_ref())?
    }

    fn body(&self, global: GlobalId) -> &Body {
        self.bodies.get(global.index()).as_ref().expect("the binding has a summary")
    }
}
