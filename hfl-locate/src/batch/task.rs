//! What every submission is held to. It is worked out once, and shared.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::path::Path;

use hfl_explore::Example;
use hfl_load::{Loader, Typing};
use hfl_syntax::{Class, Extensions, Package, PackageFile, Role, SourceFile, parse_module};
use hfl_test::{Suite, SuiteOptions};

use super::submission::{code_of, contain};
use crate::error::go_on;
use crate::job::Job;
use crate::reference::{Reference, equations};
use crate::{Error, Options, Tests};

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub options: Options,
    /// The reference solution, and the tests that cover it.
    reference: Option<(Reference, SourceFile)>,
    pub steps_after_runaway: Option<u64>,
}

impl Task {
    pub fn new(mut options: Options, sample: &[&Path]) -> Result<Self, Error> {
        options.monitor = options.monitor.listening(|_| ());
        vet(&options)?;
        let mut sample: Vec<Package> = sample.iter().filter_map(|it| code_of(it).ok()).collect();
        let mut task = Self { options, reference: None, steps_after_runaway: None };
        if let Some(source) = &task.options.against {
            let mut reference = Reference::new(source, &task.options.monitor);
            let examples = reference.examples()?;
            reference.helpers = helpers(source, &examples, &sample);
            let tests = examples.iter().filter(|it| !reference.helpers.contains(&it.function));
            let tests = equations(tests);
            sample = vec![reference.as_package()];
            task.reference = Some((reference, tests));
            // Tests that the reference cannot be built with are no fault of the class.
            task.job(&sample[0]).load(SuiteOptions::default())?;
        } else if let Tests::Discover = task.options.tests {
            return Err(Error::NoTests);
        }
        task.scale_budget(&sample);
        go_on(&task.options.monitor).map(|()| task)
    }

    pub fn helpers(&self) -> &[String] {
        self.reference.as_ref().map_or(&[], |(reference, _)| &reference.helpers)
    }

    /// Some code with the tests that the whole class gets.
    pub fn job(&self, code: &Package) -> Job<'_> {
        let mut job = Job::as_written(code, &self.options);
        job.steps_after_runaway = self.steps_after_runaway;
        if let Some((reference, tests)) = self.reference.clone() {
            match self.options.tests {
                Tests::Discover => job.tests = hfl_test::Selection::Equations(tests),
                _ => job.add_tests(tests),
            }
            job.reference = Some(reference);
        }
        job
    }
}

impl Hash for Task {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Options { tests, against, flows, budget, method, effort, hints, .. } = &self.options;
        (env!("CARGO_PKG_VERSION"), flows.control, flows.data, method, effort, hints).hash(hasher);
        (budget.steps, budget.heap, self.steps_after_runaway, self.helpers()).hash(hasher);
        tests.files().into_iter().chain(against).for_each(|file| file.text().hash(hasher));
    }
}

/// A fault in the teacher's own files is reported once, and not held against each student.
fn vet(options: &Options) -> Result<(), Error> {
    let load = |file: &SourceFile| {
        let files = vec![PackageFile::new(file.clone(), Role::Code)];
        let package = Package::from_files(None, files);
        Loader::new(&package, Typing::Checked).load_all()
    };
    options.against.iter().try_for_each(load)?;
    match &options.tests {
        // Without a submission, only its syntax can be judged.
        Tests::Suite(file) => match load(file) {
            Err(error) if error.class() == Class::Syntax => Err(error.into()),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

/// A reference with no export list shows its helpers too. They are told from the task by the
/// class, most of which does not have them.
fn helpers(reference: &SourceFile, examples: &[Example], sample: &[Package]) -> Vec<String> {
    if parse_module(reference, Extensions::default()).module.exports.is_some() {
        return Vec::new();
    }
    let fits = |code: &Package, function: Option<&String>| {
        let example =
            examples.iter().find(|it| Some(&it.function) == function && it.equation.is_some());
        let tests = hfl_test::Selection::Equations(equations(example));
        let load = || Ok(Suite::load(code, &tests, SuiteOptions::default())?);
        contain(reference.path(), load).is_ok()
    };
    let sound: Vec<&Package> = sample.iter().filter(|code| fits(code, None)).collect();
    let functions: BTreeSet<&String> = examples.iter().map(|it| &it.function).collect();
    let is_rare = |&function: &&String| {
        2 * sound.iter().filter(|code| fits(code, Some(function))).count() < sound.len()
    };
    let rare: Vec<String> = functions.iter().copied().filter(is_rare).cloned().collect();
    if rare.len() == functions.len() { Vec::new() } else { rare }
}
