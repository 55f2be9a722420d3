//! What to run, and how to rank.

use std::fmt;

use hfl_eval::{Budget, Flows, Monitor};
use hfl_spectrum::Formula;
use hfl_syntax::SourceFile;

use crate::{GeneratedTest, Ghc, Tests};

/// The settings of [`locate`](crate::locate), [`repair`](crate::repair()) and [`test`](crate::test()).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Where the tests come from.
    pub tests: Tests,
    /// Run only the tests whose names contain this.
    pub matching: Option<String>,
    /// A revision in git. Lines that have changed since are preferred, and each change is tried undone.
    pub since: Option<String>,
    /// The arguments of the program or the suite.
    pub arguments: Vec<String>,
    /// The standard input, on the built-in engine, of any test that has none of its own.
    pub input: Option<SourceFile>,
    /// A reference solution, from which more tests are generated.
    pub against: Option<SourceFile>,
    /// More tests, from an earlier search of `hfl-explore`.
    pub generated: Vec<GeneratedTest>,
    /// Flows to cover, beside expressions. An expression scores as the best flow that starts at it.
    pub flows: Flows,
    /// What runs them.
    pub engine: Engine,
    /// What one test may use on the built-in engine.
    pub budget: Budget,
    /// How suspects are ranked.
    pub method: Method,
    /// The steps that all experiments together may take, if not 250 million, or for a repair 1000.
    pub effort: Option<u64>,
    /// Hears how far the experiments have come. Interrupting it gives [`Error::Interrupted`](crate::Error::Interrupted),
    /// or under GHC the result so far, if a test has failed.
    pub monitor: Monitor,
    /// The names or messages of a course's own stubs. Like `undefined`, they are not ranked as faults.
    pub stubs: Vec<String>,
    /// How many of the failing tests [`locate`](crate::locate) is to [trace](crate::Located::traces).
    pub traces: usize,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// By every [`Signal`](crate::Signal), weighed together.
    #[default]
    Fused,
    /// By the mutant that best singles out the failing tests.
    Metallaxis,
    /// By what mutants mend on average, less what they break.
    Muse,
    /// By the failing tests that pass if a condition or a result is overruled.
    Substitution,
    /// By who built or chose the wrong part of each result.
    Provenance,
    /// By the clauses and guards that failing inputs fall through to.
    MissingCases,
    /// By coverage alone.
    Spectrum(Formula),
}

impl Method {
    /// Every method.
    pub fn all() -> impl Iterator<Item = Self> {
        use Method::*;
        let experiments = [Fused, Metallaxis, Muse, Substitution, Provenance, MissingCases];
        experiments.into_iter().chain(Formula::ALL.iter().copied().map(Spectrum))
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fused => "fused",
            Self::Metallaxis => "metallaxis",
            Self::Muse => "muse",
            Self::Substitution => "substitution",
            Self::Provenance => "provenance",
            Self::MissingCases => "missing-cases",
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
            Self::Fused => f.write_str("all the evidence"),
            Self::Metallaxis => f.write_str("Metallaxis"),
            Self::Muse => f.write_str("MUSE"),
            Self::MissingCases => f.write_str("missing cases"),
            Self::Substitution | Self::Provenance => f.write_str(self.name()),
            Self::Spectrum(formula) => formula.fmt(f),
        }
    }
}
