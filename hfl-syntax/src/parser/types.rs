//! Types, kinds and contexts.

use chumsky::prelude::*;

use super::layout::in_braces;
use super::name::{constructor_use, operator_use, variable_word};
use super::rule::*;
use super::state::{Expected, State};
use crate::ast::{Literal, QualifiedName, Reference, Type, TypeBinder, TypeKind};
use crate::lexer::{Kind, Token};
use crate::{Extension, Name, Span};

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
        let arrow = arrow().or(token(Kind::FatArrow));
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

/// `->`, after any multiplicity, which hfl does not check.
pub(super) fn arrow<'t>() -> Rule<'t, Token> {
    rule(|input| {
        let multiplicity =
            after(Kind::Multiplicity, token(Kind::Number).ignored().or(atomic_type().ignored()));
        input.parse(multiplicity.or_not().ignore_then(token(Kind::Arrow)))
    })
}

/// `forall a b.`
pub(super) fn forall<'t>() -> Rule<'t, Vec<TypeBinder>> {
    rule(|input| {
        let inferred = in_braces(variable_word().then(annotation().or_not()));
        let binder = binder().or(inferred.map(|(name, kind)| TypeBinder { name, kind }));
        let visible = token(Kind::Arrow).unsupported("`forall` with an arrow");
        input.parse(binder.many().delimited_by(word("forall").or(word("∀")), word(".").or(visible)))
    })
}

pub(super) fn binder<'t>() -> Rule<'t, TypeBinder> {
    rule(|input| {
        let plain = variable_word().map(|name| TypeBinder { name, kind: None });
        let kinded = variable_word().then(annotation().or_not()).in_parens();
        input.parse(plain.or(kinded.map(|(name, kind)| TypeBinder { name, kind })))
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
pub(super) fn chain<'t>() -> Rule<'t, Type> {
    rule(|input| {
        let plain =
            word(".").not().ignore_then(operator_use()).build(|it, _, state| named(it, state));
        let promoted =
            node(after(Kind::Tick, operator_use()).map(|it| TypeKind::Promoted(it.name)));
        let link = (plain.or(promoted).then(applied_type()))
            .build(|(operator, operand), _, state| (operator, state.next_id.fresh(), operand));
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
        // Kinds are inferred, so one given as an argument adds nothing.
        let kinds = after(Kind::PrefixAt, atomic_type()).many();
        let arguments = kinds.clone().ignore_then(atomic_type().then_ignore(kinds).many());
        let parts = atomic_type().expecting(Expected::Type).then(arguments);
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
            let elements = ty().commas().or_default().in_brackets();
            input.parse(node(elements.build(|mut elements: Vec<Type>, span, state| {
                match elements.len() {
                    0 => TypeKind::Con(QualifiedName::plain("[]")),
                    1 => TypeKind::List(elements.remove(0).into()),
                    _ => {
                        state.require(Extension::DataKinds, span, "a list of several types");
                        promoted_list(elements, span, state)
                    }
                }
            })))
        }
        Kind::Tick => input.parse(node(after(Kind::Tick, promoted()))),
        Kind::Splice | Kind::Quotation => input
            .parse(word("$").or(token(Kind::Quotation)).unsupported("Template Haskell in types")),
        Kind::Underscore => input.parse(node(token(Kind::Underscore).map(|_| TypeKind::Wildcard))),
        Kind::VarSym => input.parse(node(star().map(|_| TypeKind::Star))),
        kind @ (Kind::Number | Kind::String | Kind::Char)
            if input.state().extensions.has(Extension::DataKinds) =>
        {
            let text = token(kind).build(|token, _, state| spelling(state.literal(token)));
            input.parse(node(
                text.filter(Option::is_some).map(|it| TypeKind::Literal(it.unwrap_or_default())),
            ))
        }
        _ => fail(input, None),
    })
}

fn star<'t>() -> impl Grammar<'t, Token> {
    under(Extension::StarIsType).ignore_then(word("*").or(word("★")))
}

fn spelling(literal: Literal) -> Option<Name> {
    let quoted = |quote, codes: &[u32]| {
        [Some(quote)].into_iter().chain(codes.iter().copied().map(char::from_u32)).collect()
    };
    match literal {
        Literal::Integer(value) => Some(value.to_string().into()),
        Literal::String(codes) => quoted('"', &codes),
        Literal::Char(code) => quoted('\'', &[code]),
        Literal::Fractional { .. } => None,
    }
}

/// What follows a tick.
fn promoted<'t>() -> Rule<'t, TypeKind> {
    rule(|input| {
        let name = constructor_use().map(|it| TypeKind::Promoted(it.name));
        let list = ty().commas().or_default().in_brackets().build(promoted_list);
        let tuple = ty().commas().in_parens().build(|parts, span, state| {
            promoted_application(&format!("({})", ",".repeat(parts.len() - 1)), parts, span, state)
        });
        input.parse(choice((name, list, tuple)))
    })
}

fn promoted_list(elements: Vec<Type>, span: Span, state: &mut State) -> TypeKind {
    state.deepen(elements.len(), span);
    let elements = if state.failure.is_final { Vec::new() } else { elements };
    elements.into_iter().rfold(TypeKind::Promoted(QualifiedName::plain("[]")), |rest, first| {
        let rest = state.ty(span, rest);
        promoted_application(":", vec![first, rest], span, state)
    })
}

fn promoted_application(
    name: &str,
    arguments: Vec<Type>,
    span: Span,
    state: &mut State,
) -> TypeKind {
    TypeKind::App(state.ty(span, TypeKind::Promoted(QualifiedName::plain(name))).into(), arguments)
}

fn parenthesised<'t>() -> Rule<'t, TypeKind> {
    rule(|input| {
        let arrow = token(Kind::Arrow).in_parens().map(|_| QualifiedName::plain("->"));
        let operator = star().not().ignore_then(operator_use()).in_parens();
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
