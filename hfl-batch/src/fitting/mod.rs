//! Putting a submission and the teacher's tests together, so that as many tests run as can.

mod choice;
mod demands;
mod fair_play;
mod obstacle;

use hfl_load::{LoadError, Loader, Typing};
use hfl_syntax::{Class, Name, Package, PackageFile, Role, SourceFile};
use hfl_test::{GeneratedTest, Misfit, Selection, Suite, SuiteOptions, Test, Tests};

use crate::{Assignment, Marks};
use demands::Demands;
use fair_play::Rules;
pub use obstacle::Obstacle;

/// What every submission is held to.
#[derive(Clone, Debug)]
pub struct Task {
    tests: Tests,
    generated: Vec<GeneratedTest>,
    demands: Demands,
    rules: Rules,
    assignment: Assignment,
    /// Whether an obstacle may quote the tests.
    is_open: bool,
}

/// A submission that the tests can be built with.
#[derive(Clone, Debug)]
pub struct Fitted {
    /// Its answer, with any suite.
    pub package: Package,
    /// What is wrong with it before any test runs.
    pub obstacles: Vec<Obstacle>,
    /// Which of its files count, where that was a choice.
    pub notes: Vec<String>,
}

impl Task {
    /// Reads what the tests ask for. A fault in the teacher's own files is an error.
    ///
    /// With `hints`, nothing that is said of a submission quotes a test.
    pub fn new(
        tests: Tests,
        reference: Option<&SourceFile>,
        generated: Vec<GeneratedTest>,
        assignment: Assignment,
        hints: bool,
    ) -> Result<Self, LoadError> {
        let demands = Demands::of(&tests, reference, &generated)?;
        let rules = Rules::new(&assignment, &demands);
        let is_open = !hints && assignment.hidden.is_empty();
        let task = Self { tests, generated, demands, rules, assignment, is_open };
        task.vet(reference).map(|()| task)
    }

    /// The tests must fit the reference. Without one, no type may be wrong whatever a student writes.
    fn vet(&self, reference: Option<&SourceFile>) -> Result<(), LoadError> {
        if let (Tests::Outputs(_), None) = (&self.tests, reference) {
            return Ok(());
        }
        let answer = reference.cloned().unwrap_or_else(|| self.demands.blank_answer());
        let (files, _) = choice::choose(vec![PackageFile::new(answer, Role::Code)], &self.demands);
        let (package, tests) = self.join(files);
        let is_teachers = |error: &LoadError| match &error.diagnostics[0] {
            it if it.code == "unknown-module" => false,
            it => reference.is_some() || it.code == "type-mismatch" || it.class.is_ours(),
        };
        let misfits = self.misfits(&package, &tests)?;
        misfits.into_iter().map(|misfit| misfit.error).find(is_teachers).map_or(Ok(()), Err)
    }

    /// The names that the tests need of a submission.
    pub fn names(&self) -> &std::collections::BTreeSet<Name> {
        &self.demands.names
    }

    /// Picks the answer among a submission's files, and fits it to the tests.
    pub fn fit(&self, files: Vec<PackageFile>) -> Result<Fitted, LoadError> {
        let (mut files, notes) = choice::choose(files, &self.demands);
        let code = Package::from_files(None, files.clone());
        let mut loader = Loader::new(&code, Typing::Checked);
        loader.load_all()?;
        let mut obstacles = Vec::new();
        for module in loader.modules() {
            obstacles.extend(module.error().map(Obstacle::of_error));
            let Some(terms) = module.file.and_then(|file| files[file].submitted.as_mut()) else {
                continue;
            };
            for (definition, obstacle) in self.rules.breaches(&loader, module) {
                terms.withheld.push((definition, obstacle.signs[0].clone()));
                obstacles.push(obstacle);
            }
        }
        let (package, tests) = self.join(files);
        let mut misfits = self.misfits(&package, &tests)?;
        misfits.sort_by(|a, b| a.name.cmp(&b.name));
        for alike in misfits.chunk_by(|a, b| a.name == b.name) {
            obstacles.push(Obstacle::of_misfits(alike, &loader, &self.demands, self.is_open));
        }
        Ok(Fitted { package, obstacles, notes })
    }

    fn join(&self, files: Vec<PackageFile>) -> (Package, Selection) {
        self.tests.join(&Package::from_files(None, files))
    }

    fn misfits(&self, package: &Package, tests: &Selection) -> Result<Vec<Misfit>, LoadError> {
        let all = Selection::Together(tests.clone().into(), self.generated.clone());
        let suite = Suite::load(package, &all, SuiteOptions::default())?;
        let mut misfits = suite.misfits().to_vec();
        for error in suite.program().errors().filter(|error| error.role == Role::Test) {
            for diagnostic in error.diagnostics {
                let span = diagnostic.span();
                let nearest = hfl_test::nearest(&self.demands.uses, span).next();
                let name = match nearest.filter(|_| diagnostic.class == Class::Type) {
                    Some(name) => name.clone(),
                    None => self.demands.name_at(&error.file, span),
                };
                misfits.push(Misfit {
                    name,
                    error: LoadError::new(&error.file, Role::Test, vec![diagnostic]),
                });
            }
        }
        Ok(misfits)
    }

    /// What a run's tests earn.
    pub fn mark(&self, tests: &[Test]) -> Marks {
        let is_suite = matches!(self.tests, Tests::Suite(_));
        self.assignment.mark(tests, |test| {
            let generated = self
                .generated
                .iter()
                .find(|it| test.name == it.name() || test.name == Self::search_name(it.function()));
            let subject = match generated {
                Some(generated) => Some(generated.function()),
                None if is_suite => test.name.split_once('/').map(|(group, _)| group),
                None => self.demands.first_in(&test.name),
            };
            subject.unwrap_or("tests").to_owned()
        })
    }

    /// The name of the test that stands for a submission's own search for differences.
    pub fn search_name(function: &str) -> String {
        format!("{function} on further inputs")
    }
}
