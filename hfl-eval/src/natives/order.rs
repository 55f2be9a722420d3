//! The order that `deriving Ord` gives, on values as far as they are evaluated.

use std::cmp::Ordering;

use hfl_compile::bytecode::{Kind, Word};

use crate::heap::Heap;

/// How many constructors one comparison may enter. Values can be cyclic.
const REACH: usize = 256;

/// Compares values whose `Ord` instances are structural, and counts the work.
pub(super) struct Structural {
    pub steps: usize,
}

impl Structural {
    /// `None` leaves the verdict to Haskell, which can evaluate a thunk and be interrupted.
    #[inline(always)]
    pub fn compare(&mut self, heap: &Heap, a: Word, b: Word) -> Option<Ordering> {
        self.steps += 1;
        self.within(heap, a, b, self.steps + REACH)
    }

    #[inline(always)]
    fn within(&mut self, heap: &Heap, a: Word, b: Word, limit: usize) -> Option<Ordering> {
        if a.is_int() && b.is_int() {
            Some(a.as_int().cmp(&b.as_int()))
        } else if a.is(Kind::Char) && b.is(Kind::Char) {
            Some(a.as_char().cmp(&b.as_char()))
        } else {
            self.objects(heap, a, b, limit)
        }
    }

    fn objects(&mut self, heap: &Heap, mut a: Word, mut b: Word, limit: usize) -> Option<Ordering> {
        while a.is_con() && b.is_con() && self.steps < limit {
            if a.head() != b.head() || a.width() == 0 {
                return Some(a.id().cmp(&b.id()));
            }
            self.steps += 1;
            let field = |value: Word, index| heap.resolve(heap.get(value.address() + index));
            let last = a.width() - 1;
            for index in 0..last {
                match self.within(heap, field(a, index), field(b, index), limit)? {
                    Ordering::Equal => {}
                    verdict => return Some(verdict),
                }
            }
            (a, b) = (field(a, last), field(b, last));
        }
        if a.is_int() && b.is_int() || a.is(Kind::Char) && b.is(Kind::Char) {
            return self.within(heap, a, b, limit);
        }
        heap.read_double(a).ok()?.partial_cmp(&heap.read_double(b).ok()?)
    }
}
