//! Who handed in what.

mod archive;
mod entry;
mod exports;
mod shard;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hfl_locate::Error;
use hfl_syntax::ReadError;
use hfl_system::same_file;
use tempfile::TempDir;

pub use entry::Entry;
use entry::{Kind, Located};
pub use shard::{BadShard, Shard};

pub fn refused(path: &Path, problem: &'static str) -> Error {
    Error::Submission { path: path.into(), problem }
}

/// The submissions of a class, in order of name.
#[derive(Clone, Debug)]
pub struct Roll {
    /// The submissions.
    pub entries: Vec<Entry>,
    /// The files that are none.
    pub strays: Vec<PathBuf>,
    /// Where the entries lie, if they came in an archive.
    _unpacked: Option<Arc<TempDir>>,
}

impl Roll {
    /// A class of one.
    pub fn single(path: &Path) -> Self {
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let parts = vec![Located { real, shown: path.into() }];
        let entry = Entry { student: exports::plain(&name), name, path: path.into(), parts };
        Self { entries: vec![entry], strays: Vec::new(), _unpacked: None }
    }

    /// Lists a shard of a folder or zip file, less hidden files and those of `except`.
    pub fn open(path: &Path, shard: Shard, except: &[&Path]) -> Result<Self, Error> {
        let mut folder = Located { real: path.into(), shown: path.into() };
        let is_archive = path.is_file() && Kind::of(path) == Some(Kind::Archive);
        let unpacked = is_archive.then(|| archive::unpack(&folder, archive::CLASS)).transpose()?;
        if let Some(unpacked) = &unpacked {
            folder.real = unpacked.path().into();
        }
        let mut names = list(&folder)?;
        // Zipping a folder puts everything one level down.
        while let (true, [only]) = (is_archive, &names[..])
            && folder.real.join(only).is_dir()
            && exports::recognise(only, &title(&folder)).is_none()
        {
            folder = folder.join(only);
            names = list(&folder)?;
        }

        let title = title(&folder);
        let (mut entries, mut strays) = (BTreeMap::new(), Vec::new());
        for name in names {
            let part = folder.join(&name);
            if !part.real.is_symlink() && except.iter().any(|path| same_file(path, &part.real)) {
                continue;
            }
            let is_work = part.real.is_dir()
                || matches!(Kind::of(&part.real), Some(Kind::Source | Kind::Archive));
            // A student who is on the platform's list gets a row, whatever they handed in.
            let Some((name, student)) = exports::recognise(&name, &title)
                .or_else(|| is_work.then(|| (name.clone(), exports::plain(&name))))
            else {
                strays.push(part.shown);
                continue;
            };
            let path = folder.shown.join(&name);
            let entry = entries.entry(name.clone()).or_insert(Entry {
                name,
                student,
                path,
                parts: Vec::new(),
            });
            entry.parts.push(part);
        }
        if entries.is_empty() {
            return Err(refused(
                path,
                "there is no submission here: no Haskell file, zip file or folder",
            ));
        }
        let entries = shard.of(entries.into_values().collect());
        Ok(Self { entries, strays, _unpacked: unpacked.map(Arc::new) })
    }
}

/// Whether a file, behind any links, is of a kind that submissions are made of.
pub fn is_work(path: &Path) -> bool {
    let is_of_kind = |path: &Path| path.is_file() && Kind::of(path).is_some();
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    is_of_kind(path) || is_of_kind(&real)
}

fn title(folder: &Located) -> String {
    let path = folder.shown.canonicalize().unwrap_or_else(|_| folder.shown.clone());
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn list(folder: &Located) -> Result<Vec<String>, Error> {
    let unreadable = |cause| ReadError::Io { path: folder.shown.clone(), cause };
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder.real).map_err(unreadable)? {
        names.push(entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.') && name != "__MACOSX");
    names.sort();
    Ok(names)
}
