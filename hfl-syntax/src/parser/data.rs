//! `data` and `newtype` declarations.

use chumsky::prelude::*;

use super::layout::{block, in_braces};
use super::name::{constructor, constructor_operator, variable, variable_operator};
use super::rule::*;
use super::state::{Expected, State};
use super::types::{annotation, applied_type, atomic_type, binder, context, forall, ty};
use crate::ast::{Constructor, ConstructorStyle, Data, DeclKind, Derived, FieldDecl, Ident};
use crate::ast::{Strategy, Type, TypeBinder, TypeKind};
use crate::lexer::Kind;
use crate::visit::{Renumber, VisitMut};
use crate::{Diagnostic, Extension};

pub(super) fn data<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let keyword = token(Kind::Data).or(token(Kind::Newtype));
        let alternatives = plain_constructor().separated_by(token(Kind::Bar)).at_least(1).collect();
        let signatures = block(gadt_constructors()).map(flatten);
        let constructors = after(Kind::Equals, alternatives).or(after(Kind::Where, signatures));
        let (keyword, context, (name, parameters), kind, constructors, deriving) =
            input.parse(group((
                keyword,
                context(),
                head(),
                annotation().or_not(),
                constructors.or_default(),
                deriving_clause().many().map(flatten),
            )))?;
        let is_newtype = keyword.kind == Kind::Newtype;
        if is_newtype && !matches!(&constructors[..], [only] if only.fields.len() == 1) {
            let message = "a `newtype` must have exactly one constructor, with exactly one field";
            let error = Diagnostic::syntax("bad-newtype", name.span, message);
            input.state().diagnostics.push(error.note("Use `data` for any other shape."));
        }
        let data = Data { is_newtype, context, name, parameters, kind, constructors, deriving };
        Ok(DeclKind::Data(data.into()))
    })
}

fn flatten<T>(groups: Vec<Vec<T>>) -> Vec<T> {
    groups.into_iter().flatten().collect()
}

/// `T a b`, `a :+: b` or `(f :+: g) a`: what a type or class declaration introduces.
pub(super) fn head<'t>() -> Rule<'t, (Ident, Vec<TypeBinder>)> {
    rule(|input| {
        let infix = group((binder(), constructor_operator().or(variable_operator()), binder()))
            .map(|(left, name, right)| (name, vec![left, right]));
        let symbol =
            unqualified(Kind::VarSym).in_parens().build(|name, _, state| state.ident(name));
        let prefix = constructor().or(symbol).map(|name| (name, Vec::new()));
        let (name, mut parameters) = input.parse(choice((prefix, infix.in_parens(), infix)))?;
        parameters.extend(input.parse(binder().many())?);
        Ok((name, parameters))
    })
}

/// A type after an optional strictness mark.
fn field<'t>(unmarked: Rule<'t, Type>) -> impl Grammar<'t, FieldDecl> {
    let mark = token(Kind::Bang).or(token(Kind::Tilde)).map(|mark| mark.kind == Kind::Bang);
    let marked = mark.map(Some).then(atomic_type().expecting(Expected::Type));
    marked.or(unmarked.map(|ty| (None, ty))).build(|(strict, ty), _, state| FieldDecl {
        name: None,
        strict: strict.unwrap_or(state.extensions.has(Extension::StrictData)),
        ty,
    })
}

fn record_fields<'t>() -> Rule<'t, Vec<FieldDecl>> {
    rule(|input| {
        let shared = variable().commas().then(after(Kind::DoubleColon, field(ty())));
        let shared = shared.build(|(names, field), _, state| {
            let copy = |name| FieldDecl { name: Some(name), ..renumbered(&field, state) };
            names.into_iter().map(copy).collect()
        });
        input.parse(in_braces(shared.commas().or_default()).map(flatten))
    })
}

fn renumbered(field: &FieldDecl, state: &mut State) -> FieldDecl {
    let mut copy = field.clone();
    Renumber(&mut state.next_id).visit_type(&mut copy.ty);
    copy
}

fn plain_constructor<'t>() -> Rule<'t, Constructor> {
    rule(|input| {
        let record = (constructor().then(record_fields()))
            .map(|(name, fields)| (name, ConstructorStyle::Record, fields));
        let infix = group((field(applied_type()), constructor_operator(), field(applied_type())))
            .map(|(left, name, right)| (name, ConstructorStyle::Infix, vec![left, right]));
        let prefix = (constructor().then(field(atomic_type()).many()))
            .map(|(name, fields)| (name, ConstructorStyle::Prefix, fields));
        let parts = group((forall().or_default(), context(), choice((record, infix, prefix))));
        input.parse(parts.build(|(forall, context, (name, style, fields)), span, _| Constructor {
            span,
            name,
            forall,
            context,
            style,
            fields,
            result: None,
        }))
    })
}

/// `A, B :: forall a. C a => a -> T a`
fn gadt_constructors<'t>() -> Rule<'t, Vec<Constructor>> {
    rule(|input| {
        let record = record_fields().then_ignore(token(Kind::Arrow));
        let arguments = field(applied_type()).then_ignore(token(Kind::Arrow)).many();
        let fields = (record.map(|fields| (ConstructorStyle::Record, fields)))
            .or(arguments.map(|fields| (ConstructorStyle::Prefix, fields)));
        let names = constructor().commas().then_ignore(token(Kind::DoubleColon));
        let parts = group((names, forall().or_default(), context(), fields, ty()));
        input.parse(parts.build(
            |(names, forall, context, (style, fields), result), span, state| {
                let copy = |name| {
                    let (forall, context, fields) =
                        (forall.clone(), context.clone(), fields.clone());
                    let result = Some(result.clone());
                    let mut copy =
                        Constructor { span, name, forall, context, style, fields, result };
                    Renumber(&mut state.next_id).walk_constructor(&mut copy);
                    copy
                };
                names.into_iter().map(copy).collect()
            },
        ))
    })
}

pub(super) fn strategy<'t>() -> Rule<'t, Strategy> {
    rule(|input| {
        input.parse(choice((
            word("stock").to(Strategy::Stock),
            word("newtype").to(Strategy::Newtype),
            word("anyclass").to(Strategy::Anyclass),
            word("via").unsupported("`deriving via`"),
        )))
    })
}

fn deriving_clause<'t>() -> Rule<'t, Vec<Derived>> {
    rule(|input| {
        let classes = atomic_type().expecting(Expected::Type).map(|classes| match classes.kind {
            TypeKind::Tuple(classes) => classes,
            TypeKind::Paren(class) => vec![*class],
            TypeKind::Con(name) if name.name == "()" => Vec::new(),
            _ => vec![classes],
        });
        let via = word("via").unsupported::<()>("`deriving via`").or_not();
        let clause = after(Kind::Deriving, strategy().or_not().then(classes).then_ignore(via));
        let (strategy, classes) = input.parse(clause)?;
        Ok(classes.into_iter().map(|class| Derived { strategy, class }).collect())
    })
}
