//! Export lists.

use hfl_syntax::ast::{Export, Ident, Item, Members, QualifiedName, Reference};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span};
use rustc_hash::FxHashMap;

use super::{Entity, Scope, associated_types, bundled, has_label, members};
use crate::{GlobalId, GlobalKind, Names, TyConId, Value, World};

impl Scope {
    /// What the module exports: what its list names, or else all that it defines.
    pub fn exports(
        &self,
        world: &World,
        list: Option<&[Export]>,
        errors: &mut Vec<Diagnostic>,
    ) -> Names {
        let Some(list) = list else { return self.own.clone() };
        let mut exporter = Exporter { scope: self, world, names: Names::default(), errors };
        for export in list {
            match export {
                Export::Module(module) => exporter.module(module),
                Export::Item(Item::Value(reference)) => drop(exporter.named::<Value>(reference)),
                Export::Item(Item::Type(reference, listed)) => {
                    if let Some(tycon) = exporter.named(reference) {
                        exporter.members(tycon, reference, listed);
                    }
                }
            }
        }
        exporter.names
    }
}

struct Exporter<'a> {
    scope: &'a Scope,
    world: &'a World,
    names: Names,
    errors: &'a mut Vec<Diagnostic>,
}

impl Exporter<'_> {
    fn add<E: Entity>(&mut self, name: &Name, entity: E, span: Span) {
        let earlier = *E::table_mut(&mut self.names).entry(name.clone()).or_insert(entity);
        if earlier != entity && !self.scope.has(Extension::DuplicateRecordFields) {
            let message = format!("two different things are exported as `{name}`");
            self.errors.push(Diagnostic::new(Class::Scope, "conflicting-exports", span, message));
        }
    }

    fn named<E: Entity>(&mut self, reference: &Reference) -> Option<E> {
        let Reference { name, span } = reference;
        match self.scope.find(self.world, name) {
            Ok(entity) => {
                self.add(&name.name, entity, *span);
                Some(entity)
            }
            Err(why) => {
                self.errors.push(self.scope.unresolved::<E>(self.world, name, *span, why, &[]));
                None
            }
        }
    }

    fn members(&mut self, tycon: TyConId, owner: &Reference, listed: &Members) {
        if matches!(listed, Members::None) {
            return;
        }
        let (scope, world) = (self.scope, self.world);
        let imported =
            scope.imports.iter().flat_map(|it| bundled(&world.module(it.module).exports, tycon));
        let values =
            members(world, tycon).into_iter().chain(imported).map(|it| (world.value_name(it), it));
        let values: FxHashMap<&Name, Value> =
            values.filter(|&(name, value)| scope.reaches(world, name, value)).collect();
        let types =
            associated_types(world, tycon).iter().map(|&tycon| (&world.tycon(tycon).name, tycon));
        if let Members::All | Members::AllAnd(_) = listed {
            values.iter().for_each(|(name, &value)| self.member(tycon, name, value, owner.span));
            types.clone().for_each(|(name, tycon)| self.add(name, tycon, owner.span));
        }
        let (Members::Some(listed) | Members::AllAnd(listed)) = listed else { return };
        for Ident { name, span } in listed {
            let synonym = || {
                scope
                    .find(world, &QualifiedName::plain(name.clone()))
                    .ok()
                    .filter(|&it| self.synonym(it).is_some())
            };
            if let Some(value) = values.get(name).copied().or_else(synonym) {
                self.member(tycon, name, value, *span);
            } else if let Some((_, tycon)) = types.clone().find(|(other, _)| *other == name) {
                self.add(name, tycon, *span);
            } else if !has_label(world, tycon, name) {
                let message =
                    format!("`{name}` is not a constructor, field or method of `{}`", owner.name);
                let error = scope.losses.consequence(name, *span);
                self.errors.push(error.unwrap_or_else(|| {
                    Diagnostic::new(Class::Scope, "not-a-member", *span, message)
                }));
            }
        }
    }

    fn synonym(&self, value: Value) -> Option<GlobalId> {
        let Value::Global(global) = value else { return None };
        let kind = self.world.global(global).kind;
        // A bundled module may list with a class a function that is a method in GHC's.
        let is_method = self.scope.options.library && kind == GlobalKind::Value;
        (is_method || matches!(kind, GlobalKind::Matcher { .. })).then_some(global)
    }

    fn member(&mut self, owner: TyConId, name: &Name, value: Value, span: Span) {
        self.names.bundled.extend(self.synonym(value).map(|synonym| (owner, synonym)));
        self.add(name, value, span);
    }

    fn module(&mut self, module: &Ident) {
        if module.name != self.scope.name
            && self.scope.imports.iter().all(|import| import.prefix != module.name)
        {
            let message = format!("the module `{}` is exported but not imported", module.name);
            let lost = self.scope.losses.consequence(&module.name, module.span);
            let error = Diagnostic::new(Class::Scope, "not-imported", module.span, message);
            self.errors.push(lost.unwrap_or(error));
        }
        for import in self.scope.imports.iter().filter(|import| import.prefix == module.name) {
            self.names.bundled.extend(&self.world.module(import.module).exports.bundled);
        }
        self.everything_from::<Value>(module);
        self.everything_from::<TyConId>(module);
    }

    /// Adds each name that is in scope both with this prefix and without one.
    fn everything_from<E: Entity>(&mut self, module: &Ident) {
        let (scope, world) = (self.scope, self.world);
        if module.name == scope.name {
            E::table(&scope.own)
                .iter()
                .for_each(|(name, &entity)| self.add(name, entity, module.span));
        }
        for import in scope.imports.iter().filter(|import| import.prefix == module.name) {
            for (name, entity) in import.entries::<E>(world) {
                let plain = QualifiedName::plain(name.clone());
                if !import.qualified
                    || scope.meanings::<E>(world, &plain).any(|(other, _)| other == entity)
                {
                    self.add(name, entity, module.span);
                }
            }
        }
    }
}
