//! Which definition each annotation speaks of.

use hfl_load::UserModule;
use hfl_syntax::ast::{Decl, DeclKind, Ident};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, Diagnostic, Name, Span};
use hfl_types::World;
use rustc_hash::FxHashMap;

use super::Notes;
use crate::annotation::{Annotation, Word};

pub struct Placement<'a> {
    module: &'a UserModule,
    top_level: FxHashMap<Name, Span>,
    locals: Locals,
    /// By the place where their variable is defined.
    notes: FxHashMap<Span, Notes<'a>>,
}

#[derive(Default)]
struct Locals(Vec<Ident>);

fn defined(decl: &Decl) -> Vec<Ident> {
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
        module: &'a UserModule,
        annotations: &'a [Annotation],
    ) -> Result<Self, Diagnostic> {
        let idents = module.syntax.decls.iter().flat_map(defined);
        let top_level = idents.map(|ident| (ident.name, ident.span)).collect();
        let mut locals = Locals::default();
        locals.walk_module(&module.syntax);
        let mut placement = Self { module, top_level, locals, notes: FxHashMap::default() };
        for annotation in annotations {
            let words = match annotation {
                Annotation::Signature(words, _) => &words[..],
                Annotation::Lazy(word)
                | Annotation::Ignore(word)
                | Annotation::LiftedMeasure(word)
                | Annotation::Inline(word) => std::slice::from_ref(word),
                _ => &[],
            };
            words.iter().try_for_each(|word| placement.attach(world, word, annotation))?;
        }
        Ok(placement)
    }

    fn attach(
        &mut self,
        world: &World,
        word: &Word,
        annotation: &'a Annotation,
    ) -> Result<(), Diagnostic> {
        let error = |code, what| {
            Diagnostic::new(Class::Scope, code, word.span, format!("`{}` {what}", word.name))
        };
        let Some(definition) = self.definition(word) else {
            let is_in_scope = self.module.checked.lookup(world, &word.name).is_some();
            return match annotation {
                Annotation::Signature(_, signature) if signature.assumed => Ok(()),
                // A record's field is a measure already.
                Annotation::LiftedMeasure(_) if is_in_scope => Ok(()),
                _ if is_in_scope => Err(Diagnostic::unsupported(
                    word.span,
                    "this annotation on a name that has no equation here",
                )),
                _ => Err(error("unknown-name", "is not defined in this module")),
            };
        };
        let notes = self.notes.entry(definition).or_default();
        match annotation {
            Annotation::Signature(..) if notes.signature.is_some() => {
                return Err(error("duplicate-annotation", "has two refinement types"));
            }
            Annotation::Signature(_, signature) => notes.signature = Some(signature),
            Annotation::Lazy(_) => notes.lazy = true,
            Annotation::Ignore(_) => notes.ignored = true,
            Annotation::Inline(_) => notes.inline = true,
            _ => notes.measure = true,
        }
        Ok(())
    }

    /// An annotation at the margin prefers a top-level definition. Otherwise the nearest has it.
    fn definition(&self, word: &Word) -> Option<Span> {
        let UserModule { source, syntax, .. } = self.module;
        if word.name.qualifier.as_ref().is_some_and(|qualifier| qualifier != syntax.name()) {
            return None;
        }
        let comments = &syntax.comments;
        let comment = comments[comments.partition_point(|it| it.span.end < word.span.end)].span;
        let margin = source.position(syntax.decls.first()?.span.start).column;
        let outer = self.top_level(word.base());
        if outer.is_some() && source.position(comment.start).column <= margin {
            return outer;
        }
        let last_line = source.line_of(comment.end);
        let distance = |span: &Span| {
            let line = source.line_of(span.start);
            let is_above = line < last_line;
            (line.abs_diff(last_line), is_above)
        };
        let namesakes = self.locals.0.iter().filter(|ident| ident.name == *word.base());
        namesakes.map(|ident| ident.span).chain(outer).min_by_key(distance)
    }

    /// Where the name is first written in its top-level definition.
    pub fn top_level(&self, name: &str) -> Option<Span> {
        self.top_level.get(name).copied()
    }

    pub fn notes(&self, definition: Span) -> Notes<'a> {
        self.notes.get(&definition).copied().unwrap_or_default()
    }
}
