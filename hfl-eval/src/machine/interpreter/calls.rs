//! The inner loop's calls, returns and thunks.

use hfl_compile::bytecode::{Args, INLINE, Kind, Reg, Word};

use super::values::keep_scalar;
use super::{Core, Exit, Flow, Next};
use crate::machine::link::{Slot, fixed};
use crate::machine::stack::Link;

/// Copying a fixed number of operands, wanted or not, is cheaper than branching on their count.
type Operands = [u64; INLINE];

impl Core<'_> {
    #[inline(always)]
    pub(super) fn gather(&self, args: Args) -> Operands {
        [self.get(args[0]).0, self.get(args[1]).0, self.get(args[2]).0, self.get(args[3]).0]
    }

    #[inline(always)]
    pub(super) fn scatter(&mut self, first: usize, values: Operands) {
        for (index, value) in values.into_iter().enumerate() {
            self.frame.set(first + index, value);
        }
    }

    /// Loads the first registers from the heap.
    #[inline(always)]
    fn spread(&mut self, address: usize, count: usize) {
        for index in 0..INLINE {
            self.frame.set(index, self.heap.get(address + index));
        }
        for index in INLINE..count {
            self.frame.set(index, self.heap.get(address + index));
            keep_scalar();
        }
    }

    /// Starts a frame above the register `top`, which takes its link.
    #[inline(always)]
    fn push(&mut self, top: usize, pc: usize, dst: Reg, flags: u64) {
        self.frame.set(top, Link::new(pc, top + 1, dst, flags).0);
        self.frame.advance(top + 1);
    }

    #[inline(always)]
    pub(super) fn push_call(&mut self, dst: Reg) {
        self.push(dst.into(), self.pc.position_after(1), dst, 0);
    }

    /// Moves a tail call's operands to the first registers.
    #[inline(always)]
    pub(super) fn replace_frame(&mut self, count: u8, top: Reg, args: Args) -> Operands {
        let values = self.gather(args);
        for index in INLINE..count.into() {
            self.frame.set(index, self.frame.get(usize::from(top) + 1 + index));
            keep_scalar();
        }
        self.scatter(0, values);
        values
    }

    #[inline(always)]
    fn enter(&mut self, entry: usize) -> Flow {
        self.goto(entry);
        self.fuel -= 1;
        self.check_limits()
    }

    #[inline(always)]
    fn check_limits(&self) -> Flow {
        if self.fuel < 0 || self.frame.is_past(self.stack_limit) {
            std::hint::cold_path();
            return Err(Exit::Limit);
        }
        Ok(())
    }

    /// Calls code on the first registers, whatever its arity turns out to be.
    #[inline(always)]
    pub(super) fn call(&mut self, code: u32, count: usize) -> Result<Next, Exit> {
        let slot = self.slots.get(code as usize);
        if slot.arity as usize != count {
            return Ok(Next::Apply(Word::function(code, 0), count));
        }
        self.enter(slot.entry as usize).map(|()| Next::Fetch)
    }

    #[inline(always)]
    pub(super) fn call_value(
        &mut self,
        mut function: Word,
        count: usize,
        values: Operands,
    ) -> Result<Next, Exit> {
        if function.is_thunk() && self.load(function.address()).is_function() {
            function = self.load(function.address());
        }
        if function.is_function() && count <= INLINE {
            let slot = self.slots.get(function.id() as usize);
            if slot.arity as usize == function.width() + count {
                self.spread(function.address(), function.width());
                self.scatter(function.width(), values);
                return self.enter(slot.entry as usize).map(|()| Next::Fetch);
            }
        }
        self.scatter(0, values);
        Ok(Next::Apply(function, count))
    }

    #[inline(always)]
    pub(super) fn tail_call(
        &mut self,
        count: u8,
        top: Reg,
        target: u32,
        args: Args,
    ) -> Result<Next, Exit> {
        self.replace_frame(count, top, args);
        self.call(target, count.into())
    }

    #[inline(always)]
    pub(super) fn return_(&mut self, src: Reg) -> Result<Next, Exit> {
        if self.get(src).is_thunk() {
            return Ok(Next::ReturnThunk(src));
        }
        self.finish(self.get(src)).map(|()| Next::Fetch)
    }

    /// Returns an evaluated value.
    #[inline(always)]
    fn finish(&mut self, value: Word) -> Flow {
        let link = Link(*self.frame.peek(-1));
        let thunk = Word(*self.frame.peek(-2));
        self.frame.retreat(link.depth());
        self.set(link.dst(), value);
        self.goto(link.pc());
        if link.has(Link::UPDATE) { self.store(thunk.address(), value) } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn force(&mut self, src: Reg, top: Reg) -> Flow {
        self.pc.retreat(1);
        let thunk = self.get(src);
        let state = self.load(thunk.address());
        if state.is(Kind::Suspended) {
            self.set(top, thunk);
            self.push(
                usize::from(top) + 1,
                self.pc.position_after(1),
                src,
                Link::RETRY | Link::UPDATE,
            );
            return self.run(thunk, state, Word::mark(Kind::Blackhole, 0, 0));
        }
        if state.is_mark() {
            self.push(top.into(), self.pc.position_after(1), src, Link::RETRY);
            return self.evaluate(thunk);
        }
        self.set(src, state);
        Ok(())
    }

    #[inline(always)]
    fn evaluate(&mut self, value: Word) -> Flow {
        self.set(0, value);
        self.enter(fixed::RETURN)
    }

    #[inline(always)]
    pub(super) fn return_thunk(&mut self, src: Reg) -> Flow {
        let thunk = self.get(src);
        let state = self.load(thunk.address());
        if !state.is_mark() {
            self.set(src, state);
            self.pc.retreat(1);
            return Ok(());
        }
        if !state.is(Kind::Suspended) {
            return self.leave(Exit::Stuck);
        }
        // Two thunks with one result share a frame, so that a chain of them needs no stack.
        let meanwhile = if Link(*self.frame.peek(-1)).has(Link::UPDATE) {
            Word(*self.frame.peek(-2))
        } else {
            self.set(0, thunk);
            self.push(1, fixed::RETURN, 0, Link::RETRY | Link::UPDATE);
            Word::mark(Kind::Blackhole, 0, 0)
        };
        self.run(thunk, state, meanwhile)
    }

    /// Starts a suspended call in the current frame.
    #[inline(always)]
    fn run(&mut self, thunk: Word, state: Word, meanwhile: Word) -> Flow {
        let (code, count) = (state.payload(), state.count());
        self.spread(thunk.address() + 1, count);
        let slot = self.slots.get(code as usize);
        if slot.arity as usize == count {
            self.goto(slot.entry as usize);
            self.fuel -= 1;
        } else {
            // This is no step, or steps would depend on what happens to be linked already.
            self.park(Word::function(code, 0), count);
        }
        self.store(thunk.address(), meanwhile)?;
        self.check_limits()
    }

    /// Makes the next instruction a call of `function` on the first registers.
    #[inline(always)]
    fn park(&mut self, function: Word, count: usize) {
        self.frame.set(count, function.0);
        self.goto(fixed::APPLY + count);
    }

    /// Calls any value on the first registers: too few for it, too many, or before it is evaluated.
    #[inline(always)]
    pub(super) fn apply(&mut self, function: Word, given: usize) -> Flow {
        if function.is_thunk() {
            let state = self.load(function.address());
            if !state.is_mark() {
                self.park(state, given);
                return Ok(());
            }
            self.push(given, fixed::APPLY + given, given as Reg, Link::RETRY);
            return self.evaluate(function);
        }
        if !function.is_function() {
            self.park(function, given);
            return if given == 0 { self.evaluate(function) } else { Err(Exit::Instruction) };
        }

        let (code, held) = (function.id(), function.width());
        if held > 0 {
            for index in (0..given).rev() {
                self.frame.set(held + index, self.frame.get(index));
                keep_scalar();
            }
            for index in 0..held {
                self.frame.set(index, self.heap.get(function.address() + index));
                keep_scalar();
            }
        }
        let (count, slot) = (held + given, self.slots.get(code as usize));
        let arity = slot.arity as usize;
        if slot.arity >= Slot::CONSTANT {
            let ready = !slot.value.is_mark();
            self.park(if ready { slot.value } else { Word::function(code, 0) }, count);
            return if ready { Ok(()) } else { Err(Exit::Prepare(code)) };
        }
        if count < arity {
            return self.partial_application(code, count);
        }
        if count > arity {
            // The first arguments move to a new frame, and the others wait below for its result.
            for index in 0..arity {
                self.frame.set(count + 1 + index, self.frame.get(index));
                keep_scalar();
            }
            for index in arity..count {
                self.frame.set(index - arity, self.frame.get(index));
                keep_scalar();
            }
            self.push(count, fixed::APPLY + count - arity, (count - arity) as Reg, Link::RETRY);
        }
        self.enter(slot.entry as usize)
    }

    #[inline(always)]
    fn partial_application(&mut self, code: u32, count: usize) -> Flow {
        if self.is_full() {
            self.park(Word::function(code, 0), count);
            return Err(Exit::Collect);
        }
        let address = if count == 0 { 0 } else { self.next };
        for index in 0..count {
            self.heap.set(address + index, self.frame.get(index));
            keep_scalar();
        }
        self.next += count;
        self.finish(Word::function(code, count as u8).at(address))
    }
}
