//! The files of one submission.

use std::path::{Path, PathBuf};

use hfl_syntax::{Package, PackageFile, ReadError, Role, SourceFile};
use hfl_system::same_file;
use walkdir::WalkDir;

use super::{Error, archive, refused};

const MOST_SOURCES: usize = 500;
const MOST_ARCHIVES: usize = 8;

/// One student's submission.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of its file or folder, or what the names of its files share.
    pub name: String,
    /// The student's name.
    pub student: String,
    /// Where reports say that it is.
    pub path: PathBuf,
    pub(super) parts: Vec<Located>,
}

/// A file or folder. One from an archive is shown as if the archive were a folder.
#[derive(Clone, Debug)]
pub(super) struct Located {
    pub real: PathBuf,
    pub shown: PathBuf,
}

impl Located {
    pub fn join(&self, path: impl AsRef<Path>) -> Self {
        if path.as_ref().as_os_str().is_empty() {
            return self.clone();
        }
        Self { real: self.real.join(&path), shown: self.shown.join(&path) }
    }
}

/// The files that matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Source,
    Manifest,
    Archive,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let (_, extension) = name
            .strip_suffix("hs.txt")
            .map_or(&*name, |stem| &name[..stem.len() + 2])
            .rsplit_once('.')?;
        match extension {
            "hs" | "lhs" => Some(Self::Source),
            "zip" => Some(Self::Archive),
            _ => (extension == "cabal" || name == "package.yaml").then_some(Self::Manifest),
        }
    }
}

/// Whether a file or folder was left by a tool, and not written by the student.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "dist", "dist-newstyle", "Setup.hs"].contains(&name)
}

impl Entry {
    /// Every Haskell file in it, at any depth and in any zip file, with its package's extensions.
    pub fn read(&self) -> Result<Vec<PackageFile>, Error> {
        let (mut files, mut archives) = (Vec::new(), Vec::new());
        for part in &self.parts {
            if part.real.is_symlink() {
                return Err(refused(
                    &self.path,
                    "it is a link, which could lead to someone else's work",
                ));
            }
            self.gather(part, &mut files, &mut archives)?;
        }
        if archives.len() > MOST_ARCHIVES {
            return Err(refused(&self.path, "it has more than the limit of 8 zip files"));
        }
        for archive in archives {
            let unpacked = archive::unpack(&archive, archive::SUBMISSION)?;
            let folder = Located { real: unpacked.path().into(), shown: archive.shown };
            self.gather(&folder, &mut files, &mut Vec::new())?;
        }
        if files.is_empty() {
            return Err(refused(&self.path, "it has no Haskell file"));
        }
        // A package's module is imported in place of a library's, so it could stand in for Hspec.
        let code = Package::from_files(None, files.clone());
        if code.module_names().any(|name| hfl_library::world().library_module(name).is_some()) {
            let problem =
                "it has a module with a library's name, which could replace the tests' own";
            return Err(refused(&self.path, problem));
        }
        Ok(files)
    }

    fn gather(
        &self,
        root: &Located,
        files: &mut Vec<PackageFile>,
        archives: &mut Vec<Located>,
    ) -> Result<(), Error> {
        let (mut sources, mut described) = (Vec::new(), Vec::new());
        let walk = WalkDir::new(&root.real).sort_by_file_name().into_iter();
        for found in walk
            .filter_entry(|it| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy()))
        {
            let found = found
                .map_err(|error| ReadError::Io { path: root.shown.clone(), cause: error.into() })?;
            let file = root.join(found.path().strip_prefix(&root.real).unwrap_or(found.path()));
            let Some(kind) = Kind::of(&file.real).filter(|_| file.real.is_file()) else { continue };
            if found.path_is_symlink() && !is_within(&file.real, &root.real) {
                return Err(refused(
                    &self.path,
                    "it takes a source file from outside its own folder",
                ));
            }
            match (kind, file.real.parent().filter(|_| found.depth() > 0)) {
                (Kind::Source, _) => sources.push(file),
                (Kind::Archive, _) => archives.push(file),
                // Without its package file, a source still has its own pragmas.
                (Kind::Manifest, folder) => {
                    described.extend(folder.and_then(|it| Package::open(&[it]).ok()))
                }
            }
            if files.len() + sources.len() > MOST_SOURCES {
                return Err(refused(&self.path, "it has more than the limit of 500 Haskell files"));
            }
        }
        for Located { real, mut shown } in sources {
            if shown.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) {
                shown.set_extension("");
            }
            let source = SourceFile::new(shown, SourceFile::read(&real)?.text());
            let known = described
                .iter()
                .flat_map(Package::files)
                .find(|it| same_file(it.source.path(), &real));
            // Nothing else of the package is kept, as its folders and dependencies could lead anywhere.
            let mut file = PackageFile::new(source, Role::Code);
            if let Some(known) = known {
                (file.extensions, file.extension_names) =
                    (known.extensions, known.extension_names.clone());
            }
            (file.is_test_main, file.discovers_specs) = (false, false);
            files.push(file);
        }
        Ok(())
    }
}

fn is_within(path: &Path, folder: &Path) -> bool {
    let real = path.canonicalize().ok().zip(folder.canonicalize().ok());
    real.is_some_and(|(path, folder)| path.starts_with(folder))
}
