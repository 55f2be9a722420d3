//! Messages about names that mean nothing, or too much.

use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{Class, Diagnostic, Name, Span};

use super::{Entity, Filter, Import, Scope, Unresolved, tuple_size};
use crate::{ClassId, ModuleId, TyConId, Value, World, known};

/// Where a learner's missing name most often lives, in the order to suggest them.
const USUAL_MODULES: &[&str] = &[
    "Prelude",
    "Data.List",
    "Data.Char",
    "Data.Maybe",
    "Data.Either",
    "Data.Ord",
    "Data.Function",
    "Data.Tuple",
    "Control.Monad",
    "Control.Applicative",
    "Data.Foldable",
    "Data.Monoid",
    "Data.Ratio",
    "Data.Bits",
    "System.IO",
    "Text.Read",
    "Text.Printf",
];

/// Each line is a bundled module, and then the names that only GHC's version of it has.
const UNBUNDLED: &str = include_str!("unbundled.txt");

/// Each line is a bundled module, and then the names that some supported release of it lacks.
const VARYING: &str = include_str!("varying.txt");

/// Each line is a bundled class, and then the bundled types that only GHC makes instances of it.
const UNBUNDLED_INSTANCES: &str = include_str!("unbundled-instances.txt");

/// The complaint about a missing instance at `span`, if GHC's libraries have it.
pub(crate) fn unbundled_instance(
    world: &World,
    class: ClassId,
    tycon: TyConId,
    span: Span,
) -> Option<Diagnostic> {
    let [class, tycon] = [world.class(class).tycon, tycon].map(|it| world.tycon(it));
    let are_bundled = world.is_library(class.module) && world.is_library(tycon.module);
    let is_listed = listed(UNBUNDLED_INSTANCES, &class.name).any(|name| name == tycon.name);
    let message =
        format!("hfl's libraries have no instance of `{}` for `{}`", class.name, tycon.name);
    (are_bundled && is_listed)
        .then(|| Diagnostic::new(Class::Unsupported, "not-bundled", span, message))
}

fn listed<'t>(table: &'t str, module: &str) -> impl Iterator<Item = &'t str> + use<'t> {
    let line = table.lines().find_map(|line| line.strip_prefix(module)?.strip_prefix(' '));
    line.unwrap_or_default().split(' ')
}

fn is_unbundled(module: &str, name: &str) -> bool {
    let is_primitive = module.starts_with("GHC.") && name.contains('#');
    is_primitive
        || module.starts_with("Language.Haskell.TH")
        || listed(UNBUNDLED, module).any(|word| word == name)
}

/// Some release of a bundled module may have the name, so only an evident slip is the user's error.
pub(super) fn not_exported<E: Entity>(
    world: &World,
    module: ModuleId,
    name: &str,
    span: Span,
) -> Diagnostic {
    let module = world.module(module);
    let similar = closest(name, E::table(&module.exports).keys());
    let error = if module.library && (similar.is_none() || is_unbundled(&module.name, name)) {
        let message = format!("hfl's version of `{}` has no `{name}`", module.name);
        Diagnostic::new(Class::Unsupported, "not-bundled", span, message)
    } else {
        let message = format!("the module `{}` does not export `{name}`", module.name);
        Diagnostic::new(Class::Scope, "not-exported", span, message)
    };
    similar
        .into_iter()
        .fold(error, |error, similar| error.note(format!("Did you mean `{similar}`?")))
}

impl Import {
    /// Whether it would not give the name with some release of its module.
    pub(super) fn may_lack(&self, world: &World, name: &str) -> bool {
        let module = world.module(self.module);
        module.library
            && !matches!(self.filter, Filter::Only(_))
            && listed(VARYING, &module.name).any(|word| word == name)
    }

    /// Whether it would bring the name into scope, were the module as complete as GHC's.
    fn would_give(&self, world: &World, name: &QualifiedName) -> bool {
        let module = world.module(self.module);
        // A list must name a variable, but `T(..)` may bring any constructor.
        let is_let_in = !matches!(self.filter, Filter::Only(_)) || name.is_constructor();
        module.library
            && is_let_in
            && self.answers_to(name.qualifier.as_ref())
            && is_unbundled(&module.name, &name.name)
    }
}

impl Scope {
    /// Says why a name has no single meaning. `locals` are the local variables around it.
    pub fn unresolved<E: Entity>(
        &self,
        world: &World,
        name: &QualifiedName,
        span: Span,
        why: Unresolved,
        locals: &[Name],
    ) -> Diagnostic {
        if let Unresolved::Ambiguous = why {
            return self.ambiguous::<E>(world, name, span);
        }
        if let Some(error) = self.losses.consequence(&name.name, span) {
            return error;
        }
        if tuple_size(&name.name).is_some() {
            return Scope::tuple_too_large(span);
        }
        if let Some(import) = self.imports.iter().find(|import| import.would_give(world, name)) {
            return not_exported::<E>(world, import.module, &name.name, span);
        }
        let error = Diagnostic::new(
            Class::Scope,
            "not-in-scope",
            span,
            format!("the {} `{name}` is not in scope", E::noun(name)),
        );
        let exports = |module| E::table(&world.module(module).exports).contains_key(&name.name);
        if let Some(import) = self.imports.iter().find(|import| exports(import.module)) {
            let module = &world.module(import.module).name;
            if import.answers_to(name.qualifier.as_ref()) {
                let error = error.note(format!("`{module}` has it, but the import leaves it out."));
                return import
                    .span
                    .into_iter()
                    .fold(error, |error, span| error.label(span, "imported here"));
            } else if name.qualifier.is_none() {
                return error.note(format!("Did you mean `{}.{name}`?", import.prefix));
            }
        }
        if let Some(qualifier) = &name.qualifier {
            return match self.imports.iter().find(|import| import.prefix == *qualifier) {
                Some(import) => not_exported::<E>(world, import.module, &name.name, span),
                None if *qualifier == self.name => error,
                None => error.note(format!("No module is imported as `{qualifier}`.")),
            };
        }
        if self.options.probe {
            error
        } else {
            self.advice::<E>(world, name, locals).into_iter().fold(error, Diagnostic::note)
        }
    }

    pub fn tuple_too_large(span: Span) -> Diagnostic {
        Diagnostic::unsupported(
            span,
            &format!("tuples of more than {} components", known::LARGEST_TUPLE),
        )
    }

    fn advice<E: Entity>(
        &self,
        world: &World,
        name: &QualifiedName,
        locals: &[Name],
    ) -> Option<String> {
        if self.find::<TyConId>(world, name).is_ok() {
            return Some(format!("`{name}` is a type or class, but a value is needed here."));
        }
        if let Ok(Value::Con(con)) = self.find(world, name) {
            let owner = &world.tycon(world.con(con).tycon).name;
            return Some(format!(
                "`{name}` is a constructor of the type `{owner}`, not a type itself."
            ));
        }
        let exports = |module: &&&str| {
            world.library_module(module).is_some_and(|module| {
                E::table(&world.module(module).exports).contains_key(&name.name)
            })
        };
        if let Some(module) = USUAL_MODULES.iter().find(exports) {
            return Some(format!("`{module}` has it: add `import {module}`."));
        }
        let imported = self.imports.iter().filter(|import| !import.qualified);
        let imported = imported.flat_map(|import| import.entries::<E>(world).map(|(name, _)| name));
        let similar = closest(&name.name, locals.iter().chain(E::table(&self.own).keys()))
            .or_else(|| closest(&name.name, imported))?;
        Some(format!("Did you mean `{similar}`?"))
    }

    fn ambiguous<E: Entity>(&self, world: &World, name: &QualifiedName, span: Span) -> Diagnostic {
        let mut meanings: Vec<_> = self.meanings::<E>(world, name).collect();
        meanings.dedup_by_key(|(entity, _)| *entity);
        let module =
            |index: usize| meanings[index].1.map(|import| &world.module(import.module).name);
        let second = module(1).unwrap_or(&self.name);
        let first = module(0)
            .map_or("this module's own".into(), |module| format!("the one from `{module}`"));
        let hidden =
            if name.is_operator() { format!("({})", name.name) } else { name.name.to_string() };
        Diagnostic::new(
            Class::Scope,
            "ambiguous-name",
            span,
            format!("`{name}` could mean two different things"),
        )
        .here(format!("{first}, or the one from `{second}`"))
        .note(format!(
            "Write `import {second} hiding ({hidden})`, or put a module's name in front."
        ))
    }
}

pub(crate) fn defined_twice(name: &str, first: Span, again: Span) -> Diagnostic {
    Diagnostic::new(Class::Scope, "defined-twice", again, format!("`{name}` is defined twice"))
        .here("again here")
        .label(first, "first here")
}

/// The candidate that `name` is most likely a slip for.
pub(crate) fn closest<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a Name>,
) -> Option<&'a Name> {
    let (lowercase, slips) = (name.to_lowercase(), (name.len() / 3).min(2));
    let similar_length = candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= slips && *candidate != name);
    let distances = similar_length
        .map(|candidate| (strsim::osa_distance(&lowercase, &candidate.to_lowercase()), candidate));
    distances.filter(|&(distance, _)| distance <= slips).min().map(|(_, candidate)| candidate)
}
