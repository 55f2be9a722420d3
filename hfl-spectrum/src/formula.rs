//! From an element's counts to its suspiciousness.

use std::fmt;
use std::str::FromStr;

/// How many tests covered one element, out of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// Failing tests that covered the element.
    pub failed: u32,
    /// Passing tests that covered the element.
    pub passed: u32,
    /// All failing tests.
    pub total_failed: u32,
    /// All passing tests.
    pub total_passed: u32,
}

/// A measure of suspiciousness: a [`Formula`], or any closure from [`Counts`] to a number.
pub trait Score {
    /// Higher is more suspicious. Infinities are allowed; see [`Ranking::new`](crate::Ranking::new).
    fn score(&self, counts: Counts) -> f64;
}

impl<F: Fn(Counts) -> f64> Score for F {
    fn score(&self, counts: Counts) -> f64 {
        self(counts)
    }
}

/// The well-known formulas, for an element covered by `f` of `F` failing and `p` of `P` passing
/// tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Formula {
    /// `f / √(F (f + p))`
    #[default]
    Ochiai,
    /// `(f/F) / (f/F + p/P)`
    Tarantula,
    /// `f² / (p + F − f)`
    DStar,
    /// `f − p / (P + 1)`
    Op2,
    /// `f / (f + p)`
    Barinel,
    /// `f / (F + p)`
    Jaccard,
}

impl Formula {
    /// Every formula.
    pub const ALL: &[Self] =
        &[Self::Ochiai, Self::Tarantula, Self::DStar, Self::Op2, Self::Barinel, Self::Jaccard];

    /// The name in lower case, as [`FromStr`] takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ochiai => "ochiai",
            Self::Tarantula => "tarantula",
            Self::DStar => "dstar",
            Self::Op2 => "op2",
            Self::Barinel => "barinel",
            Self::Jaccard => "jaccard",
        }
    }
}

impl Score for Formula {
    // Each formula divides whole numbers once, so that rounding cannot split a tie.
    fn score(&self, counts: Counts) -> f64 {
        let (f, p) = (f64::from(counts.failed), f64::from(counts.passed));
        let (all_f, all_p) = (f64::from(counts.total_failed), f64::from(counts.total_passed));
        match self {
            Self::Op2 => f - p / (all_p + 1.0),
            _ if counts.failed == 0 => 0.0,
            Self::Ochiai => (f * f / (all_f * (f + p))).sqrt(),
            Self::Tarantula if counts.passed == 0 => 1.0,
            Self::Tarantula => f * all_p / (f * all_p + p * all_f),
            Self::DStar => f * f / (p + all_f - f),
            Self::Barinel => f / (f + p),
            Self::Jaccard => f / (all_f + p),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

/// A name that no [`Formula`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no formula called `{0}`")]
pub struct UnknownFormula(String);

impl FromStr for Formula {
    type Err = UnknownFormula;

    fn from_str(name: &str) -> Result<Self, UnknownFormula> {
        let found = Self::ALL.iter().find(|formula| formula.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownFormula(name.to_owned()))
    }
}
