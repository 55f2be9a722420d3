//! Unchecked access for the interpreter's inner loop: the only `unsafe` in the workspace.
//!
//! Every access is in bounds because of these invariants, which debug builds check.
//!
//! - Code: every function ends in an instruction that does not fall through, jumps stay within
//!   their function, and operands index tables that the linker has already filled.
//! - Registers: a frame starts at least [`RESERVE`](super::stack::RESERVE) words before the end
//!   of the stack, which is more than a 16-bit register and its arguments can reach.
//! - Heap: an address is followed only after the value's own tag has been tested, addresses come
//!   only from allocation, and [`SLACK`](crate::heap::SLACK) words follow every object.
//!
//! None of them depends on the Haskell program being well typed.

#![expect(unsafe_code, reason = "bounds checks would cost the interpreter a third of its speed")]

use std::marker::PhantomData;

/// A position in a slice, with access to what lies on either side.
pub(super) struct Cursor<'a, T> {
    at: *mut T,
    origin: *mut T,
    len: usize,
    slice: PhantomData<&'a mut [T]>,
}

impl<'a, T: Copy> Cursor<'a, T> {
    #[inline(always)]
    pub fn new(slice: &'a mut [T], position: usize) -> Self {
        let origin = slice.as_mut_ptr();
        Cursor { at: origin.wrapping_add(position), origin, len: slice.len(), slice: PhantomData }
    }

    #[inline(always)]
    pub fn position(&self) -> usize {
        self.at.addr().wrapping_sub(self.origin.addr()) / size_of::<T>()
    }

    /// The position `count` places ahead, even from just before the slice.
    #[inline(always)]
    pub fn position_after(&self, count: usize) -> usize {
        self.at.wrapping_add(count).addr().wrapping_sub(self.origin.addr()) / size_of::<T>()
    }

    /// A bound that [`is_past`](Self::is_past) tests in one comparison.
    #[inline(always)]
    pub fn bound(&self, position: usize) -> usize {
        self.origin.wrapping_add(position).addr()
    }

    #[inline(always)]
    pub fn is_past(&self, bound: usize) -> bool {
        self.at.addr() > bound
    }

    #[inline(always)]
    pub fn seek(&mut self, position: usize) {
        self.at = self.origin.wrapping_add(position);
    }

    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.at = self.at.wrapping_add(count);
    }

    #[inline(always)]
    pub fn retreat(&mut self, count: usize) {
        self.at = self.at.wrapping_sub(count);
    }

    #[inline(always)]
    fn element(&self, offset: isize) -> *mut T {
        debug_assert!(
            self.position().wrapping_add_signed(offset) < self.len,
            "the machine left its memory"
        );
        self.at.wrapping_offset(offset)
    }

    /// The element `offset` places ahead.
    #[inline(always)]
    pub fn get(&self, offset: usize) -> T {
        // SAFETY: in bounds by the invariants above, and the slice is borrowed for `'a`.
        unsafe { *self.element(offset as isize) }
    }

    /// The element on either side, left in place so that only the parts needed are loaded.
    #[inline(always)]
    pub fn peek(&self, offset: isize) -> &T {
        // SAFETY: as in `get`.
        unsafe { &*self.element(offset) }
    }

    #[inline(always)]
    pub fn set(&mut self, offset: usize, value: T) {
        // SAFETY: as in `get`, and the borrow is exclusive.
        unsafe { *self.element(offset as isize) = value }
    }
}
