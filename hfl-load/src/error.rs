//! Why a program did not load.

use std::fmt;

use hfl_syntax::{Class, Diagnostic, Position, Role, SourceFile};

/// The errors of the first file that could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct LoadError {
    /// The file.
    pub file: SourceFile,
    /// Whether it is code under test, or holds tests.
    pub role: Role,
    /// What is wrong with it, in source order. Never empty.
    pub diagnostics: Vec<Diagnostic>,
}

impl LoadError {
    /// The errors of `file`, of which there must be at least one.
    pub fn new(file: &SourceFile, role: Role, mut diagnostics: Vec<Diagnostic>) -> Self {
        // Where the engine lacks something, any other error may only follow from that.
        if diagnostics.iter().any(|d| d.class.is_ours()) {
            diagnostics.retain(|d| d.class.is_ours());
        }
        Self { file: file.clone(), role, diagnostics }
    }

    /// The kind of obstacle: of several, the one that a compiler would meet first.
    pub fn class(&self) -> Class {
        self.diagnostics.iter().map(|d| d.class).min().expect("there is a diagnostic")
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = &self.diagnostics[0];
        let Position { line, column } = self.file.position(first.span().start);
        write!(f, "{}:{line}:{column}: {first}", self.file.path().display())
    }
}
