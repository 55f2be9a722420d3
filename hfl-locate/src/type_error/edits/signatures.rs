//! Signatures that lack a constraint.

use std::collections::BTreeSet;

use hfl_syntax::Name;
use hfl_syntax::ast::{Decl, DeclKind, Type, TypeKind};
use hfl_syntax::visit::Visit;

use super::{Edit, bracketed, joined};
use crate::type_error::lab::Lab;
use crate::type_error::rewrite::{Rewrite, pieces};

const CLASSES: [&str; 14] = [
    "Eq",
    "Ord",
    "Show",
    "Read",
    "Enum",
    "Num",
    "Integral",
    "Fractional",
    "Floating",
    "Semigroup",
    "Monoid",
    "Functor",
    "Foldable",
    "Monad",
];

/// Constrains each variable by each common class that the checker's messages name.
pub(super) fn constraints(lab: &Lab, signature: &Decl) -> Vec<Edit> {
    let DeclKind::Signature(signature) = &signature.kind else { return Vec::new() };
    let ty = match &signature.ty.kind {
        TypeKind::Forall(_, body) => body,
        _ => &signature.ty,
    };
    let (context, body) = match &ty.kind {
        TypeKind::Qualified(context, body) => (&context[..], &**body),
        _ => (&[][..], ty),
    };
    let mut variables = Variables::default();
    variables.visit_type(body);
    let is_named = |class: &&str| {
        let mut words =
            lab.diagnostics.iter().flat_map(|it| it.message.split(|c: char| !c.is_alphabetic()));
        words.any(|word| word == *class)
    };
    let edit = |constraint: String| {
        let all =
            joined(context.iter().map(|it| pieces![it.span]).chain([pieces![constraint]]), ", ");
        let all = if context.is_empty() { all } else { bracketed(all) };
        let rewrite = Rewrite { span: ty.span, pieces: [all, pieces![" => ", body.span]].concat() };
        Edit {
            cost: 1.5,
            advice: "add a constraint",
            tested: rewrite.clone(),
            shown: Some(rewrite),
        }
    };
    let classes = CLASSES.into_iter().filter(is_named);
    classes
        .flat_map(|class| variables.0.iter().map(move |it| format!("{class} {it}")))
        .map(edit)
        .collect()
}

#[derive(Default)]
struct Variables(BTreeSet<Name>);

impl Visit<'_> for Variables {
    fn visit_type(&mut self, ty: &Type) {
        if let TypeKind::Var(name) = &ty.kind {
            self.0.insert(name.clone());
        }
        self.walk_type(ty);
    }
}
