//! Which experiments are done, in what order, and with what share of the steps.

use hfl_edit::Mutator;
use hfl_edit::{Edit, NodeIndex};
use rayon::prelude::*;

use super::findings::Findings;
use super::lab::Lab;
use super::mutation::{Depth, Trial, cheapest_repair};
use super::ranking::fuse;
use crate::Method;

/// How many nodes have their slips tried, and how many of those their larger changes.
const MUTATED_NODES: usize = 1500;
const EXTENDED_NODES: usize = 200;

/// The number of nodes that few bindings exceed.
const USUAL_BINDING: usize = 400;

/// How much dearer than the best repair an edit may be, and still be worth trying.
const SLACK: f64 = 0.7;

/// How many of the most promising edits are tried in pairs, and beside the code that they replace.
const PAIRED_EDITS: usize = 24;
const TWINNED_EDITS: usize = 60;

impl Lab<'_, '_> {
    /// Does the experiments that a method needs.
    pub fn investigate(&mut self, method: Method) -> Findings {
        let mut findings = Findings::default();
        (findings.roles, findings.clues) = self.trace(self.limit(0.1));
        let nodes = self.candidates();
        match method {
            Method::Metallaxis => {
                self.try_slips(&mut findings, &nodes, Depth::Measure, 1.0, f64::INFINITY)
            }
            Method::Muse => {
                self.try_slips(&mut findings, &nodes, Depth::Complete, 1.0, f64::INFINITY)
            }
            Method::Substitution | Method::MissingCases => {
                findings.overrulings = self.overrule(&nodes, &findings.clues, self.limit(1.0));
            }
            Method::Fused => {
                let slack = if self.baseline.lacks_expected() { f64::INFINITY } else { SLACK };
                self.try_slips(&mut findings, &nodes, Depth::Measure, 0.6, slack);
                findings.overrulings = self.overrule(&nodes, &findings.clues, self.limit(0.3));
                // Without expected values, a larger edit can be found that suits any line.
                if !self.baseline.lacks_expected() {
                    self.try_twins(&mut findings, 0.1);
                    self.try_pairs(&mut findings, 0.15);
                    self.try_larger_edits(&mut findings, 0.9);
                    self.try_pairs(&mut findings, 1.0);
                }
            }
            _ => {}
        }
        findings
    }

    /// The nodes that the sampled failing runs depend on, the most suspicious first.
    fn candidates(&self) -> Vec<NodeIndex> {
        let baseline = self.baseline;
        let matters =
            |&node: &NodeIndex| baseline.sample.iter().any(|&run| baseline.depends(run, node));
        let mut nodes: Vec<_> = (0..baseline.outline.nodes.len()).filter(matters).collect();
        nodes.sort_by(|&a, &b| self.baseline.suspicion(b).total_cmp(&self.baseline.suspicion(a)));
        self.affordable(nodes, MUTATED_NODES)
    }

    /// The first few nodes. One in a large binding counts for several, as its mutants cost more to make.
    fn affordable(&self, nodes: Vec<NodeIndex>, count: usize) -> Vec<NodeIndex> {
        let outline = &self.baseline.outline;
        let mut spent = 0;
        let has_room = |&node: &NodeIndex| {
            let before = spent;
            spent += outline.units[outline[node].unit].nodes.len().div_ceil(USUAL_BINDING);
            before < count
        };
        nodes.into_iter().take_while(has_room).collect()
    }

    fn try_slips(
        &mut self,
        findings: &mut Findings,
        nodes: &[NodeIndex],
        depth: Depth,
        share: f64,
        slack: f64,
    ) {
        let (outline, clues) = (&self.baseline.outline, &findings.clues);
        let mut edits: Vec<_> = nodes
            .par_iter()
            .flat_map_iter(|&node| Mutator::new(outline, clues, node).slips())
            .collect();
        sort_by_priority(&mut edits, |edit| edit.cost - 2.0 * self.baseline.suspicion(edit.site));
        findings.trials.extend(self.try_edits(edits, depth, self.limit(share), slack));
    }

    /// Adds operands, conditions and cases where the evidence so far points.
    fn try_larger_edits(&mut self, findings: &mut Findings, share: f64) {
        let (baseline, clues) = (self.baseline, &findings.clues);
        let outline = &baseline.outline;
        let chances = fuse(baseline, &findings.dossiers(baseline));
        let is_common =
            |&node: &NodeIndex| baseline.sample.iter().all(|&run| baseline.depends(run, node));
        let mut nodes: Vec<_> = (0..outline.nodes.len())
            .filter(|node| chances.contains_key(node) && is_common(node))
            .collect();
        nodes.sort_by(|a, b| chances[b].of_line.total_cmp(&chances[a].of_line));
        let nodes = self.affordable(nodes, EXTENDED_NODES);

        let extend = |&node: &NodeIndex| {
            let mutator = Mutator::new(outline, clues, node);
            let mut edits = vec![mutator.additions(), mutator.filters(), mutator.further_clauses()];
            for it in findings.overrulings.iter().filter(|it| it.node == node && it.mended == 1.0) {
                edits.push(it.truth.map_or_else(
                    || mutator.further_guards(&it.value),
                    |truth| mutator.tightenings(truth),
                ));
            }
            edits.into_iter().flatten()
        };
        let dearest = dearest_wanted(&findings.trials);
        // A repair where coverage points less may only make up for the fault.
        let repairs = findings.trials.iter().filter(|it| it.is_repair);
        let mended = repairs.map(|it| self.baseline.suspicion(it.edit.site)).fold(0.0, f64::max);
        let is_wanted = |edit: &Edit| {
            edit.cost
                <= dearest + if self.baseline.suspicion(edit.site) > mended { SLACK } else { 0.0 }
        };
        let mut edits: Vec<_> = nodes.par_iter().flat_map_iter(extend).filter(is_wanted).collect();
        sort_by_priority(&mut edits, |edit| {
            edit.cost - 0.2 * chances.get(&edit.site).map_or(-10.0, |it| it.of_line.ln())
        });
        findings.trials.extend(self.try_edits(edits, Depth::Screen, self.limit(share), SLACK));
    }

    /// Tries helpful edits beside the code that they replaced.
    fn try_twins(&mut self, findings: &mut Findings, share: f64) {
        let (outline, clues) = (&self.baseline.outline, &findings.clues);
        let mut helpful: Vec<_> =
            findings.trials.iter().filter(|it| it.gain > 0.0 && !it.is_repair).collect();
        helpful.sort_by(|a, b| (b.gain / b.edit.cost).total_cmp(&(a.gain / a.edit.cost)));
        let twins = |it: &&Trial| Mutator::new(outline, clues, it.edit.site).twins(&it.edit);
        let dearest = dearest_wanted(&findings.trials);
        let edits =
            helpful.iter().take(TWINNED_EDITS).flat_map(twins).filter(|it| it.cost <= dearest);
        let trials = self.try_edits(edits.collect(), Depth::Screen, self.limit(share), SLACK);
        findings.trials.extend(trials);
    }

    /// Tries two helpful edits at once, unless one alone has been enough.
    fn try_pairs(&mut self, findings: &mut Findings, share: f64) {
        if cheapest_repair(&findings.trials).is_some_and(|cost| cost < 2.5) {
            return;
        }
        let promise = |trial: &Trial| trial.gain * trial.harmlessness() / trial.edit.cost;
        let mut helpful: Vec<_> = findings
            .trials
            .iter()
            .filter(|it| it.gain > 0.0 && !it.is_repair && it.edit.cost < 3.0)
            .collect();
        helpful.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        helpful.truncate(PAIRED_EDITS);
        let pairs = helpful
            .iter()
            .enumerate()
            .flat_map(|(at, second)| helpful[..at].iter().map(move |first| (first, second)));
        let edits = pairs.filter_map(|(first, second)| {
            let both = first.edit.and(&second.edit, &self.baseline.outline)?;
            // Two edits that each mend tests of their own undo two faults. Otherwise they may well be a coincidence.
            let is_sound = |it: &Trial| it.broken == 0.0 && !it.fixed.is_empty();
            let are_independent = is_sound(first)
                && is_sound(second)
                && first.fixed.iter().all(|run| !second.fixed.contains(run));
            Some(Edit { cost: both.cost + if are_independent { 0.0 } else { 1.3 }, ..both })
        });
        let trials = self.try_edits(edits.collect(), Depth::Screen, self.limit(share), SLACK);
        for repair in trials.into_iter().filter(|it| it.is_repair) {
            // The blame falls on both places.
            let site = repair.edit.splices.last().map_or(repair.edit.site, |it| it.node);
            findings
                .trials
                .push(Trial { edit: Edit { site, ..repair.edit.clone() }, ..repair.clone() });
            findings.trials.push(repair);
        }
    }
}

fn dearest_wanted(trials: &[Trial]) -> f64 {
    cheapest_repair(trials).map_or(f64::INFINITY, |cost| cost + SLACK)
}

fn sort_by_priority(edits: &mut [Edit], priority: impl Fn(&Edit) -> f64) {
    edits.sort_by_cached_key(|edit| (priority(edit) * 1000.0) as i64);
}
