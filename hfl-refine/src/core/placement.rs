//! Which definition each annotation speaks of.

use hfl_load::UserModule;
use hfl_syntax::ast::{Decl, DeclKind, Ident};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, Diagnostic, Span};
use hfl_types::World;
use rustc_hash::FxHashMap;

use super::Notes;
use crate::annotation::{Annotation, Word};

/// Notes by the place where their variable is defined.
pub struct Placement<'a>(FxHashMap<Span, Notes<'a>>);

#[derive(Default)]
struct Locals(Vec<Ident>);

pub fn defined(decl: &Decl) -> Vec<Ident> {
    if matches!(decl.kind, DeclKind::Function(_) | DeclKind::Pattern(..)) {
        decl.defined_values()
    } else {
        Vec::new()
    }
}

impl Visit<'_> for Locals {
    fn visit_local_decls(&mut self, decls: &Vec<Decl>) {
        for decl in decls {
            self.0.extend(defined(decl));
            self.visit_decl(decl);
        }
    }
}

impl<'a> Placement<'a> {
    pub fn new(
        world: &World,
        module: &UserModule,
        annotations: &'a [Annotation],
    ) -> Result<Self, Diagnostic> {
        let top_level: Vec<Ident> = module.syntax.decls.iter().flat_map(defined).collect();
        let mut locals = Locals::default();
        locals.walk_module(&module.syntax);
        let source = &module.source;

        // An annotation at the margin prefers a top-level definition. Otherwise the nearest has it.
        let place = |word: &Word| {
            if word
                .name
                .qualifier
                .as_ref()
                .is_some_and(|qualifier| qualifier != module.syntax.name())
            {
                return None;
            }
            let comments = &module.syntax.comments;
            let comment = comments[comments.partition_point(|it| it.span.end < word.span.end)].span;
            let margin = source.position(module.syntax.decls.first()?.span.start).column;
            let is_named = |ident: &&Ident| ident.name == *word.base();
            let outer = top_level.iter().find(is_named);
            let distance = |ident: &&Ident| {
                let (at, line) = (source.position(ident.span.start), source.line_of(comment.end));
                (at.line.abs_diff(line), at.line < line)
            };
            let nearest = locals.0.iter().filter(is_named).chain(outer).min_by_key(distance);
            outer
                .filter(|_| source.position(comment.start).column <= margin)
                .or(nearest)
                .map(|ident| ident.span)
        };
        let missing = |word: &Word| match module.checked.lookup(world, &word.name) {
            Some(_) => Diagnostic::unsupported(
                word.span,
                "this annotation on a name that has no equation here",
            ),
            None => Diagnostic::new(
                Class::Scope,
                "unknown-name",
                word.span,
                format!("`{}` is not defined in this module", word.name),
            ),
        };

        let mut notes = FxHashMap::<Span, Notes>::default();
        for annotation in annotations {
            match annotation {
                Annotation::Signature(words, signature) => {
                    for word in words {
                        let Some(span) = place(word) else {
                            if signature.assumed {
                                continue;
                            }
                            return Err(missing(word));
                        };
                        if notes.entry(span).or_default().signature.replace(signature).is_some() {
                            let message = format!("`{}` has two refinement types", word.name);
                            return Err(Diagnostic::new(
                                Class::Scope,
                                "duplicate-annotation",
                                word.span,
                                message,
                            ));
                        }
                    }
                }
                Annotation::Lazy(word)
                | Annotation::Ignore(word)
                | Annotation::LiftedMeasure(word)
                | Annotation::Inline(word) => {
                    let is_measure = matches!(annotation, Annotation::LiftedMeasure(_));
                    // A record's field is a measure already.
                    if is_measure
                        && place(word).is_none()
                        && module.checked.lookup(world, &word.name).is_some()
                    {
                        continue;
                    }
                    let notes = notes.entry(place(word).ok_or_else(|| missing(word))?).or_default();
                    *match annotation {
                        Annotation::Lazy(_) => &mut notes.lazy,
                        Annotation::Ignore(_) => &mut notes.ignored,
                        Annotation::Inline(_) => &mut notes.inline,
                        _ => &mut notes.measure,
                    } = true;
                }
                _ => {}
            }
        }
        Ok(Self(notes))
    }

    pub fn notes(&self, definition: Span) -> Notes<'a> {
        self.0.get(&definition).copied().unwrap_or_default()
    }
}
