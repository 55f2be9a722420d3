//! The minor collection, which copies the young objects that are alive.
//!
//! An object becomes old on surviving its second collection. With only one, the
//! tail of a lazy list would always be old, and would keep every later cell alive.
//! Copying is depth first, which keeps the cells of a list next to one another.

use std::mem::take;
use std::ops::Range;

use hfl_compile::bytecode::{Kind, Word};

use super::trace::{Extent, Unscanned, points_into};
use super::{EDEN, EDEN_END, FIRST, Heap, OLD, SURVIVORS, Selectors, is_young};

/// Most objects are this small, and a copy of fixed length needs no call or loop.
const SMALL: usize = 4;

/// What becomes of the objects that survive for the first time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Collection {
    /// They stay young, as far as there is room.
    Routine,
    /// They become old with the rest.
    Tenure,
}

/// A minor collection under way. The caller passes each root through [`keep`](Self::keep).
pub(crate) struct Collector<'a, S> {
    heap: &'a mut Heap,
    selectors: &'a S,
    /// Eden and the survivors beside it.
    young: Range<usize>,
    /// The free part of the other survivors' space.
    spare: Range<usize>,
    first_survivor: usize,
    unscanned: Unscanned,
    /// Slots of newly old objects that point to young ones.
    remembered: Vec<u32>,
}

impl Heap {
    /// For each object at some addresses that the last collection moved, its code if it is a thunk.
    pub fn survivors_among(&self, addresses: Range<usize>) -> impl Iterator<Item = Option<u32>> {
        let moved = addresses.map(|address| self.get(address)).filter(|it| it.is(Kind::Moved));
        let firsts = moved.map(|mark| self.get(mark.address()));
        firsts.map(|first| first.is(Kind::Suspended).then(|| first.payload()))
    }

    pub fn collector<'a, S>(
        &'a mut self,
        collection: Collection,
        selectors: &'a S,
    ) -> Collector<'a, S> {
        let (young, spare) = match self.survivors.start {
            FIRST => (FIRST..EDEN_END, EDEN_END),
            _ => (EDEN..OLD, FIRST),
        };
        let room = if collection == Collection::Tenure { 0 } else { SURVIVORS };
        self.reserve(young.len());
        self.changes += 1;
        Collector {
            young,
            spare: spare..spare + room,
            first_survivor: spare,
            unscanned: Unscanned::default(),
            remembered: Vec::new(),
            heap: self,
            selectors,
        }
    }
}

impl<S: Selectors> Collector<'_, S> {
    /// Keeps a value alive with all that it leads to, and returns it as it is after the collection.
    #[inline]
    pub fn keep(&mut self, value: Word) -> Word {
        if self.moves(value) { self.keep_object(value) } else { value }
    }

    #[inline(always)]
    fn moves(&self, value: Word) -> bool {
        points_into(&self.young, value)
    }

    fn keep_object(&mut self, value: Word) -> Word {
        let (kept, mut slots) = self.evacuate(value);
        while let Some(slot) = self.unscanned.next(&mut slots) {
            let field = self.heap.get(slot);
            if self.moves(field) {
                let (field, inner) = self.evacuate(field);
                self.heap.words[slot] = field.0;
                if slot >= OLD && is_young(field) {
                    self.remembered.push(slot as u32);
                }
                self.unscanned.descend(&mut slots, inner);
            }
        }
        kept
    }

    /// Moves one object, and returns it with the slots of the copy that hold values.
    #[inline(always)]
    fn evacuate(&mut self, mut value: Word) -> (Word, Range<usize>) {
        let mut first = self.heap.get(value.address());
        // An evaluated thunk gives way to its value.
        while value.is_thunk() {
            value = if !first.is_mark() {
                first
            } else if self.heap.selected(value, self.selectors).is_some() {
                self.heap.shortcut(value, self.selectors, |it| points_into(&self.young, it))
            } else {
                break;
            };
            if !self.moves(value) {
                return (value, 0..0);
            }
            first = self.heap.get(value.address());
        }
        if first.is(Kind::Moved) {
            return (value.at(first.address()), 0..0);
        }
        let extent = Extent::of(value, first);
        let copy = self.copy(value.address(), extent.size);
        (value.at(copy), extent.slots(copy))
    }

    #[inline(always)]
    fn copy(&mut self, address: usize, size: usize) -> usize {
        let Heap { words, top, .. } = &mut *self.heap;
        let stays_young = (EDEN..EDEN_END).contains(&address)
            && self.spare.start + size + SMALL <= self.spare.end;
        let free = if stays_young { &mut self.spare.start } else { top };
        let copy = *free;
        *free += size;
        if size <= SMALL {
            words.copy_within(address..address + SMALL, copy);
        } else {
            words.copy_within(address..address + size, copy);
        }
        words[address] = Word::object(Kind::Moved, copy).0;
        copy
    }

    /// Frees the young objects that neither a root nor an old object keeps.
    pub fn finish(mut self) {
        let mut remembered = take(&mut self.heap.barrier.remembered);
        remembered.retain(|&slot| {
            let value = self.keep(self.heap.get(slot as usize));
            self.heap.words[slot as usize] = value.0;
            is_young(value)
        });
        remembered.append(&mut self.remembered);

        self.heap.barrier.remembered = remembered;
        self.heap.survivors = self.first_survivor..self.spare.start;
        self.heap.next = EDEN;
    }
}
