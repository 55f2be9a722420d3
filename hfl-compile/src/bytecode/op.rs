//! The instruction set.
//!
//! Registers are allocated as a stack, and a callee's frame starts just above
//! the caller's `dst` or `top`. An instruction that needs a value and finds a
//! thunk evaluates it there, and then runs again. Jumps only go forward, by an
//! offset from the next instruction.

use serde::{Deserialize, Serialize};

use super::{Arithmetic, Prim, Word};

/// A register of the current frame. Arguments arrive in the first ones.
pub type Reg = u16;

/// How many operands an instruction names. Operand `i` past these waits in `dst + 1 + i`.
pub const INLINE: usize = 4;

/// The registers of an instruction's first operands.
pub type Args = [Reg; INLINE];

/// The counter of an instruction in code that is not counted.
pub const UNCOUNTED: u32 = u32::MAX;

/// One instruction. A `target`, `counter` or `index` refers to a table of its [`Unit`](super::Unit).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are the operands that each variant describes")]
#[rustfmt::skip]
#[repr(u8)]
pub enum Op {
    /// Copies a register.
    Move { dst: Reg, src: Reg },
    /// Loads an immediate value.
    Const { dst: Reg, value: Word },
    /// Loads a double.
    Double { dst: Reg, value: f64 },
    /// Builds a string or a large integer.
    Literal { dst: Reg, index: u32 },
    /// Loads a top-level function, or the shared thunk of a top-level constant.
    Global { dst: Reg, target: u32 },

    /// Builds a constructor.
    Con { count: u8, dst: Reg, head: u32, args: Args },
    /// Builds a function that holds its first arguments.
    Closure { count: u8, dst: Reg, target: u32, args: Args },
    /// Builds a call that runs when it is first needed.
    Thunk { count: u8, dst: Reg, target: u32, args: Args },
    /// Sets an argument of a thunk just built, to close a cycle.
    Tie { index: u8, thunk: Reg, src: Reg },
    /// Passes on a value, behind a thunk that counts if nothing has counted here yet.
    Watch { dst: Reg, src: Reg, counter: u32 },
    /// Skips a `Thunk` and a `Jump` if the operands are evaluated and small, and the counter has counted.
    Speculate { count: u8, counter: u32, args: Args },

    /// Evaluates a register in place.
    Eval { src: Reg, top: Reg },
    /// Loads one field of a constructor, unevaluated.
    Field { index: u8, dst: Reg, src: Reg },
    /// Jumps unless the value is this immediate.
    Is { src: Reg, top: Reg, value: i32, otherwise: u32 },
    /// Jumps unless the value is this constructor, whose first two fields it loads from `top` on.
    UnpackTwo { src: Reg, top: Reg, head: u32, otherwise: u32 },
    /// Likewise for the first four.
    UnpackFour { src: Reg, top: Reg, head: u32, otherwise: u32 },
    /// Takes one of the `count` jumps that follow, by the constructor's id, or else the one after them.
    Switch { src: Reg, top: Reg, first: u32, count: u32 },
    /// Jumps unless two numbers or characters are equal.
    Equal { a: Reg, b: Reg, top: Reg, otherwise: u32 },
    /// Jumps unless the first is less.
    Less { a: Reg, b: Reg, top: Reg, otherwise: u32 },
    /// Jumps unless the first is less or equal.
    LessEqual { a: Reg, b: Reg, top: Reg, otherwise: u32 },
    /// Jumps unless an integer is less than a constant.
    Below { src: Reg, top: Reg, value: i32, otherwise: u32 },
    /// Jumps.
    Jump { offset: u32 },

    /// Adds a constant to an integer. With `wrap` the result is an `Int`.
    Offset { wrap: bool, dst: Reg, src: Reg, value: i32 },
    /// Adds integers.
    Add { wrap: bool, dst: Reg, a: Reg, b: Reg },
    /// Subtracts integers.
    Subtract { wrap: bool, dst: Reg, a: Reg, b: Reg },
    /// Any other operation on two integers.
    Integer { operation: Arithmetic, wrap: bool, dst: Reg, a: Reg, b: Reg },
    /// An operation on two doubles.
    Real { operation: Arithmetic, dst: Reg, a: Reg, b: Reg },
    /// Any other primitive, on operands already evaluated where it needs them.
    Prim { prim: Prim, dst: Reg, args: Args },
    /// Calls a Rust function on evaluated operands.
    Native { count: u8, dst: Reg, index: u32, args: Args },

    /// Calls a function by name.
    Call { count: u8, dst: Reg, target: u32, args: Args },
    /// Calls a function by name, in place of this one.
    TailCall { count: u8, top: Reg, target: u32, args: Args },
    /// Calls a value.
    Apply { count: u8, dst: Reg, function: Reg, args: Args },
    /// Calls a value, in place of this function.
    TailApply { count: u8, top: Reg, function: Reg, args: Args },
    /// Evaluates a register and returns it.
    Return { src: Reg },
    /// Counts the source expressions evaluated on the way here.
    Tick { counter: u32 },
    /// Stops: the value has none of the constructors of its type.
    Mismatch,

    /// Calls the value just above the frame's first `count` registers on those. Only the machine writes it.
    ApplyFrame { count: u16 },
    /// Counts with the counter whose number is in a register. Only the machine writes it.
    TickAt { src: Reg },
    /// Hands the first register to the embedder. Only the machine writes it.
    Halt,
}

const _: () = assert!(size_of::<Op>() == 16);

/// Where control can go after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Successors {
    /// How many of the instructions that directly follow may be next.
    pub following: u32,
    /// The offset of a jump that it may take.
    pub jump: Option<u32>,
}

impl Op {
    /// Visits each register that the instruction reads.
    pub fn reads(&self, mut visit: impl FnMut(Reg)) {
        let mut operands = |count: u8, above: Reg, args: &Args, function: Option<Reg>| {
            args.iter().take(count.into()).copied().chain(function).for_each(&mut visit);
            (INLINE as Reg..count.into()).for_each(|index| visit(above + 1 + index));
        };
        match *self {
            Op::Con { count, dst, args, .. }
            | Op::Closure { count, dst, args, .. }
            | Op::Thunk { count, dst, args, .. }
            | Op::Native { count, dst, args, .. }
            | Op::Call { count, dst, args, .. }
            | Op::TailCall { count, top: dst, args, .. } => operands(count, dst, &args, None),
            Op::Apply { count, dst, function, args }
            | Op::TailApply { count, top: dst, function, args } => {
                operands(count, dst, &args, Some(function));
            }
            Op::Speculate { count, args, .. } => operands(count, 0, &args, None),
            Op::Prim { prim, args, .. } => operands(prim.arity() as u8, 0, &args, None),
            Op::Move { src, .. }
            | Op::Watch { src, .. }
            | Op::Eval { src, .. }
            | Op::Field { src, .. }
            | Op::Is { src, .. }
            | Op::UnpackTwo { src, .. }
            | Op::UnpackFour { src, .. }
            | Op::Switch { src, .. }
            | Op::Below { src, .. }
            | Op::Offset { src, .. }
            | Op::Return { src }
            | Op::TickAt { src } => visit(src),
            Op::Tie { thunk: a, src: b, .. }
            | Op::Equal { a, b, .. }
            | Op::Less { a, b, .. }
            | Op::LessEqual { a, b, .. }
            | Op::Add { a, b, .. }
            | Op::Subtract { a, b, .. }
            | Op::Integer { a, b, .. }
            | Op::Real { a, b, .. } => [a, b].into_iter().for_each(visit),
            Op::ApplyFrame { count } => (0..=count).for_each(visit),
            Op::Halt => visit(0),
            Op::Const { .. }
            | Op::Double { .. }
            | Op::Literal { .. }
            | Op::Global { .. }
            | Op::Jump { .. }
            | Op::Tick { .. }
            | Op::Mismatch => {}
        }
    }

    /// The registers that the instruction defines when it does not jump.
    pub fn writes(&self) -> std::ops::Range<Reg> {
        match *self {
            Op::Move { dst, .. }
            | Op::Const { dst, .. }
            | Op::Double { dst, .. }
            | Op::Literal { dst, .. }
            | Op::Global { dst, .. }
            | Op::Con { dst, .. }
            | Op::Closure { dst, .. }
            | Op::Thunk { dst, .. }
            | Op::Watch { dst, .. }
            | Op::Field { dst, .. }
            | Op::Offset { dst, .. }
            | Op::Add { dst, .. }
            | Op::Subtract { dst, .. }
            | Op::Integer { dst, .. }
            | Op::Real { dst, .. }
            | Op::Prim { dst, .. }
            | Op::Native { dst, .. }
            | Op::Call { dst, .. }
            | Op::Apply { dst, .. } => dst..dst + 1,
            Op::UnpackTwo { top, .. } => top..top + 2,
            Op::UnpackFour { top, .. } => top..top + 4,
            _ => 0..0,
        }
    }

    /// The offset of the instruction's jump, if it has one.
    pub fn offset_mut(&mut self) -> Option<&mut u32> {
        match self {
            Op::Is { otherwise, .. }
            | Op::UnpackTwo { otherwise, .. }
            | Op::UnpackFour { otherwise, .. }
            | Op::Equal { otherwise, .. }
            | Op::Less { otherwise, .. }
            | Op::LessEqual { otherwise, .. }
            | Op::Below { otherwise, .. }
            | Op::Jump { offset: otherwise } => Some(otherwise),
            _ => None,
        }
    }

    /// Where control can go next.
    pub fn successors(mut self) -> Successors {
        let following = match self {
            Op::Speculate { .. } => return Successors { following: 1, jump: Some(2) },
            Op::Switch { count, .. } => count + 1,
            Op::Prim { prim: Prim::Raise | Prim::Resume, .. }
            | Op::Jump { .. }
            | Op::TailCall { .. }
            | Op::TailApply { .. }
            | Op::ApplyFrame { .. }
            | Op::Return { .. }
            | Op::Mismatch
            | Op::Halt => 0,
            _ => 1,
        };
        Successors { following, jump: self.offset_mut().copied() }
    }
}
