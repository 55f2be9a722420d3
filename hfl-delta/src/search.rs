//! Asking the oracle: the cache, the counts and parallel probes.

use std::ops::AddAssign;

use fixedbitset::FixedBitSet;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// What an oracle says of some items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The failure is gone.
    Pass,
    /// The failure is there.
    Fail,
    /// Something else went wrong, so there is no telling.
    Unresolved,
}

/// How many different subsets had each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Those that passed.
    pub passed: usize,
    /// Those that failed.
    pub failed: usize,
    /// Those that were unresolved.
    pub unresolved: usize,
}

impl Counts {
    /// All of them.
    pub fn total(self) -> usize {
        self.passed + self.failed + self.unresolved
    }

    /// Counts one more.
    pub fn record(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Pass => &mut self.passed,
            Outcome::Fail => &mut self.failed,
            Outcome::Unresolved => &mut self.unresolved,
        } += 1;
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.unresolved += other.unresolved;
    }
}

/// A probe that has just been made.
#[non_exhaustive]
pub struct Progress<'a, T> {
    /// The items that it kept.
    pub kept: &'a [&'a T],
    /// What the oracle said.
    pub outcome: Outcome,
    /// The counts so far, this probe included.
    pub counts: Counts,
}

pub(crate) type Subset = FixedBitSet;
type Oracle<'a, T, E> = dyn Fn(&[&T]) -> Result<Outcome, E> + Sync + 'a;
type Observer<'a, T, E> = dyn FnMut(Progress<T>) -> Result<(), E> + 'a;

/// A search through the subsets of some items. No subset is put to the oracle twice.
///
/// Results are indices into the items, in increasing order. An error of the oracle or the
/// observer ends the search.
pub struct Search<'a, T, E> {
    items: &'a [T],
    oracle: Box<Oracle<'a, T, E>>,
    observer: Option<Box<Observer<'a, T, E>>>,
    width: usize,
    known: FxHashMap<Subset, Outcome>,
    /// Probes made ahead of need. They count only once the search gets to them.
    ahead: FxHashMap<Subset, Result<Outcome, E>>,
    counts: Counts,
}

impl<'a, T: Sync, E: Send> Search<'a, T, E> {
    /// `oracle` is given the items that a probe keeps, in their order.
    pub fn new(items: &'a [T], oracle: impl Fn(&[&T]) -> Result<Outcome, E> + Sync + 'a) -> Self {
        let (known, ahead, counts) = Default::default();
        Self { items, oracle: Box::new(oracle), observer: None, width: 1, known, ahead, counts }
    }

    /// Makes up to `width` probes at once. Results, counts and progress stay the same.
    pub fn in_parallel(self, width: usize) -> Self {
        Self { width: width.max(1), ..self }
    }

    /// Tells `observer` of each probe.
    pub fn observed_by(self, observer: impl FnMut(Progress<T>) -> Result<(), E> + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// The outcomes so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub(crate) fn subset(&self, members: impl IntoIterator<Item = usize>) -> Subset {
        let mut subset = Subset::with_capacity(self.items.len());
        subset.extend(members);
        subset
    }

    pub(crate) fn everything(&self) -> Subset {
        self.subset(0..self.items.len())
    }

    pub(crate) fn outcome(&mut self, subset: &Subset) -> Result<Outcome, E> {
        if let Some(&outcome) = self.known.get(subset) {
            return Ok(outcome);
        }
        let kept = select(self.items, subset);
        let outcome = self.ahead.remove(subset).unwrap_or_else(|| (self.oracle)(&kept))?;
        self.known.insert(subset.clone(), outcome);
        self.counts.record(outcome);
        if let Some(observer) = &mut self.observer {
            observer(Progress { kept: &kept, outcome, counts: self.counts })?;
        }
        Ok(outcome)
    }

    /// The first candidate whose outcome is `wanted`, with its position and that outcome.
    pub(crate) fn first(
        &mut self,
        candidates: impl Iterator<Item = Subset>,
        wanted: impl Fn(Outcome) -> bool,
    ) -> Result<Option<(usize, Subset, Outcome)>, E> {
        let mut candidates = candidates.enumerate().peekable();
        while candidates.peek().is_some() {
            let batch: Vec<_> = candidates.by_ref().take(self.width).collect();
            if batch.len() > 1 {
                self.probe_ahead(batch.iter().map(|(_, subset)| subset));
            }
            for (position, subset) in batch {
                let outcome = self.outcome(&subset)?;
                if wanted(outcome) {
                    return Ok(Some((position, subset, outcome)));
                }
            }
        }
        Ok(None)
    }

    fn probe_ahead<'s>(&mut self, subsets: impl Iterator<Item = &'s Subset>) {
        let mut new: Vec<_> = subsets
            .filter(|it| !self.known.contains_key(it) && !self.ahead.contains_key(it))
            .collect();
        new.sort();
        new.dedup();
        let (items, oracle) = (self.items, &self.oracle);
        let probes =
            new.into_par_iter().map(|subset| (subset.clone(), oracle(&select(items, subset))));
        self.ahead.par_extend(probes);
    }
}

fn select<'a, T>(items: &'a [T], subset: &Subset) -> Vec<&'a T> {
    subset.ones().map(|index| &items[index]).collect()
}

/// Splits a subset into runs of nearly equal size.
pub(crate) struct Parts {
    members: Vec<usize>,
    pub count: usize,
}

impl Parts {
    pub fn new(subset: &Subset, count: usize) -> Self {
        let members: Vec<_> = subset.ones().collect();
        Self { count: count.min(members.len()), members }
    }

    pub fn are_single(&self) -> bool {
        self.count == self.members.len()
    }

    /// `base` with the members of one part put in if they were out, and out if they were in.
    pub fn toggled(&self, base: &Subset, part: usize) -> Subset {
        let boundary = |part: usize| part * self.members.len() / self.count;
        let mut subset = base.clone();
        self.members[boundary(part)..boundary(part + 1)]
            .iter()
            .for_each(|&index| subset.toggle(index));
        subset
    }
}
