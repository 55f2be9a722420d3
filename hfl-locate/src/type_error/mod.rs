//! Finds the cause of a type error, which is often not where a checker notices it.
//!
//! The checker is a black box behind [`Oracle`]. The default method slices the module down to
//! what the errors depend on (`units`, `lab`), finds every expression, pattern and signature whose
//! removal type-checks (`sites`, `search`), tries small changes at each (`edits`), and weighs the
//! results (`rank`).

mod builtin;
mod edits;
mod explain;
mod ghci;
mod joint;
mod lab;
mod lines;
mod oracle;
mod rank;
mod rewrite;
mod search;
mod sites;
mod units;

use std::fmt;

use hfl_delta::Counts;
use hfl_eval::LoadError;
use hfl_syntax::{Class, Diagnostic, Extensions, Package, SourceFile, parse_module};
use hfl_types::World;

pub(crate) use self::ghci::check_with_ghc;
use self::lab::Lab;
use self::oracle::Oracle;
use crate::{Error, Place};

/// A way to find the cause of a type error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckMethod {
    /// Replace expressions and patterns by holes, drop signatures, and try small edits.
    #[default]
    Holes,
    /// Isolating delta debugging over lines.
    Gramarye,
    /// The same over moieties, which are runs of lines that parse only together.
    Elucidate,
}

impl CheckMethod {
    /// Every method.
    pub const ALL: [Self; 3] = [Self::Holes, Self::Gramarye, Self::Elucidate];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Gramarye => "gramarye",
            Self::Elucidate => "elucidate",
        }
    }
}

/// A module that is ill typed, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct IllTyped {
    /// The module.
    pub file: SourceFile,
    /// What the type checker said. Never empty.
    pub diagnostics: Vec<Diagnostic>,
    /// The independent errors, in source order. Empty if the search could add nothing.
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
    /// Its line's share of the evidence, from 0 to 1.
    pub score: f64,
    /// What it is and what its context needs, in a sentence.
    pub reason: String,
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

/// Explains `error` if it is a type error. `world` must have the imports of the module that failed.
pub(crate) fn diagnose(
    package: &Package,
    world: &World,
    error: LoadError,
    method: CheckMethod,
) -> Error {
    let file = package.files().iter().find(|file| file.source.path() == error.file.path());
    let Some(file) = file.filter(|_| error.class() == Class::Type) else { return error.into() };
    let oracle = builtin::Builtin { world, source: &file.source, extensions: file.extensions };
    investigate(&oracle, &file.source, file.extensions, error.diagnostics, method)
        .map_or_else(|error| error, |it| Error::IllTyped(it.into()))
}

fn investigate(
    oracle: &dyn Oracle,
    source: &SourceFile,
    extensions: Extensions,
    diagnostics: Vec<Diagnostic>,
    method: CheckMethod,
) -> Result<IllTyped, Error> {
    let code = source.code();
    // A declaration that does not parse is left out of the tree, and so stays as it is written.
    let mut module = parse_module(source, extensions).module;
    let isolate = |runs| {
        lines::isolate(oracle, source, &code, runs).map(|(error, probes)| (vec![error], probes))
    };
    let (mut errors, probes) = match method {
        CheckMethod::Gramarye => isolate(lines::single_lines(source))?,
        CheckMethod::Elucidate => isolate(lines::moieties(source, &module))?,
        CheckMethod::Holes => {
            oracle.resolve_fixities(&mut module)?;

            match Lab::new(oracle, source, &code, &module, &diagnostics)? {
                Some(lab) => (
                    rank::errors(&lab)?.iter().map(|it| explain::explain(&lab, it)).collect(),
                    lab.counts(),
                ),
                None => Default::default(),
            }
        }
    };
    errors.retain(|error| !error.causes.is_empty());
    errors.sort_by_key(|error| error.causes[0].place.span);
    Ok(IllTyped { file: source.clone(), diagnostics, errors, probes })
}
