//! Finds a package's files on disk.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::manifest::{self, Component, without_dots};
use super::role::{CODE_FOLDERS, Found, TEST_FOLDERS, assemble, is_spec};
use super::{MAX_PACKAGE_FILES, Package, PackageError};
use crate::{Name, ReadError, SourceFile};

/// Folders of build products.
const GENERATED: [&str; 4] = ["dist", "dist-newstyle", "node_modules", "target"];

pub(super) fn folder(root: &Path) -> Result<Package, PackageError> {
    let components = manifest::find(root).map_or(Ok(Vec::new()), |path| manifest::read(&path))?;
    let mut folders: Vec<_> =
        components.iter().flat_map(|it| &it.folders).map(|it| root.join(it)).collect();
    if folders.is_empty() {
        folders.push(root.into());
    }
    let mut paths = Vec::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        paths.extend(sources_under(folder)?);
    }
    paths.sort();
    paths.dedup();
    if paths.is_empty() {
        return Err(PackageError::Empty(root.into()));
    }
    let base = without_dots(root);
    let found = paths.into_iter().map(|path| read(&base, &path)).collect::<Result<_, _>>()?;
    Ok(Package { is_folder: true, ..assemble(Some(root.into()), found, &components) })
}

fn sources_under(folder: &Path) -> Result<Vec<PathBuf>, PackageError> {
    let belongs = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let generated = entry.file_type().is_dir() && GENERATED.contains(&&*name);
        entry.depth() == 0
            || !(name.starts_with('.') || generated || matches!(&*name, "Setup.hs" | "Setup.lhs"))
    };
    let mut paths = Vec::new();
    for entry in WalkDir::new(Path::new(".").join(folder))
        .sort_by_file_name()
        .into_iter()
        .filter_entry(belongs)
    {
        let entry = entry.map_err(|error| ReadError::Io {
            path: error.path().unwrap_or(folder).into(),
            cause: error.into(),
        })?;
        let path = entry.path();
        if path.extension().is_some_and(|it| it == "hs" || it == "lhs") && path.is_file() {
            paths.push(without_dots(path));
        }
        if paths.len() > MAX_PACKAGE_FILES {
            return Err(PackageError::TooManyFiles(folder.into()));
        }
    }
    Ok(paths)
}

fn read(root: &Path, path: &Path) -> Result<Found, ReadError> {
    let relative = match path.strip_prefix(root) {
        Ok(relative) if relative.is_relative() => relative.into(),
        _ => within(root, path).unwrap_or_else(|| path.into()),
    };
    Ok(Found::new(relative, SourceFile::read(path)?))
}

/// The way from `root` to `path`, however each is spelt.
fn within(root: &Path, path: &Path) -> Option<PathBuf> {
    let root = Path::new(".").join(root).canonicalize().ok()?;
    Some(path.canonicalize().ok()?.strip_prefix(root).ok()?.into())
}

/// The named files, and whatever they import from the folders round them.
pub(super) fn named_files(paths: &[&Path]) -> Result<Package, PackageError> {
    let first = Found::new(PathBuf::new(), SourceFile::read(without_dots(paths[0]))?);
    let (root, components) =
        enclosing_package(first.source.path())?.unwrap_or_else(|| (project_of(&first), Vec::new()));
    let relative = within(&root, first.source.path()).unwrap_or_default();
    let mut files = Collection {
        root,
        found: Vec::new(),
        seen: FxHashSet::default(),
        wanted: FxHashSet::default(),
    };
    files.seen.insert(identity(first.source.path()));
    files.found.push(Found { relative, ..first });
    paths[1..].iter().try_for_each(|path| files.add(&without_dots(path)))?;

    let mut folders: Vec<_> = files.found.iter().map(module_root).collect();
    let declared = components.iter().flat_map(|it| &it.folders).map(PathBuf::as_path);
    folders.extend(declared.chain(CODE_FOLDERS.map(Path::new)).map(|it| files.root.join(it)));
    folders.dedup();
    files.follow_imports(&folders)?;
    let root = if files.root.as_os_str().is_empty() { ".".into() } else { files.root };
    Ok(assemble(Some(root), files.found, &components))
}

struct Collection {
    root: PathBuf,
    found: Vec<Found>,
    seen: FxHashSet<PathBuf>,
    /// The modules that are there, or have been looked for.
    wanted: FxHashSet<Name>,
}

impl Collection {
    fn add(&mut self, path: &Path) -> Result<(), PackageError> {
        if self.seen.insert(identity(path)) {
            self.found.push(read(&self.root, path)?);
        }
        Ok(())
    }

    fn follow_imports(&mut self, folders: &[PathBuf]) -> Result<(), PackageError> {
        self.wanted.extend(self.found.iter().map(|it| it.outline.name.clone()));
        let mut next = 0;
        while let Some(Found { outline, source, .. }) = self.found.get(next) {
            let new = outline.imports.iter().filter(|&module| self.wanted.insert(module.clone()));
            let mut paths: Vec<_> = new.filter_map(|module| file_of(module, folders)).collect();
            if outline.discovers_specs {
                paths.extend(
                    sources_under(parent(source.path()))?.into_iter().filter(|it| is_spec(it)),
                );
            }
            paths.iter().try_for_each(|path| self.add(path))?;
            next += 1;
        }
        Ok(())
    }
}

fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn file_of(module: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let stem = module.replace('.', "/");
    let candidates = |folder: &PathBuf| ["hs", "lhs"].map(|it| folder.join(format!("{stem}.{it}")));
    folders.iter().flat_map(candidates).find(|path| path.is_file())
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// The folder from which the file's module name leads to it, or else the file's own.
fn module_root(file: &Found) -> PathBuf {
    let path = file.source.path();
    let name = &file.outline.name;
    let levels = if path.with_extension("").ends_with(name.replace('.', "/")) {
        name.split('.').count()
    } else {
        1
    };
    path.ancestors().nth(levels).unwrap_or(Path::new("")).into()
}

/// The root of a project with no package file: above `src/` or `test/` if it has both.
fn project_of(file: &Found) -> PathBuf {
    let folder = module_root(file);
    let is_one_of = |names: [&str; 3]| names.iter().any(|name| folder.ends_with(name));
    let beside = |names: [&str; 3]| names.iter().any(|name| parent(&folder).join(name).is_dir());
    let paired = is_one_of(TEST_FOLDERS) && beside(CODE_FOLDERS)
        || is_one_of(CODE_FOLDERS) && beside(TEST_FOLDERS);
    if paired { parent(&folder).into() } else { folder }
}

/// The nearest package above `file`, if the file is in one of its source folders.
fn enclosing_package(file: &Path) -> Result<Option<(PathBuf, Vec<Component>)>, PackageError> {
    let absolute = identity(file);
    let mut folders =
        file.ancestors().skip(1).chain(absolute.ancestors().skip(file.iter().count() + 1));
    let Some(path) = folders.find_map(manifest::find) else { return Ok(None) };
    let (root, components) = (parent(&path).to_owned(), manifest::read(&path)?);
    let relative = within(&root, file);
    let owns = relative
        .is_some_and(|relative| components.iter().any(|it| it.depth_of(&relative).is_some()));
    Ok(owns.then_some((root, components)))
}
