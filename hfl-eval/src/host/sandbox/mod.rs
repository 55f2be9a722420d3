//! The files of an untrusted program: its package to read, and memory to write to.

mod folders;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::{ErrorKind, HostError, HostResult};
use super::stream::OpenMode;

/// The most bytes that the files read and written may hold together.
const STORAGE_LIMIT: usize = 64 << 20;
/// What a file costs besides its name and contents, so that empty files are bounded too.
const FILE_OVERHEAD: usize = 256;
/// These two are Linux's.
const PATH_LIMIT: usize = 4096;
const LINK_LIMIT: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Sandbox {
    /// The package's folder, with no symbolic link in its path.
    root: Option<Arc<Path>>,
    /// Every file opened so far. A checkpoint shares their bytes until they are written.
    files: FxHashMap<Arc<Path>, Arc<Vec<u8>>>,
    /// The folders that the program has made.
    folders: FxHashSet<Arc<Path>>,
    /// What the program has removed. Whatever the disk has at or under these paths is not seen.
    hidden: FxHashSet<Arc<Path>>,
    /// The working folder, once the program has left the root.
    current: Option<Arc<Path>>,
    used: usize,
}

impl Sandbox {
    pub fn new(root: Option<&Path>) -> Sandbox {
        let root = root.and_then(|root| Path::new(".").join(root).canonicalize().ok());
        Sandbox { root: root.map(Arc::from), ..Sandbox::default() }
    }

    fn holds(&self, path: &Path) -> bool {
        self.root.as_ref().is_some_and(|root| path.starts_with(root))
    }

    fn root(&self) -> &Path {
        self.root.as_deref().unwrap_or(Path::new("/"))
    }

    fn on_disk(&self, path: &Path) -> io::Result<fs::Metadata> {
        if !self.holds(path) || path.ancestors().any(|above| self.hidden.contains(above)) {
            return Err(io::Error::new(io::ErrorKind::NotFound, "No such file or directory"));
        }
        fs::symlink_metadata(path)
    }

    /// Follows a path from the working folder. Nothing outside the package is looked at,
    /// so a program cannot even learn what exists there.
    pub fn resolve(&self, path: &str) -> HostResult<Arc<Path>> {
        if path.len() >= PATH_LIMIT {
            return Err(ErrorKind::InvalidArgument.because("File name too long"));
        }
        let steps = |path: &Path| path.iter().rev().map(OsString::from).collect::<Vec<_>>();
        let mut pending = steps(Path::new(path));
        let mut resolved = self.current.as_deref().unwrap_or(self.root()).to_path_buf();
        let mut links = 0;
        while let Some(step) = pending.pop() {
            match Path::new(&step).components().next() {
                Some(Component::ParentDir) => _ = resolved.pop(),
                Some(Component::CurDir) => {}
                _ => resolved.push(step),
            }
            if !self.holds(&resolved) || self.folders.contains(resolved.as_path()) {
                continue;
            }
            match self.on_disk(&resolved) {
                Ok(found) if found.is_symlink() => {
                    links += 1;
                    if links > LINK_LIMIT {
                        return Err(
                            ErrorKind::InvalidArgument.because("Too many levels of symbolic links")
                        );
                    }
                    pending.extend(steps(&fs::read_link(&resolved)?));
                    resolved.pop();
                }
                Ok(found) if !found.is_dir() && !pending.is_empty() => {
                    return Err(ErrorKind::InappropriateType.because("Not a directory"));
                }
                // Only the last step may be missing. Any other failure might hide a link.
                Err(error) if !pending.is_empty() || error.kind() != io::ErrorKind::NotFound => {
                    return Err(error.into());
                }
                _ => {}
            }
        }
        Ok(resolved.into())
    }

    /// Brings the file at a resolved path into memory, or makes it there.
    pub fn open(&mut self, path: &Arc<Path>, mode: OpenMode) -> HostResult<()> {
        let in_memory = self.files.contains_key(path);
        if self.folders.contains(path) {
            return Err(ErrorKind::InappropriateType.because("is a directory"));
        }
        let on_disk = if in_memory { None } else { self.on_disk(path).ok() };
        if mode == OpenMode::Create && (in_memory || on_disk.is_some()) {
            return Err(ErrorKind::AlreadyExists.because("File exists"));
        }
        if in_memory {
            return if mode == OpenMode::Write { self.resize(path, 0) } else { Ok(()) };
        }
        let mut bytes = Vec::new();
        match on_disk {
            Some(found) if found.is_dir() => {
                return Err(ErrorKind::InappropriateType.because("is a directory"));
            }
            Some(found) if !found.is_file() => {
                return Err(ErrorKind::InappropriateType.because("not a regular file"));
            }
            Some(_) if mode != OpenMode::Write => {
                File::open(path)?.take(STORAGE_LIMIT as u64).read_to_end(&mut bytes)?;
            }
            None if mode == OpenMode::Read => return Err(self.missing(path)),
            _ => {}
        }
        self.claim(0, FILE_OVERHEAD + path.as_os_str().len() + bytes.len())?;
        self.files.insert(path.clone(), Arc::new(bytes));
        Ok(())
    }

    fn missing(&self, path: &Path) -> HostError {
        if self.root.is_none() || self.holds(path) {
            ErrorKind::NoSuchThing.because("No such file or directory")
        } else {
            ErrorKind::PermissionDenied.because("hfl lets a test read only inside its package")
        }
    }

    /// Accounts for something that changes from one size to another.
    fn claim(&mut self, before: usize, after: usize) -> HostResult<()> {
        let used = (self.used - before).checked_add(after).filter(|&used| used <= STORAGE_LIMIT);
        self.used = used
            .ok_or(ErrorKind::ResourceExhausted.because("hfl lets a test use 64 MiB of files"))?;
        Ok(())
    }

    pub fn contents(&self, path: &Path) -> &[u8] {
        self.files.get(path).map_or(&[], |bytes| bytes)
    }

    pub fn resize(&mut self, path: &Arc<Path>, size: usize) -> HostResult<()> {
        self.claim(self.contents(path).len(), size)?;
        let bytes = Arc::make_mut(self.files.entry(path.clone()).or_default());
        let shrinks = size < bytes.len();
        bytes.resize(size, 0);
        if shrinks {
            bytes.shrink_to_fit();
        }
        Ok(())
    }

    pub fn write(&mut self, path: &Arc<Path>, offset: usize, bytes: &[u8]) -> HostResult<()> {
        let end = offset.saturating_add(bytes.len());
        self.resize(path, end.max(self.contents(path).len()))?;
        Arc::make_mut(self.files.entry(path.clone()).or_default())[offset..end]
            .copy_from_slice(bytes);
        Ok(())
    }
}
