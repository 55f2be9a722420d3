//! Signatures that lack a constraint, or are wrong in one part.

use std::collections::BTreeSet;

use hfl_syntax::ast::{QualifiedName, Type, TypeKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Diagnostic, Name, Span};

use super::costs::{ADD_CONSTRAINT, CORRECT_PART, REMOVE_PARAMETER};
use super::{Remedy, is_useless};
use crate::{Piece, build};

const CLASSES: &str = "Eq Ord Show Read Enum Num Integral Fractional Floating Semigroup Monoid \
                       Functor Foldable Monad";

const PRELUDE_TYPES: &str = "Bool Char Double Either Float IO Int Integer Maybe String";

/// The changes worth trying at a signature, given any type that is inferred without it.
pub fn for_signature(
    declared: &Type,
    inferred: Option<&Type>,
    code: &str,
    diagnostics: &[Diagnostic],
) -> Vec<Remedy> {
    let declared = Signature::of(declared);
    let mut remedies = declared.constraints(diagnostics);
    // A definition that fits no signature, or any, is no evidence for one.
    let Some(inferred) = inferred.filter(|it| !is_useless(it)) else { return remedies };
    let mut correct = |cost, advice, part, new| {
        remedies.push(Remedy::new(cost, advice, part, Piece::Type(new)).shown_at(declared.whole))
    };
    for pair in declared.parts.windows(2) {
        let both = pair[0].span.to(pair[1].span);
        correct(REMOVE_PARAMETER, "remove a parameter", both, pair[1].clone());
    }
    for (part, new) in [declared.inferred_parts(inferred, code), declared.near_parts()].concat() {
        correct(CORRECT_PART, "correct the signature", part, new);
    }
    remedies
}

/// The inferred type in the place of the declared one, unless that would only hide the error.
pub fn whole_signature(declared: &Type, inferred: &Type) -> Option<Remedy> {
    let new = Piece::Type(inferred.clone());
    (!is_useless(inferred))
        .then(|| Remedy::new(CORRECT_PART, "correct the signature", declared.span, new))
}

/// A signature's type, taken apart.
pub(super) struct Signature<'a> {
    /// All but any `forall`.
    whole: Span,
    pub context: &'a [Type],
    pub body: &'a Type,
    /// The parameters, and then the result.
    parts: Vec<&'a Type>,
}

impl<'a> Signature<'a> {
    pub fn of(ty: &'a Type) -> Self {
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

    /// Constrains each variable by each common class that the checker's messages name.
    fn constraints(&self, diagnostics: &[Diagnostic]) -> Vec<Remedy> {
        let is_named = |class: &&str| {
            let mut words =
                diagnostics.iter().flat_map(|it| it.message.split(|c: char| !c.is_alphabetic()));
            words.any(|word| word == *class)
        };
        let variables = Leaves::of(self.body).distinct_variables();
        let mut remedies = Vec::new();
        for class in CLASSES.split(' ').filter(is_named) {
            for variable in &variables {
                let class = build::ty(TypeKind::Con(QualifiedName::plain(class)));
                let subject = build::ty(TypeKind::Var(variable.clone()));
                let mut context = self.context.to_vec();
                context.push(build::ty(TypeKind::App(class.into(), vec![subject])));
                let new =
                    Piece::Type(build::ty(TypeKind::Qualified(context, self.body.clone().into())));
                remedies.push(Remedy::new(ADD_CONSTRAINT, "add a constraint", self.whole, new));
            }
        }
        remedies
    }

    /// Each parameter or result, and the inferred one if that is made of types in scope.
    fn inferred_parts(&self, inferred: &Type, code: &str) -> Vec<(Span, Type)> {
        let inferred = Signature::of(inferred).parts;
        if inferred.len() != self.parts.len() {
            return Vec::new();
        }
        // The checker leaves out qualifiers, and names types that the module never imported.
        let words = code.split(|c: char| !(c.is_alphanumeric() || "._'".contains(c)));
        let written: BTreeSet<_> = words.chain(PRELUDE_TYPES.split(' ')).collect();
        let can_be_written = |ty: &Type| {
            let leaves = Leaves::of(ty);
            leaves.variables.is_empty() && leaves.names.iter().all(|it| written.contains(&**it))
        };
        let pairs = self.parts.iter().zip(inferred).filter(|(_, new)| can_be_written(new));
        pairs.map(|(old, new)| (old.span, new.clone())).collect()
    }

    /// Each parameter or result with one list more or less, the result as an action or a `Maybe`, and each variable for another.
    fn near_parts(&self) -> Vec<(Span, Type)> {
        let mut near = Vec::new();
        for &part in &self.parts {
            near.push((part.span, build::ty(TypeKind::List(part.clone().into()))));
            if let TypeKind::List(element) = &part.kind {
                near.push((part.span, (**element).clone()));
            }
        }
        let result = self.parts[self.parts.len() - 1];
        for wrapper in ["IO", "Maybe"] {
            let wrapper = build::ty(TypeKind::Con(QualifiedName::plain(wrapper)));
            near.push((
                result.span,
                build::ty(TypeKind::App(wrapper.into(), vec![result.clone()])),
            ));
        }
        let leaves = Leaves::of(self.body);
        let distinct = leaves.distinct_variables();
        // A variable that occurs once is tied to nothing, which is seldom meant.
        let is_lone =
            |name| leaves.variables.iter().filter(|(other, _)| other == name).count() == 1;
        for (name, span) in leaves.variables.iter().filter(|(name, _)| is_lone(name)) {
            let others = distinct.iter().filter(|&other| other != name).take(3);
            near.extend(others.map(|other| (*span, build::ty(TypeKind::Var(other.clone())))));
        }
        near
    }
}

/// Each occurrence of a variable in a type, and of a constructor that is a word.
#[derive(Default)]
struct Leaves {
    variables: Vec<(Name, Span)>,
    names: Vec<String>,
}

impl Leaves {
    fn of(ty: &Type) -> Self {
        let mut leaves = Self::default();
        leaves.visit_type(ty);
        leaves
    }

    fn distinct_variables(&self) -> BTreeSet<Name> {
        self.variables.iter().map(|(name, _)| name.clone()).collect()
    }
}

impl Visit<'_> for Leaves {
    fn visit_type(&mut self, ty: &Type) {
        match &ty.kind {
            TypeKind::Var(name) => self.variables.push((name.clone(), ty.span)),
            TypeKind::Con(it) if it.name.starts_with(char::is_alphabetic) => {
                self.names.push(it.to_string())
            }
            _ => self.walk_type(ty),
        }
    }
}
