//! Saving a repair without losing anything.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use hfl_syntax::SourceFile;
use tempfile::NamedTempFile;

use super::Repair;

/// Why a repair was not saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The file no longer holds the text that was repaired.
    #[error("{} has changed since it was read, so it was left alone", .0.display())]
    Changed(PathBuf),
    /// Some of its bytes are not text, and would be lost.
    #[error("{} is not valid Unicode throughout, so it was left alone", .0.display())]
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
        for (path, draft) in staged {
            draft
                .persist(&path)
                .map_err(|failure| WriteError::Io { path, cause: failure.error })?;
        }
        Ok(())
    }
}

/// The file behind any links, and its new contents in a file beside it.
fn stage(old: &SourceFile, text: &str) -> Result<(PathBuf, NamedTempFile), WriteError> {
    let refused = |cause| WriteError::Io { path: old.path().into(), cause };
    let path = fs::canonicalize(old.path()).map_err(refused)?;
    let bytes = fs::read(&path).map_err(refused)?;
    let (now, encoding, is_damaged) = UTF_8.decode(&bytes);
    if now != old.text() {
        return Err(WriteError::Changed(old.path().into()));
    }
    if is_damaged {
        return Err(WriteError::NotUnicode(old.path().into()));
    }
    let mark = &bytes[..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length)];
    let body: Vec<u8> = match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    };
    let draft = draft(&path, &[mark, &body].concat()).map_err(refused)?;
    Ok((path, draft))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let permissions = fs::metadata(path)?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
