//! Saving a repair without losing anything.

use std::char::REPLACEMENT_CHARACTER;
use std::path::PathBuf;
use std::{fs, io};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use hfl_syntax::SourceFile;
use hfl_system::Draft;

use super::Repair;

/// Why a repair was not saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The file no longer holds the text that was repaired.
    #[error("{} has changed since it was read, so it was left alone", .0.display())]
    Changed(PathBuf),
    /// Some of its bytes are not text, and the repair would move or drop them.
    #[error("{} has bytes that are not Unicode and could not be kept, so it was left alone", .0.display())]
    NotUnicode(PathBuf),
    /// The operating system refused.
    #[error("cannot write {}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The refusal.
        cause: io::Error,
    },
}

impl Repair {
    /// Replaces each file atomically, keeping its encoding and permissions, unless any has changed since it was read.
    pub fn write(&self) -> Result<(), WriteError> {
        let staged: Vec<_> =
            self.files.iter().map(|(old, new)| stage(old, new.text())).collect::<Result<_, _>>()?;
        for ((old, _), draft) in self.files.iter().zip(staged) {
            draft.commit().map_err(|cause| WriteError::Io { path: old.path().into(), cause })?;
        }
        Ok(())
    }
}

/// Drafts the new text in the encoding of the old.
fn stage(old: &SourceFile, text: &str) -> Result<Draft, WriteError> {
    let refused = |cause| WriteError::Io { path: old.path().into(), cause };
    let bytes = fs::read(old.path()).map_err(refused)?;
    let (now, encoding, _) = UTF_8.decode(&bytes);
    if SourceFile::new(old.path(), &now).text() != old.text() {
        return Err(WriteError::Changed(old.path().into()));
    }
    // A file whose lines end in a bare carriage return is read as if they were line feeds.
    let text = if now == old.text() { text.to_owned() } else { text.replace('\n', "\r") };
    let (mark, body) = bytes.split_at(Encoding::for_bom(&bytes).map_or(0, |(_, length)| length));
    let wide = |text: &str, bytes_of: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    };
    let encode = |text: &str| match encoding {
        _ if encoding == UTF_16LE => wide(text, u16::to_le_bytes),
        _ if encoding == UTF_16BE => wide(text, u16::to_be_bytes),
        _ => with_bytes_of(body, text),
    };
    // No byte is lost if the old text comes out as it went in, and its unreadable parts are still in order.
    if encode(&now) != body || !damaged_parts(&now).eq(damaged_parts(&text)) {
        return Err(WriteError::NotUnicode(old.path().into()));
    }
    Draft::new(old.path(), &[mark, &encode(&text)].concat()).map_err(refused)
}

/// What follows each replacement character on its line.
fn damaged_parts(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.split(REPLACEMENT_CHARACTER).skip(1).map(|rest| rest.split(['\r', '\n']).next())
}

/// A text in UTF-8, with each replacement character as the bytes that it stood for in `original`.
fn with_bytes_of(original: &[u8], text: &str) -> Vec<u8> {
    let mut replaced = original.utf8_chunks().flat_map(|chunk| {
        let written = chunk.valid().matches(REPLACEMENT_CHARACTER).map(str::as_bytes);
        written.chain([chunk.invalid()]).filter(|bytes| !bytes.is_empty())
    });
    let parts = text.split(REPLACEMENT_CHARACTER).map(str::as_bytes);
    parts.flat_map(|part| [part, replaced.next().unwrap_or_default()]).flatten().copied().collect()
}
