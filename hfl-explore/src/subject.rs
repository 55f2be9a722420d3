//! The code under test: its modules, its functions and the values that they take.

use hfl_load::{Loader, ModuleIndex, Program, Typing};
use hfl_syntax::{Package, Role};
use hfl_types::{Expr, GlobalId, GlobalKind, known};

use crate::space::{Builder, Constants, Space, Twin};
use crate::targets::{Finder, Target, exports, is_named_property, own_values};
use crate::{Error, Goal, Options};

pub(crate) struct Subject {
    pub program: Program,
    pub space: Space,
    pub targets: Vec<Target>,
    /// The reference solution, and the way to its types.
    pub reference: Option<(ModuleIndex, Twin)>,
    /// The reference's functions that have no namesake of their type, or no result to compare.
    pub uncompared: Vec<String>,
    /// Gives the text of any value's constructors.
    pub fingerprint: GlobalId,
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
        let is_excepted =
            |it: GlobalId| options.except.iter().any(|name| world.global(it).name == *name);
        let functions = own
            .flat_map(|(_, module)| exports(world, module))
            .filter(|&it| !is_named_property(world, it) && !is_excepted(it));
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
        let back = twins.as_ref().map(|[_, back]| back);
        let mut finder = Finder { program: &program, builder, back, except: &options.except };
        let targets = finder.targets(&modules, &options.goal)?;
        let fingerprint =
            finder.summary(Expr::Global(finder.builder.library("Hfl.Base.Untyped", "showAny")));
        let space = finder.builder.finish();
        let wanted = reference.iter().flat_map(|&it| exports(world, &program.modules()[it]));
        let wanted = wanted.filter(|&it| {
            world.global(it).kind == GlobalKind::Value
                && !is_named_property(world, it)
                && !is_excepted(it)
        });
        let mut uncompared: Vec<String> =
            wanted.map(|it| world.global(it).name.to_string()).collect();
        uncompared.retain(|name| targets.iter().all(|it| world.global(it.function).name != *name));
        Ok(Subject {
            space,
            uncompared,
            targets,
            reference: reference.zip(twins.map(|[twin, _]| twin)),
            fingerprint,
            program,
        })
    }

    pub fn name(&self, target: &Target) -> String {
        self.program.world().global(target.function).name.to_string()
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
