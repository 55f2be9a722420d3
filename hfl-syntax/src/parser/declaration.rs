//! The declarations that stand only at the top level.

use chumsky::prelude::*;

use super::binding::{declaration, group_clauses, node, signature};
use super::data::{associated_data, data, head, strategy};
use super::family::{family, type_instance};
use super::layout::block;
use super::name::{constructor, variable, variable_word};
use super::rule::*;
use super::state::Expected;
use super::synonym::pattern_synonym;
use super::types::{annotation, context, forall, ty};
use crate::ast::{Class, Decl, DeclKind, Dependency, Foreign, Instance, Overlap, Synonym};
use crate::lexer::Kind;
use crate::{Extension, Name};

pub(super) fn top_declaration<'t>() -> Rule<'t, Decl> {
    rule(|input| {
        let at = index(input);
        let (first, state) = (peek(input), input.state());
        let second = if first == Kind::End { "" } else { state.text_of(state.tokens[at + 1]) };

        let form = match (first, second) {
            (Kind::Type | Kind::Data, "family") => family(),
            (Kind::Type, "instance") => type_instance(),
            (Kind::Type, "role") => roles(),
            (Kind::Data | Kind::Newtype, _) | (Kind::Type, "data") => data(),
            (Kind::Type, _) => synonym(),
            (Kind::Class, _) => class(),
            (Kind::Instance, _) => instance(),
            (Kind::Deriving, _) => standalone_deriving(),
            (Kind::Default, _) => defaults(),
            (Kind::Foreign, _) => foreign(),
            _ => {
                let keyword = under(Extension::PatternSynonyms).then(word("pattern"));
                let synonym = node(keyword.ignore_then(pattern_synonym()));
                return input.parse(synonym.or(declaration().expecting(Expected::Declaration)));
            }
        };
        let decl = input.parse(node(form))?;
        if matches!(decl.kind, DeclKind::Family(_) | DeclKind::TypeInstance(..)) {
            input.state().require(Extension::TypeFamilies, decl.span, "a family of types");
        }
        Ok(decl)
    })
}

fn roles<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let role = token(Kind::VarId)
            .or(token(Kind::Underscore))
            .build(|it, _, state| state.ident(it).name);
        let parts = after(Kind::Type, word("role")).ignore_then(constructor().then(role.many()));
        input.parse(parts.map(|(name, roles)| DeclKind::Roles(name, roles)))
    })
}

fn synonym<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let kind = head()
            .map(|(name, _)| name)
            .then(annotation())
            .map(|(name, kind)| DeclKind::KindSignature(name, kind));
        let synonym = (head().then(after(Kind::Equals, ty().then_ignore(annotation().or_not()))))
            .map(|((name, parameters), ty)| {
                DeclKind::Synonym(Synonym { name, parameters, ty }.into())
            });
        input.parse(after(Kind::Type, kind.or(synonym)))
    })
}

fn class<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let dependency = (variable_word().many().then(after(Kind::Arrow, variable_word().many())))
            .map(|(from, to)| Dependency { from, to });
        let dependencies = after(Kind::Bar, dependency.commas())
            .requiring(Extension::FunctionalDependencies, "a dependency between parameters");
        let (context, (name, parameters), dependencies, body) = input.parse(after(
            Kind::Class,
            group((context(), head(), dependencies.or_default(), members(class_member()))),
        ))?;
        if let [_, second, ..] = &parameters[..] {
            input.state().require(
                Extension::MultiParamTypeClasses,
                second.name.span,
                "a class of several parameters",
            );
        }
        Ok(DeclKind::Class(Class { context, name, parameters, dependencies, body }.into()))
    })
}

/// The `where` block of a class or an instance, if it has one.
fn members<'t>(member: Rule<'t, Decl>) -> impl Grammar<'t, Vec<Decl>> {
    after(Kind::Where, block(member)).map(group_clauses).or_default()
}

fn class_member<'t>() -> Rule<'t, Decl> {
    rule(|input| match peek(input) {
        Kind::Default => {
            input.parse(node(after(Kind::Default, signature()).map(DeclKind::DefaultSignature)))
        }
        Kind::Type | Kind::Data => {
            let default = type_instance().then_ignore(word("|").not());
            input.parse(node(default.or(family())))
        }
        _ => input.parse(declaration()),
    })
}

fn instance_member<'t>() -> Rule<'t, Decl> {
    rule(|input| match peek(input) {
        Kind::Type => input.parse(node(type_instance())),
        Kind::Data | Kind::Newtype => input.parse(node(associated_data())),
        _ => input.parse(declaration()),
    })
}

/// An instance without its body.
fn instance_head<'t>() -> Rule<'t, Instance> {
    rule(|input| {
        let overlap = token(Kind::Overlap).build(|pragma, _, state| {
            let name = state.text_of(pragma).trim_matches(|c: char| !c.is_alphabetic());
            Overlap::named(&name.to_ascii_uppercase())
        });
        let parts = group((overlap.or_default(), forall().or_default(), context(), ty()));
        let (overlap, forall, context, head) = input.parse(after(Kind::Instance, parts))?;
        Ok(Instance { overlap, forall, context, head, body: Vec::new() })
    })
}

fn instance<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let (head, body) = input.parse(instance_head().then(members(instance_member())))?;
        Ok(DeclKind::Instance(Instance { body, ..head }.into()))
    })
}

fn standalone_deriving<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let keyword =
            token(Kind::Deriving).requiring(Extension::StandaloneDeriving, "`deriving instance`");
        let parts = keyword.ignore_then(strategy().or_not().then(instance_head()));
        input.parse(parts.map(|(strategy, instance)| DeclKind::Deriving(strategy, instance.into())))
    })
}

fn defaults<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        input.parse(
            after(Kind::Default, ty().commas().or_default().in_parens()).map(DeclKind::Default),
        )
    })
}

fn foreign<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let entity = token(Kind::String)
            .build(|entity, _, state| Name::from(state.text_of(entity).trim_matches('"')));
        let primitive = word("prim").ignore_then(entity.clone().map(Some)).then(variable());
        let safety = choice((word("safe"), word("unsafe"), word("interruptible")));
        let foreign = (token(Kind::VarId).then(safety.or_not()).then(entity.or_not()))
            .ignore_then(variable().map(|name| (None, name)));
        let import = after(Kind::Import, primitive.or(foreign).then(annotation())).map(
            |((primitive, name), ty)| DeclKind::Foreign(Foreign { primitive, name, ty }.into()),
        );
        let export = word("export").unsupported("calls from other languages");
        input.parse(after(Kind::Foreign, import.or(export)))
    })
}
