//! Names in their prefix and infix spellings.

use chumsky::prelude::*;

use super::rule::*;
use crate::ast::{Ident, QualifiedName, Reference};
use crate::lexer::{Kind, Token};

fn ident<'t>(name: impl Grammar<'t, Token>) -> impl Grammar<'t, Ident> {
    name.build(|token, _, state| state.ident(token))
}

/// The span includes any brackets or backticks.
fn reference<'t>(name: impl Grammar<'t, Token>) -> impl Grammar<'t, Reference> {
    name.build(|token, span, state| Reference { span, ..state.reference(token) })
}

fn in_backticks<'t>(name: impl Grammar<'t, Token>) -> impl Grammar<'t, Token> {
    name.delimited_by(token(Kind::Backtick), token(Kind::Backtick))
}

/// `x`
pub(super) fn variable_word<'t>() -> Rule<'t, Ident> {
    rule(|input| input.parse(ident(unqualified(Kind::VarId))))
}

/// `x` or `(+)`
pub(super) fn variable<'t>() -> Rule<'t, Ident> {
    rule(|input| input.parse(variable_word().or(ident(unqualified(Kind::VarSym).in_parens()))))
}

/// `C` or `(:+)`
pub(super) fn constructor<'t>() -> Rule<'t, Ident> {
    rule(|input| {
        input.parse(ident(unqualified(Kind::ConId).or(unqualified(Kind::ConSym).in_parens())))
    })
}

/// `+` or `` `f` ``
pub(super) fn variable_operator<'t>() -> Rule<'t, Ident> {
    rule(|input| {
        input.parse(ident(unqualified(Kind::VarSym).or(in_backticks(unqualified(Kind::VarId)))))
    })
}

/// `:+` or `` `C` ``
pub(super) fn constructor_operator<'t>() -> Rule<'t, Ident> {
    rule(|input| {
        input.parse(ident(unqualified(Kind::ConSym).or(in_backticks(unqualified(Kind::ConId)))))
    })
}

/// `Data.List`
pub(super) fn module_name<'t>() -> Rule<'t, Ident> {
    rule(|input| input.parse(ident(token(Kind::ConId))))
}

/// `M.x` or `(M.+)`
pub(super) fn variable_use<'t>() -> Rule<'t, Reference> {
    rule(|input| input.parse(reference(token(Kind::VarId).or(token(Kind::VarSym).in_parens()))))
}

/// `M.C`, `(M.:+)`, `()` or `(,)`
pub(super) fn constructor_use<'t>() -> Rule<'t, Reference> {
    rule(|input| {
        let tuple = token(Kind::Comma).repeated().count().in_parens().build(|commas, span, _| {
            Reference { name: QualifiedName::plain(format!("({})", ",".repeat(commas))), span }
        });
        input.parse(reference(token(Kind::ConId).or(token(Kind::ConSym).in_parens())).or(tuple))
    })
}

/// `M.:+` or `` `M.C` ``
pub(super) fn constructor_operator_use<'t>() -> Rule<'t, Reference> {
    rule(|input| input.parse(reference(token(Kind::ConSym).or(in_backticks(token(Kind::ConId))))))
}

/// Any operator, or any name in backticks.
pub(super) fn operator_use<'t>() -> Rule<'t, Reference> {
    rule(|input| match peek(input) {
        kind @ (Kind::VarSym | Kind::ConSym) => input.parse(reference(token(kind))),
        Kind::Backtick => {
            input.parse(reference(in_backticks(token(Kind::VarId).or(token(Kind::ConId)))))
        }
        _ => fail(input, None),
    })
}
