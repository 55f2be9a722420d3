//! Finds the sources that package files describe.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::manifest::{self, Kind, Manifest};
use super::project::{Project, Standing};
use super::role::{Placed, ensure_code, guess_test_mains};
use super::walk::{module_name, modules_under, sources_under};
use super::{BrokenSuite, Component, MAX_PACKAGE_FILES, PackageError, PackageFile, Role, bare};
use crate::tree::{canonical, parent, tidy};
use crate::{Class, Diagnostic, Span};

/// What `cabal test` builds of the chosen packages, and what that imports from the project's others.
pub(super) fn project(
    project: Project,
) -> Result<(Vec<PackageFile>, Vec<BrokenSuite>), PackageError> {
    let project = Arc::new(project);
    let chosen = project.chosen().flat_map(|it| Component::all(&project, it, Standing::Chosen));
    let (suites, others): (Vec<_>, Vec<_>) = chosen
        .filter(|it| it.stanza().is_buildable && it.stanza().kind != Kind::Benchmark)
        .partition(|it| it.stanza().kind == Kind::Suite);
    let mut files = Collection::default();
    let mut broken = Vec::new();
    // A file that a suite compiles for itself has the suite's settings, so suites come first.
    for suite in &suites {
        match suite
            .stanza()
            .main
            .as_deref()
            .filter(|it| is_haskell(it))
            .and_then(|it| suite.find(it))
        {
            Some(main) => files.add_suite(suite, &main)?,
            None => broken.push(broken_suite(suite)),
        }
    }
    for component in others.iter().chain(&suites) {
        files.add_listed(component)?;
    }
    let names_suites = project.chosen().any(|manifest| manifest.has_suites());
    if !names_suites {
        others.iter().try_for_each(|component| files.add_undeclared_tests(component))?;
    }
    let mut files = files.finish(names_suites);
    files.sort_by(|a, b| a.source.path().cmp(b.source.path()));
    Ok((files, broken))
}

/// The named files and what they import, after the folder of their package, if the first has one.
pub(super) fn named_files(
    paths: &[PathBuf],
) -> Result<Option<(PathBuf, Vec<PackageFile>)>, PackageError> {
    let absolute = canonical(&paths[0]).unwrap_or_default();
    let mut folders =
        paths[0].ancestors().skip(1).chain(absolute.ancestors().skip(paths[0].iter().count() + 1));
    let Some(root) = folders.find(|folder| manifest::find(folder).is_some()) else {
        return Ok(None);
    };
    let Some(project) = Project::open(root)?.map(Arc::new) else { return Ok(None) };
    let manifest = &project.members[0].manifest;
    let Some(first) = owner(&project, manifest, &paths[0]) else { return Ok(None) };
    let mut files = Collection { is_lenient: true, ..Collection::default() };
    for path in paths {
        let component = owner(&project, manifest, path).unwrap_or_else(|| first.clone());
        let index = files.add(&component, path)?;
        let is_main = component.stanza().has_main(&bare::relative(root, path));
        let file = &mut files.files[index];
        file.is_test_main = is_main && component.stanza().kind == Kind::Suite
            || file.role == Role::Test && file.seems_test_main();
    }
    files.follow_imports()?;
    Ok(Some((root.into(), files.finish(manifest.has_suites()))))
}

/// The component that a file is most likely a part of.
fn owner(project: &Arc<Project>, manifest: &Arc<Manifest>, path: &Path) -> Option<Component> {
    let relative = bare::relative(manifest.folder(), path);
    let claim = |component: &Component| {
        let stanza = component.stanza();
        let mut modules =
            stanza.folders.iter().filter_map(|it| module_name(relative.strip_prefix(it).ok()?));
        let is_main = stanza.has_main(&relative);
        let is_suite = is_main && stanza.kind == Kind::Suite;
        let lists = modules.any(|module| stanza.lists(&module));
        Some((is_main, is_suite, stanza.is_buildable, lists, stanza.depth_of(&relative)?))
    };
    let components = Component::all(project, manifest, Standing::Chosen).rev();
    components.filter(|it| claim(it).is_some()).max_by_key(claim)
}

fn is_haskell(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "hs" || it == "lhs")
}

fn broken_suite(suite: &Component) -> BrokenSuite {
    let (stanza, source) = (suite.stanza(), &suite.manifest.source);
    let main = stanza.main.as_ref().map(|main| main.to_string_lossy());
    let mut headers = source.text().match_indices(&stanza.name).map(|(at, _)| at).filter(|&at| {
        let line = source.slice(source.line_span(source.line_of(at as u32))).trim();
        let name = line.trim_end_matches(':').rsplit(' ').next();
        name == Some(&stanza.name) && (line.ends_with(':') || !line.contains(':'))
    });
    let span = headers.next().map_or(Span::default(), |at| (at..at + stanza.name.len()).into());
    let module = main.as_deref().and_then(|main| main.rsplit_once('.'));
    let error = match (&main, module.and_then(|(module, _)| suite.generator_of(module))) {
        (_, Some((generator, _))) => {
            Diagnostic::unsupported(span, &format!("a suite that {generator} writes"))
        }
        (Some(main), _) if is_haskell(Path::new(&**main)) => {
            let folders =
                suite.source_folders().map(|it| format!("`{}`", it.join(&**main).display()));
            let message = format!("the test suite `{}` has no file `{main}`", stanza.name);
            Diagnostic::new(Class::Scope, "missing-suite", span, message)
                .note(format!("It should be {}.", folders.collect::<Vec<_>>().join(" or ")))
        }
        _ => Diagnostic::unsupported(span, "a suite that has no Haskell file for its `main`"),
    };
    BrokenSuite { package_file: source.clone(), error }
}

#[derive(Default)]
struct Collection {
    files: Vec<PackageFile>,
    /// Tests that two suites build in different ways are there twice.
    by_path: FxHashMap<PathBuf, Vec<usize>>,
    /// How many files have had their imports added.
    followed: usize,
    /// Whether a file may import its neighbours, whatever the package file says.
    is_lenient: bool,
}

impl Collection {
    fn add_suite(&mut self, suite: &Component, main: &Path) -> Result<(), PackageError> {
        let mut index = self.add(suite, main)?;
        if self.files[index].is_test_main && self.files[index].component() != Some(suite) {
            index = self.push(suite, main)?;
        }
        // The entry point need not be in the file that `main-is` names.
        let file = &self.files[index];
        let elsewhere = file.main_is().filter(|(module, _)| *module != file.outline.name);
        if let Some(path) = elsewhere.and_then(|(module, _)| suite.file_of(module)) {
            index = self.add(suite, &path)?;
        }
        self.files[index].is_test_main = true;
        self.follow_imports()
    }

    fn add_listed(&mut self, component: &Component) -> Result<(), PackageError> {
        let stanza = component.stanza();
        let listed = stanza.exposed_modules.iter().chain(&stanza.other_modules);
        let mut paths: Vec<_> = listed.filter_map(|module| component.file_of(module)).collect();
        paths.extend(
            stanza.main.iter().filter(|it| is_haskell(it)).filter_map(|it| component.find(it)),
        );
        for folder in component.source_folders().filter(|_| stanza.infers_modules) {
            let is_module =
                |path: &PathBuf| path.strip_prefix(&folder).ok().and_then(module_name).is_some();
            paths.extend(modules_under(&folder)?.into_iter().filter(is_module));
        }
        for path in paths {
            if !self.by_path.contains_key(&path) {
                self.push(component, &path)?;
            }
        }
        self.follow_imports()
    }

    /// Adds whatever looks like a test among the sources of a package that names no suite.
    fn add_undeclared_tests(&mut self, component: &Component) -> Result<(), PackageError> {
        self.is_lenient = true;
        for folder in component.source_folders().filter(|it| Path::new(".").join(it).is_dir()) {
            for path in sources_under(&folder)? {
                if !self.by_path.contains_key(&path) {
                    let file = with_role(component, &path)?;
                    if file.role == Role::Test {
                        self.push(component, &path)?;
                    }
                }
            }
        }
        self.follow_imports()
    }

    fn follow_imports(&mut self) -> Result<(), PackageError> {
        while let Some(file) = self.files.get(self.followed).cloned() {
            self.followed += 1;
            let Some(component) = file.component() else { continue };
            let at_home = |path| (component.clone(), path);
            let neighbour = |module| self.is_lenient.then(|| bare::neighbour(&file, module))?;
            let imports = file.outline.imports.iter().map(|it| &**it).chain(["Prelude"]);
            let found = imports.filter_map(|module| {
                component.locate(module).or_else(|| neighbour(module).map(at_home))
            });
            let own = found.filter(|(home, _)| home.standing != Standing::Dependency);
            let mut wanted: Vec<_> = own.collect();
            wanted.extend(bare::run_with(&file)?.into_iter().map(at_home));
            for (home, path) in wanted {
                self.add(&home, &path)?;
            }
        }
        Ok(())
    }

    /// The index of a file as a component has it.
    fn add(&mut self, component: &Component, path: &Path) -> Result<usize, PackageError> {
        let serves = |&index: &usize| {
            let file = &self.files[index];
            file.role == Role::Code
                || self.is_lenient
                || file.stanza().is_some_and(|it| it.builds_like(component.stanza()))
        };
        let known = self.by_path.get(&self.key(path)).into_iter().flatten().copied().find(serves);
        known.map_or_else(|| self.push(component, path), Ok)
    }

    fn push(&mut self, component: &Component, path: &Path) -> Result<usize, PackageError> {
        if self.files.len() == MAX_PACKAGE_FILES {
            return Err(PackageError::TooManyFiles(component.folder().into()));
        }
        self.files.push(with_role(component, path)?);
        self.by_path.entry(self.key(path)).or_default().push(self.files.len() - 1);
        Ok(self.files.len() - 1)
    }

    /// The user may spell a file's path in another way than its package leads to it.
    fn key(&self, path: &Path) -> PathBuf {
        let known = || self.by_path.contains_key(path);
        let twin = (self.is_lenient && !known()).then(|| {
            let alike = self.by_path.keys().filter(|it| it.file_name() == path.file_name());
            alike.into_iter().find(|it| canonical(parent(it)) == canonical(parent(path))).cloned()
        });
        twin.flatten().unwrap_or_else(|| tidy(path))
    }

    fn finish(mut self, names_suites: bool) -> Vec<PackageFile> {
        ensure_code(&mut self.files);
        if !names_suites {
            guess_test_mains(&mut self.files);
        }
        self.files
    }
}

fn with_role(component: &Component, path: &Path) -> Result<PackageFile, PackageError> {
    let file = component.read(path)?;
    let placed = Placed { file: &file, relative: &bare::relative(component.folder(), path) };
    let by_convention = || placed.conventional_role(|module| component.locate(module).is_some());
    Ok(PackageFile {
        role: placed.declared_role(&component.manifest).unwrap_or_else(by_convention),
        ..file
    })
}
