//! The inner loop's allocation, arithmetic and arrays.

use hfl_compile::bytecode::{Args, Arithmetic, INLINE, Kind, Prim, Reg, Word};

use super::{Core, Exit, Flow, Next};
use crate::heap::{EDEN_END, SLACK};
use crate::machine::link::fixed;

impl Core<'_> {
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.next > EDEN_END - SLACK
    }

    /// Claims some words of eden. A few more may be written, to be overwritten later.
    #[inline(always)]
    fn claim(&mut self, size: usize) -> Result<usize, Exit> {
        if self.is_full() {
            return self.leave(Exit::Collect);
        }
        self.next += size;
        Ok(self.next - size)
    }

    #[inline(always)]
    pub(super) fn allocate(
        &mut self,
        mark: Option<Word>,
        count: u8,
        dst: Reg,
        args: Args,
    ) -> Result<usize, Exit> {
        let (count, marks) = (usize::from(count), usize::from(mark.is_some()));
        let address = self.claim(marks + count)?;
        if let Some(mark) = mark {
            self.heap.set(address, mark.0);
        }
        for (index, register) in args.into_iter().enumerate() {
            self.heap.set(address + marks + index, self.get(register).0);
        }
        for index in INLINE..count {
            self.heap.set(address + marks + index, self.frame.get(usize::from(dst) + 1 + index));
            keep_scalar();
        }
        Ok(address)
    }

    #[inline(always)]
    pub(super) fn double(&mut self, dst: Reg, value: f64) -> Flow {
        let address = self.claim(2)?;
        self.heap.set(address, Word::mark(Kind::Raw, 1, 0).0);
        self.heap.set(address + 1, value.to_bits());
        self.set(dst, Word::object(Kind::Double, address));
        Ok(())
    }

    /// Counts again if the counter has counted, so that demanding the value can add no coverage.
    #[inline(always)]
    fn recount(&mut self, counter: u32) -> bool {
        let count = self.counts.get(counter as usize);
        if count != 0 {
            self.counts.set(counter as usize, count + 1);
        }
        count != 0
    }

    #[inline(always)]
    pub(super) fn watch(&mut self, dst: Reg, src: Reg, counter: u32) -> Flow {
        let mut value = self.get(src);
        if !self.recount(counter) {
            let (mark, counter) =
                (Word::mark(Kind::Suspended, fixed::WATCH_CODE, 2), Word::small(counter.into()));
            // A loop that passes a value on and never demands it must not build a chain.
            let watched = value.is_thunk() && self.load(value.address()) == mark;
            if !(watched && self.load(value.address() + 2) == counter) {
                let address = self.claim(3)?;
                for (index, word) in [mark, value, counter].into_iter().enumerate() {
                    self.heap.set(address + index, word.0);
                }
                value = Word::thunk(address);
            }
        }
        self.set(dst, value);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn speculate(&mut self, count: u8, counter: u32, args: Args) {
        if self.gather(args).into_iter().fold(1, |all, value| all & value) == 0 {
            for register in args.into_iter().take(count.into()) {
                let mut value = self.get(register);
                if value.is_thunk() {
                    value = self.load(value.address());
                }
                if value.is_mark() || value.is_thunk() || value.is(Kind::Big) {
                    return;
                }
                self.set(register, value);
            }
        }
        if self.recount(counter) {
            self.pc.advance(2);
        }
    }

    #[inline(always)]
    fn read_doubles(&self, a: Word, b: Word) -> Option<(f64, f64)> {
        let read = |value: Word| f64::from_bits(self.heap.get(value.address() + 1));
        (a.is(Kind::Double) && b.is(Kind::Double)).then(|| (read(a), read(b)))
    }

    #[inline(always)]
    pub(super) fn compare(
        &mut self,
        a: Reg,
        b: Reg,
        top: Reg,
        otherwise: u32,
        on_immediates: impl Fn(&i64, &i64) -> bool,
        on_doubles: impl Fn(&f64, &f64) -> bool,
    ) -> Result<Next, Exit> {
        let (x, y) = (self.get(a), self.get(b));
        if Word(x.0 & y.0).is_int() || x.is(Kind::Char) && y.is(Kind::Char) {
            self.branch(on_immediates(&(x.0 as i64), &(y.0 as i64)), otherwise);
        } else if let Some((x, y)) = self.read_doubles(x, y) {
            self.branch(on_doubles(&x, &y), otherwise);
        } else {
            return self.unusual(a, b, top);
        }
        Ok(Next::Fetch)
    }

    /// Combines two immediate integers, still tagged, into a third.
    #[inline(always)]
    pub(super) fn integers(
        &mut self,
        dst: Reg,
        a: Reg,
        b: Reg,
        combine: impl Fn(i64, i64) -> Option<i64>,
    ) -> Result<Next, Exit> {
        let (x, y) = (self.get(a).0, self.get(b).0);
        if Word(x & y).is_int()
            && let Some(result) = combine(x as i64, y as i64)
        {
            self.set(dst, Word(result as u64));
            return Ok(Next::Fetch);
        }
        self.unusual(a, b, dst)
    }

    #[inline(always)]
    pub(super) fn doubles(
        &mut self,
        operation: Arithmetic,
        dst: Reg,
        a: Reg,
        b: Reg,
    ) -> Result<Next, Exit> {
        let Some((x, y)) = self.read_doubles(self.get(a), self.get(b)) else {
            return self.unusual(a, b, dst);
        };
        self.double(dst, operation.on_doubles(x, y))?;
        Ok(Next::Fetch)
    }

    #[inline(always)]
    pub(super) fn primitive(&mut self, prim: Prim, dst: Reg, args: Args) -> Flow {
        let (first, second) = (self.get(args[0]), self.get(args[1]));
        let result = match prim {
            Prim::Wrap if first.is_int() => first,
            Prim::ToDouble if first.is_int() => return self.double(dst, first.as_int() as f64),
            Prim::Ord if first.is(Kind::Char) => Word::small(first.as_char().into()),
            Prim::Chr if first.is_int() => Word::char(first.as_int() as u32),
            Prim::ConId if first.is_con() => Word::small(first.id().into()),
            Prim::Same => Word::bool(first == second),
            Prim::Length if first.is(Kind::Array) => self.load(first.address()),
            Prim::Read | Prim::Write
                if first.is(Kind::Array)
                    && second.is_int()
                    && second.0 < self.heap.get(first.address()) =>
            {
                let slot = first.address() + 1 + second.as_int() as usize;
                if prim == Prim::Read {
                    self.load(slot)
                } else {
                    let value = self.get(args[2]);
                    self.set(dst, Word::UNIT);
                    return self.store(slot, value);
                }
            }
            _ => return self.leave(Exit::Instruction),
        };
        self.set(dst, result);
        Ok(())
    }
}

/// Stops the optimiser from unrolling and vectorising a loop that seldom runs twice.
#[inline(always)]
pub(super) fn keep_scalar() {
    std::hint::black_box(());
}
