//! How a test ended, on any engine.

/// How a test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It did what was expected.
    Passed,
    /// It gave a wrong answer, crashed or ran out of a budget.
    Failed,
    /// It is pending, or cannot be run.
    Skipped,
}
