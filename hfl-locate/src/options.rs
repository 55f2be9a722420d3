//! What to run, and how to rank.

use std::fmt;

use hfl_eval::{Budget, Tests};
use hfl_spectrum::Formula;

use crate::Ghc;

/// The settings of [`locate`](crate::locate) and [`test`](crate::test).
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where the tests come from.
    pub tests: Tests,
    /// What runs them.
    pub engine: Engine,
    /// What one test may use on the built-in engine.
    pub budget: Budget,
    /// How suspects are ranked.
    pub method: Method,
    /// Say where to look, but leave out repairs and whatever shows the contents of a test.
    pub hints: bool,
}

/// What runs a package's tests.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Engine {
    /// hfl's own virtual machine.
    #[default]
    Builtin,
    /// The installed GHC. The tests then run with the user's rights, outside any sandbox.
    Ghc(Ghc),
}

/// A way to rank suspects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// By coverage alone.
    Spectrum(Formula),
}

impl Default for Method {
    fn default() -> Self {
        Self::Spectrum(Formula::Ochiai)
    }
}

impl Method {
    /// Every method.
    pub fn all() -> impl Iterator<Item = Self> {
        Formula::ALL.iter().copied().map(Self::Spectrum)
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spectrum(formula) => formula.name(),
        }
    }

    /// The method with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|method| method.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spectrum(formula) => formula.fmt(f),
        }
    }
}
