//! What is wrong with a submission before any test runs, shown in the student's own file.

use hfl_load::{LoadError, Loader, UserModule};
use hfl_syntax::ast::{Decl, DeclKind, Ident};
use hfl_syntax::{Class, Diagnostic, Place, Role, Span};
use hfl_test::{Misfit, Test};

use super::Demands;

/// An error that fails the tests which reach it, and no others.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// The error, in the student's file.
    pub error: LoadError,
    /// What the reason of such a test has in it.
    pub(super) signs: Vec<String>,
    /// Whether it is an error even if no test reaches it, as a type error is.
    pub stands_alone: bool,
    /// Whether it is a syntax, scope or type error of the submission's, whatever the tests are.
    pub is_own: bool,
}

impl Obstacle {
    /// Whether a test failed for it.
    pub fn stops(&self, test: &Test) -> bool {
        test.reason
            .as_ref()
            .is_some_and(|reason| self.signs.iter().any(|sign| reason.contains(sign)))
    }

    pub(super) fn new(module: &UserModule, diagnostic: Diagnostic, reason: String) -> Self {
        let error = LoadError::new(&module.source, Role::Code, vec![diagnostic]);
        Self { error, signs: vec![reason], stands_alone: false, is_own: false }
    }

    pub(super) fn of_error(error: LoadError) -> Self {
        let sign = |it: &Diagnostic| format!("{}: ", Place::new(&error.file, it.span()));
        let signs = error.diagnostics.iter().map(sign).collect();
        Self { error, signs, stands_alone: true, is_own: true }
    }

    /// Points at the signature, or at the name that was meant. With `is_open` it may quote the tests.
    pub(super) fn of_misfits(
        alike: &[Misfit],
        loader: &Loader,
        demands: &Demands,
        is_open: bool,
    ) -> Self {
        let Misfit { name, error } = &alike[0];
        let class = if error.class() == Class::Type { Class::Type } else { Class::Scope };
        let modules = loader.modules();
        let defined = modules.iter().flat_map(|module| {
            module.syntax.decls.iter().flat_map(Decl::defined_values).map(move |it| (module, it))
        });
        let answer = modules.iter().find(|module| module.file == Some(0)).unwrap_or(&modules[0]);
        let header = |module: &UserModule| module.syntax.header.unwrap_or(first_line(module));
        let (module, span, message) = match defined.clone().find(|(_, it)| it.name == *name) {
            Some((module, _)) if class == Class::Scope => (
                module,
                header(module),
                format!("`{name}` is missing from the export list, or has a library's name"),
            ),
            Some((module, definition)) => {
                (module, signature(module, &definition), Misfit::reason(name, class))
            }
            None => {
                let others = defined.filter(|(_, it)| !demands.names.contains(&it.name));
                let distance = |it: &Ident| {
                    strsim::osa_distance(&it.name.to_lowercase(), &name.to_lowercase())
                };
                match others
                    .filter(|(_, it)| distance(it) <= name.len().div_ceil(4))
                    .min_by_key(|(_, it)| distance(it))
                {
                    Some((module, it)) => (
                        module,
                        it.span,
                        format!("the tests need `{name}`, and here it is spelt `{}`", it.name),
                    ),
                    None => (
                        answer,
                        header(answer),
                        format!("the tests need `{name}`, which is not defined"),
                    ),
                }
            }
        };
        let mut diagnostic = Diagnostic::new(class, "does-not-fit", span, message);
        if is_open && class == Class::Type {
            diagnostic.message += &format!(": {}", error.diagnostics[0]);
        }
        let mut obstacle = Self::new(module, diagnostic, Misfit::reason(name, class));
        obstacle.signs.extend(alike.iter().map(|it| it.error.to_string()));
        Self { stands_alone: true, ..obstacle }
    }
}

fn first_line(module: &UserModule) -> Span {
    if module.source.line_count() == 0 { Span::default() } else { module.source.line_span(1) }
}

fn signature(module: &UserModule, definition: &Ident) -> Span {
    let describes = |decl: &&Decl| match &decl.kind {
        DeclKind::Signature(signature) => {
            signature.names.iter().any(|it| it.name == definition.name)
        }
        _ => false,
    };
    module.syntax.decls.iter().find(describes).map_or(definition.span, |decl| decl.span)
}
