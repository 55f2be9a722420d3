//! Kinds, which are inferred with the same unifier as types. Names are checked elsewhere.

use hfl_syntax::ast::{self, DeclKind, TypeBinder, TypeKind};
use hfl_syntax::{Class, Diagnostic, Name, with_stack};

use super::{Checker, Expect, Reason, Subject};
use crate::store::{Assignment, Numbering, Ty};
use crate::{Scheme, TyConId, Value, known};

const TYPE: Ty = Ty::known(known::TYPE);
const CONSTRAINT: Ty = Ty::known(known::CONSTRAINT);

/// The kinds of the type variables met so far.
type Variables = Vec<(Name, Ty)>;

impl Checker<'_> {
    /// Checks that a type is well kinded, and has the given kind.
    pub fn check_kind(&mut self, written: &ast::Type, kind: Option<TyConId>) {
        let kind = kind.map_or_else(|| self.fresh(), Ty::known);
        self.has_kind(written, kind.into(), &mut Vec::new());
    }

    /// Checks that constraints over the same variables are well kinded.
    pub fn check_constraint_kinds<'t>(
        &mut self,
        constraints: impl IntoIterator<Item = &'t ast::Type>,
    ) {
        self.all_have_kind(constraints, CONSTRAINT, &mut Vec::new());
    }

    /// Infers the kinds of some declarations that mention one another.
    pub fn infer_kinds(&mut self, group: &[(TyConId, &ast::Decl)]) -> Vec<Scheme> {
        self.level += 1;
        let headers: Vec<(Variables, Ty)> =
            group.iter().map(|&(con, decl)| self.header_kind(con, decl)).collect();
        for (&(_, decl), (mut variables, result)) in group.iter().zip(headers) {
            self.begin_definition();
            self.body_kinds(decl, result, &mut variables);
        }
        self.level -= 1;
        let kinds: Vec<Ty> = group.iter().map(|(con, _)| self.kinds[con]).collect();
        let quantifiers = self.generalise(self.wanted.len(), &kinds, true);
        let generalised = |(&(con, _), kind): (&(TyConId, _), Ty)| {
            let kind = self.quantify(&quantifiers, kind);
            self.kinds.insert(con, kind);
            self.store.export_scheme(kind, &mut Numbering::default())
        };
        group.iter().zip(kinds).map(generalised).collect()
    }

    /// Gives a declared name a provisional kind; returns its parameters and its result.
    fn header_kind(&mut self, con: TyConId, decl: &ast::Decl) -> (Variables, Ty) {
        let mut variables = Vec::new();
        let (binders, result) = match &decl.kind {
            DeclKind::Data(data) => (
                &data.parameters[..],
                data.kind.as_ref().map_or(TYPE, |kind| self.written_kind(kind, &mut variables)),
            ),
            DeclKind::Class(class) => (&class.parameters[..], CONSTRAINT),
            DeclKind::Synonym(synonym) => (&synonym.parameters[..], self.fresh()),
            _ => (&[][..], self.fresh()),
        };
        let parameters = self.binder_kinds(binders, &mut variables);
        // With a variable in its kind, it may use itself at other kinds.
        let is_polymorphic = variables.iter().any(|(name, _)| name.starts_with('\''));
        let kind =
            if is_polymorphic { self.anything() } else { self.store.curried(&parameters, result) };
        self.kinds.insert(con, kind);
        (variables, result)
    }

    fn body_kinds(&mut self, decl: &ast::Decl, result: Ty, variables: &mut Variables) {
        let parameters = variables.len();
        match &decl.kind {
            DeclKind::Synonym(synonym) => self.has_kind(&synonym.ty, result.into(), variables),
            DeclKind::Data(data) => {
                for constructor in &data.constructors {
                    let mut variables =
                        if constructor.result.is_some() { Vec::new() } else { variables.clone() };
                    self.binder_kinds(&constructor.forall, &mut variables);
                    self.all_have_kind(&constructor.context, CONSTRAINT, &mut variables);
                    self.all_have_kind(
                        constructor.fields.iter().map(|field| &field.ty).chain(&constructor.result),
                        TYPE,
                        &mut variables,
                    );
                }
            }
            DeclKind::Class(class) => {
                self.all_have_kind(&class.context, CONSTRAINT, variables);
                for member in &class.body {
                    if let DeclKind::Signature(signature) = &member.kind {
                        self.has_kind(&signature.ty, TYPE.into(), variables);
                        variables.truncate(parameters);
                    }
                }
            }
            _ => {}
        }
    }

    fn binder_kinds(&mut self, binders: &[TypeBinder], variables: &mut Variables) -> Vec<Ty> {
        let bind = |binder: &TypeBinder| {
            let kind = binder
                .kind
                .as_ref()
                .map(|kind| self.written_kind(kind, variables))
                .unwrap_or_else(|| self.fresh());
            variables.push((binder.name.name.clone(), kind));
            kind
        };
        binders.iter().map(bind).collect()
    }

    /// Reads a kind annotation. A kind variable stands for an unknown.
    fn written_kind(&mut self, written: &ast::Type, variables: &mut Variables) -> Ty {
        match &written.unparenthesised().kind {
            TypeKind::Function(from, to) => {
                let [from, to] =
                    [from, to].map(|side| with_stack(|| self.written_kind(side, variables)));
                self.store.function(from, to)
            }
            TypeKind::Star | TypeKind::Con(_) => self.convert(written),
            TypeKind::Var(name) => self.variable_kind(&format!("'{name}").into(), variables),
            _ => self.fresh(),
        }
    }

    fn variable_kind(&mut self, name: &Name, variables: &mut Variables) -> Ty {
        variables.iter().rfind(|(other, _)| other == name).map(|&(_, kind)| kind).unwrap_or_else(
            || {
                let kind = self.fresh();
                variables.push((name.clone(), kind));
                kind
            },
        )
    }

    fn constructor_kind(&mut self, con: TyConId, written: &ast::Type) -> Ty {
        let import =
            || self.store.import_scheme(&self.world.tycon(con).kind, &mut Assignment::default(), 0);
        let kind = *self.kinds.entry(con).or_insert_with(import);
        self.instantiate(kind, written.span, &mut Vec::new())
    }

    fn all_have_kind<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t ast::Type>,
        kind: Ty,
        variables: &mut Variables,
    ) {
        types.into_iter().for_each(|ty| self.has_kind(ty, kind.into(), variables));
    }

    fn has_kind(&mut self, written: &ast::Type, expected: Expect, variables: &mut Variables) {
        let actual = with_stack(|| self.kind_of(written, expected.ty, variables));
        let head = written.spine().0;
        if let TypeKind::Con(name) = &head.kind
            && self.store.equal(expected.ty, TYPE)
            && self.is_constraint(written)
        {
            let message = format!("`{name}` is a class, not a type");
            let error = Diagnostic::new(Class::Type, "class-as-type", head.span, message);
            return self
                .error(error.note(format!("A class goes before `=>`, as in `{name} a => a`.")));
        }
        self.expect(Subject::Type, written.span, actual, expected);
    }

    /// `hint` decides whether a tuple holds types or constraints.
    fn kind_of(&mut self, written: &ast::Type, hint: Ty, variables: &mut Variables) -> Ty {
        match &written.kind {
            _ if let Some(con) =
                self.promoted(written).filter(|&it| self.world.con(it).dictionaries() == 0) =>
            {
                let kind = self.type_of(Value::Con(con));
                self.instantiate(kind, written.span, &mut Vec::new())
            }
            TypeKind::Var(name) => self.variable_kind(name, variables),
            TypeKind::Con(name) => match self.find(name) {
                Ok(known::UNIT) if self.store.equal(hint, CONSTRAINT) => CONSTRAINT,
                Ok(con) => self.constructor_kind(con, written),
                Err(_) => self.fresh(),
            },
            TypeKind::Star => TYPE,
            TypeKind::Wildcard
            | TypeKind::Chain(..)
            | TypeKind::Literal(_)
            | TypeKind::Promoted(_) => hint,
            TypeKind::Paren(inner) => self.kind_of(inner, hint, variables),
            TypeKind::App(function, arguments) => {
                self.application_kind(function, arguments, variables)
            }
            TypeKind::Function(..) | TypeKind::List(_) => {
                self.all_have_kind(written.parts(), TYPE, variables);
                TYPE
            }
            TypeKind::Tuple(parts) => {
                let may_be_context = self.store.equal(hint, CONSTRAINT)
                    || self.store.may_unify(hint, CONSTRAINT) && self.is_constraint(written);
                let kind = if may_be_context { CONSTRAINT } else { TYPE };
                self.all_have_kind(parts, kind, variables);
                kind
            }
            TypeKind::Forall(binders, body) => {
                let outer = variables.len();
                self.binder_kinds(binders, variables);
                let kind = self.kind_of(body, hint, variables);
                variables.drain(outer..outer + binders.len());
                kind
            }
            TypeKind::Qualified(context, body) => {
                self.all_have_kind(context, CONSTRAINT, variables);
                self.kind_of(body, hint, variables)
            }
            TypeKind::Kinded(inner, kind) => {
                let kind = self.written_kind(kind, variables);
                self.has_kind(inner, kind.into(), variables);
                kind
            }
        }
    }

    fn application_kind(
        &mut self,
        function: &ast::Type,
        arguments: &[ast::Type],
        variables: &mut Variables,
    ) -> Ty {
        let hint = self.fresh();
        let mut kind = self.kind_of(function, hint, variables);
        for (position, argument) in arguments.iter().enumerate() {
            let Some((parameter, result)) = self.split_function(kind, function.span) else {
                let (name, takes) =
                    (self.source.slice(function.span), super::plural(position, "argument"));
                let message = format!("`{name}` takes {takes}, but is given {}", arguments.len());
                self.type_error("type-arity", function.span.to(argument.span), message);
                return self.fresh();
            };
            self.has_kind(
                argument,
                Expect::new(parameter, Reason::Argument(function.span, position)),
                variables,
            );
            kind = result;
        }
        kind
    }

    /// Whether a written type is a class constraint, or a tuple that holds one.
    pub fn is_constraint(&self, written: &ast::Type) -> bool {
        match &written.spine().0.kind {
            TypeKind::Tuple(parts) => parts.iter().any(|part| self.is_constraint(part)),
            TypeKind::Forall(_, body) | TypeKind::Qualified(_, body) => self.is_constraint(body),
            TypeKind::Con(name) => self.find(name).is_ok_and(|con| {
                matches!(
                    self.world.tycon(con).definition,
                    crate::Definition::Class(_) | crate::Definition::Constraints(_)
                )
            }),
            _ => false,
        }
    }
}
