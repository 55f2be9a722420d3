//! What is found, and what it teaches.

use hfl_syntax::{Name, Place, SourceFile};

/// A well-known mistake, at one place of a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The name of its [`Lesson`].
    pub code: &'static str,
    /// Where it is.
    pub place: Place,
    /// The top-level function or method that it is part of.
    pub function: Option<Name>,
    /// What is wrong, in whole sentences.
    pub message: String,
    /// What to do about it, in whole sentences.
    pub advice: String,
    /// Why it is believed.
    pub grounds: Grounds,
    /// The file with the mistake mended, if every test then passes.
    pub mended: Option<SourceFile>,
}

/// Why a [`Diagnosis`] is believed, from the strongest reason to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grounds {
    /// With its fix, the failing tests that reach it pass, and no other fails.
    Mended,
    /// A failing run was seen to go wrong by it.
    Observed,
    /// Every failing test reaches it, and it has no fix that could be tried.
    Suspected,
    /// It is true of the code or of a failing run, but may not be the fault.
    Noticed,
}

impl Grounds {
    /// Whether a run shows that it is a cause.
    pub fn is_borne_out(self) -> bool {
        self <= Grounds::Observed
    }
}

/// A kind of mistake, explained.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// A stable name in kebab case.
    pub code: &'static str,
    /// The idea, in one line.
    pub title: &'static str,
    /// Why it goes wrong, in a paragraph.
    pub text: &'static str,
    /// A whole program that makes the mistake. Any test of it is an example in a comment.
    pub wrong: &'static str,
    /// The same program without it.
    pub right: &'static str,
}
