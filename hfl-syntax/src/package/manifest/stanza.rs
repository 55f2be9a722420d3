//! What a package file says of one library, executable or suite.

use std::path::{Path, PathBuf};

use super::hpack::{INFERS_MODULES, UNMODELLED};
use super::{Fields, Range};
use crate::Name;
use crate::tree::tidy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Library,
    Executable,
    Suite,
    Benchmark,
}

#[derive(Debug)]
pub(crate) struct Stanza {
    pub kind: Kind,
    /// Empty for a package's main library.
    pub name: String,
    pub is_buildable: bool,
    /// Relative to the package file; never empty.
    pub folders: Vec<PathBuf>,
    pub include_folders: Vec<PathBuf>,
    /// The language, the default extensions, and any that GHC's options turn on.
    pub extension_names: Vec<String>,
    /// GHC's and the preprocessor's.
    pub options: Vec<String>,
    /// A file's path within one of the folders.
    pub main: Option<PathBuf>,
    pub exposed_modules: Vec<Name>,
    pub other_modules: Vec<Name>,
    /// The modules of its dependencies that it exposes as its own.
    pub reexported_modules: Vec<Name>,
    /// Whether it has every module in its folders, listed or not.
    pub infers_modules: bool,
    pub needs: Vec<Need>,
    /// A field that hfl does not follow, and without which right code may fail.
    pub unmodelled: Option<String>,
}

/// An entry of `build-depends`.
#[derive(Debug)]
pub(crate) struct Need {
    pub package: String,
    /// The name of one of the package's libraries, which for the main one is the package's.
    pub library: String,
    pub range: Range,
}

impl Stanza {
    pub fn new(kind: Kind, name: &str, fields: &Fields) -> Self {
        let paths = |field| fields.list(field).map(|it| tidy(Path::new(it))).collect::<Vec<_>>();
        let modules = |field| fields.list(field).map(Name::from).collect::<Vec<_>>();
        let mut folders = [paths("hs-source-dirs"), paths("hs-source-dir")].concat();
        if folders.is_empty() {
            folders.push(PathBuf::new());
        }
        let options: Vec<_> =
            fields.options("ghc-options").chain(fields.options("cpp-options")).collect();
        let from_options = options.iter().filter_map(|option| match &option[..] {
            "-cpp" => Some("CPP"),
            option => option.strip_prefix("-X"),
        });
        let language = fields.word("default-language").unwrap_or("Haskell98");
        let extensions = fields.list("default-extensions").chain(fields.list("extensions"));
        let extension_names = [language].into_iter().chain(extensions).chain(from_options);
        let included = options.iter().filter_map(|option| option.strip_prefix("-I"));
        let (exposed_modules, other_modules) =
            (modules("exposed-modules"), modules("other-modules"));
        let lists_nothing = kind == Kind::Library && exposed_modules.is_empty();
        let reexports = fields.all("reexported-modules").flat_map(|list| list.split(','));
        let reexports = reexports.filter_map(|it| it.trim().trim_matches('"').rsplit(':').next());
        Self {
            kind,
            name: name.into(),
            is_buildable: !fields.list("buildable").any(|it| it.eq_ignore_ascii_case("false")),
            folders,
            include_folders: paths("include-dirs")
                .into_iter()
                .chain(included.map(Into::into))
                .collect(),
            extension_names: extension_names.map(String::from).collect(),
            main: fields.word("main-is").map(|main| tidy(Path::new(main))),
            exposed_modules,
            other_modules,
            reexported_modules: reexports.map(Name::from).collect(),
            infers_modules: fields.switch(INFERS_MODULES).unwrap_or(lists_nothing),
            needs: fields.all("build-depends").flat_map(needs).collect(),
            unmodelled: unmodelled(fields),
            options,
        }
    }

    /// Whether it holds code that tests may be about.
    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Library | Kind::Executable)
    }

    pub fn lists(&self, module: &str) -> bool {
        self.exposed_modules.iter().chain(&self.other_modules).any(|it| it == module)
    }

    /// The length of its deepest folder that holds `path`.
    pub fn depth_of(&self, path: &Path) -> Option<usize> {
        let holding = self.folders.iter().filter(|folder| path.starts_with(folder));
        holding.map(|folder| folder.components().count()).max()
    }

    pub fn has_main(&self, path: &Path) -> bool {
        self.main.iter().any(|main| self.folders.iter().any(|it| tidy(&it.join(main)) == path))
    }

    /// Whether a file would come out the same from both.
    pub fn builds_like(&self, other: &Self) -> bool {
        let macros = |it: &Self| -> Vec<String> {
            it.options.iter().filter(|option| option.contains("-D")).cloned().collect()
        };
        (&self.folders, &self.extension_names, macros(self))
            == (&other.folders, &other.extension_names, macros(other))
    }
}

fn unmodelled(fields: &Fields) -> Option<String> {
    let backpack = ["mixins", "signatures"].into_iter().find(|it| fields.word(it).is_some());
    let backpack = backpack.map(|field| format!("cabal's `{field}` field"));
    backpack.or_else(|| fields.word(UNMODELLED).map(String::from))
}

/// Reads a list such as `base >= 4 && < 5, text, shapes:{core, extra}`.
fn needs(list: &str) -> Vec<Need> {
    let mut in_braces = false;
    let entries = list.split(|c| {
        in_braces = c == '{' || in_braces && c != '}';
        c == ',' && !in_braces
    });
    let mut needs = Vec::new();
    for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
        let (package, rest) = split_name(entry);
        let (libraries, range) = match rest.strip_prefix(':').map(str::trim_start) {
            Some(rest) if rest.starts_with('{') => rest[1..].split_once('}').unwrap_or_default(),
            Some(rest) => split_name(rest),
            None => (package, rest),
        };
        let range = Range::read(range);
        needs.extend(libraries.split(',').map(|library| Need {
            package: package.into(),
            library: library.trim().into(),
            range: range.clone(),
        }));
    }
    needs
}

/// The name of a package that a text starts with, and the rest.
pub(crate) fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(text.len()))
}
