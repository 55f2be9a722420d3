//! Fitting the weights of the fused ranking.

use std::path::Path;

use hfl_locate::{Evidence, Signal};
use hfl_spectrum::{Rank, Ranking};

type Weights = [f64; Signal::ALL.len()];

/// Pulls the weights towards zero, so that a rare signal cannot be trusted without limit.
const SHRINKAGE: f64 = 0.001;
/// Tidy programs leave a name unused only at a fault, which overrates the signal for a learner's.
const MOST_FOR_UNUSED: f64 = 2.0;
const ROUNDS: usize = 1500;
const FOLDS: usize = 7;

/// The evidence against each line of a faulty program, and whether the line is at fault.
pub struct Sample<'c> {
    pub program: &'c Path,
    pub lines: Vec<(Evidence, bool)>,
}

fn weigh(weights: &Weights, evidence: &Evidence) -> f64 {
    Signal::ALL.iter().zip(weights).map(|(&signal, weight)| weight * evidence[signal]).sum()
}

/// The weights, none negative, under which the faulty lines are likeliest, by gradient ascent.
pub fn fit(samples: &[&Sample]) -> Weights {
    let mut weights = Weights::default();
    for _ in 0..ROUNDS {
        let mut slope = weights.map(|weight| -SHRINKAGE * weight);
        for Sample { lines, .. } in samples.iter().filter(|it| it.lines.iter().any(|line| line.1)) {
            let odds: Vec<_> =
                lines.iter().map(|(evidence, _)| weigh(&weights, evidence).exp()).collect();
            let all: f64 = odds.iter().sum();
            let faulty: f64 =
                odds.iter().zip(lines).filter(|(_, line)| line.1).map(|(odds, _)| odds).sum();
            for (odds, (evidence, is_faulty)) in odds.iter().zip(lines) {
                let surprise =
                    (f64::from(*is_faulty) * odds / faulty - odds / all) / samples.len() as f64;
                slope
                    .iter_mut()
                    .zip(Signal::ALL)
                    .for_each(|(slope, &signal)| *slope += surprise * evidence[signal]);
            }
        }
        weights = std::array::from_fn(|at| (weights[at] + 2.0 * slope[at]).max(0.0));
        let unused = &mut weights[Signal::Unused as usize];
        *unused = unused.min(MOST_FOR_UNUSED);
    }
    weights
}

/// The rank of each sample's fault, under weights fitted on other programs than its own.
pub fn cross_validate(samples: &[Sample]) -> Vec<Option<Rank>> {
    let mut programs: Vec<_> = samples.iter().map(|it| it.program).collect();
    programs.dedup();
    let fold =
        |sample: &Sample| programs.iter().take_while(|&&it| it != sample.program).count() % FOLDS;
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
