//! A program with its tests.

use hfl_eval::{Budget, Host, Machine, Monitor};
use hfl_load::{Flows, LoadError, Loader, Program, Typing};
use hfl_syntax::{Package, Role, SourceFile};
use hfl_types::{Binding, GlobalId};

use crate::plan::Plan;
use crate::{Bench, Results, Selection, discover, lists, mains, outputs};

/// How a [`Suite`] is loaded and run.
#[derive(Clone, Debug, Default)]
pub struct SuiteOptions {
    /// Record what each test evaluates.
    pub coverage: bool,
    /// Record these flows too.
    pub flows: Flows,
    /// Keep the types and names of the code under test, which editing it needs.
    pub facts: bool,
    /// Only the tests whose names contain this are run.
    pub matching: Option<String>,
    /// What `getArgs` gives.
    pub arguments: Vec<String>,
    /// The standard input of any test that has none of its own.
    pub input: Option<SourceFile>,
    /// What one test may use.
    pub budget: Budget,
    /// Once it is interrupted, every test stops at once and its result means nothing.
    pub monitor: Monitor,
}

/// A program and its tests.
///
/// ```
/// use hfl_eval::Outcome;
/// use hfl_test::{Selection, Suite, SuiteOptions};
/// use hfl_syntax::{Package, SourceFile};
///
/// let source = "-- | >>> double 2\n-- 4\ndouble x = x + 3\n";
/// let package = Package::from_sources([SourceFile::new("Double.hs", source)]);
/// let results = Suite::load(&package, &Selection::Discover, SuiteOptions::default())?.run().tests;
/// assert_eq!((results[0].outcome, results[0].actual.as_deref()), (Outcome::Failed, Some("5")));
/// # Ok::<(), hfl_eval::LoadError>(())
/// ```
pub struct Suite {
    pub(crate) program: Program,
    pub(crate) plan: Plan,
    pub(crate) options: SuiteOptions,
    /// Whether the code is a student's, so that a mark depends on each test.
    pub(crate) is_marked: bool,
}

impl Suite {
    /// Loads a package and finds its tests, of which there may be none.
    pub fn load(
        package: &Package,
        tests: &Selection,
        options: SuiteOptions,
    ) -> Result<Self, LoadError> {
        Self::load_beside(package, tests, options, |_| Ok(()))
    }

    /// The same, with whatever `more` then loads.
    pub fn load_beside(
        package: &Package,
        tests: &Selection,
        options: SuiteOptions,
        more: impl Fn(&mut Loader) -> Result<(), LoadError>,
    ) -> Result<Self, LoadError> {
        let plan = |loader: &mut Loader| {
            if options.facts {
                loader.record_facts();
            }
            loader.allow_gaps();
            loader.trace_flows(options.flows);
            let plan = tests.plan(loader)?;
            more(loader).map(|()| plan)
        };
        let (program, plan) = if let Selection::Lists { .. } = tests {
            Program::load_leniently(package, plan)?
        } else {
            let mut loader = Loader::new(package, Typing::Checked);
            let plan = plan(&mut loader)?;
            (if options.coverage { loader.finish() } else { loader.finish_uncounted() }, plan)
        };
        let is_marked = package.files().iter().any(|file| file.submitted.is_some());
        Ok(Self { program, plan, options, is_marked })
    }

    /// As much of the code under test as hfl can read, for tests that another engine runs.
    pub fn to_read(package: &Package) -> Self {
        let mut loader = Loader::new(package, Typing::Checked);
        loader.record_facts();
        loader.carry_on();
        for (file, _) in package.files().iter().enumerate().filter(|it| it.1.role == Role::Code) {
            _ = loader.load(file);
        }
        let (plan, options) = Default::default();
        Self { program: loader.finish(), plan, options, is_marked: false }
    }

    /// The program that is tested.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Why some tests of a student's code could not be built.
    pub fn misfits(&self) -> &[crate::Misfit] {
        &self.plan.misfits
    }

    /// The same suite on other code, which must do the same: see [`Program::rewrite`].
    pub fn rewritten(&self, change: impl FnOnce(&Program, &mut [Binding]), budget: Budget) -> Self {
        let mut program = self.program.clone();
        program.rewrite(change);
        Self {
            program,
            plan: self.plan.clone(),
            is_marked: self.is_marked,
            options: SuiteOptions { budget, ..self.options.clone() },
        }
    }

    /// Whether a binding of a module under test is itself a test, or a table of test cases.
    pub fn is_test_code(&self, global: GlobalId) -> bool {
        self.plan.test_code.contains(&global)
    }

    pub(crate) fn selects(&self, test: &str) -> bool {
        self.options.matching.as_ref().is_none_or(|text| test.contains(text))
    }

    pub(crate) fn machine(&self) -> Machine {
        let SuiteOptions { arguments, input, .. } = &self.options;
        let host = Host::sandbox(self.program.folder()).with_arguments("main", arguments.clone());
        let mut machine =
            Machine::new(self.program.code().clone(), outputs::with_input(host, input.as_ref()));
        machine.set_monitor(self.options.monitor.clone());
        machine
    }

    /// A machine that starts in the folder where cabal would run this `main`.
    pub(crate) fn machine_for(&self, main: GlobalId) -> Machine {
        let mut machine = self.machine();
        machine.enter_folder_of(&self.program, main);
        machine
    }

    /// Runs every test. The results are in the suite's order, and the same on any number of threads.
    pub fn run(&self) -> Results {
        Bench::new(self).run()
    }
}

impl Selection {
    pub(crate) fn plan(&self, loader: &mut Loader) -> Result<Plan, LoadError> {
        match self {
            Selection::Discover => discover::everything(loader),
            Selection::Suites => mains::suites(loader),
            Selection::Lists { pass, fail } => lists::outcomes(loader, pass, fail),
            Selection::Equations(file) => lists::equations(loader, file),
            Selection::Outputs(tests) => outputs::plan(loader, tests),
            Selection::Expression(text) => outputs::expression(loader, text),
            Selection::Nothing => Ok(Plan::default()),
            Selection::Together(tests, more) => {
                let mut plan = tests.plan(loader)?;
                crate::generated::add(&mut plan, loader, more)?;
                Ok(plan)
            }
        }
    }
}
