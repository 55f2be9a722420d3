//! Haskell sources, the packages that hold them, and errors in them.
//!
//! A [`Package`] is a set of [`SourceFile`]s, read from a folder or held in memory, and is what
//! hfl's other crates take. They answer with [`Span`]s of those files, and with [`Diagnostic`]s.
//!
//! ```
//! use hfl_syntax::{Package, Role, SourceFile};
//!
//! let package = Package::from_sources([
//!     SourceFile::new("src/Half.hs", "module Half where\nhalf x = x / 2\n"),
//!     SourceFile::new("test/Spec.hs", "import Half\nmain = print (half 1)\n"),
//! ]);
//! let [code, test] = package.files() else { panic!() };
//! assert_eq!((code.role, test.role), (Role::Code, Role::Test));
//! assert_eq!(code.source.slice(code.source.line_span(2)), "half x = x / 2");
//! ```
//!
//! Files may be up to [`MAX_SOURCE_BYTES`] long and nest [`MAX_NESTING`] levels deep.
//!
//! The parser and its trees are internal to hfl. They are left out of these pages, and any
//! release may change them.

#[doc(hidden)]
pub mod ast;
mod compiler;
mod cpp;
mod diagnostic;
mod extension;
mod fixity;
mod lexer;
mod package;
mod parser;
mod place;
mod source;
mod tree;
#[doc(hidden)]
pub mod visit;

pub use compiler::Compiler;
pub use diagnostic::{Class, Diagnostic, Label};
pub use extension::{Extension, Extensions};
#[doc(hidden)]
pub use fixity::{resolve_expression_fixities, resolve_fixities};
pub use package::{
    BrokenSuite, Component, Dependency, MAX_PACKAGE_FILES, Package, PackageError, PackageFile,
    Role, Submitted,
};
pub use parser::MAX_NESTING;
#[doc(hidden)]
pub use parser::{Parsed, parse_expression, parse_expression_at, parse_module, parse_type};
pub use place::Place;
pub use source::{MAX_SOURCE_BYTES, Position, ReadError, SourceFile, Span};

/// An identifier or operator as written.
pub type Name = smol_str::SmolStr;

/// Runs `step` of a recursive tree walk, on a new stack segment if this one is nearly full.
#[doc(hidden)]
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 4 << 20, step)
}

/// Whether a condition's brackets are shallow enough for a recursive parser.
fn nests_shallowly(text: &str) -> bool {
    let depths = text.bytes().scan(0, |depth, byte| {
        *depth += i32::from(byte == b'(') - i32::from(byte == b')');
        Some(*depth)
    });
    depths.max() <= Some(32)
}
