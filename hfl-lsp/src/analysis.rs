//! What the workers do with a snapshot of the open documents.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use hfl_locate::{CheckOptions, Error, Monitor, Options, Package, SourceFile, Test, Tests};

use crate::marks::{self, Mark};
use crate::project::{Project, Texts, as_edited};
use crate::protocol::Settings;

/// The project of each open document, kept so that a keystroke reads no file.
pub type Projects = Arc<Mutex<BTreeMap<PathBuf, Arc<Project>>>>;

/// The open documents at one moment. Its monitor is interrupted when that moment has passed.
#[derive(Clone)]
pub struct Snapshot {
    pub texts: Texts,
    pub settings: Settings,
    pub projects: Projects,
    pub monitor: Monitor,
}

/// A package with its tests, and how they last ended.
#[derive(Clone)]
pub struct Suite {
    /// Its project's [`named`](Project::named) paths.
    pub named: Vec<PathBuf>,
    pub package: Package,
    pub source: Tests,
    /// Empty if they could not be run.
    pub tests: Vec<Test>,
    /// Whether their suspects are still being sought.
    pub is_being_located: bool,
}

impl Suite {
    pub fn options(&self, monitor: &Monitor) -> Options {
        let mut options = Options::default();
        (options.tests, options.monitor) = (self.source.clone(), monitor.clone());
        options
    }

    /// Its code and its tests.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.source.files().into_iter().chain(self.package.files().iter().map(|it| &it.source))
    }

    pub fn has(&self, path: &Path) -> bool {
        self.files().any(|file| file.path() == path)
    }
}

impl Snapshot {
    pub fn project(&self, document: &SourceFile) -> Result<Arc<Project>, Error> {
        let known =
            self.projects.lock().expect("nothing panics with it").get(document.path()).cloned();
        known.map_or_else(|| self.reopen(document), Ok)
    }

    fn reopen(&self, document: &SourceFile) -> Result<Arc<Project>, Error> {
        let project = Arc::new(Project::of(document)?);
        let mut projects = self.projects.lock().expect("nothing panics with it");
        projects.retain(|path, _| self.texts.contains_key(path));
        projects.insert(document.path().into(), project.clone());
        Ok(project)
    }

    /// The open modules, `first` before the others.
    fn modules(&self, first: &Path) -> Vec<&SourceFile> {
        let is_equations = |path: &Path| {
            self.settings.tests.as_ref().is_some_and(|it| path.ends_with(it) && is_text(it))
        };
        let mut modules: Vec<_> =
            self.texts.values().filter(|it| !is_equations(it.path())).collect();
        modules.sort_by_key(|module| module.path() != first);
        modules
    }

    /// Tells of each module's errors as the checker has them, and then again at their causes.
    pub fn check(&self, first: &Path, tell: impl Fn(&Path, Vec<Mark>)) {
        let mut options = CheckOptions::default();
        options.monitor = self.monitor.clone();
        for module in self.modules(first).into_iter().take_while(|_| !self.monitor.is_interrupted())
        {
            options.only = Some(module.path().into());
            for skips_causes in [true, false] {
                options.skips_causes = skips_causes;
                let reviewed = self.project(module).and_then(|project| {
                    hfl_locate::review(&as_edited(&project.around, &self.texts), &options)
                });
                let marks = match &reviewed {
                    Ok(reviewed) => reviewed.warnings.iter().map(marks::of_diagnosis).collect(),
                    Err(error) => marks::of_error(error, module, self),
                };
                tell(module.path(), marks);
                if reviewed.is_ok() || !self.settings.errors {
                    break;
                }
            }
        }
    }

    /// Tells of each project's tests, and then again with their suspects.
    pub fn test(&self, first: &Path, tell: impl Fn(Suite, Vec<Mark>)) {
        let mut done = Vec::new();
        for module in self.modules(first).into_iter().take_while(|_| !self.monitor.is_interrupted())
        {
            // The checker reports a project that cannot be opened.
            let Ok(project) = self.reopen(module) else { continue };
            if !done.contains(&project.named) {
                done.push(project.named.clone());
                self.test_project(&project, module, &tell);
            }
        }
    }

    fn test_project(
        &self,
        project: &Project,
        module: &SourceFile,
        tell: &impl Fn(Suite, Vec<Mark>),
    ) {
        let (named, package) = (project.named.clone(), as_edited(&project.tested, &self.texts));
        let mut suite = Suite {
            named,
            package,
            source: Tests::Discover,
            tests: Vec::new(),
            is_being_located: false,
        };
        if let Err(error) = self.locate(&mut suite, tell) {
            // An open module has its errors already, and at their causes.
            let is_told = matches!(&error, Error::Load(it) if self.is_checked(it.file.path()));
            tell(suite, if is_told { Vec::new() } else { marks::of_error(&error, module, self) });
        }
    }

    fn is_checked(&self, path: &Path) -> bool {
        self.modules(path).first().is_some_and(|module| module.path() == path)
    }

    fn locate(&self, suite: &mut Suite, tell: &impl Fn(Suite, Vec<Mark>)) -> Result<(), Error> {
        suite.source = self.tests_of(&suite.package)?;
        let options = suite.options(&self.monitor);
        let run = hfl_locate::test(&suite.package, &options)?;
        (suite.is_being_located, suite.tests) = (run.has_failures(), run.tests);
        tell(suite.clone(), marks::of_failures(suite));
        if std::mem::take(&mut suite.is_being_located) {
            let located = hfl_locate::locate(&suite.package, &options)?;
            tell(suite.clone(), marks::of_located(&located, suite));
        }
        Ok(())
    }

    fn tests_of(&self, package: &Package) -> Result<Tests, Error> {
        let path = package.root().zip(self.settings.tests.as_ref()).map(|(root, it)| root.join(it));
        let Some(path) = path.filter(|path| path.is_file()) else { return Ok(Tests::Discover) };
        Ok(match self.texts.get(&path).cloned() {
            Some(text) if is_text(&path) => Tests::Equations(text),
            Some(text) => Tests::Suite(text),
            None => Tests::read(path)?,
        })
    }
}

fn is_text(path: &Path) -> bool {
    path.extension().is_none_or(|it| it != "hs" && it != "lhs")
}
