//! Entities with constant ids, which generated code uses without importing them.
//!
//! Functions, lists, unit and tuples are wired in. Each of the others is claimed
//! by the definition of that name in `Hfl.Base` or a module under it.

use crate::{ClassId, ConId, GlobalId, ModuleId, TyConId};

/// Numbers some names from `$first`, and lists them in `$names`.
macro_rules! reserve {
    ($names:ident: $id:ident from $first:expr; $($constant:ident $name:literal)*) => {
        pub(crate) const $names: &[&str] = &[$($name),*];
        reserve!(@next $id $first; $($constant $name)*);
    };
    (@next $id:ident $next:expr; $constant:ident $name:literal $($rest:tt)*) => {
        #[doc = concat!("`", $name, "`")]
        pub const $constant: $id = $id($next as u32);
        reserve!(@next $id $constant.0 + 1; $($rest)*);
    };
    (@next $id:ident $next:expr;) => {};
}

/// The module of the wired-in entities.
pub const WIRED: ModuleId = ModuleId(0);

/// The most components that a tuple may have.
pub const LARGEST_TUPLE: usize = 15;

/// Ids below this are the tuples: 0 is unit, and 1 has one lazy field and no syntax.
const TUPLES: usize = LARGEST_TUPLE + 1;

/// The type `()`.
pub const UNIT: TyConId = tuple_type(0);
/// The value `()`.
pub const UNIT_CON: ConId = tuple_con(0);

/// The type of tuples with this many components.
pub const fn tuple_type(components: usize) -> TyConId {
    TyConId(components as u32)
}

/// The constructor of tuples with this many components.
pub const fn tuple_con(components: usize) -> ConId {
    ConId(components as u32)
}

/// How many components the type has, if it is a tuple or unit.
pub fn tuple_size(tycon: TyConId) -> Option<usize> {
    (tycon.index() < TUPLES).then_some(tycon.index())
}

reserve! { TYPE_NAMES: TyConId from TUPLES;
    FUNCTION "->"  LIST "[]"  EQUALITY_NAME "~"  TYPE "Type"  CONSTRAINT "Constraint"
    BOOL "Bool"  ORDERING "Ordering"  MAYBE "Maybe"  RATIO "Ratio"
    INT "Int"  INTEGER "Integer"  DOUBLE "Double"  CHAR "Char"
    IO "IO"  DONE "Done"  SOME_EXCEPTION "SomeException"  LITERAL "a literal"  UNTYPED "Untyped"
}

reserve! { CON_NAMES: ConId from TUPLES;
    NIL "[]"  CONS ":"
    FALSE "False"  TRUE "True"
    LT "LT"  EQ "EQ"  GT "GT"
    NOTHING "Nothing"  JUST "Just"
    RATIO_CON ":%"
    DONE_CON "Done"
}

reserve! { CLASS_NAMES: ClassId from 0;
    EQUALITY "~"
    EQ_CLASS "Eq"  ORD "Ord"  ENUM "Enum"  BOUNDED "Bounded"  IX "Ix"  SHOW_CLASS "Show"  READ "Read"
    NUM "Num"  REAL "Real"  INTEGRAL "Integral"  FRACTIONAL "Fractional"
    FLOATING "Floating"  REAL_FRAC "RealFrac"  REAL_FLOAT "RealFloat"
    FUNCTOR "Functor"  APPLICATIVE "Applicative"  MONAD "Monad"  MONAD_FAIL "MonadFail"
    FOLDABLE "Foldable"  TRAVERSABLE "Traversable"
    IS_STRING "IsString"  TYPEABLE "Typeable"  HAS_CALL_STACK "HasCallStack"
    HOLDS "a constraint"  COERCIBLE "Coercible"  HAS_FIELD "HasField"
    KNOWN_NAT "KnownNat"  KNOWN_SYMBOL "KnownSymbol"
    GENERIC "Generic"  GENERIC1 "Generic1"  DATA "Data"  LIFT "Lift"
}

// Only a method of a known class claims one of these.
reserve! { METHOD_NAMES: GlobalId from 0;
    EQUAL "=="  COMPARE "compare"  LESS "<"  STRUCTURAL_WITHIN "structuralWithin"
    SHOW "show"  SHOWS_PREC "showsPrec"  READS_PREC "readsPrec"
    ENUM_FROM "enumFrom"  ENUM_FROM_THEN "enumFromThen"
    ENUM_FROM_TO "enumFromTo"  ENUM_FROM_THEN_TO "enumFromThenTo"
    MIN_BOUND "minBound"  MAX_BOUND "maxBound"
    RANGE "range"  INDEX "index"  IN_RANGE "inRange"  RANGE_SIZE "rangeSize"
    FROM_INTEGER "fromInteger"  NEGATE "negate"  FROM_RATIONAL "fromRational"  FROM_STRING "fromString"
    FMAP "fmap"  PURE "pure"  APPLY "<*>"  BIND ">>="  THEN ">>"  FAIL "fail"
    FOLDR "foldr"  TRAVERSE "traverse"
}

reserve! { FUNCTION_NAMES: GlobalId from METHOD_NAMES.len();
    DOLLAR "$"  OTHERWISE "otherwise"  SEQ "seq"  PRINT "print"
    PATTERN_FAIL "patternFail"  NON_TERMINATION "nonTermination"  DESCRIBE_EXCEPTION "describeException"
    MISSING_METHOD "missingMethod"  MISSING_FIELD "missingField"  NO_SUCH_FIELD "noSuchField"
    UNCHECKED "stopUnchecked"  UNSUPPORTED "stopUnsupported"
    TYPE_CONSTRUCTOR "typeConstructorRep"  TYPE_APPLICATION "typeApplicationRep"
    STRUCTURAL_PARTS "structuralParts"
    SAME_CONSTRUCTOR "derivedSameConstructor"  COMPARE_CONSTRUCTORS "derivedCompareConstructors"
    LESS_CONSTRUCTOR "derivedLessConstructor"
    FROM_ENUM "derivedFromEnum"  TO_ENUM "derivedToEnum"  SUCC "derivedSucc"  PRED "derivedPred"
    ENUMERATE_FROM "derivedEnumFrom"  ENUMERATE_FROM_THEN "derivedEnumFromThen"
    ENUMERATE_RANGE "derivedRange"  ENUMERATED_INDEX "derivedUnsafeIndex"  ENUMERATED_IN_RANGE "derivedInRange"
    INDEX_STEP "derivedIndexStep"  RANGE_STEP "derivedRangeStep"
    SHOW_TEXT "derivedShowText"  SHOW_PREFIX "derivedShowPrefix"
    SHOW_INFIX "derivedShowInfix"  SHOW_RECORD "derivedShowRecord"
    READ_CHOICE "derivedReadChoice"  READ_START "derivedReadStart"
    READ_TOKEN "derivedReadToken"  READ_FIELD "derivedReadField"
    DATA_TYPE "derivedDataType"  CONSTRUCTOR_AT "derivedConstr"  CHOOSE "derivedChoose"
    ENTERED_CALL "enteredCall"
}

/// Whether definitions in the module claim reserved ids.
pub(crate) fn claims_ids(module: &str) -> bool {
    module == "Hfl.Base" || module.starts_with("Hfl.Base.")
}

fn position(names: &[&str], first: usize, name: &str) -> Option<u32> {
    names.iter().position(|known| *known == name).map(|index| (first + index) as u32)
}

pub(crate) fn tycon(name: &str) -> Option<TyConId> {
    position(TYPE_NAMES, TUPLES, name).map(TyConId)
}

pub(crate) fn con(name: &str) -> Option<ConId> {
    position(CON_NAMES, TUPLES, name).map(ConId)
}

pub(crate) fn class(name: &str) -> Option<ClassId> {
    position(CLASS_NAMES, 0, name).map(ClassId)
}

pub(crate) fn method(name: &str) -> Option<GlobalId> {
    position(METHOD_NAMES, 0, name).map(GlobalId)
}

pub(crate) fn function(name: &str) -> Option<GlobalId> {
    position(FUNCTION_NAMES, METHOD_NAMES.len(), name).map(GlobalId)
}

/// Whether the class is one of those named here.
pub(crate) fn is_class(class: ClassId) -> bool {
    class.index() < CLASS_NAMES.len()
}
