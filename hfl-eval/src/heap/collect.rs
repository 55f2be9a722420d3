//! A generational copying collector.
//!
//! An object becomes old on surviving its second collection. With only one, the
//! tail of a lazy list would always be old, and would keep every later cell alive.
//! Copying is depth first, which keeps the cells of a list next to one another.

use std::mem::take;
use std::ops::Range;

use hfl_compile::bytecode::{Kind, Word};

use super::{EDEN, EDEN_END, FIRST, HEADROOM, Heap, OLD, SURVIVORS, is_young};

/// Most objects are this small, and a copy of fixed length needs no call or loop.
const SMALL: usize = 4;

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
    /// Slots of copies that still point to originals.
    unscanned: Vec<Range<usize>>,
    /// Slots of newly old objects that point to young ones.
    remembered: Vec<u32>,
}

impl Heap {
    pub fn collector(&mut self, collection: Collection) -> Collector<'_> {
        let major = self.top > self.threshold;
        let (young, spare) = match self.survivors.start {
            FIRST => (FIRST..EDEN_END, EDEN_END),
            _ => (EDEN..OLD, FIRST),
        };
        let room = if collection == Collection::Tenure { 0 } else { SURVIVORS };
        Collector {
            young,
            old: if major { self.barrier.frozen } else { self.top }..self.top,
            spare: spare..spare + room,
            first_survivor: spare,
            major,
            unscanned: Vec::new(),
            remembered: Vec::new(),
            heap: self,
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

    /// Keeps a value alive with all that it leads to, and returns it as it is after the collection.
    #[inline]
    pub fn keep(&mut self, value: Word) -> Word {
        if self.moves(value) { self.keep_object(value) } else { value }
    }

    #[inline(always)]
    fn moves(&self, value: Word) -> bool {
        let within = |range: &Range<usize>| {
            value.address().wrapping_sub(range.start) < range.end - range.start
        };
        !value.is_int() && (within(&self.young) || within(&self.old))
    }

    fn keep_object(&mut self, value: Word) -> Word {
        let (kept, mut slots) = self.evacuate(value);
        while let Some(slot) = slots.next().or_else(|| {
            slots = self.unscanned.pop()?;
            slots.next()
        }) {
            let field = Word(*self.copied(slot));
            if self.moves(field) {
                let (field, inner) = self.evacuate(field);
                *self.copied(slot) = field.0;
                if slot >= OLD && is_young(field) {
                    self.remembered.push(slot as u32);
                }
                if !inner.is_empty() {
                    let rest = std::mem::replace(&mut slots, inner);
                    if !rest.is_empty() {
                        self.unscanned.push(rest);
                    }
                }
            }
        }
        kept
    }

    /// A slot of a copy, by the address that it will have.
    #[inline(always)]
    fn copied(&mut self, slot: usize) -> &mut u64 {
        if slot < OLD {
            &mut self.heap.words[slot]
        } else {
            &mut self.heap.tenured[slot - self.old.start]
        }
    }

    /// Moves one object, and returns it with the slots of the copy that hold values.
    #[inline(always)]
    fn evacuate(&mut self, mut value: Word) -> (Word, Range<usize>) {
        let mut first = self.heap.get(value.address());
        // An evaluated thunk gives way to its value.
        while value.is_thunk() && !first.is_mark() {
            value = first;
            if !self.moves(value) {
                return (value, 0..0);
            }
            first = self.heap.get(value.address());
        }
        if first.is(Kind::Moved) {
            return (value.at(first.address()), 0..0);
        }
        let size = if value.is_con() || value.is_function() {
            value.width()
        } else if value.is_thunk() {
            if first.is(Kind::Suspended) { 1 + first.count() } else { 1 }
        } else if value.is(Kind::Failed) {
            1
        } else if first.is_int() {
            1 + first.as_int() as usize
        } else {
            return (value.at(self.copy(value.address(), 1 + first.payload() as usize)), 0..0);
        };
        let copy = self.copy(value.address(), size);
        (value.at(copy), copy..copy + size)
    }

    #[inline(always)]
    fn copy(&mut self, address: usize, size: usize) -> usize {
        let Heap { words, tenured, .. } = &mut *self.heap;
        let copy;
        if (EDEN..EDEN_END).contains(&address) && self.spare.start + size + SMALL <= self.spare.end
        {
            copy = self.spare.start;
            self.spare.start += size;
            if size <= SMALL {
                words.copy_within(address..address + SMALL, copy);
            } else {
                words.copy_within(address..address + size, copy);
            }
        } else {
            let end = tenured.len() + size;
            copy = self.old.start + tenured.len();
            if size <= SMALL {
                tenured.extend_from_slice(&words[address..address + SMALL]);
                tenured.truncate(end);
            } else {
                tenured.extend_from_slice(&words[address..address + size]);
            }
        }
        words[address] = Word::object(Kind::Moved, copy).0;
        copy
    }

    /// Frees all that has not been kept. After a major collection, returns how many words are alive.
    pub fn finish(mut self) -> Option<usize> {
        let mut remembered = self.keep_written_slots();
        remembered.append(&mut self.remembered);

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
