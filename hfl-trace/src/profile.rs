//! Where a run spends its steps and its memory.

use std::collections::BTreeMap;

use hfl_eval::{Machine, Resource, Samples};
use hfl_load::{NodeKind, UserModule};
use hfl_syntax::Place;
use hfl_test::{Bench, Test};
use rustc_hash::FxHashMap;

use crate::Subject;
use crate::definitions::DefinitionId;

/// What some code spent. The figures are estimates from samples, and the same on any computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The steps of the code itself, and of the library code that it ran.
    pub steps: u64,
    /// The bytes of heap that those steps took.
    pub allocated: u64,
    /// How many of those bytes were alive when the heap was fullest.
    pub retained: u64,
    /// How many of the retained bytes were thunks.
    pub retained_thunks: u64,
}

impl std::ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Cost) {
        self.steps += other.steps;
        self.allocated += other.allocated;
        self.retained += other.retained;
        self.retained_thunks += other.retained_thunks;
    }
}

/// A function, a line or an expression, and what it spent.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site {
    /// Its text. For a line, that of its costliest expression.
    pub place: Place,
    /// The innermost function or constant that it is part of.
    pub function: String,
    /// What it spent.
    pub cost: Cost,
}

/// A function on the stack, and all that ran above it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Flame {
    /// The function, unless this is the whole run.
    pub function: Option<(String, Place)>,
    /// What was spent in it and above it.
    pub cost: Cost,
    /// The functions whose values it demanded, costliest first.
    pub inner: Vec<Flame>,
}

/// Where one test spent its steps and memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// The test and how it ended.
    pub test: Test,
    /// The functions, with most steps first.
    pub functions: Vec<Site>,
    /// The lines, likewise.
    pub lines: Vec<Site>,
    /// The stacks. The cost at its root is that of the whole run.
    pub flame: Flame,
    /// The expression that built most of what was retained, if anything was.
    pub hoarder: Option<Site>,
    /// If the stack ran out, the expression that most of its frames were waiting for.
    pub overflow: Option<Site>,
}

impl Subject {
    /// The profile of the test at a position of [`run`](Self::run), unless it cannot be run.
    ///
    /// The suite must have been loaded with coverage.
    pub fn profile(&self, test: usize) -> Option<Profile> {
        let (mut bench, result) = (Bench::new(&self.plain), &self.results.tests[test]);
        let case = bench.case_of(result)?;
        let (_, samples) = bench.runner().inspecting(
            &case,
            u64::MAX,
            Machine::start_sampling,
            Machine::take_samples,
        )?;

        let (mut expressions, mut flame) = (BTreeMap::<_, Site>::new(), Stacks::default());
        let mut sites = FxHashMap::default();
        for (stack, cost) in costs(&samples) {
            let known = stack
                .iter()
                .filter_map(|&it| sites.entry(it).or_insert_with(|| self.site(it)).clone());
            let stack: Vec<(DefinitionId, Site)> = known.collect();
            if let Some((id, site)) = stack.first() {
                let key = (*id, site.place.span.start, site.place.span.end);
                expressions.entry(key).or_insert_with(|| site.clone()).cost += cost;
            }
            flame.add(stack.iter().rev().map(|&(id, _)| id), cost);
        }
        let whole = |id: DefinitionId, site: &Site| Site {
            place: self.definitions[id].place.clone(),
            ..site.clone()
        };
        let by_line = expressions
            .iter()
            .map(|(key, it)| ((self.definitions[key.0].module, it.place.line()), it.clone()));
        let hoarder = expressions.values().max_by_key(|it| it.cost.retained);
        let has_overflowed =
            result.crash.as_ref().is_some_and(|it| it.exhausted == Some(Resource::Stack));
        Some(Profile {
            test: self.run.tests[test].clone(),
            functions: totals(expressions.iter().map(|(&(id, ..), site)| (id, whole(id, site)))),
            lines: totals(by_line),
            flame: flame.finish(None, self),
            hoarder: hoarder.filter(|it| it.cost.retained > 0).map(|it| self.widened(it)),
            overflow: samples
                .waiting
                .filter(|_| has_overflowed)
                .and_then(|it| Some(self.widened(&self.site(it)?.1))),
        })
    }

    /// A name or a number does no work. It stands for library code that the expression round it ran.
    fn widened(&self, site: &Site) -> Site {
        let Place { source, span } = &site.place;
        let module =
            self.plain.program().modules().iter().find(|it| it.source.path() == source.path());
        let nodes = module.map(UserModule::nodes).unwrap_or_default();
        let is_compound = nodes.iter().any(|it| span.contains(it.span) && it.span != *span);
        let outermost = nodes.iter().find(|it| {
            let is_on_the_line = source.line_of(it.span.start) == site.place.line();
            it.kind == NodeKind::Expression && it.span.contains(*span) && is_on_the_line
        });
        let span = outermost.filter(|_| !is_compound).map_or(*span, |it| it.span);
        Site { place: Place::new(source, span), ..site.clone() }
    }

    fn site(&self, site: hfl_load::Site) -> Option<(DefinitionId, Site)> {
        let place = self.plain.program().place(site)?;
        let id = self.definitions.around(&place)?;
        Some((
            id,
            Site { place, function: self.definitions[id].name.clone(), cost: Cost::default() },
        ))
    }
}

/// The fullest heap is shared among the stacks by how many of their objects lasted.
fn costs(samples: &Samples) -> impl Iterator<Item = (&Vec<hfl_load::Site>, Cost)> {
    let lasting: u64 = samples.stacks.values().map(|it| it.lasting_data + it.lasting_thunks).sum();
    let bytes =
        move |objects: u64| (samples.peak_heap as f64 * objects as f64 / lasting as f64) as u64;
    samples.stacks.iter().map(move |(stack, it)| {
        let (retained, retained_thunks) =
            (bytes(it.lasting_data + it.lasting_thunks), bytes(it.lasting_thunks));
        (stack, Cost { steps: it.steps, allocated: it.allocated, retained, retained_thunks })
    })
}

/// One site for each key, at the place of the costliest, with most steps first.
fn totals<K: Ord>(sites: impl Iterator<Item = (K, Site)>) -> Vec<Site> {
    let mut sites: Vec<(K, Site)> = sites.collect();
    sites.sort_by_key(|(_, site)| std::cmp::Reverse(site.cost.steps));
    let mut totals = BTreeMap::<K, Site>::new();
    for (key, site) in sites {
        totals.entry(key).and_modify(|total| total.cost += site.cost).or_insert(site);
    }
    let mut totals: Vec<Site> = totals.into_values().collect();
    totals.sort_by_key(|site| std::cmp::Reverse(site.cost.steps));
    totals
}

#[derive(Default)]
struct Stacks {
    cost: Cost,
    inner: BTreeMap<DefinitionId, Stacks>,
}

impl Stacks {
    /// Takes a stack from its bottom. A function that recurs counts once.
    fn add(&mut self, stack: impl Iterator<Item = DefinitionId>, cost: Cost) {
        let (mut level, mut seen) = (self, Vec::new());
        level.cost += cost;
        for id in stack {
            if !seen.contains(&id) {
                seen.push(id);
                level = level.inner.entry(id).or_default();
                level.cost += cost;
            }
        }
    }

    fn finish(self, id: Option<DefinitionId>, subject: &Subject) -> Flame {
        let mut inner: Vec<_> =
            self.inner.into_iter().map(|(id, it)| it.finish(Some(id), subject)).collect();
        inner.sort_by_key(|flame| std::cmp::Reverse(flame.cost.steps));
        let definition = id.map(|id| &subject.definitions[id]);
        Flame {
            function: definition.map(|it| (it.name.clone(), it.place.clone())),
            cost: self.cost,
            inner,
        }
    }
}
