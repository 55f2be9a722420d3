//! What can run a package's tests.

use hfl_load::LoadError;
use hfl_syntax::Package;

use crate::{Columns, Selection, Suite, SuiteOptions, TestRun};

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
