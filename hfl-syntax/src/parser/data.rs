//! `data` and `newtype` declarations.

use chumsky::prelude::*;

use super::layout::{block, in_braces};
use super::name::{constructor, constructor_operator, variable, variable_operator};
use super::rule::*;
use super::state::{Expected, State};
use super::types::{
    annotation, applied_type, arrow, atomic_type, binder, chain, context, forall, ty,
};
use crate::ast::{Constructor, ConstructorStyle, Data, DeclKind, Derived, FieldDecl, Ident};
use crate::ast::{Strategy, Type, TypeBinder, TypeKind};
use crate::lexer::Kind;
use crate::visit::{Renumber, VisitMut};
use crate::{Diagnostic, Extension};

/// A data type or a newtype, or an instance of a family of them.
pub(super) fn data<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let level = token(Kind::Type).requiring(Extension::TypeData, "`type data`").or_not();
        let (level, is_newtype) = input.parse(level.then(keyword()))?;
        let data = match input.parse(token(Kind::Instance).or_not())? {
            Some(_) => input.parse(family_instance())?,
            None => input.parse(ordinary())?,
        };
        Ok(finished(Data { is_type_level: level.is_some(), ..data }, is_newtype, input.state()))
    })
}

/// An instance of a family, inside an instance of a class.
pub(super) fn associated_data<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let parts = keyword().then_ignore(token(Kind::Instance).or_not()).then(family_instance());
        input.parse(parts.build(|(is_newtype, data), _, state| finished(data, is_newtype, state)))
    })
}

/// Whether it is `newtype`.
fn keyword<'t>() -> impl Grammar<'t, bool> {
    token(Kind::Data).to(false).or(token(Kind::Newtype).to(true))
}

fn finished(data: Data, is_newtype: bool, state: &mut State) -> DeclKind {
    if is_newtype && !matches!(&data.constructors[..], [only] if only.fields.len() == 1) {
        let message = "a `newtype` must have exactly one constructor, with exactly one field";
        let error = Diagnostic::syntax("bad-newtype", data.name.span, message);
        state.diagnostics.push(error.note("Use `data` for any other shape."));
    }
    DeclKind::Data(Data { is_newtype, ..data }.into())
}

fn ordinary<'t>() -> Rule<'t, Data> {
    rule(|input| {
        let (context, (name, parameters)) = input.parse(context().then(head()))?;
        Ok(Data { context, parameters, ..body(input, name)? })
    })
}

fn family_instance<'t>() -> Rule<'t, Data> {
    rule(|input| {
        let head = input.parse(forall().or_not().ignore_then(applied_type()))?;
        let Type { kind: TypeKind::Con(family), span, .. } = head.spine().0 else {
            return fail(input, Some(Expected::Token(Kind::ConId)));
        };
        let mut data = body(input, Ident { name: family.name.clone(), span: *span })?;
        for constructor in data.constructors.iter_mut().filter(|it| it.result.is_none()) {
            Renumber(&mut input.state().next_id)
                .visit_type(constructor.result.insert(head.clone()));
        }
        Ok(Data { instance: Some(head), ..data })
    })
}

/// What follows the head.
fn body(input: &mut Tokens, name: Ident) -> Outcome<Data> {
    let alternatives = plain_constructor().separated_by(token(Kind::Bar)).at_least(1).collect();
    let signatures = block(gadt_constructors()).map(flatten);
    let constructors = after(Kind::Equals, alternatives).or(after(Kind::Where, signatures));
    let deriving = deriving_clause().many().map(flatten);
    let (kind, constructors, deriving) =
        input.parse(group((annotation().or_not(), constructors.or_default(), deriving)))?;
    Ok(Data {
        is_newtype: false,
        is_type_level: false,
        instance: None,
        context: Vec::new(),
        name,
        parameters: Vec::new(),
        kind,
        constructors,
        deriving,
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
        let arguments = field(chain()).then_ignore(arrow()).many();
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
            via(),
        )))
    })
}

fn via<'t>() -> Rule<'t, Strategy> {
    rule(|input| input.parse(word("via").ignore_then(ty()).map(|ty| Strategy::Via(ty.into()))))
}

fn deriving_clause<'t>() -> Rule<'t, Vec<Derived>> {
    rule(|input| {
        let classes = atomic_type().expecting(Expected::Type).map(|classes| match classes.kind {
            TypeKind::Tuple(classes) => classes,
            TypeKind::Paren(class) => vec![*class],
            TypeKind::Con(name) if name.name == "()" => Vec::new(),
            _ => vec![classes],
        });
        let parts = group((strategy().or_not(), classes, via().or_not()));
        let (leading, classes, trailing) = input.parse(after(Kind::Deriving, parts))?;
        let derived = |class| {
            let mut strategy = leading.clone().or_else(|| trailing.clone());
            Renumber(&mut input.state().next_id).walk_strategy(&mut strategy);
            Derived { strategy, class }
        };
        Ok(classes.into_iter().map(derived).collect())
    })
}
