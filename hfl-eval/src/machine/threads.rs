//! Moving frames to the heap and back, so that threads can take turns.

use hfl_compile::bytecode::{Kind, Reg, Word};
use hfl_types::known;

use super::Machine;
use super::link::fixed;
use super::liveness::frame_size;
use super::stack::Link;
use crate::Fault;

impl Machine {
    /// Moves the stack to the heap, and calls a function on it.
    pub(super) fn suspend(&mut self, dst: Reg, function: Word) {
        self.push_call(dst);
        let continuation = self.capture(0);
        self.stack.restart();
        self.stack.apply(function, &[continuation, Word::UNIT]);
    }

    /// Replaces the stack by one that [`suspend`](Self::suspend) saved, and returns to it.
    pub(super) fn resume_thread(&mut self, continuation: Word) -> Result<(), Fault> {
        self.abandon();
        self.reinstate(continuation, 0)
    }

    /// Calls the scheduler, as if the running code had.
    ///
    /// Each thunk under evaluation above the nearest handler first takes its frames with it. So
    /// another thread can finish it, and an exception that is thrown to this one does not become
    /// its value.
    pub(super) fn preempt(&mut self) {
        let top = frame_size(self.liveness.at(&self.linker, self.stack.pc)) as Reg;
        self.stack.push(top, Link::retrying(self.stack.pc, usize::from(top) + 1));
        let next_update = |machine: &Machine| {
            let mut frames =
                machine.stack.frames().take_while(|(_, link)| link.pc() != fixed::CATCH);
            frames.find(|(_, link)| link.has(Link::UPDATE))
        };
        while let Some((bottom, link)) = next_update(self) {
            let (thunk, frames) = (Word(self.stack.words[bottom - 2]), self.capture(bottom));
            let remainder = self.heap.thunk(fixed::REINSTATE_CODE, &[frames]);
            self.heap.set(thunk.address(), remainder);
            // The frame below will ask for the thunk again.
            self.stack.words[bottom - link.depth() + usize::from(link.dst())] = thunk.0;
            self.stack.words[bottom - 1] = Link::retrying(link.pc(), link.depth()).0;
            self.stack.base = bottom;
        }
        let scheduler = self.code.world().library_global("Hfl.Scheduler", "preempt");
        let code = self.linker.code(&scheduler.expect("only the scheduler sets the alarm").into());
        self.stack.reach(self.stack.base);
        self.stack.apply(Word::function(code, 0), &[Word::UNIT]);
    }

    /// Copies the waiting frames down to the one at `bottom`: each one's link in two halves, then
    /// its live registers.
    fn capture(&mut self, bottom: usize) -> Word {
        let mut saved = vec![Word::small((self.stack.base - bottom) as i64)];
        for (base, link) in self.stack.frames().take_while(|&(base, _)| base > bottom) {
            let caller = &self.stack.words[base - link.depth()..];
            let halves = [link.0 >> 32, link.0 & !Link::SETTLED & 0xffff_ffff];
            saved.extend(halves.map(|half| Word::small(half as i64)));
            saved.extend(
                self.liveness.below(&self.linker, link).map(|live| Word(caller[usize::from(live)])),
            );
            // It may never be resumed.
            self.counters.interrupt(link.waiting());
        }
        self.heap.slots(Kind::Continuation, saved.len(), saved)
    }

    /// Puts captured frames on the stack from `bottom` up, and returns to the last.
    pub(super) fn reinstate(&mut self, continuation: Word, bottom: usize) -> Result<(), Fault> {
        let slots = self.heap.read_slots(Kind::Continuation, continuation)?;
        let mut saved = slots.map(|slot| self.heap.get(slot));
        let mut base = bottom + saved.next().map_or(0, |depth| depth.as_int() as usize);
        self.stack.reach(base);
        self.stack.base = base;
        while let Some((high, low)) = saved.next().zip(saved.next()) {
            let link = Link((high.as_int() << 32 | low.as_int()) as u64);
            self.stack.words[base - 1] = link.0;
            base -= link.depth();
            for (live, value) in self.liveness.below(&self.linker, link).zip(&mut saved) {
                self.stack.words[base + usize::from(live)] = value.0;
            }
            self.counters.reprieve(link.waiting());
        }
        drop(saved);
        let done = self.heap.con(known::DONE_CON, &[Word::UNIT]);
        self.stack.evaluate(done);
        Ok(())
    }
}
