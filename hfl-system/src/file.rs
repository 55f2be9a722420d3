//! Writing a file in one step, and telling whether two paths are one file.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file's next contents, safely on disk beside it. Dropping it leaves the file as it was.
///
/// To change several files together, draft them all before committing any.
#[derive(Debug)]
pub struct Draft {
    target: PathBuf,
    contents: NamedTempFile,
}

impl Draft {
    /// Drafts the file behind any links at `path`. One that exists keeps its permissions, and is
    /// refused if it is read-only.
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let permissions = fs::metadata(path).ok().map(|file| file.permissions());
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Self::with_permissions(path, bytes, permissions)
    }

    /// Drafts a file that is to have these permissions, or those of any new file.
    pub fn with_permissions(
        path: &Path,
        bytes: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut contents = match permissions {
            // It is private until it has the permissions, so nobody else can have opened it.
            Some(permissions) => {
                let contents = NamedTempFile::new_in(folder)?;
                contents.as_file().set_permissions(permissions)?;
                contents
            }
            None => tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?,
        };
        contents.write_all(bytes)?;
        contents.as_file().sync_all()?;
        Ok(Self { target, contents })
    }

    /// Puts the contents in the file's place, in one step.
    pub fn commit(self) -> io::Result<()> {
        self.contents.persist(self.target)?;
        Ok(())
    }
}

/// Writes a file whole or not at all, as a [`Draft`]. A device or a pipe is simply written to.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    Draft::new(path, bytes)?.commit()
}

/// Whether both paths exist, and lead to the same place.
pub fn same_file(one: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
    let Ok(one) = one.as_ref().canonicalize() else { return false };
    other.as_ref().canonicalize().is_ok_and(|other| one == other)
}
