//! Type-checking a package.

use hfl_eval::{Loader, Typing};
use hfl_syntax::Package;

use crate::Error;

/// The result for a package with no syntax, scope or type error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WellTyped {
    /// How many modules were checked.
    pub modules: usize,
}

/// Parses and type-checks every file of a package. Its errors come as [`Error::Load`].
pub fn check(package: &Package) -> Result<WellTyped, Error> {
    let mut loader = Loader::new(package, Typing::Checked);
    loader.load_all()?;
    Ok(WellTyped { modules: loader.modules().len() })
}
