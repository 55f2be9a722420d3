//! `.hs-boot` files, which let modules import each other.
//!
//! A boot file is checked as a module whose variables have no code. The module proper then takes
//! over the rows of those variables and types, so what was checked in between calls the real ones.

use std::path::PathBuf;

use hfl_syntax::ast::{self, CommentKind, Decl, DeclKind, Ident};
use hfl_syntax::{Class, Diagnostic, PackageFile, Span};
use hfl_types::{Checked, GlobalId, ModuleId, Options, Scheme, Value};
use rustc_hash::FxHashMap;

use super::imports::Home;
use super::{Draft, Loader};
use crate::LoadError;

#[derive(Clone, Default)]
pub(super) struct Boots {
    /// By the path of the module proper. One that is `None` is being loaded.
    checked: FxHashMap<PathBuf, Option<ModuleId>>,
    /// The modules that must be loaded before anything runs, since their boot files have been.
    promised: Vec<Home>,
}

impl Boots {
    pub fn is_empty(&self) -> bool {
        self.checked.is_empty()
    }
}

/// Whether an import has the pragma `SOURCE`.
pub(super) fn is_asked_for(import: &ast::Import, draft: &Draft) -> bool {
    let (syntax, file) = (&draft.parsed.module, draft.entry);
    let first = syntax.comments.partition_point(|it| it.span.start < import.span.start);
    syntax.comments.get(first).is_some_and(|comment| {
        comment.kind == CommentKind::Pragma
            && import.span.contains(comment.span)
            && file.source.slice(comment.span).to_uppercase().contains("SOURCE")
    })
}

impl Loader<'_> {
    /// The boot file of a module, or the module itself if that is already here.
    pub(super) fn load_boot(
        &mut self,
        home: Home,
        importer: &Draft,
        imported: &Ident,
    ) -> Result<ModuleId, LoadError> {
        let proper = self.file_of(&home)?;
        let path = proper.source.path().to_owned();
        let refusal = |problem: &str| {
            let message = format!("{}-boot {problem}", path.display());
            importer.error(vec![Diagnostic::new(Class::Scope, "bad-boot", imported.span, message)])
        };
        match self.boots.checked.get(&path) {
            Some(&known) => return known.ok_or_else(|| refusal("leads back to itself")),
            None if self.is_loaded(&home) => return self.load_from(&home),
            None => {}
        }
        let entry = proper.boot_file().ok_or_else(|| refusal("cannot be read"))?;
        self.boots.checked.insert(path.clone(), None);
        let checked = self.check_boot(&entry);
        self.boots.checked.remove(&path);
        let id = checked?;
        self.boots.checked.insert(path, Some(id));
        self.boots.promised.push(home);
        Ok(id)
    }

    fn check_boot(&mut self, entry: &PackageFile) -> Result<ModuleId, LoadError> {
        let mut draft = Draft::parse(entry, false)?;
        let syntax = &mut draft.parsed.module;
        let mut decls = Vec::new();
        for decl in std::mem::take(&mut syntax.decls) {
            match &decl.kind {
                DeclKind::Signature(signature) => {
                    decls.extend(signature.names.iter().map(|name| {
                        let (name, ty) = (name.clone(), signature.ty.clone());
                        let foreign = ast::Foreign { primitive: None, name, ty };
                        let kind = DeclKind::Foreign(foreign.into());
                        Decl { id: syntax.next_id.fresh(), span: decl.span, kind }
                    }))
                }
                DeclKind::Data(data) if !data.constructors.is_empty() => {
                    return Err(unsupported(&draft, decl.span));
                }
                DeclKind::Class(_) | DeclKind::Instance(_) => {
                    return Err(unsupported(&draft, decl.span));
                }
                _ => decls.push(decl),
            }
        }
        syntax.decls = decls;
        self.load_imports(&mut draft)?;
        // Its primitives are only declared: their code is dropped here.
        let options = Options { internal: true, record: false, ..self.options };
        Ok(self.check(&mut draft, options)?.module)
    }

    /// Checks a module, which must define what any boot file of its own has declared.
    pub(super) fn check_against_boot(
        &mut self,
        draft: &mut Draft,
        options: Options,
    ) -> Result<Checked, LoadError> {
        let Some(&Some(boot)) = self.boots.checked.get(draft.entry.source.path()) else {
            return self.check(draft, options);
        };
        let world = &self.world;
        let declared =
            world.module(boot).exports.values.values().filter_map(|value| match *value {
                Value::Global(id) if world.global(id).module == boot => Some(id),
                _ => None,
            });
        let declared: Vec<(GlobalId, Scheme)> =
            declared.map(|id| (id, world.global(id).scheme.clone())).collect();
        let checked = self.check(draft, Options { boot: Some(boot), ..options })?;
        for (id, promised) in declared {
            let global = self.world.global(id);
            let (span, problem) = match &global.scheme {
                _ if global.module == boot => (Span::default(), "is not defined here"),
                _ if options.untyped => continue,
                real if (&real.context, &real.ty) == (&promised.context, &promised.ty) => continue,
                _ => (global.span, "has another type here"),
            };
            let message = format!("the boot file declares `{}`, which {problem}", global.name);
            return Err(draft.error(vec![Diagnostic::new(
                Class::Scope,
                "bad-boot",
                span,
                message,
            )]));
        }
        Ok(checked)
    }

    /// Loads each module that so far only its boot file stands for.
    pub(super) fn keep_promises(&mut self) -> Result<(), LoadError> {
        while let Some(home) = self.boots.promised.pop() {
            self.load_from(&home).inspect_err(|_| self.boots.promised.push(home.clone()))?;
        }
        Ok(())
    }
}

fn unsupported(draft: &Draft, span: Span) -> LoadError {
    let feature = "constructors, classes or instances in a boot file";
    draft.error(vec![Diagnostic::unsupported(span, feature)])
}
