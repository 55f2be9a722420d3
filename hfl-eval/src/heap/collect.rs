//! A generational copying collector.
//!
//! An object becomes old on surviving its second collection. With only one, the
//! tail of a lazy list would always be old, and would keep every later cell alive.

use std::mem::take;
use std::ops::Range;

use hfl_compile::bytecode::{Kind, Word};

use super::{EDEN, EDEN_END, FIRST, HEADROOM, Heap, OLD, SURVIVORS, is_young};

/// How much a collection does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Collection {
    /// Collects the young objects, and the old ones too if they have grown enough.
    Routine,
    /// Likewise, and leaves no object young.
    Tenure,
}

/// A collection under way. The caller passes each root through [`keep`](Self::keep).
pub(crate) struct Collector<'a> {
    heap: &'a mut Heap,
    /// Eden and the survivors beside it.
    young: Range<usize>,
    /// The old objects that may move: none in a minor collection.
    old: Range<usize>,
    /// The free part of the other survivors' space.
    spare: Range<usize>,
    first_survivor: usize,
    major: bool,
}

impl Heap {
    pub fn collector(&mut self, collection: Collection) -> Collector<'_> {
        let major = self.top > self.threshold;
        let (young, spare) = if self.survivors.start == FIRST {
            (FIRST..EDEN_END, EDEN_END)
        } else {
            (EDEN..OLD, FIRST)
        };
        let room = if collection == Collection::Tenure { 0 } else { SURVIVORS };
        let old = if major { self.barrier.frozen } else { self.top }..self.top;
        Collector {
            heap: self,
            young,
            old,
            spare: spare..spare + room,
            first_survivor: spare,
            major,
        }
    }
}

impl Collector<'_> {
    /// Whether old objects move, so that even roots known to be old must be kept.
    pub fn is_major(&self) -> bool {
        self.major
    }

    /// Whether a root that has been kept will move in the next minor collection.
    pub fn stays_young(value: Word) -> bool {
        is_young(value)
    }

    /// Keeps a value alive, and returns it as it is after the collection.
    #[inline(always)]
    pub fn keep(&mut self, mut value: Word) -> Word {
        loop {
            let address = value.address();
            if value.is_int() || !(self.young.contains(&address) || self.old.contains(&address)) {
                return value;
            }
            let first = self.heap.get(address);
            if first.is(Kind::Moved) {
                return value.at(first.address());
            }
            let size = if value.is_con() || value.is_function() {
                value.width()
            } else if value.is_thunk() {
                if !first.is_mark() {
                    value = first;
                    continue;
                }
                if first.is(Kind::Suspended) { 1 + first.count() } else { 1 }
            } else if value.is(Kind::Failed) {
                1
            } else {
                1 + if first.is_int() { first.as_int() as usize } else { first.payload() as usize }
            };
            return value.at(self.copy(address, size));
        }
    }

    #[inline(always)]
    fn copy(&mut self, address: usize, size: usize) -> usize {
        let Heap { words, tenured, .. } = &mut *self.heap;
        let copy;
        if (EDEN..EDEN_END).contains(&address) && size <= self.spare.len() {
            copy = self.spare.start;
            self.spare.start += size;
            words.copy_within(address..address + size, copy);
        } else {
            copy = self.old.start + tenured.len();
            // Most objects are tiny, and a copy of fixed length needs no call or loop.
            if size <= 4 {
                let end = tenured.len() + size;
                tenured.extend_from_slice(&words[address..address + 4]);
                tenured.truncate(end);
            } else {
                tenured.extend_from_slice(&words[address..address + size]);
            }
        }
        words[address] = Word::object(Kind::Moved, copy).0;
        copy
    }

    /// Keeps everything that the roots lead to, and frees the rest.
    /// After a major collection, returns how many words are alive.
    pub fn finish(mut self) -> Option<usize> {
        let mut remembered = self.keep_written_slots();
        let (mut survivor, mut tenured) = (self.first_survivor, 0);
        while survivor < self.spare.start || tenured < self.heap.tenured.len() {
            while survivor < self.spare.start {
                let value = self.keep(self.heap.get(survivor));
                self.heap.words[survivor] = value.0;
                survivor += stride(value);
            }
            while let Some(&value) = self.heap.tenured.get(tenured) {
                let value = self.keep(Word(value));
                self.heap.tenured[tenured] = value.0;
                if is_young(value) {
                    remembered.push((self.old.start + tenured) as u32);
                }
                tenured += stride(value);
            }
        }

        let heap = self.heap;
        heap.barrier.remembered = remembered;
        heap.survivors = self.first_survivor..self.spare.start;
        heap.next = EDEN;
        heap.top = self.old.start + heap.tenured.len();
        heap.make_room();
        heap.words[self.old.start..heap.top].copy_from_slice(&heap.tenured);
        heap.tenured.clear();
        self.major.then(|| {
            heap.threshold = heap.top + 2 * heap.used() + HEADROOM;
            heap.used()
        })
    }

    /// Treats the written slots of objects that do not move as roots, and returns those still to remember.
    fn keep_written_slots(&mut self) -> Vec<u32> {
        let barrier = &mut self.heap.barrier;
        let mut slots = take(&mut barrier.remembered);
        if self.major {
            // A slot kept twice would have its new address taken for an old one.
            slots.clear();
            slots.extend(barrier.trail[barrier.recent..].iter().map(|&(address, _)| address));
            slots.sort_unstable();
            slots.dedup();
        }
        slots.retain(|&slot| {
            let value = self.keep(self.heap.get(slot as usize));
            self.heap.words[slot as usize] = value.0;
            is_young(value)
        });
        slots
    }
}

/// How far it is from this word of an object to the next one that may hold a value.
#[inline(always)]
fn stride(word: Word) -> usize {
    if word.is(Kind::Raw) { 1 + word.payload() as usize } else { 1 }
}
