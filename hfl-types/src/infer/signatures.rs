//! Reading types as they are written: names are resolved and synonyms expanded.

use hfl_syntax::ast::{self, TypeBinder, TypeKind};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span, with_stack};

use super::polymorphism::Signature;
use super::{Checker, Problem, Reason};
use crate::scope::{Scope, defined_twice};
use crate::store::{Assignment, LARGEST_CONTEXT, Poly, Pred, Ty};
use crate::{Definition, TyConId, Type, known};

/// The head of a written type, and what it is applied to.
pub(crate) fn spine(ty: &ast::Type) -> (&ast::Type, Vec<&ast::Type>) {
    match &ty.kind {
        TypeKind::Paren(inner) | TypeKind::Kinded(inner, _) => spine(inner),
        TypeKind::App(function, arguments) => {
            let (head, mut earlier) = spine(function);
            earlier.extend(arguments);
            (head, earlier)
        }
        _ => (ty, Vec::new()),
    }
}

/// The types directly inside a written type, kinds aside.
pub(crate) fn parts(ty: &ast::Type) -> Vec<&ast::Type> {
    match &ty.kind {
        TypeKind::Var(_)
        | TypeKind::Con(_)
        | TypeKind::Star
        | TypeKind::Wildcard
        | TypeKind::Chain(..) => Vec::new(),
        TypeKind::App(function, arguments) => [&**function].into_iter().chain(arguments).collect(),
        TypeKind::Function(from, to) => vec![from, to],
        TypeKind::List(inner)
        | TypeKind::Paren(inner)
        | TypeKind::Forall(_, inner)
        | TypeKind::Kinded(inner, _) => vec![inner],
        TypeKind::Tuple(parts) => parts.iter().collect(),
        TypeKind::Qualified(context, body) => context.iter().chain([&**body]).collect(),
    }
}

/// Adds the variables that no `forall` in the type binds, in order and once each.
fn free_variables<'t>(ty: &'t ast::Type, bound: &mut Vec<&'t Name>, free: &mut Vec<&'t Name>) {
    let outer = bound.len();
    match &ty.kind {
        TypeKind::Var(name) if !bound.contains(&name) && !free.contains(&name) => free.push(name),
        TypeKind::Forall(binders, _) => {
            bound.extend(binders.iter().map(|binder| &binder.name.name))
        }
        _ => {}
    }
    parts(ty).into_iter().for_each(|part| with_stack(|| free_variables(part, bound, free)));
    bound.truncate(outer);
}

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
            checker.associated = Some(Vec::new());
            let mut poly = checker.polytype(written);
            variables.append(&mut poly.variables);
            for pred in checker.associated.take().into_iter().flatten() {
                variables.extend(pred.arguments.last());
                poly.context.push(pred);
            }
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
        types.into_iter().for_each(|ty| free_variables(ty, &mut Vec::new(), &mut free));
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
            TypeKind::Con(_) | TypeKind::App(..) => self.application_type(written),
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

    fn convert_all(&mut self, written: &[&ast::Type]) -> Vec<Ty> {
        written.iter().map(|ty| self.convert(ty)).collect()
    }

    fn constructed(&mut self, con: TyConId, arguments: &[&ast::Type]) -> Ty {
        let (head, arguments) = (self.store.con(con), self.convert_all(arguments));
        self.store.apply(head, &arguments)
    }

    fn application_type(&mut self, written: &ast::Type) -> Ty {
        let (head, arguments) = spine(written);
        let arguments = self.convert_all(&arguments);
        let TypeKind::Con(name) = &head.kind else {
            let head = self.convert(head);
            return self.store.apply(head, &arguments);
        };
        let Some(con) = self.resolve::<TyConId>(name, head.span) else { return self.fresh() };
        let tycon = self.world.tycon(con);
        let (head, rest) =
            match (&tycon.definition, arguments.split_at_checked(tycon.parameters.len())) {
                (Definition::Opaque | Definition::Data { .. }, _) => {
                    (self.store.con(con), &arguments[..])
                }
                (Definition::Synonym(ty), Some((own, rest))) => {
                    (self.store.import(ty, &mut Assignment::of(own), self.level), rest)
                }
                (&Definition::Associated(class), Some((own, rest))) => (
                    self.associated_type(Pred { class, arguments: own.to_vec() }, written.span),
                    rest,
                ),
                (Definition::Class(_) | Definition::Constraints(_), _) => {
                    let error = Diagnostic::new(
                        Class::Type,
                        "class-as-type",
                        head.span,
                        format!("`{name}` is a class, not a type"),
                    );
                    self.error(
                        error.note(format!("A class goes before `=>`, as in `{name} a => a`.")),
                    );
                    return self.fresh();
                }
                (_, None) => {
                    self.wrong_arity("type synonym", con, arguments.len(), written.span);
                    return self.fresh();
                }
            };
        self.store.apply(head, rest)
    }

    /// A variable for an associated type, which the signature's context will tie to its arguments.
    fn associated_type(&mut self, mut pred: Pred, span: Span) -> Ty {
        let Some(applied) = &self.associated else {
            self.error(Diagnostic::unsupported(span, "associated types outside signatures"));
            return self.fresh();
        };
        if let Some(earlier) = applied.iter().find(|earlier| self.same_pred(earlier, &pred)) {
            return earlier.arguments[pred.arguments.len()];
        }
        let result = self.store.bound_variable(Name::default());
        pred.arguments.push(result);
        self.associated.get_or_insert_default().push(pred);
        result
    }

    fn wrong_arity(&mut self, noun: &str, con: TyConId, given: usize, span: Span) {
        let tycon = self.world.tycon(con);
        let takes = plural(tycon.parameters.len(), "argument");
        self.type_error(
            "type-arity",
            span,
            format!("the {noun} `{}` takes {takes}, but is given {given}", tycon.name),
        );
    }

    pub fn context<'t>(&mut self, written: impl IntoIterator<Item = &'t ast::Type>) -> Vec<Pred> {
        let all = written.into_iter().flat_map(|constraint| self.constraints(constraint, None));
        let context: Vec<Pred> = all.take(LARGEST_CONTEXT + 1).collect();
        if context.len() > LARGEST_CONTEXT {
            self.store.overflow();
        }
        context
    }

    /// Reads a constraint, which a synonym may make several. `last` is an argument to add to it.
    pub fn constraints(&mut self, written: &ast::Type, last: Option<Ty>) -> Vec<Pred> {
        let (head, arguments) = spine(written);
        let con = match &head.kind {
            TypeKind::Tuple(parts) => return with_stack(|| self.context(parts)),
            TypeKind::Con(name) => self.resolve::<TyConId>(name, head.span),
            TypeKind::Wildcard if self.scope.options.probe => None,
            TypeKind::Var(name) => {
                self.variable_as_class(name, head.span);
                None
            }
            TypeKind::Forall(..) | TypeKind::Qualified(..) | TypeKind::Wildcard => {
                self.error(Diagnostic::unsupported(
                    written.span,
                    "quantified or inferred constraints",
                ));
                None
            }
            _ => {
                self.not_a_class(head);
                None
            }
        };
        let Some(con) = con.filter(|&con| con != known::UNIT) else { return Vec::new() };
        let mut arguments = self.convert_all(&arguments);
        arguments.extend(last);
        let tycon = self.world.tycon(con);
        match &tycon.definition {
            Definition::Class(_) | Definition::Constraints(_)
                if arguments.len() != tycon.parameters.len() =>
            {
                self.wrong_arity("class", con, arguments.len(), written.span);
            }
            &Definition::Class(class) => return vec![Pred { class, arguments }],
            Definition::Constraints(context) => {
                let mut assignment = Assignment::of(&arguments);
                return context
                    .iter()
                    .map(|pred| self.store.import_pred(pred, &mut assignment, self.level))
                    .collect();
            }
            Definition::Synonym(Type::Con(known::UNIT, _)) => {}
            _ => self.not_a_class(head),
        }
        Vec::new()
    }

    /// A variable may stand for a class in GHC, but a learner more often means a class and forgot its capital.
    fn variable_as_class(&mut self, name: &str, span: Span) {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        let class = ast::QualifiedName::plain(initial.to_uppercase() + rest);
        if self.find::<TyConId>(&class).is_ok() && !rest.is_empty() {
            self.scope_error(
                "not-a-class",
                span,
                format!("`{name}` is a type variable; the class is spelt `{class}`"),
            );
        } else {
            self.error(Diagnostic::unsupported(span, "variables that stand for constraints"));
        }
    }

    fn not_a_class(&mut self, written: &ast::Type) {
        let message =
            format!("`{}` is a type, but a class is needed here", self.source.slice(written.span));
        self.error(
            Diagnostic::new(Class::Type, "type-as-class", written.span, message)
                .note("Only classes go before `=>`."),
        );
    }

    /// No caller could choose a variable that the context alone mentions.
    pub fn check_unambiguous(&mut self, poly: &Poly, span: Span) {
        if poly.context.is_empty()
            || self.scope.has(Extension::AllowAmbiguousTypes)
            || self.scope.options.probe
        {
            return;
        }
        let context = self.with_superclasses(
            poly.context.iter().map(|pred| (pred.clone(), Default::default())).collect(),
        );
        let (equalities, classes): (Vec<Pred>, _) = context
            .into_iter()
            .map(|(pred, _)| pred)
            .partition(|pred| pred.class == known::EQUALITY);
        let mentioned: Vec<Ty> =
            equalities.into_iter().flat_map(|pred| pred.arguments).chain([poly.body]).collect();
        let determined = self.determined(&mentioned, &classes, |ty| poly.variables.contains(&ty));
        let mut constrained = classes.iter().flat_map(|pred| self.store.variables(&pred.arguments));
        if let Some(variable) =
            constrained.find(|ty| poly.variables.contains(ty) && !determined.contains(ty))
        {
            let message = format!(
                "`{}` is constrained, but does not occur after `=>`",
                self.store.name(variable)
            );
            self.error(
                Diagnostic::new(Class::Type, "ambiguous-signature", span, message)
                    .note("No caller could say which type it is."),
            );
        }
    }
}
