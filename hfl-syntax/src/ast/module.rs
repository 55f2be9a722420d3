//! Modules, their imports and their exports.

use super::{Decl, Ident, NodeId, Reference};
use crate::{Extensions, Span};

/// One source file.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// Its header, from `module` to `where`, if it has one.
    pub header: Option<Span>,
    /// The name in its header, if it has a header.
    pub name: Option<Ident>,
    /// Its export list, if it has one.
    pub exports: Option<Vec<Export>>,
    /// Its imports, without the implicit one of the Prelude.
    pub imports: Vec<Import>,
    /// Its top-level declarations.
    pub decls: Vec<Decl>,
    /// The extensions in force, its own pragmas included.
    pub extensions: Extensions,
    /// Its comments and pragmas, in order.
    pub comments: Vec<Comment>,
    /// The directives, skipped lines and macro calls in its text, in order.
    pub preprocessed: Vec<Span>,
    /// The first id that no node has.
    pub next_id: NodeId,
}

impl Module {
    /// The module's name, which is `Main` if it has no header.
    pub fn name(&self) -> &str {
        self.name.as_ref().map_or("Main", |ident| &ident.name)
    }
}

/// An import or a top-level declaration with a syntax error.
#[derive(Clone, Debug)]
pub struct Broken {
    /// Its text.
    pub span: Span,
    /// Whether it is an import.
    pub is_import: bool,
    /// The variable that it seems to define, or to give a signature.
    pub variable: Option<Ident>,
}

/// An entry of an export list.
#[derive(Clone, Debug)]
pub enum Export {
    /// A value, type or class.
    Item(Item),
    /// `module M`
    Module(Ident),
}

/// An `import` declaration.
#[derive(Clone, Debug)]
pub struct Import {
    /// Its text.
    pub span: Span,
    /// The module imported.
    pub module: Ident,
    /// Whether its names need a prefix.
    pub qualified: bool,
    /// The name after `as`.
    pub alias: Option<Ident>,
    /// Whether `items` are left out, not brought in.
    pub hiding: bool,
    /// The list in brackets, if there is one.
    pub items: Option<Vec<Item>>,
}

/// Something imported or exported.
#[derive(Clone, Debug)]
pub enum Item {
    /// `f`, `(+)`, `pattern P`
    Value(Reference),
    /// `T`, `T(..)`, `T(A, b)`
    Type(Reference, Members),
}

/// The constructors, fields or methods named with a type or class.
#[derive(Clone, Debug)]
pub enum Members {
    /// `T`
    None,
    /// `T(..)`
    All,
    /// `T(A, b)`
    Some(Vec<Ident>),
    /// `T(.., P)`
    AllAnd(Vec<Ident>),
}

/// A comment or pragma.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment {
    /// Its form.
    pub kind: CommentKind,
    /// Its text, with the delimiters and without a line's end.
    pub span: Span,
}

/// The forms of a [`Comment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentKind {
    /// `-- ...`
    Line,
    /// `{- ... -}`
    Block,
    /// `{-# ... #-}`
    Pragma,
    /// `{-@ ... @-}`
    Annotation,
}
