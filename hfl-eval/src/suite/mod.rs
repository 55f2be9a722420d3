//! Finding a package's tests, and running each one in isolation.

mod bench;
mod discover;
mod examples;
mod lists;
mod mentions;
mod probe;
mod results;
mod runner;
mod verdict;

use hfl_syntax::{Package, SourceFile};
use hfl_types::GlobalId;
use rustc_hash::FxHashSet;

pub use bench::Bench;
pub use probe::{Observation, Part, Seen, Substitution};
pub use results::{Outcome, Row, TestResult};
pub use runner::{Attempt, Case, Runner};

use crate::{Budget, Flows, LoadError, Loader, Machine, Monitor, Program, Typing};

/// Where a package's tests come from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Tests {
    /// Its test suites, its `>>>` examples, and the `prop_` functions that no suite calls.
    #[default]
    Discover,
    /// Its test suites alone.
    Suites,
    /// Expressions, one a line, whose outcome is that of their list. Ill-typed code runs untyped.
    Lists {
        /// Those whose values are right.
        pass: SourceFile,
        /// Those whose values are wrong.
        fail: SourceFile,
    },
    /// Lines of the form `expression == expected`.
    Equations(SourceFile),
    /// Some tests, and such lines as well.
    Together(Box<Tests>, SourceFile),
}

impl Tests {
    fn plan(&self, loader: &mut Loader) -> Result<Plan, LoadError> {
        match self {
            Tests::Discover => discover::everything(loader),
            Tests::Suites => discover::suites(loader),
            Tests::Lists { pass, fail } => lists::outcomes(loader, pass, fail),
            Tests::Equations(file) => lists::equations(loader, file),
            Tests::Together(tests, file) => {
                let mut plan = tests.plan(loader)?;
                plan.singles.extend(lists::equations(loader, file)?.singles);
                Ok(plan)
            }
        }
    }
}

/// How a [`Suite`] is loaded and run.
#[derive(Clone, Debug, Default)]
pub struct SuiteOptions {
    /// Record what each test evaluates.
    pub coverage: bool,
    /// Record these flows too.
    pub flows: Flows,
    /// Keep the types and names of the code under test, which editing it needs.
    pub facts: bool,
    /// What one test may use.
    pub budget: Budget,
    /// Fewer steps for the tests after one that used up a budget. They then run one at a time.
    pub steps_after_runaway: Option<u64>,
    /// Once it is interrupted, every test stops at once and its result means nothing.
    pub monitor: Monitor,
}

/// A program and its tests.
///
/// ```
/// use hfl_eval::{Outcome, Suite, SuiteOptions, Tests};
/// use hfl_syntax::{Package, SourceFile};
///
/// let source = "-- >>> double 2\n-- 4\ndouble x = x + 3\n";
/// let package = Package::from_sources([SourceFile::new("Double.hs", source)]);
/// let results = Suite::load(&package, &Tests::Discover, SuiteOptions::default())?.run();
/// assert_eq!((results[0].outcome, results[0].actual.as_deref()), (Outcome::Failed, Some("5")));
/// # Ok::<(), hfl_eval::LoadError>(())
/// ```
pub struct Suite {
    program: Program,
    plan: Plan,
    options: SuiteOptions,
}

/// The tests, as far as they are known before anything runs.
#[derive(Default)]
struct Plan {
    /// Programs that hand their tests over, each with its module's name.
    mains: Vec<(String, GlobalId)>,
    singles: Vec<Single>,
    /// The tests and their fixtures that stand among the code under test.
    test_code: FxHashSet<GlobalId>,
}

/// A test that is one expression.
struct Single {
    name: String,
    /// A global of type `Test`, or why there is none.
    test: Result<GlobalId, String>,
    expects: Expects,
}

/// What decides a test's outcome.
#[derive(Clone)]
enum Expects {
    /// Its own verdict.
    Verdict,
    /// What it prints.
    Output(String),
    /// The list that it is in.
    Listed { passes: bool },
}

impl Suite {
    /// Loads a package and finds its tests, of which there may be none.
    pub fn load(
        package: &Package,
        tests: &Tests,
        options: SuiteOptions,
    ) -> Result<Self, LoadError> {
        let plan = |loader: &mut Loader| {
            if options.facts {
                loader.record_facts();
            }
            loader.trace_flows(options.flows);
            tests.plan(loader)
        };
        let (program, plan) = if let Tests::Lists { .. } = tests {
            Program::load_leniently(package, plan)?
        } else {
            let mut loader = Loader::new(package, Typing::Checked);
            let plan = plan(&mut loader)?;
            (if options.coverage { loader.finish() } else { loader.finish_uncounted() }, plan)
        };
        Ok(Self { program, plan, options })
    }

    /// The program that is tested.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Whether a binding of a module under test is itself a test, or a table of test cases.
    pub fn is_test_code(&self, global: GlobalId) -> bool {
        self.plan.test_code.contains(&global)
    }

    fn machine(&self) -> Machine {
        let mut machine = self.program.machine();
        machine.set_monitor(self.options.monitor.clone());
        machine
    }

    /// Runs every test. The results are in the suite's order, and the same on any number of threads.
    pub fn run(&self) -> Vec<TestResult> {
        Bench::new(self).run()
    }
}
