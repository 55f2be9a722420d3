//! What a project's files say: which packages it has, and at which versions their dependencies are.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::PackageError;
use super::manifest::hpack::{items, yaml};
use super::manifest::version::version;
use super::manifest::{self, Configuration, Fields, Flags, Version};
use super::manifest::{cabal, misunderstood, split_name};
use crate::tree::{canonical, tidy};
use crate::{Compiler, SourceFile};

/// The first of Stackage's long-term snapshots, and the date of its first nightly, with GHC 9.6.
const FIRST_RECENT_LTS: u32 = 22;
const FIRST_RECENT_NIGHTLY: &str = "2023-06-22";

#[derive(Debug, Default)]
pub(super) struct Layout {
    pub folder: PathBuf,
    /// The package files of the project's own packages.
    pub own: Vec<PathBuf>,
    /// Those of the dependencies that it keeps a copy of.
    pub vendored: Vec<PathBuf>,
    pub compiler: Option<Compiler>,
    pub versions: FxHashMap<String, Version>,
    pub flags: FxHashMap<String, Flags>,
}

impl Layout {
    /// The nearest project that has the package in `folder`, or else one of that package alone.
    pub fn around(folder: &Path) -> Result<Self, PackageError> {
        let absolute = canonical(folder).unwrap_or_default();
        let is_ours = |file: &PathBuf| {
            file.parent().and_then(canonical).is_some_and(|its_folder| its_folder == absolute)
        };
        let here = Self::at(folder)?;
        // A package may have a `stack.yaml` for itself, and still be part of a project for cabal.
        let is_alone = here.own.len() + here.vendored.len() == 1;
        if here.own.iter().any(is_ours) && (!is_alone || folder.join("cabal.project").is_file()) {
            return Ok(here);
        }
        let mut above = folder.to_owned();
        for _ in absolute.ancestors().skip(1) {
            above = tidy(&above.join(".."));
            // A broken file further up may have nothing to do with this package.
            let Ok(layout) = Self::at(&above) else { continue };
            if layout.own.iter().chain(&layout.vendored).any(is_ours) {
                let compiler = layout.compiler.or(here.compiler);
                return Ok(Self { compiler, ..layout });
            }
        }
        Ok(here)
    }

    /// What the files in this folder say. cabal's come after stack's, and so win.
    pub fn at(folder: &Path) -> Result<Self, PackageError> {
        let mut layout = Self { folder: folder.into(), ..Self::default() };
        type Reader = fn(&mut Layout, &SourceFile) -> Result<(), String>;
        let readers: [(&str, Reader); 5] = [
            ("stack.yaml", Self::read_stack),
            ("dist-newstyle/cache/plan.json", Self::read_plan),
            ("cabal.project", Self::read_cabal),
            ("cabal.project.freeze", Self::read_cabal),
            ("cabal.project.local", Self::read_cabal),
        ];
        for (name, read) in readers {
            let path = tidy(&folder.join(name));
            if path.is_file() {
                let outcome = SourceFile::read(&path).map_err(PackageError::from);
                let outcome =
                    outcome.and_then(|it| read(&mut layout, &it).map_err(misunderstood(&path)));
                // The others may be left over from a tool that is no longer used.
                if name.starts_with("cabal.project") {
                    outcome?;
                }
            }
        }
        layout.vendored.retain(|file| !layout.own.contains(file));
        Ok(layout)
    }

    fn read_cabal(&mut self, source: &SourceFile) -> Result<(), String> {
        let entries = cabal::entries(source.text())?;
        let configuration =
            Configuration { compiler: self.compiler.unwrap_or_default(), ..Default::default() };
        let top = Fields::of(&entries, &Fields::default(), &configuration)?;
        self.add_packages(top.list("packages"), top.list("optional-packages"));
        self.compiler = top.word("with-compiler").and_then(compiler).or(self.compiler);
        for constraint in top.all("constraints").flat_map(|list| list.split(',')) {
            let (package, rest) = split_name(constraint.trim().trim_start_matches("any."));
            match rest.trim().strip_prefix("==") {
                Some(exact) => self.versions.extend(version(exact).map(|it| (package.into(), it))),
                None => self.set_flags(package, rest.split_whitespace()),
            }
        }
        for package in top.sections("package") {
            let fields = Fields::of(&package.body, &top, &configuration)?;
            self.set_flags(package.name(), fields.list("flags"));
        }
        // Flags outside any stanza are for each of the project's own packages.
        self.set_flags(EVERY_OWN_PACKAGE, top.list("flags"));
        Ok(())
    }

    fn read_stack(&mut self, source: &SourceFile) -> Result<(), String> {
        let top: Value = yaml(source)?;
        let names = |key: &str| items(&top[key]).iter().filter_map(Value::as_str);
        let own = names("packages").chain(top.get("packages").is_none().then_some("."));
        self.add_packages(own, names("extra-deps"));
        self.compiler = ["compiler", "snapshot", "resolver"]
            .iter()
            .find_map(|key| compiler(top[key].as_str()?));
        self.versions.extend(names("extra-deps").filter_map(|release| {
            let (package, exact) = release.split('@').next()?.rsplit_once('-')?;
            Some((package.into(), version(exact)?))
        }));
        for (package, flags) in top["flags"].as_object().into_iter().flatten() {
            self.read_flags(package, flags);
        }
        Ok(())
    }

    fn read_plan(&mut self, source: &SourceFile) -> Result<(), String> {
        let plan: Value = serde_json::from_str(source.text()).map_err(|it| it.to_string())?;
        self.compiler = plan["compiler-id"].as_str().and_then(compiler).or(self.compiler);
        for unit in items(&plan["install-plan"]).iter().filter(|unit| unit["style"] != "local") {
            let Some(package) = unit["pkg-name"].as_str() else { continue };
            let exact = unit["pkg-version"].as_str().and_then(version);
            self.versions.extend(exact.map(|it| (package.into(), it)));
            self.read_flags(package, &unit["flags"]);
        }
        Ok(())
    }

    fn add_packages<'a>(
        &mut self,
        own: impl Iterator<Item = &'a str>,
        vendored: impl Iterator<Item = &'a str>,
    ) {
        for file in own.flat_map(|pattern| package_files(&self.folder, pattern)) {
            if !self.own.contains(&file) {
                self.own.push(file);
            }
        }
        self.vendored.extend(vendored.flat_map(|pattern| package_files(&self.folder, pattern)));
    }

    fn read_flags(&mut self, package: &str, flags: &Value) {
        let flags = flags.as_object().into_iter().flatten();
        let settings = flags.filter_map(|(flag, on)| Some((flag.to_lowercase(), on.as_bool()?)));
        self.flags.entry(package.into()).or_default().extend(settings);
    }

    /// Reads settings such as `+fast -debug`.
    fn set_flags<'a>(&mut self, package: &str, words: impl Iterator<Item = &'a str>) {
        let setting = |word: &str| {
            (word.trim_start_matches(['+', '-']).to_lowercase(), !word.starts_with('-'))
        };
        self.flags.entry(package.into()).or_default().extend(words.map(setting));
    }

    /// The flags that the project sets for a package.
    pub fn flags_of(&self, package: &str, is_own: bool) -> Flags {
        let names = ["*", if is_own { EVERY_OWN_PACKAGE } else { "*" }, package];
        names.iter().filter_map(|name| self.flags.get(*name).cloned()).flatten().collect()
    }
}

const EVERY_OWN_PACKAGE: &str = "$locals";

/// The package files that an entry such as `libs/*` or `core/core.cabal` stands for.
fn package_files(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let paths = if pattern.contains('*') {
        let folder = glob::Pattern::escape(&folder.to_string_lossy());
        let found = glob::glob(&Path::new(&folder).join(pattern).to_string_lossy());
        found.into_iter().flatten().flatten().collect()
    } else {
        vec![folder.join(pattern)]
    };
    let file = |path: &PathBuf| match tidy(path) {
        path if manifest::is_cabal_file(&path) && path.is_file() => Some(path),
        path => manifest::find(&path),
    };
    paths.iter().filter_map(file).collect()
}

/// The compiler of a name such as `ghc-9.4.8`, `lts-20.5` or `nightly-2020-01-30`.
fn compiler(name: &str) -> Option<Compiler> {
    let is_recent = match name.rsplit('/').next()?.split_once('-')? {
        ("ghc", release) => return Some(Compiler::nearest(&version(release)?)),
        ("lts", release) => version(release)?[0] >= FIRST_RECENT_LTS,
        ("nightly", date) => date >= FIRST_RECENT_NIGHTLY,
        _ => return None,
    };
    Some(if is_recent { Compiler::Ghc910 } else { Compiler::Ghc90 })
}
