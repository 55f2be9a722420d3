//! The Haskell files under a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{MAX_PACKAGE_FILES, PackageError};
use crate::tree::tidy;
use crate::{Name, ReadError};

/// Folders of build products.
const GENERATED: [&str; 4] = ["dist", "dist-newstyle", "node_modules", "target"];

pub(super) fn sources_under(folder: &Path) -> Result<Vec<PathBuf>, PackageError> {
    walk(folder, |name| !name.starts_with('.') && !GENERATED.contains(&name))
}

/// The files whose paths from the folder are those of modules.
pub(super) fn modules_under(folder: &Path) -> Result<Vec<PathBuf>, PackageError> {
    if Path::new(".").join(folder).is_dir() {
        walk(folder, |name| name.starts_with(char::is_uppercase))
    } else {
        Ok(Vec::new())
    }
}

/// The module that a path from a source folder leads to, if it is the path of one.
pub(super) fn module_name(relative: &Path) -> Option<Name> {
    let is_name = |part: &&str| {
        part.starts_with(char::is_uppercase)
            && part.chars().all(|c| c.is_alphanumeric() || "_'".contains(c))
    };
    let stem = relative.with_extension("");
    let parts: Option<Vec<_>> = stem.iter().map(|part| part.to_str().filter(is_name)).collect();
    Some(parts?.join(".").into())
}

fn walk(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>, PackageError> {
    let belongs = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || is_wanted(&name) && !matches!(&*name, "Setup.hs" | "Setup.lhs")
    };
    let mut paths = Vec::new();
    let entries = WalkDir::new(Path::new(".").join(folder)).sort_by_file_name();
    for entry in entries.into_iter().filter_entry(belongs) {
        let entry = entry.map_err(|error| ReadError::Io {
            path: error.path().unwrap_or(folder).into(),
            cause: error.into(),
        })?;
        let path = entry.path();
        if path.extension().is_some_and(|it| it == "hs" || it == "lhs") && path.is_file() {
            paths.push(tidy(path));
        }
        if paths.len() > MAX_PACKAGE_FILES {
            return Err(PackageError::TooManyFiles(folder.into()));
        }
    }
    Ok(paths)
}
