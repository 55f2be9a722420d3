//! A package with its tests.

use hfl_explore::explore;
use hfl_ghc::{Driver, GhcError};
use hfl_syntax::Package;
use hfl_test::{Builtin, Engine as _, GeneratedTest, Selection, Suite, SuiteOptions};

use crate::error::go_on;
use crate::{Engine, Error, Ghc, Options, TestRun};

#[derive(Clone)]
pub(crate) struct Job<'o> {
    pub package: Package,
    pub tests: Selection,
    pub options: &'o Options,
    /// The search for differences that a repair must pass.
    pub reference: Option<hfl_explore::Options>,
}

impl<'o> Job<'o> {
    /// The job that the options describe, with tests generated from any reference solution.
    pub fn new(package: &Package, options: &'o Options) -> Result<Self, Error> {
        if options.input.is_some() && !matches!(options.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a file as standard input"));
        }
        let Some(source) = &options.against else { return Ok(Self::as_written(package, options)) };
        if !matches!(options.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a reference solution"));
        }
        let mut job = Self::as_written(&package.without(source), options);
        let reference = hfl_explore::Options::against(source, &options.monitor);
        job.add_tests(explore(&job.package, &reference)?.suite.tests());
        Ok(Self { reference: Some(reference), ..job })
    }

    /// The same with no new search for tests.
    pub fn as_written(package: &Package, options: &'o Options) -> Self {
        let (package, tests) = options.tests.join(package);
        let mut job = Self { package, tests, options, reference: None };
        if !options.generated.is_empty() {
            job.add_tests(options.generated.clone());
        }
        job
    }

    pub fn add_tests(&mut self, tests: Vec<GeneratedTest>) {
        self.tests = Selection::Together(Box::new(std::mem::take(&mut self.tests)), tests);
    }

    /// Loads the package on the built-in engine, to record whatever `wanted` asks for.
    pub fn load(&self, wanted: SuiteOptions) -> Result<Suite, Error> {
        Ok(Suite::load(&self.package, &self.tests, self.settings(wanted))?)
    }

    pub fn settings(&self, wanted: SuiteOptions) -> SuiteOptions {
        SuiteOptions {
            budget: self.options.budget,
            monitor: self.options.monitor.clone(),
            matching: self.options.matching.clone(),
            arguments: self.options.arguments.clone(),
            input: self.options.input.clone(),
            ..wanted
        }
    }

    pub fn go_on(&self) -> Result<(), Error> {
        go_on(&self.options.monitor)
    }

    pub fn run_tests(&self, coverage: bool) -> Result<TestRun, Error> {
        let Options { engine, flows, .. } = self.options;
        let run = match engine {
            Engine::Builtin => {
                let wanted = SuiteOptions { flows: *flows, ..SuiteOptions::default() };
                let engine = Builtin(self.settings(wanted));
                engine.run(&self.package, &self.tests, coverage).map_err(Error::from)
            }
            Engine::Ghc(settings) => {
                let run = self.driver(settings).run(&self.package, &self.tests, coverage);
                return self.found_by_ghc(run).and_then(|run| self.with_tests(run));
            }
        };
        self.go_on()?;
        let mut run = run?;
        run.set_aside_unwritten(&self.options.stubs);
        self.with_tests(run)
    }

    pub fn driver<'a>(&'a self, settings: &'a Ghc) -> Driver<'a> {
        let matching = self.options.matching.as_deref().unwrap_or_default();
        Driver {
            matching,
            arguments: &self.options.arguments,
            ..Driver::new(settings, &self.options.monitor)
        }
    }

    /// What GHC has found stands even after an interrupt.
    pub fn found_by_ghc<T>(&self, result: Result<T, GhcError>) -> Result<T, Error> {
        result.map_err(|error| match error {
            _ if self.go_on().is_err() => Error::Interrupted,
            GhcError::NotASuite => Error::NeedsBuiltinEngine("a test outside a suite"),
            other => other.into(),
        })
    }

    /// The run, unless it has nothing to tell.
    pub fn with_tests(&self, run: TestRun) -> Result<TestRun, Error> {
        match &self.options.matching {
            Some(text) if run.tests.is_empty() => Err(Error::NoSuchTest(text.clone())),
            _ if run.is_empty() => Err(Error::NoTests),
            _ => Ok(run),
        }
    }
}
