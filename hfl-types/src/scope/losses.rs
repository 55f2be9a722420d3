//! What errors have taken from a module, so that their consequences are not reported as more errors.

use hfl_syntax::{Diagnostic, Name, Position, SourceFile, Span};
use rustc_hash::FxHashMap;

use crate::Grain;

/// The code of an error that only follows from another, whose place and message it repeats.
const CONSEQUENCE: &str = "consequence";

#[derive(Clone, Debug, Default)]
pub(crate) struct Losses {
    /// None unless the module is being salvaged.
    pub grain: Option<Grain>,
    names: FxHashMap<Name, Diagnostic>,
    /// The cause of any other missing name, such as an import that failed.
    unknown: Option<Diagnostic>,
}

/// An error's place and message, which code that it has broken stops with.
pub(crate) fn located(error: &Diagnostic, source: &SourceFile) -> String {
    if is_consequence(error) {
        return error.message.clone();
    }
    let Position { line, column } = source.position(error.span().start);
    format!("{}:{line}:{column}: {}", source.path().display(), error.message)
}

pub(crate) fn is_consequence(error: &Diagnostic) -> bool {
    error.code == CONSEQUENCE
}

impl Losses {
    pub fn new(grain: Grain) -> Losses {
        Losses { grain: Some(grain), ..Losses::default() }
    }

    /// Notes that an error has taken a name, or with `None` may have taken any.
    pub fn lose(&mut self, name: Option<&str>, error: &Diagnostic, source: &SourceFile) {
        let message = located(error, source);
        let cause = Diagnostic::new(error.class, CONSEQUENCE, error.span(), message);
        match name {
            Some(name) => self.names.entry(name.into()).or_insert(cause),
            None => self.unknown.get_or_insert(cause),
        };
    }

    /// The error for needing a name, or an instance of a class, at `span`, if it may have been lost.
    pub fn consequence(&self, name: &str, span: Span) -> Option<Diagnostic> {
        let mut error = self.names.get(name).or(self.unknown.as_ref())?.clone();
        error.labels[0].span = span;
        Some(error)
    }
}
