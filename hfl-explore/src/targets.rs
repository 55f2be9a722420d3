//! Choosing the functions to call, their types, and what their calls are judged by.

use hfl_load::{ModuleIndex, Program, UserModule};
use hfl_types::{
    Expr, GlobalId, GlobalKind, Scheme, Substitution, Type, TypePrinter, Value, World, known,
};

use crate::narrow::Judge;
use crate::premises::mark_premises;
use crate::space::{Builder, Form, Maker, Twin};
use crate::subject::{Kind, Target, exports, is_named_property};
use crate::typing::{self, Instantiation};
use crate::{Error, Goal};

/// The most types at which one function is tested.
const INSTANTIATION_LIMIT: usize = 4;

pub(crate) struct Finder<'a> {
    pub program: &'a Program,
    pub builder: Builder<'a>,
    /// Leads from the reference's types to the module's.
    pub back: Option<&'a Twin>,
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
                .filter(|&it| world.global(it).kind == GlobalKind::Value);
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
            Kind::Compared => self.comparison(result)?,
        };
        let written = self.builder.caller(Value::Global(function), ty, parameters.len())?;
        let marked =
            (kind == Kind::Property).then(|| self.with_premises(function, ty, &written)).flatten();
        let calls = self.builder.calls(result, [written].into_iter().chain(marked).collect());
        let display = self.show(result).map(|show| self.summary(show));
        Some(Target { function, module, ty: ty.clone(), kind, judge, display, calls })
    }

    fn with_premises(&mut self, property: GlobalId, ty: &Type, written: &Maker) -> Option<Maker> {
        let mut marked = mark_premises(self.program, property)?;
        let dictionaries = typing::global_at(self.program.world(), property, |ty| Some(ty), ty)?;
        let form = Form::Helper(
            self.builder.helper(dictionaries.of(std::mem::take(&mut marked.body)), marked.locals),
        );
        Some(Maker { forms: [form.clone(), form], ..written.clone() })
    }

    fn show(&self, ty: &Type) -> Option<Expr> {
        let dictionary = self.program.world().dictionary(known::SHOW_CLASS, ty)?;
        Some(Expr::call(known::SHOW, [dictionary]))
    }

    pub fn summary(&mut self, show: Expr) -> GlobalId {
        let summary = Expr::Global(self.builder.library("Hfl.Explore", "summary"));
        self.builder.helper(summary.apply([show]), 0)
    }

    /// Results are compared as they are shown, unless each side may represent them in its own way.
    fn comparison(&mut self, result: &Type) -> Option<Judge> {
        let (world, twin) = (self.program.world(), self.builder.twin?);
        if !twin.is_comparable(world, result) {
            return None;
        }
        let structural = Expr::Global(self.builder.library("Hfl.Base.Untyped", "showAny"));
        let shows = self.show(result).zip(self.show(&twin.ty(result)?));
        let shows = shows.map_or([structural.clone(), structural], <[Expr; 2]>::from);
        let summaries = shows.map(|show| self.summary(show));
        Some(Judge::Against { summaries, agrees: self.builder.library("Hfl.Explore", "agrees") })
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
