//! Pieces of source text.

use std::fmt;
use std::path::Path;

use crate::{Position, SourceFile, Span};

/// A piece of a source file. It displays as `path:line:column`.
#[derive(Clone)]
pub struct Place {
    /// The file.
    pub source: SourceFile,
    /// The piece.
    pub span: Span,
}

impl Place {
    /// The piece of `source` at `span`.
    pub fn new(source: &SourceFile, span: Span) -> Self {
        Self { source: source.clone(), span }
    }

    /// The file's path, without a leading `./`.
    pub fn path(&self) -> &Path {
        let path = self.source.path();
        path.strip_prefix(".").unwrap_or(path)
    }

    /// The line that the piece starts on, counted from 1.
    pub fn line(&self) -> u32 {
        self.source.line_of(self.span.start)
    }

    /// Where the first character is.
    pub fn start(&self) -> Position {
        self.source.position(self.span.start)
    }

    /// Where the character after the last one is.
    pub fn end(&self) -> Position {
        self.source.position(self.span.end)
    }

    /// The piece's text.
    pub fn text(&self) -> &str {
        self.source.slice(self.span)
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        (self.path(), self.span) == (other.path(), other.span)
    }
}

impl Eq for Place {}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { line, column } = self.start();
        write!(f, "{}:{line}:{column}", self.path().display())
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} {:?}", self.text())
    }
}
