//! The costs under which the faulty lines are likeliest, found by descent from zero.

use std::collections::BTreeMap;

use hfl_blame::{Measured, TRAITS};

use crate::Case;

const ROUNDS: usize = 200;
const STEP: f64 = 0.5;
const MOMENTUM: f64 = 0.9;
/// How hard each cost is pulled towards zero.
const SHRINKAGE: f64 = 0.002;

fn chances(measured: &Measured, costs: &[f64]) -> Vec<f64> {
    let cost =
        |traits: &[f64]| traits.iter().zip(costs).map(|(amount, cost)| amount * cost).sum::<f64>();
    measured.candidates.iter().map(|(_, traits)| (-cost(traits)).exp()).collect()
}

pub fn first_line(measured: &Measured, costs: &[f64]) -> u32 {
    let mut by_line = BTreeMap::<u32, f64>::new();
    for ((line, _), chance) in measured.candidates.iter().zip(chances(measured, costs)) {
        *by_line.entry(*line).or_default() += chance;
    }
    by_line.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(measured.noticed, |it| it.0)
}

pub fn fit(cases: &[&Case], weights: &[f64]) -> Vec<f64> {
    let mut sizes = BTreeMap::<usize, f64>::new();
    cases.iter().for_each(|case| *sizes.entry(case.set).or_default() += 1.0);
    let (mut costs, mut speeds) = (vec![0.0; TRAITS.len()], vec![0.0; TRAITS.len()]);
    for _ in 0..ROUNDS {
        let mut slopes: Vec<f64> = costs.iter().map(|cost| SHRINKAGE * cost).collect();
        for case in cases {
            add_slopes(
                case,
                &costs,
                weights[case.set] / (sizes[&case.set] * weights.iter().sum::<f64>()),
                &mut slopes,
            );
        }
        for ((cost, speed), slope) in costs.iter_mut().zip(&mut speeds).zip(slopes) {
            *speed = MOMENTUM * *speed - STEP * slope;
            *cost += *speed;
        }
    }
    costs
}

/// How minus the logarithm of the faulty lines' share changes with each cost.
fn add_slopes(
    Case { faulty, measured, .. }: &Case,
    costs: &[f64],
    weight: f64,
    slopes: &mut [f64],
) {
    let chances = chances(measured, costs);
    let candidates = || measured.candidates.iter().zip(&chances);
    let of_faulty: f64 =
        candidates().filter(|((line, _), _)| faulty.contains(line)).map(|it| it.1).sum();
    let of_all: f64 = chances.iter().sum();
    for ((line, traits), chance) in candidates().filter(|_| of_faulty > 0.0) {
        let deserved = if faulty.contains(line) { chance / of_faulty } else { 0.0 };
        for (slope, amount) in slopes.iter_mut().zip(traits) {
            *slope += weight * amount * (deserved - chance / of_all);
        }
    }
}
