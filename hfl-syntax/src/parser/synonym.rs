//! Pattern synonyms.

use chumsky::prelude::*;

use super::binding::clause;
use super::layout::{block, in_braces};
use super::name::{constructor, constructor_operator, variable, variable_word};
use super::pattern::{atomic_pattern, pattern, typed_pattern};
use super::rule::*;
use super::types::annotation;
use crate::ast::{Clause, DeclKind, PatternSynonym, Signature};
use crate::lexer::Kind;

/// What follows `pattern`.
pub(super) fn pattern_synonym<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let signature = (constructor().commas().then(annotation()))
            .map(|(names, ty)| DeclKind::PatternSignature(Signature { names, ty }));
        let record = constructor().then(in_braces(variable().commas())).map(|head| (head, true));
        let prefix = constructor().then(variable_word().many());
        let infix = group((variable_word(), constructor_operator(), variable_word()))
            .map(|(left, name, right)| (name, vec![left, right]));
        let head = record.or(prefix.or(infix).map(|head| (head, false)));
        let direction = token(Kind::Equals).to(true).or(token(Kind::LeftArrow).to(false));
        let builder = after(Kind::Where, block(builder())).or_default();
        let definition = group((head, direction, typed_pattern(), builder)).map(
            |(((name, parameters), is_record), is_invertible, pattern, builder)| {
                let synonym =
                    PatternSynonym { name, parameters, is_record, pattern, is_invertible, builder };
                DeclKind::PatternSynonym(synonym.into())
            },
        );
        input.parse(signature.or(definition))
    })
}

/// `P a b = e` or `a :+ b = e`
fn builder<'t>() -> Rule<'t, Clause> {
    rule(|input| {
        let prefix = constructor().ignore_then(atomic_pattern().many());
        let infix = atomic_pattern().then_ignore(constructor_operator()).then(pattern());
        input.parse(clause(infix.map(|(left, right)| vec![left, right]).or(prefix), Kind::Equals))
    })
}
