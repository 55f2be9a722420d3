//! What a caller asks of the checker.

use crate::Type;

/// How to check a module.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// It is a bundled module: it sees only other bundled modules, and may claim known names.
    pub library: bool,
    /// It may import `Hfl.*` and declare primitives, as bundled modules may.
    pub internal: bool,
    /// Ignore types: nothing fails to unify, and dictionaries dispatch on values.
    pub untyped: bool,
    /// Only the verdict matters: `_` has any type, ambiguity is no error, and no code is made.
    pub probe: bool,
    /// Keep [`Facts`](crate::Facts) about every node.
    pub record: bool,
    /// Its `.hs-boot` file, whose variables and types it defines.
    pub boot: Option<crate::ModuleId>,
    /// The code is to be read, not run: it passes no dictionaries, and no two variables of the
    /// module have one id.
    pub erased: bool,
}

/// How much of a salvaged module stops working for one error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// The whole top-level definition or method.
    Definition,
    /// Only the smallest expression round it, so that one test of many can fail alone.
    Expression,
}

/// What an expression is wanted for.
#[derive(Clone, Debug, Default)]
pub enum Goal {
    /// Its value, at whatever type defaulting gives it.
    #[default]
    Value,
    /// Its value at its most general type, whose dictionaries it takes as arguments.
    General,
    /// Its value at this type, which has no variables.
    Type(Type),
    /// The `IO ()` that GHCi would run for it: an action runs, and any other value is printed.
    Prompt,
}
