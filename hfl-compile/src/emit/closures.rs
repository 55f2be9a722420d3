//! Values that are built without evaluating anything: constructors, closures and thunks.

use std::rc::Rc;

use hfl_syntax::with_stack;
use hfl_types::known;

use super::calls::{Early, Known, early_work};
use super::{Emitter, Exit, Home};
use crate::bytecode::{Literal, Op, Reg, Target, Word};
use crate::core::{Expr, Shape, Var, demands};

/// A longer list is not built before it is needed.
const SHORT_LIST: usize = 4;

impl<'a> Emitter<'a> {
    pub(super) fn variable(&mut self, var: Var) -> Reg {
        match self.homes[var.index()] {
            Home::Register(register) => register,
            _ => self.partial_application(&Expr::Var(var), &[]),
        }
    }

    pub(super) fn variables(&mut self, vars: &[Var]) -> Vec<Reg> {
        vars.iter().map(|&var| self.variable(var)).collect()
    }

    /// A register with the value of an expression, or a thunk for it.
    pub(super) fn lazy(&mut self, expr: &'a Expr) -> Reg {
        if !self.is_value(expr) {
            return self.speculate(expr).unwrap_or_else(|| self.thunk(expr));
        }
        let (start, top) = (self.frame.trail, self.frame.top);
        let was_speculating = std::mem::replace(&mut self.speculating, false);
        let mut value = self.statements(expr);
        let mut partial = None;
        if let Expr::App(function, arguments) = value {
            (value, partial) = (self.statements(function), Some(arguments));
        }
        let counter = self.counter_since(start);
        self.speculating = was_speculating;

        let src = with_stack(|| match partial {
            Some(arguments) => self.partial_application(value, arguments),
            None => self.build(value),
        });
        let Some(counter) = counter else { return src };
        let (_, dst, _) = self.operands(top, &[], false);
        self.push(Op::Watch { dst, src, counter });
        dst
    }

    /// Whether building an expression's value is no more work than building a thunk for it.
    fn is_value(&mut self, expr: &Expr) -> bool {
        match expr.without_ticks() {
            Expr::Var(_) | Expr::Con(..) | Expr::Lam(..) => true,
            Expr::Lit(literal) => !matches!(literal, Literal::String(_)),
            Expr::List(elements) => elements.len() <= SHORT_LIST,
            Expr::Global(symbol, blame) => {
                let known = self.known_symbol(symbol, *blame);
                known.arity > 0 || known.blame.is_none()
            }
            Expr::App(function, arguments) => self.is_partial_application(function, arguments),
            _ => false,
        }
    }

    /// Builds a variable, constant, constructor, list or function.
    pub(super) fn build(&mut self, expr: &'a Expr) -> Reg {
        match expr {
            Expr::Var(var) => self.variable(*var),
            Expr::Global(..) => self.partial_application(expr, &[]),
            Expr::Lit(literal) => self.literal(literal),
            Expr::Con(shape, fields) => {
                let start = self.frame.top;
                let field = |field| {
                    if *shape == Shape::RECORD { self.member(field) } else { self.lazy(field) }
                };
                let registers: Vec<Reg> = fields.iter().map(field).collect();
                self.construct(start, *shape, &registers)
            }
            Expr::List(elements) => {
                let start = self.frame.top;
                let nil = self.constant(Word::con(known::NIL, 0));
                elements.iter().rfold(nil, |tail, element| {
                    let head = self.lazy(element);
                    self.construct(start, Shape::lazy(known::CONS), &[head, tail])
                })
            }
            Expr::Lam(params, body) => {
                let captured = self.captured([expr]);
                let target = self.lift(&captured, params, body);
                self.closure(Known { target, arity: params.len(), captured, blame: None }, &[])
            }
            _ => unreachable!("the expression needs evaluating"),
        }
    }

    /// A member of a dictionary, which is not even compiled until it is used.
    fn member(&mut self, member: &'a Expr) -> Reg {
        if matches!(member, Expr::Global(..)) { self.thunk(member) } else { self.lazy(member) }
    }

    fn literal(&mut self, literal: &Literal) -> Reg {
        if let Some(value) = literal.word() {
            return self.constant(value);
        }
        let dst = self.register(true);
        if let Literal::Double(value) = *literal {
            self.push(Op::Double { dst, value });
        } else {
            self.unit.literals.push(literal.clone());
            self.push(Op::Literal { dst, index: self.unit.literals.len() as u32 - 1 });
        }
        dst
    }

    fn construct(&mut self, start: Reg, shape: Shape, fields: &[Reg]) -> Reg {
        let (count, dst, args) = self.operands(start, fields, true);
        let value = Word::con(shape.id, count);
        self.push(if count == 0 {
            Op::Const { dst, value }
        } else {
            Op::Con { count, dst, head: value.head(), args }
        });
        dst
    }

    /// A named function with too few arguments, or a global with none.
    pub(super) fn partial_application(&mut self, function: &Expr, arguments: &'a [Expr]) -> Reg {
        let known = self.known(function).expect("the function is named");
        if known.arity > 0 {
            return self.closure(known, arguments);
        }
        let dst = self.register(false);
        self.push(Op::Global { dst, target: known.target });
        dst
    }

    pub(super) fn closure(&mut self, known: Known, arguments: &'a [Expr]) -> Reg {
        let start = self.frame.top;
        let mut registers = self.variables(&known.captured);
        registers.extend(arguments.iter().map(|argument| self.lazy(argument)));
        let target = if known.blame.is_some() { self.blaming_wrapper(known) } else { known.target };
        let (count, dst, args) = self.operands(start, &registers, true);
        self.push(Op::Closure { count, dst, target, args });
        dst
    }

    /// Builds a thunk. A call of a named function on atoms needs no code of its own.
    pub(super) fn thunk(&mut self, expr: &'a Expr) -> Reg {
        let start = self.frame.top;
        let (function, arguments) = if let Expr::App(function, arguments) = expr {
            (&**function, &arguments[..])
        } else {
            (expr, &[][..])
        };
        let direct = arguments.iter().all(Expr::is_atom).then(|| self.known(function)).flatten();
        if let Some(known) = direct.filter(|known| known.blame.is_none()) {
            let mut registers = self.variables(&known.captured);
            registers.extend(arguments.iter().map(|argument| self.lazy(argument)));
            return self.push_thunk(start, known.target, &registers);
        }
        let (target, registers) = self.lift_thunk(expr);
        self.push_thunk(start, target, &registers)
    }

    /// Writes the code of a thunk, and returns it with the registers that the thunk holds.
    pub(super) fn lift_thunk(&mut self, expr: &'a Expr) -> (u32, Vec<Reg>) {
        let captured = self.captured([expr]);
        (self.lift(&captured, &[], expr), self.variables(&captured))
    }

    pub(super) fn push_thunk(&mut self, start: Reg, target: u32, registers: &[Reg]) -> Reg {
        let (count, dst, args) = self.operands(start, registers, false);
        self.push(Op::Thunk { count, dst, target, args });
        dst
    }

    /// The variables in registers that some expressions need, also through the local functions they name.
    pub(super) fn captured(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> Rc<[Var]> {
        let mut captured = Vec::new();
        for var in exprs.into_iter().flat_map(|expr| self.free.of(expr)) {
            match &self.homes[var.index()] {
                Home::Register(_) => captured.push(var),
                Home::Function(callee) => captured.extend_from_slice(&callee.captured),
                Home::Nowhere | Home::Join(_) => {}
            }
        }
        captured.sort_unstable();
        captured.dedup();
        captured.into()
    }

    fn lift(&mut self, captured: &[Var], params: &[Var], body: &'a Expr) -> u32 {
        let function = self.function(captured, params, |this| this.flow(body, &mut Exit::Return));
        self.target(Target::Local(function))
    }

    pub(super) fn define(&mut self, var: Var, value: &'a Expr, scope: &'a Expr) {
        if !self.is_used(var) {
            return;
        }
        self.homes[var.index()] = if let Expr::Lam(params, body) = value {
            let captured = self.captured([value]);
            let target = self.lift(&captured, params, body);
            Home::Function(Rc::new(self.callee(target, captured, params, body)))
        } else {
            Home::Register(
                self.evaluated_early(var, value, scope).unwrap_or_else(|| self.lazy(value)),
            )
        };
    }

    /// Evaluates a definition now, if that is the next thing that its scope would do.
    fn evaluated_early(&mut self, var: Var, value: &'a Expr, scope: &Expr) -> Option<Reg> {
        if !self.eager || self.speculating {
            return None;
        }
        let outer =
            |other: Var| other == var || matches!(self.homes[other.index()], Home::Register(_));
        let work: Vec<Early> = early_work(&demands(scope, outer, self.knowledge), &[var]);
        self.work_early(&work, std::slice::from_ref(value))[0]
    }

    pub(super) fn define_recursive(&mut self, bindings: &'a [(Var, Expr)]) {
        let (functions, thunks): (Vec<_>, Vec<_>) =
            bindings.iter().partition(|(_, value)| matches!(value, Expr::Lam(..)));
        // Until a thunk is built, the others hold a placeholder for it.
        for (var, _) in &thunks {
            let dst = self.register(false);
            self.push(Op::Const { dst, value: Word::UNIT });
            self.homes[var.index()] = Home::Register(dst);
        }

        let captured = self.captured(functions.iter().map(|(_, function)| function));
        let first_target = self.unit.targets.len();
        for (var, function) in &functions {
            let (params, body) = function.split_lambda();
            let callee =
                self.callee(self.unit.targets.len() as u32, captured.clone(), params, body);
            self.unit.targets.push(Target::Local(0));
            self.homes[var.index()] = Home::Function(Rc::new(callee));
        }
        for (target, (_, function)) in (first_target..).zip(&functions) {
            let (params, body) = function.split_lambda();
            let function =
                self.function(&captured, params, |this| this.flow(body, &mut Exit::Return));
            self.unit.targets[target] = Target::Local(function);
        }

        let mut ties = Vec::new();
        let end = self.frame.top;
        for (var, value) in &thunks {
            let thunk = self.variable(*var);
            let (target, held) = self.lift_thunk(value);
            let src = self.branch(|this| this.push_thunk(end, target, &held));
            self.push(Op::Move { dst: thunk, src });
            let unbuilt = (0..=u8::MAX).zip(held).filter(|(_, src)| (thunk..end).contains(src));
            ties.extend(unbuilt.map(|(index, src)| Op::Tie { index, thunk, src }));
        }
        ties.into_iter().for_each(|tie| self.push(tie));
    }
}
