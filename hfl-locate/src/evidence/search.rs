//! Which experiments are done, in what order, and with what share of the steps.

use hfl_edit::{Edit, Mutator, NodeIndex};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::baseline::RunIndex;
use super::findings::Findings;
use super::lab::Lab;
use super::luck::Luck;
use super::mutation::{Depth, PLAUSIBLE_COST, Trial, cheapest_repair};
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
const PAIRED_ALIKE: usize = 8;
const TWINNED_EDITS: usize = 60;

/// An edit that costs more is no repair unless a reference solution vouches for it, and hardly evidence.
const DEAREST: f64 = PLAUSIBLE_COST + 0.2;

/// What a second edit adds to the cost of a pair if each mends tests of its own, and to its own
/// cost if not, since the two may then well be a coincidence.
const SECOND_FAULT: f64 = 0.6;
const COINCIDENCE: f64 = 1.3;

/// No pairs are tried once a repair is cheaper than this.
const ENOUGH_ALONE: f64 = 2.5;

/// How much cheaper a slip seems for full suspicion, and an omission for each factor of *e* in
/// its line's chance, when they are put in order.
const SUSPICION_FIRST: f64 = 2.0;
const CHANCE_FIRST: f64 = 0.2;

/// Each stage's share of the steps that are left.
mod shares {
    pub const TRACING: f64 = 0.1;
    pub const SLIPS: f64 = 0.6;
    pub const OVERRULING: f64 = 0.3;
    pub const TWINS: f64 = 0.1;
    pub const FIRST_PAIRS: f64 = 0.15;
    pub const OMISSIONS: f64 = 0.9;
}

impl Lab<'_, '_> {
    /// Does the experiments that a method needs.
    pub fn investigate(&mut self, method: Method) -> Findings {
        let mut findings = Findings::default();
        (findings.roles, findings.clues) = self.trace(self.limit(shares::TRACING));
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
            Method::Fused => self.gather_all(&mut findings, &nodes),
            _ => {}
        }
        findings
    }

    fn gather_all(&mut self, findings: &mut Findings, nodes: &[NodeIndex]) {
        let baseline = self.baseline;
        findings.distinctions = self.runner().map_or_else(Vec::new, |it| baseline.distinctions(it));
        findings.clues.marks =
            findings.distinctions.iter().filter_map(|it| it.what.mark()).collect();
        let slack = if baseline.lacks_expected() { f64::INFINITY } else { SLACK };
        self.try_slips(findings, nodes, Depth::Measure, shares::SLIPS, slack);
        findings.overrulings =
            self.overrule(nodes, &findings.clues, self.limit(shares::OVERRULING));
        let at_judges = findings.trials.extract_if(.., |it| baseline.touches_a_judge(&it.edit));
        let at_judges: Vec<_> = at_judges.collect();
        // Without expected values, a larger edit can be found that suits any line.
        if !baseline.lacks_expected() {
            let luck = Luck::find(baseline, &findings.trials);
            for Trial { edit, .. } in &mut findings.trials {
                edit.cost += luck.cost(baseline, edit.site);
            }
            self.try_twins(findings, shares::TWINS);
            self.try_pairs(findings, shares::FIRST_PAIRS);
            self.try_omissions(findings, &luck, shares::OMISSIONS);
            self.try_pairs(findings, 1.0);
        }
        // What judges the tests is suspected only if nothing else can be at fault.
        findings.spares_judges = findings.trials.iter().any(Trial::is_sound);
        if !findings.spares_judges {
            findings.trials.extend(at_judges);
        }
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
        sort_by_priority(&mut edits, |edit| {
            edit.cost - SUSPICION_FIRST * self.baseline.suspicion(edit.site)
        });
        findings.trials.extend(self.try_edits(edits, depth, self.limit(share), slack));
    }

    /// Adds operands, conditions and cases where the evidence so far points.
    fn try_omissions(&mut self, findings: &mut Findings, luck: &Luck, share: f64) {
        let (baseline, clues) = (self.baseline, &findings.clues);
        let outline = &baseline.outline;
        let chances = fuse(baseline, &findings.dossiers(baseline));
        // Once one edit mends every test, an omission that mends only some is of no interest.
        let is_explained = cheapest_repair(&findings.trials).is_some_and(|it| it <= PLAUSIBLE_COST);
        let is_enough = |share: f64| share == 1.0 || (share > 0.0 && !is_explained);
        let is_wanted = |&node: &NodeIndex| {
            let exposed = baseline.sample.iter().filter(|&&run| baseline.depends(run, node));
            chances.contains_key(&node)
                && is_enough(exposed.count() as f64 / baseline.sample.len() as f64)
                && !baseline.is_judge(node)
                && luck.cost(baseline, node) == 0.0
        };
        let mut nodes: Vec<_> = (0..outline.nodes.len()).filter(is_wanted).collect();
        nodes.sort_by(|a, b| chances[b].of_line.total_cmp(&chances[a].of_line));
        let nodes = self.affordable(nodes, EXTENDED_NODES);

        let extend = |&node: &NodeIndex| {
            let mutator = Mutator::new(outline, clues, node);
            let mut edits = mutator.omissions();
            for it in
                findings.overrulings.iter().filter(|it| it.node == node && is_enough(it.mended))
            {
                edits.extend(match it.truth {
                    Some(truth) => mutator.tightenings(truth),
                    None => mutator.further_guards(&it.value),
                });
            }
            edits
        };
        let unmatched = baseline.shares(|run| baseline.unmatched(run)).into_iter();
        let catch_alls =
            unmatched.flat_map(|(last, _)| Mutator::new(outline, clues, last).catch_alls());
        let dearest = dearest_wanted(&findings.trials);
        // A repair where coverage points less may only make up for the fault.
        let repairs = findings.trials.iter().filter(|it| it.is_repair);
        let mended = repairs.map(|it| baseline.suspicion(it.edit.site)).fold(0.0, f64::max);
        let is_cheap = |edit: &Edit| {
            let more = if baseline.suspicion(edit.site) > mended { SLACK } else { 0.0 };
            edit.cost <= dearest + more && (edit.cost <= DEAREST || self.has_referee)
        };
        let mut edits: Vec<_> = nodes.par_iter().flat_map_iter(extend).filter(is_cheap).collect();
        edits.extend(catch_alls);
        sort_by_priority(&mut edits, |edit| {
            let chance = chances.get(&edit.site).map_or(f64::EPSILON, |it| it.of_line);
            edit.cost - CHANCE_FIRST * chance.ln()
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
        if cheapest_repair(&findings.trials).is_some_and(|cost| cost < ENOUGH_ALONE) {
            return;
        }
        let promise = |trial: &Trial| trial.gain * trial.harmlessness() / trial.edit.cost;
        let mut helpful: Vec<_> = findings
            .trials
            .iter()
            .filter(|it| it.gain > 0.0 && !it.is_repair && it.is_plausible())
            .collect();
        helpful.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        // Edits that mend the same tests must not crowd out those that mend the others.
        let mut alike = FxHashMap::<&[RunIndex], usize>::default();
        helpful.retain(|it| {
            let count = alike.entry(&it.fixed).or_default();
            *count += 1;
            *count <= PAIRED_ALIKE || it.fixed.is_empty()
        });
        helpful.truncate(PAIRED_EDITS);
        let pairs = helpful
            .iter()
            .enumerate()
            .flat_map(|(at, second)| helpful[..at].iter().map(move |first| (first, second)));
        let edits = pairs.filter_map(|(first, second)| {
            let both = first.edit.and(&second.edit, &self.baseline.outline)?;
            let are_independent = first.is_sound()
                && second.is_sound()
                && first.fixed.iter().any(|run| !second.fixed.contains(run))
                && second.fixed.iter().any(|run| !first.fixed.contains(run));
            let cost = match are_independent {
                true => first.edit.cost.max(second.edit.cost) + SECOND_FAULT,
                false => both.cost + COINCIDENCE,
            };
            // Of two that are as dear, the one with the cheaper other edit comes first.
            Some(Edit { cost: cost + both.cost / 100.0, ..both })
        });
        let mut edits: Vec<_> = edits.collect();
        sort_by_priority(&mut edits, |edit| edit.cost);
        let trials = self.try_edits(edits, Depth::Screen, self.limit(share), SLACK);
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
