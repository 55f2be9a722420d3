//! Lays compiled units out in one array of instructions, each when it is first needed.

use std::sync::Arc;

use hfl_compile::bytecode::{
    Function, Kind, Literal, MAX_IDS, Op, Symbol, Target, UNCOUNTED, Unit, Word,
};
use rustc_hash::FxHashMap;

use crate::Fault;
use crate::heap::Selectors;
use crate::natives::{self, Native};

/// The instructions and code that every machine starts with.
pub(super) mod fixed {
    /// Hands the result to the embedder.
    pub const HALT: usize = 0;
    /// Evaluates the first register and returns it.
    pub const RETURN: usize = 1;
    /// Where an action returns to a frame that holds its handler.
    pub const CATCH: usize = 2;
    pub(super) const WATCH: usize = 4;
    /// Halts for the machine to replace the frame by those in its first register.
    pub const REINSTATE: usize = 7;
    /// This plus `n` calls register `n` on those below it.
    pub const APPLY: usize = 8;
    /// More arguments than can ever wait for a function.
    pub(super) const APPLY_LIMIT: u16 = 768;

    /// Takes a value and a counter, counts, and returns the value.
    pub const WATCH_CODE: u32 = 0;
    /// Takes an argument and a function, and calls it.
    pub const APPLY_CODE: u32 = 1;
    /// Takes the frames of a thunk that was preempted, and goes on with them.
    pub const REINSTATE_CODE: u32 = 2;
}

/// A link has this many bits for an instruction's position.
const MAX_OPS: usize = 1 << 28;

/// An entry of the table through which all code is called.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The first instruction of a function, or the code that computes a constant.
    pub entry: u32,
    pub arity: u32,
    /// The function, or the constant's thunk. A mark if that has yet to be made.
    pub value: Word,
}

impl Slot {
    pub const CONSTANT: u32 = u32::MAX - 1;
    pub const NO_VALUE: Word = Word::mark(Kind::Hole, 0, 0);
    pub const UNLINKED: Slot = Slot { entry: 0, arity: u32::MAX, value: Slot::NO_VALUE };

    /// Does nothing if a replacement has turned the constant into a function.
    pub fn set_constant(&mut self, value: Word) {
        if self.arity == Slot::CONSTANT {
            self.value = value;
        }
    }

    fn function(code: u32, entry: usize, arity: u8) -> Slot {
        Slot { entry: entry as u32, arity: arity.into(), value: Word::function(code, 0) }
    }
}

/// A unit in its place.
#[derive(Clone)]
pub(super) struct Linked {
    pub unit: Arc<Unit>,
    /// The slot of its symbol.
    pub code: u32,
    pub first_counter: usize,
    /// Where each of its functions starts.
    entries: Arc<[usize]>,
}

/// What an instruction belongs to.
pub(super) struct Origin<'a> {
    /// The unit's index in [`Linker::units`].
    pub unit: usize,
    pub function: &'a Function,
    /// The instruction's index in the function.
    pub index: usize,
}

#[derive(Clone)]
pub(super) struct Linker {
    pub ops: Vec<Op>,
    pub slots: Vec<Slot>,
    pub literals: Vec<Literal>,
    /// Each with whether its result depends on its arguments alone.
    pub natives: Vec<(Native, bool)>,
    pub units: Vec<Linked>,
    /// How many counters there are. The first is for uncounted code, and is never zero.
    pub counters: usize,
    /// The symbol of each slot that is not a local function's.
    symbols: Vec<Option<Symbol>>,
    codes: FxHashMap<Symbol, u32>,
}

/// How much a linker had linked.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub ops: usize,
    slots: usize,
    literals: usize,
    natives: usize,
    units: usize,
    counters: usize,
}

impl Linker {
    pub fn new() -> Linker {
        // A move reads the handler or the frames, which keeps them alive.
        let catch = [Op::Move { dst: 2, src: 0 }, Op::Return { src: 1 }];
        let watch = [Op::TickAt { src: 1 }, Op::Return { src: 0 }];
        let reinstate = [Op::Move { dst: 1, src: 0 }, Op::Halt];
        let applies = (0..fixed::APPLY_LIMIT).map(|count| Op::ApplyFrame { count });
        Linker {
            ops: [Op::Halt, Op::Return { src: 0 }]
                .into_iter()
                .chain(catch)
                .chain(watch)
                .chain(reinstate)
                .chain(applies)
                .collect(),
            slots: vec![
                Slot::function(fixed::WATCH_CODE, fixed::WATCH, 2),
                Slot::function(fixed::APPLY_CODE, fixed::APPLY + 1, 2),
                Slot::function(fixed::REINSTATE_CODE, fixed::REINSTATE - 1, 1),
            ],
            literals: Vec::new(),
            natives: Vec::new(),
            units: Vec::new(),
            counters: 1,
            symbols: vec![None; 3],
            codes: FxHashMap::default(),
        }
    }

    /// The slot through which a symbol is called.
    pub fn code(&mut self, symbol: &Symbol) -> u32 {
        self.codes.get(symbol).copied().unwrap_or_else(|| {
            let code = self.slots.len() as u32;
            self.slots.push(Slot::UNLINKED);
            self.symbols.push(Some(symbol.clone()));
            self.codes.insert(symbol.clone(), code);
            code
        })
    }

    pub fn symbol(&self, code: u32) -> &Symbol {
        self.symbols[code as usize].as_ref().expect("only a symbol's slot is linked on demand")
    }

    /// Every symbol that has a slot.
    pub fn symbols(&self) -> impl Iterator<Item = (u32, &Symbol)> {
        (0..).zip(&self.symbols).filter_map(|(code, symbol)| Some((code, symbol.as_ref()?)))
    }

    /// Appends a unit, and points its symbol's slot at it.
    pub fn link(&mut self, code: u32, unit: Arc<Unit>) -> Result<(), Fault> {
        let crowded =
            self.slots.len() + unit.functions.len() + unit.targets.len() > MAX_IDS as usize;
        if crowded
            || self.ops.len()
                + unit.functions.iter().map(|function| function.ops.len()).sum::<usize>()
                > MAX_OPS
        {
            return Err(Fault::TooMuchCode);
        }
        let find = |name: &hfl_syntax::Name| {
            natives::find(name).ok_or_else(|| Fault::UnknownPrimitive(name.to_string()))
        };
        let natives = unit.natives.iter().map(find).collect::<Result<Vec<_>, _>>()?;

        let before = self.extent();
        let first_local = before.slots as u32;
        let mut entry = before.ops;
        let mut entries = Vec::with_capacity(unit.functions.len());
        for (local, function) in (first_local..).zip(&unit.functions) {
            self.slots.push(Slot::function(local, entry, function.arity));
            self.symbols.push(None);
            entries.push(entry);
            entry += function.ops.len();
        }
        let own_code = self.slots.len() as u32 - 1;
        let own = self.slots[own_code as usize];
        self.slots[code as usize] = match own.arity {
            0 => Slot { entry: own_code, arity: Slot::CONSTANT, value: Slot::NO_VALUE },
            _ => Slot { value: Word::function(code, 0), ..own },
        };

        let resolve = |target: &Target| match target {
            Target::Symbol(symbol) => self.code(symbol),
            Target::Local(index) => first_local + index,
        };
        let targets: Vec<u32> = unit.targets.iter().map(resolve).collect();
        let ops = unit.functions.iter().flat_map(|function| &function.ops);
        self.ops.extend(ops.map(|&op| relocate(op, &targets, &before)));
        self.literals.extend(unit.literals.iter().cloned());
        self.natives.extend(natives);
        self.counters += unit.counters.len();
        self.units.push(Linked {
            unit,
            code,
            first_counter: before.counters,
            entries: entries.into(),
        });
        Ok(())
    }

    pub fn extent(&self) -> Extent {
        Extent {
            ops: self.ops.len(),
            slots: self.slots.len(),
            literals: self.literals.len(),
            natives: self.natives.len(),
            units: self.units.len(),
            counters: self.counters,
        }
    }

    /// Forgets all that was linked since. No value may still refer to it.
    pub fn truncate(&mut self, to: Extent) {
        for linked in self.units.drain(to.units..) {
            self.slots[linked.code as usize] = Slot::UNLINKED;
        }
        for symbol in self.symbols.drain(to.slots..).flatten() {
            self.codes.remove(&symbol);
        }
        self.slots.truncate(to.slots);
        self.ops.truncate(to.ops);
        self.literals.truncate(to.literals);
        self.natives.truncate(to.natives);
        self.counters = to.counters;
    }

    /// Where an instruction comes from, unless it is a fixed one.
    pub fn origin(&self, pc: usize) -> Option<Origin<'_>> {
        let unit = self.units.partition_point(|linked| linked.entries[0] <= pc).checked_sub(1)?;
        let linked = &self.units[unit];
        let function = linked.entries.partition_point(|&entry| entry <= pc) - 1;
        Some(Origin {
            unit,
            function: &linked.unit.functions[function],
            index: pc - linked.entries[function],
        })
    }

    /// The instructions from this one to the end of its function.
    pub fn rest_of_function(&self, pc: usize) -> &[Op] {
        let fixed_end = || pc + 1 + usize::from(self.ops[pc].successors().following > 0);
        &self.ops[pc..self
            .origin(pc)
            .map_or_else(fixed_end, |origin| pc - origin.index + origin.function.ops.len())]
    }
}

impl Selectors for Linker {
    #[inline]
    fn selection(&self, code: u32) -> Option<(usize, Option<u32>)> {
        let slot = self.slots[code as usize];
        let selection = match *self.ops[slot.entry as usize..].first_chunk()? {
            [Op::Field { index, dst, src: 0 }, Op::Return { src }] if src == dst => {
                (index.into(), None)
            }
            [
                Op::UnpackTwo { src: 0, top, head, .. } | Op::UnpackFour { src: 0, top, head, .. },
                Op::Return { src },
            ] => (src.checked_sub(top)?.into(), Some(head)),
            _ => return None,
        };
        // A symbol's code may be replaced, and when it is linked differs from thread to thread.
        (slot.arity == 1 && self.symbols[code as usize].is_none()).then_some(selection)
    }
}

/// Turns an instruction's indices in its unit's tables into indices in the linker's.
fn relocate(mut op: Op, targets: &[u32], first: &Extent) -> Op {
    match &mut op {
        Op::Closure { count: 0, dst, target, .. } => {
            return Op::Const { dst: *dst, value: Word::function(targets[*target as usize], 0) };
        }
        Op::Global { target, .. }
        | Op::Closure { target, .. }
        | Op::Thunk { target, .. }
        | Op::Call { target, .. }
        | Op::TailCall { target, .. } => *target = targets[*target as usize],
        Op::Tick { counter } | Op::Watch { counter, .. } | Op::Speculate { counter, .. } => {
            *counter = if *counter == UNCOUNTED { 0 } else { *counter + first.counters as u32 };
        }
        Op::Literal { index, .. } => *index += first.literals as u32,
        Op::Native { index, .. } => *index += first.natives as u32,
        _ => {}
    }
    op
}
