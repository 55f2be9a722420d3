//! Which errors to show, and whether they are surely the program's.

use hfl_syntax::{Class, Diagnostic, Extension, ast};

/// Orders errors. Where hfl lacks something, any other error may be its own doing, so is left out.
pub(crate) fn presentable(mut errors: Vec<Diagnostic>, syntax: &ast::Module) -> Vec<Diagnostic> {
    errors.sort_by_key(|error| error.span().start);
    errors.dedup();
    if errors.iter().any(|error| error.class.is_ours()) {
        errors.retain(|error| error.class.is_ours());
        return errors;
    }
    let excuse = |error: &Diagnostic| {
        let mut enabled = syntax.extensions.iter();
        enabled.find(|&extension| may_explain(extension, error)).map(|it| error.excused_by(it))
    };
    // An error that no extension explains is the program's, whatever the others are.
    if errors.iter().any(|error| excuse(error).is_none()) {
        errors.retain(|error| excuse(error).is_none());
        return errors;
    }
    errors.first().and_then(excuse).into_iter().collect()
}

/// Whether GHC, with an extension that hfl does not model, might accept what gives this error.
fn may_explain(extension: Extension, error: &Diagnostic) -> bool {
    use Extension::*;
    match extension {
        DeepSubsumption => error.code == "polymorphic-mismatch",
        ImpredicativeTypes => error.code.starts_with("polymorphic-"),
        MonadComprehensions => error.class == Class::Type,
        IncoherentInstances => matches!(error.code, "overlapping-instances" | "ambiguous-type"),
        LiberalTypeSynonyms => error.code == "type-arity",
        NamedDefaults | TypeFamilyDependencies => error.code == "ambiguous-type",
        UndecidableSuperClasses => error.code == "superclass-cycle",
        NamedWildCards => error.class == Class::Type,
        RequiredTypeArguments | StaticPointers => error.code == "not-in-scope",
        ExtendedLiterals | OverloadedRecordUpdate | Unrecognised => true,
        _ => false,
    }
}
