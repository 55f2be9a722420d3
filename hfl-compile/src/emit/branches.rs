//! Cases, comparisons and join points.

use std::mem::take;

use hfl_types::known;

use super::frame::{JoinPoint, Label};
use super::{Emitter, Exit, Home, small_constant};
use crate::bytecode::{INLINE, Op, Reg, Word};
use crate::core::{Arm, Case, Comparison, Expr, Join, Operation, Pattern, Shape, Var};

/// With more arms than this, a table or a search beats testing each in turn.
const FEW_ARMS: usize = 4;
/// A jump table may be this many times as long as there are arms.
const SPARSENESS: usize = 8;

impl<'a> Emitter<'a> {
    fn scrutinee(&mut self, case: &'a Case) -> Reg {
        let value = self.strict(&case.scrutinee);
        self.homes[case.binder.index()] = Home::Register(value);
        value
    }

    /// Emits a case that cannot branch, and returns its arm's body.
    pub(super) fn only_arm(&mut self, case: &'a Case) -> &'a Expr {
        let value = self.scrutinee(case);
        self.take_for_granted(value, &case.arms[0]);
        &case.arms[0].body
    }

    /// Loads the fields of the one constructor that a value can still have.
    fn take_for_granted(&mut self, value: Reg, arm: &Arm) {
        if arm.fields.iter().any(|&field| self.is_used(field)) {
            let mut mismatch = take(&mut self.frame.mismatch);
            self.test(value, arm, &mut mismatch);
            self.frame.mismatch = mismatch;
        }
    }

    /// Jumps unless a value matches an arm, and loads the arm's fields.
    fn test(&mut self, src: Reg, arm: &Arm, otherwise: &mut Label) {
        let top = self.frame.top;
        let shape = match arm.pattern {
            Pattern::Any => return,
            Pattern::Immediate(value) => return self.test_immediate(src, value, otherwise),
            Pattern::Con(shape) => shape,
        };
        let head = Word::con(shape.id, self.width(arm.fields.len())).head();
        let used = arm
            .fields
            .iter()
            .take(INLINE)
            .rposition(|&field| self.is_used(field))
            .map_or(0, |last| last + 1);
        let op = match used {
            0..=2 => Op::UnpackTwo { src, top, head, otherwise: 0 },
            _ => Op::UnpackFour { src, top, head, otherwise: 0 },
        };
        if arm.fields.is_empty() {
            return self.test_immediate(src, head as i32, otherwise);
        }
        self.push_forcing(op, &[src]);
        self.aim(otherwise);
        for (index, &field) in arm.fields.iter().enumerate() {
            if index < used || self.is_used(field) {
                let dst = self.register(shape.is_strict(index));
                self.homes[field.index()] = Home::Register(dst);
                if index >= INLINE {
                    self.push(Op::Field { index: index as u8, dst, src });
                }
            }
        }
    }

    fn test_immediate(&mut self, src: Reg, value: i32, otherwise: &mut Label) {
        self.push_forcing(Op::Is { src, top: self.frame.top, value, otherwise: 0 }, &[src]);
        self.aim(otherwise);
    }

    pub(super) fn case(&mut self, case: &'a Case, exit: &mut Exit) {
        let arm_for = |holds| {
            let pattern = Pattern::Con(Shape::lazy(if holds { known::TRUE } else { known::FALSE }));
            case.arms.iter().find(|arm| arm.pattern == pattern || arm.pattern == Pattern::Any)
        };
        if let Expr::Prim(Operation::Compare(comparison), operands) = &case.scrutinee
            && let (Some(yes), Some(no)) = (arm_for(true), arm_for(false))
            && !std::ptr::eq(yes, no)
            && !self.is_used(case.binder)
        {
            return self.compare(*comparison, operands, |this, holds| {
                this.flow(&if holds { yes } else { no }.body, exit)
            });
        }
        let value = self.scrutinee(case);
        let mut arms: Vec<&Arm> = case.arms.iter().collect();
        if arms.len() <= FEW_ARMS || !self.switch(value, &arms, exit) {
            // The last arm needs no test, unless to load its fields.
            arms.sort_by_key(|arm| (arm.pattern == Pattern::Any, arm.fields.is_empty()));
            self.test_in_turn(value, &arms, exit);
        }
    }

    fn test_in_turn(&mut self, value: Reg, arms: &[&'a Arm], exit: &mut Exit) {
        let Some((last, others)) = arms.split_last() else { return self.push(Op::Mismatch) };
        for arm in others {
            let mut next = Label::default();
            self.branch(|this| {
                this.test(value, arm, &mut next);
                this.flow(&arm.body, exit);
            });
            self.place(next);
        }
        self.take_for_granted(value, last);
        self.flow(&last.body, exit);
    }

    /// Emits a jump table, if the arms are constructors close enough together.
    fn switch(&mut self, src: Reg, arms: &[&'a Arm], exit: &mut Exit) -> bool {
        let id =
            |arm: &Arm| if let Pattern::Con(shape) = arm.pattern { Some(shape.id.0) } else { None };
        let ids = || arms.iter().filter_map(|arm| id(arm));
        let Some((first, last)) = ids().min().zip(ids().max()) else { return false };
        let count = last - first + 1;
        if count as usize > SPARSENESS * arms.len() {
            return false;
        }
        // Whatever has no arm of its own goes to the last.
        let mut table = vec![arms.len() - 1; count as usize + 1];
        for (index, arm) in arms.iter().enumerate() {
            id(arm).inspect(|id| table[(id - first) as usize] = index);
        }
        self.push_forcing(Op::Switch { src, top: self.frame.top, first, count }, &[src]);
        let mut labels: Vec<Label> = arms.iter().map(|_| Label::default()).collect();
        table
            .into_iter()
            .for_each(|index| self.push_jump(Op::Jump { offset: 0 }, &mut labels[index]));
        self.settle();
        for (arm, label) in arms.iter().zip(labels) {
            self.place(label);
            self.branch(|this| {
                this.take_for_granted(src, arm);
                this.flow(&arm.body, exit);
            });
        }
        true
    }

    /// Compares two operands, and has `write` emit each outcome.
    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        operands: &'a [Expr],
        mut write: impl FnMut(&mut Self, bool),
    ) {
        let mut otherwise = Label::default();
        let first = self.test_comparison(comparison, operands, &mut otherwise);
        self.branch(|this| write(this, first));
        self.place(otherwise);
        write(self, !first);
    }

    /// Returns the outcome for which the test does not jump.
    fn test_comparison(
        &mut self,
        comparison: Comparison,
        operands: &'a [Expr],
        otherwise: &mut Label,
    ) -> bool {
        let constant = operands.iter().rposition(|operand| match operand.without_ticks() {
            Expr::Lit(literal) if comparison == Comparison::Equal => literal.immediate().is_some(),
            _ => small_constant(operand).is_some(),
        });
        let Some(side) = constant else {
            let ((a, b), top) = (self.pair(operands), self.frame.top);
            let op = match comparison {
                Comparison::Equal => Op::Equal { a, b, top, otherwise: 0 },
                Comparison::Less => Op::Less { a, b, top, otherwise: 0 },
                Comparison::LessEqual => Op::LessEqual { a, b, top, otherwise: 0 },
            };
            self.push_forcing(op, &[a, b]);
            self.aim(otherwise);
            return true;
        };
        let mut src = 0;
        let mut value = 0;
        for (index, operand) in operands.iter().enumerate() {
            if index != side {
                src = self.strict(operand);
            } else if let Expr::Lit(literal) = self.statements(operand) {
                value = literal.immediate().unwrap_or_default();
            }
        }
        if comparison == Comparison::Equal {
            self.test_immediate(src, value, otherwise);
            return true;
        }
        // `x <= k` is `x < k + 1`, and `k < x` is the opposite of that.
        let inclusive = (comparison == Comparison::LessEqual) == (side == 1);
        let value = (value >> 1) + i32::from(inclusive);
        self.push_forcing(Op::Below { src, top: self.frame.top, value, otherwise: 0 }, &[src]);
        self.aim(otherwise);
        side == 1
    }

    pub(super) fn join(&mut self, join: &'a Join, exit: &mut Exit) {
        let params = join.params.iter().map(|_| (self.register(false), true)).collect();
        self.homes[join.label.index()] = Home::Join(self.frame.joins.len());
        self.frame.joins.push(JoinPoint {
            label: Label::default(),
            params,
            trail: self.frame.trail,
        });
        self.branch(|this| this.flow(&join.body, exit));

        let Some(point) = self.frame.joins.pop().filter(|point| point.label.is_used()) else {
            return;
        };
        self.place(point.label);
        for (param, (register, evaluated)) in join.params.iter().zip(point.params) {
            self.homes[param.index()] = Home::Register(register);
            if evaluated {
                self.learn(register);
            }
        }
        self.flow(&join.code, exit);
    }

    pub(super) fn jump(&mut self, label: Var, arguments: &'a [Expr]) {
        let Home::Join(point) = self.homes[label.index()] else {
            unreachable!("a label is bound before it is used")
        };
        for (index, argument) in arguments.iter().enumerate() {
            let src = self.lazy(argument);
            let evaluated = self.is_evaluated(src);
            let (dst, always) = &mut self.frame.joins[point].params[index];
            *always &= evaluated;
            let dst = *dst;
            self.push(Op::Move { dst, src });
        }
        self.count_since(self.frame.joins[point].trail);
        let mut label = take(&mut self.frame.joins[point].label);
        self.push_jump(Op::Jump { offset: 0 }, &mut label);
        self.frame.joins[point].label = label;
    }
}
