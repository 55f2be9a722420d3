//! All that the experiments found, as evidence against each node.

use std::collections::BTreeMap;

use hfl_edit::{Clues, Form, NodeIndex};
use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::inputs::Distinction;
use super::mutation::{Trial, cheapest_repair};
use super::provenance::Roles;
use super::substitution::Overruling;
use crate::{Evidence, Signal};

/// An edit of this cost or more is no evidence at all: so large a change can fit any tests.
const ARBITRARY_COST: f64 = 5.0;

/// Repairs whose costs differ by much more than this are no rivals.
const RIVALRY: f64 = 0.3;

/// What passing a wrong value on counts for, beside building it.
const PASSING_ON: f64 = 0.15;

#[derive(Default)]
pub(crate) struct Findings {
    pub clues: Clues,
    pub distinctions: Vec<Distinction>,
    pub roles: FxHashMap<NodeIndex, Roles>,
    pub trials: Vec<Trial>,
    pub overrulings: Vec<Overruling>,
    /// Whether other code than the judges of the tests can be at fault.
    pub spares_judges: bool,
}

/// What a signal rests on.
#[derive(Clone, Copy)]
pub(super) enum Ground<'f> {
    Itself,
    Trial(&'f Trial),
    Overruling(&'f Overruling),
}

/// The evidence against one node.
#[derive(Default)]
pub(crate) struct Dossier<'f> {
    pub evidence: Evidence,
    grounds: Vec<(Signal, Ground<'f>)>,
}

impl<'f> Dossier<'f> {
    pub(super) fn ground(&self, signal: Signal) -> Option<Ground<'f>> {
        self.grounds.iter().rfind(|(it, _)| *it == signal).map(|&(_, ground)| ground)
    }

    pub(super) fn add(&mut self, signal: Signal, strength: f64, ground: Ground<'f>) {
        if strength > self.evidence[signal] {
            self.evidence.set(signal, strength);
            self.rest(signal, ground);
        }
    }

    pub(super) fn rest(&mut self, signal: Signal, ground: Ground<'f>) {
        self.grounds.push((signal, ground));
    }
}

impl Findings {
    /// A dossier for each node that a failing run depends on.
    pub fn dossiers(&self, baseline: &Baseline) -> BTreeMap<NodeIndex, Dossier<'_>> {
        let mut all = BTreeMap::<NodeIndex, Dossier>::new();
        let mut add = |node, signal, strength, ground| {
            all.entry(node).or_default().add(signal, strength, ground)
        };

        let cheapest = cheapest_repair(&self.trials);
        for (node, signal, strength) in self.observations(baseline, cheapest.is_some()) {
            add(node, signal, strength, Ground::Itself);
        }
        for trial in &self.trials {
            for (signal, strength) in signals_of(trial, baseline, cheapest) {
                add(trial.edit.site, signal, strength, Ground::Trial(trial));
            }
        }
        for it in &self.overrulings {
            let signal = if it.truth.is_some() { Signal::Condition } else { Signal::Result };
            add(it.node, signal, it.mended, Ground::Overruling(it));
        }
        for (&node, dossier) in &mut all {
            if self.spares_judges && baseline.is_judge(node) {
                *dossier = Dossier::default();
            }
        }
        all
    }

    /// The signals that rest on no one experiment.
    fn observations(
        &self,
        baseline: &Baseline,
        is_explained: bool,
    ) -> Vec<(NodeIndex, Signal, f64)> {
        let outline = &baseline.outline;
        let (entries, sizes) = (baseline.entries(), baseline.line_sizes());
        let brevity: Vec<_> = (0..outline.units.len()).map(|it| baseline.brevity(it)).collect();
        let mut found = Vec::new();
        for node in 0..outline.nodes.len() {
            let exposure = baseline.exposure(node);
            if exposure.failed == 0 || matches!(outline[node].form, Form::Declaration(_)) {
                continue;
            }
            let mut add = |signal, strength| found.push((node, signal, strength));
            let reach = f64::from(exposure.failed) / f64::from(exposure.total_failed);
            add(Signal::Reach, reach);
            add(Signal::Entry, f64::from(entries.contains(&outline[node].unit)));
            add(Signal::Brevity, brevity[outline[node].unit]);
            add(Signal::Size, sizes.get(&outline.line(node)).copied().unwrap_or(0.0));
            if outline.expr(node).is_some() {
                let coverage = baseline.suspicion(node);
                add(Signal::Coverage, coverage);
                add(Signal::Unexplained, if is_explained { 0.0 } else { coverage });
                add(Signal::Decision, if baseline.is_decision(node) { coverage } else { 0.0 });
                let is_exclusive = exposure.passed == 0 && exposure.total_passed > 0;
                add(Signal::Exclusive, if is_exclusive { reach } else { 0.0 });
                add(Signal::Alias, f64::from(baseline.is_alias(node)));
            }
        }
        for (&node, roles) in &self.roles {
            found.push((node, Signal::Origin, roles.built.max(PASSING_ON * roles.passed_on)));
            found.push((node, Signal::Choice, roles.chose));
            found
                .extend(baseline.case_before(node).map(|case| (case, Signal::Missed, roles.built)));
        }
        let mut add_all = |signal, strengths: Vec<(NodeIndex, f64)>| {
            found.extend(strengths.into_iter().map(|(node, strength)| (node, signal, strength)))
        };
        add_all(Signal::Unmatched, baseline.shares(|run| baseline.missing_case_of(run)));
        add_all(Signal::Crash, baseline.shares(|run| baseline.crashing_nodes(run)));
        add_all(Signal::FallThrough, baseline.fallen_to(&self.overrulings));
        add_all(Signal::Unused, baseline.ignoring_a_variable());
        found
    }
}

/// What a trial says against its site, given the cost of the cheapest repair.
fn signals_of(trial: &Trial, baseline: &Baseline, cheapest: Option<f64>) -> Vec<(Signal, f64)> {
    let (cost, exposure) = (trial.edit.cost, baseline.exposure(trial.edit.site));
    let usual = ((ARBITRARY_COST - cost) / (ARBITRARY_COST - 1.0)).clamp(0.01, 1.0);
    let mut signals = Vec::new();
    if let Some(cheapest) = cheapest.filter(|_| trial.is_repair) {
        signals.push((Signal::Repair, usual * usual));
        signals.push((Signal::Simplest, ((cheapest - cost) / RIVALRY).exp()));
    }
    // A constant suits some failing test wherever it stands, unless passing tests bear it out.
    let is_borne_out = trial.is_repair || (trial.broken == 0.0 && exposure.passed > 0);
    if is_borne_out || !trial.edit.is_constant(&baseline.outline) {
        let spared = 1.0 - (trial.broken / f64::from(exposure.total_passed.max(1))).min(1.0);
        signals.push((Signal::Mending, trial.mended * trial.harmlessness() * usual.sqrt()));
        signals.push((Signal::Approach, trial.gain * spared * usual));
        signals.push((Signal::Sensitivity, baseline.metallaxis(trial) * usual));
    }
    signals
}
