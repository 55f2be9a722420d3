//! What GHC's counters and messages say of the nodes of hfl's own tree.

use std::path::Path;

use hfl_edit::{Form, NodeIndex, Outline, UnitIndex};
use hfl_eval::{Crash, Resource};
use hfl_load::Site;
use hfl_syntax::{Place, Span};
use hfl_test::{Case, Row, Test, TestResult, TestRun};
use rustc_hash::{FxHashMap, FxHashSet};

/// The steps of a test that cannot be run alone, and which no experiment can therefore afford.
const UNAFFORDABLE: u64 = 1 << 50;

pub(crate) struct Translation<'o, 'p> {
    outline: &'o Outline<'p>,
    /// For each of the run's elements, the nodes that were evaluated if it was.
    nodes: Vec<Vec<NodeIndex>>,
    run: &'o TestRun,
}

impl<'o, 'p> Translation<'o, 'p> {
    pub fn new(outline: &'o Outline<'p>, run: &'o TestRun) -> Self {
        let at = |place: &'o Place| (place.path(), place.span);
        let elements: FxHashMap<(&Path, Span), usize> =
            run.elements.iter().map(|element| at(&element.place)).zip(0..).collect();
        let mut nodes = vec![Vec::new(); run.elements.len()];
        let mut element_of = vec![None; outline.nodes.len()];
        for node in (0..outline.nodes.len()).filter(|&node| outline.expr(node).is_some()) {
            let path = outline.scope(node).module.source.path();
            let spans = [outline[node].span, outline[node].bracketed];
            let own = spans.into_iter().find_map(|span| elements.get(&(path, span)).copied());
            // GHC has no counter for an operator, say, or for the function of a call.
            element_of[node] = own.or_else(|| element_of[outline[node].parent?]);
            element_of[node].into_iter().for_each(|element| nodes[element].push(node));
        }
        Self { outline, nodes, run }
    }

    /// Whether an element lies in a binding that hfl could read.
    pub fn knows(&self, element: usize) -> bool {
        !self.nodes[element].is_empty() || self.around(&self.run.elements[element].place).is_some()
    }

    /// The bindings that any test evaluates some of.
    pub fn evaluated_units(&self) -> FxHashSet<UnitIndex> {
        let counts = self.run.spectrum.counts().into_iter().zip(&self.nodes);
        let evaluated = counts.filter(|(counts, _)| counts.failed + counts.passed > 0);
        evaluated.flat_map(|(_, nodes)| nodes).map(|&node| self.outline[node].unit).collect()
    }

    /// The run's tests, given the steps that each takes if it can be run alone.
    pub fn results(&self, steps: impl Fn(usize) -> Option<u64>) -> Vec<TestResult> {
        let result = |(index, test): (usize, &Test)| {
            let mut result = TestResult::new(test.name.clone(), test.outcome);
            let rows = self.run.spectrum.runs()[test.rows.clone()].iter().map(|row| Row {
                case: Case::whole(index),
                passed: row.outcome() == hfl_spectrum::Outcome::Passed,
                covered: row
                    .covered()
                    .flat_map(|it| &self.nodes[it])
                    .map(|&it| self.site(it))
                    .collect(),
                flows: Vec::new(),
                steps: steps(index).unwrap_or(UNAFFORDABLE),
            });
            (result.rows, result.crash) = (rows.collect(), self.crash(test));
            result
        };
        self.run.tests.iter().enumerate().map(result).collect()
    }

    fn crash(&self, test: &Test) -> Option<Crash> {
        let is_crash = test.crash_site.is_some() || test.exhausted.is_some();
        let mut crash = Crash::new(test.reason.clone().filter(|_| is_crash)?);
        crash.exhausted = test.exhausted.map(|_| Resource::Steps);
        // A call stack has only the start of a call.
        let call = |node| self.outline[node].parent.filter(|_| self.outline.is_applied(node));
        let node = test.crash_site.as_ref().and_then(|place| self.around(place));
        let node = node.and_then(|node| std::iter::successors(Some(node), |&it| call(it)).last());
        crash.site = node.map(|node| self.site(node));
        Some(crash)
    }

    /// The smallest expression or declaration that holds a place.
    fn around(&self, place: &Place) -> Option<NodeIndex> {
        let outline = self.outline;
        let holds = |node: NodeIndex| outline[node].span.contains(place.span);
        let unit = outline.units.iter().find(|unit| {
            holds(unit.nodes.start)
                && outline.scopes[unit.scope].module.source.path() == place.path()
        })?;
        let is_whole =
            |node: NodeIndex| matches!(outline[node].form, Form::Expr(_) | Form::Declaration(_));
        unit.nodes.clone().rfind(|&node| holds(node) && is_whole(node))
    }

    fn site(&self, node: NodeIndex) -> Site {
        Site { module: self.outline.scope(node).module.id, node: self.outline[node].id }
    }
}
