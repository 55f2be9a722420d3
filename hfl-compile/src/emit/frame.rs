//! The function being written: its instructions, registers, labels and trail.

use std::mem::{replace, take};

use hfl_syntax::ast::NodeId;

use super::{Emitter, Home};
use crate::CompileError;
use crate::bytecode::{Args, Function, INLINE, MAX_REGISTERS, Op, Place, Reg, Step, Stretch, Word};
use crate::core::Var;

#[derive(Default)]
pub(super) struct Frame {
    ops: Vec<Op>,
    pending: Vec<Stretch>,
    blame: Vec<(u32, NodeId)>,
    /// The first free register.
    pub top: Reg,
    /// Which registers certainly hold no thunk.
    evaluated: Vec<bool>,
    /// The registers that became so by being evaluated, which holds only on this branch.
    learnt: Vec<Reg>,
    /// No label lies after this many instructions, so the later ones can be merged.
    settled: usize,
    pub trail: Place,
    pub joins: Vec<JoinPoint>,
    /// Where a value goes that has none of its type's constructors.
    pub mismatch: Label,
}

/// The jumps to a place that has not been written yet.
#[derive(Default)]
pub(super) struct Label(Vec<usize>);

pub(super) struct JoinPoint {
    pub label: Label,
    /// Each parameter's register, and whether every jump so far has left it evaluated.
    pub params: Vec<(Reg, bool)>,
    pub trail: Place,
}

impl Label {
    pub fn is_used(&self) -> bool {
        !self.0.is_empty()
    }
}

impl Emitter<'_> {
    /// Writes a function of the captured variables and the parameters, and returns its index.
    pub(super) fn function(
        &mut self,
        captured: &[Var],
        params: &[Var],
        body: impl FnOnce(&mut Self),
    ) -> u32 {
        let arity = self.width(captured.len() + params.len());
        let outer = take(&mut self.frame);
        let was_speculating = replace(&mut self.speculating, false);
        let mut displaced = Vec::with_capacity(captured.len());
        for &var in captured.iter().chain(params) {
            let home = &self.homes[var.index()];
            let register = self.register(
                matches!(*home, Home::Register(outside) if outer.evaluated[usize::from(outside)]),
            );
            displaced.push(replace(&mut self.homes[var.index()], Home::Register(register)));
        }
        body(self);
        let mismatch = take(&mut self.frame.mismatch);
        if mismatch.is_used() {
            self.place(mismatch);
            self.push(Op::Mismatch);
        }
        for (var, home) in captured.iter().chain(params).zip(displaced) {
            self.homes[var.index()] = home;
        }
        self.speculating = was_speculating;

        let Frame { ops, mut pending, blame, .. } = replace(&mut self.frame, outer);
        if pending.iter().all(|stretch| stretch.to == 0) {
            pending = Vec::new();
        }
        self.unit.functions.push(Function { arity, ops, pending, blame });
        self.unit.functions.len() as u32 - 1
    }

    pub(super) fn register(&mut self, evaluated: bool) -> Reg {
        let register = self.frame.top;
        if usize::from(register) == MAX_REGISTERS {
            self.error = Some(CompileError::TooManyVariables);
        } else {
            self.frame.top += 1;
        }
        self.frame
            .evaluated
            .resize(self.frame.evaluated.len().max(usize::from(register) + 1), false);
        self.frame.evaluated[usize::from(register)] = evaluated;
        register
    }

    pub(super) fn is_evaluated(&self, register: Reg) -> bool {
        self.frame.evaluated[usize::from(register)]
    }

    /// Notes that a register holds no thunk from here on.
    pub(super) fn learn(&mut self, register: Reg) {
        if !replace(&mut self.frame.evaluated[usize::from(register)], true) {
            self.frame.learnt.push(register);
        }
    }

    pub(super) fn evaluate(&mut self, src: Reg) -> Reg {
        if !self.is_evaluated(src) {
            self.push(Op::Eval { src, top: self.frame.top });
            self.learn(src);
        }
        src
    }

    pub(super) fn constant(&mut self, value: Word) -> Reg {
        let dst = self.register(true);
        self.push(Op::Const { dst, value });
        dst
    }

    /// Writes one of several branches, and forgets what was learnt on it.
    pub(super) fn branch<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (top, learnt, trail) = (self.frame.top, self.frame.learnt.len(), self.frame.trail);
        let result = write(self);
        for register in self.frame.learnt.drain(learnt..) {
            self.frame.evaluated[usize::from(register)] = false;
        }
        (self.frame.top, self.frame.trail) = (top, trail);
        result
    }

    /// Lays out the operands of an instruction. Its result takes the place of the temporaries from `start` up.
    pub(super) fn operands(
        &mut self,
        start: Reg,
        registers: &[Reg],
        evaluated: bool,
    ) -> (u8, Reg, Args) {
        let count = self.width(registers.len());
        if registers.len() <= INLINE {
            self.frame.top = start;
        }
        let dst = self.register(evaluated);
        for (index, &src) in (0..count.into()).zip(registers).skip(INLINE) {
            self.push(Op::Move { dst: dst + 1 + index, src });
        }
        (count, dst, inline(registers))
    }

    pub(super) fn push(&mut self, op: Op) {
        self.frame.ops.push(op);
        self.frame.pending.push(Stretch { from: 0, to: self.frame.trail });
    }

    /// Writes an instruction that evaluates these operands itself, in place of the `Eval`s just before it.
    pub(super) fn push_forcing(&mut self, op: Op, operands: &[Reg]) {
        let frame = &mut self.frame;
        let mut interrupted = None;
        for operand in operands.iter().rev() {
            let last = frame.ops.len().wrapping_sub(1);
            let is_blamed = frame.blame.last().is_some_and(|&(index, _)| index as usize == last);
            if frame.ops.len() > frame.settled
                && matches!(frame.ops[last], Op::Eval { src, .. } if src == *operand)
                && interrupted.is_none_or(|later| later == frame.pending[last])
                && !is_blamed
            {
                frame.ops.pop();
                interrupted = frame.pending.pop();
            }
        }
        frame.ops.push(op);
        frame.pending.push(interrupted.unwrap_or(Stretch { from: 0, to: frame.trail }));
    }

    pub(super) fn push_jump(&mut self, op: Op, label: &mut Label) {
        self.push(op);
        self.aim(label);
    }

    /// Makes the last instruction jump to a label.
    pub(super) fn aim(&mut self, label: &mut Label) {
        label.0.push(self.frame.ops.len() - 1);
    }

    /// Keeps the instructions so far as they are.
    pub(super) fn settle(&mut self) {
        self.frame.settled = self.frame.ops.len();
    }

    pub(super) fn place(&mut self, mut label: Label) {
        let frame = &mut self.frame;
        let jumps_here = label.0.last().is_some_and(|&jump| jump + 1 == frame.ops.len());
        if jumps_here
            && frame.ops.len() > frame.settled
            && matches!(frame.ops.last(), Some(Op::Jump { .. }))
        {
            label.0.pop();
            frame.ops.pop();
            frame.pending.pop();
        }
        let here = self.frame.ops.len();
        for jump in label.0 {
            let offset = self.frame.ops[jump].offset_mut().expect("only jumps are aimed");
            *offset = (here - jump - 1) as u32;
        }
        self.settle();
    }

    /// Names the user's call that the last instruction makes.
    pub(super) fn blame(&mut self, node: NodeId) {
        self.frame.blame.push((self.frame.ops.len() as u32 - 1, node));
    }

    /// Extends the trail.
    pub(super) fn step(&mut self, node: NodeId) {
        if !self.speculating {
            self.unit.trail.push(Step { node, after: self.frame.trail });
            self.frame.trail = self.unit.trail.len() as Place;
        }
    }

    /// A counter for the steps since `from`, which are then no longer pending.
    pub(super) fn counter_since(&mut self, from: Place) -> Option<u32> {
        let to = replace(&mut self.frame.trail, from);
        (to != from).then(|| {
            self.unit.counters.push(Stretch { from, to });
            self.unit.counters.len() as u32 - 1
        })
    }

    pub(super) fn count_since(&mut self, from: Place) {
        if let Some(counter) = self.counter_since(from) {
            self.push(Op::Tick { counter });
        }
    }
}

/// Unused places repeat the first operand, which is as valid as any.
pub(super) fn inline(registers: &[Reg]) -> Args {
    std::array::from_fn(|index| registers.get(index).or(registers.first()).copied().unwrap_or(0))
}
