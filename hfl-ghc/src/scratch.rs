//! A copy of the project, so that neither the build nor the tests write into the original.
//!
//! It is kept in the user's cache. A file is written only if it differs, so builds are incremental.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use hfl_syntax::{Package, SourceFile};
use hfl_system::{Claim, FolderCache, ProcessError, cache_home};
use rustc_hash::FxHashSet;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::project::{packages, project_of, root_of};
use crate::settings::MAX_BYTES;
use crate::{BuildTool, Driver, GhcError, stand_ins};

const CAPACITY: u64 = 4 << 30;

/// Folders that hold history or the products of builds. They are neither copied nor cleared.
const LEFT_ALONE: &[&str] =
    &[".git", ".hg", ".hpc", ".stack-work", ".direnv", "dist", "dist-newstyle", "node_modules"];

/// Files of the copy that are not as in the original.
pub(crate) type Overlay = BTreeMap<PathBuf, String>;

pub(crate) struct Scratch {
    folder: PathBuf,
    /// What keeps the folder ours: a place in the cache, or else a temporary one.
    tenure: Result<Claim, TempDir>,
    /// Whether an earlier run has left anything in it.
    pub is_warm: bool,
    /// The original of the project's top folder.
    project: PathBuf,
    /// The folders that are copied.
    originals: Vec<PathBuf>,
    /// The copy of the package's own folder, which may be one of several in the project.
    pub root: PathBuf,
}

impl Scratch {
    pub fn new(package: &Package, tool: BuildTool, ghc: Driver) -> Result<Self, GhcError> {
        let root = root_of(package)?;
        let project = project_of(&root, tool).unwrap_or(&root).to_owned();
        let mut originals = Vec::new();
        if package.is_folder() || tool != BuildTool::Ghc {
            let members = packages(package).into_iter().map(|it| resolved(it.folder()));
            originals = members.chain([Ok(project.clone())]).collect::<io::Result<_>>()?;
            originals.sort();
            originals.dedup_by(|inner, outer| inner.starts_with(outer));
        }
        let key = format!("{:?}", (&root, tool, &ghc.settings.options, stand_ins::MODULES));
        let cache = cache_home().filter(|_| package.root().is_some()).map(|home| FolderCache {
            folder: home.join("hfl").join("builds"),
            capacity: CAPACITY,
        });
        let tenure = match cache.map(|it| it.claim(key.as_bytes(), ghc.monitor.flag())) {
            Some(Ok(claim)) => Ok(claim),
            _ if ghc.monitor.is_interrupted() => return Err(ProcessError::Interrupted.into()),
            _ => Err(tempfile::Builder::new().prefix("hfl-").tempdir()?),
        };
        let folder = tenure.as_ref().map_or_else(TempDir::path, Claim::path).canonicalize()?;
        let is_warm = folder.join("copy").exists();
        let root = copy_in(&folder, &root);
        Ok(Self { folder, tenure, is_warm, project, originals, root })
    }

    /// A place for files of our own, outside the copy.
    pub fn work(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// A file at the top of the project: the original, and the copy.
    pub fn project_file(&self, name: &str) -> (PathBuf, PathBuf) {
        let original = self.project.join(name);
        let copy = copy_in(&self.folder, &original);
        (original, copy)
    }

    /// A program's output, with the paths of the copy made relative to the package, or else original.
    pub fn conceal(&self, output: &str) -> String {
        let root = format!("{}{}", self.root.display(), std::path::MAIN_SEPARATOR);
        output.replace(&root, "").replace(&*self.work("copy").to_string_lossy(), "")
    }

    /// The copy of a source file.
    pub fn path_of(&self, source: &SourceFile) -> io::Result<PathBuf> {
        let folder = self.folder_of(source.path().parent().unwrap_or(Path::new("")))?;
        Ok(folder.join(source.path().file_name().unwrap_or_default()))
    }

    /// The copy of a folder, which need not exist.
    pub fn folder_of(&self, folder: &Path) -> io::Result<PathBuf> {
        Ok(copy_in(&self.folder, &resolved(folder)?))
    }

    /// Forgets all that earlier runs have left.
    pub fn clear(&mut self) -> io::Result<()> {
        self.is_warm = false;
        fs::remove_dir_all(&self.folder)?;
        fs::create_dir(&self.folder)
    }

    /// Makes the copy what the original is, but for an overlay. What tests have left is removed.
    pub fn fill(&self, overlay: &Overlay) -> Result<(), GhcError> {
        let files = self.originals_by_copy()?;
        let kept = files.keys().chain(overlay.keys()).chain([&self.root]);
        self.remove_all_but(&kept.flat_map(|path| path.ancestors()).collect())?;
        fs::create_dir_all(&self.root)?;
        for (copy, original) in files.iter().filter(|(copy, _)| !overlay.contains_key(*copy)) {
            if original.is_dir() {
                fs::create_dir_all(copy)?;
            } else {
                update(copy, &fs::read(original)?)?;
                copy_mode(original, copy)?;
            }
        }
        Ok(overlay.iter().try_for_each(|(copy, text)| update(copy, text.as_bytes()))?)
    }

    fn originals_by_copy(&self) -> Result<BTreeMap<PathBuf, PathBuf>, GhcError> {
        // The cache may lie inside the project, as CI services like it to.
        let cache = self.folder.parent().filter(|_| self.tenure.is_ok()).unwrap_or(&self.folder);
        let is_wanted = |entry: &DirEntry| !is_left_alone(entry) && entry.path() != cache;
        let (mut files, mut bytes) = (BTreeMap::new(), 0);
        for folder in &self.originals {
            // Links are followed, or a test could write through one. Broken ones are passed over.
            let walk = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted);
            for entry in walk.flatten().filter(|it| it.path().is_dir() || it.path().is_file()) {
                bytes += entry.metadata().map_err(io::Error::from)?.len();
                if bytes > MAX_BYTES {
                    return Err(GhcError::TooLarge(folder.clone()));
                }
                files.insert(copy_in(&self.folder, entry.path()), entry.into_path());
            }
        }
        Ok(files)
    }

    fn remove_all_but(&self, kept: &FxHashSet<&Path>) -> io::Result<()> {
        let walk =
            WalkDir::new(self.work("copy")).into_iter().filter_entry(|it| !is_left_alone(it));
        for entry in Vec::from_iter(walk.flatten()).into_iter().rev() {
            let path = entry.path();
            let is_stacks = path.ends_with("stack.yaml.lock")
                || path.extension() == Some("cabal".as_ref())
                    && kept.contains(&*path.with_file_name("package.yaml"));
            // A link that a test has left would be written through.
            if entry.path_is_symlink() || !(kept.contains(path) || is_stacks) {
                match entry.file_type().is_dir() {
                    true => fs::remove_dir_all(path)?,
                    false => fs::remove_file(path)?,
                }
            }
        }
        Ok(())
    }
}

fn resolved(folder: &Path) -> io::Result<PathBuf> {
    let folder = std::path::absolute(Path::new(".").join(folder))?;
    Ok(folder.canonicalize().unwrap_or(folder))
}

/// The whole path is repeated below the scratch folder, so that `..` means what it did.
fn copy_in(scratch: &Path, original: &Path) -> PathBuf {
    let names = original.components().filter(|c| matches!(c, std::path::Component::Normal(_)));
    scratch.join("copy").join(names.collect::<PathBuf>())
}

fn is_left_alone(entry: &DirEntry) -> bool {
    entry.depth() > 0 && LEFT_ALONE.iter().any(|&name| entry.file_name() == name)
}

fn update(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

/// A script stays executable, and a read-only file can be updated.
fn copy_mode(original: &Path, copy: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(original)?.permissions().mode();
        fs::set_permissions(copy, fs::Permissions::from_mode(mode | 0o200))?;
    }
    Ok(())
}
