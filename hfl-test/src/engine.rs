//! What can run a package's tests.

use hfl_load::LoadError;
use hfl_syntax::Package;

use crate::{Attempt, Case, Columns, Runner, Selection, Suite, SuiteOptions, TestRun};

/// Something that runs tests.
pub trait Engine {
    /// Why it could not run them.
    type Error;

    /// Runs some tests of a package. With `coverage`, the run has a spectrum.
    fn run(
        &self,
        package: &Package,
        tests: &Selection,
        coverage: bool,
    ) -> Result<TestRun, Self::Error>;
}

/// An engine that has one variant of the program ready, for experiments.
pub trait Attempts {
    /// Runs one case, for at most some steps.
    fn attempt(&mut self, case: &Case, steps: u64) -> Attempt;
}

impl Attempts for Runner<'_> {
    fn attempt(&mut self, case: &Case, steps: u64) -> Attempt {
        Runner::attempt(self, case, steps)
    }
}

/// hfl's own virtual machine.
#[derive(Clone, Debug, Default)]
pub struct Builtin(pub SuiteOptions);

impl Engine for Builtin {
    type Error = LoadError;

    fn run(
        &self,
        package: &Package,
        tests: &Selection,
        coverage: bool,
    ) -> Result<TestRun, LoadError> {
        let suite = Suite::load(package, tests, SuiteOptions { coverage, ..self.0.clone() })?;
        let columns = if coverage { Columns::of(&suite) } else { Columns::default() };
        Ok(columns.tabulate(suite.program(), &suite.run()))
    }
}
