//! The matrix of runs by program elements.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::{Block, FixedBitSet};

use crate::{Counts, Ranking, Score};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It did what was expected.
    Passed,
    /// It gave a wrong answer, crashed or never finished.
    Failed,
}

/// One row of a [`Spectrum`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    outcome: Outcome,
    covered: FixedBitSet,
}

impl Run {
    /// How the run ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the run covered an element.
    pub fn covers(&self, element: usize) -> bool {
        self.covered.contains(element)
    }

    /// The elements that the run covered, in order.
    pub fn covered(&self) -> impl Iterator<Item = usize> {
        self.covered.ones()
    }
}

/// Which elements each run covered, at one bit for each run and element.
///
/// Elements are numbered from 0. They are whatever the caller counts: expressions, lines, branches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spectrum {
    elements: usize,
    runs: Vec<Run>,
}

impl Spectrum {
    /// A spectrum over this many elements, with no runs yet.
    pub fn new(elements: usize) -> Self {
        Self { elements, runs: Vec::new() }
    }

    /// Adds a run. An element beyond those known so far widens the spectrum.
    pub fn record(&mut self, outcome: Outcome, elements: impl IntoIterator<Item = usize>) {
        let mut covered = FixedBitSet::with_capacity(self.elements);
        elements.into_iter().for_each(|element| covered.grow_and_insert(element));
        self.elements = covered.len();
        self.runs.push(Run { outcome, covered });
    }

    /// The number of elements.
    pub fn elements(&self) -> usize {
        self.elements
    }

    /// The runs, in the order of recording.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The counts of every element.
    pub fn counts(&self) -> Vec<Counts> {
        let (total_failed, failed) = self.tally(Outcome::Failed);
        let (total_passed, passed) = self.tally(Outcome::Passed);
        let counts = |(failed, passed)| Counts { failed, passed, total_failed, total_passed };
        failed.into_iter().zip(passed).map(counts).collect()
    }

    /// Ranks the elements that some failing run covered; no other can have made a run fail.
    pub fn rank(&self, formula: impl Score) -> Ranking<usize> {
        let candidates = self.counts().into_iter().enumerate().filter(|(_, c)| c.failed > 0);
        Ranking::new(candidates.map(|(element, counts)| (element, formula.score(counts))))
    }

    /// A few runs, in order, that cover all that the runs do together. None of them could be left out.
    ///
    /// It takes whichever run adds most, the earliest if several do, whatever its outcome.
    pub fn reduce(&self) -> Vec<usize> {
        let (mut kept, mut covered) = (Vec::new(), FixedBitSet::with_capacity(self.elements));
        let gain = |index: usize, covered: &FixedBitSet| {
            (self.runs[index].covered.difference_count(covered), Reverse(index))
        };
        // A run's gain only falls, so one that is still the best when it is measured again is the best.
        let mut gains: BinaryHeap<_> =
            (0..self.runs.len()).map(|index| gain(index, &covered)).collect();
        while let Some(best @ (1.., Reverse(index))) = gains.pop() {
            let now = gain(index, &covered);
            if now == best {
                covered.union_with(&self.runs[index].covered);
                kept.push(index);
            } else {
                gains.push(now);
            }
        }
        let mut times = vec![0u32; self.elements];
        kept.iter()
            .flat_map(|&index| self.runs[index].covered())
            .for_each(|element| times[element] += 1);
        kept.sort_unstable_by_key(|&index| Reverse(index));
        kept.retain(|&index| {
            let is_needed = self.runs[index].covered().any(|element| times[element] == 1);
            self.runs[index].covered().for_each(|element| times[element] -= u32::from(!is_needed));
            is_needed
        });
        kept.reverse();
        kept
    }

    /// The number of runs with this outcome, and how many of them covered each element.
    fn tally(&self, outcome: Outcome) -> (u32, Vec<u32>) {
        let rows: Vec<&[Block]> = (self.runs.iter())
            .filter(|run| run.outcome == outcome)
            .map(|run| run.covered.as_slice())
            .collect();
        (rows.len() as u32, column_sums(&rows, self.elements))
    }
}

/// Counts the set bits in each column of a bit matrix, a word at a time: each byte of a word
/// serves as a counter, and is emptied before it can overflow.
fn column_sums(rows: &[&[Block]], columns: usize) -> Vec<u32> {
    const BITS: usize = Block::BITS as usize;
    const LOW_BIT_OF_EACH_BYTE: Block = Block::MAX / 0xFF;

    let words = columns.div_ceil(BITS);
    let mut sums = vec![0; words * BITS];
    let mut counters = vec![[0 as Block; 8]; words];
    for batch in rows.chunks(usize::from(u8::MAX)) {
        for row in batch {
            for (word, lanes) in row.iter().zip(&mut counters) {
                for (bit, lane) in lanes.iter_mut().enumerate() {
                    *lane += (word >> bit) & LOW_BIT_OF_EACH_BYTE;
                }
            }
        }
        for (lanes, sums) in counters.iter_mut().zip(sums.chunks_mut(BITS)) {
            for (bit, lane) in std::mem::take(lanes).into_iter().enumerate() {
                for (byte, count) in lane.to_le_bytes().into_iter().enumerate() {
                    sums[8 * byte + bit] += u32::from(count);
                }
            }
        }
    }
    sums.truncate(columns);
    sums
}
