//! Language extensions, and the language editions that bundle them.

use serde::{Deserialize, Serialize};

macro_rules! extensions {
    ($($name:ident)*) => {
        /// An extension that changes what hfl parses or how it checks a module.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Extension {
            $(#[doc = concat!("`", stringify!($name), "`")] $name),*
        }

        impl Extension {
            fn named(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(Self::$name),)*
                    "GeneralisedNewtypeDeriving" => Some(Self::GeneralizedNewtypeDeriving),
                    "RecordPuns" => Some(Self::NamedFieldPuns),
                    "Rank2Types" => Some(Self::RankNTypes),
                    _ => None,
                }
            }
        }
    };
}

extensions! {
    AllowAmbiguousTypes Arrows BangPatterns BlockArguments CPP DataKinds DefaultSignatures
    DeriveAnyClass DerivingStrategies DuplicateRecordFields ExtendedDefaultRules FlexibleContexts
    FlexibleInstances FunctionalDependencies GADTs GADTSyntax GeneralizedNewtypeDeriving
    ImplicitParams ImplicitPrelude IncoherentInstances LambdaCase LexicalNegation MagicHash
    MonadComprehensions MonoLocalBinds MonomorphismRestriction MultiWayIf NamedFieldPuns
    NegativeLiterals NPlusKPatterns NumDecimals OverlappingInstances OverloadedLabels
    OverloadedLists OverloadedRecordDot OverloadedStrings ParallelListComp PartialTypeSignatures
    PatternSynonyms QuasiQuotes RankNTypes RebindableSyntax RecordWildCards RecursiveDo
    ScopedTypeVariables Strict StrictData TemplateHaskell TupleSections TypeApplications
    TypeFamilies UnboxedTuples UndecidableInstances UnicodeSyntax ViewPatterns
}

use Extension::*;

const HASKELL2010: Extensions = Extensions::NONE.with(&[ImplicitPrelude, MonomorphismRestriction]);
const GHC2021: Extensions = HASKELL2010.with(&[
    BangPatterns,
    FlexibleContexts,
    FlexibleInstances,
    GADTSyntax,
    GeneralizedNewtypeDeriving,
    RankNTypes,
    ScopedTypeVariables,
    TupleSections,
    TypeApplications,
]);
const GHC2024: Extensions =
    GHC2021.with(&[DataKinds, DerivingStrategies, GADTs, LambdaCase, MonoLocalBinds]);

/// The extensions in force. The default is GHC2021.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extensions(u64);

impl Default for Extensions {
    fn default() -> Self {
        GHC2021
    }
}

impl Extensions {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Applies a GHC option, if it is one like `-XLambdaCase`.
    pub(crate) fn apply_option(&mut self, option: &str) {
        if let Some(word) = option.strip_prefix("-X").or((option == "-cpp").then_some("CPP")) {
            self.apply(word);
        }
    }

    /// Whether `extension` is on.
    pub const fn has(self, extension: Extension) -> bool {
        self.0 & (1 << extension as u8) != 0
    }

    /// This set and `extensions`.
    pub const fn with(self, extensions: &[Extension]) -> Self {
        match extensions {
            [] => self,
            [first, rest @ ..] => Self(self.0 | 1 << *first as u8).with(rest),
        }
    }

    /// Applies one word of a `LANGUAGE` pragma, such as `LambdaCase`, `NoImplicitPrelude` or
    /// `Haskell2010`. A word that makes no difference to hfl is ignored.
    pub fn apply(&mut self, word: &str) {
        if let Some(extension) = Extension::named(word) {
            *self = self.with(&[extension]).with(implied_by(extension));
            if extension == RebindableSyntax {
                self.apply("NoImplicitPrelude");
            }
        } else if let Some(extension) = word.strip_prefix("No").and_then(Extension::named) {
            self.0 &= !(1 << extension as u8);
        } else if let Some(edition) = edition(word) {
            self.0 = self.0 & !(GHC2021.0 & !HASKELL2010.0) | edition.0 & !HASKELL2010.0;
        } else if word == "DerivingVia" {
            *self = self.with(&[DerivingStrategies]);
        }
    }
}

fn edition(word: &str) -> Option<Extensions> {
    match word {
        "Haskell98" => Some(HASKELL2010.with(&[NPlusKPatterns])),
        "Haskell2010" => Some(HASKELL2010),
        "GHC2021" => Some(GHC2021),
        "GHC2024" => Some(GHC2024),
        _ => None,
    }
}

fn implied_by(extension: Extension) -> &'static [Extension] {
    match extension {
        GADTs => &[GADTSyntax, MonoLocalBinds],
        TypeFamilies => &[MonoLocalBinds],
        Strict => &[StrictData],
        _ => &[],
    }
}
