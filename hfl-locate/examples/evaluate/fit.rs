//! Fitting the weights of the fused ranking.

use std::collections::BTreeSet;

use hfl_locate::{Evidence, Signal};
use hfl_spectrum::{Rank, Ranking};

type Weights = [f64; Signal::ALL.len()];

/// Pulls the weights towards zero, so that a rare signal cannot be trusted without limit.
const SHRINKAGE: f64 = 0.001;
const ROUNDS: usize = 1500;
const FOLDS: usize = 7;

/// The evidence against each line of a faulty program, and whether the line is at fault.
pub struct Sample<'c> {
    /// Faults in solutions to one task are alike, so they are never split between folds.
    pub task: &'c str,
    /// How much it counts.
    pub share: f64,
    pub lines: Vec<(Evidence, bool)>,
}

fn weigh(weights: &Weights, evidence: &Evidence) -> f64 {
    Signal::ALL.iter().zip(weights).map(|(&signal, weight)| weight * evidence[signal]).sum()
}

/// The weights, none negative, under which the faulty lines are likeliest, by gradient ascent.
pub fn fit(samples: &[&Sample]) -> Weights {
    let mut weights = Weights::default();
    let total: f64 = samples.iter().map(|it| it.share).sum();
    for _ in 0..ROUNDS {
        let mut slope = weights.map(|weight| -SHRINKAGE * weight);
        for Sample { lines, share, .. } in
            samples.iter().filter(|it| it.lines.iter().any(|line| line.1))
        {
            let odds: Vec<_> =
                lines.iter().map(|(evidence, _)| weigh(&weights, evidence).exp()).collect();
            let all: f64 = odds.iter().sum();
            let faulty: f64 =
                odds.iter().zip(lines).filter(|(_, line)| line.1).map(|(odds, _)| odds).sum();
            for (odds, (evidence, is_faulty)) in odds.iter().zip(lines) {
                let surprise = f64::from(*is_faulty) * odds / faulty - odds / all;
                for (slope, &signal) in slope.iter_mut().zip(Signal::ALL) {
                    *slope += surprise * evidence[signal] * share / total;
                }
            }
        }
        weights = std::array::from_fn(|at| (weights[at] + 2.0 * slope[at]).max(0.0));
    }
    weights
}

/// The rank of each sample's fault, under weights fitted on other tasks than its own.
pub fn cross_validate(samples: &[Sample]) -> Vec<Option<Rank>> {
    let tasks: BTreeSet<_> = samples.iter().map(|it| it.task).collect();
    let fold = |sample: &Sample| tasks.range(..sample.task).count() % FOLDS;
    let fitted: [Weights; FOLDS] = std::array::from_fn(|left_out| {
        fit(&samples.iter().filter(|it| fold(it) != left_out).collect::<Vec<_>>())
    });
    let rank = |sample: &Sample| {
        let scores = sample
            .lines
            .iter()
            .map(|(evidence, is_faulty)| (*is_faulty, weigh(&fitted[fold(sample)], evidence)));
        Ranking::new(scores).rank_of(|&is_faulty| is_faulty)
    };
    samples.iter().map(rank).collect()
}
