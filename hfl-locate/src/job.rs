//! A package with its tests, and the ways to run and rank them.

use hfl_syntax::{Package, SourceFile};
use hfl_test::{Builtin, Engine as _, Selection, Suite, SuiteOptions};

use crate::error::go_on;
use crate::evidence::{Ambition, investigate};
use crate::reference::Reference;
use crate::{Engine, Error, Flows, Formula, Located, Method, Options, TestRun, check, ghc, hints};

#[derive(Clone)]
pub(crate) struct Job<'o> {
    pub package: Package,
    pub tests: Selection,
    pub options: &'o Options,
    /// What a repair must agree with.
    pub reference: Option<Reference>,
    /// The steps that each test gets once an earlier one has used up a budget.
    pub steps_after_runaway: Option<u64>,
}

impl<'o> Job<'o> {
    /// The job that the options describe, with tests generated from any reference solution.
    pub fn new(package: &Package, options: &'o Options) -> Result<Self, Error> {
        let Some(source) = &options.against else { return Ok(Self::as_written(package, options)) };
        if !matches!(options.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a reference solution"));
        }
        let mut job = Self::as_written(&package.without(source), options);
        let reference = Reference::new(source, &options.monitor);
        job.add_tests(reference.compare(&job.package)?.equations);
        Ok(Self { reference: Some(reference), ..job })
    }

    /// The same with no generated tests.
    pub fn as_written(package: &Package, options: &'o Options) -> Self {
        let (package, tests) = options.tests.join(package);
        Self { package, tests, options, reference: None, steps_after_runaway: None }
    }

    pub fn add_tests(&mut self, equations: SourceFile) {
        self.tests = Selection::Together(Box::new(std::mem::take(&mut self.tests)), equations);
    }

    /// Loads the package on the built-in engine, to record whatever `wanted` asks for.
    pub fn load(&self, wanted: SuiteOptions) -> Result<Suite, Error> {
        Ok(Suite::load(&self.package, &self.tests, self.settings(wanted))?)
    }

    fn settings(&self, wanted: SuiteOptions) -> SuiteOptions {
        SuiteOptions {
            budget: self.options.budget,
            steps_after_runaway: self.steps_after_runaway,
            monitor: self.options.monitor.clone(),
            ..wanted
        }
    }

    pub fn go_on(&self) -> Result<(), Error> {
        go_on(&self.options.monitor)
    }

    pub fn run_tests(&self, coverage: bool) -> Result<TestRun, Error> {
        let Options { engine, flows, monitor, .. } = self.options;
        let run = match (engine, &self.tests) {
            (Engine::Builtin, _) => {
                let wanted = SuiteOptions { flows: *flows, ..SuiteOptions::default() };
                Ok(Builtin(self.settings(wanted)).run(&self.package, &self.tests, coverage)?)
            }
            (Engine::Ghc(ghc), Selection::Discover | Selection::Suites) => {
                ghc::run_tests(&self.package, &ghc.monitored(monitor))
            }
            (Engine::Ghc(_), _) => return Err(Error::NeedsBuiltinEngine("a list of tests")),
        };
        self.go_on()?;
        Some(run?).filter(|run| !run.tests.is_empty()).ok_or(Error::NoTests)
    }

    pub fn rank(&self) -> Result<Located, Error> {
        let Options { method, engine, flows, .. } = self.options;
        let by_spectrum = |formula| Ok(Located::by_spectrum(self.run_tests(true)?, formula));
        let traces_flows = *flows != Flows::default();
        match (*method, engine) {
            (_, Engine::Ghc(_)) if traces_flows => Err(Error::NeedsBuiltinEngine("tracing flows")),
            (Method::Spectrum(formula), _) => by_spectrum(formula),
            _ if traces_flows => by_spectrum(Formula::Ochiai),
            (_, Engine::Builtin) => self.investigate(*method, Ambition::LOCATE),
            // Coverage is all the evidence that GHC gives.
            (Method::Fused, _) => by_spectrum(Formula::Ochiai),
            _ => Err(Error::NeedsBuiltinEngine("ranking by experiment")),
        }
    }

    /// Ranks by experiment, and keeps only the repairs that agree with any reference solution.
    pub fn investigate(&self, method: Method, ambition: Ambition) -> Result<Located, Error> {
        let investigate = |job: &Job| investigate(job, method, ambition);
        match &self.reference {
            Some(reference) => reference.vet_repairs(self.clone(), investigate),
            None => investigate(self),
        }
    }
}

/// A result as its reader is to have it: reduced to hints, or else with the cause of a type error.
pub(crate) fn presented(
    result: Result<Located, Error>,
    package: &Package,
    options: &Options,
) -> Result<Located, Error> {
    if options.hints {
        return hints::conceal(result);
    }
    result.map_err(|error| check::with_cause(package, options, error))
}
