//! A suite that has run, and whose tests can be run again with their calls logged.

#[cfg(test)]
mod tests;

use std::cell::Cell;

use hfl_eval::{Budget, CallLog, Focus, Machine};
use hfl_load::{LoadError, Loader};
use hfl_syntax::{Package, Role, SourceFile};
use hfl_test::{Bench, Case, Columns, Results, Selection, Suite, SuiteOptions, TestRun};

use crate::definitions::Definitions;
use crate::instrument::{Links, instrument};
use crate::reference::Reference;
use crate::tree::Tree;

/// How many calls are kept from one run.
const CAPACITY: usize = 60_000;
/// Traced code takes at most this many times the steps, and the stack.
const OVERHEAD: u64 = 8;
/// The steps for which a test that used up a budget is traced.
const RUNAWAY_STEPS: u64 = 30_000_000;

/// A suite that has run, and whose tests can be traced, debugged or profiled.
pub struct Subject {
    /// How its tests ended.
    pub run: TestRun,
    pub(crate) plain: Suite,
    pub(crate) results: Results,
    pub(crate) traced: Suite,
    pub(crate) definitions: Definitions,
    pub(crate) links: Links,
    pub(crate) reference: Option<Reference>,
}

impl Subject {
    /// Loads a package, with any correct version of one of its modules, and runs its tests.
    pub fn new(
        package: &Package,
        tests: &Selection,
        options: SuiteOptions,
        reference: Option<&SourceFile>,
    ) -> Result<Self, LoadError> {
        let (budget, modules) = (options.budget, Cell::new(None));
        let add_reference = |loader: &mut Loader| {
            modules.set(reference.map(|source| Reference::load(loader, source)).transpose()?);
            Ok(())
        };
        let options = SuiteOptions { facts: true, ..options };
        let plain = Suite::load_beside(package, tests, options, add_reference)?;
        let results = plain.run();
        let (program, mut definitions) = (plain.program(), Definitions::default());
        for module in program.modules().iter().filter(|module| module.role == Role::Code) {
            definitions.add(program.world(), module, &|global| plain.is_test_code(global));
        }
        let budget = Budget {
            steps: budget.steps.saturating_mul(OVERHEAD),
            stack: budget.stack.saturating_mul(OVERHEAD as usize),
            heap: budget.heap.saturating_mul(2),
        };
        let reference = modules.get().map(|it| Reference::new(program, &definitions, it));
        let mut links = Links::default();
        let traced = plain.rewritten(
            |program, bindings| {
                reference.iter().for_each(|it| it.share_types(bindings));
                links = instrument(program, &definitions, bindings);
            },
            budget,
        );
        let run = Columns::default().tabulate(program, &results);
        Ok(Self { run, plain, results, traced, definitions, links, reference })
    }

    pub(crate) fn tracer(&self) -> Tracer<'_> {
        Tracer { subject: self, bench: Bench::new(&self.traced), case: Case::whole(0) }
    }
}

/// Runs tests of the traced program.
pub(crate) struct Tracer<'s> {
    pub subject: &'s Subject,
    bench: Bench<'s>,
    case: Case,
}

impl<'s> Tracer<'s> {
    /// Runs the test at a position, unless it cannot be run.
    pub fn run(&mut self, test: usize, focus: Focus) -> Option<Tree<'s>> {
        let result = &self.subject.results.tests[test];
        self.case = self.bench.case_of(result)?;
        let is_runaway = result.crash.as_ref().is_some_and(|crash| crash.exhausted.is_some());
        let steps = if is_runaway { RUNAWAY_STEPS.min(result.steps * OVERHEAD) } else { u64::MAX };
        let start = |machine: &mut Machine| machine.start_log(CallLog::new(focus, CAPACITY));
        let finish =
            |machine: &mut Machine| Some((machine.close_log()?.calls.clone(), machine.steps()));
        let (calls, steps) = self.bench.runner().inspecting(&self.case, steps, start, finish)?.1?;
        Some(Tree::new(self.subject, calls, steps))
    }

    /// The machine of the last run, which holds the values of its tree.
    pub fn machine(&mut self) -> &mut Machine {
        self.bench.runner().machine(&self.case)
    }
}
