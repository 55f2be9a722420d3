//! Inputs of a middling size whose numbers all differ, for a suite.
//!
//! The search keeps the first input to reach each thing. That one is full of zeros and empty
//! parts, so a wrong value there seldom shows in its result.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Pools;
use super::random::{Style, narrow};
use crate::narrow::{Bench, Find, Outcome};
use crate::subject::Subject;

/// The most parts that a test of a suite may have, unless coverage needs it.
pub(crate) const READABLE_PARTS: usize = 64;
/// How many are drawn for each function, and the steps that all may take.
const DRAWS: usize = 150;
const WORK: u64 = 1_500_000;
/// About how many elements each has.
const SIZES: RangeInclusive<u32> = 4..=14;

pub(super) fn draw(subject: &Subject, mut bench: Bench, pools: &Pools, rng: &mut Rng) -> Vec<Find> {
    let (mut finds, end) = (Vec::new(), bench.work + WORK);
    for (target, function) in (0..DRAWS).flat_map(|_| subject.targets.iter().enumerate()) {
        if bench.work >= end {
            break;
        }
        let style = Style {
            size: rng.u32(SIZES),
            taste: rng.u64(..),
            has_exact_lists: true,
            has_distinct_numbers: true,
            is_eager: true,
            ..Style::default()
        };
        let open = function.open_call(bench.space);
        let mut run = bench.start(function.judge, &open);
        let outcome = narrow(&mut run, &style, pools, rng);
        if outcome == Outcome::Passed && run.cells.len() <= READABLE_PARTS {
            finds.push(Find { target, call: run.term(), outcome });
        }
    }
    finds
}
