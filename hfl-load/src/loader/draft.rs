//! A module that has been parsed and not yet checked, and whom its errors blame.

use hfl_syntax::{Class, Diagnostic, PackageFile, Parsed, Span, parse_module};

use crate::LoadError;

pub(super) struct Draft<'f> {
    pub entry: &'f PackageFile,
    pub parsed: Parsed,
    /// Whether it is loaded in spite of its errors.
    pub carries_on: bool,
    /// Whether it is a dependency's, and so presumed right.
    pub is_dependency: bool,
}

impl<'f> Draft<'f> {
    pub fn parse(entry: &'f PackageFile, carries_on: bool) -> Result<Self, LoadError> {
        let parsed = parse_module(&entry.source, entry.extensions);
        let draft = Self { entry, parsed, carries_on, is_dependency: false };
        if let Some(program) = entry.preprocessor().filter(|_| !entry.discovers_specs) {
            let feature = format!("the preprocessor `{program}`");
            return Err(draft.error(vec![Diagnostic::unsupported(Span::default(), &feature)]));
        }
        if !(carries_on || draft.parsed.diagnostics.is_empty()) {
            return Err(draft.error(draft.parsed.diagnostics.clone()));
        }
        Ok(draft)
    }

    pub fn of_dependency(entry: &'f PackageFile) -> Result<Self, LoadError> {
        Ok(Self { carries_on: false, is_dependency: true, ..Self::parse(entry, true)? })
    }

    pub fn error(&self, errors: Vec<Diagnostic>) -> LoadError {
        LoadError::new(&self.entry.source, self.entry.role, self.excuse(errors))
    }

    /// Its errors, unless it is built in a way that hfl does not follow and so may be right.
    pub fn excuse(&self, errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
        match self.entry.unmodelled_setting() {
            Some(setting) => excused(errors, &setting),
            None => errors,
        }
    }
}

/// Turns what would blame a file into a complaint that hfl lacks `feature`.
pub(super) fn excused(errors: Vec<Diagnostic>, feature: &str) -> Vec<Diagnostic> {
    let is_ours = |error: &Diagnostic| matches!(error.class, Class::Unsupported | Class::Limit);
    match errors.first().filter(|_| !errors.iter().any(is_ours)) {
        Some(first) => {
            let note = format!("As hfl reads it, {}.", first.message);
            vec![Diagnostic::unsupported(first.span(), feature).note(note)]
        }
        None => errors,
    }
}
