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

use hfl_eval::{Bench, Suite, SuiteOptions};
use hfl_syntax::Package;

use baseline::Baseline;
use lab::Lab;
pub use lab::Progress;
pub use model::{Evidence, Oracle, Signal};
pub use ranking::Cause;

use crate::builtin::Columns;
use crate::{Error, Located, Options, repair};

/// How much a search may do.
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

/// The number of experiments that the effort should stretch to, which limits the cases that each runs.
const EXPERIMENTS_WANTED: u64 = 2500;

pub(crate) fn investigate(
    package: &Package,
    options: &Options,
    ambition: Ambition,
) -> Result<Located, Error> {
    let suite = Suite::load(
        package,
        &options.tests,
        SuiteOptions {
            coverage: true,
            facts: true,
            budget: options.budget,
            ..SuiteOptions::default()
        },
    )?;
    let mut bench = Bench::new(&suite);
    let results = bench.run();
    let run = Columns::of(&suite).tabulate(suite.program(), &results);
    if run.tests.is_empty() {
        return Err(Error::NoTests);
    }
    if !run.has_failures() {
        return Ok(Located::new(run, options.method, Vec::new()));
    }

    let effort = options.effort.unwrap_or(ambition.effort);
    let oracle = Oracle::from(&options.tests);
    let baseline =
        Baseline::new(&suite, &results, bench.runner(), oracle, effort / EXPERIMENTS_WANTED);
    let findings =
        Lab::new(&baseline, bench, effort, options.progress.clone()).investigate(options.method);

    let mut located =
        Located::new(run, options.method, findings.suspects(&baseline, options.method));
    located.causes = findings.causes(&baseline);
    if oracle == Oracle::Values && !options.hints {
        let edits = findings.trials.iter().filter(|trial| trial.is_repair).map(|trial| &trial.edit);
        located.repairs = repair::confirmed(
            edits.collect(),
            &baseline.outline,
            &located,
            package,
            options,
            ambition.repairs,
        );
    }
    Ok(located)
}
