//! Patterns.

use chumsky::prelude::*;

use super::atom::fields;
use super::expression::expression;
use super::name::{constructor_operator_use, constructor_use, variable};
use super::rule::*;
use super::state::{Expected, State};
use super::types::annotation;
use crate::Extension;
use crate::ast::{Literal, Pattern, PatternKind, Reference};
use crate::lexer::Kind;

fn node<'t>(form: impl Grammar<'t, PatternKind>) -> impl Grammar<'t, Pattern> {
    form.build(|kind, span, state| state.pattern(span, kind))
}

/// Applied constructors with constructor operators between them.
pub(super) fn pattern<'t>() -> Rule<'t, Pattern> {
    rule(|input| {
        let link = (constructor_operator_use().then(applied_pattern()))
            .build(|(operator, operand), _, state| (operator, state.next_id.fresh(), operand));
        let chain = applied_pattern().then(link.many()).build(|(first, links), span, state| {
            if links.is_empty() {
                return first;
            }
            state.deepen(links.len(), span);
            state.pattern(span, PatternKind::Chain(first.into(), links))
        });
        input.parse(chain.nested())
    })
}

/// A pattern, perhaps with its type.
pub(super) fn typed_pattern<'t>() -> Rule<'t, Pattern> {
    rule(|input| {
        input.parse(pattern().then(annotation().or_not()).build(|(pattern, ty), span, state| {
            match ty {
                Some(ty) => state.pattern(span, PatternKind::Typed(pattern.into(), ty.into())),
                None => pattern,
            }
        }))
    })
}

/// One pattern, or under `OrPatterns` several.
pub(super) fn or_pattern<'t>(
    part: Rule<'t, Pattern>,
    separator: impl Grammar<'t, ()>,
) -> impl Grammar<'t, Pattern> {
    let others = under(Extension::OrPatterns).then(separator).ignore_then(part).many();
    part.then(others).build(|(first, mut parts), span, state| {
        if parts.is_empty() {
            return first;
        }
        parts.insert(0, first);
        state.pattern(span, PatternKind::Or(parts))
    })
}

fn applied_pattern<'t>() -> Rule<'t, Pattern> {
    rule(|input| {
        let negative = word("-").ignore_then(token(Kind::Number));
        let negative =
            negative.build(|number, _, state| PatternKind::Literal(negated(state.literal(number))));
        let applied = (constructor_use().then(atomic_pattern().some()))
            .map(|(constructor, arguments)| PatternKind::Con(constructor, arguments));
        input.parse(node(negative.or(applied)).or(atomic_pattern()).expecting(Expected::Pattern))
    })
}

fn negated(number: Literal) -> Literal {
    match number {
        Literal::Integer(value) => Literal::Integer(-value),
        Literal::Fractional { mantissa, exponent } => {
            Literal::Fractional { mantissa: -mantissa, exponent }
        }
        other => other,
    }
}

/// A pattern that needs no brackets to be an argument.
pub(super) fn atomic_pattern<'t>() -> Rule<'t, Pattern> {
    rule(|input| {
        let inner = || atomic_pattern().map(Box::new).nested().expecting(Expected::Pattern);
        let outer = std::mem::replace(&mut input.state().in_pattern, true);
        let first = next_token(input);
        let form = match peek(input) {
            Kind::VarId => input.parse(binder()),
            Kind::ConId => input.parse(constructor()),
            Kind::OpenParen => input.parse(choice((binder(), constructor(), parenthesised()))),
            Kind::OpenBracket => {
                input.parse(element().commas().or_default().in_brackets().map(PatternKind::List))
            }
            Kind::Underscore => input.parse(token(Kind::Underscore).map(|_| PatternKind::Wildcard)),
            Kind::Bang => {
                let bang = token(Kind::Bang).requiring(Extension::BangPatterns, "`!` in a pattern");
                input.parse(bang.ignore_then(inner()).map(PatternKind::Bang))
            }
            Kind::Tilde => input.parse(after(Kind::Tilde, inner()).map(PatternKind::Lazy)),
            Kind::Number | Kind::Char | Kind::String => {
                input.skip();
                Ok(PatternKind::Literal(input.state().literal(first)))
            }
            _ => {
                input.state().in_pattern = outer;
                fail(input, None)
            }
        };
        let last = index(input).saturating_sub(1);
        let state = input.state();
        state.in_pattern = outer;
        form.map(|form| state.pattern(first.span.to(state.tokens[last].span), form))
    })
}

/// `x` or `x@p`
fn binder<'t>() -> Rule<'t, PatternKind> {
    rule(|input| {
        let inner = after(Kind::At, atomic_pattern().nested().expecting(Expected::Pattern));
        input.parse(variable().then(inner.or_not()).map(|(name, inner)| match inner {
            Some(inner) => PatternKind::As(name, inner.into()),
            None => PatternKind::Var(name.name),
        }))
    })
}

/// `C` or `C { x = p }`
fn constructor<'t>() -> Rule<'t, PatternKind> {
    rule(|input| {
        input.parse(constructor_use().then(fields(element(), pun).or_not()).map(
            |(name, fields)| match fields {
                Some(fields) => PatternKind::Record(name, fields.into()),
                None => PatternKind::Con(name, Vec::new()),
            },
        ))
    })
}

fn pun(field: &Reference, state: &mut State) -> Pattern {
    state.pattern(field.span, PatternKind::Var(field.name.name.clone()))
}

fn parenthesised<'t>() -> Rule<'t, PatternKind> {
    rule(|input| {
        let part = or_pattern(element(), token(Kind::Semicolon).ignored());
        input.parse(part.commas().in_parens().map(|mut parts| match parts.len() {
            1 => PatternKind::Paren(parts.remove(0).into()),
            _ => PatternKind::Tuple(parts),
        }))
    })
}

/// A pattern between brackets or commas, where it may be a view.
fn element<'t>() -> Rule<'t, Pattern> {
    rule(|input| {
        let at = index(input);
        if !starts_view(input.state(), at) {
            return input.parse(typed_pattern());
        }
        let view = (expression().then(after(Kind::Arrow, element())))
            .map(|(view, result)| PatternKind::View(view.into(), result.into()));
        input.parse(node(view).nested().committed())
    })
}

/// Whether the element at `start` has an arrow that belongs to no lambda, `case` or type.
fn starts_view(state: &State, start: usize) -> bool {
    if !state.extensions.has(Extension::ViewPatterns) {
        return false;
    }
    let (mut depth, mut lambdas) = (0, 0);
    for kind in (start..).map(|index| state.visible(index)) {
        match kind {
            Kind::End => break,
            _ if kind.opens() => depth += 1,
            _ if depth > 0 => depth -= u32::from(kind.closes()),
            Kind::Backslash => lambdas += 1,
            Kind::Arrow if lambdas == 0 => return true,
            Kind::Arrow => lambdas -= 1,
            Kind::Comma | Kind::DoubleColon | Kind::Case | Kind::Bar | Kind::Let | Kind::Do => {
                break;
            }
            _ if kind.closes() => break,
            _ => {}
        }
    }
    false
}
