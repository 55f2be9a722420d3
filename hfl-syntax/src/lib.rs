//! Haskell source text to syntax trees.
//!
//! [`parse_module`] turns a [`SourceFile`] into an [`ast::Module`] and [`Diagnostic`]s. Once the
//! module's imports are known, [`resolve_fixities`] groups its operators. [`visit`] walks the
//! tree, and a [`Package`] finds the sources of a project.
//!
//! ```
//! use hfl_syntax::{Extensions, SourceFile, parse_module};
//!
//! let source = SourceFile::new("Main.hs", "double x = (x + x\nhalf x = x / 2\n");
//! let parsed = parse_module(&source, Extensions::default());
//! assert_eq!(parsed.diagnostics[0].message, "this `(` is never closed");
//! assert_eq!(source.slice(parsed.module.decls[0].span), "half x = x / 2");
//! ```
//!
//! Files may be up to [`MAX_SOURCE_BYTES`] long and nest [`MAX_NESTING`] levels deep. Within
//! those limits, parsing takes time in proportion to the text.

pub mod ast;
mod diagnostic;
mod extension;
mod fixity;
mod lexer;
mod package;
mod parser;
mod place;
mod source;
pub mod visit;

pub use diagnostic::{Class, Diagnostic, Label};
pub use extension::{Extension, Extensions};
pub use fixity::{resolve_expression_fixities, resolve_fixities};
pub use package::{MAX_PACKAGE_FILES, Package, PackageError, PackageFile, Role};
pub use parser::{
    MAX_NESTING, Parsed, parse_expression, parse_expression_at, parse_module, parse_type,
};
pub use place::Place;
pub use source::{MAX_SOURCE_BYTES, Position, ReadError, SourceFile, Span};

/// An identifier or operator as written.
pub type Name = smol_str::SmolStr;

/// Runs `step` of a recursive tree walk, on a new stack segment if this one is nearly full.
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
