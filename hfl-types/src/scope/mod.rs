//! What names mean at the top level of a module.

mod exports;
mod imports;
mod losses;
mod missing;
mod views;

use hfl_syntax::ast::{Decl, Fixity, QualifiedName, Statement};
use hfl_syntax::{Extension, Extensions, Name, Span};
use rustc_hash::FxHashMap;

pub use losses::Gaps;
pub(crate) use losses::{Losses, Lost, is_consequence, located};
pub(crate) use missing::{closest, defined_twice, unbundled_instance};

use crate::uses::{Implied, Uses};
use crate::{Definition, Instance, ModuleId, Names, Options, TyConId, Type, Value, World, known};

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub module: ModuleId,
    pub name: Name,
    pub options: Options,
    pub extensions: Extensions,
    /// Whether its instances are [ambient](Instance::ambient).
    pub ambient_instances: bool,
    /// What the module itself defines.
    pub own: Names,
    imports: Vec<Import>,
    /// The module whose imports have been added to its own.
    extension: Option<ModuleId>,
    /// The types of its `default` declaration.
    pub defaults: Option<Vec<Type>>,
    pub losses: Losses,
}

#[derive(Clone, Debug)]
struct Import {
    module: ModuleId,
    /// The qualifier that its names take.
    prefix: Name,
    qualified: bool,
    filter: Filter,
    /// None for the implicit import of the Prelude.
    span: Option<Span>,
}

#[derive(Clone, Debug)]
enum Filter {
    All,
    Only(Names),
    Hiding(Names),
}

/// Why a name has no single meaning.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unresolved {
    Missing,
    Ambiguous,
}

/// One of the two namespaces, named by what its names stand for.
pub(crate) trait Entity: Copy + Ord + 'static {
    fn table(names: &Names) -> &FxHashMap<Name, Self>;
    fn table_mut(names: &mut Names) -> &mut FxHashMap<Name, Self>;
    /// What a name with special syntax stands for.
    fn wired(name: &str) -> Option<Self>;
    /// What messages call a thing of this name.
    fn noun(name: &QualifiedName) -> &'static str;
}

/// The number of components of a tuple constructor's name, such as `(,)`.
fn tuple_size(name: &str) -> Option<usize> {
    let commas = name.strip_prefix('(')?.len() - 1;
    Some(if commas == 0 { 0 } else { commas + 1 })
}

impl Entity for Value {
    fn table(names: &Names) -> &FxHashMap<Name, Self> {
        &names.values
    }

    fn table_mut(names: &mut Names) -> &mut FxHashMap<Name, Self> {
        &mut names.values
    }

    fn wired(name: &str) -> Option<Self> {
        match name {
            "[]" => Some(known::NIL),
            ":" => Some(known::CONS),
            _ => {
                tuple_size(name).filter(|&size| size <= known::LARGEST_TUPLE).map(known::tuple_con)
            }
        }
        .map(Value::Con)
    }

    fn noun(name: &QualifiedName) -> &'static str {
        match (name.is_constructor(), name.is_operator()) {
            (true, _) => "constructor",
            (false, true) => "operator",
            (false, false) => "variable",
        }
    }
}

impl Entity for TyConId {
    fn table(names: &Names) -> &FxHashMap<Name, Self> {
        &names.types
    }

    fn table_mut(names: &mut Names) -> &mut FxHashMap<Name, Self> {
        &mut names.types
    }

    fn wired(name: &str) -> Option<Self> {
        match name {
            "[]" => Some(known::LIST),
            "->" => Some(known::FUNCTION),
            "~" => Some(known::EQUALITY_NAME),
            _ => {
                tuple_size(name).filter(|&size| size <= known::LARGEST_TUPLE).map(known::tuple_type)
            }
        }
    }

    fn noun(_: &QualifiedName) -> &'static str {
        "type or class"
    }
}

impl Import {
    fn get<E: Entity>(&self, world: &World, name: &str) -> Option<E> {
        match &self.filter {
            Filter::Only(names) => E::table(names).get(name).copied(),
            Filter::Hiding(names) if E::table(names).contains_key(name) => None,
            _ => E::table(&world.module(self.module).exports).get(name).copied(),
        }
    }

    fn entries<'a, E: Entity>(&'a self, world: &'a World) -> impl Iterator<Item = (&'a Name, E)> {
        let (names, hidden) = match &self.filter {
            Filter::Only(names) => (names, None),
            Filter::Hiding(names) => (&world.module(self.module).exports, Some(E::table(names))),
            Filter::All => (&world.module(self.module).exports, None),
        };
        let shown = E::table(names)
            .iter()
            .filter(move |(name, _)| hidden.is_none_or(|hidden| !hidden.contains_key(*name)));
        shown.map(|(name, entity)| (name, *entity))
    }

    fn answers_to(&self, qualifier: Option<&Name>) -> bool {
        qualifier.map_or(!self.qualified, |qualifier| *qualifier == self.prefix)
    }
}

impl Scope {
    /// This scope, with the imports, extensions and `default` declaration of another.
    pub fn extended_by(&self, other: &Scope) -> Scope {
        let mut scope = self.clone();
        scope.imports.extend(other.imports.iter().filter(|it| it.span.is_some()).cloned());
        scope.extensions = scope.extensions.with(&Vec::from_iter(other.extensions.iter()));
        Scope {
            extension: Some(other.module),
            defaults: other.defaults.clone().or(scope.defaults),
            ..scope
        }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    /// Each meaning of a name, with the import that gives it, or none if it is the module's own.
    fn meanings<'a, E: Entity>(
        &'a self,
        world: &'a World,
        name: &'a QualifiedName,
    ) -> impl Iterator<Item = (E, Option<&'a Import>)> {
        let may_be_own = name.qualifier.as_ref().is_none_or(|qualifier| *qualifier == self.name);
        let own = E::table(&self.own)
            .get(&name.name)
            .filter(|_| may_be_own)
            .map(|&entity| (entity, None));
        let imports =
            self.imports.iter().filter(|import| import.answers_to(name.qualifier.as_ref()));
        own.into_iter().chain(
            imports.filter_map(|import| Some((import.get(world, &name.name)?, Some(import)))),
        )
    }

    pub fn find<E: Entity>(&self, world: &World, name: &QualifiedName) -> Result<E, Unresolved> {
        if let Some(wired) = E::wired(&name.name) {
            return Ok(wired);
        }
        let mut meanings = self.meanings::<E>(world, name).map(|(entity, _)| entity);
        let first = meanings.next().ok_or(Unresolved::Missing)?;
        if self.options.untyped || meanings.all(|other| other == first) {
            return Ok(first);
        }
        // The module may have been written for a release of a library that lacks the name.
        let is_sure = |(_, import): &(E, Option<&Import>)| {
            !import.is_some_and(|it| it.may_lack(world, &name.name))
        };
        let mut sure = self.meanings::<E>(world, name).filter(is_sure).map(|(entity, _)| entity);
        sure.next().filter(|&first| sure.all(|other| other == first)).ok_or(Unresolved::Ambiguous)
    }

    /// As [`find`](Self::find), but a module's full name reaches its exports with no import.
    pub fn find_anywhere<E: Entity>(
        &self,
        world: &World,
        name: &QualifiedName,
    ) -> Result<E, Unresolved> {
        self.find(world, name).or_else(|why| {
            let module = name
                .qualifier
                .as_ref()
                .and_then(|qualifier| world.find_module(qualifier))
                .ok_or(why)?;
            E::table(&world.module(module).exports).get(&name.name).copied().ok_or(why)
        })
    }

    /// Whether an entity is in scope under this name, with any qualifier.
    pub fn reaches<E: Entity>(&self, world: &World, name: &Name, entity: E) -> bool {
        E::table(&self.own).get(name) == Some(&entity)
            || self.imports.iter().any(|import| import.get(world, name) == Some(entity))
    }

    /// Every name in scope, qualified only where its import demands it; in order, and once each.
    pub fn entries<E: Entity>(&self, world: &World) -> Vec<(QualifiedName, E)> {
        let own = E::table(&self.own)
            .iter()
            .map(|(name, &entity)| (QualifiedName::plain(name.clone()), entity));
        let imported = self.imports.iter().flat_map(|import| {
            let qualifier = import.qualified.then(|| import.prefix.clone());
            import.entries(world).map(move |(name, entity)| {
                (QualifiedName { qualifier: qualifier.clone(), name: name.clone() }, entity)
            })
        });
        let mut entries: Vec<_> = own.chain(imported).collect();
        entries.sort_unstable_by(|(a, x), (b, y)| {
            (&a.qualifier, &a.name, x).cmp(&(&b.qualifier, &b.name, y))
        });
        entries.dedup();
        entries
    }

    pub fn fixity(&self, world: &World, name: &QualifiedName) -> Fixity {
        match self.find_anywhere(world, name) {
            Ok(Value::Global(global)) => world.global(global).fixity,
            Ok(Value::Con(con)) => world.con(con).fixity,
            Err(_) => {
                self.find(world, name).map(|tycon| world.tycon(tycon).fixity).unwrap_or_default()
            }
        }
    }

    /// The variables that a function or a pattern binding defines.
    pub fn defined_names(&self, world: &World, decl: &Decl) -> Vec<(Name, Span)> {
        self.implying(world, |implied| implied.defined(decl))
    }

    pub fn uses(&self, world: &World, decl: &Decl) -> Uses {
        self.implying(world, |implied| implied.uses(decl))
    }

    /// The variables that a statement binds, and the names that it uses.
    pub fn statement_names(
        &self,
        world: &World,
        statement: &Statement,
    ) -> (Vec<(Name, Span)>, Vec<Name>) {
        self.implying(world, |implied| implied.statement(statement))
    }

    fn implying<T>(&self, world: &World, read: impl FnOnce(Implied) -> T) -> T {
        let fields = &|con: &QualifiedName| match self.find(world, con) {
            Ok(Value::Con(con)) => world.con(con).labels().map(|(_, it)| it.clone()).collect(),
            _ => Vec::new(),
        };
        read(Implied { fields, rebinds: self.has(Extension::RebindableSyntax) })
    }

    /// Whether an instance applies here.
    pub fn sees(&self, world: &World, instance: &Instance) -> bool {
        let imports_it =
            |module| world.module(module).dependencies.binary_search(&instance.module).is_ok();
        instance.ambient
            || instance.module == self.module
            || imports_it(self.module)
            || self.extension.is_some_and(imports_it)
    }
}

/// The constructors and fields of a data type, or the methods of a class.
fn members(world: &World, tycon: TyConId) -> Vec<Value> {
    let tycon = world.tycon(tycon);
    if let Definition::Class(class) = tycon.definition {
        return world
            .class(class)
            .methods
            .iter()
            .map(|method| Value::Global(method.selector))
            .collect();
    }
    if let Definition::DataFamily(instances) = &tycon.definition {
        return instances.iter().flat_map(|&instance| members(world, instance)).collect();
    }
    let with_fields =
        |con| [Value::Con(con)].into_iter().chain(world.con(con).selectors().map(Value::Global));
    tycon.constructors().flat_map(with_fields).collect()
}

/// The associated types of a class.
fn associated_types(world: &World, tycon: TyConId) -> &[TyConId] {
    match world.tycon(tycon).definition {
        Definition::Class(class) => &world.class(class).associated,
        _ => &[],
    }
}

/// The pattern synonyms that a module exports with a type.
fn bundled(exports: &Names, tycon: TyConId) -> impl Iterator<Item = Value> {
    exports
        .bundled
        .iter()
        .filter(move |(owner, _)| *owner == tycon)
        .map(|&(_, it)| Value::Global(it))
}

/// Whether a type has a field of this name, which need not be in scope as a function.
fn has_label(world: &World, tycon: TyConId, name: &Name) -> bool {
    world.tycon(tycon).constructors().any(|con| world.con(con).labels().any(|(_, it)| it == name))
}

/// GHC's name for the function that a pattern synonym is in an expression.
pub(crate) fn builder_name(synonym: &str) -> Name {
    format!("$b{synonym}").into()
}
