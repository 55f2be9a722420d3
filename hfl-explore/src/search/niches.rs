//! The inputs worth varying: one for each thing that tests have covered, with a preference for what they seldom do.

use std::hash::{BuildHasher, Hash};

use fastrand::Rng;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::narrow::Run;
use crate::space::Term;

/// The most niches that a lane keeps, and the most parts of an input in one.
const NICHE_LIMIT: usize = 100_000;
const SIZE_LIMIT: usize = 300;
/// How many more parts than its smallest call a niche accepts, and for how many hits it takes every such call.
const SLACK: usize = 12;
const RESTLESS: u32 = 128;

/// Something covered, in some way.
struct Niche {
    /// How many tests have covered it.
    hits: u32,
    /// The function that it was first reached through, and a call of that which covers it.
    target: usize,
    call: Option<Term>,
    /// The size of the smallest such call.
    least: usize,
}

pub(super) struct Niches {
    index: FxHashMap<u64, usize>,
    niches: Vec<Niche>,
    /// For each function, its niches that have a call.
    stocked: Vec<Vec<usize>>,
    /// What the test in hand has covered.
    covered: Vec<usize>,
}

impl Niches {
    pub fn new(targets: usize) -> Self {
        let (index, niches, covered) = Default::default();
        Niches { index, niches, stocked: vec![Vec::new(); targets], covered }
    }

    pub fn note(&mut self, target: usize, feature: impl Hash) {
        let (hash, next) = (FxBuildHasher.hash_one(feature), self.niches.len());
        match self.index.get(&hash) {
            Some(&niche) => self.covered.push(niche),
            None if next < NICHE_LIMIT => {
                self.index.insert(hash, next);
                self.niches.push(Niche { hits: 0, target, call: None, least: SIZE_LIMIT });
                self.covered.push(next);
            }
            None => {}
        }
    }

    /// Ends a test, and says whether it covered anything new.
    ///
    /// A niche takes any call not much larger than its smallest, so that its call wanders.
    pub fn settle(&mut self, target: usize, run: &mut Run, is_usable: bool, rng: &mut Rng) -> bool {
        let (size, mut call, mut is_novel) = (run.cells.len(), None, false);
        let slack = rng.usize(..=SLACK);
        for index in self.covered.drain(..) {
            let niche = &mut self.niches[index];
            niche.hits = niche.hits.saturating_add(1);
            is_novel |= niche.hits == 1;
            let is_due = size < niche.least
                || (size <= niche.least + slack && rng.u32(..niche.hits) < RESTLESS);
            if is_usable && niche.target == target && is_due {
                let call = call.get_or_insert_with(|| run.plain_term(false));
                if niche.call.replace(call.clone()).is_none() {
                    self.stocked[target].push(index);
                }
                niche.least = niche.least.min(size);
            }
        }
        is_novel
    }

    /// The call of the rarest of a few niches. A large call costs more to vary, so it has to be rarer.
    pub fn pick(&self, target: usize, rng: &mut Rng) -> Option<&Term> {
        let stocked = &self.stocked[target];
        let (count, thrift) = (rng.usize(1..=8), rng.u32(2..=3));
        let some = (0..count).filter_map(|_| Some(&self.niches[*rng.choice(stocked)?]));
        some.min_by_key(|niche| u64::from(niche.hits) * (niche.least as u64).pow(thrift))?
            .call
            .as_ref()
    }
}
