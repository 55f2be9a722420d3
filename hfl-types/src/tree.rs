//! The elaborated tree: what a module means once names, classes and sugar are resolved.

use dashu_int::IBig;
use hfl_syntax::Name;
use hfl_syntax::ast::NodeId;
use serde::{Deserialize, Serialize};

use crate::{ConId, GlobalId, LocalId};

/// The code of a top-level value.
///
/// Functions, field selectors, method selectors, default methods, the members
/// of instances and the instances themselves are all bindings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// The value that this defines.
    pub global: GlobalId,
    /// Its code. Dictionaries are its first parameters.
    pub body: Expr,
    /// How many variables the body binds; their ids are below this.
    pub locals: u32,
}

/// An expression.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Expr {
    /// A variable.
    Local(LocalId),
    /// A top-level value.
    Global(GlobalId),
    /// A curried constructor. Its dictionaries are its first fields.
    Con(ConId),
    /// A constant.
    Lit(Literal),
    /// A function applied to at least one argument.
    App(Box<Expr>, Vec<Expr>),
    /// A function of at least one parameter.
    Lam(Vec<LocalId>, Box<Expr>),
    /// A list of these elements.
    List(Vec<Expr>),
    /// Lazy local definitions.
    Let(Group, Box<Expr>),
    /// A condition and its two branches.
    If(Box<[Expr; 3]>),
    /// Pattern matching.
    Match(Box<Match>),
    /// The code of a source expression, with its dictionary arguments.
    At(NodeId, Box<Expr>),
    /// An instance's superclasses, then its methods.
    Dictionary(Vec<Expr>),
    /// One member of a dictionary.
    Select {
        /// Which member.
        index: u32,
        /// How many the dictionary has.
        size: u32,
        /// The dictionary.
        dictionary: Box<Expr>,
    },
    /// The whole body of a foreign import.
    Foreign {
        /// The primitive's name.
        name: Name,
        /// How many arrows its type has.
        arity: u32,
        /// Whether its result is an `IO` action.
        effect: bool,
    },
}

/// A constant of a primitive type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// An `Integer`, or an `Int` already wrapped to 64 bits.
    Integer(IBig),
    /// A `Double`.
    Double(f64),
    /// A code point.
    Char(u32),
    /// A list of code points, which may be surrogates.
    String(Vec<u32>),
}

/// One strongly connected component of local definitions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// Whether the definitions refer to one another or to themselves.
    pub recursive: bool,
    /// The definitions.
    pub bindings: Vec<(LocalId, Expr)>,
}

/// Clauses tried in order against some values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// The values. There are none when only guards are tested.
    pub scrutinees: Vec<Expr>,
    /// The clauses, each with one pattern for each value.
    pub clauses: Vec<Clause>,
    /// What happens when no clause applies.
    pub failure: Failure,
}

/// The outcome of a match that no clause takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    /// A `PatternMatchFail` exception.
    Crash {
        /// The construct that failed.
        site: NodeId,
        /// GHC's text for it.
        message: String,
    },
    /// Another expression: a call of `fail`, or the rest of a comprehension.
    Else(Expr),
}

/// One row of a [`Match`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clause {
    /// Matched from left to right.
    pub patterns: Vec<Pat>,
    /// Tried once they all match.
    pub rhs: Rhs,
}

/// A right-hand side, which may fall through to the next clause.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Rhs {
    /// The result.
    Body(Expr),
    /// Definitions in scope for the rest.
    Let(Group, Box<Rhs>),
    /// Goes on if the value matches the pattern. A boolean guard matches `True`.
    Guard(Pat, Expr, Box<Rhs>),
    /// The first alternative that does not fall through.
    First(Vec<Rhs>),
    /// A source clause whose patterns matched.
    At(NodeId, Box<Rhs>),
}

/// A pattern.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Pat {
    /// Matches anything.
    Wild,
    /// Names the value and matches it further.
    Bind(LocalId, Box<Pat>),
    /// A constructor, with a pattern for each dictionary and field.
    Con(ConId, Vec<Pat>),
    /// A constant of type `Int`, `Integer`, `Char`, `Double` or `String`.
    Lit(Literal),
    /// Matches what a function makes of the value. Overloaded literals are views too.
    View(Expr, Box<Pat>),
    /// Evaluates the value first.
    Bang(Box<Pat>),
    /// Matches only when one of its variables is demanded.
    Lazy(Box<Pat>, Failure),
    /// A source pattern.
    At(NodeId, Box<Pat>),
}

impl Default for Expr {
    fn default() -> Self {
        Expr::List(Vec::new())
    }
}

impl Default for Rhs {
    fn default() -> Self {
        Rhs::First(Vec::new())
    }
}
