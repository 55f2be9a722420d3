//! Where a package's files are kept.

use std::path::{Component as Step, Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{ReadError, SourceFile};

#[derive(Clone, Debug)]
pub(crate) enum Tree {
    Disk,
    /// The files of an archive.
    Memory(Arc<FxHashMap<PathBuf, SourceFile>>),
}

impl Tree {
    pub fn has(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Memory(files) => files.contains_key(path),
        }
    }

    pub fn read(&self, path: &Path) -> Result<SourceFile, ReadError> {
        match self {
            Self::Disk => SourceFile::read(path),
            Self::Memory(files) => files.get(path).cloned().ok_or_else(|| ReadError::Io {
                path: path.into(),
                cause: std::io::ErrorKind::NotFound.into(),
            }),
        }
    }

    /// Whether there is such a file, and it is inside `folder` once links are followed.
    pub fn has_within(&self, folder: &Path, path: &Path) -> bool {
        self.has(path) && (matches!(self, Self::Memory(_)) || within(folder, path).is_some())
    }
}

/// The way from `root` to `path`, however each is spelt.
pub(crate) fn within(root: &Path, path: &Path) -> Option<PathBuf> {
    Some(canonical(path)?.strip_prefix(canonical(root)?).ok()?.into())
}

/// The one spelling of a path on disk. The empty path is the working folder.
pub(crate) fn canonical(path: &Path) -> Option<PathBuf> {
    Path::new(".").join(path).canonicalize().ok()
}

/// The path without `.`, and without the `..` that only undoes the step before it.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for step in path.components() {
        match step {
            Step::CurDir => {}
            Step::ParentDir if tidied.file_name().is_some() && !tidied.is_symlink() => {
                tidied.pop();
            }
            _ => tidied.push(step),
        }
    }
    tidied
}

pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
