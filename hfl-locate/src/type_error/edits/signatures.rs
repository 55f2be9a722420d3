//! Signatures that lack a constraint, or are wrong in one part.

use std::collections::BTreeSet;

use hfl_syntax::ast::{Decl, DeclKind, NodeId, Type, TypeKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Extensions, Name, Span, parse_type};

use super::{Edit, bracketed, joined};
use crate::type_error::joint::is_useless;
use crate::type_error::lab::Lab;
use crate::type_error::rewrite::{Piece, pieces};
use crate::type_error::search::Candidate;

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

const PRELUDE_TYPES: [&str; 10] =
    ["Bool", "Char", "Double", "Either", "Float", "IO", "Int", "Integer", "Maybe", "String"];

pub(super) fn of_signature(lab: &Lab, decl: &Decl, candidate: &Candidate) -> Vec<Edit> {
    let DeclKind::Signature(signature) = &decl.kind else { return Vec::new() };
    let declared = Outline::of(&signature.ty);
    let mut edits = constraints(lab, &declared);
    let inferred = candidate.joint.as_deref().unwrap_or_default();
    // A definition that fits no signature, or any, is no evidence for one.
    if candidate.is_sound && !is_useless(inferred) {
        let mut correct = |cost, advice, part: Span, new: Vec<Piece>| {
            let whole = declared.whole;
            let (before, after) =
                (Span { end: part.start, ..whole }, Span { start: part.end, ..whole });
            edits.push(Edit::bare(
                cost,
                advice,
                whole,
                [pieces![before], new, pieces![after]].concat(),
            ));
        };
        for pair in declared.parts.windows(2) {
            let both = pair[0].span.to(pair[1].span);
            correct(2.5, "remove a parameter", both, pieces![pair[1].span]);
        }
        for (part, new) in
            [inferred_parts(lab, &declared, inferred), near_parts(&declared)].concat()
        {
            correct(3.3, "correct the signature", part, new);
        }
    }
    edits
}

/// A signature's type, taken apart.
struct Outline<'a> {
    /// All but any `forall`.
    whole: Span,
    context: &'a [Type],
    body: &'a Type,
    /// The parameters, and then the result.
    parts: Vec<&'a Type>,
}

impl<'a> Outline<'a> {
    fn of(ty: &'a Type) -> Self {
        let ty = if let TypeKind::Forall(_, body) = &ty.kind { body } else { ty };
        let (context, body) = match &ty.kind {
            TypeKind::Qualified(context, body) => (&context[..], &**body),
            _ => (&[][..], ty),
        };
        let (mut parts, mut rest) = (Vec::new(), body);
        while let TypeKind::Function(from, to) = &rest.kind {
            parts.push(&**from);
            rest = to;
        }
        parts.push(rest);
        Self { whole: ty.span, context, body, parts }
    }
}

/// Constrains each variable by each common class that the checker's messages name.
fn constraints(lab: &Lab, &Outline { whole, context, body, .. }: &Outline) -> Vec<Edit> {
    let is_named = |class: &&str| {
        let mut words =
            lab.diagnostics.iter().flat_map(|it| it.message.split(|c: char| !c.is_alphabetic()));
        words.any(|word| word == *class)
    };
    let edit = |constraint: String| {
        let all =
            joined(context.iter().map(|it| pieces![it.span]).chain([pieces![constraint]]), ", ");
        let all = if context.is_empty() { all } else { bracketed(all) };
        Edit::bare(1.5, "add a constraint", whole, [all, pieces![" => ", body.span]].concat())
    };
    let variables = Leaves::of(body).variables();
    let classes = CLASSES.into_iter().filter(is_named);
    classes
        .flat_map(|class| variables.iter().map(move |it| format!("{class} {it}")))
        .map(edit)
        .collect()
}

/// Each parameter or result, and the inferred one if that is made of types in scope.
fn inferred_parts(lab: &Lab, declared: &Outline, text: &str) -> Vec<(Span, Vec<Piece>)> {
    let Ok(inferred) = parse_type(text, Extensions::default(), &mut NodeId::default()) else {
        return Vec::new();
    };
    let inferred = Outline::of(&inferred).parts;
    if inferred.len() != declared.parts.len() {
        return Vec::new();
    }
    // The checker leaves out qualifiers, and names types that the module never imported.
    let written: BTreeSet<_> = words(lab.code).chain(PRELUDE_TYPES).collect();
    let can_be_written = |ty: &Type| {
        let is_type = |word: &str| word.starts_with(char::is_uppercase) && written.contains(word);
        words(&text[ty.span.range()]).all(is_type)
    };
    let pairs = declared.parts.iter().zip(inferred);
    pairs
        .filter(|(_, new)| can_be_written(new))
        .map(|(old, new)| (old.span, pieces![text[new.span.range()].to_owned()]))
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_alphanumeric() || "._'".contains(c))).filter(|it| !it.is_empty())
}

/// Each parameter or result with one list more or less, and each variable for another.
fn near_parts(declared: &Outline) -> Vec<(Span, Vec<Piece>)> {
    let mut near = Vec::new();
    for part in &declared.parts {
        near.push((part.span, pieces!["[", part.span, "]"]));
        if let TypeKind::List(element) = &part.kind {
            near.push((part.span, pieces![element.span]));
        }
    }
    let leaves = Leaves::of(declared.body);
    let variables = leaves.variables();
    // A variable that occurs once is tied to nothing, which is seldom meant.
    let is_lone = |name: &Name| leaves.0.iter().filter(|(other, _)| other == name).count() == 1;
    for (name, span) in leaves.0.iter().filter(|(name, _)| is_lone(name)) {
        let others = variables.iter().filter(|&other| other != name).take(3);
        near.extend(others.map(|other| (*span, pieces![other.to_string()])));
    }
    near
}

/// Each occurrence of a type variable.
#[derive(Default)]
struct Leaves(Vec<(Name, Span)>);

impl Leaves {
    fn of(ty: &Type) -> Self {
        let mut leaves = Self::default();
        leaves.visit_type(ty);
        leaves
    }

    fn variables(&self) -> BTreeSet<Name> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }
}

impl Visit<'_> for Leaves {
    fn visit_type(&mut self, ty: &Type) {
        if let TypeKind::Var(name) = &ty.kind {
            self.0.push((name.clone(), ty.span));
        }
        self.walk_type(ty);
    }
}
