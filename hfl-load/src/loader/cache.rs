//! Checking dependencies once, for all runs.
//!
//! Ids are dense, so what is kept is everything that the dependencies add to the bundled world. They
//! are therefore loaded first, and one that imports the package's own modules is left for later.

use std::path::PathBuf;
use std::{env, fs};

use hfl_syntax::ast::Ident;
use hfl_syntax::{Name, PackageFile, Span, with_stack};
use hfl_system::{Cache, cache_home};
use hfl_types::{Binding, ModuleId, WorldChanges};
use rustc_hash::FxHashMap;

use super::imports::Home;
use super::{Loader, Progress};

const CAPACITY: u64 = 256 << 20;

type Snapshot = (WorldChanges, Vec<(PathBuf, ModuleId)>, Vec<Binding>);

/// The modules of dependencies that can be loaded before any of the package's own.
#[derive(Default)]
struct Survey {
    homes: Vec<Home>,
    /// All that checking them depends on.
    key: String,
    is_independent: FxHashMap<PathBuf, bool>,
}

impl Loader<'_> {
    /// Without the cache, or where it fails, dependencies are loaded as they are imported.
    pub(super) fn preload_dependencies(&mut self) -> Option<()> {
        let mut survey = Survey::default();
        for file in self.package.files() {
            if file.component().is_some_and(|it| it.may_have_sources_of_dependencies()) {
                self.survey_imports(file, &mut survey);
            }
        }
        survey.homes.first()?;
        let cache = Cache { folder: cache_home()?.join("hfl").join("checked"), capacity: CAPACITY };
        let key = (this_build()? + &survey.key).into_bytes();
        if let Some(snapshot) = cache.get(&key).and_then(|it| postcard::from_bytes(&it).ok()) {
            self.restore(snapshot);
            return Some(());
        }
        for home in &survey.homes {
            // Its error comes again if the module is needed.
            _ = self.load_from(home);
        }
        cache.put(&key, &postcard::to_allocvec(&self.snapshot()?).ok()?).ok()
    }

    /// Where each of a module's imports leads, unless one of them leads to the package's own code.
    fn survey_imports(&mut self, importer: &PackageFile, survey: &mut Survey) -> Option<String> {
        let (mut targets, mut is_independent) = (String::new(), true);
        for name in importer.imports().iter().cloned().chain([Name::new_static("Prelude")]) {
            match self.home_of(importer, &Ident { name, span: Span::default() }) {
                Ok(None) => targets.push('\0'),
                Ok(Some(Home::Own(_))) | Err(_) => is_independent = false,
                Ok(Some(home)) => {
                    targets += &format!("{}\0", self.path_of(&home).display());
                    is_independent &= with_stack(|| self.survey(home, survey));
                }
            }
        }
        is_independent.then_some(targets)
    }

    /// Adds a module after those that it imports, and says whether it could.
    fn survey(&mut self, home: Home, survey: &mut Survey) -> bool {
        let path = self.path_of(&home).to_owned();
        if let Some(&known) = survey.is_independent.get(&path) {
            return known;
        }
        // Modules that import each other keep this answer.
        survey.is_independent.insert(path.clone(), false);
        let Ok(entry) = self.file_of(&home) else { return false };
        let Some(targets) = self.survey_imports(&entry, survey) else { return false };
        let (settings, code) = ((entry.compiler(), &entry.extension_names), entry.expanded_code());
        survey.key += &format!("{:?}\n{code}", (&path, targets, settings, code.len()));
        survey.homes.push(home);
        survey.is_independent.insert(path, true);
        true
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let loaded = self.dependencies.iter().filter_map(|(path, progress)| match progress {
            Progress::Loaded(id) => Some((path.clone(), *id)),
            _ => None,
        });
        (self.modules.is_empty() && self.boots.is_empty())
            .then(|| (self.world.changes(), loaded.collect(), self.other_code.clone()))
    }

    fn restore(&mut self, (changes, loaded, code): Snapshot) {
        self.world.restore(changes);
        self.dependencies.extend(loaded.into_iter().map(|(path, id)| (path, Progress::Loaded(id))));
        self.other_code = code;
    }
}

/// Tells this program from any other that has hfl in it, or had.
fn this_build() -> Option<String> {
    let path = env::current_exe().ok()?;
    let file = fs::metadata(&path).ok()?;
    Some(format!("{:?}\n", (path, file.len(), file.modified().ok()?)))
}
