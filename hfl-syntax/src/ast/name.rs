//! Names and fixities.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Name, Span};

/// An unqualified name where it is introduced, or a module's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ident {
    /// The name, without brackets or backticks.
    pub name: Name,
    /// Where it stands.
    pub span: Span,
}

/// A name with the module prefix it was written with, such as `Map.insert`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QualifiedName {
    /// The prefix, without its final dot.
    pub qualifier: Option<Name>,
    /// The name, without brackets or backticks.
    pub name: Name,
}

impl QualifiedName {
    /// A name with no prefix.
    pub fn plain(name: impl Into<Name>) -> Self {
        Self { qualifier: None, name: name.into() }
    }

    /// Whether it is made of symbols, like `++`.
    pub fn is_operator(&self) -> bool {
        self.name.starts_with(|c: char| !c.is_alphabetic() && !matches!(c, '_' | '(' | '['))
    }

    /// Whether it is spelt as a constructor is, like `Just`, `:|` or `()`.
    pub fn is_constructor(&self) -> bool {
        self.name.starts_with(|c: char| c.is_uppercase() || matches!(c, ':' | '(' | '['))
    }
}

impl fmt::Display for QualifiedName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.qualifier {
            Some(qualifier) => write!(f, "{qualifier}.{}", self.name),
            None => f.write_str(&self.name),
        }
    }
}

/// A use of a name that is no node of its own, such as a field in a record update.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The name.
    pub name: QualifiedName,
    /// Where it stands.
    pub span: Span,
}

/// How tightly an operator binds, and to which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    /// Which way operators of equal precedence group.
    pub associativity: Associativity,
    /// From 0, the loosest, to 9.
    pub precedence: u8,
}

impl Default for Fixity {
    /// `infixl 9`, the fixity of an operator that declares none.
    fn default() -> Self {
        Self { associativity: Associativity::Left, precedence: 9 }
    }
}

/// The keyword of a fixity declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    /// `infixl`
    Left,
    /// `infixr`
    Right,
    /// `infix`
    None,
}
