//! Types, kinds and contexts.

use chumsky::prelude::*;

use super::name::{constructor_use, operator_use, variable_word};
use super::rule::*;
use super::state::{Expected, State};
use crate::Extension;
use crate::ast::{QualifiedName, Reference, Type, TypeBinder, TypeKind};
use crate::lexer::Kind;

fn node<'t>(form: impl Grammar<'t, TypeKind>) -> impl Grammar<'t, Type> {
    form.build(|kind, span, state| state.ty(span, kind))
}

/// `:: t`
pub(super) fn annotation<'t>() -> impl Grammar<'t, Type> {
    after(Kind::DoubleColon, ty().committed())
}

pub(super) fn ty<'t>() -> Rule<'t, Type> {
    rule(|input| {
        let quantified =
            forall().then(ty()).map(|(binders, body)| TypeKind::Forall(binders, body.into()));
        let arrow = token(Kind::Arrow).or(token(Kind::FatArrow));
        let arrows = chain().then(arrow.then(ty()).or_not()).build(|(left, rest), span, state| {
            let Some((arrow, right)) = rest else { return left };
            state.ty(
                span,
                match arrow.kind {
                    Kind::Arrow => TypeKind::Function(left.into(), right.into()),
                    _ => TypeKind::Qualified(constraints(left), right.into()),
                },
            )
        });
        input.parse(node(quantified).or(arrows).nested())
    })
}

/// `forall a b.`
pub(super) fn forall<'t>() -> Rule<'t, Vec<TypeBinder>> {
    rule(|input| input.parse(binder().many().delimited_by(word("forall").or(word("∀")), word("."))))
}

pub(super) fn binder<'t>() -> Rule<'t, TypeBinder> {
    rule(|input| {
        let plain = variable_word().map(|name| TypeBinder { name, kind: None });
        let kinded = variable_word().then(annotation()).in_parens();
        input.parse(plain.or(kinded.map(|(name, kind)| TypeBinder { name, kind: Some(kind) })))
    })
}

/// `(Eq a, Show a) =>`, or nothing.
pub(super) fn context<'t>() -> Rule<'t, Vec<Type>> {
    rule(|input| {
        input.parse(chain().then_ignore(token(Kind::FatArrow)).map(constraints).or_default())
    })
}

fn constraints(context: Type) -> Vec<Type> {
    match context.kind {
        TypeKind::Tuple(parts) => parts,
        TypeKind::Paren(inner) => constraints(*inner),
        TypeKind::Con(name) if name.name == "()" => Vec::new(),
        _ => vec![context],
    }
}

/// Applied types with operators between them.
fn chain<'t>() -> Rule<'t, Type> {
    rule(|input| {
        let link = (word(".").not().ignore_then(operator_use()).then(applied_type())).build(
            |(operator, operand), _, state| {
                (named(operator, state), state.next_id.fresh(), operand)
            },
        );
        input.parse(applied_type().then(link.many()).build(|(first, links), span, state| {
            if links.is_empty() {
                return first;
            }
            state.deepen(links.len(), span);
            state.ty(span, TypeKind::Chain(first.into(), links))
        }))
    })
}

fn named(Reference { name, span }: Reference, state: &mut State) -> Type {
    let is_variable = !name.is_constructor() && !name.is_operator() && name.qualifier.is_none();
    state.ty(span, if is_variable { TypeKind::Var(name.name) } else { TypeKind::Con(name) })
}

pub(super) fn applied_type<'t>() -> Rule<'t, Type> {
    rule(|input| {
        let parts = atomic_type().expecting(Expected::Type).then(atomic_type().many());
        input.parse(parts.build(|(head, arguments), span, state| match arguments[..] {
            [] => head,
            _ => state.ty(span, TypeKind::App(head.into(), arguments)),
        }))
    })
}

/// A type that needs no brackets to be an argument.
pub(super) fn atomic_type<'t>() -> Rule<'t, Type> {
    rule(|input| match peek(input) {
        kind @ (Kind::VarId | Kind::ConId) => {
            input.parse(token(kind).build(|name, _, state| named(state.reference(name), state)))
        }
        Kind::OpenParen => input.parse(node(parenthesised())),
        Kind::OpenBracket => {
            input.parse(node(ty().or_not().in_brackets().map(|element| match element {
                Some(element) => TypeKind::List(element.into()),
                None => TypeKind::Con(QualifiedName::plain("[]")),
            })))
        }
        Kind::Underscore => input.parse(node(token(Kind::Underscore).map(|_| TypeKind::Wildcard))),
        Kind::VarSym => input.parse(node(word("*").or(word("★")).map(|_| TypeKind::Star))),
        kind @ (Kind::Number | Kind::String)
            if input.state().extensions.has(Extension::DataKinds) =>
        {
            input.parse(token(kind).unsupported("literals in types"))
        }
        _ => fail(input, None),
    })
}

fn parenthesised<'t>() -> Rule<'t, TypeKind> {
    rule(|input| {
        let arrow = token(Kind::Arrow).in_parens().map(|_| QualifiedName::plain("->"));
        let operator = word("*").not().ignore_then(operator_use()).in_parens();
        let name = arrow.or(constructor_use().or(operator).map(|reference| reference.name));
        let part = ty().then(annotation().or_not());
        let parts = part.commas().in_parens().build(|mut parts, _, state| match parts.len() {
            1 => match parts.remove(0) {
                (inner, Some(kind)) => TypeKind::Kinded(inner.into(), kind.into()),
                (inner, None) => TypeKind::Paren(inner.into()),
            },
            _ => TypeKind::Tuple(parts.into_iter().map(|part| with_kind(part, state)).collect()),
        });
        input.parse(name.map(TypeKind::Con).or(parts))
    })
}

fn with_kind((inner, kind): (Type, Option<Type>), state: &mut State) -> Type {
    match kind {
        Some(kind) => {
            state.ty(inner.span.to(kind.span), TypeKind::Kinded(inner.into(), kind.into()))
        }
        None => inner,
    }
}
