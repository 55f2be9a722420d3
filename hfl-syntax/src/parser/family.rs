//! Families of types, and their equations.

use chumsky::prelude::*;

use super::data::head;
use super::layout::block;
use super::name::variable_word;
use super::rule::*;
use super::types::{annotation, binder, forall, ty};
use crate::ast::{DeclKind, Family, Type};
use crate::lexer::Kind;

/// `type family F a :: k where ...` or `data family F a`. A class may leave out `family`.
pub(super) fn family<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let keyword = token(Kind::Type).to(false).or(token(Kind::Data).to(true));
        let injectivity = variable_word().then(after(Kind::Arrow, variable_word().some()));
        let result = after(Kind::Equals, binder()).then_ignore(after(Kind::Bar, injectivity));
        let kind = annotation().map(Some).or(result.map(|result| result.kind));
        let (is_data, (name, parameters), kind, equations) = input.parse(group((
            keyword.then_ignore(word("family").or_not()),
            head(),
            kind.or_default(),
            after(Kind::Where, block(equation())).or_not(),
        )))?;
        Ok(DeclKind::Family(Family { is_data, name, parameters, kind, equations }.into()))
    })
}

/// `type instance F [a] = a`. A class or an instance may leave out `instance`.
pub(super) fn type_instance<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let sides = after(Kind::Type, token(Kind::Instance).or_not()).ignore_then(equation());
        input.parse(sides.map(|(left, right)| DeclKind::TypeInstance(left, right)))
    })
}

fn equation<'t>() -> Rule<'t, (Type, Type)> {
    rule(|input| {
        let right = ty().then_ignore(annotation().or_not());
        input.parse(forall().or_not().ignore_then(ty()).then(after(Kind::Equals, right)))
    })
}
