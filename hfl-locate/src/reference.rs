//! Tests generated from a reference solution.

use std::path::Path;

use hfl_explore::{Bound, Example, Goal, Keep, explore};
use hfl_syntax::{Package, PackageFile, Role, SourceFile};

use crate::{Error, Monitor};

/// The steps that one search for differences takes.
const SEARCH_STEPS: u64 = 8_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Reference {
    pub source: SourceFile,
    /// Functions of its own, with which no namesake need agree.
    pub helpers: Vec<String>,
    monitor: Monitor,
}

/// What a search for differences found.
pub(crate) struct Comparison {
    pub equations: SourceFile,
    pub differs: bool,
}

/// Some generated tests, as lines of `expression == expected`.
pub(crate) fn equations<'e>(examples: impl IntoIterator<Item = &'e Example>) -> SourceFile {
    let lines = examples.into_iter().filter_map(|it| Some(format!("{}\n", it.equation.as_ref()?)));
    SourceFile::new("<generated>", lines.collect::<String>())
}

impl Reference {
    pub fn new(source: &SourceFile, monitor: &Monitor) -> Self {
        // The caller's listener follows the job as a whole.
        let monitor = monitor.clone().listening(|_| ());
        Self { source: source.clone(), helpers: Vec::new(), monitor }
    }

    fn search(&self, package: &Package) -> Result<Vec<Example>, Error> {
        let mut options = hfl_explore::Options::default();
        options.goal = Goal::Against(self.source.clone());
        options.bound = Bound::Steps(SEARCH_STEPS);
        options.keep = Keep::Varied;
        options.monitor = self.monitor.clone();
        let mut examples = explore(package, &options)?.suite.examples;
        examples.retain(|example| !self.helpers.contains(&example.function));
        Ok(examples)
    }

    pub fn compare(&self, package: &Package) -> Result<Comparison, Error> {
        let examples = self.search(package)?;
        let differs = examples.iter().any(|example| example.fails);
        Ok(Comparison { equations: equations(&examples), differs })
    }

    /// The reference itself as code under test, at a path that no file has.
    pub fn as_package(&self) -> Package {
        let name = self.source.path().file_name().unwrap_or_default();
        let copy = SourceFile::new(Path::new("<reference>").join(name), self.source.text());
        Package::from_files(None, vec![PackageFile::new(copy, Role::Code)])
    }

    /// Tests that cover the reference, and so suit any solution.
    pub fn examples(&self) -> Result<Vec<Example>, Error> {
        self.search(&self.as_package())
    }
}
