//! Folders in the sandbox: the package's own, with the program's changes laid over them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::{FILE_OVERHEAD, Sandbox};
use crate::host::error::{ErrorKind, HostResult};
use crate::host::folders::Kind;
use crate::host::stream::OpenMode;

/// Where programs are told to put temporary files. It starts empty.
const TEMPORARY: &str = "/tmp";

impl Sandbox {
    /// Like [`resolve`](Self::resolve), but a link as the last step is not followed.
    pub fn resolve_entry(&self, path: &str) -> HostResult<Arc<Path>> {
        let written = Path::new(path);
        match (written.parent().and_then(Path::to_str), written.file_name()) {
            _ if path.is_empty() => Err(self.missing(&self.resolve(".")?)),
            (Some(parent), Some(name)) if path.len() < super::PATH_LIMIT => {
                Ok(self.resolve(parent)?.join(name).into())
            }
            _ => self.resolve(path),
        }
    }

    pub fn resolve_existing(&self, path: &str) -> HostResult<Arc<Path>> {
        let path = self.resolve(path)?;
        if self.kind(&path) == Kind::Missing { Err(self.missing(&path)) } else { Ok(path) }
    }

    pub fn kind(&self, path: &Path) -> Kind {
        if self.files.contains_key(path) {
            Kind::File
        } else if self.holds(path) && !self.folders.contains(path) {
            self.on_disk(path).map_or(Kind::Missing, Kind::from)
        } else if self.is_scratch(path) || self.root().starts_with(path) {
            Kind::Folder
        } else {
            Kind::Missing
        }
    }

    /// Whether a folder exists only in memory.
    fn is_scratch(&self, path: &Path) -> bool {
        self.folders.contains(path) || path == Path::new(TEMPORARY) && !self.holds(path)
    }

    fn expect_folder(&self, path: &Path) -> HostResult<()> {
        match self.kind(path) {
            Kind::Folder => Ok(()),
            Kind::Missing => Err(self.missing(path)),
            _ => Err(ErrorKind::InappropriateType.because("Not a directory")),
        }
    }

    pub fn list(&self, folder: &Path) -> HostResult<BTreeSet<OsString>> {
        self.expect_folder(folder)?;
        let made = self.files.keys().chain(&self.folders);
        let made = made.filter(|path| path.parent() == Some(folder));
        let mut names: BTreeSet<_> =
            made.filter_map(|path| Some(path.file_name()?.into())).collect();
        if self.is_scratch(folder) || self.root.is_none() {
            return Ok(names);
        }
        if !self.holds(folder) {
            return Err(self.missing(folder));
        }
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !self.hidden.contains(entry.path().as_path()) {
                names.insert(entry.file_name());
            }
        }
        Ok(names)
    }

    pub fn enter(&mut self, path: &str) -> HostResult<()> {
        let path = self.resolve(path)?;
        self.expect_folder(&path)?;
        self.current = Some(path);
        Ok(())
    }

    pub fn make_folder(&mut self, path: &Arc<Path>) -> HostResult<()> {
        if self.kind(path) != Kind::Missing {
            return Err(ErrorKind::AlreadyExists.because("File exists"));
        }
        self.expect_folder(path.parent().unwrap_or(path))?;
        self.claim(0, FILE_OVERHEAD + path.as_os_str().len())?;
        self.folders.insert(path.clone());
        Ok(())
    }

    pub fn remove_folder(&mut self, path: &Arc<Path>) -> HostResult<()> {
        if !self.list(path)?.is_empty() {
            return Err(ErrorKind::UnsatisfiedConstraints.because("Directory not empty"));
        }
        self.folders.remove(path);
        self.hidden.insert(path.clone());
        Ok(())
    }

    pub fn remove_file(&mut self, path: &Arc<Path>) -> HostResult<()> {
        match self.kind(path) {
            Kind::Missing => return Err(self.missing(path)),
            Kind::Folder => return Err(ErrorKind::InappropriateType.because("Is a directory")),
            Kind::File | Kind::Link => self.claim(self.contents(path).len(), 0)?,
        }
        self.files.remove(path);
        self.hidden.insert(path.clone());
        Ok(())
    }

    pub fn rename(&mut self, from: &Arc<Path>, to: &Arc<Path>) -> HostResult<()> {
        self.expect_folder(to.parent().unwrap_or(to))?;
        if self.kind(from) != Kind::Folder {
            self.open(from, OpenMode::Read)?;
            if from == to {
                return Ok(());
            }
            let bytes = self.files[from].clone();
            self.open(to, OpenMode::Write)?;
            self.write(to, 0, &bytes)?;
            return self.remove_file(from);
        }
        if to.starts_with(from) {
            let inside_itself = ErrorKind::InvalidArgument.because("Invalid argument");
            return if from == to { Ok(()) } else { Err(inside_itself) };
        }
        let names = self.list(from)?;
        if self.kind(to) != Kind::Missing {
            self.remove_folder(to)?;
        }
        self.make_folder(to)?;
        for name in names {
            self.rename(&from.join(&name).into(), &to.join(&name).into())?;
        }
        self.remove_folder(from)
    }
}
