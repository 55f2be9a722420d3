//! Which errors stop only the code that reaches them.

use hfl_syntax::Diagnostic;
use hfl_syntax::ast::{DeclKind, Import};

use super::{Draft, Loader};

impl Loader<'_> {
    /// Whether a module with these errors is worth checking round them.
    pub(super) fn may_have_gaps(&self, draft: &Draft, errors: &[Diagnostic]) -> bool {
        if draft.is_dependency {
            return true;
        }
        let (syntax, component) = (&draft.parsed.module, draft.entry.component());
        let is_missing = |import: &&Import| {
            errors.iter().any(|it| it.code == "unknown-module" && it.span() == import.module.span)
        };
        // The user should hear at once of a module that they can fetch, or have misspelt.
        let mut missing = syntax.imports.iter().filter(is_missing);
        let has_splice = syntax.decls.iter().any(|decl| matches!(decl.kind, DeclKind::Splice));
        (has_splice || self.allows_gaps && component.is_some())
            && errors.iter().all(|error| error.class.is_ours())
            && missing.all(|import| self.is_internal_to_a_library(&import.module.name))
    }

    /// Whether a name is like `Data.Map.Internal.Debug`.
    fn is_internal_to_a_library(&self, module: &str) -> bool {
        let public = module.split_once(".Internal").map(|(public, _)| public);
        public.is_some_and(|it| self.world.library_module(it).is_some())
    }
}
