//! Package files: `package.yaml` and `.cabal`.

pub(super) mod cabal;
mod condition;
mod entry;
pub(super) mod hpack;
mod stanza;
pub(crate) mod version;

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use condition::{Configuration, Flags};
pub(crate) use entry::{Entry, Fields};
pub(crate) use stanza::{Kind, Need, Stanza, split_name};
pub(crate) use version::{Range, Version};

use super::PackageError;
use crate::tree::{Tree, parent};
use crate::{Compiler, SourceFile};

/// How many of a package's flags are tried both ways.
const MAX_FLAGS_TRIED: usize = 32;

/// A package file whose conditionals are still open.
pub(crate) struct PackageText {
    source: SourceFile,
    entries: Vec<Entry>,
}

/// A package, for one compiler and one setting of its flags.
#[derive(Debug)]
pub(crate) struct Manifest {
    pub source: SourceFile,
    pub tree: Tree,
    pub name: String,
    pub version: Version,
    pub data_folder: PathBuf,
    pub stanzas: Vec<Stanza>,
}

impl Manifest {
    pub fn folder(&self) -> &Path {
        parent(self.source.path())
    }

    /// The stanzas that `cabal test` may build.
    pub fn built(&self) -> impl Iterator<Item = &Stanza> {
        self.stanzas.iter().filter(|it| it.is_buildable && it.kind != Kind::Benchmark)
    }

    pub fn has_suites(&self) -> bool {
        self.stanzas.iter().any(|it| it.kind == Kind::Suite)
    }

    /// How many of its dependencies rule out what comes with the compiler.
    fn conflicts(&self, compiler: Compiler) -> usize {
        let conflicts = |need: &&Need| {
            compiler.library(&need.package).is_some_and(|version| !need.range.admits(version))
        };
        self.built().flat_map(|stanza| &stanza.needs).filter(conflicts).count()
    }
}

impl PackageText {
    pub fn new(source: SourceFile) -> Result<Self, PackageError> {
        let entries = match source.path().ends_with("package.yaml") {
            true => hpack::entries(&source),
            false => cabal::entries(source.text()),
        };
        Ok(Self { entries: entries.map_err(misunderstood(source.path()))?, source })
    }

    pub fn name(&self) -> &str {
        let name = self.entries.iter().find_map(|entry| match entry {
            Entry::Field { name, value } if name == "name" => Some(value.trim()),
            _ => None,
        });
        name.unwrap_or_default()
    }

    /// Decides its conditionals. As in cabal, a flag that is neither `chosen` nor manual leaves its
    /// default if that asks for libraries which the compiler does not have.
    pub fn configure(
        &self,
        compiler: Compiler,
        chosen: &Flags,
        tree: &Tree,
    ) -> Result<Manifest, PackageError> {
        self.try_configure(compiler, chosen, tree).map_err(misunderstood(self.source.path()))
    }

    fn try_configure(
        &self,
        compiler: Compiler,
        chosen: &Flags,
        tree: &Tree,
    ) -> Result<Manifest, String> {
        let mut configuration = Configuration { compiler, flags: chosen.clone() };
        let top = Fields::of(&self.entries, &Fields::default(), &configuration)?;
        let mut automatic = Vec::new();
        for flag in top.sections("flag") {
            let (name, fields) =
                (flag.name().to_lowercase(), Fields::of(&flag.body, &top, &configuration)?);
            let default = fields.switch("default").unwrap_or(true);
            if !chosen.contains_key(&name) && fields.switch("manual") != Some(true) {
                automatic.push((name.clone(), default));
            }
            configuration.flags.entry(name).or_insert(default);
        }
        let mut best = self.manifest(&top, &configuration, tree)?;
        for (flag, default) in automatic.into_iter().take(MAX_FLAGS_TRIED) {
            if best.conflicts(compiler) == 0 {
                break;
            }
            let mut other = configuration.clone();
            other.flags.insert(flag, !default);
            let flipped = self.manifest(&top, &other, tree)?;
            let builds_as_much = flipped.built().count() >= best.built().count();
            if builds_as_much && flipped.conflicts(compiler) < best.conflicts(compiler) {
                (best, configuration) = (flipped, other);
            }
        }
        Ok(best)
    }

    fn manifest(
        &self,
        top: &Fields,
        configuration: &Configuration,
        tree: &Tree,
    ) -> Result<Manifest, String> {
        let mut stanzas = Vec::new();
        for (keyword, kind) in [
            ("library", Kind::Library),
            ("executable", Kind::Executable),
            ("test-suite", Kind::Suite),
            ("benchmark", Kind::Benchmark),
        ] {
            for section in top.sections(keyword) {
                let fields = Fields::of(&section.body, top, configuration)?;
                stanzas.push(Stanza::new(kind, section.name(), &fields));
            }
        }
        // The oldest files have no sections.
        if stanzas.is_empty() && top.word("exposed-modules").is_some() {
            stanzas.push(Stanza::new(Kind::Library, "", top));
        }
        Ok(Manifest {
            source: self.source.clone(),
            tree: tree.clone(),
            name: self.name().into(),
            version: top.word("version").and_then(version::version).unwrap_or(vec![0, 0, 0]),
            data_folder: top.word("data-dir").unwrap_or_default().into(),
            stanzas,
        })
    }
}

pub(super) fn misunderstood(path: &Path) -> impl Fn(String) -> PackageError {
    move |cause| PackageError::Manifest { path: path.into(), cause }
}

/// The package file of `folder`. hpack writes the `.cabal` file, so its own comes first.
pub(super) fn find(folder: &Path) -> Option<PathBuf> {
    let hpack = folder.join("package.yaml");
    if hpack.is_file() {
        return Some(hpack);
    }
    let entries = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten();
    let paths = entries.map(|entry| folder.join(entry.file_name()));
    paths.filter(|path| is_cabal_file(path) && path.is_file()).min()
}

pub(super) fn is_cabal_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "cabal")
}
