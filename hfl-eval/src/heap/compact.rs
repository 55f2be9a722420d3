//! The major collection, which slides the old objects that are alive down over the dead ones.
//!
//! It works in place, so live data is never held twice. Every word that is alive gets a bit, and
//! a word's new address is the number of bits before it. Objects therefore need no headers.
//! Young objects are traced but stay where they are, for the minor collection that follows.

use std::ops::Range;

use hfl_compile::bytecode::{Kind, Word};

use super::trace::{Extent, Unscanned, points_into};
use super::{FIRST, HEADROOM, Heap, OLD, Selectors, is_young};

const BLOCK: usize = u64::BITS as usize;

/// The first phase. The caller passes each root through [`keep`](Self::keep).
pub(crate) struct Marker<'a, S> {
    heap: &'a mut Heap,
    selectors: &'a S,
    alive: Alive,
    unscanned: Unscanned,
}

/// The second phase. The caller passes each root through [`moved`](Self::moved), once.
pub(crate) struct Compactor<'a> {
    heap: &'a mut Heap,
    alive: Alive,
    /// How many words are alive before each block.
    before: Vec<u32>,
    /// The words from the first dead one on.
    moving: Range<usize>,
    /// How many words are alive before those.
    staying: usize,
    /// The frozen slots that have been written since the last checkpoint.
    written: Vec<usize>,
}

impl Heap {
    /// Starts a major collection, if the old generation has grown enough to be worth one.
    pub fn marker<'a, S>(&'a mut self, selectors: &'a S) -> Option<Marker<'a, S>> {
        (self.top > self.threshold).then(|| Marker {
            alive: Alive(vec![0; self.top / BLOCK + 1]),
            unscanned: Unscanned::default(),
            heap: self,
            selectors,
        })
    }
}

impl<'a, S: Selectors> Marker<'a, S> {
    /// Keeps a value alive with all that it leads to, and returns what should stand in its place.
    pub fn keep(&mut self, value: Word) -> Word {
        let (kept, mut slots) = self.mark(value);
        while let Some(slot) = self.unscanned.next(&mut slots) {
            let (field, inner) = self.mark(self.heap.get(slot));
            self.heap.words[slot] = field.0;
            self.unscanned.descend(&mut slots, inner);
        }
        kept
    }

    /// Marks one object, and returns it with those of its slots that have yet to be followed.
    #[inline(always)]
    fn mark(&mut self, mut value: Word) -> (Word, Range<usize>) {
        let (old, alive) = (self.heap.barrier.frozen..self.heap.top, &self.alive);
        let is_unmarked = |value| {
            (points_into(&old, value) || is_young(value)) && !alive.contains(value.address())
        };
        if value.is_thunk() {
            // An evaluated thunk gives way to its value, unless that would make an old root young.
            let end = self.heap.shortcut(value, self.selectors, is_unmarked);
            value = if is_young(end) { value } else { end };
        }
        if !is_unmarked(value) {
            return (value, 0..0);
        }
        let address = value.address();
        let extent = Extent::of(value, self.heap.get(address));
        self.alive.insert(address..address + extent.size);
        (value, extent.slots(address))
    }

    /// Keeps what frozen objects point to, and works out where everything goes.
    pub fn finish(mut self) -> Compactor<'a> {
        let written = self.heap.barrier.written();
        for &slot in &written {
            self.heap.words[slot] = self.keep(self.heap.get(slot)).0;
        }
        let Marker { heap, alive, .. } = self;
        let counts = alive
            .0
            .iter()
            .scan(0, |total, block| Some(std::mem::replace(total, *total + block.count_ones())));
        let first_dead = (heap.barrier.frozen..heap.top).find(|&word| !alive.contains(word));
        let moving = first_dead.unwrap_or(heap.top)..heap.top;
        let before = counts.collect();
        let mut compactor = Compactor { heap, alive, before, moving, staying: 0, written };
        compactor.staying = compactor.alive_before(compactor.moving.start);
        compactor
    }
}

impl Compactor<'_> {
    /// A value as it is after the collection.
    #[inline(always)]
    pub fn moved(&self, value: Word) -> Word {
        if !points_into(&self.moving, value) {
            return value;
        }
        value.at(self.moving.start + self.alive_before(value.address()) - self.staying)
    }

    #[inline(always)]
    fn alive_before(&self, address: usize) -> usize {
        let earlier = self.alive.0[address / BLOCK] & !(u64::MAX << (address % BLOCK));
        (self.before[address / BLOCK] + earlier.count_ones()) as usize
    }

    /// Moves the objects, and returns how many old words are alive.
    pub fn finish(mut self) -> usize {
        self.heap.barrier.remembered.clear();
        for slot in std::mem::take(&mut self.written) {
            self.store(slot, self.heap.get(slot));
        }
        let frozen = self.heap.barrier.frozen;
        self.slide(FIRST..OLD, |address| address);
        let mut top = frozen;
        self.slide(frozen..self.heap.top, |_| {
            top += 1;
            top - 1
        });
        self.heap.top = top;
        self.heap.threshold = top + 2 * (top - frozen) + HEADROOM;
        top - frozen
    }

    /// Takes each word of a region that is alive to its destination, in order.
    fn slide(&mut self, region: Range<usize>, mut destination: impl FnMut(usize) -> usize) {
        let (mut from, mut raw_until) = (region.start, 0);
        while let Some(address) = self.alive.first(from..region.end) {
            let (word, to) = (self.heap.get(address), destination(address));
            from = address + 1;
            if address >= raw_until && word.is(Kind::Raw) {
                raw_until = from + word.payload() as usize;
            }
            if address < raw_until {
                self.heap.words[to] = word.0;
            } else {
                self.store(to, word);
            }
        }
    }

    #[inline(always)]
    fn store(&mut self, slot: usize, value: Word) {
        self.heap.words[slot] = self.moved(value).0;
        if slot >= OLD && is_young(value) {
            self.heap.barrier.remembered.push(slot as u32);
        }
    }
}

/// A bit for each word of the heap.
struct Alive(Vec<u64>);

impl Alive {
    #[inline(always)]
    fn contains(&self, address: usize) -> bool {
        self.0[address / BLOCK] >> (address % BLOCK) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, mut words: Range<usize>) {
        while !words.is_empty() {
            let offset = words.start % BLOCK;
            let count = words.len().min(BLOCK - offset);
            self.0[words.start / BLOCK] |= u64::MAX >> (BLOCK - count) << offset;
            words.start += count;
        }
    }

    #[inline(always)]
    fn first(&self, mut words: Range<usize>) -> Option<usize> {
        while !words.is_empty() {
            match self.0[words.start / BLOCK] >> (words.start % BLOCK) {
                0 => words.start = (words.start + 1).next_multiple_of(BLOCK),
                bits => {
                    let address = words.start + bits.trailing_zeros() as usize;
                    return (address < words.end).then_some(address);
                }
            }
        }
        None
    }
}
