//! What the search needs of a type checker.

use hfl_delta::Outcome;

use hfl_syntax::ast::Module;

use crate::Error;

/// A type checker for variants of one module, whose imports are already checked.
///
/// In a variant, `_` is a hole that has any type, view patterns and any context are allowed, and an ambiguous type
/// is no error, since a hole may have caused it.
pub(super) trait Oracle: Sync {
    fn check(&self, text: &str, question: Option<Question>) -> Result<Verdict, Error>;

    /// Groups the module's operators, by fixities that only the checker knows.
    fn resolve_fixities(&self, module: &mut Module) -> Result<(), Error>;

    /// About how many variants a search may ask for.
    fn budget(&self) -> usize;
}

/// A request for the type of what starts at an offset of the variant.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Hole(u32),
    /// A binding that has no signature.
    Binding(u32),
}

pub(super) struct Verdict {
    /// Fails for type errors, and is unresolved for any other.
    pub outcome: Outcome,

    /// The type that was asked for, if the variant passed and the checker gave it.
    pub answer: Option<String>,
}
