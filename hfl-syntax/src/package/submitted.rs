//! Files that are graded, and so are neither trusted nor expected to be whole.

use crate::{Name, Span};

/// The terms on which a student's file is loaded.
///
/// An error in it stops only the tests that reach it. Its instances never replace the libraries' in
/// a test, and a list of tests sees its definitions but not its imports.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Submitted {
    /// The name that it is imported by, if its header is wrong or missing.
    pub module: Option<Name>,
    /// The names that the tests have for themselves, and so never import from it.
    pub reserved: Vec<Name>,
    /// The definitions that may not run, each with the error that it gives instead.
    pub withheld: Vec<(Span, String)>,
}
