//! Looking at, making and removing files and folders by their paths.

use std::path::Path;
use std::{env, fs};

use hfl_load::Program;
use hfl_types::GlobalId;

use super::Host;
use super::error::HostResult;

/// What a path leads to. Haskell knows these by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Missing,
    File,
    Folder,
    Link,
}

impl From<fs::Metadata> for Kind {
    fn from(found: fs::Metadata) -> Kind {
        match found.file_type() {
            kind if kind.is_symlink() => Kind::Link,
            kind if kind.is_dir() => Kind::Folder,
            _ => Kind::File,
        }
    }
}

impl Host {
    /// A link as the last step is not followed.
    pub(crate) fn kind(&self, path: &str) -> Kind {
        if self.sandboxed {
            self.sandbox.resolve_entry(path).map_or(Kind::Missing, |path| self.sandbox.kind(&path))
        } else {
            fs::symlink_metadata(path).map_or(Kind::Missing, Kind::from)
        }
    }

    /// The absolute path, without links, of something that exists.
    pub(crate) fn real_path(&self, path: &str) -> HostResult<String> {
        let real = if self.sandboxed {
            self.sandbox.resolve_existing(path)?.to_path_buf()
        } else {
            Path::new(path).canonicalize()?
        };
        Ok(real.to_string_lossy().into())
    }

    /// The names in a folder, sorted, so that they come in the same order on every machine.
    pub(crate) fn list_folder(&self, path: &str) -> HostResult<Vec<String>> {
        let names = if self.sandboxed {
            self.sandbox.list(&self.sandbox.resolve(path)?)?
        } else {
            fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<HostResult<_>>()?
        };
        Ok(names.iter().map(|name| name.to_string_lossy().into()).collect())
    }

    /// The sandbox of a program, in the folder where cabal would start this `main`.
    pub(crate) fn sandbox_of(program: &Program, main: Option<GlobalId>) -> Host {
        let mut host = Host::sandbox(program.folder());
        let start = program.working_folder(main).filter(|it| Some(&**it) != program.folder());
        if let Some(folder) = start.as_deref().and_then(|it| it.to_str()) {
            // A package that lies outside its project's folder starts in that one.
            _ = host.change_folder(folder);
        }
        host
    }

    pub(crate) fn change_folder(&mut self, path: &str) -> HostResult<()> {
        if self.sandboxed { self.sandbox.enter(path) } else { Ok(env::set_current_dir(path)?) }
    }

    pub(crate) fn make_folder(&mut self, path: &str) -> HostResult<()> {
        if !self.sandboxed {
            return Ok(fs::create_dir(path)?);
        }
        self.sandbox.make_folder(&self.sandbox.resolve_entry(path)?)
    }

    pub(crate) fn remove_folder(&mut self, path: &str) -> HostResult<()> {
        if !self.sandboxed {
            return Ok(fs::remove_dir(path)?);
        }
        self.sandbox.remove_folder(&self.sandbox.resolve_entry(path)?)
    }

    pub(crate) fn remove_file(&mut self, path: &str) -> HostResult<()> {
        if !self.sandboxed {
            return Ok(fs::remove_file(path)?);
        }
        // Otherwise closing a handle on the file would bring it back.
        self.flush();
        self.sandbox.remove_file(&self.sandbox.resolve_entry(path)?)
    }

    pub(crate) fn rename(&mut self, from: &str, to: &str) -> HostResult<()> {
        if !self.sandboxed {
            return Ok(fs::rename(from, to)?);
        }
        self.flush();
        self.sandbox.rename(&self.sandbox.resolve_entry(from)?, &self.sandbox.resolve_entry(to)?)
    }
}
