//! Source files, and places in them.

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::cpp::Setup;

/// The largest source file that is read, in bytes.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// A range of bytes in a [`SourceFile`]'s text.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The smallest span that holds both.
    pub fn to(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Whether all of `other` lies inside.
    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The span as an index into the text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Span { start: range.start as u32, end: range.end as u32 }
    }
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The operating system refused.
    #[error("cannot read {}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The refusal.
        cause: io::Error,
    },
    /// It is larger than [`MAX_SOURCE_BYTES`].
    #[error("{} is larger than the limit of {} MiB", .0.display(), MAX_SOURCE_BYTES >> 20)]
    TooLarge(PathBuf),
}

/// A file's path and text. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct SourceFile {
    path: Arc<Path>,
    text: Arc<str>,
    line_starts: Arc<[u32]>,
    /// What the C preprocessor is told, should the file ask for it.
    setup: Option<Arc<Setup>>,
}

impl SourceFile {
    /// A file held in memory. It is literate if `path` ends in `.lhs`.
    pub fn new(path: impl AsRef<Path>, text: impl AsRef<str>) -> Self {
        let text = &*without_lone_returns(text.as_ref());
        let later_lines = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = [0].into_iter().chain(later_lines).collect();
        Self { path: path.as_ref().into(), text: text.into(), line_starts, setup: None }
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark. Invalid bytes become U+FFFD, which the
    /// parser accepts only in comments, as GHC does.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| ReadError::Io { path: path.into(), cause })?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(ReadError::TooLarge(path.into()));
        }
        Ok(Self::new(path, encoding_rs::UTF_8.decode(&bytes).0))
    }

    /// This file, with the macros and include folders that its package gave to `original`.
    pub fn preprocessed_like(self, original: &SourceFile) -> Self {
        Self { setup: original.setup.clone(), ..self }
    }

    pub(crate) fn with_setup(self, setup: Setup) -> Self {
        Self { setup: Some(setup.into()), ..self }
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// All its text, with its own line endings and any literate prose.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its text with any literate prose blanked, so that every offset stays the same.
    #[doc(hidden)]
    pub fn code(&self) -> Cow<'_, str> {
        if self.is_literate() {
            crate::lexer::without_prose(&self.text).into()
        } else {
            self.text().into()
        }
    }

    /// The text of `span`, which must be a span of this file.
    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// Whether it is literate Haskell.
    pub fn is_literate(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "lhs")
    }

    /// The number of lines; a final newline starts none.
    pub fn line_count(&self) -> u32 {
        self.line_starts.partition_point(|&start| (start as usize) < self.text.len()) as u32
    }

    /// The line, from 1, that holds byte `offset`.
    pub fn line_of(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// The span of a line, counted from 1, without its line ending. Panics if there is no such line.
    pub fn line_span(&self, line: u32) -> Span {
        let start = self.line_starts[line as usize - 1] as usize;
        let length = self.text[start..].lines().next().map_or(0, str::len);
        (start..start + length).into()
    }

    /// The line and column of byte `offset`.
    pub fn position(&self, offset: u32) -> Position {
        let line = self.line_of(offset);
        let before = self.slice(Span { start: self.line_starts[line as usize - 1], end: offset });
        Position { line, column: before.chars().count() as u32 + 1 }
    }
}

/// A file whose lines all end in a bare carriage return would otherwise be one line.
fn without_lone_returns(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}
