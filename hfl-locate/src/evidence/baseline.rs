//! What the unchanged program does, against which every experiment is judged.

use fixedbitset::FixedBitSet;
use hfl_edit::{Edit, Form, NodeIndex, Outline, UnitIndex};
use hfl_eval::Crash;
use hfl_spectrum::{Counts, Formula, Score};
use hfl_test::{Attempt, Attempts, Case, Suite, TestResult};
use hfl_types::Binding;
use rustc_hash::{FxHashMap, FxHashSet};

use super::distance::distance;
use super::judges::judges;
use crate::Oracle;

/// How many failing cases an experiment is tried on first.
const SAMPLED_FAILURES: usize = 6;

/// The number of experiments that the effort should stretch to, which limits the cases that each runs.
const EXPERIMENTS_WANTED: u64 = 2500;

/// No one experiment should take more than about this part of the effort.
const LARGEST_PART: u64 = 25;

/// A variant may take this many times the steps of the original, and some more.
const SLOWDOWN: u64 = 4;
const SPARE_STEPS: u64 = 10_000;

/// The share of the way that a program has come once its first wrong line of output is right.
const A_LINE_FURTHER: f64 = 0.9;

/// A position in [`Baseline::runs`].
pub(crate) type RunIndex = usize;

/// One case, as the unchanged program ran it.
pub(crate) struct Run {
    pub case: Case,
    pub passed: bool,
    pub steps: u64,
    /// The steps that a variant may take over it.
    pub budget: u64,
    /// The nodes that it evaluated, and all that contain one.
    pub reached: FixedBitSet,
    pub crash: Option<Crash>,
    pub crash_site: Option<NodeIndex>,
    /// How it went, if experiments compare their outputs with its own.
    pub attempt: Option<Attempt>,
}

impl Run {
    pub fn ran_away(&self) -> bool {
        self.crash.as_ref().is_some_and(|crash| crash.exhausted.is_some())
    }
}

/// What a variant did to one case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Same,
    /// A passing case went wrong, or a failing one went wrong in another way.
    Changed,
    /// It spoilt output that was right.
    Worse,
    /// It came this share of the way to the expected value.
    Closer(f64),
    Fixed,
}

impl Effect {
    pub fn gain(self) -> f64 {
        match self {
            Effect::Same | Effect::Changed | Effect::Worse => 0.0,
            Effect::Closer(share) => share,
            Effect::Fixed => 1.0,
        }
    }
}

pub(crate) struct Baseline<'s> {
    pub outline: Outline<'s>,
    /// The bindings by which tests judge a result.
    pub judges: FxHashSet<UnitIndex>,
    pub runs: Vec<Run>,
    /// The failing runs that experiments start with, cheapest first.
    pub sample: Vec<RunIndex>,
    pub oracle: Oracle,
    /// The steps after which an experiment does only what it must.
    pub most_steps: u64,
    counts: Vec<Counts>,
    /// Ochiai's score of the best flow that starts at a node.
    flow_scores: FxHashMap<NodeIndex, f64>,
}

impl<'s> Baseline<'s> {
    /// The sample is kept to what many experiments can afford, though it has at least one case.
    pub fn new(
        suite: &'s Suite,
        results: &[TestResult],
        runner: &mut impl Attempts,
        oracle: Oracle,
        effort: u64,
    ) -> Self {
        let allowance = effort / EXPERIMENTS_WANTED;
        let outline = Outline::new(suite.program(), |global| suite.is_test_code(global));
        let mut runs = runs(&outline, results, allowance);
        let mut sample: Vec<_> = (0..runs.len()).filter(|&run| !runs[run].passed).collect();
        sample.sort_by_key(|&run| runs[run].steps);
        let sample = diverse(&runs, sample, allowance);
        for (index, run) in runs.iter_mut().enumerate() {
            if oracle == Oracle::Lists || sample.contains(&index) {
                run.attempt = Some(runner.attempt(&run.case, run.budget));
            }
        }
        let total_failed = runs.iter().filter(|run| !run.passed).count() as u32;
        let total_passed = runs.len() as u32 - total_failed;
        let unreached = Counts { failed: 0, passed: 0, total_failed, total_passed };
        let mut counts = vec![unreached; outline.nodes.len()];
        for run in &runs {
            run.reached.ones().for_each(|node| count(&mut counts[node], run.passed));
        }
        let most_steps =
            sample.iter().map(|&run| runs[run].budget).fold(effort / LARGEST_PART, u64::max);
        let flow_scores = flow_scores(&outline, results, unreached);
        let judges = judges(suite, &outline);
        Self { outline, judges, runs, sample, oracle, most_steps, counts, flow_scores }
    }

    /// Slower runs are left to the check that a repair gets before it is shown.
    pub fn is_affordable(&self, run: RunIndex) -> bool {
        self.runs[run].budget <= self.most_steps
    }

    pub fn is_judge(&self, node: NodeIndex) -> bool {
        self.judges.contains(&self.outline[node].unit)
    }

    pub fn touches_a_judge(&self, edit: &Edit) -> bool {
        edit.splices.iter().any(|splice| self.is_judge(splice.node))
    }

    pub fn skips_runs(&self) -> bool {
        !(0..self.runs.len()).all(|run| self.is_affordable(run))
    }

    pub fn lacks_expected(&self) -> bool {
        self.oracle == Oracle::Lists
    }

    /// How many runs evaluated a node, or part of it.
    pub fn counts(&self, node: NodeIndex) -> Counts {
        self.counts[node]
    }

    /// The bindings that a failing run evaluates some of.
    pub fn reached_units(&self) -> impl Iterator<Item = UnitIndex> {
        let units = &self.outline.units;
        (0..units.len()).filter(|&unit| self.counts(units[unit].nodes.start).failed > 0)
    }

    /// The node whose evaluation consults this one: a clause or a pattern matters even where it is not taken.
    fn anchor(&self, node: NodeIndex) -> NodeIndex {
        let mut outwards = [node].into_iter().chain(self.outline.ancestors(node));
        outwards
            .find(|&at| matches!(self.outline[at].form, Form::Expr(_) | Form::Declaration(_)))
            .unwrap_or(node)
    }

    /// Whether changing a node could change a run.
    pub fn depends(&self, run: RunIndex, node: NodeIndex) -> bool {
        self.runs[run].reached.contains(self.anchor(node))
    }

    pub fn affects(&self, edit: &Edit, run: RunIndex) -> bool {
        edit.splices.iter().any(|splice| self.depends(run, splice.node))
    }

    /// How many runs a change to a node could affect.
    pub fn exposure(&self, node: NodeIndex) -> Counts {
        self.counts[self.anchor(node)]
    }

    /// Ochiai's score of a node, or of a flow from it if that is better.
    pub fn suspicion(&self, node: NodeIndex) -> f64 {
        let flow = self.flow_scores.get(&node).copied().unwrap_or(0.0);
        Formula::Ochiai.score(self.exposure(node)).max(flow)
    }

    /// The code of an edit, unless it is ill typed or no text would give it.
    pub fn compile(&self, edit: &Edit) -> Option<Vec<Binding>> {
        if !edit.can_be_written(&self.outline) {
            return None;
        }
        let units = edit.units(&self.outline).into_iter();
        units
            .map(|unit| self.outline.scope_of(unit).recheck(&edit.applied_to(unit, &self.outline)))
            .collect()
    }

    /// What checking and compiling an edit costs, in steps of about the same time.
    pub fn compiling_steps(&self, edit: &Edit) -> u64 {
        let sizes = edit
            .units(&self.outline)
            .into_iter()
            .map(|unit| self.outline.units[unit].nodes.len() as u64);
        sizes.map(|size| 5_000 + 600 * size).sum()
    }

    pub fn effect(&self, run: RunIndex, now: &Attempt) -> Effect {
        let Run { passed, attempt: before, .. } = &self.runs[run];
        let is_same = before.as_ref().is_some_and(|it| {
            (it.crashed, &it.actual, &it.expected) == (now.crashed, &now.actual, &now.expected)
        });
        match (self.lacks_expected(), passed) {
            (true, _) if is_same => Effect::Same,
            (true, false) if !now.crashed => Effect::Fixed,
            (true, _) => Effect::Changed,
            (false, true) if now.passed => Effect::Same,
            (false, true) => Effect::Changed,
            (false, false) if now.passed => Effect::Fixed,
            (false, false) if let Some(it) = before.as_ref().and_then(|it| progress(it, now)) => it,
            (false, false) if is_same => Effect::Same,
            (false, false) => match (before.as_ref().and_then(gap), gap(now)) {
                (Some(before), Some(now)) if now < before => Effect::Closer(1.0 - now / before),
                _ => Effect::Changed,
            },
        }
    }
}

fn count(counts: &mut Counts, passed: bool) {
    if passed { counts.passed += 1 } else { counts.failed += 1 }
}

fn flow_scores(
    outline: &Outline,
    results: &[TestResult],
    unreached: Counts,
) -> FxHashMap<NodeIndex, f64> {
    let mut flows = FxHashMap::default();
    for row in results.iter().flat_map(|result| &result.rows) {
        row.flows.iter().for_each(|it| count(flows.entry(it).or_insert(unreached), row.passed));
    }
    let mut scores = FxHashMap::<NodeIndex, f64>::default();
    for (flow, counts) in flows {
        if let Some(node) = flow.start().and_then(|site| outline.find(site)) {
            let best = scores.entry(node).or_default();
            *best = best.max(Formula::Ochiai.score(counts));
        }
    }
    scores
}

/// The effect on a program's output, if it now goes wrong or stops on another line.
fn progress(before: &Attempt, now: &Attempt) -> Option<Effect> {
    let wrong = before.difference.as_ref();
    let start = before.agreed.saturating_sub(wrong.map_or(0, |it| it.column));
    let end = start + wrong.and_then(|it| it.expected.as_ref()).map_or(0, String::len);
    match now.agreed {
        agreed if agreed < start => Some(Effect::Worse),
        agreed if agreed > end => Some(Effect::Closer(A_LINE_FURTHER)),
        _ => None,
    }
}

/// Values that differ only past what is shown of them are still some way apart.
fn gap(attempt: &Attempt) -> Option<f64> {
    Some(distance(attempt.expected.as_ref()?, attempt.actual.as_ref()?).max(0.5))
}

fn runs(outline: &Outline, results: &[TestResult], allowance: u64) -> Vec<Run> {
    let rows =
        || results.iter().flat_map(|result| result.rows.iter().map(move |row| (result, row)));
    // A failing case may have stopped early, so the passing ones show better what it needs.
    // If there are none, it gets all that can be afforded.
    let least = if rows().any(|(_, row)| row.passed) { 0 } else { allowance };
    let mut passing: Vec<_> =
        rows().filter(|(_, row)| row.passed).map(|(_, row)| row.steps).collect();
    passing.sort_unstable();
    let usual = passing.last().map_or(0, |&steps| steps.min(allowance));
    // Most variants of a case that loops will loop too, so it gets only what most cases need.
    let modest = passing.get(passing.len() * 3 / 4).map_or(0, |&steps| steps.min(allowance));
    let runs = rows().map(|(result, row)| {
        let crash = result.crash.as_ref().filter(|_| !row.passed);
        let crash_site = crash.and_then(|crash| outline.find(crash.site?));
        let mut reached = FixedBitSet::with_capacity(outline.nodes.len());
        for node in row.covered.iter().filter_map(|&site| outline.find(site)).chain(crash_site) {
            for at in [node].into_iter().chain(outline.ancestors(node)) {
                if reached.put(at) {
                    break;
                }
            }
        }
        let ran_away = crash.is_some_and(|crash| crash.exhausted.is_some());
        let (steps, usual) =
            if ran_away { (2 * modest, modest) } else { (row.steps, usual.max(least)) };
        let budget = SLOWDOWN * if row.passed { steps } else { steps.max(usual) } + SPARE_STEPS;
        Run {
            case: row.case.clone(),
            passed: row.passed,
            steps,
            budget,
            reached,
            crash: crash.cloned(),
            crash_site,
            attempt: None,
        }
    });
    runs.collect()
}

/// The cheapest few runs, preferring those that took paths of their own.
fn diverse(runs: &[Run], cheapest_first: Vec<RunIndex>, allowance: u64) -> Vec<RunIndex> {
    let (mut sample, mut steps) = (Vec::<RunIndex>::new(), 0);
    for wants_new_path in [true, false] {
        for &run in &cheapest_first {
            let is_new = sample
                .iter()
                .all(|&it| it != run && !(wants_new_path && runs[it].reached == runs[run].reached));
            if is_new
                && sample.len() < SAMPLED_FAILURES
                && (sample.is_empty() || steps + runs[run].steps <= allowance)
            {
                sample.push(run);
                steps += runs[run].steps;
            }
        }
    }
    sample.sort_by_key(|&run| runs[run].steps);
    sample
}
