//! The declarations that stand only at the top level.

use chumsky::prelude::*;

use super::binding::{declaration, group_clauses, node, signature};
use super::data::{data, head, strategy};
use super::layout::block;
use super::name::{constructor, variable, variable_word};
use super::rule::*;
use super::state::Expected;
use super::types::{annotation, context, forall, ty};
use crate::Extension;
use crate::ast::{Class, Decl, DeclKind, Dependency, Foreign, Instance, Overlap, Synonym};
use crate::lexer::Kind;

pub(super) fn top_declaration<'t>() -> Rule<'t, Decl> {
    rule(|input| {
        let form = match peek(input) {
            Kind::Data | Kind::Newtype => data(),
            Kind::Type => synonym(),
            Kind::Class => class(),
            Kind::Instance => instance(),
            Kind::Deriving => standalone_deriving(),
            Kind::Default => defaults(),
            Kind::Foreign => foreign(),
            _ if input.state().extensions.has(Extension::PatternSynonyms) => {
                return input
                    .parse(word("pattern").unsupported("pattern synonyms").or(declaration()));
            }
            _ => return input.parse(declaration().expecting(Expected::Declaration)),
        };
        let family = type_keyword().then(word("family").or(word("instance")));
        let role = word("type").then(word("role"));
        input.parse(choice((
            family.unsupported("type families"),
            role.unsupported("role annotations"),
            node(form),
        )))
    })
}

fn type_keyword<'t>() -> impl Grammar<'t, ()> {
    choice((word("type"), word("data"), word("newtype"))).ignored()
}

fn synonym<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let kind = constructor()
            .then(annotation())
            .map(|(name, kind)| DeclKind::KindSignature(name, kind));
        let synonym = (head().then(after(Kind::Equals, ty()))).map(|((name, parameters), ty)| {
            DeclKind::Synonym(Synonym { name, parameters, ty }.into())
        });
        input.parse(after(Kind::Type, kind.or(synonym)))
    })
}

fn class<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let dependency = (variable_word().many().then(after(Kind::Arrow, variable_word().many())))
            .map(|(from, to)| Dependency { from, to });
        let dependencies =
            after(Kind::Bar, dependency.commas()).build(|dependencies, span, state| {
                state.require(
                    Extension::FunctionalDependencies,
                    span,
                    "a dependency between parameters",
                );
                dependencies
            });
        let (context, (name, parameters), dependencies, body) = input.parse(after(
            Kind::Class,
            group((context(), head(), dependencies.or_default(), members())),
        ))?;
        Ok(DeclKind::Class(Class { context, name, parameters, dependencies, body }.into()))
    })
}

/// The `where` block of a class or an instance, if it has one.
fn members<'t>() -> Rule<'t, Vec<Decl>> {
    rule(|input| input.parse(after(Kind::Where, block(member())).map(group_clauses).or_default()))
}

fn member<'t>() -> Rule<'t, Decl> {
    rule(|input| match peek(input) {
        Kind::Default => {
            input.parse(node(after(Kind::Default, signature()).map(DeclKind::DefaultSignature)))
        }
        Kind::Type | Kind::Data | Kind::Newtype => {
            input.parse(node(item_type()).or(type_keyword().unsupported("type families")))
        }
        _ => input.parse(declaration()),
    })
}

/// `IsList`'s `Item`, the one associated type that hfl has.
fn item_type<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let item = token(Kind::ConId)
            .build(|name, _, state| state.reference(name).name.name)
            .filter(|name| name == "Item");
        let equation = ty()
            .then(after(Kind::Equals, ty()))
            .map(|(left, right)| DeclKind::TypeInstance(left, right));
        let declaration = (head().then_ignore(annotation().or_not()))
            .map(|(name, parameters)| DeclKind::AssociatedType(name, parameters));
        let start = after(Kind::Type, word("instance").or_not()).then(item.rewind());
        input.parse(start.ignore_then(equation.or(declaration)))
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
        let (head, body) = input.parse(instance_head().then(members()))?;
        Ok(DeclKind::Instance(Instance { body, ..head }.into()))
    })
}

fn standalone_deriving<'t>() -> Rule<'t, DeclKind> {
    rule(|input| {
        let parts = after(Kind::Deriving, strategy().or_not().then(instance_head()));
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
            .build(|entity, _, state| state.text_of(entity).trim_matches('"').into());
        let primitive = after(Kind::Import, word("prim"))
            .ignore_then(group((entity, variable(), annotation())).committed())
            .map(|(primitive, name, ty)| DeclKind::Foreign(Foreign { primitive, name, ty }.into()));
        let other =
            word("import").or(word("export")).unsupported("calls to and from other languages");
        input.parse(after(Kind::Foreign, primitive.or(other)))
    })
}
