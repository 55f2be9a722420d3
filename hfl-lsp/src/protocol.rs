//! The parts of the protocol's messages that the server reads.

use std::path::PathBuf;

use hfl_syntax::{Place, SourceFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::uri;

/// What the user has asked for, in the initialization options.
#[derive(Clone, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A suite or a file of equations, from the package's folder, for packages that have it.
    pub tests: Option<PathBuf>,
    /// Whether to show syntax, scope and type errors, which another server may show already.
    pub errors: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { tests: None, errors: true }
    }
}

/// The other end, as it introduced itself.
pub struct Editor {
    pub settings: Settings,
    pub refreshes_lenses: bool,
    pub shows_documents: bool,
    pub checks_versions: bool,
}

impl Editor {
    pub fn new(greeting: &Value) -> serde_json::Result<Self> {
        let can = |what| greeting["capabilities"].pointer(what) == Some(&Value::Bool(true));
        Ok(Self {
            settings: Option::deserialize(&greeting["initializationOptions"])?.unwrap_or_default(),
            refreshes_lenses: can("/workspace/codeLens/refreshSupport"),
            shows_documents: can("/window/showDocument/support"),
            checks_versions: can("/workspace/workspaceEdit/documentChanges"),
        })
    }
}

/// A line and a count of UTF-16 code units, both from 0.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

impl Position {
    fn at(source: &SourceFile, offset: u32) -> Self {
        let line = source.line_of(offset);
        let before = &source.text()[source.line_span(line).start as usize..offset as usize];
        Self { line: line - 1, character: before.encode_utf16().count() as u32 }
    }

    /// Its byte in a file. Past the end of a line or of the file, that end.
    pub fn offset(self, source: &SourceFile) -> u32 {
        if self.line >= source.line_count() {
            return source.text().len() as u32;
        }
        let line = source.line_span(self.line + 1);
        let mut units = 0;
        let mut characters = source.slice(line).char_indices();
        let found = characters.find(|(_, character)| {
            units += character.len_utf16() as u32;
            units > self.character
        });
        found.map_or(line.end, |(index, _)| line.start + index as u32)
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

impl Range {
    pub fn of(Place { source, span }: &Place) -> Self {
        Self { start: Position::at(source, span.start), end: Position::at(source, span.end) }
    }

    pub fn shares_a_line_with(self, other: Range) -> bool {
        self.start.line <= other.end.line && other.start.line <= self.end.line
    }
}

/// The parameters of any message about one document.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub text_document: TextDocument,
    #[serde(default)]
    pub content_changes: Vec<Change>,
    pub position: Option<Position>,
    pub range: Option<Range>,
}

impl About {
    pub fn path(&self) -> PathBuf {
        uri::to_path(&self.text_document.uri)
    }
}

#[derive(Deserialize)]
pub struct TextDocument {
    pub uri: String,
    pub version: Option<i64>,
    pub text: Option<String>,
}

/// A document's whole new text.
#[derive(Deserialize)]
pub struct Change {
    pub text: String,
}
