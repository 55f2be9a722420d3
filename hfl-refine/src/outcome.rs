//! What verifying a program gives.

use hfl_eval::LoadError;
use hfl_syntax::{Diagnostic, Place, SourceFile};

use crate::smt::SolverError;

/// The verdict on a program. `Int` is taken to be unbounded, and floating point exact.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verification {
    /// How many things had to be proved.
    pub obligations: usize,
    /// How many of them were not.
    pub unproved: usize,
    /// The first few that were not, one for each cause. Empty if the program is safe.
    pub failures: Vec<Failure>,
    /// Annotations for the functions whose types were found by interpolation.
    pub discovered: Vec<String>,
    /// The functions that were not shown to terminate, whose results count only once evaluated.
    pub may_diverge: Vec<Place>,
    /// What the verdict takes on trust: assumed types, and uses of `undefined` and the like.
    pub trusted: Vec<Place>,
    /// The exported functions with class constraints. Their callers' instances are taken to be
    /// lawful, and never to crash.
    pub overloaded: Vec<Place>,
    /// The flags in the program's pragmas that make it prove less.
    pub waivers: Vec<&'static str>,
}

impl Verification {
    /// Whether everything was proved.
    pub fn is_safe(&self) -> bool {
        self.failures.is_empty()
    }
}

/// Something that could not be proved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// Where it is required.
    pub place: Place,
    /// What may go wrong, in a sentence.
    pub message: String,
    /// The formula that had to hold, unless the place just had to be unreachable.
    pub required: Option<String>,
    /// What is known there of the variables that matter.
    pub known: Vec<String>,
    /// A run that does go wrong. With none, the program may only lack an annotation.
    pub witness: Option<Witness>,
    /// What may be at fault, most likely first.
    pub suspects: Vec<Suspect>,
}

/// A call that meets its function's precondition, and was seen to go wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// The call, as Haskell.
    pub call: String,
    /// What it did, such as `gives -1` or `crashes: divide by zero`.
    pub outcome: String,
}

/// Code that may be the cause of a [`Failure`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suspect {
    /// Where it is.
    pub place: Place,
    /// The top-level definition that it is in.
    pub function: String,
    /// Why it is suspected, in a sentence.
    pub reason: &'static str,
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The Haskell does not parse or type-check, or uses something that hfl lacks.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// An annotation is wrong, or asks for a proof of a kind that hfl cannot give.
    #[error("{}:{}: {diagnostic}", file.path().display(), file.line_of(diagnostic.span().start))]
    Refinement {
        /// The file that it is in.
        file: SourceFile,
        /// What is the matter.
        diagnostic: Box<Diagnostic>,
    },
    /// The solver failed.
    #[error(transparent)]
    Solver(#[from] SolverError),
}
