//! Reading types as they are written: names are resolved and synonyms expanded.

use hfl_syntax::ast::{self, TypeBinder, TypeKind};
use hfl_syntax::{Extension, Name, Span, with_stack};

use super::polymorphism::Signature;
use super::{Checker, Problem, Reason};
use crate::scope::{Scope, defined_twice};
use crate::store::{Assignment, Poly, Ty};
use crate::{ConId, Definition, TyConId, Type, Value, known};

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Checker<'_> {
    /// Reads a signature. Its variables that are not in scope are quantified.
    pub fn signature(&mut self, written: &ast::Type) -> Signature {
        let explicit =
            if let TypeKind::Forall(binders, _) = &written.kind { binders.len() } else { 0 };
        let ty = self.scoped(|checker| {
            let mut variables =
                if explicit > 0 { Vec::new() } else { checker.bind_free_variables([written]) };

            let mut poly = checker.polytype(written);
            variables.append(&mut poly.variables);
            poly.variables = variables;
            checker.check_unambiguous(&poly, written.span);
            checker.store.forall(poly)
        });
        self.check_kind(written, Some(known::TYPE));
        self.end_definition(written.span);
        Signature { ty, scoped: explicit, reason: Reason::Signature(written.span) }
    }

    /// Reads the signature of a pattern, in which a new variable names whatever type stands there.
    pub(super) fn pattern_signature(&mut self, written: &ast::Type) -> Ty {
        for name in self.unbound_variables([written]) {
            let unknown = self.fresh();
            self.type_variables.push((name, unknown));
        }
        self.check_kind(written, Some(known::TYPE));
        self.convert(written)
    }

    fn unbound_variables<'t>(&self, types: impl IntoIterator<Item = &'t ast::Type>) -> Vec<Name> {
        let mut free = Vec::new();
        types.into_iter().for_each(|ty| ty.free_variables(&mut Vec::new(), &mut free));
        free.into_iter().filter(|name| self.type_variable(name).is_none()).cloned().collect()
    }

    /// Brings into scope the variables of some types that are not there yet.
    pub fn bind_free_variables<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t ast::Type>,
    ) -> Vec<Ty> {
        self.unbound_variables(types)
            .into_iter()
            .map(|name| self.bind_type_variable(name))
            .collect()
    }

    pub fn bind_type_variables(&mut self, binders: &[TypeBinder]) -> Vec<Ty> {
        for (index, TypeBinder { name, .. }) in binders.iter().enumerate() {
            if let Some(first) =
                binders[..index].iter().find(|earlier| earlier.name.name == name.name)
            {
                self.error(defined_twice(&name.name, first.name.span, name.span));
            }
        }
        binders.iter().map(|binder| self.bind_type_variable(binder.name.name.clone())).collect()
    }

    pub fn bind_type_variable(&mut self, name: Name) -> Ty {
        let variable = self.store.bound_variable(name.clone());
        self.type_variables.push((name, variable));
        variable
    }

    fn type_variable(&self, name: &Name) -> Option<Ty> {
        self.type_variables.iter().rfind(|(other, _)| other == name).map(|&(_, ty)| ty)
    }

    /// Reads a type with its leading `forall`s and contexts gathered. Their variables stay in scope.
    fn polytype(&mut self, mut written: &ast::Type) -> Poly {
        let (mut variables, mut context) = (Vec::new(), Vec::new());
        loop {
            written = match &written.kind {
                TypeKind::Forall(binders, body) if context.is_empty() => {
                    variables.extend(self.bind_type_variables(binders));
                    body
                }
                TypeKind::Qualified(constraints, body) => {
                    context.extend(self.context(constraints));
                    body
                }
                _ => return Poly { variables, context, body: self.convert(written) },
            };
        }
    }

    pub fn convert(&mut self, written: &ast::Type) -> Ty {
        with_stack(|| match &written.kind {
            TypeKind::Var(name) => self.type_variable(name).unwrap_or_else(|| {
                self.report(Problem::UnboundVariable(written.span, name.clone()));
                self.fresh()
            }),
            TypeKind::Wildcard | TypeKind::Chain(..) => {
                if !(self.wildcards
                    || self.scope.options.probe
                    || self.scope.has(Extension::PartialTypeSignatures))
                {
                    self.type_error(
                        "type-wildcard",
                        written.span,
                        "`_` cannot stand for a type here",
                    );
                }
                self.fresh()
            }
            TypeKind::Star => Ty::known(known::TYPE),
            TypeKind::Paren(inner) | TypeKind::Kinded(inner, _) => self.convert(inner),
            TypeKind::Function(from, to) => self.constructed(known::FUNCTION, &[from, to]),
            TypeKind::List(element) => self.constructed(known::LIST, &[element]),
            TypeKind::Tuple(parts) if parts.len() > known::LARGEST_TUPLE => {
                self.error(Scope::tuple_too_large(written.span));
                self.fresh()
            }
            TypeKind::Tuple(parts) => {
                self.constructed(known::tuple_type(parts.len()), &parts.iter().collect::<Vec<_>>())
            }
            TypeKind::Forall(..) | TypeKind::Qualified(..) => self.scoped(|checker| {
                let poly = checker.polytype(written);
                checker.store.forall(poly)
            }),
            TypeKind::Literal(text) => {
                self.store.import(&Type::literal(text), &mut Assignment::default(), 0)
            }
            TypeKind::Con(_) | TypeKind::Promoted(_) | TypeKind::App(..) => {
                self.application_type(written)
            }
        })
    }

    /// Reads the type of a type application, in which `_` leaves a part to inference.
    pub(super) fn type_argument(&mut self, written: &ast::Type) -> Ty {
        self.wildcards = true;
        let ty = self.convert(written);
        self.wildcards = false;
        self.check_kind(written, None);
        ty
    }

    pub fn convert_all(&mut self, written: &[&ast::Type]) -> Vec<Ty> {
        written.iter().map(|ty| self.convert(ty)).collect()
    }

    fn constructed(&mut self, con: TyConId, arguments: &[&ast::Type]) -> Ty {
        let (head, arguments) = (self.store.con(con), self.convert_all(arguments));
        self.store.apply(head, &arguments)
    }

    fn application_type(&mut self, written: &ast::Type) -> Ty {
        let (head, arguments) = written.spine();
        let arguments = self.convert_all(&arguments);
        if !matches!(head.kind, TypeKind::Con(_) | TypeKind::Promoted(_)) {
            let head = self.convert(head);
            return self.store.apply(head, &arguments);
        }
        let Some(con) = self.type_name(head) else { return self.fresh() };
        let tycon = self.world.tycon(con);
        let (head, rest) =
            match (&tycon.definition, arguments.split_at_checked(tycon.parameters.len())) {
                (Definition::Synonym(ty), Some((own, rest))) => {
                    (self.store.import(ty, &mut Assignment::of(own), self.level), rest)
                }
                (Definition::Constraints(context), Some((own, rest))) => {
                    (self.context_as_type(context, own), rest)
                }
                (
                    Definition::Synonym(_) | Definition::Constraints(_) | Definition::Family { .. },
                    None,
                ) => {
                    self.wrong_arity("type synonym", con, arguments.len(), written.span);
                    return self.fresh();
                }
                _ => return self.store.construct(con, &arguments),
            };
        self.store.apply(head, rest)
    }

    /// The constructor that a type's name promotes, with a tick or for want of a type of that name.
    pub(super) fn promoted(&self, written: &ast::Type) -> Option<ConId> {
        let name = match &written.kind {
            TypeKind::Promoted(name) => name,
            TypeKind::Con(name)
                if self.scope.has(Extension::DataKinds) && self.find::<TyConId>(name).is_err() =>
            {
                name
            }
            _ => return None,
        };
        if let Ok(Value::Con(con)) = self.find(name) { Some(con) } else { None }
    }

    /// What a name means as a type; if nothing, that is reported.
    pub fn type_name(&mut self, written: &ast::Type) -> Option<TyConId> {
        match &written.kind {
            _ if let Some(con) = self.promoted(written) => Some(TyConId::promoted(con)),
            TypeKind::Con(name) => self.resolve(name, written.span),
            TypeKind::Promoted(name) => self.resolve::<Value>(name, written.span).and(None),
            _ => None,
        }
    }

    pub(super) fn wrong_arity(&mut self, noun: &str, con: TyConId, given: usize, span: Span) {
        let tycon = self.world.tycon(con);
        let takes = plural(tycon.parameters.len(), "argument");
        self.type_error(
            "type-arity",
            span,
            format!("the {noun} `{}` takes {takes}, but is given {given}", tycon.name),
        );
    }
}
