//! A copy of the package, so that neither the build nor the tests write into the original.

use std::path::{Path, PathBuf};
use std::{fs, io};

use hfl_syntax::{Package, SourceFile};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::settings::MAX_BYTES;
use crate::{BuildTool, GhcError};

/// Folders that hold history or the products of earlier builds.
const LEFT_BEHIND: &[&str] =
    &[".git", ".hg", ".hpc", ".stack-work", ".direnv", "dist", "dist-newstyle", "node_modules"];

pub(crate) struct Scratch {
    folder: TempDir,
    /// The original of the folder that was copied.
    project: PathBuf,
    /// The copy of the package's own folder, which may be one of several in the project.
    pub root: PathBuf,
}

impl Scratch {
    pub fn new(package: &Package, tool: BuildTool) -> Result<Self, GhcError> {
        let root = root_of(package)?;
        let project = project_of(&root, tool).unwrap_or(&root).to_owned();
        let folder = tempfile::Builder::new().prefix("hfl-").tempdir()?;
        let mut scratch = Self { folder, project, root: PathBuf::new() };
        scratch.root = scratch.copy_of(&root);
        fs::create_dir_all(&scratch.root)?;
        if package.is_folder() || tool != BuildTool::Ghc {
            scratch.copy_project()?;
        }
        // What is built is what was read: the text may have been UTF-16, or never on disk.
        for file in package.files() {
            let path = scratch.path_of(&file.source)?;
            fs::create_dir_all(path.parent().unwrap_or(&scratch.root))?;
            fs::write(path, file.source.text())?;
        }
        Ok(scratch)
    }

    /// A place for files of our own, outside the copy.
    pub fn work(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The copy of the project's top folder.
    pub fn project(&self) -> PathBuf {
        self.copy_of(&self.project)
    }

    /// A program's output, with the paths of the copy made relative to the package.
    pub fn conceal(&self, output: &str) -> String {
        output.replace(&format!("{}{}", self.root.display(), std::path::MAIN_SEPARATOR), "")
    }

    /// The copy of a source file.
    pub fn path_of(&self, source: &SourceFile) -> io::Result<PathBuf> {
        let path = std::path::absolute(source.path())?;
        let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
        let resolved = folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
        Ok(self.copy_of(&resolved.unwrap_or(path)))
    }

    /// The whole path is repeated below the scratch folder, so that `..` means what it did.
    fn copy_of(&self, original: &Path) -> PathBuf {
        let names = original.components().filter(|c| matches!(c, std::path::Component::Normal(_)));
        self.work("copy").join(names.collect::<PathBuf>())
    }

    fn copy_project(&self) -> Result<(), GhcError> {
        let wanted = |entry: &walkdir::DirEntry| {
            let old =
                entry.depth() > 0 && LEFT_BEHIND.iter().any(|&name| entry.file_name() == name);
            !old && entry.path() != self.folder.path()
        };
        // Links are followed, or a test could write through one. Broken ones are passed over.
        let walk = WalkDir::new(&self.project).follow_links(true).into_iter();
        let mut bytes = 0;
        for entry in walk.filter_entry(wanted).flatten() {
            let copy = self.copy_of(entry.path());
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy)?;
            } else if entry.file_type().is_file() {
                bytes += entry.metadata().map_err(io::Error::from)?.len();
                if bytes > MAX_BYTES {
                    return Err(GhcError::TooLarge(self.project.clone()));
                }
                copy_writable(entry.path(), &copy)?;
            }
        }
        Ok(())
    }
}

fn copy_writable(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(to)?.permissions().mode();
        fs::set_permissions(to, fs::Permissions::from_mode(mode | 0o200))?;
    }
    Ok(())
}

pub(crate) fn root_of(package: &Package) -> io::Result<PathBuf> {
    Path::new(".").join(package.root().unwrap_or(Path::new(""))).canonicalize()
}

/// The nearest folder, from `root` upwards, that has the tool's project file.
pub(crate) fn project_of(root: &Path, tool: BuildTool) -> Option<&Path> {
    let marker = match tool {
        BuildTool::Ghc => return None,
        BuildTool::Cabal => "cabal.project",
        BuildTool::Stack => "stack.yaml",
    };
    root.ancestors().find(|folder| folder.join(marker).is_file())
}
