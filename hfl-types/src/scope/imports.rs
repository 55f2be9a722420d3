//! Import declarations.

use hfl_syntax::ast::{self, Item, Members};
use hfl_syntax::{Class, Diagnostic, Extension, Name, SourceFile, Span};
use rustc_hash::FxHashSet;

use super::missing::not_exported;
use super::{
    Entity, Filter, Import, Losses, Scope, associated_types, bundled, closest, has_label, members,
};
use crate::{Module, ModuleId, Names, Options, TyConId, Value, World};

const PRELUDE: &str = "Prelude";

impl Scope {
    /// Adds a row for the module to the world, and gives the scope that its imports make, and their errors.
    pub fn import(
        world: &mut World,
        source: &SourceFile,
        syntax: &ast::Module,
        options: Options,
        losses: Losses,
    ) -> (Scope, Vec<Diagnostic>) {
        let mut importer = Importer { world, source, options, losses, errors: Vec::new() };
        let mut imports: Vec<Import> =
            syntax.imports.iter().filter_map(|import| importer.import(import)).collect();
        let names_prelude = syntax.imports.iter().any(|import| import.module.name == PRELUDE);
        if syntax.extensions.has(Extension::ImplicitPrelude)
            && !names_prelude
            && syntax.name() != PRELUDE
        {
            let module = importer.module(PRELUDE, Span::default());
            let prelude = |module| Import {
                module,
                prefix: PRELUDE.into(),
                qualified: false,
                filter: Filter::All,
                span: None,
            };
            imports.extend(module.map(prelude));
        }
        let Importer { losses, errors, .. } = importer;

        let mut dependencies = Vec::new();
        for import in &imports {
            let Module { library, exports, dependencies: indirect, .. } =
                world.module(import.module);
            let only_instances = exports.values.is_empty() && exports.types.is_empty();
            dependencies.extend(
                indirect
                    .iter()
                    .copied()
                    .chain((!library || only_instances).then_some(import.module)),
            );
        }
        dependencies.sort();
        dependencies.dedup();
        let name = Name::from(syntax.name());
        let module = world.add_module(Module {
            name: name.clone(),
            library: options.library,
            dependencies,
            ..Module::default()
        });
        let scope = Scope {
            ambient_instances: options.library
                && (is_internal(&name) || !syntax.exports.as_ref().is_some_and(Vec::is_empty)),
            module,
            name,
            options,
            extensions: syntax.extensions,
            own: Names::default(),
            imports,
            extension: None,
            defaults: None,
            losses,
        };
        (scope, errors)
    }
}

struct Importer<'w> {
    world: &'w World,
    source: &'w SourceFile,
    options: Options,
    losses: Losses,
    errors: Vec<Diagnostic>,
}

fn is_internal(module: &str) -> bool {
    module.starts_with("Hfl.")
}

impl Importer<'_> {
    fn module(&mut self, name: &str, span: Span) -> Option<ModuleId> {
        let world = self.world;
        let trusted = self.options.library || self.options.internal;
        let found =
            if self.options.library { world.library_module(name) } else { world.find_module(name) };
        let found =
            found.filter(|&module| trusted || !world.is_library(module) || !is_internal(name));
        if found.is_none() {
            let message =
                format!("the module `{name}` is neither in this package nor bundled with hfl");
            let error = Diagnostic::new(Class::Unsupported, "unknown-module", span, message);
            let similar = closest(name, world.library_names().filter(|name| !is_internal(name)));
            self.lose(
                None,
                similar
                    .into_iter()
                    .fold(error, |error, similar| error.note(format!("Did you mean `{similar}`?"))),
            );
        }
        found
    }

    fn import(&mut self, import: &ast::Import) -> Option<Import> {
        let module = self.module(&import.module.name, import.module.span)?;
        self.losses.inherit(&self.world.module(module).gaps);
        let filter = import.items.as_ref().map_or(Filter::All, |items| {
            let mut names = Names::default();
            items.iter().for_each(|item| self.item(module, item, import.hiding, &mut names));
            if import.hiding { Filter::Hiding(names) } else { Filter::Only(names) }
        });
        let prefix = import.alias.as_ref().unwrap_or(&import.module).name.clone();
        Some(Import {
            module,
            prefix,
            qualified: import.qualified,
            filter,
            span: Some(import.span),
        })
    }

    /// Adds what an item names. Hiding a name that the module lacks is no error.
    fn item(&mut self, module: ModuleId, item: &Item, hiding: bool, names: &mut Names) {
        let world = self.world;
        let exports = &world.module(module).exports;
        let (Item::Value(reference) | Item::Type(reference, _)) = item;
        let (name, span) = (&reference.name.name, reference.span);
        let Item::Type(_, listed) = item else {
            if copy::<Value>(exports, name, names).is_none() && !hiding {
                self.not_exported::<Value>(module, name, span);
            }
            return;
        };
        if hiding && matches!(listed, Members::None) {
            copy::<Value>(exports, name, names);
        }
        let Some(tycon) = copy::<TyConId>(exports, name, names) else {
            match exports.values.get(name) {
                _ if hiding => {}
                Some(&Value::Con(con)) => {
                    self.bare_constructor(name, &world.tycon(world.con(con).tycon).name, span)
                }
                _ => self.not_exported::<TyConId>(module, name, span),
            }
            return;
        };
        if matches!(listed, Members::None) {
            return;
        }

        let values = members(world, tycon)
            .into_iter()
            .chain(bundled(exports, tycon))
            .map(|value| (world.value_name(value), value));
        let values = values
            .filter(|(name, value)| exports.values.get(*name) == Some(value))
            .map(|(name, _)| name);
        let values: FxHashSet<&Name> = values.collect();
        let types: Vec<&Name> =
            associated_types(world, tycon).iter().map(|&tycon| &world.tycon(tycon).name).collect();
        let wanted: Vec<(&Name, Span)> = match listed {
            Members::Some(listed) => {
                listed.iter().map(|member| (&member.name, member.span)).collect()
            }
            _ => values.iter().chain(&types).map(|&name| (name, span)).collect(),
        };
        for (member, span) in wanted {
            if values.contains(member) {
                copy::<Value>(exports, member, names);
            } else if types.contains(&member) {
                copy::<TyConId>(exports, member, names);
            } else if !hiding && !has_label(world, tycon, member) {
                self.not_exported::<Value>(module, &format!("{name}({member})"), span);
            }
        }
    }

    fn bare_constructor(&mut self, name: &str, owner: &str, span: Span) {
        let message = format!("`{name}` is a constructor, so it is imported with its type");
        let error = Diagnostic::new(Class::Scope, "not-exported", span, message);
        self.lose(Some(name), error.note(format!("Write `{owner}({name})` or `{owner}(..)`.")));
    }

    fn not_exported<E: Entity>(&mut self, module: ModuleId, name: &str, span: Span) {
        let is_variable = name.starts_with(|c: char| !c.is_uppercase());
        // A type's constructors and fields are lost with it, and their names are not known.
        let mut inherited = Losses::default();
        inherited.inherit(&self.world.module(module).gaps);
        let error = inherited.consequence(name, span);
        let error = error.unwrap_or_else(|| not_exported::<E>(self.world, module, name, span));
        self.lose(is_variable.then_some(name), error);
    }

    fn lose(&mut self, name: Option<&str>, error: Diagnostic) {
        self.losses.lose(name, &error, self.source);
        self.errors.push(error);
    }
}

fn copy<E: Entity>(from: &Names, name: &Name, to: &mut Names) -> Option<E> {
    let entity = E::table(from).get(name).copied().or_else(|| E::wired(name))?;
    E::table_mut(to).insert(name.clone(), entity);
    Some(entity)
}
