//! The built-in engine's results, as tests and a spectrum.

use hfl_eval::Flow;
use hfl_load::{Node, NodeKind, Program, Site};
use hfl_spectrum::Spectrum;
use hfl_syntax::{Place, Role};
use rustc_hash::FxHashMap;

use crate::{Element, Resource, Results, Suite, Test, TestResult, TestRun};

/// The sites of the code under test, as the columns of a spectrum.
#[derive(Default)]
pub struct Columns {
    elements: Vec<Element>,
    index: FxHashMap<Site, usize>,
}

impl Columns {
    /// The columns of a suite's code under test.
    pub fn of(suite: &Suite) -> Self {
        let mut columns = Self::default();
        for module in suite.program().modules().iter().filter(|module| module.role == Role::Code) {
            for Node { id, span, kind, function, global, .. } in module.nodes() {
                if kind == NodeKind::Expression && !global.is_some_and(|it| suite.is_test_code(it))
                {
                    columns
                        .index
                        .insert(Site { module: module.id, node: id }, columns.elements.len());
                    let place = Place::new(&module.source, span);
                    columns.elements.push(Element::new(place, function));
                }
            }
        }
        columns
    }

    /// The column of a site, if it has one.
    pub fn get(&self, site: Site) -> Option<usize> {
        self.index.get(&site).copied()
    }

    /// The run that some results make up.
    pub fn tabulate(&self, program: &Program, results: &Results) -> TestRun {
        let mut run = TestRun {
            elements: self.elements.clone(),
            spectrum: Spectrum::new(self.elements.len()),
            notes: results.notes.clone(),
            unchecked: results.unchecked.clone(),
            ..TestRun::default()
        };
        let results = &results.tests;
        let mut crashes = results.iter().filter_map(|result| result.crash.as_ref());
        if let Some(crash) = crashes.find(|crash| crash.is_unsupported) {
            run.unchecked.push(format!("Some tests could not be run: {}.", crash.message));
        }
        if let Some(error) = program.untyped_because() {
            run.notes.push(format!("GHC would reject this code, so it ran untyped.\n{error}"));
        }
        let mut gaps = FxHashMap::<Site, Option<usize>>::default();
        // A flow is blamed on where it starts: the call, or the constructor.
        let mut flows = FxHashMap::<Flow, Option<usize>>::default();
        for &flow in results.iter().flat_map(|result| &result.rows).flat_map(|row| &row.flows) {
            flows.entry(flow).or_insert_with(|| {
                run.elements.push(self.elements[self.get(flow.start()?)?].clone());
                Some(run.elements.len() - 1)
            });
        }
        for result in results {
            // A call that no clause takes evaluates nothing in its function, so the gap itself
            // becomes an element.
            let site = result.crash.as_ref().and_then(|crash| crash.site);
            let gap = site.filter(|_| !result.rows.is_empty()).and_then(|site| {
                *gaps.entry(site).or_insert_with(|| {
                    run.elements.push(last_clause(program, site)?);
                    Some(run.elements.len() - 1)
                })
            });
            let rows = result.rows.iter().map(|row| {
                let covered = row.covered.iter().filter_map(|&site| self.get(site));
                let covered = covered.chain(row.flows.iter().filter_map(|flow| flows[flow]));
                (row.passed, covered.chain(gap.filter(|_| !row.passed)))
            });
            run.record(test(result), rows);
        }
        run
    }
}

/// The last clause of the function or `case` at a site in the code under test, if it is one.
fn last_clause(program: &Program, site: Site) -> Option<Element> {
    let module = program.module(site.module).filter(|module| module.role == Role::Code)?;
    let whole = module.span(site.node)?;
    let mut inside = module.nodes().into_iter().filter(|node| whole.contains(node.span));
    let ends_it = |node: &Node| node.span.end == whole.end && node.id != site.node;
    let last = inside.find(ends_it).filter(|node| node.kind == NodeKind::Clause)?;
    Some(Element {
        place: Place::new(&module.source, last.span),
        function: last.function,
        is_gap: true,
    })
}

fn test(result: &TestResult) -> Test {
    let crash = result.crash.as_ref();
    let mut reason: Vec<&str> = result.reason.as_deref().into_iter().collect();
    for fact in
        crash.iter().flat_map(|crash| [&crash.message].into_iter().chain(&crash.explanation))
    {
        if !reason.iter().any(|told| told.contains(fact.trim_end())) {
            reason.push(fact.trim_end());
        }
    }
    Test {
        reason: (!reason.is_empty()).then(|| reason.join("\n")),
        expected: result.expected.clone(),
        actual: result.actual.clone(),
        crash_site: crash.and_then(|crash| crash.place.clone()),
        exhausted: crash.and_then(|crash| crash.exhausted).map(|resource| match resource {
            hfl_eval::Resource::Steps => Resource::Time,
            hfl_eval::Resource::Stack | hfl_eval::Resource::Heap => Resource::Memory,
        }),
        steps: result.steps,
        ..Test::new(result.name.clone(), result.outcome)
    }
}
