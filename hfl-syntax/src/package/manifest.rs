//! What `package.yaml` and `.cabal` files have in common.

use std::fs;
use std::path::{Component as Step, Path, PathBuf};

use super::{PackageError, Role, cabal, hpack};
use crate::SourceFile;

/// A library, an executable or a test suite.
pub(super) struct Component {
    pub role: Role,
    /// Relative to the package file; never empty.
    pub folders: Vec<PathBuf>,
    /// The language, the default extensions, and any that GHC's options turn on.
    pub extension_names: Vec<String>,
    /// A file's path within one of the folders, or a module's name.
    pub main: Option<String>,
}

/// The fields of a component that matter here, as either kind of file spells them.
#[derive(Clone, Default)]
pub(super) struct Fields {
    pub folders: Vec<String>,
    pub language: Option<String>,
    pub extensions: Vec<String>,
    pub options: Vec<String>,
}

impl Fields {
    pub fn extend(&mut self, more: Fields) {
        self.folders.extend(more.folders);
        self.language = more.language.or(self.language.take());
        self.extensions.extend(more.extensions);
        self.options.extend(more.options);
    }

    pub fn into_component(self, role: Role, main: Option<&str>) -> Component {
        let mut folders: Vec<_> =
            self.folders.iter().map(|it| without_dots(Path::new(it))).collect();
        if folders.is_empty() {
            folders.push(PathBuf::new());
        }
        let options = self.options.iter().flat_map(|options| options.split_whitespace());
        let from_options = options.filter_map(|option| option.strip_prefix("-X")).map(String::from);
        let extension_names =
            self.language.into_iter().chain(self.extensions).chain(from_options).collect();
        Component { role, folders, extension_names, main: main.map(String::from) }
    }
}

impl Component {
    /// The length of its deepest folder that holds `path`.
    pub fn depth_of(&self, path: &Path) -> Option<usize> {
        let holding = self.folders.iter().filter(|folder| path.starts_with(folder));
        holding.map(|folder| folder.components().count()).max()
    }

    pub fn has_main(&self, path: &Path) -> bool {
        let Some(main) = &self.main else { return false };
        let is_file = main.ends_with(".hs") || main.ends_with(".lhs");
        let file = if is_file { main.clone() } else { main.replace('.', "/") + ".hs" };
        self.folders.iter().any(|folder| without_dots(&folder.join(&file)) == path)
    }
}

pub(super) fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|step| *step != Step::CurDir).collect()
}

/// The package file of `folder`. hpack writes the `.cabal` file, so its own comes first.
pub(super) fn find(folder: &Path) -> Option<PathBuf> {
    let hpack = folder.join("package.yaml");
    if hpack.is_file() {
        return Some(hpack);
    }
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten();
    let paths = entries.map(|entry| folder.join(entry.file_name()));
    paths.filter(|path| path.extension().is_some_and(|it| it == "cabal") && path.is_file()).min()
}

pub(super) fn read(path: &Path) -> Result<Vec<Component>, PackageError> {
    let source = SourceFile::read(path)?;
    let parse = if path.ends_with("package.yaml") { hpack::components } else { cabal::components };
    parse(&source).map_err(|cause| PackageError::Manifest { path: path.into(), cause })
}
