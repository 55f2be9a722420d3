//! Locating a fault by experiment: edit the program, overrule it or watch it, and see what the tests say.

mod baseline;
mod distance;
mod findings;
mod lab;
mod missing;
mod model;
mod mutation;
mod provenance;
mod ranking;
mod search;
mod substitution;

use hfl_test::{Bench, SuiteOptions};

use baseline::Baseline;
use lab::Lab;
pub use model::{Evidence, Oracle, Signal};
pub use ranking::Cause;

use crate::job::Job;
use crate::{Error, Located, Method, Options, repair};
use hfl_test::Columns;

/// How much a search may do.
#[derive(Clone, Copy)]
pub(crate) struct Ambition {
    /// The steps of all its experiments, unless the options say otherwise.
    pub effort: u64,
    /// How many repairs it reports.
    pub repairs: usize,
}

impl Ambition {
    pub const LOCATE: Self = Self { effort: 250_000_000, repairs: 1 };
    pub const REPAIR: Self = Self { effort: 1_000_000_000, repairs: 3 };
}

pub(crate) fn investigate(job: &Job, method: Method, ambition: Ambition) -> Result<Located, Error> {
    let suite =
        job.load(SuiteOptions { coverage: true, facts: true, ..SuiteOptions::default() })?;
    let mut bench = Bench::new(&suite);
    let results = bench.run();
    job.go_on()?;
    let run = Columns::of(&suite).tabulate(suite.program(), &results);
    if run.tests.is_empty() {
        return Err(Error::NoTests);
    }
    if !run.has_failures() {
        return Ok(Located::new(run, method, Vec::new()));
    }

    let Options { tests, effort, monitor, hints, .. } = job.options;
    let (effort, oracle) = (effort.unwrap_or(ambition.effort), Oracle::from(tests));
    let baseline = Baseline::new(&suite, &results, bench.runner(), oracle, effort);
    let findings = Lab::new(&baseline, bench, effort, monitor).investigate(method);

    let mut located = Located::new(run, method, findings.suspects(&baseline, method));
    located.causes = findings.causes(&baseline);
    if oracle == Oracle::Values && !hints {
        let edits = findings.trials.iter().filter(|trial| trial.is_repair).map(|trial| &trial.edit);
        located.repairs =
            repair::confirmed(edits.collect(), &baseline.outline, &located, job, ambition.repairs);
    }
    job.go_on().map(|()| located)
}
