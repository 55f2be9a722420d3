//! The inner loop. It handles what is common and needs no growing, and exits for the rest.
//!
//! It calls no function, so that every processor register is free to hold its state.

mod calls;
mod values;

use hfl_compile::bytecode::{Kind, Op, Reg, Word};

use super::Machine;
use super::link::Slot;
use super::raw::Cursor;
use crate::heap::OLD;

/// Why the loop stopped. The next instruction has not run.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    /// The instruction, or this case of it, is left to [`Machine::execute`].
    Instruction,
    /// Eden is full.
    Collect,
    /// A function has been entered past the limit on steps or the end of the stack.
    Limit,
    /// This code must be linked, or this constant's thunk made.
    Prepare(u32),
    /// The instruction returns a thunk that is running, has failed or is a hole.
    Stuck,
    /// The journal was full.
    Pause,
}

/// How many writes to old objects the loop notes down before it has the heap deal with them.
pub(super) const JOURNAL: usize = 256;

/// The most steps between exits, so that even a loop that allocates nothing can be interrupted.
const SLICE: i64 = 1 << 22;

type Flow = Result<(), Exit>;

/// What an instruction leaves to the parts of the loop that all instructions share.
enum Next {
    Fetch,
    /// Evaluate a register, in a frame above the other, and run the instruction again.
    Force(Reg, Reg),
    /// Return the value of the thunk in a register.
    ReturnThunk(Reg),
    /// Call a value on this many of the frame's first registers.
    Apply(Word, usize),
}

/// The machine's hottest state, which the optimiser keeps in registers.
struct Core<'a> {
    /// The current instruction. The next to run is always the one after it.
    pc: Cursor<'a, Op>,
    frame: Cursor<'a, u64>,
    heap: Cursor<'a, u64>,
    slots: Cursor<'a, Slot>,
    counts: Cursor<'a, u64>,
    next: usize,
    fuel: i64,
    stack_limit: usize,
    journal: Cursor<'a, (usize, Word)>,
    touched: Cursor<'a, u32>,
}

impl Machine {
    #[inline(never)]
    pub(super) fn interpret(&mut self) -> Exit {
        let stack_limit = self.stack.capacity().min(self.budget.stack_words());
        let next_sample = self.sampler.as_ref().map(|sampler| sampler.due);
        let alarm = self.host.alarm.into_iter().chain(next_sample).chain(self.loops.due).min();
        let until_alarm = alarm.map(|alarm| alarm.saturating_sub(self.steps()));
        let slice = until_alarm.map_or(SLICE, |steps| steps.min(SLICE as u64) as i64);
        let withheld = self.fuel.max(slice) - slice;
        let frame = Cursor::new(&mut self.stack.words, self.stack.base);
        let mut core = Core {
            stack_limit: frame.bound(stack_limit),
            frame,
            pc: Cursor::new(&mut self.linker.ops, self.stack.pc.wrapping_sub(1)),
            heap: Cursor::new(&mut self.heap.words, 0),
            slots: Cursor::new(&mut self.linker.slots, 0),
            counts: Cursor::new(&mut self.counters.counts, 0),
            next: self.heap.next,
            fuel: self.fuel - withheld,
            journal: Cursor::new(&mut self.journal, 0),
            touched: Cursor::new(&mut self.counters.order, self.counters.touched),
        };
        let exit = loop {
            let flow = match core.step() {
                Ok(Next::Fetch) => continue,
                Ok(Next::Force(src, top)) => core.force(src, top),
                Ok(Next::ReturnThunk(src)) => core.return_thunk(src),
                Ok(Next::Apply(function, count)) => core.apply(function, count),
                Err(exit) => Err(exit),
            };
            if let Err(exit) = flow {
                break exit;
            }
        };
        (self.stack.pc, self.stack.base) = (core.pc.position_after(1), core.frame.position());
        (self.heap.next, self.fuel) = (core.next, core.fuel + withheld);
        self.counters.touched = core.touched.position();
        let written = core.journal.position();
        for &(address, before) in &self.journal[..written] {
            self.heap.written(address, before);
        }
        exit
    }
}

impl Core<'_> {
    #[inline(always)]
    fn step(&mut self) -> Result<Next, Exit> {
        self.pc.advance(1);
        match *self.pc.peek(0) {
            Op::Move { dst, src } => {
                self.set(dst, self.get(src));
                while let Op::Move { dst, src } = *self.pc.peek(1) {
                    self.pc.advance(1);
                    self.set(dst, self.get(src));
                }
            }
            Op::Const { dst, value } => {
                self.set(dst, value);
                return self.towards_exit();
            }
            Op::Double { dst, value } => self.double(dst, value)?,
            Op::Global { dst, target } => {
                let value = self.slots.get(target as usize).value;
                if value.is_mark() {
                    return self.leave(Exit::Prepare(target));
                }
                self.set(dst, value);
            }

            Op::Con { count, dst, head, args } => {
                let address = self.allocate(None, count, dst, args)?;
                self.set(dst, Word(head.into()).at(address));
                return self.towards_exit();
            }
            Op::Closure { count, dst, target, args } => {
                let address = self.allocate(None, count, dst, args)?;
                self.set(dst, Word::function(target, count).at(address));
            }
            Op::Thunk { count, dst, target, args } => {
                let address = self.allocate(
                    Some(Word::mark(Kind::Suspended, target, count)),
                    count,
                    dst,
                    args,
                )?;
                self.set(dst, Word::thunk(address));
            }
            Op::Watch { dst, src, counter } => {
                self.watch(dst, src, counter)?;
                while let Op::Watch { dst, src, counter } = *self.pc.peek(1) {
                    self.pc.advance(1);
                    self.watch(dst, src, counter)?;
                }
            }
            Op::Speculate { count, counter, args } => self.speculate(count, counter, args),

            Op::Eval { src, top } => {
                if self.get(src).is_thunk() {
                    return Ok(Next::Force(src, top));
                }
            }
            Op::Field { index, dst, src } => {
                let value = self.get(src);
                if !value.is_con() || value.width() <= index.into() {
                    return self.unusual(src, src, dst);
                }
                self.set(dst, self.load(value.address() + usize::from(index)));
            }
            Op::Is { src, top, value, otherwise } => {
                if self.get(src).0 != value as u64 {
                    return Ok(self.mismatch(src, top, otherwise));
                }
            }
            Op::UnpackTwo { src, top, head, otherwise } => {
                return Ok(self.unpack::<2>(src, top, head, otherwise));
            }
            Op::UnpackFour { src, top, head, otherwise } => {
                return Ok(self.unpack::<4>(src, top, head, otherwise));
            }
            Op::Switch { src, top, first, count } => {
                let value = self.get(src);
                if !value.is_con() {
                    return self.unusual(src, src, top);
                }
                self.pc.advance(value.id().wrapping_sub(first).min(count) as usize + 1);
                if let Op::Jump { offset } = *self.pc.peek(0) {
                    self.pc.advance(offset as usize);
                }
            }
            Op::Equal { a, b, top, otherwise } => {
                return self.compare(a, b, top, otherwise, i64::eq, f64::eq);
            }
            Op::Less { a, b, top, otherwise } => {
                return self.compare(a, b, top, otherwise, i64::lt, f64::lt);
            }
            Op::LessEqual { a, b, top, otherwise } => {
                return self.compare(a, b, top, otherwise, i64::le, f64::le);
            }
            Op::Below { src, top, value, otherwise } => {
                let number = self.get(src);
                if !number.is_int() {
                    return self.unusual(src, src, top);
                }
                self.branch(number.as_int() < value.into(), otherwise);
            }
            Op::Jump { offset } => self.pc.advance(offset as usize),

            Op::Offset { dst, src, value, .. } => {
                let number = self.get(src);
                match (number.0 as i64).checked_add(2 * i64::from(value)) {
                    Some(sum) if number.is_int() => self.set(dst, Word(sum as u64)),
                    _ => return self.unusual(src, src, dst),
                }
            }
            Op::Add { dst, a, b, .. } => {
                return self.integers(dst, a, b, |a, b| a.checked_add(b - 1));
            }
            Op::Subtract { dst, a, b, .. } => {
                return self.integers(dst, a, b, |a, b| a.checked_sub(b - 1));
            }
            Op::Integer { operation, dst, a, b, .. } => {
                return self.integers(dst, a, b, |a, b| {
                    Some(Word::int(operation.on_small(a >> 1, b >> 1)?)?.0 as i64)
                });
            }
            Op::Real { operation, dst, a, b } => return self.doubles(operation, dst, a, b),
            Op::Prim { prim, dst, args } => self.primitive(prim, dst, args)?,

            Op::Call { count, dst, target, args } => {
                let values = self.gather(args);
                self.push_call(dst);
                self.scatter(0, values);
                return self.call(target, count.into());
            }
            Op::TailCall { count, top, target, args } => {
                return self.tail_call(count, top, target, args);
            }
            Op::Apply { count, dst, function, args } => {
                let (function, values) = (self.get(function), self.gather(args));
                self.push_call(dst);
                return self.call_value(function, count.into(), values);
            }
            Op::TailApply { count, top, function, args } => {
                let function = self.get(function);
                let values = self.replace_frame(count, top, args);
                return self.call_value(function, count.into(), values);
            }
            Op::ApplyFrame { count } => return Ok(Next::Apply(self.get(count), count.into())),
            Op::Return { src } => return self.return_(src),
            Op::Tick { counter } => {
                self.tick(counter);
                if let Op::TailCall { count, top, target, args } = *self.pc.peek(1) {
                    self.pc.advance(1);
                    return self.tail_call(count, top, target, args);
                }
                return self.maybe_return();
            }
            Op::TickAt { src } => self.tick(self.get(src).as_int() as u32),

            Op::Literal { .. } | Op::Tie { .. } | Op::Native { .. } | Op::Mismatch | Op::Halt => {
                return self.leave(Exit::Instruction);
            }
        }
        Ok(Next::Fetch)
    }

    /// Runs a function's last instructions without dispatching, if they come next.
    #[inline(always)]
    fn towards_exit(&mut self) -> Result<Next, Exit> {
        if let Op::Tick { counter } = *self.pc.peek(1) {
            self.pc.advance(1);
            self.tick(counter);
        }
        self.maybe_return()
    }

    #[inline(always)]
    fn maybe_return(&mut self) -> Result<Next, Exit> {
        let Op::Return { src } = *self.pc.peek(1) else { return Ok(Next::Fetch) };
        self.pc.advance(1);
        self.return_(src)
    }

    #[inline(always)]
    fn goto(&mut self, position: usize) {
        self.pc.seek(position.wrapping_sub(1));
    }

    #[inline(always)]
    fn get(&self, register: Reg) -> Word {
        Word(self.frame.get(register.into()))
    }

    #[inline(always)]
    fn set(&mut self, register: Reg, value: Word) {
        self.frame.set(register.into(), value.0);
    }

    #[inline(always)]
    fn load(&self, address: usize) -> Word {
        Word(self.heap.get(address))
    }

    /// Overwrites a slot. This may exit, so it must be the last thing that an instruction does.
    #[inline(always)]
    fn store(&mut self, address: usize, value: Word) -> Flow {
        let before = self.load(address);
        self.heap.set(address, value.0);
        if address >= OLD {
            std::hint::cold_path();
            self.journal.set(0, (address, before));
            self.journal.advance(1);
            if self.journal.position() == JOURNAL {
                return Err(Exit::Pause);
            }
        }
        Ok(())
    }

    /// Exits with the current instruction still to run.
    #[inline(always)]
    fn leave<T>(&mut self, exit: Exit) -> Result<T, Exit> {
        std::hint::cold_path();
        self.pc.retreat(1);
        Err(exit)
    }

    /// Deals with operands that are not of the commonest form.
    #[inline(always)]
    fn unusual(&mut self, a: Reg, b: Reg, top: Reg) -> Result<Next, Exit> {
        if self.get(a).is_thunk() {
            Ok(Next::Force(a, top))
        } else if self.get(b).is_thunk() {
            Ok(Next::Force(b, top))
        } else {
            self.leave(Exit::Instruction)
        }
    }

    #[inline(always)]
    fn branch(&mut self, holds: bool, otherwise: u32) {
        if !holds {
            self.pc.advance(otherwise as usize);
            // A conditional move would make the next fetch wait for the comparison.
            std::hint::black_box(());
        }
    }

    #[inline(always)]
    fn mismatch(&mut self, src: Reg, top: Reg, otherwise: u32) -> Next {
        if self.get(src).is_thunk() {
            return Next::Force(src, top);
        }
        self.pc.advance(otherwise as usize);
        Next::Fetch
    }

    #[inline(always)]
    fn unpack<const FIELDS: usize>(
        &mut self,
        src: Reg,
        top: Reg,
        head: u32,
        otherwise: u32,
    ) -> Next {
        let mut value = self.get(src);
        if value.head() != head {
            if !value.is_thunk() || self.load(value.address()).head() != head {
                return self.mismatch(src, top, otherwise);
            }
            value = self.load(value.address());
            self.set(src, value);
        }
        for index in 0..FIELDS {
            self.frame.set(usize::from(top) + index, self.heap.get(value.address() + index));
        }
        Next::Fetch
    }

    #[inline(always)]
    fn tick(&mut self, counter: u32) {
        let count = self.counts.get(counter as usize);
        self.counts.set(counter as usize, count + 1);
        if count == 0 {
            std::hint::cold_path();
            self.touched.set(0, counter);
            self.touched.advance(1);
        }
    }
}
