//! Finding and loading the modules that a module imports.

use std::path::{Path, PathBuf};

use hfl_syntax::ast::{self, Ident};
use hfl_syntax::{
    Class, Component, Diagnostic, Extension, PackageFile, Parsed, Role, SourceFile, Span,
    with_stack,
};
use hfl_types::{ModuleId, Options};

use super::draft::{Draft, excused};
use super::{Loader, Progress, boot};
use crate::LoadError;

/// Where a module that is not bundled comes from.
#[derive(Clone)]
pub(super) enum Home {
    /// The package's file with this index.
    Own(usize),
    Dependency(Component, PathBuf),
    /// cabal writes it.
    Generated(SourceFile),
}

impl Loader<'_> {
    /// Loads what a module imports, and makes each name mean what it does to that module.
    pub(super) fn load_imports(&mut self, draft: &mut Draft) -> Result<(), LoadError> {
        let (importer, syntax) = (draft.entry, &draft.parsed.module);
        let prelude = Ident { name: "Prelude".into(), span: Span::default() };
        let is_built = importer.component().is_some();
        let implicit = is_built && syntax.extensions.has(Extension::ImplicitPrelude);
        let written = syntax.imports.iter().map(|it| (&it.module, boot::is_asked_for(it, draft)));
        let (mut meanings, mut cycles) = (Vec::new(), Vec::new());
        for (module, wants_boot) in written.chain(implicit.then_some((&prelude, false))) {
            let id = match self.home_of(importer, module).map_err(|it| draft.error(vec![it]))? {
                None if !is_built => continue,
                None => None,
                Some(home) if wants_boot => Some(self.load_boot(home, draft, module)?),
                Some(home) if self.progress_of(&home) == Progress::Importing => {
                    cycles.push(import_cycle(syntax.name(), module));
                    None
                }
                Some(home) => Some(self.load_from(&home)?),
            };
            meanings.push((&module.name, id));
        }
        meanings.into_iter().for_each(|(name, id)| self.world.select_module(name, id));
        if !(cycles.is_empty() || draft.carries_on) {
            return Err(draft.error(cycles));
        }
        let Parsed { module, diagnostics, broken } = &mut draft.parsed;
        let is_cyclic =
            |it: &mut ast::Import| cycles.iter().any(|cycle| cycle.span() == it.module.span);
        let dropped = module.imports.extract_if(.., is_cyclic);
        broken.extend(dropped.map(|it| ast::Broken {
            span: it.span,
            is_import: true,
            variable: None,
        }));
        diagnostics.extend(cycles);
        Ok(())
    }

    /// The project comes first, then what is bundled, then what cabal has downloaded.
    pub(super) fn home_of(
        &mut self,
        importer: &PackageFile,
        Ident { name, span }: &Ident,
    ) -> Result<Option<Home>, Diagnostic> {
        if let Some(file) = self.package.resolve_from(importer, name) {
            return Ok(Some(Home::Own(file)));
        }
        let Some(component) = importer.component() else { return Ok(None) };
        let found = match component.locate(name).filter(|it| it.1 != importer.source.path()) {
            None if self.world.library_module(name).is_some() => None,
            None if let Some(text) = component.generated(name) => {
                return Ok(Some(Home::Generated(text)));
            }
            None => (self.downloads.locate(component, name)).map_err(|cause| {
                Diagnostic::new(Class::Unsupported, "bad-dependency", *span, cause)
            })?,
            found => found,
        };
        Ok(found.map(|(component, path)| Home::Dependency(component, path)))
    }

    fn progress_of(&self, home: &Home) -> Progress<()> {
        match home {
            Home::Own(file) => self.progress[*file].stage(),
            Home::Dependency(_, path) => {
                self.dependencies.get(path).map_or(Progress::Waiting, Progress::stage)
            }
            Home::Generated(_) => Progress::Waiting,
        }
    }

    pub(super) fn is_loaded(&self, home: &Home) -> bool {
        self.progress_of(home) == Progress::Loaded(())
    }

    pub(super) fn load_from(&mut self, home: &Home) -> Result<ModuleId, LoadError> {
        if let Home::Own(file) = home {
            return self.load_file(*file).map(|index| self.modules[index].id);
        }
        let path = &self.path_of(home).to_owned();
        if let Some(&Progress::Loaded(id)) = self.dependencies.get(path) {
            return Ok(id);
        }
        self.dependencies.insert(path.into(), Progress::Importing);
        let loaded = self.file_of(home).and_then(|entry| self.load_dependency(&entry));
        let progress = loaded.as_ref().map_or(Progress::Waiting, |&id| Progress::Loaded(id));
        self.dependencies.insert(path.into(), progress);
        loaded
    }

    pub(super) fn path_of<'h>(&'h self, home: &'h Home) -> &'h Path {
        match home {
            Home::Own(file) => self.package.files()[*file].source.path(),
            Home::Dependency(_, path) => path,
            Home::Generated(source) => source.path(),
        }
    }

    pub(super) fn file_of(&self, home: &Home) -> Result<PackageFile, LoadError> {
        match home {
            Home::Own(file) => Ok(self.package.files()[*file].clone()),
            Home::Generated(source) => Ok(PackageFile::new(source.clone(), Role::Code)),
            Home::Dependency(component, path) => component.read(path).map_err(|cause| {
                let (class, span) = (Class::Unsupported, Span::default());
                let error = Diagnostic::new(class, "bad-dependency", span, cause.to_string());
                LoadError::new(&SourceFile::new(path, ""), Role::Code, vec![error])
            }),
        }
    }

    /// A dependency is presumed right, so its errors are hfl's.
    fn load_dependency(&mut self, entry: &PackageFile) -> Result<ModuleId, LoadError> {
        let options = Options { record: false, ..self.options };
        let checked = Draft::of_dependency(entry).and_then(|mut draft| {
            with_stack(|| self.load_imports(&mut draft))?;
            self.check_against_boot(&mut draft, options)
        });
        match checked {
            Ok(checked) => {
                self.other_code.extend(checked.bindings);
                Ok(checked.module)
            }
            Err(error) if error.file.path() == entry.source.path() => {
                let diagnostics = excused(error.diagnostics, "this module of a dependency");
                Err(LoadError { diagnostics, ..error })
            }
            Err(error) => Err(error),
        }
    }

    /// Says how to come by each module that the checker did not find.
    pub(super) fn explain_missing_modules(&self, draft: &Draft, diagnostics: &mut [Diagnostic]) {
        let Some(component) = draft.entry.component() else { return };
        let mut advice = self.downloads.advice(component);
        for error in diagnostics.iter_mut().filter(|error| error.code == "unknown-module") {
            let import =
                draft.parsed.module.imports.iter().find(|it| it.module.span == error.span());
            match import.and_then(|it| component.generator_of(&it.module.name)) {
                Some((generator, input)) => {
                    let input = input.display();
                    error.notes = vec![format!(
                        "{generator} writes it from {input}, and hfl runs no other program. \
                         Put its output beside that file."
                    )];
                }
                None => error.notes.extend(advice.take()),
            }
        }
    }
}

fn import_cycle(importer: &str, imported: &Ident) -> Diagnostic {
    let message = format!("`{importer}` and `{}` depend on each other", imported.name);
    Diagnostic::new(Class::Scope, "import-cycle", imported.span, message)
        .here(format!("this module's own imports lead back to `{importer}`"))
        .note("move what both need into a third module")
}
