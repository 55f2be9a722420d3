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
            const ALL: &[Self] = &[$(Self::$name),*];

            fn named(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(Self::$name),)*
                    "GeneralisedNewtypeDeriving" => Some(Self::GeneralizedNewtypeDeriving),
                    "RecordPuns" => Some(Self::NamedFieldPuns),
                    "Rank2Types" | "PolymorphicComponents" => Some(Self::RankNTypes),
                    "PatternSignatures" => Some(Self::ScopedTypeVariables),
                    "DoRec" => Some(Self::RecursiveDo),
                    "TypeInType" => Some(Self::DataKinds),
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
    ApplicativeDo DeepSubsumption EmptyCase ExtendedLiterals FieldSelectors HexFloatLiterals
    ImportQualifiedPost ImpredicativeTypes LiberalTypeSynonyms LinearTypes MultilineStrings
    MultiParamTypeClasses NamedDefaults NamedWildCards OrPatterns OverloadedRecordUpdate
    QualifiedDo QuantifiedConstraints RequiredTypeArguments StandaloneDeriving StarIsType
    StaticPointers TemplateHaskellQuotes TransformListComp TypeData TypeFamilyDependencies
    UnboxedSums UndecidableSuperClasses Unrecognised
}

/// Extensions that hfl always has, or that change nothing about a program that it accepts.
const WITHOUT_EFFECT: &str = "AutoDeriveTypeable BinaryLiterals CApiFFI CUSKs \
    ConstrainedClassMethods ConstraintKinds DatatypeContexts DeriveDataTypeable DeriveFoldable \
    DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable DerivingVia DisambiguateRecordFields \
    DoAndIfThenElse EmptyDataDecls EmptyDataDeriving ExistentialQuantification ExplicitForAll \
    ExplicitNamespaces ForeignFunctionInterface GHCForeignImportPrim InstanceSigs InterruptibleFFI \
    KindSignatures ListTuplePuns MonoPatBinds NondecreasingIndentation NullaryTypeClasses \
    NumericUnderscores PackageImports PatternGuards PolyKinds PostfixOperators RelaxedPolyRec \
    RoleAnnotations Safe StandaloneKindSignatures TraditionalRecordSyntax Trustworthy \
    TypeAbstractions TypeOperators TypeSynonymInstances UnliftedDatatypes UnliftedFFITypes \
    UnliftedNewtypes Unsafe";

/// The starts of GHC options with which it may accept any text.
const REWRITING_OPTIONS: &[&str] = &["-F", "-fplugin", "-fdefer-"];

use Extension::*;

const ALWAYS: Extensions =
    Extensions::NONE.with(&[FieldSelectors, ImplicitPrelude, MonomorphismRestriction, StarIsType]);
const HASKELL2010: Extensions = ALWAYS.with(&[DeepSubsumption]);
const GHC2021: Extensions = ALWAYS.with(&[
    BangPatterns,
    EmptyCase,
    FlexibleContexts,
    FlexibleInstances,
    GADTSyntax,
    GeneralizedNewtypeDeriving,
    HexFloatLiterals,
    ImportQualifiedPost,
    MultiParamTypeClasses,
    RankNTypes,
    ScopedTypeVariables,
    StandaloneDeriving,
    TupleSections,
    TypeApplications,
]);
const GHC2024: Extensions =
    GHC2021.with(&[DataKinds, DerivingStrategies, GADTs, LambdaCase, MonoLocalBinds]);

/// The extensions in force. The default is GHC2021.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extensions {
    on: u128,
    /// Those that were turned on or off by name, which a language edition leaves as they are.
    chosen: u128,
}

impl Default for Extensions {
    fn default() -> Self {
        Self { on: GHC2021.on, chosen: 0 }
    }
}

impl Extensions {
    pub(crate) const NONE: Self = Self { on: 0, chosen: 0 };

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.on & other.on != 0
    }

    /// Applies a GHC option, if it is one like `-XLambdaCase`.
    pub(crate) fn apply_option(&mut self, option: &str) {
        if let Some(word) = option.strip_prefix("-X").or((option == "-cpp").then_some("CPP")) {
            self.apply(word);
        } else if REWRITING_OPTIONS.iter().any(|start| option.starts_with(start)) {
            *self = self.with(&[Unrecognised]);
        }
    }

    /// Whether `extension` is on.
    pub const fn has(self, extension: Extension) -> bool {
        self.on & (1 << extension as u8) != 0
    }

    /// Each extension that is on.
    pub fn iter(self) -> impl Iterator<Item = Extension> {
        Extension::ALL.iter().copied().filter(move |&extension| self.has(extension))
    }

    /// This set and `extensions`.
    pub const fn with(self, extensions: &[Extension]) -> Self {
        let [first, rest @ ..] = extensions else { return self };
        let bit = 1 << *first as u8;
        Self { on: self.on | bit, chosen: self.chosen | bit }.with(rest)
    }

    /// Applies one word of a `LANGUAGE` pragma, such as `LambdaCase`, `NoImplicitPrelude` or
    /// `Haskell2010`. A word that hfl does not know turns on [`Extension::Unrecognised`].
    pub fn apply(&mut self, word: &str) {
        let opposite = word.strip_prefix("No").unwrap_or(word);
        if let Some(extension) = Extension::named(word) {
            *self = self.with(&[extension]).with(implied_by(extension));
            if extension == RebindableSyntax {
                self.apply("NoImplicitPrelude");
            }
        } else if let Some(extension) = Extension::named(opposite) {
            *self = self.with(&[extension]);
            self.on &= !(1 << extension as u8);
        } else if let Some(edition) = edition(word) {
            self.on = self.on & self.chosen | edition.on & !self.chosen;
        } else if !WITHOUT_EFFECT.split(' ').any(|known| known == word || known == opposite) {
            *self = self.with(&[Unrecognised]);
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
        FunctionalDependencies => &[MultiParamTypeClasses],
        GADTs => &[GADTSyntax, MonoLocalBinds],
        Strict => &[StrictData],
        TemplateHaskell => &[TemplateHaskellQuotes],
        TypeFamilies => &[MonoLocalBinds],
        TypeFamilyDependencies => &[TypeFamilies, MonoLocalBinds],
        _ => &[],
    }
}
