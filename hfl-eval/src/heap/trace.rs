//! Following pointers, as both collections do.

use std::ops::Range;

use hfl_compile::bytecode::{Kind, Word};

#[inline(always)]
pub(super) fn points_into(region: &Range<usize>, value: Word) -> bool {
    !value.is_int() && value.address().wrapping_sub(region.start) < region.end - region.start
}

/// The words that an object takes.
pub(super) struct Extent {
    pub size: usize,
    holds_values: bool,
}

impl Extent {
    /// From a value that points to the object, and the object's first word.
    #[inline(always)]
    pub fn of(value: Word, first: Word) -> Extent {
        let size = if value.is_con() || value.is_function() {
            value.width()
        } else if value.is_thunk() {
            if first.is(Kind::Suspended) { 1 + first.count() } else { 1 }
        } else if value.is(Kind::Failed) {
            1
        } else if first.is_int() {
            1 + first.as_int() as usize
        } else {
            return Extent { size: 1 + first.payload() as usize, holds_values: false };
        };
        Extent { size, holds_values: true }
    }

    /// The words that may point to other objects, if the object is at this address.
    #[inline(always)]
    pub fn slots(&self, address: usize) -> Range<usize> {
        if self.holds_values { address..address + self.size } else { 0..0 }
    }
}

/// The slots that a depth-first walk has yet to come back to. A list's tail takes no room here.
#[derive(Default)]
pub(super) struct Unscanned(Vec<Range<u32>>);

impl Unscanned {
    /// The next of the current slots, or else of those put aside last.
    #[inline(always)]
    pub fn next(&mut self, current: &mut Range<usize>) -> Option<usize> {
        current.next().or_else(|| {
            let Range { start, end } = self.0.pop()?;
            *current = start as usize..end as usize;
            current.next()
        })
    }

    /// Puts the current slots aside in favour of `inner`.
    #[inline(always)]
    pub fn descend(&mut self, current: &mut Range<usize>, inner: Range<usize>) {
        if !inner.is_empty() {
            let rest = std::mem::replace(current, inner);
            if !rest.is_empty() {
                self.0.push(rest.start as u32..rest.end as u32);
            }
        }
    }
}
