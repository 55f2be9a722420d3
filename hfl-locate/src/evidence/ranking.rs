//! From findings to ranked suspects.

use std::collections::BTreeMap;

use hfl_edit::{Line, NodeIndex};
use rustc_hash::FxHashMap;

use super::baseline::Baseline;
use super::findings::{Dossier, Findings, TELLING};
use super::mutation::{cheapest_repair, muse};
use crate::{Cause, Evidence, Method, Signal, Suspect};

/// How likely a node is to be the fault.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    pub of_line: f64,
    pub of_node: f64,
}

/// The lines share out a total of 1 by the exponentials of their weights. The node with the
/// most evidence has its line's whole share, and the others have less by the same rule.
pub(super) fn fuse(
    baseline: &Baseline,
    dossiers: &BTreeMap<NodeIndex, Dossier>,
) -> FxHashMap<NodeIndex, Chance> {
    let (outline, oracle) = (&baseline.outline, baseline.oracle);
    let mut lines = BTreeMap::<Line, Vec<NodeIndex>>::new();
    dossiers.keys().for_each(|&node| lines.entry(outline.line(node)).or_default().push(node));
    let (mut odds, mut total) = (Vec::new(), 0.0);
    for nodes in lines.values() {
        let evidence = || nodes.iter().map(|node| dossiers[node].evidence);
        let whole = evidence().fold(Evidence::default(), Evidence::max).weight(oracle).exp();
        let best = evidence().map(|it| it.weight(oracle)).fold(f64::MIN, f64::max);
        total += whole;
        odds.extend(
            nodes
                .iter()
                .zip(evidence())
                .map(|(&node, it)| (node, whole, (it.weight(oracle) - best).exp())),
        );
    }
    odds.into_iter()
        .map(|(node, odds, share)| {
            (node, Chance { of_line: odds / total, of_node: share * odds / total })
        })
        .collect()
}

impl Findings {
    pub fn suspects(&self, baseline: &Baseline, method: Method) -> Vec<(Suspect, f64)> {
        use Signal::*;
        let outline = &baseline.outline;
        let dossiers = self.dossiers(baseline);
        let signals: &[Signal] = match method {
            Method::Metallaxis => &[Sensitivity],
            Method::Muse => &[Mending, Approach],
            Method::Substitution => &[Condition, Result],
            Method::Provenance => &[Origin, Choice],
            Method::MissingCases => &[Unmatched, FallThrough],
            _ => TELLING,
        };
        let scores: FxHashMap<_, _> = match method {
            Method::Fused => {
                fuse(baseline, &dossiers).into_iter().map(|(node, it)| (node, it.of_node)).collect()
            }
            Method::Muse => muse(&self.trials),
            _ => {
                let strongest = |it: &Dossier| {
                    signals.iter().map(|&signal| it.evidence[signal]).fold(0.0, f64::max)
                };
                dossiers.iter().map(|(&node, dossier)| (node, strongest(dossier))).collect()
            }
        };
        let suspect = |(&node, dossier): (&NodeIndex, &Dossier)| {
            let suspect = Suspect {
                place: outline.place(node),
                function: Some(outline.function(node).clone()).filter(|name| !name.is_empty()),
                counts: baseline.exposure(node),
                reason: dossier.reason(baseline, signals),
                evidence: dossier.evidence,
            };
            (suspect, scores.get(&node).copied().unwrap_or(0.0))
        };
        dossiers.iter().map(suspect).collect()
    }

    /// The failing tests in groups, each mended by a harmless edit of another line. Empty unless there are several.
    pub fn causes(&self, baseline: &Baseline) -> Vec<Cause> {
        let outline = &baseline.outline;
        let mut harmless: Vec<_> = self
            .trials
            .iter()
            .filter(|it| it.broken == 0.0 && it.edit.cost < 2.0 && !it.fixed.is_empty())
            .collect();
        harmless.sort_by(|a, b| {
            b.fixed.len().cmp(&a.fixed.len()).then(a.edit.cost.total_cmp(&b.edit.cost))
        });
        let (mut causes, mut mended, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        let mut cost = 0.0;
        for trial in harmless {
            let line = outline.line(trial.edit.site);
            if !lines.contains(&line) && trial.fixed.iter().all(|run| !mended.contains(run)) {
                let mut tests: Vec<_> =
                    trial.fixed.iter().map(|&run| baseline.runs[run].case.test).collect();
                tests.sort_unstable();
                causes.push(Cause { place: outline.place(trial.edit.site), tests });
                mended.extend(&trial.fixed);
                lines.push(line);
                cost += trial.edit.cost;
            }
        }
        let explains_all = mended.len() == baseline.runs.iter().filter(|run| !run.passed).count();
        let is_simplest = cheapest_repair(&self.trials).is_none_or(|repair| repair >= cost);
        if causes.len() > 1 && explains_all && is_simplest && !baseline.lacks_expected() {
            causes
        } else {
            Vec::new()
        }
    }
}
