//! Choosing the functions to call, their types, and what their calls are judged by.

use hfl_load::{ModuleIndex, Program, UserModule};
use hfl_types::{
    Expr, GlobalId, GlobalKind, Scheme, Substitution, Type, TypePrinter, Value, World, known,
};

use crate::narrow::Judge;
use crate::premises::mark_premises;
use crate::showing::Showing;
use crate::space::{Builder, Form, Maker, Twin};
use crate::space::{SortId, Space, Term, home};
use crate::typing::{self, Instantiation};
use crate::{Error, Goal};

/// The most types at which one function is tested.
const INSTANTIATION_LIMIT: usize = 4;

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
    /// How its results are shown for comparison with the reference's.
    pub showing: Option<Showing>,
    /// The sort of its results, if they can be read back as terms.
    pub results: Option<SortId>,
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

pub(crate) struct Finder<'a> {
    pub program: &'a Program,
    pub builder: Builder<'a>,
    /// Leads from the reference's types to the module's.
    pub back: Option<&'a Twin>,
    /// The functions to leave alone.
    pub except: &'a [String],
}

impl Finder<'_> {
    pub fn targets(&mut self, modules: &[ModuleIndex], goal: &Goal) -> Result<Vec<Target>, Error> {
        let (program, world) = (self.program, self.program.world());
        let mut targets = Vec::new();
        if let Goal::Properties(names) = goal {
            for name in names {
                targets.extend(self.named_property(modules, name)?);
            }
        }
        for &index in
            modules.iter().filter(|_| !matches!(goal, Goal::Properties(names) if !names.is_empty()))
        {
            let module = &program.modules()[index];
            let written = exports(world, module)
                .into_iter()
                .filter(|&it| world.global(it).kind == GlobalKind::Value)
                .filter(|&it| !self.except.iter().any(|name| world.global(it).name == *name));
            let functions = written.flat_map(|function| {
                self.types(function).into_iter().map(move |ty| (function, ty))
            });
            for (function, ty) in functions.chain(methods(world, module)).collect::<Vec<_>>() {
                let kind = match (goal, is_named_property(world, function)) {
                    (Goal::Against(_), false) => Kind::Compared,
                    (Goal::Everything, false) => Kind::Function,
                    (Goal::Everything | Goal::Properties(_), true) => Kind::Property,
                    _ => continue,
                };
                targets.extend(self.target(function, index, &ty, kind));
            }
        }
        match goal {
            _ if !targets.is_empty() => Ok(targets),
            Goal::Everything => Err(Error::NothingToExplore),
            Goal::Properties(_) => Err(Error::UnknownProperty("prop_…".to_owned())),
            Goal::Against(_) => Err(Error::NothingInCommon),
        }
    }

    fn named_property(
        &mut self,
        modules: &[ModuleIndex],
        name: &str,
    ) -> Result<Vec<Target>, Error> {
        let world = self.program.world();
        let lookup = |index: ModuleIndex| match self.program.modules()[index]
            .checked
            .lookup(world, &hfl_syntax::ast::QualifiedName::plain(name))?
        {
            Value::Global(global) => Some((index, global)),
            Value::Con(_) => None,
        };
        let (module, function) = modules
            .iter()
            .find_map(|&it| lookup(it))
            .ok_or(Error::UnknownProperty(name.to_owned()))?;
        let types = self.types(function);
        let targets: Vec<Target> = types
            .iter()
            .filter_map(|ty| self.target(function, module, ty, Kind::Property))
            .collect();
        if targets.is_empty() {
            let ty = TypePrinter::new(world, &[]).scheme(&world.global(function).scheme);
            return Err(Error::NotAProperty { name: name.to_owned(), ty });
        }
        Ok(targets)
    }

    /// The types to test a function at. A reference's type decides where it is the narrower one.
    fn types(&self, function: GlobalId) -> Vec<Type> {
        let world = self.program.world();
        let at = |scheme: &Scheme, count| {
            let found = typing::instantiations(world, scheme, Substitution::default()).take(count);
            found.map(|Instantiation { ty, .. }| ty).collect::<Vec<_>>()
        };
        let scheme = &world.global(function).scheme;
        if let Some((twin, back)) = self.builder.twin.zip(self.back)
            && let Some(Value::Global(other)) = twin.value(world, Value::Global(function))
            && let Some(ty) = at(&world.global(other).scheme, 1).first().and_then(|ty| back.ty(ty))
            && self.builder.instance(Value::Global(function), &ty).is_some()
        {
            return vec![ty];
        }
        let has_own_class =
            scheme.context.iter().any(|predicate| typing::is_users(world, predicate.class));
        at(scheme, if has_own_class { INSTANTIATION_LIMIT } else { 1 })
    }

    fn target(
        &mut self,
        function: GlobalId,
        module: ModuleIndex,
        ty: &Type,
        kind: Kind,
    ) -> Option<Target> {
        let (parameters, result) = ty.uncurried();
        let world = self.program.world();
        let showing = self.builder.twin.and_then(|twin| Showing::of(world, twin, result));
        let judge = match kind {
            Kind::Function => {
                let settle =
                    if result.head() == Some(known::IO) { "settleAction" } else { "settle" };
                Judge::Alone(self.builder.library("Hfl.Explore", settle))
            }
            Kind::Property if result.head() == Some(known::BOOL) => {
                Judge::Alone(self.builder.library("Prelude", "id"))
            }
            Kind::Property => {
                let verdict = self.builder.library("Hfl.QuickCheck.Explore", "verdict");
                let at = typing::global_at(world, verdict, |ty| Some(ty.as_function()?.0), result)?;
                Judge::Alone(self.builder.helper(at.of(Expr::Global(verdict)), 0))
            }
            Kind::Compared => self.comparison(showing.as_ref()?, result)?,
        };
        let written = self.builder.caller(Value::Global(function), ty, parameters.len())?;
        let marked =
            (kind == Kind::Property).then(|| self.with_premises(function, ty, &written)).flatten();
        let calls = self.builder.calls(result, [written].into_iter().chain(marked).collect());
        let display = Showing::Instance.code(world, result).map(|show| self.summary(show));
        let is_read_back = kind == Kind::Compared && typing::is_literal(world, result);
        let results = is_read_back.then(|| self.builder.sort(result));
        Some(Target {
            function,
            module,
            ty: ty.clone(),
            kind,
            judge,
            display,
            showing,
            results,
            calls,
        })
    }

    fn with_premises(&mut self, property: GlobalId, ty: &Type, written: &Maker) -> Option<Maker> {
        let mut marked = mark_premises(self.program, property)?;
        let dictionaries = typing::global_at(self.program.world(), property, |ty| Some(ty), ty)?;
        let form = Form::Helper(
            self.builder.helper(dictionaries.of(std::mem::take(&mut marked.body)), marked.locals),
        );
        Some(Maker { forms: [form.clone(), form], ..written.clone() })
    }

    pub fn summary(&mut self, show: Expr) -> GlobalId {
        let summary = Expr::Global(self.builder.library("Hfl.Explore", "summary"));
        self.builder.helper(summary.apply([show]), 0)
    }

    fn comparison(&mut self, showing: &Showing, result: &Type) -> Option<Judge> {
        let (world, twin) = (self.program.world(), self.builder.twin?);
        let shows = [showing.code(world, result)?, showing.code(world, &twin.ty(result)?)?];
        let [paged, agrees] =
            ["pages", "agrees"].map(|name| self.builder.library("Hfl.Explore", name));
        let pages = shows.map(|show| self.builder.helper(Expr::call(paged, [show]), 0));
        Some(Judge::Against { pages, agrees })
    }
}

/// The methods that a module's instances define, each at its instance's type.
fn methods(world: &World, module: &UserModule) -> Vec<(GlobalId, Type)> {
    let globals = module.checked.bindings.iter().map(|binding| world.global(binding.global));
    let method = |global: &hfl_types::Global| {
        let GlobalKind::Member { instance, index } = global.kind else { return None };
        let head = &world.instance(instance).head;
        let class = world.class(head.class);
        let selector =
            class.methods.get((index as usize).checked_sub(class.superclasses.len())?)?.selector;
        let (scheme, mut fixed) = (&world.global(selector).scheme, Substitution::default());
        for (variable, ty) in scheme.variables.iter().zip(&head.arguments) {
            fixed.extend(&Type::variable(variable.id), &typing::ground(ty));
        }
        Some((selector, typing::instantiations(world, scheme, fixed).next()?.ty))
    };
    globals.filter(|global| !global.generated).filter_map(method).collect()
}

/// Every variable and constructor that a module defines.
pub(crate) fn own_values(world: &World, module: &UserModule) -> Vec<Value> {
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
