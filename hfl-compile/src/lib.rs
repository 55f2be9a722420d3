//! Compiles checked Haskell to register bytecode.
//!
//! A binding is desugared to a small core language, simplified, and emitted as a
//! [`Unit`](bytecode::Unit). The bundled [`Library`] goes through that ahead of time. A program's
//! [`Code`] compiles the user's bindings, and overloaded code at known instances, on first use.
//!
//! This crate serves `hfl-eval`, and any release may change it. To run Haskell, start there.

pub mod bytecode;
mod code;
mod core;
mod definition;
mod desugar;
mod emit;
mod library;
mod simplify;
mod summary;

pub use code::Code;
pub use definition::{Definition, Mode};
pub use library::{Library, LibraryError};

/// Why a binding has no bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    /// It is past [`bytecode::MAX_WIDTH`].
    #[error(
        "a constructor has more than 255 fields, or a function uses more than 255 outer variables and arguments"
    )]
    TooWide,
    /// It is past [`bytecode::MAX_REGISTERS`].
    #[error("a function has more than 65,000 variables")]
    TooManyVariables,
    /// Its core language nests too deeply.
    #[error(
        "its statements, guards, operators and local definitions form a chain of more than 50,000 links"
    )]
    TooDeep,
    /// The program has no such global.
    #[error("a value has no definition")]
    Undefined,
}
