//! Giving each top-level name its row in the world. Types are filled in later.

use hfl_syntax::ast::{self, ConstructorStyle, DeclKind, Fixity, Ident, TypeBinder, TypeKind};
use hfl_syntax::{Class as ErrorClass, Extension, Name, Span};
use rustc_hash::FxHashMap;

use super::Declarer;
use crate::infer::TopLevel;
use crate::scope::{Entity, defined_twice};
use crate::wired::any_kind;
use crate::{
    Class, ClassId, Con, ConId, Definition, Field, Global, GlobalId, GlobalKind, Method, TyCon,
    TyConId, Value, known,
};

/// A module's declarations, with the ids that they have been given.
#[derive(Default)]
pub(super) struct Declared<'d> {
    /// Data types, synonyms and classes.
    pub types: Vec<(TyConId, &'d ast::Decl)>,
    pub values: Vec<TopLevel<'d>>,
    pub foreign: Vec<(GlobalId, &'d ast::Foreign)>,
}

struct Namer<'n, 'a> {
    declarer: &'n mut Declarer<'a>,
    fixities: FxHashMap<Name, (Fixity, Span)>,
    /// Where each value, and each type, was first defined.
    values: FxHashMap<Name, Span>,
    types: FxHashMap<Name, Span>,
    /// Whether the module's definitions claim reserved ids.
    claims: bool,
}

impl Declarer<'_> {
    pub(super) fn names<'d>(&mut self, decls: &'d [ast::Decl]) -> Declared<'d> {
        let claims = self.scope.options.library && known::claims_ids(&self.scope.name);
        let (fixities, values, types) = Default::default();
        let mut namer = Namer { declarer: self, fixities, values, types, claims };
        namer.collect_fixities(decls);
        let mut declared = Declared::default();
        let associated = decls.iter().flat_map(|decl| match &decl.kind {
            DeclKind::Instance(instance) => &instance.body[..],
            _ => &[],
        });
        for decl in decls.iter().chain(associated) {
            match &decl.kind {
                DeclKind::Family(family) => drop(namer.family(family)),
                DeclKind::Data(data) => declared.types.push((namer.data(data), decl)),
                DeclKind::Class(class) => declared.types.push((namer.class(class), decl)),
                DeclKind::Synonym(synonym) => declared
                    .types
                    .push((namer.tycon(&synonym.name, names(&synonym.parameters)), decl)),
                DeclKind::Foreign(foreign) => declared.foreign.push((
                    namer.variable(&foreign.name, decl.span, GlobalKind::Value, true),
                    foreign,
                )),
                _ => {}
            }
        }
        // These come last because a record pattern's `..` binds the fields of its constructor.
        let values = decls
            .iter()
            .filter(|decl| matches!(decl.kind, DeclKind::Function(_) | DeclKind::Pattern(..)));
        declared.values.extend(values.map(|decl| namer.value(decl)));
        namer.check_fixities();
        self.mark_synonyms(decls);
        declared
    }

    /// A row for a value of this module.
    pub(super) fn global(
        &self,
        name: &Name,
        span: Span,
        kind: GlobalKind,
        generated: bool,
    ) -> Global {
        Global {
            name: name.clone(),
            module: self.scope.module,
            kind,
            span,
            generated,
            ..Global::default()
        }
    }

    pub(super) fn add_global(
        &mut self,
        name: &Name,
        span: Span,
        kind: GlobalKind,
        generated: bool,
    ) -> GlobalId {
        let global = self.global(name, span, kind, generated);
        GlobalId(self.world.globals.push(global))
    }
}

fn names(binders: &[TypeBinder]) -> Vec<Name> {
    binders.iter().map(|binder| binder.name.name.clone()).collect()
}

/// With an empty name for each parameter that the kind adds.
fn all_names(binders: &[TypeBinder], mut kind: Option<&ast::Type>) -> Vec<Name> {
    let mut parameters = names(binders);
    while let Some(TypeKind::Function(_, rest)) = kind.map(|kind| &kind.unparenthesised().kind) {
        parameters.push(Name::default());
        kind = Some(rest);
    }
    parameters
}

impl Namer<'_, '_> {
    fn collect_fixities(&mut self, decls: &[ast::Decl]) {
        for decl in decls {
            match &decl.kind {
                DeclKind::Fixity(fixity, operators) => {
                    self.fixities.extend(
                        operators
                            .iter()
                            .map(|operator| (operator.name.clone(), (*fixity, operator.span))),
                    );
                }
                DeclKind::Class(class) => self.collect_fixities(&class.body),
                _ => {}
            }
        }
    }

    fn fixity(&self, name: &Name) -> Fixity {
        self.fixities.get(name).map(|&(fixity, _)| fixity).unwrap_or_default()
    }

    fn check_fixities(&mut self) {
        for (name, &(_, span)) in &self.fixities {
            if !self.values.contains_key(name) && !self.types.contains_key(name) {
                self.declarer.error(
                    ErrorClass::Scope,
                    "lone-fixity",
                    span,
                    format!("`{name}` has a fixity but no definition"),
                );
            }
        }
    }

    /// Puts a name in scope, unless it is there already.
    fn introduce<E: Entity>(
        declarer: &mut Declarer,
        seen: &mut FxHashMap<Name, Span>,
        Ident { name, span }: &Ident,
        entity: E,
    ) {
        let Some(&first) = seen.get(name) else {
            seen.insert(name.clone(), *span);
            E::table_mut(&mut declarer.scope.own).insert(name.clone(), entity);
            return;
        };
        let error = defined_twice(name, first.min(*span), first.max(*span));
        declarer.report(if name.starts_with(char::is_lowercase) {
            error.note("The equations of one function must stand together.")
        } else {
            error
        });
    }

    /// The row that the module's `.hs-boot` file gave to a name, and that others already use.
    fn promised<E: Entity>(&self, name: &Name) -> Option<E> {
        let boot = self.declarer.world.module(self.declarer.scope.options.boot?);
        E::table(&boot.exports).get(name).copied()
    }

    fn variable(
        &mut self,
        name: &Ident,
        span: Span,
        kind: GlobalKind,
        generated: bool,
    ) -> GlobalId {
        let id = self.unnamed_variable(name, span, kind, generated);
        Self::introduce(self.declarer, &mut self.values, name, Value::Global(id));
        id
    }

    fn unnamed_variable(
        &mut self,
        name: &Ident,
        span: Span,
        kind: GlobalKind,
        generated: bool,
    ) -> GlobalId {
        let reserved = match kind {
            _ if !self.claims => None,
            GlobalKind::Method { class, .. } => {
                known::method(&name.name).filter(|_| known::is_class(class))
            }
            _ => known::function(&name.name),
        };
        let row = Global {
            fixity: self.fixity(&name.name),
            ..self.declarer.global(&name.name, span, kind, generated)
        };
        let promised = match self.promised(&name.name) {
            Some(Value::Global(id)) => Some(id),
            _ => None,
        };
        let globals = &mut self.declarer.world.globals;
        let reserved =
            reserved.filter(|id| globals.get(id.index()).module == known::WIRED).or(promised);
        GlobalId(globals.put(reserved.map(|id| id.0), row))
    }

    fn value<'d>(&mut self, decl: &'d ast::Decl) -> TopLevel<'d> {
        let is_pattern = matches!(decl.kind, DeclKind::Pattern(..));
        let defined = self.declarer.scope.defined_names(self.declarer.world, decl);
        let variable = |(name, span)| {
            self.variable(&Ident { name, span }, decl.span, GlobalKind::Value, is_pattern)
        };
        let variables: Vec<GlobalId> = defined.into_iter().map(variable).collect();
        let global = if is_pattern {
            self.declarer.add_global(&"a pattern".into(), decl.span, GlobalKind::Pattern, false)
        } else {
            variables[0]
        };
        TopLevel { decl, global, variables }
    }

    fn tycon(&mut self, name: &Ident, parameters: Vec<Name>) -> TyConId {
        let id = self.unnamed_tycon(name, parameters);
        Self::introduce(self.declarer, &mut self.types, name, id);
        id
    }

    fn unnamed_tycon(&mut self, name: &Ident, parameters: Vec<Name>) -> TyConId {
        let (module, fixity) = (self.declarer.scope.module, self.fixity(&name.name));
        let promised = self.promised(&name.name);
        let tycons = &mut self.declarer.world.tycons;
        let reserved = self
            .claims
            .then(|| known::tycon(&name.name))
            .flatten()
            .filter(|id| tycons.get(id.index()).module == known::WIRED)
            .or(promised);
        let row = TyCon {
            name: name.name.clone(),
            module,
            parameters,
            fixity,
            kind: any_kind(),
            ..TyCon::default()
        };
        TyConId(tycons.put(reserved.map(|id| id.0), row))
    }

    fn set_definition(&mut self, tycon: TyConId, definition: Definition) {
        self.declarer.world.tycons.get_mut(tycon.index()).definition = definition;
    }

    fn data(&mut self, data: &ast::Data) -> TyConId {
        let parameters = all_names(&data.parameters, data.kind.as_ref());
        let tycon = match data.instance {
            Some(_) => self.unnamed_tycon(&data.name, parameters),
            None => self.tycon(&data.name, parameters),
        };
        if data.is_type_level {
            data.constructors.iter().for_each(|it| _ = self.tycon(&it.name, Vec::new()));
            return tycon;
        }
        let Some(leading) = data.constructors.first() else { return tycon };
        let reserved = (tycon <= known::UNTYPED).then(|| known::con(&leading.name.name)).flatten();
        let (first, siblings) = (
            reserved.unwrap_or(ConId(self.declarer.world.con_count() as u32)),
            data.constructors.len() as u32,
        );
        self.set_definition(tycon, Definition::Data { first, count: siblings });

        let mut selectors = FxHashMap::default();
        for (id, constructor) in (first.0..).zip(&data.constructors) {
            let row = Con {
                name: constructor.name.name.clone(),
                tycon,
                first,
                siblings,
                newtype: data.is_newtype,
                fields: constructor
                    .fields
                    .iter()
                    .map(|field| self.field(field, (tycon, id), &mut selectors))
                    .collect(),
                fixity: self.fixity(&constructor.name.name),
                infix: self.is_infix(constructor),
                ..Con::default()
            };
            self.declarer.world.cons.put(reserved.map(|_| id), row);
            Self::introduce(
                self.declarer,
                &mut self.values,
                &constructor.name,
                Value::Con(ConId(id)),
            );
        }
        tycon
    }

    /// In the GADT style, an operator of two fields is infix if it has a fixity.
    fn is_infix(
        &self,
        ast::Constructor { name, style, fields, result, .. }: &ast::Constructor,
    ) -> bool {
        let is_operator = name.name.starts_with(':') && self.fixities.contains_key(&name.name);
        match style {
            ConstructorStyle::Prefix => result.is_some() && is_operator && fields.len() == 2,
            other => *other == ConstructorStyle::Infix,
        }
    }

    /// Constructors of one type share their selectors. `selectors` has each with the last constructor to name it.
    fn field(
        &mut self,
        field: &ast::FieldDecl,
        (tycon, con): (TyConId, u32),
        selectors: &mut FxHashMap<Name, (GlobalId, u32)>,
    ) -> Field {
        let label = field.name.as_ref().map(|name| {
            let shared = selectors
                .get(&name.name)
                .filter(|&&(_, last)| last != con)
                .map(|&(selector, _)| selector);
            let selector = shared.unwrap_or_else(|| self.selector(name, tycon));
            selectors.insert(name.name.clone(), (selector, con));
            (name.name.clone(), selector)
        });
        Field { label, strict: field.strict }
    }

    /// Of fields that share a name, the first has it as a function.
    fn selector(&mut self, name: &Ident, tycon: TyConId) -> GlobalId {
        let scope = &self.declarer.scope;
        let is_shared =
            scope.has(Extension::DuplicateRecordFields) && self.values.contains_key(&name.name);
        let declare = if is_shared || !scope.has(Extension::FieldSelectors) {
            Self::unnamed_variable
        } else {
            Self::variable
        };
        declare(self, name, name.span, GlobalKind::Field(tycon), true)
    }

    fn class(&mut self, written: &ast::Class) -> TyConId {
        let tycon = self.tycon(&written.name, names(&written.parameters));
        let reserved = self.claims.then(|| known::class(&written.name.name)).flatten();
        let class = reserved.unwrap_or_else(|| self.declarer.world.add_class(Class::default()));
        self.set_definition(tycon, Definition::Class(class));

        let mut row = Class { tycon, ..Class::default() };
        for decl in &written.body {
            match &decl.kind {
                DeclKind::Signature(signature) => {
                    row.methods.extend(
                        signature
                            .names
                            .iter()
                            .map(|name| self.method(name, class, decl.span, &written.body)),
                    );
                }
                DeclKind::Family(family) => row.associated.push(self.family(family)),
                _ => {}
            }
        }
        *self.declarer.world.classes.get_mut(class.index()) = row;
        tycon
    }

    fn method(&mut self, name: &Ident, class: ClassId, span: Span, body: &[ast::Decl]) -> Method {
        let selector = self.variable(name, span, GlobalKind::Method { class, index: 0 }, true);
        let default = body.iter().find(|decl| matches!(&decl.kind, DeclKind::Function(function) if function.name.name == name.name));
        let default = default.map(|decl| {
            self.declarer.add_global(&name.name, decl.span, GlobalKind::Default(selector), false)
        });
        Method { name: name.name.clone(), selector, default }
    }

    fn family(&mut self, family: &ast::Family) -> TyConId {
        let kind = family.kind.as_ref().filter(|_| family.is_data);
        let tycon = self.tycon(&family.name, all_names(&family.parameters, kind));
        let definition = if family.is_data {
            Definition::DataFamily(Vec::new())
        } else {
            let equations = self.declarer.world.add_class(Class { tycon, ..Class::default() });
            Definition::Family { equations, is_closed: family.equations.is_some() }
        };
        self.set_definition(tycon, definition);
        tycon
    }
}
