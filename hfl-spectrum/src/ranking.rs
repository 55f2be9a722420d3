//! Items in order of suspicion, and how good that order is.

use std::hash::Hash;
use std::ops::Deref;

use rustc_hash::FxHashSet;

/// The positions, counted from 1, that a tie spans. They are equal where there is no tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rank {
    /// The position of an item that wins its tie.
    pub best: usize,
    /// The position of an item that loses its tie.
    pub worst: usize,
}

/// The share of a program that must be read, in ranked order, to reach its fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exam {
    /// If the fault comes first in its tie.
    pub best: f64,
    /// If the fault comes last in its tie.
    pub worst: f64,
    /// If ties are broken at random.
    pub average: f64,
}

impl Rank {
    /// The chance of being among the first `n`, if ties are broken at random.
    pub fn top(self, n: usize) -> f64 {
        let places = self.worst - self.best + 1;
        n.saturating_sub(self.best - 1).min(places) as f64 / places as f64
    }

    /// The EXAM score in a program of `size` items: for a ranking of lines, the file's lines.
    pub fn exam(self, size: usize) -> Exam {
        let [best, worst] = [self.best, self.worst].map(|rank| rank as f64 / size as f64);
        Exam { best, worst, average: best.midpoint(worst) }
    }
}

/// One entry of a [`Ranking`].
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked<T> {
    /// What was scored.
    pub item: T,
    /// Its suspiciousness, which is finite.
    pub score: f64,
    /// The positions that it shares with items of the same score.
    pub rank: Rank,
}

/// Items from the most to the least suspicious. It reads as a slice of [`Ranked`].
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking<T>(Vec<Ranked<T>>);

impl<T> Ranking<T> {
    /// Orders items by score. Tied items keep the order that they came in.
    ///
    /// An infinite score becomes a finite one just beyond the others, and NaN ranks last.
    pub fn new(scored: impl IntoIterator<Item = (T, f64)>) -> Self {
        let unranked = Rank { best: 0, worst: 0 };
        let mut entries: Vec<_> = scored
            .into_iter()
            .map(|(item, score)| Ranked { item, score, rank: unranked })
            .collect();
        make_finite(&mut entries);
        entries.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut above = 0;
        for tie in entries.chunk_by_mut(|a, b| a.score == b.score) {
            let rank = Rank { best: above + 1, worst: above + tie.len() };
            tie.iter_mut().for_each(|entry| entry.rank = rank);
            above = rank.worst;
        }
        Self(entries)
    }

    /// Ranks groups of items, such as lines or functions. A group scores as its best item.
    pub fn group_by<'a, K: Clone + Eq + Hash>(&'a self, group: impl Fn(&'a T) -> K) -> Ranking<K> {
        let mut seen = FxHashSet::default();
        let groups = self.iter().map(|entry| (group(&entry.item), entry.score));
        Ranking::new(groups.filter(|(key, _)| seen.insert(key.clone())))
    }

    /// The same scores and ranks, for other items.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Ranking<U> {
        let entry = |Ranked { item, score, rank }| Ranked { item: convert(item), score, rank };
        Ranking(self.0.into_iter().map(entry).collect())
    }

    /// The runs of entries with equal scores, best first.
    pub fn ties(&self) -> impl Iterator<Item = &[Ranked<T>]> {
        self.chunk_by(|a, b| a.rank == b.rank)
    }

    /// Where a reader first meets a faulty item. Several in one tie count as one.
    pub fn rank_of(&self, is_faulty: impl Fn(&T) -> bool) -> Option<Rank> {
        self.ties().find_map(|tie| {
            let faulty = tie.iter().filter(|entry| is_faulty(&entry.item)).count();
            let Rank { best, worst } = tie[0].rank;
            (faulty > 0).then(|| Rank { best, worst: worst - (faulty - 1) })
        })
    }
}

fn make_finite<T>(entries: &mut [Ranked<T>]) {
    let finite = entries.iter().map(|entry| entry.score).filter(|score| score.is_finite());
    let (low, high) = finite.fold((0.0, 0.0), |(low, high), s| (s.min(low), s.max(high)));
    // Adding 1 changes nothing in a large number.
    let top = (high + 1.0).max(high.next_up()).min(f64::MAX);
    let bottom = (low - 1.0).min(low.next_down()).max(f64::MIN);
    for Ranked { score, .. } in entries {
        // Adding zero turns −0 into 0, which `total_cmp` would otherwise tell apart.
        *score = if score.is_nan() { bottom } else { score.clamp(bottom, top) + 0.0 };
    }
}

impl<T> Default for Ranking<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Ranking<T> {
    type Target = [Ranked<T>];

    fn deref(&self) -> &[Ranked<T>] {
        &self.0
    }
}

impl<T> IntoIterator for Ranking<T> {
    type Item = Ranked<T>;
    type IntoIter = std::vec::IntoIter<Ranked<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
