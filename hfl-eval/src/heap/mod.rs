//! The moving heap.
//!
//! ```text
//! | survivors | eden | survivors | frozen ... | old ... |
//! ```
//!
//! Addresses are indices, so a heap is copied to another thread as it is.
//! Frozen objects never move, and writes to them go on a trail that can be undone.

mod barrier;
mod collect;
mod compact;
mod objects;
mod shortcut;
mod trace;

use hfl_compile::bytecode::Word;

use barrier::Barrier;
pub(crate) use collect::Collection;
pub(crate) use shortcut::Selectors;

/// Address zero stands for "no object", and the interpreter reads a few words there.
const FIRST: usize = 8;
const SURVIVORS: usize = 16 << 10;
const EDEN: usize = FIRST + SURVIVORS;
/// Eden is small enough to stay in the second-level cache.
pub(crate) const EDEN_END: usize = EDEN + (64 << 10);
pub(crate) const OLD: usize = EDEN_END + SURVIVORS;
/// The most that one instruction allocates, or reads or writes past an object's end.
pub(crate) const SLACK: usize = 264;
/// How far the old generation may always grow between major collections.
const HEADROOM: usize = 256 << 10;
/// Memory is taken this much at a time.
const GROWTH: usize = 32 << 10;
/// A rewind gives memory back once this much of it is unused.
const SURPLUS: usize = 4 * HEADROOM;
/// Marks keep their payloads above this, where they cannot be taken for addresses.
pub(crate) const MAX_WORDS: usize = 1 << 30;

pub(crate) struct Heap {
    pub words: Vec<u64>,
    /// The next free word of eden.
    pub next: usize,
    barrier: Barrier,
    /// Counts collections, and writes to old objects other than the updates of thunks.
    pub changes: u64,
    /// The end of the old generation.
    top: usize,
    /// The survivors of the last collection.
    survivors: std::ops::Range<usize>,
    /// Once `top` passes this, the next collection is a major one.
    threshold: usize,
}

/// A state that the heap can go back to.
#[derive(Clone, Copy)]
pub(crate) struct Frozen {
    top: usize,
    trail: usize,
}

impl Heap {
    pub fn new() -> Heap {
        Heap {
            words: vec![0; OLD + HEADROOM],
            next: EDEN,
            barrier: Barrier::new(),
            changes: 0,
            top: OLD,
            survivors: FIRST..FIRST,
            threshold: OLD + HEADROOM,
        }
    }

    pub fn get(&self, address: usize) -> Word {
        Word(self.words[address])
    }

    pub fn set(&mut self, address: usize, value: Word) {
        if address >= OLD {
            self.changes += u64::from(!self.get(address).is_mark());
            self.barrier.record(address, self.get(address), value);
        }
        self.words[address] = value.0;
    }

    /// Takes note of a write to an old slot that has already been made.
    pub fn written(&mut self, address: usize, before: Word) {
        self.changes += u64::from(!before.is_mark());
        self.barrier.record(address, before, self.get(address));
    }

    /// Stores an object without collecting: what eden cannot take is born old.
    #[inline]
    pub fn allocate(&mut self, size: usize, contents: impl IntoIterator<Item = Word>) -> usize {
        let address = self.claim(size);
        for (slot, value) in (address..address + size).zip(contents) {
            self.words[slot] = value.0;
            if slot >= OLD && is_young(value) {
                self.barrier.remembered.push(slot as u32);
            }
        }
        address
    }

    #[inline]
    fn claim(&mut self, size: usize) -> usize {
        if self.next + size + SLACK <= EDEN_END {
            self.next += size;
            return self.next - size;
        }
        self.reserve(size);
        self.top += size;
        self.top - size
    }

    /// Makes room for the old generation to grow.
    fn reserve(&mut self, size: usize) {
        if self.words.len() < self.top + size + SLACK {
            self.words.resize(self.top + size + GROWTH, 0);
        }
    }

    /// Whether allocation outside the interpreter has made a collection due.
    pub fn is_crowded(&self) -> bool {
        self.next + 2 * SLACK > EDEN_END || self.top > self.threshold
    }

    /// Whether a frozen array holds other values than it did. A thunk's slot held a mark.
    pub fn is_mutated(&self) -> bool {
        self.barrier.originals().into_iter().any(|(slot, before)| {
            !before.is_mark() && self.resolve(before) != self.resolve(self.get(slot as usize))
        })
    }

    /// Freezes every object. They must all be old.
    pub fn freeze(&mut self) -> Frozen {
        debug_assert!(self.next == EDEN && self.survivors.is_empty());
        let frozen = Frozen { top: self.top, trail: self.barrier.trail.len() };
        self.rewind(frozen);
        frozen
    }

    /// Drops every later object and undoes every later write.
    pub fn rewind(&mut self, to: Frozen) {
        for (address, value) in self.barrier.trail.drain(to.trail..).rev() {
            self.words[address as usize] = value.0;
        }
        self.changes += 1;
        self.barrier.restart(to.top);
        self.next = EDEN;
        self.survivors = FIRST..FIRST;
        self.top = to.top;
        self.threshold = to.top + HEADROOM;
        if self.words.len() > to.top + SURPLUS {
            self.words.truncate(self.threshold);
            self.words.shrink_to_fit();
        }
    }
}

/// Copies only the words in use, and leaves the other pages untouched.
impl Clone for Heap {
    fn clone(&self) -> Heap {
        let mut words = vec![0; self.top + HEADROOM];
        for used in [self.survivors.clone(), EDEN..self.next, OLD..self.top] {
            words[used.clone()].copy_from_slice(&self.words[used]);
        }
        let (barrier, survivors) = (self.barrier.clone(), self.survivors.clone());
        Heap { words, barrier, survivors, ..*self }
    }
}

/// Whether a value moves in the next minor collection.
#[inline(always)]
pub(crate) fn is_young(value: Word) -> bool {
    !value.is_int() && (FIRST..OLD).contains(&value.address())
}
