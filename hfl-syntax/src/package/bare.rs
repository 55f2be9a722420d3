//! Finds sources that no package file describes.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::role::{CODE_FOLDERS, TEST_FOLDERS, by_convention};
use super::walk::{modules_under, sources_under};
use super::{PackageError, PackageFile, Role, specs};
use crate::cpp::Setup;
use crate::tree::{canonical, parent, tidy, within};
use crate::{Name, SourceFile};

/// Every source under a folder.
pub(super) fn folder(root: &Path) -> Result<Vec<PackageFile>, PackageError> {
    let root = tidy(root);
    let found = sources_under(&root)?.into_iter().map(|path| read(&root, &path));
    Ok(by_convention(found.collect::<Result<_, _>>()?))
}

/// A file, and its path from the root.
fn read(root: &Path, path: &Path) -> Result<(PackageFile, PathBuf), PackageError> {
    let source = SourceFile::read(path)?.with_setup(Setup::bare(Some(root)));
    Ok((PackageFile::new(source, Role::Code), relative(root, path)))
}

pub(super) fn relative(root: &Path, path: &Path) -> PathBuf {
    match path.strip_prefix(root) {
        Ok(relative) if relative.is_relative() && !relative.starts_with("..") => relative.into(),
        _ => within(root, path).unwrap_or_else(|| path.into()),
    }
}

/// The named files and whatever they import from the folders round them, after the root of those.
pub(super) fn named_files(paths: &[PathBuf]) -> Result<(PathBuf, Vec<PackageFile>), PackageError> {
    let root = project_of(&PackageFile::new(SourceFile::read(&paths[0])?, Role::Code));
    let mut files = Collection {
        root,
        found: Vec::new(),
        seen: FxHashSet::default(),
        wanted: FxHashSet::default(),
    };
    paths.iter().try_for_each(|path| files.add(path))?;
    let mut folders: Vec<_> = files.found.iter().map(|(file, _)| module_root(file)).collect();
    folders.extend(CODE_FOLDERS.map(|folder| files.root.join(folder)));
    folders.dedup();
    files.follow_imports(&folders)?;
    Ok((files.root, by_convention(files.found)))
}

struct Collection {
    root: PathBuf,
    found: Vec<(PackageFile, PathBuf)>,
    seen: FxHashSet<PathBuf>,
    /// The modules that are there, or have been looked for.
    wanted: FxHashSet<Name>,
}

impl Collection {
    fn add(&mut self, path: &Path) -> Result<(), PackageError> {
        if self.seen.insert(canonical(path).unwrap_or_else(|| path.into())) {
            self.found.push(read(&self.root, path)?);
        }
        Ok(())
    }

    fn follow_imports(&mut self, folders: &[PathBuf]) -> Result<(), PackageError> {
        self.wanted.extend(self.found.iter().map(|(file, _)| file.outline.name.clone()));
        let mut next = 0;
        while let Some((file, _)) = self.found.get(next) {
            let imports = file.outline.imports.iter();
            let new = imports.filter(|&module| self.wanted.insert(module.clone()));
            let mut paths: Vec<_> = new.filter_map(|module| file_of(module, folders)).collect();
            paths.extend(run_with(file)?);
            paths.iter().try_for_each(|path| self.add(path))?;
            next += 1;
        }
        Ok(())
    }
}

/// The files that hspec-discover runs a file with: a driver's specs, and a spec's hooks.
pub(super) fn run_with(file: &PackageFile) -> Result<Vec<PathBuf>, PackageError> {
    let path = file.source.path();
    let mut paths = Vec::new();
    if file.discovers_specs {
        paths = modules_under(parent(path))?;
        paths.retain(|path| specs::is_found_by(file, path));
    } else if specs::is_spec(path) {
        let folders = path.ancestors().skip(1).take(file.outline.name.split('.').count());
        paths.extend(folders.filter_map(|folder| file_of("SpecHook", &[folder.into()])));
    }
    Ok(paths)
}

fn file_of(module: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let stem = module.replace('.', "/");
    let candidates = |folder: &PathBuf| ["hs", "lhs"].map(|it| folder.join(format!("{stem}.{it}")));
    folders.iter().flat_map(candidates).find(|path| path.is_file())
}

/// The folder from which the file's module name leads to it, or else the file's own.
fn module_root(file: &PackageFile) -> PathBuf {
    let path = file.source.path();
    let name = &file.outline.name;
    // The path as it was given may start below that folder.
    let leads_here = |path: &Path| path.with_extension("").ends_with(name.replace('.', "/"));
    let is_nested = leads_here(path) || canonical(path).is_some_and(|it| leads_here(&it));
    let levels = if is_nested { name.matches('.').count() } else { 0 };
    match path.ancestors().nth(levels + 1) {
        Some(root) if leads_here(path) || levels == 0 => root.into(),
        _ => tidy(&parent(path).join("../".repeat(levels))),
    }
}

/// The root of a project with no package file: above `src/` or `test/` if it has both.
fn project_of(file: &PackageFile) -> PathBuf {
    let folder = module_root(file);
    let is_one_of = |names: [&str; 3]| names.iter().any(|name| folder.ends_with(name));
    let beside = |names: [&str; 3]| names.iter().any(|name| parent(&folder).join(name).is_dir());
    let paired = is_one_of(TEST_FOLDERS) && beside(CODE_FOLDERS)
        || is_one_of(CODE_FOLDERS) && beside(TEST_FOLDERS);
    if paired { parent(&folder).into() } else { folder }
}

/// The file beside a named one that it imports, though its package file does not lead there.
pub(super) fn neighbour(file: &PackageFile, module: &str) -> Option<PathBuf> {
    file_of(module, &[module_root(file)])
}
