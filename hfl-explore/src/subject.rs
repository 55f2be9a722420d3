//! The code under test: its modules, its functions and the values that they take.

use hfl_load::{Loader, ModuleIndex, Program, Typing, UserModule};
use hfl_syntax::{Package, Role};
use hfl_types::{Expr, GlobalId, GlobalKind, Type, Value, World, known};

use crate::narrow::Judge;
use crate::space::{Builder, Constants, SortId, Space, Twin, home};
use crate::targets::Finder;
use crate::term::Term;
use crate::{Error, Goal, Options};

pub(crate) struct Subject {
    pub program: Program,
    pub space: Space,
    pub targets: Vec<Target>,
    /// The reference solution, and the way to its types.
    pub reference: Option<(ModuleIndex, Twin)>,
    /// Gives the text of any value's constructors.
    pub fingerprint: GlobalId,
}

/// A function at one type.
pub(crate) struct Target {
    pub function: GlobalId,
    /// Where its calls are written.
    pub module: ModuleIndex,
    pub ty: Type,
    pub kind: Kind,
    pub judge: Judge,
    /// Gives the text of a result that has a `Show` instance.
    pub display: Option<GlobalId>,
    /// The sort of its calls. The first maker is the function as written, and the last is the one to search.
    pub calls: SortId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Function,
    Property,
    Compared,
}

impl Target {
    /// A call with open arguments.
    pub fn open_call(&self, space: &Space) -> Term {
        Term::chosen(space, self.calls, space[self.calls].makers.len() as i64 - 1)
    }

    pub fn result(&self) -> &Type {
        self.ty.uncurried().1
    }
}

impl Subject {
    pub fn load(package: &Package, options: &Options) -> Result<Subject, Error> {
        let mut loader = Loader::new(package, Typing::Checked);
        let code = package.files().iter().enumerate().filter(|(_, file)| file.role == Role::Code);
        let files: Vec<usize> = match &options.goal {
            _ if package.files().is_empty() => return Err(Error::NothingToExplore),
            Goal::Properties(_) if package.is_folder() => (0..package.files().len()).collect(),
            goal if package.is_folder() || matches!(goal, Goal::Against(_)) => {
                code.map(|(index, _)| index).collect()
            }
            _ => vec![0],
        };
        let mut modules =
            files.iter().map(|&file| loader.load(file)).collect::<Result<Vec<_>, _>>()?;
        let mut reference = None;
        if let Goal::Against(source) = &options.goal {
            let index =
                loader.add_reference(source, *files.first().ok_or(Error::NothingToExplore)?)?;
            let name = |module: ModuleIndex| loader.modules()[module].syntax.name();
            modules = vec![
                modules
                    .iter()
                    .copied()
                    .find(|&it| name(it) == name(index).trim_end_matches('\''))
                    .unwrap_or(modules[0]),
            ];
            reference = Some(index);
        }
        loader.trace_flows(options.criteria.flows);
        let program = loader.finish();

        let world = program.world();
        let twins = reference.map(|other| {
            let [own, other] = [modules[0], other].map(|index| &program.modules()[index]);
            let [mine, theirs] = [own, other].map(|module| own_values(world, module));
            [
                Twin::new(world, own.id, other.id, [&mine, &theirs]),
                Twin::new(world, other.id, own.id, [&theirs, &mine]),
            ]
        });
        let own =
            program.modules().iter().enumerate().filter(|&(index, _)| Some(index) != reference);
        let functions = own
            .flat_map(|(_, module)| exports(world, module))
            .filter(|&it| !is_named_property(world, it));
        let constants = Constants::of(program.modules(), None);
        let mut builder = Builder::new(
            &program,
            twins.as_ref().map(|[twin, _]| twin),
            functions.collect(),
            constants,
        );
        builder.respects_generators = program.modules().iter().any(|module| {
            module.syntax.imports.iter().any(|import| import.module.name.contains("QuickCheck"))
        });
        let mut finder =
            Finder { program: &program, builder, back: twins.as_ref().map(|[_, back]| back) };
        let targets = finder.targets(&modules, &options.goal)?;
        let fingerprint =
            finder.summary(Expr::Global(finder.builder.library("Hfl.Base.Untyped", "showAny")));
        let space = finder.builder.finish();
        Ok(Subject {
            space,
            targets,
            reference: reference.zip(twins.map(|[twin, _]| twin)),
            fingerprint,
            program,
        })
    }

    /// The user's top-level values that take no arguments, other than actions.
    pub fn constants(&self) -> Vec<GlobalId> {
        let world = self.program.world();
        let bindings = self.program.code().bindings();
        let is_constant = |&id: &GlobalId| {
            let global = world.global(id);
            let is_data = !matches!(global.scheme.ty.head(), Some(known::FUNCTION | known::IO));
            global.kind == GlobalKind::Value && global.scheme.context.is_empty() && is_data
        };
        bindings.map(|binding| binding.global).filter(is_constant).collect()
    }
}

/// Every variable and constructor that a module defines.
fn own_values(world: &World, module: &UserModule) -> Vec<Value> {
    let values = module.checked.names(world).into_iter().map(|(_, value)| value);
    let mut values: Vec<Value> = values.filter(|&value| home(world, value) == module.id).collect();
    values.sort_unstable();
    values.dedup();
    values
}

/// What others may call of a module, in source order. Nothing imports a program, so there it is everything.
pub(crate) fn exports(world: &World, module: &UserModule) -> Vec<GlobalId> {
    let exported = &world.module(module.id).exports.values;
    let is_public = |value| {
        module.syntax.name() == "Main" || exported.get(world.value_name(value)) == Some(&value)
    };
    let globals = own_values(world, module).into_iter().filter_map(|value| match value {
        Value::Global(global) if is_public(value) && world.global(global).name != "main" => {
            Some(global)
        }
        _ => None,
    });
    let mut globals: Vec<GlobalId> = globals.collect();
    globals.sort_by_key(|&global| world.global(global).span.start);
    globals
}

pub(crate) fn is_named_property(world: &World, global: GlobalId) -> bool {
    world.global(global).name.starts_with("prop_")
}
