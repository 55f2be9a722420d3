//! What a search found.

use hfl_syntax::Place;

use crate::GeneratedSuite;

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    /// Each distinct failure, in the order of the functions that they were found through.
    pub failures: Vec<Failure>,
    /// The calls that gave no result in tens of millions of steps, but may only be slow.
    pub slow: Vec<String>,
    /// How many of the code's expressions the tests evaluated.
    pub coverage: Coverage,
    /// The functions that were called, and those of a reference that could not be compared.
    pub functions: Vec<Tested>,
    /// How many tests were run.
    pub tests: u64,
    /// Whether every input was tried.
    pub is_complete: bool,
    /// The smallest calls that were tried, if they were asked for.
    pub trace: Vec<Trial>,
    /// The tests that were asked for.
    pub suite: GeneratedSuite,
}

/// A function that was called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tested {
    /// Its name.
    pub name: String,
    /// How many inputs it gave a verdict on. The others broke a precondition or ran out of steps.
    pub verdicts: u64,
}

/// A share of the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// The expressions that were evaluated.
    pub covered: usize,
    /// All of them, but for those of `main`.
    pub total: usize,
}

/// A call that goes wrong. It has been checked and run again as an ordinary expression.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// What is wrong.
    pub kind: FailureKind,
    /// The name of the function that is called.
    pub function: String,
    /// The call, ready to evaluate in the module.
    pub expression: String,
    /// The same with `_` for each part that evaluation never looks at.
    pub pattern: String,
    /// GHC's text for the exception, or what else happened.
    pub message: String,
    /// The values that no clause took, or the function that was looping.
    pub explanation: Option<String>,
    /// The call or match that failed.
    pub place: Option<Place>,
    /// What the reference gives.
    pub expected: Option<String>,
    /// What the module gives instead, if it gives anything.
    pub actual: Option<String>,
}

/// The ways in which a call goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FailureKind {
    /// It throws an exception.
    Crash,
    /// A small input gives no result in tens of millions of steps, and nothing explains so much work.
    Loop,
    /// A property does not hold.
    Counterexample,
    /// The reference gives another result.
    Difference,
}

impl FailureKind {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Loop => "loop",
            Self::Counterexample => "counterexample",
            Self::Difference => "difference",
        }
    }
}

/// A call that was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The call, with `_` for each part that was not demanded.
    pub pattern: String,
    /// What came of it: `ok`, `crashes`, or `same as` an earlier expression, for instance.
    pub result: String,
}
