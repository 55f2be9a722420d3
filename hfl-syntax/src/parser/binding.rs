//! The declarations that may be local: equations, signatures and fixities.

use chumsky::prelude::*;

use super::expression::{expression, statement};
use super::layout::{block, separator};
use super::name::{constructor_operator, variable, variable_operator};
use super::pattern::{atomic_pattern, or_pattern, pattern, typed_pattern};
use super::rule::*;
use super::types::annotation;
use crate::Diagnostic;
use crate::ast::{Associativity, Body, Clause, Decl, DeclKind, Fixity, Function, Guarded};
use crate::ast::{Ident, Pattern, Rhs, Signature};
use crate::lexer::Kind;

/// Makes a node of each form that `form` reads.
pub(super) fn node<'t>(form: impl Grammar<'t, DeclKind>) -> impl Grammar<'t, Decl> {
    form.build(|kind, span, state| Decl { id: state.next_id.fresh(), span, kind })
}

/// The block after `let` or `where`.
pub(super) fn local_declarations<'t>() -> Rule<'t, Vec<Decl>> {
    rule(|input| input.parse(block(declaration()).map(group_clauses).nested()))
}

/// Joins neighbouring equations of one function. As in GHC, a variable has only one.
pub(super) fn group_clauses(decls: Vec<Decl>) -> Vec<Decl> {
    let mut grouped: Vec<Decl> = Vec::with_capacity(decls.len());
    for mut decl in decls {
        if let Some(Decl { kind: DeclKind::Function(earlier), span, .. }) = grouped.last_mut()
            && let DeclKind::Function(later) = &mut decl.kind
            && earlier.name.name == later.name.name
            && !earlier.clauses[0].patterns.is_empty()
        {
            earlier.clauses.append(&mut later.clauses);
            *span = span.to(decl.span);
        } else {
            grouped.push(decl);
        }
    }
    grouped
}

pub(super) fn declaration<'t>() -> Rule<'t, Decl> {
    rule(|input| {
        // `x :: Int = 1` is a pattern binding, and may have guards.
        let signature =
            signature().then_ignore(word("=").or(word("|")).not()).map(DeclKind::Signature);
        let pattern_binding = (typed_pattern().then(rhs(Kind::Equals)))
            .map(|(pattern, rhs)| DeclKind::Pattern(pattern.into(), rhs.into()));
        input.parse(node(choice((fixity(), signature, equation(), pattern_binding))))
    })
}

pub(super) fn signature<'t>() -> Rule<'t, Signature> {
    rule(|input| {
        input.parse(
            variable().commas().then(annotation()).map(|(names, ty)| Signature { names, ty }),
        )
    })
}

fn fixity<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let operators = variable_operator().or(constructor_operator()).commas();
        let (keyword, level, operators) =
            input.parse(group((token(Kind::Infix), token(Kind::Number).or_not(), operators)))?;
        let state = input.state();
        let associativity = match state.text_of(keyword) {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            _ => Associativity::None,
        };
        let precedence = level.map_or(9, |level| match state.text_of(level).parse() {
            Ok(precedence @ 0..=9) => precedence,
            _ => {
                let message = "a precedence must be a whole number from 0 to 9";
                state.diagnostics.push(Diagnostic::syntax("bad-precedence", level.span, message));
                9
            }
        });
        Ok(DeclKind::Fixity(Fixity { associativity, precedence }, operators))
    })
}

fn equation<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let parts = function_head().then(rhs(Kind::Equals));
        input.parse(parts.build(|((name, patterns), rhs), span, state| {
            let clause = Clause { id: state.next_id.fresh(), span, patterns, rhs };
            DeclKind::Function(Function { name, clauses: vec![clause] })
        }))
    })
}

/// `f x y`, `x <+> y` or `(f . g) x`: the function's name and its arguments.
fn function_head<'t>() -> Rule<'t, (Ident, Vec<Pattern>)> {
    rule(|input| {
        let infix = group((pattern(), variable_operator(), pattern()))
            .map(|(left, name, right)| (name, vec![left, right]));
        let prefix = variable().then(atomic_pattern().many());
        let curried = (function_head().nested().in_parens())
            .filter(|(_, patterns)| !patterns.is_empty())
            .then(atomic_pattern().some())
            .map(|((name, mut patterns), more)| {
                patterns.extend(more);
                (name, patterns)
            });
        input.parse(choice((infix, prefix, curried)))
    })
}

/// One alternative of a `case`.
pub(super) fn alternative<'t>() -> Rule<'t, Clause> {
    rule(|input| {
        input.parse(clause(or_pattern(pattern(), separator()).map(|it| vec![it]), Kind::Arrow))
    })
}

/// One alternative of `\cases`.
pub(super) fn alternative_of_several<'t>() -> Rule<'t, Clause> {
    rule(|input| input.parse(clause(atomic_pattern().some(), Kind::Arrow)))
}

pub(super) fn clause<'t>(
    patterns: impl Grammar<'t, Vec<Pattern>>,
    separator: Kind,
) -> impl Grammar<'t, Clause> {
    patterns.then(rhs(separator)).build(|(patterns, rhs), span, state| Clause {
        id: state.next_id.fresh(),
        span,
        patterns,
        rhs,
    })
}

/// The results, each after `separator`, and any `where`.
fn rhs<'t>(separator: Kind) -> impl Grammar<'t, Rhs> {
    custom(move |input| {
        let plain = after(separator, expression().committed()).map(Body::Plain);
        let body = plain.or(guarded(separator).some().map(Body::Guarded));
        let bindings = after(Kind::Where, local_declarations()).or_default();
        input.parse(body.then(bindings).map(|(body, bindings)| Rhs { body, bindings }))
    })
}

pub(super) fn guarded<'t>(separator: Kind) -> impl Grammar<'t, Guarded> {
    custom(move |input| {
        let parts = statement().commas().then(after(separator, expression())).committed();
        input.parse(after(Kind::Bar, parts).build(|(guards, body), span, state| Guarded {
            id: state.next_id.fresh(),
            span,
            guards,
            body,
        }))
    })
}
