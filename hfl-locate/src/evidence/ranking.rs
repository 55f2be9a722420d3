//! From findings to ranked suspects.

use std::collections::BTreeMap;

use hfl_edit::{Edit, Line, NodeIndex};
use hfl_test::Runner;
use rustc_hash::{FxHashMap, FxHashSet};

use super::baseline::Baseline;
use super::findings::{Dossier, Findings, Ground};
use super::mutation::{Trial, cheapest_repair, muse};
use super::reasons::{Narrator, TELLING};
use crate::{Cause, Evidence, Method, Signal, Suspect};

/// For how many lines the program is run again, to quote its values.
const NARRATED_LINES: usize = 3;

/// What the other nodes on the line of the repair keep of their scores.
const BESIDE_THE_REPAIR: f64 = 0.9;

/// A dearer edit is too weak a sign of a fault of its own.
const DEAREST_CAUSE: f64 = 2.0;

/// An edit that passed the experiments, and the chance that its line is at fault.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'e> {
    pub edit: &'e Edit,
    pub chance: f64,
}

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
    /// The edits that pass every test that they met.
    pub fn candidates(&self, baseline: &Baseline, must_be_plausible: bool) -> Vec<Candidate<'_>> {
        let chances = fuse(baseline, &self.dossiers(baseline));
        let repairs = self
            .trials
            .iter()
            .filter(|it| it.is_repair && (it.is_plausible() || !must_be_plausible));
        repairs
            .map(|it| Candidate { edit: &it.edit, chance: chances[&it.edit.site].of_line })
            .collect()
    }

    /// The suspects with their scores. The site of the repair that is shown stands for its line.
    pub fn suspects<'s>(
        &self,
        baseline: &Baseline<'s>,
        mut runner: Option<&mut Runner<'s>>,
        method: Method,
        shown: Option<&Edit>,
    ) -> Vec<(Suspect, f64)> {
        let outline = &baseline.outline;
        let mut dossiers = self.dossiers(baseline);
        let mut scores = self.scores(baseline, &mut dossiers, method);
        let shown =
            shown.and_then(|edit| self.trials.iter().find(|it| std::ptr::eq(&it.edit, edit)));
        if let Some(trial) = shown.filter(|_| method == Method::Fused) {
            let site = trial.edit.site;
            let on_line = |node: NodeIndex| outline.line(node) == outline.line(site);
            let best =
                scores.iter().filter(|it| on_line(*it.0)).map(|it| *it.1).fold(0.0, f64::max);
            scores.iter_mut().filter(|it| on_line(*it.0)).for_each(|it| *it.1 *= BESIDE_THE_REPAIR);
            scores.insert(site, best);
            dossiers.entry(site).or_default().rest(Signal::Repair, Ground::Trial(trial));
        }

        let score = |node: &NodeIndex| scores.get(node).copied().unwrap_or(0.0);
        let mut leaders: Vec<_> = dossiers.keys().copied().collect();
        leaders.sort_by(|a, b| score(b).total_cmp(&score(a)));
        let mut lines = FxHashSet::default();
        leaders.retain(|&node| lines.len() < NARRATED_LINES && lines.insert(outline.line(node)));
        let suspect = |(&node, dossier): (&NodeIndex, &Dossier)| {
            let is_narrated =
                method == Method::Fused && !baseline.lacks_expected() && leaders.contains(&node);
            let runner = runner.as_deref_mut().filter(|_| is_narrated);
            let mut reason =
                Narrator { baseline, runner }.reason(node, dossier, signals_of(method));
            let distinction = self.distinctions.iter().find(|it| it.is_common);
            if let Some(distinction) = distinction.filter(|_| leaders[0] == node) {
                let sentences = reason.into_iter().chain([distinction.sentence(baseline)]);
                reason = Some(sentences.collect::<Vec<_>>().join(" "));
            }
            let suspect = Suspect {
                place: outline.place(node),
                function: Some(outline.function(node).clone()).filter(|name| !name.is_empty()),
                counts: baseline.exposure(node),
                reason,
                evidence: dossier.evidence,
            };
            (suspect, score(&node))
        };
        dossiers.iter().map(suspect).collect()
    }

    fn scores<'f>(
        &'f self,
        baseline: &Baseline,
        dossiers: &mut BTreeMap<NodeIndex, Dossier<'f>>,
        method: Method,
    ) -> FxHashMap<NodeIndex, f64> {
        match method {
            Method::Fused => {
                return fuse(baseline, dossiers)
                    .into_iter()
                    .map(|(node, it)| (node, it.of_node))
                    .collect();
            }
            Method::Muse => return muse(&self.trials),
            // As published, it counts every mutant in full.
            Method::Metallaxis => self.trials.iter().for_each(|it| {
                let dossier = dossiers.entry(it.edit.site).or_default();
                dossier.add(Signal::Sensitivity, baseline.metallaxis(it), Ground::Trial(it))
            }),
            _ => {}
        }
        let strongest = |it: &Dossier| {
            signals_of(method).iter().map(|&signal| it.evidence[signal]).fold(0.0, f64::max)
        };
        dossiers.iter().map(|(&node, dossier)| (node, strongest(dossier))).collect()
    }

    /// The failing tests in groups, each mended by a harmless edit of another line. Empty unless there are several.
    pub fn causes(&self, baseline: &Baseline) -> Vec<Cause> {
        let outline = &baseline.outline;
        let is_on_one_line = |trial: &&Trial| {
            trial
                .edit
                .splices
                .iter()
                .all(|it| outline.line(it.node) == outline.line(trial.edit.site))
        };
        let mut harmless: Vec<_> = self
            .trials
            .iter()
            .filter(is_on_one_line)
            .filter(|it| it.broken == 0.0 && it.edit.cost < DEAREST_CAUSE && !it.fixed.is_empty())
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
        let single = self.trials.iter().filter(is_on_one_line);
        let is_simplest = cheapest_repair(single).is_none_or(|repair| repair >= cost);
        if causes.len() > 1 && explains_all && is_simplest && !baseline.lacks_expected() {
            causes
        } else {
            Vec::new()
        }
    }
}

/// The signals that a method ranks by or speaks of.
fn signals_of(method: Method) -> &'static [Signal] {
    use Signal::*;
    match method {
        Method::Metallaxis => &[Sensitivity],
        Method::Muse => &[Mending, Approach],
        Method::Substitution => &[Condition, Result],
        Method::Provenance => &[Origin, Choice],
        Method::MissingCases => &[Unmatched, FallThrough],
        _ => TELLING,
    }
}
