//! A local signature's type variable is a new one.

use hfl_syntax::ast::{Decl, DeclKind, Type, TypeKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, Diagnostic, Name, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::at;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "unscoped-variable",
        title: "A local signature's type variable is a new one",
        text: "Each signature stands alone: its `a` means any type at all, not the `a` of the \
            function round it. Leave the local signature out, or turn on `ScopedTypeVariables` \
            and start the outer one with `forall a.`.",
        wrong: "
pad :: a -> [a] -> [a]
pad filler xs = xs ++ padding
  where
    padding :: [a]
    padding = replicate 3 filler
",
        right: "
pad :: a -> [a] -> [a]
pad filler xs = xs ++ padding
  where
    padding = replicate 3 filler
",
    },
    find,
};

/// The signatures in some code, each with its type variables.
#[derive(Default)]
struct Signatures(Vec<(Span, Vec<Name>)>);

impl Visit<'_> for Signatures {
    fn visit_decl(&mut self, decl: &Decl) {
        if let DeclKind::Signature(_) = decl.kind {
            self.0.push((decl.span, Vec::new()));
        }
        self.walk_decl(decl);
    }

    fn visit_type(&mut self, ty: &Type) {
        if let (TypeKind::Var(name), Some((span, variables))) = (&ty.kind, self.0.last_mut())
            && span.contains(ty.span)
        {
            variables.push(name.clone());
        }
        self.walk_type(ty);
    }
}

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let (decls, errors) = (&rejected.syntax.decls, &rejected.error.diagnostics);
    let definition = decls
        .iter()
        .find(|decl| errors[0].class == Class::Type && decl.span.contains(errors[0].span()))?;
    let DeclKind::Function(function) = &definition.kind else { return None };
    let describes = |decl: &&Decl| matches!(&decl.kind, DeclKind::Signature(it) if it.names.iter().any(|it| it.name == function.name.name));
    let mut signatures = Signatures::default();
    signatures.visit_decl(decls.iter().find(describes)?);
    signatures.visit_decl(definition);
    let ((outer, variables), locals) = signatures.0.split_first()?;
    // The error must go once the outer variables are in scope, with nothing else changed.
    let DeclKind::Signature(written) = &decls.iter().find(describes)?.kind else { return None };
    let mut distinct: Vec<&str> = variables.iter().map(Name::as_str).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let quantifier = format!("forall {}.", distinct.join(" "));
    let (local, name) = locals
        .iter()
        .find_map(|(span, own)| Some((*span, own.iter().find(|it| variables.contains(it))?)))?;
    let edits = vec![
        (at(0), "{-# LANGUAGE ScopedTypeVariables #-}\n".into()),
        (at(written.ty.span.start), format!("{quantifier} ")),
    ];
    (rejected.errors_with(&edits) < errors.len()).then_some(())?;
    let message = format!(
        "the `{name}` of this signature is a new type variable, not the `{name}` of `{}`",
        function.name.name
    );
    let diagnostic = Diagnostic::new(Class::Type, KIND.lesson.code, local, message)
        .label(*outer, format!("this `{name}` is not in scope below"));
    Some(diagnostic.note(format!("Remove the local signature, or turn on `ScopedTypeVariables` and start the outer type with `{quantifier}`")))
}
