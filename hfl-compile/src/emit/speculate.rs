//! Computing a cheap argument at once instead of building a thunk for it.
//!
//! That is unobservable if its variables are evaluated already, it cannot fail, and it has been
//! counted before, so that a later demand for it could add no coverage. The machine checks.

use super::frame::{Label, inline};
use super::{Emitter, Home};
use crate::bytecode::{Arithmetic, INLINE, Op, Reg, UNCOUNTED};
use crate::core::{Expr, Operation, Var};

/// The most nodes that a cheap expression has.
const CHEAP: usize = 24;

/// What it takes to compute an expression without evaluating anything else.
#[derive(Default)]
struct Needs {
    /// Variables from outside that must be evaluated.
    outer: Vec<Var>,
    /// Its own variables that will be.
    inner: Vec<Var>,
    is_counted: bool,
    /// Whether it multiplies Integers, which is cheap only if they are small.
    multiplies: bool,
    size: usize,
}

impl<'a> Emitter<'a> {
    pub(super) fn speculate(&mut self, expr: &'a Expr) -> Option<Reg> {
        let mut needs = Needs::default();
        if !self.eager
            || matches!(expr.without_ticks(), Expr::Lit(_))
            || !self.is_cheap(expr, true, &mut needs)
        {
            return None;
        }
        let mut doubtful = self.variables(&needs.outer);
        doubtful.retain(|&register| needs.multiplies || !self.is_evaluated(register));
        if doubtful.is_empty() && !needs.is_counted {
            return Some(self.compute(expr));
        }
        if doubtful.len() > INLINE || self.captured([expr]).len() > INLINE {
            return None;
        }

        let (target, registers) = self.lift_thunk(expr);
        // The thunk does not branch, so its last counter counts the whole of it.
        let counter =
            if needs.is_counted { self.unit.counters.len() as u32 - 1 } else { UNCOUNTED };
        self.push(Op::Speculate { count: doubtful.len() as u8, counter, args: inline(&doubtful) });
        let dst = self.push_thunk(self.frame.top, target, &registers);
        let mut end = Label::default();
        self.push_jump(Op::Jump { offset: 0 }, &mut end);
        self.settle();
        self.branch(|this| {
            this.frame.top = dst;
            doubtful.iter().for_each(|&register| this.learn(register));
            let src = this.compute(expr);
            if src != dst {
                this.push(Op::Move { dst, src });
            }
        });
        self.place(end);
        self.frame.top = dst;
        Some(self.register(false))
    }

    /// Emits a cheap expression. A result that is only passed on stays unevaluated.
    fn compute(&mut self, expr: &'a Expr) -> Reg {
        let was_speculating = std::mem::replace(&mut self.speculating, true);
        let result = match self.statements(expr) {
            Expr::Var(var) => self.variable(*var),
            Expr::Select(index, record) => self.field(*index, record),
            rest => self.strict(rest),
        };
        self.speculating = was_speculating;
        result
    }

    fn is_cheap(&self, expr: &Expr, is_result: bool, needs: &mut Needs) -> bool {
        needs.size += usize::from(!matches!(expr, Expr::Tick(..)));
        needs.size <= CHEAP
            && match expr {
                Expr::Tick(_, rest) => {
                    needs.is_counted = true;
                    self.is_cheap(rest, is_result, needs)
                }
                Expr::Var(var)
                    if is_result || needs.inner.contains(var) || needs.outer.contains(var) =>
                {
                    true
                }
                Expr::Var(var) => {
                    needs.outer.push(*var);
                    matches!(self.homes[var.index()], Home::Register(_))
                }
                Expr::Lit(_) => expr.is_atom(),
                Expr::Con(_, fields) => fields.iter().all(|field| field.without_ticks().is_atom()),
                Expr::Select(_, record) => is_result && self.is_cheap(record, false, needs),
                Expr::Prim(Operation::Compare(_), _) => false,
                Expr::Prim(operation, operands) => {
                    needs.multiplies |= *operation
                        == Operation::Integer { operation: Arithmetic::Multiply, wrap: false };
                    operation.is_harmless(operands)
                        && operands.iter().all(|operand| self.is_cheap(operand, false, needs))
                }
                Expr::Case(case) => match &case.arms[..] {
                    [arm] if self.is_cheap(&case.scrutinee, false, needs) => {
                        let is_strict = |index| matches!(arm.pattern, crate::core::Pattern::Con(shape) if shape.is_strict(index));
                        needs.inner.push(case.binder);
                        needs.inner.extend(
                            arm.fields
                                .iter()
                                .enumerate()
                                .filter(|&(index, _)| is_strict(index))
                                .map(|(_, field)| field),
                        );
                        self.is_cheap(&arm.body, is_result, needs)
                    }
                    _ => false,
                },
                _ => false,
            }
    }
}
