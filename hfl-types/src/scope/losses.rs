//! What errors have taken from a module, so that their consequences are not reported as more errors.

use hfl_syntax::{Class, Diagnostic, Name, Position, SourceFile, Span};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::Grain;

/// The code of an error that only follows from another, whose place and message it repeats.
const CONSEQUENCE: &str = "consequence";

/// What an error may have taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Lost {
    /// What has this name, or an instance of the class that has it.
    Named(Name),
    /// Anything at all, as when an import failed.
    Anything,
    Instances,
    /// What broken code would have said about a type.
    Types,
}

/// What hfl's own lacks have taken from a module and those that it imports, each with the place
/// and message of its cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gaps(Vec<(Lost, String)>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Losses {
    /// None unless the module is being salvaged.
    pub grain: Option<Grain>,
    /// Whether every error counts as a lack of hfl's.
    pub is_presumed_right: bool,
    causes: FxHashMap<Lost, Diagnostic>,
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
    pub fn new(grain: Grain, is_presumed_right: bool) -> Losses {
        Losses { grain: Some(grain), is_presumed_right, ..Losses::default() }
    }

    /// Notes that an error has taken a name, or with `None` may have taken any.
    pub fn lose(&mut self, name: Option<&str>, error: &Diagnostic, source: &SourceFile) {
        self.note(name.map_or(Lost::Anything, |name| Lost::Named(name.into())), error, source);
    }

    pub fn note(&mut self, lost: Lost, error: &Diagnostic, source: &SourceFile) {
        let class = if self.is_presumed_right { Class::Unsupported } else { error.class };
        let cause = Diagnostic::new(class, CONSEQUENCE, error.span(), located(error, source));
        self.causes.entry(lost).or_insert(cause);
    }

    pub fn inherit(&mut self, gaps: &Gaps) {
        for (lost, message) in &gaps.0 {
            let cause = Diagnostic::new(Class::Unsupported, CONSEQUENCE, Span::default(), message);
            self.causes.entry(lost.clone()).or_insert(cause);
        }
    }

    /// What importers inherit. Instances always reach them, and names only if `exports_are_short`.
    pub fn gaps(&self, exports_are_short: bool) -> Gaps {
        let ours = self.causes.iter().filter(|(_, cause)| cause.class.is_ours());
        let passed = |(lost, cause): (&Lost, &Diagnostic)| match lost {
            Lost::Anything if !exports_are_short => (Lost::Instances, cause.message.clone()),
            _ => (lost.clone(), cause.message.clone()),
        };
        Gaps(ours.map(passed).collect())
    }

    /// The error for needing a name at `span`, if it may have been lost.
    pub fn consequence(&self, name: &str, span: Span) -> Option<Diagnostic> {
        self.of(&Lost::Named(name.into()), span).or_else(|| self.of(&Lost::Anything, span))
    }

    pub fn of(&self, lost: &Lost, span: Span) -> Option<Diagnostic> {
        let mut error = self.causes.get(lost)?.clone();
        error.labels[0].span = span;
        Some(error)
    }
}
