//! Which files go with a document.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hfl_locate::Error;
use hfl_syntax::{Package, PackageFile, Role, SourceFile};
use walkdir::WalkDir;

/// Where a folder with no package file keeps modules, beside its top.
const SOURCE_FOLDERS: [&str; 6] = ["src", "lib", "app", "test", "tests", "spec"];
/// How many of such a folder's files are looked at.
const MOST_NEIGHBOURS: usize = 500;

/// The text of each open document.
pub type Texts = BTreeMap<PathBuf, SourceFile>;

/// A document's surroundings, as they are on disk.
pub struct Project {
    /// The folder or the files that `hfl locate` would be given.
    pub named: Vec<PathBuf>,
    /// The document and whatever it could import.
    pub around: Package,
    /// The document and the tests that use it.
    pub tested: Package,
}

impl Project {
    pub fn of(document: &SourceFile) -> Result<Self, Error> {
        let path = document.path();
        if !(path.is_absolute() && path.is_file()) {
            return Ok(Self::whole(path, Package::from_sources([document.clone()])));
        }
        let own = Package::open(&[path])?;
        let Some(component) = own.files()[0].component() else { return Self::loose(path, own) };
        let declared = Package::open(&[component.folder()])?;
        Ok(match file_at(&declared, path) {
            Some(_) => Self::whole(component.folder(), declared),
            None => Self::whole(path, own),
        })
    }

    fn whole(named: &Path, package: Package) -> Self {
        Self { named: vec![named.into()], around: package.clone(), tested: package }
    }

    /// With no package file, a folder may hold many programs that have nothing to do with each other.
    fn loose(path: &Path, own: Package) -> Result<Self, Error> {
        let neighbours = own.root().into_iter().flat_map(sources_near).filter(|it| it != path);
        let paths: Vec<_> = [path.into()].into_iter().chain(neighbours).collect();
        let Ok(around) = Package::open(&paths) else { return Ok(Self::whole(path, own)) };
        let uses_it = |suite: &PathBuf| {
            Package::open(&[suite]).is_ok_and(|suite| file_at(&suite, path).is_some())
        };
        let suites = around.files().iter().filter(|it| it.role == Role::Test && it.is_test_main);
        let mut named: Vec<_> = suites.map(|it| it.source.path().into()).filter(uses_it).collect();
        if named.is_empty() {
            return Ok(Self { named: vec![path.into()], around, tested: own });
        }
        named.sort();
        Ok(Self { tested: Package::open(&named)?, named, around })
    }
}

fn sources_near(root: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        let is_source_folder = || SOURCE_FOLDERS.iter().any(|name| entry.file_name() == *name);
        entry.depth() != 1 || !entry.file_type().is_dir() || is_source_folder()
    });
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    let is_haskell = |path: &PathBuf| path.extension().is_some_and(|it| it == "hs" || it == "lhs");
    files.map(|entry| entry.into_path()).filter(is_haskell).take(MOST_NEIGHBOURS)
}

pub fn file_at<'p>(package: &'p Package, path: &Path) -> Option<&'p PackageFile> {
    package.files().iter().find(|file| file.source.path() == path)
}

/// A package as the editor has it.
pub fn as_edited(package: &Package, texts: &Texts) -> Package {
    let differs = |text: &&SourceFile| {
        file_at(package, text.path()).is_some_and(|file| file.source.text() != text.text())
    };
    texts.values().filter(differs).fold(package.clone(), |package, text| package.with_source(text))
}
