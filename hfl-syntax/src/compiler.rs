//! The releases of GHC that hfl stands in for, and the versions of their libraries.

/// The release of GHC that a package is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compiler {
    /// GHC 9.0, for a package whose bounds, resolver or build plan ask for a release before 9.6.
    Ghc90,
    /// GHC 9.10.
    #[default]
    Ghc910,
}

/// Reports are the same on any machine, so conditions always see this one.
pub(crate) const OS: &str = "linux";
pub(crate) const ARCH: &str = "x86_64";

/// The packages that come with GHC or with hfl, and their versions under 9.0 and 9.10.
const LIBRARIES: &[(&str, &[u32], &[u32])] = &[
    ("HUnit", &[1, 6, 2], &[1, 6, 2]),
    ("QuickCheck", &[2, 14, 2], &[2, 14, 3]),
    ("array", &[0, 5, 4], &[0, 5, 8]),
    ("attoparsec", &[0, 14, 4], &[0, 14, 4]),
    ("base", &[4, 15, 1, 0], &[4, 20, 2, 0]),
    ("binary", &[0, 8, 8], &[0, 8, 9]),
    ("bytestring", &[0, 10, 12], &[0, 12, 2]),
    ("containers", &[0, 6, 4, 1], &[0, 7]),
    ("deepseq", &[1, 4, 5], &[1, 5, 0]),
    ("directory", &[1, 3, 6], &[1, 3, 8]),
    ("dlist", &[1, 0], &[1, 0]),
    ("exceptions", &[0, 10, 4], &[0, 10, 9]),
    ("filepath", &[1, 4, 2], &[1, 5, 4]),
    ("ghc-bignum", &[1, 1], &[1, 3]),
    ("ghc-prim", &[0, 7, 0], &[0, 12, 0]),
    ("hashable", &[1, 3, 5], &[1, 4, 4]),
    ("hspec", &[2, 8, 5], &[2, 11, 10]),
    ("hspec-core", &[2, 8, 5], &[2, 11, 10]),
    ("hspec-discover", &[2, 8, 5], &[2, 11, 10]),
    ("hspec-expectations", &[0, 8, 2], &[0, 8, 4]),
    ("integer-gmp", &[1, 1], &[1, 1]),
    ("mtl", &[2, 2, 2], &[2, 3, 1]),
    ("multiset", &[0, 3, 4], &[0, 3, 4]),
    ("parallel", &[3, 2, 2], &[3, 2, 2]),
    ("parsec", &[3, 1, 14], &[3, 1, 18]),
    ("pretty", &[1, 1, 3, 6], &[1, 1, 3, 6]),
    ("process", &[1, 6, 13], &[1, 6, 26]),
    ("random", &[1, 2, 1], &[1, 2, 1]),
    ("safe", &[0, 3, 19], &[0, 3, 19]),
    ("scientific", &[0, 3, 7], &[0, 3, 8]),
    ("split", &[0, 2, 3], &[0, 2, 5]),
    ("stm", &[2, 5, 0], &[2, 5, 3]),
    ("string-conversions", &[0, 4, 0], &[0, 4, 0]),
    ("tasty", &[1, 4, 2], &[1, 5, 2]),
    ("tasty-hunit", &[0, 10, 0], &[0, 10, 2]),
    ("tasty-quickcheck", &[0, 10, 2], &[0, 11]),
    ("template-haskell", &[2, 17, 0], &[2, 22, 0]),
    ("text", &[1, 2, 5], &[2, 1, 3]),
    ("time", &[1, 9, 3], &[1, 12, 2]),
    ("transformers", &[0, 5, 6, 2], &[0, 6, 1, 1]),
    ("unix", &[2, 7, 2], &[2, 8, 7]),
    ("unordered-containers", &[0, 2, 17], &[0, 2, 20]),
    ("vector", &[0, 12, 3], &[0, 13, 2]),
];

impl Compiler {
    /// The one that stands for this release of GHC. The Prelude and mtl changed most in 9.6.
    pub(crate) fn nearest(ghc: &[u32]) -> Self {
        if ghc < &[9, 6][..] { Self::Ghc90 } else { Self::Ghc910 }
    }

    pub(crate) fn version(self) -> [u32; 3] {
        match self {
            Self::Ghc90 => [9, 0, 2],
            Self::Ghc910 => [9, 10, 3],
        }
    }

    pub(crate) fn libraries(self) -> impl Iterator<Item = (&'static str, &'static [u32])> {
        LIBRARIES.iter().map(move |&(name, old, new)| match self {
            Self::Ghc90 => (name, old),
            Self::Ghc910 => (name, new),
        })
    }

    pub(crate) fn library(self, package: &str) -> Option<&'static [u32]> {
        self.libraries().find_map(|(name, version)| (name == package).then_some(version))
    }
}
