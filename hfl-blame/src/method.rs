//! The choice of search.

/// A way to find the cause of a type error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckMethod {
    /// Replace expressions and patterns by holes, drop signatures, and try small edits.
    #[default]
    Holes,
    /// Isolating delta debugging over lines.
    Gramarye,
    /// The same over moieties, which are runs of lines that parse only together.
    Elucidate,
}

impl CheckMethod {
    /// Every method.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Holes, Self::Gramarye, Self::Elucidate].into_iter()
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Holes => "holes",
            Self::Gramarye => "gramarye",
            Self::Elucidate => "elucidate",
        }
    }

    /// The method with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|method| method.name().eq_ignore_ascii_case(name))
    }
}
