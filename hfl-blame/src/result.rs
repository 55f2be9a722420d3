//! What the search finds.

use std::fmt;

use hfl_delta::Counts;
use hfl_load::LoadError;
use hfl_syntax::{Diagnostic, Place, SourceFile};

/// Why a package does not check.
#[derive(Debug)]
pub enum Rejection {
    /// A syntax or scope error, or something that the checker lacks.
    Load(LoadError),
    /// A type error.
    IllTyped(Box<IllTyped>),
}

/// A module that is ill typed, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct IllTyped {
    /// The module.
    pub file: SourceFile,
    /// What the type checker said. Never empty.
    pub diagnostics: Vec<Diagnostic>,
    /// The independent errors, in the order to mend them. Empty if the search could add nothing.
    pub errors: Vec<TypeError>,
    /// How the variants that were checked fared.
    pub probes: Counts,
}

impl fmt::Display for IllTyped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.errors.first().map(|error| &error.causes[0]) {
            Some(cause) => write!(f, "{}: {}", cause.place, cause.reason),
            None => write!(
                f,
                "{}: {}",
                Place::new(&self.file, self.diagnostics[0].span()),
                self.diagnostics[0]
            ),
        }
    }
}

/// One mistake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypeError {
    /// Where it may be, likeliest first: one place if the evidence is clear. Never empty.
    pub causes: Vec<TypeCause>,
}

/// A place that may be the mistake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypeCause {
    /// The place.
    pub place: Place,
    /// Its line's share of the evidence, from 0 to 1. A later error's is scaled down, so that the
    /// first error's cause scores highest.
    pub score: f64,
    /// What it is and what its context needs, in a sentence.
    pub reason: String,
    /// The idea behind it, in a sentence, if it is a well-known one.
    pub moral: Option<&'static str>,
    /// A change there that type-checks.
    pub fix: Option<Fix>,
    /// Other places that take part in the conflict.
    pub witnesses: Vec<Witness>,
}

/// A change that ends an error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fix {
    /// What to do, such as "swap the arguments".
    pub advice: &'static str,
    /// What to replace and by what, where `_` is left for the programmer to fill.
    pub replacement: Option<(Place, String)>,
}

/// A signature, name or literal that a suspect conflicts with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Witness {
    /// Where it is.
    pub place: Place,
    /// Its type, unless it is a signature.
    pub ty: Option<String>,
}
