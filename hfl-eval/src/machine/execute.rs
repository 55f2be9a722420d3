//! The outer loop: everything that the interpreter exits for.

use std::cmp::Ordering;

use hfl_compile::bytecode::{Args, Arithmetic, INLINE, Kind, Literal, Op, Prim, Reg, Word};
use hfl_types::known;

use super::Machine;
use super::interpreter::Exit;
use super::link::{Slot, fixed};
use crate::heap::Collection;
use crate::natives::{Call, arithmetic};
use crate::{Fault, Resource, Stop};

impl Machine {
    /// Runs until the stack is empty, and returns the value left.
    pub(super) fn run(&mut self) -> Result<Word, Stop> {
        self.loops.is_proved = false;
        loop {
            if self.monitor.is_interrupted() {
                return Err(Fault::Interrupted.into());
            }
            match self.interpret() {
                Exit::Instruction => match self.linker.ops[self.stack.pc] {
                    Op::Halt if self.stack.pc == fixed::REINSTATE => {
                        self.reinstate(self.stack.get(0), self.stack.base)?;
                    }
                    Op::Halt => return Ok(Word(std::mem::take(&mut self.stack.words[0]))),
                    op => {
                        self.execute(op)?;
                        // Only here: other exits, and so collections, would depend on earlier runs.
                        if self.heap.is_crowded() {
                            self.collect(Collection::Routine)?;
                        }
                    }
                },
                Exit::Collect => self.collect(Collection::Routine)?,
                Exit::Limit => self.check_limits().and_then(|()| self.watch_for_loop())?,
                Exit::Pause => self.check_limits()?,
                Exit::Prepare(code) => self.prepare(code)?,
                Exit::Stuck => self.unstick()?,
            }
        }
    }

    fn check_limits(&mut self) -> Result<(), Fault> {
        self.stack.reach(self.stack.base);
        if self.fuel < 0 {
            Err(Fault::Exhausted(Resource::Steps))
        } else if self.stack.base > self.budget.stack_words() {
            Err(Fault::Exhausted(Resource::Stack))
        } else {
            self.sample();
            let steps = self.steps();
            if self.host.alarm.take_if(|alarm| *alarm < steps).is_some() {
                self.preempt();
            }
            Ok(())
        }
    }

    /// Gives a slot its code.
    pub(super) fn link(&mut self, code: u32) -> Result<Slot, Fault> {
        if self.linker.slots[code as usize].arity == Slot::UNLINKED.arity {
            let symbol = self.linker.symbol(code);
            let unit = match self.patches.iter().rfind(|patch| patch.global == symbol.global) {
                Some(patch) => self.code.compile(symbol, &patch.definition),
                None => self.code.unit(symbol),
            };
            let unit = unit.map_err(|error| {
                Fault::Compile(self.code.world().global(symbol.global).name.clone(), error)
            })?;
            self.linker.link(code, unit)?;
            self.counters.resize(self.linker.counters);
        }
        Ok(self.linker.slots[code as usize])
    }

    /// Gives a slot its code and its value.
    fn prepare(&mut self, code: u32) -> Result<(), Fault> {
        let slot = self.link(code)?;
        if slot.value.is_mark() {
            self.linker.slots[code as usize].value = self.heap.thunk(slot.entry, &[]);
            self.constants.push(code);
        }
        Ok(())
    }

    /// Deals with the return of a thunk that cannot be run.
    fn unstick(&mut self) -> Result<(), Stop> {
        let Op::Return { src } = self.linker.ops[self.stack.pc] else {
            unreachable!("only a return gets stuck")
        };
        let state = self.heap.get(self.stack.get(src).address());
        if state.is(Kind::Hole) {
            Err(Stop::Hole(state.payload()))
        } else if state.is(Kind::Failed) {
            self.raise(self.heap.get(state.address()), true)
        } else {
            let code = self.linker.code(&known::NON_TERMINATION.into());
            self.stack.apply(Word::function(code, 0), &[]);
            Ok(())
        }
    }

    /// Runs an instruction, or a case of one, that the interpreter leaves out.
    pub(super) fn execute(&mut self, op: Op) -> Result<(), Stop> {
        let (dst, result) = match op {
            Op::Literal { dst, index } => (dst, self.literal(index)),
            Op::Native { count, dst, index, args } => (dst, self.native(index, count, dst, args)?),
            Op::Offset { wrap, dst, src, value } => {
                (dst, self.arithmetic(Arithmetic::Add, wrap, src, Word::small(value.into()))?)
            }
            Op::Add { wrap, dst, a, b } => {
                (dst, self.arithmetic(Arithmetic::Add, wrap, a, self.stack.get(b))?)
            }
            Op::Subtract { wrap, dst, a, b } => {
                (dst, self.arithmetic(Arithmetic::Subtract, wrap, a, self.stack.get(b))?)
            }
            Op::Integer { operation, wrap, dst, a, b } => {
                (dst, self.arithmetic(operation, wrap, a, self.stack.get(b))?)
            }
            Op::Equal { a, b, otherwise, .. } => {
                return self.compare(a, self.stack.get(b), Ordering::is_eq, otherwise);
            }
            Op::Less { a, b, otherwise, .. } => {
                return self.compare(a, self.stack.get(b), Ordering::is_lt, otherwise);
            }
            Op::LessEqual { a, b, otherwise, .. } => {
                return self.compare(a, self.stack.get(b), Ordering::is_le, otherwise);
            }
            Op::Below { src, value, otherwise, .. } => {
                return self.compare(src, Word::small(value.into()), Ordering::is_lt, otherwise);
            }
            Op::Tie { index, thunk, src } => {
                self.heap.set(
                    self.stack.get(thunk).address() + 1 + usize::from(index),
                    self.stack.get(src),
                );
                (src, self.stack.get(src))
            }
            Op::Prim { prim, dst, args } => {
                let [first, second, ..] = args.map(|register| self.stack.get(register));
                match prim {
                    Prim::Raise => return self.raise(first, false),
                    Prim::Catch | Prim::Suspend | Prim::Resume => {
                        return Ok(self.transfer(prim, dst, first, second)?);
                    }
                    _ => (dst, self.primitive(prim, first, second)?),
                }
            }
            _ => return Err(Fault::IllTyped.into()),
        };
        self.stack.set(dst, result);
        self.stack.pc += 1;
        Ok(())
    }

    fn transfer(&mut self, prim: Prim, dst: Reg, first: Word, second: Word) -> Result<(), Fault> {
        self.stack.reach(self.stack.base + usize::from(dst) + 3);
        self.consultations += u64::from(prim != Prim::Catch);
        match prim {
            Prim::Catch => self.catch(dst, first, second),
            Prim::Suspend => self.suspend(dst, first),
            _ => self.resume_thread(first)?,
        }
        Ok(())
    }

    fn literal(&mut self, index: u32) -> Word {
        match &self.linker.literals[index as usize] {
            Literal::Integer(value) => self.heap.integer(value),
            Literal::Double(value) => self.heap.double(*value),
            Literal::Char(code) => Word::char(*code),
            Literal::String(codes) => {
                self.fuel -= codes.len() as i64 / 8;
                self.heap.list(codes.iter().map(|&code| Word::char(code)))
            }
        }
    }

    fn call<'a>(&'a mut self, args: &'a [Word]) -> Call<'a> {
        Call {
            heap: &mut self.heap,
            host: &mut self.host,
            world: self.code.world(),
            noted: &mut self.thrown.noted,
            handles: &mut self.handles,
            log: self.log.as_deref_mut().filter(|log| log.is_open),
            args,
            fuel: &mut self.fuel,
            granted: self.granted,
            room: self.budget.heap_words(),
        }
    }

    fn native(&mut self, index: u32, count: u8, dst: Reg, args: Args) -> Result<Word, Fault> {
        let operand = |index: usize| {
            self.stack.get(if index < INLINE { args[index] } else { dst + 1 + index as Reg })
        };
        let args: [Word; 2 * INLINE] = std::array::from_fn(operand);
        let (native, is_pure) = self.linker.natives[index as usize];
        self.consultations += u64::from(!is_pure);
        native(&mut self.call(&args[..count.into()]))
    }

    fn arithmetic(
        &mut self,
        operation: Arithmetic,
        wrap: bool,
        a: Reg,
        b: Word,
    ) -> Result<Word, Fault> {
        let args = [self.stack.get(a), b];
        arithmetic::integers(&mut self.call(&args), operation, wrap)
    }

    fn compare(
        &mut self,
        a: Reg,
        b: Word,
        holds: fn(Ordering) -> bool,
        otherwise: u32,
    ) -> Result<(), Stop> {
        let args = [self.stack.get(a), b];
        let order = arithmetic::compare(&mut self.call(&args))?;
        self.stack.pc += 1 + if holds(order) { 0 } else { otherwise as usize };
        Ok(())
    }

    fn primitive(&mut self, prim: Prim, first: Word, second: Word) -> Result<Word, Fault> {
        match prim {
            Prim::Wrap => Ok(self.heap.int(self.heap.read_int(first)?)),
            Prim::ToDouble => Ok(self
                .heap
                .double(hfl_compile::bytecode::to_double(self.heap.read_integer(first)?))),
            Prim::NewArray => {
                let length =
                    usize::try_from(self.heap.read_int(first)?).map_err(|_| Fault::OutOfBounds)?;
                self.call(&[]).reserve(length)?;
                Ok(self.heap.slots(Kind::Array, length, std::iter::repeat(second)))
            }
            Prim::Read | Prim::Write if first.is(Kind::Array) => Err(Fault::OutOfBounds),
            _ => Err(Fault::IllTyped),
        }
    }
}
