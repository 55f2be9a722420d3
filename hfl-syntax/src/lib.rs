//! Haskell source text to syntax trees.

pub mod ast;
mod diagnostic;
mod extension;
mod package;
mod source;

pub use diagnostic::{Class, Diagnostic, Label};
pub use extension::{Extension, Extensions};
pub use package::{Package, PackageError, PackageFile, Role};
pub use source::{MAX_SOURCE_BYTES, Position, ReadError, SourceFile, Span};

/// An identifier or operator as written.
pub type Name = smol_str::SmolStr;

/// A module, and whatever was wrong with its text.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// The declarations that could be read.
    pub module: ast::Module,
    /// Errors in source order; the module is complete only if there are none.
    pub diagnostics: Vec<Diagnostic>,
}

/// Parses a file. Its `LANGUAGE` pragmas apply on top of `defaults`.
pub fn parse_module(_source: &SourceFile, _defaults: Extensions) -> Parsed {
    todo!()
}

/// Parses an expression. Its nodes are numbered from `next_id`, which is advanced.
pub fn parse_expression(_text: &str, _extensions: Extensions, _next_id: &mut ast::NodeId) -> Result<ast::Expr, Diagnostic> {
    todo!()
}

/// Parses a type. Its nodes are numbered from `next_id`, which is advanced.
pub fn parse_type(_text: &str, _extensions: Extensions, _next_id: &mut ast::NodeId) -> Result<ast::Type, Diagnostic> {
    todo!()
}

/// Replaces every operator chain by binary nodes. `imported` gives the fixity of a
/// name that the module does not define.
pub fn resolve_fixities(_module: &mut ast::Module, _imported: impl Fn(&ast::QualifiedName) -> ast::Fixity) -> Vec<Diagnostic> {
    todo!()
}

/// [`resolve_fixities`] for a lone expression; `in_scope` knows every free operator.
pub fn resolve_expression_fixities(_expression: &mut ast::Expr, _in_scope: impl Fn(&ast::QualifiedName) -> ast::Fixity) -> Vec<Diagnostic> {
    todo!()
}

/// Runs `step` of a recursive tree walk, on a new stack segment if this one is nearly full.
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
