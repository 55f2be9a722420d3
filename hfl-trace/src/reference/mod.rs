//! A correct version of one module, which says whether a call is right by being run.
//!
//! It is loaded beside the original, and its code is given the original's constructors. So it can
//! be applied to the very values that a call had, functions and dictionaries included.

mod namesakes;
mod opener;

use hfl_compile::Mode;
use hfl_eval::{Budget, Likeness, Machine};
use hfl_load::{LoadError, Loader, ModuleIndex, Program};
use hfl_syntax::{Class, Diagnostic, Extensions, Role, SourceFile, Span, parse_module};
use hfl_types::visit::VisitMut;
use hfl_types::{Binding, ConId, GlobalId, ModuleId, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use self::namesakes::{Sharer, identities, shared_constructors, surplus};
use self::opener::Opener;
use crate::Answer;
use crate::definitions::{DefinitionId, Definitions};
use crate::tree::{Node, Tree};

/// The steps that the reference may take over one call.
const STEPS: u64 = 100_000_000;
/// A call that was still running is wrong if it had taken this many times the reference's steps.
const PATIENCE: u64 = 50;

pub(crate) struct Reference {
    /// The module that it is a version of.
    pub original: ModuleId,
    module: ModuleId,
    own: Definitions,
    constructors: FxHashMap<ConId, ConId>,
    /// For each definition of the original, its namesake and the parameters that this lacks.
    namesakes: FxHashMap<DefinitionId, (DefinitionId, usize)>,
    /// The module's globals, whose constructors are to be changed.
    globals: FxHashSet<GlobalId>,
}

impl Reference {
    /// Loads it beside the module of the same name, and gives the two.
    pub fn load(loader: &mut Loader, source: &SourceFile) -> Result<[ModuleIndex; 2], LoadError> {
        let name = parse_module(source, Extensions::default()).module.name().to_owned();
        let code = loader.modules().iter().enumerate().filter(|(_, it)| it.role == Role::Code);
        let code: Vec<_> = code
            .filter_map(|(index, it)| Some((index, it.file?, it.syntax.name() == name)))
            .collect();
        let namesake = code.iter().find(|(.., is_namesake)| *is_namesake);
        let Some(&(original, file, _)) = namesake.or(code.first().filter(|_| code.len() == 1))
        else {
            let message =
                format!("the tests use no module `{name}` that this could be a version of");
            let error = Diagnostic::new(Class::Scope, "unknown-module", Span::default(), message);
            return Err(LoadError::new(source, Role::Test, vec![error]));
        };
        Ok([original, loader.add_reference(source, file)?])
    }

    pub fn new(program: &Program, definitions: &Definitions, modules: [ModuleIndex; 2]) -> Self {
        let world = program.world();
        let [original, correct] = modules.map(|index| &program.modules()[index]);
        let mut own = Definitions::default();
        own.add(world, correct, &|_| false);
        let (constructors, unlike) = shared_constructors(world, original.id, correct.id);
        let is_alike = |definitions: &Definitions, id: DefinitionId| {
            let types = definitions[id].arguments.iter().chain([&definitions[id].result]).flatten();
            types
                .flat_map(Type::parts)
                .all(|part| part.head().is_none_or(|it| !unlike.contains(&it)))
        };
        let by_identity: FxHashMap<_, _> =
            identities(world, &own, correct.id).into_iter().collect();
        let namesakes =
            identities(world, definitions, original.id).into_iter().filter_map(|(identity, id)| {
                let namesake = *by_identity.get(&identity)?;
                let surplus = surplus(world, &definitions[id], &own[namesake])?;
                own.lineage(namesake)
                    .all(|it| is_alike(&own, it))
                    .then_some((id, (namesake, surplus)))
            });
        let globals = program.code().bindings().map(|binding| binding.global);
        let globals = globals.filter(|&global| world.global(global).module == correct.id).collect();
        Self {
            original: original.id,
            module: correct.id,
            namesakes: namesakes.collect(),
            own,
            constructors,
            globals,
        }
    }

    /// Gives its code the original's constructors.
    pub fn share_types(&self, bindings: &mut [Binding]) {
        for binding in bindings.iter_mut().filter(|it| self.globals.contains(&it.global)) {
            Sharer(&self.constructors).visit_expr(&mut binding.body);
        }
    }

    pub fn has(&self, definitions: &Definitions, id: DefinitionId) -> bool {
        definitions.lineage(id).all(|it| self.namesakes.contains_key(&it))
    }

    pub fn judge(&self, tree: &Tree, machine: &mut Machine, node: Node) -> Answer {
        let before = machine.checkpoint();
        let likeness = self.compare(tree, machine, node);
        machine.rewind(before);
        match likeness {
            Some(Likeness::Same) => Answer::Right,
            Some(Likeness::Different) => Answer::Wrong,
            _ => Answer::Unknown,
        }
    }

    /// A local definition is reached by running those that hold it, on the arguments that they had.
    fn compare(&self, tree: &Tree, machine: &mut Machine, node: Node) -> Option<Likeness> {
        let mut way: Vec<DefinitionId> =
            self.own.lineage(self.namesakes.get(&tree.id(node))?.0).collect();
        let mut calls: Vec<Node> = tree.owners(node).collect();
        way.reverse();
        calls.reverse();
        let code = machine.code().clone();
        let mut binding = code.binding(self.own[way[0]].global?)?.clone();
        let mut opener = Opener {
            definitions: &self.own,
            module: self.module,
            variables: binding.locals,
            lambdas: Vec::new(),
        };
        if way.len() > 1 {
            binding.body = opener.open(&binding.body, &way[1..])?;
            binding.locals = opener.variables;
            binding.global = GlobalId(code.world().global_count() as u32);
            machine.replace(&binding, Mode::PLAIN);
        }
        let mut wanted = machine.global(binding.global);
        for (level, &call) in calls.iter().enumerate().filter(|_| calls.len() == way.len()) {
            let (result, parameters) = tree.values(machine, call)?;
            let parameters = parameters.get(self.namesakes.get(&tree.id(call))?.1..)?;
            let count = opener.lambdas.get(level).copied().unwrap_or(parameters.len());
            wanted = machine.apply(wanted, parameters.get(..count)?);
            if call == node {
                machine.set_budget(Budget { steps: STEPS, ..Budget::default() });
                let patience = (tree.end - tree.calls[node].started) / PATIENCE;
                return Some(machine.likeness(result, wanted, patience));
            }
        }
        None
    }
}
