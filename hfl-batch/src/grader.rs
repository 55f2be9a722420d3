//! What every submission is held to. It is worked out once, from the teacher's files alone.

use std::hash::{Hash, Hasher};

use hfl_locate::{Error, Formula, Located, Method, Monitor, Options, Test, Tests, locate};

use crate::Assignment;
use crate::fitting::{Fitted, Task};
use crate::intake::refused;
use crate::model::Model;

#[derive(Clone, Debug)]
pub(crate) struct Grader {
    pub options: Options,
    assignment: Assignment,
    pub task: Task,
    model: Option<Model>,
}

impl Grader {
    pub fn new(mut options: Options, assignment: Assignment) -> Result<Self, Error> {
        options.monitor = options.monitor.listening(|_| ());
        options.stubs.extend(assignment.stubs.clone());
        if let (Some(reference), Some(_)) = (&options.against, &options.matching) {
            return Err(refused(
                reference.path(),
                "a class gets all of a reference's tests, not those that match",
            ));
        }
        let model =
            options.against.as_ref().map(|it| Model::new(it, &options.monitor, &assignment));
        let model = model.transpose()?;
        let generated = model.as_ref().map(Model::tests).unwrap_or_default();
        if generated.is_empty() && matches!(options.tests, Tests::Discover) {
            return Err(Error::NoTests);
        }
        let (tests, reference) = (options.tests.clone(), options.against.as_ref());
        let task = Task::new(tests, reference, generated, assignment.clone(), options.hints)?;
        go_on(&options.monitor).map(|()| Self { options, assignment, task, model })
    }

    pub fn notes(&self) -> Vec<String> {
        self.model.as_ref().map(Model::notes).unwrap_or_default()
    }

    /// The options for one run. Marks need the tests' names, so hints are made afterwards.
    pub fn plain_options(&self) -> Options {
        let mut options = self.options.clone();
        (options.against, options.hints) = (None, false);
        options
    }

    /// Runs the tests, and ranks the suspects.
    pub fn locate(&self, fitted: &Fitted) -> Result<Located, Error> {
        let (options, rank) = (self.plain_options(), |options: &Options| rank(fitted, options));
        match &self.model {
            Some(model) => model.locate(&fitted.package, options, rank),
            None => rank(&options),
        }
    }
}

fn rank(Fitted { package, obstacles, .. }: &Fitted, options: &Options) -> Result<Located, Error> {
    if obstacles.is_empty() {
        return locate(package, options);
    }
    let mut by_coverage = options.clone();
    by_coverage.method = Method::Spectrum(Formula::Ochiai);
    let mut run = locate(package, &by_coverage)?.run;
    let is_stopped = |test: &Test| obstacles.iter().any(|it| it.stops(test));
    if !obstacles.iter().any(|it| it.stands_alone) && !run.tests.iter().any(is_stopped) {
        return locate(package, options);
    }
    // No edit mends a test that cannot run, so experiments would mislead.
    run.set_aside(is_stopped);
    Ok(Located::by_spectrum(run, Formula::Ochiai))
}

/// Results from after an interruption mean nothing.
pub(crate) fn go_on(monitor: &Monitor) -> Result<(), Error> {
    if monitor.is_interrupted() { Err(Error::Interrupted) } else { Ok(()) }
}

impl Hash for Grader {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Options { tests, against, flows, budget, method, effort, hints, .. } = &self.options;
        (env!("CARGO_PKG_VERSION"), flows.control, flows.data, method, effort, hints).hash(hasher);
        (&self.options.matching, budget.steps, budget.heap, budget.stack).hash(hasher);
        let Assignment { points, hidden, forbidden, .. } = &self.assignment;
        (format!("{points:?}"), hidden, forbidden, &self.options.stubs).hash(hasher);
        self.options.arguments.hash(hasher);
        tests
            .files()
            .into_iter()
            .chain(against)
            .chain(&self.options.input)
            .for_each(|file| file.text().hash(hasher));
    }
}
