//! All that the experiments found, as evidence and as a sentence for each node.

use std::collections::BTreeMap;

use hfl_edit::Clues;
use hfl_edit::{Form, NodeIndex};
use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::missing::Gap;
use super::mutation::{Trial, cheapest_repair};
use super::provenance::Roles;
use super::substitution::Overruling;
use crate::{Evidence, Signal};

/// An edit of this cost or more is no evidence at all: so large a change can fit any tests.
const ARBITRARY_COST: f64 = 5.0;

/// Repairs whose costs differ by much more than this are no rivals.
const RIVALRY: f64 = 0.25;

#[derive(Default)]
pub(crate) struct Findings {
    pub clues: Clues,
    pub roles: FxHashMap<NodeIndex, Roles>,
    pub trials: Vec<Trial>,
    pub overrulings: Vec<Overruling>,
}

/// What a signal rests on.
#[derive(Clone, Copy)]
enum Ground<'f> {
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
    fn add(&mut self, signal: Signal, strength: f64, ground: Ground<'f>) {
        if strength > self.evidence[signal] {
            self.evidence.set(signal, strength);
            self.grounds.push((signal, ground));
        }
    }

    /// The most telling of some signals, in a sentence.
    pub fn reason(&self, baseline: &Baseline, signals: &[Signal]) -> Option<String> {
        let is_worth_saying = |&&signal: &&Signal| {
            self.evidence[signal] >= 0.2
                || (signal == Signal::Repair && self.evidence[signal] > 0.0)
        };
        let signal = *signals.iter().find(is_worth_saying)?;
        let (_, ground) = self.grounds.iter().rfind(|(it, _)| *it == signal)?;
        Some(sentence(baseline, signal, *ground))
    }
}

/// The signals that have a sentence, from the most telling to the least.
pub(crate) const TELLING: &[Signal] = {
    use Signal::*;
    &[
        Repair,
        Unmatched,
        Mending,
        Crash,
        FallThrough,
        Condition,
        Approach,
        Origin,
        Result,
        Choice,
        Unused,
        Alias,
        Sensitivity,
    ]
};

impl Findings {
    /// A dossier for each node that a failing run depends on.
    pub fn dossiers(&self, baseline: &Baseline) -> BTreeMap<NodeIndex, Dossier<'_>> {
        let outline = &baseline.outline;
        let mut all = BTreeMap::<NodeIndex, Dossier>::new();
        let mut add = |node, signal, strength, ground| {
            all.entry(node).or_default().add(signal, strength, ground)
        };

        let cheapest = cheapest_repair(&self.trials);
        for node in (0..outline.nodes.len()).filter(|&node| baseline.exposure(node).failed > 0) {
            let exposure = baseline.exposure(node);
            let coverage = match outline[node].form {
                Form::Declaration(_) => continue,
                Form::Expr(_) => baseline.suspicion(node),
                _ => 0.0,
            };
            let reach = f64::from(exposure.failed) / f64::from(exposure.total_failed);
            add(node, Signal::Reach, reach, Ground::Itself);
            add(node, Signal::Coverage, coverage, Ground::Itself);
            add(node, Signal::Unexplained, cheapest.map_or(coverage, |_| 0.0), Ground::Itself);
            add(node, Signal::Alias, f64::from(baseline.is_alias(node)), Ground::Itself);
        }
        for trial in &self.trials {
            let (node, cost, ground) = (trial.edit.site, trial.edit.cost, Ground::Trial(trial));
            let usual = ((ARBITRARY_COST - cost) / (ARBITRARY_COST - 1.0)).clamp(0.01, 1.0);
            if let Some(cheapest) = cheapest.filter(|_| trial.is_repair) {
                add(node, Signal::Repair, usual * usual, ground);
                add(node, Signal::Simplest, ((cheapest - cost) / RIVALRY).exp(), ground);
            }
            add(node, Signal::Mending, trial.mended * trial.harmlessness() * usual.sqrt(), ground);
            add(node, Signal::Approach, trial.gain, ground);
            add(node, Signal::Sensitivity, baseline.metallaxis(trial), ground);
        }
        for it in &self.overrulings {
            let signal = if it.truth.is_some() { Signal::Condition } else { Signal::Result };
            add(it.node, signal, it.mended, Ground::Overruling(it));
        }
        for (&node, roles) in &self.roles {
            add(node, Signal::Origin, roles.built.max(0.15 * roles.passed_on), Ground::Itself);
            add(node, Signal::Choice, roles.chose, Ground::Itself);
        }
        for (node, gap) in baseline.gaps(&self.overrulings) {
            match gap {
                Gap::Unmatched(share) => add(node, Signal::Unmatched, share, Ground::Itself),
                Gap::FallenTo(strength) => add(node, Signal::FallThrough, strength, Ground::Itself),
            }
        }
        for (node, strength) in baseline.ignoring_a_variable() {
            add(node, Signal::Unused, strength, Ground::Itself);
        }
        let mut crashes = FxHashMap::<NodeIndex, f64>::default();
        baseline
            .runs
            .iter()
            .filter_map(|run| run.crash_site)
            .for_each(|site| *crashes.entry(site).or_default() += 1.0);
        for (site, count) in crashes.into_iter().filter(|&(site, _)| outline.expr(site).is_some()) {
            add(
                site,
                Signal::Crash,
                count / f64::from(baseline.counts(site).total_failed),
                Ground::Itself,
            );
        }
        all
    }
}

fn sentence(baseline: &Baseline, signal: Signal, ground: Ground) -> String {
    let text = match (signal, ground) {
        (_, Ground::Trial(trial)) => {
            let change = trial.edit.describe(&baseline.outline);
            let others = |kind| {
                if trial.broken == 0.0 {
                    format!("no {kind} one")
                } else {
                    format!("some {kind} ones")
                }
            };
            let fixed = if trial.fixed.len() == 1 {
                "a failing test".to_owned()
            } else {
                format!("{} failing tests", trial.fixed.len())
            };
            match signal {
                _ if baseline.lacks_expected() => {
                    format!("{change} alters wrong values, and {}", others("right"))
                }
                Signal::Repair if baseline.skips_runs() => {
                    format!("{change} passes every test that is quick enough to try")
                }
                Signal::Repair => format!("{change} makes every test pass"),
                Signal::Mending => {
                    format!("{change} mends {fixed}, and breaks {}", others("passing"))
                }
                Signal::Approach => {
                    format!("{change} brings wrong values closer to the expected ones")
                }
                _ => format!("{change} affects failing tests, and {}", others("passing")),
            }
        }
        (_, Ground::Overruling(it)) => {
            let outcome = if baseline.lacks_expected() {
                "wrong values change"
            } else {
                "failing tests pass"
            };
            format!(
                "{outcome} if this sometimes gives {}",
                baseline.outline.scope(it.node).quote(&it.value.expr)
            )
        }
        (Signal::Origin, _) => {
            "the first wrong part of the result, or the value behind the crash, comes from here"
                .to_owned()
        }
        (Signal::Choice, _) => {
            "this condition was tested just before the wrong part of the result was built"
                .to_owned()
        }
        (Signal::Unmatched, _) => {
            "a case is missing: failing inputs match neither this one nor any before it".to_owned()
        }
        (Signal::FallThrough, _) => {
            "a case may be missing: failing inputs fall through to here, and need another result"
                .to_owned()
        }
        (Signal::Unused, _) => "its clause names a value that is never used".to_owned(),
        (Signal::Alias, _) => "this only renames a value, so a step may be missing".to_owned(),
        _ => "failing tests crash here".to_owned(),
    };
    let (first, rest) = text.split_at(1);
    format!("{}{rest}.", first.to_uppercase())
}
