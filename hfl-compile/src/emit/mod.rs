//! From core to bytecode.
//!
//! Local functions and thunks are lifted: they take their free variables as first arguments.
//! Ticks emit nothing where they stand. They extend the function's trail, and one counter
//! at the end of each path counts all the steps along it.

mod branches;
mod calls;
mod closures;
mod frame;
mod speculate;

use std::rc::Rc;

use hfl_syntax::with_stack;
use rustc_hash::FxHashMap;

use self::frame::{Frame, Label};
use crate::CompileError;
use crate::bytecode::{Arithmetic, Literal, MAX_WIDTH, Op, Place, Reg, Symbol, Target, Unit, Word};
use crate::core::{Body, Demand, Expr, FreeVariables, Operation, Usage, Var};
use crate::summary::Knowledge;

/// Compiles the body of a symbol. Only an `eager` emitter evaluates anything ahead of its demand.
pub(crate) fn emit(
    symbol: &Symbol,
    body: &Body,
    eager: bool,
    knowledge: &dyn Knowledge,
) -> Result<Unit, CompileError> {
    let mut emitter = Emitter {
        knowledge,
        usage: &body.usage,
        eager,
        unit: Unit::default(),
        targets: FxHashMap::default(),
        homes: vec![Home::Nowhere; body.usage.len()],
        free: FreeVariables::default(),
        frame: Frame::default(),
        itself: None,
        speculating: false,
        error: None,
    };
    let (params, result) = body.expr.split_lambda();
    let target = emitter.target(Target::Symbol(symbol.clone()));
    emitter.itself = Some((symbol, Rc::new(emitter.callee(target, Rc::default(), params, result))));
    emitter.function(&[], params, |this| this.flow(result, &mut Exit::Return));
    emitter.error.map_or(Ok(emitter.unit), Err)
}

struct Emitter<'a> {
    knowledge: &'a dyn Knowledge,
    usage: &'a [Usage],
    eager: bool,
    unit: Unit,
    targets: FxHashMap<Target, u32>,
    homes: Vec<Home>,
    free: FreeVariables,
    /// The function being written.
    frame: Frame,
    itself: Option<(&'a Symbol, Rc<Callee>)>,
    /// Whether the code being written runs only once its ticks have all counted.
    speculating: bool,
    error: Option<CompileError>,
}

/// Where a variable is.
#[derive(Clone)]
enum Home {
    Nowhere,
    Register(Reg),
    /// A local function, which needs no closure until it is used as a value.
    Function(Rc<Callee>),
    /// An index in the frame's join points.
    Join(usize),
}

/// A function whose code is known.
struct Callee {
    target: u32,
    captured: Rc<[Var]>,
    params: Vec<Var>,
    demands: Vec<Demand>,
}

/// Where the value of an expression goes.
enum Exit {
    Return,
    /// To a register, after which the branches meet again. The trail was at `start` when they parted.
    Merge {
        result: Reg,
        end: Label,
        start: Place,
    },
}

impl<'a> Emitter<'a> {
    fn target(&mut self, target: Target) -> u32 {
        *self.targets.entry(target).or_insert_with_key(|target| {
            self.unit.targets.push(target.clone());
            self.unit.targets.len() as u32 - 1
        })
    }

    fn is_used(&self, var: Var) -> bool {
        self.usage[var.index()] != Usage::Never
    }

    fn width(&mut self, count: usize) -> u8 {
        if count > MAX_WIDTH {
            self.error = Some(CompileError::TooWide);
        }
        count.min(MAX_WIDTH) as u8
    }

    /// Evaluates an expression and sends its value on.
    fn flow(&mut self, expr: &'a Expr, exit: &mut Exit) {
        with_stack(|| match (self.statements(expr), &mut *exit) {
            (Expr::Case(case), _) => self.case(case, exit),
            (Expr::Join(join), _) => self.join(join, exit),
            (Expr::Jump(label, arguments), _) => self.jump(*label, arguments),
            (Expr::Prim(Operation::Compare(comparison), operands), _) => {
                self.compare(*comparison, operands, |this, holds| {
                    let result = this.constant(Word::bool(holds));
                    this.leave(result, exit);
                });
            }
            (Expr::App(function, arguments), Exit::Return) => self.tail_call(function, arguments),
            // Returning evaluates, and needs no frame for it.
            (Expr::Var(var), Exit::Return) => {
                let result = self.variable(*var);
                self.leave(result, exit);
            }
            (Expr::Select(index, record), Exit::Return) => {
                let result = self.field(*index, record);
                self.leave(result, exit);
            }
            (expr, _) => {
                let result = self.strict(expr);
                self.leave(result, exit);
            }
        });
    }

    fn leave(&mut self, value: Reg, exit: &mut Exit) {
        match exit {
            Exit::Return => {
                self.count_since(0);
                self.push(Op::Return { src: value });
            }
            Exit::Merge { result, end, start } => {
                self.push(Op::Move { dst: *result, src: value });
                self.count_since(*start);
                self.push_jump(Op::Jump { offset: 0 }, end);
            }
        }
    }

    /// Emits the part of an expression that does not branch, and returns the rest.
    fn statements(&mut self, mut expr: &'a Expr) -> &'a Expr {
        loop {
            expr = match expr {
                Expr::Tick(node, rest) => {
                    self.step(*node);
                    rest
                }
                Expr::Let(var, value, body) => {
                    self.define(*var, value, body);
                    body
                }
                Expr::LetRec(bindings, body) => {
                    self.define_recursive(bindings);
                    body
                }
                Expr::Case(case) if case.arms.len() == 1 => self.only_arm(case),
                _ => return expr,
            };
        }
    }

    /// A register with the value of an expression, evaluated.
    fn strict(&mut self, expr: &'a Expr) -> Reg {
        with_stack(|| match self.statements(expr) {
            rest @ (Expr::Case(_)
            | Expr::Join(_)
            | Expr::Jump(..)
            | Expr::Prim(Operation::Compare(_), _)) => {
                let result = self.register(true);
                let mut exit =
                    Exit::Merge { result, end: Label::default(), start: self.frame.trail };
                self.branch(|this| this.flow(rest, &mut exit));
                if let Exit::Merge { end, .. } = exit {
                    self.place(end);
                }
                result
            }
            Expr::Prim(operation, operands) => self.operation(operation, operands),
            Expr::App(function, arguments) => self.call(function, arguments),
            Expr::Global(symbol, blame) => self.evaluated_global(symbol, *blame),
            Expr::Select(index, record) => {
                let field = self.field(*index, record);
                self.evaluate(field)
            }
            rest => {
                let value = self.build(rest);
                self.evaluate(value)
            }
        })
    }

    /// A field of a record, unevaluated.
    fn field(&mut self, index: u32, record: &'a Expr) -> Reg {
        let src = self.strict(record);
        let (index, dst) = (self.width(index as usize), self.register(false));
        self.push_forcing(Op::Field { index, dst, src }, &[src]);
        dst
    }

    fn operation(&mut self, operation: &'a Operation, operands: &'a [Expr]) -> Reg {
        if let Operation::Integer { operation, wrap } = *operation
            && let Some(value) = offset(operation, &operands[1])
        {
            let src = self.strict(&operands[0]);
            self.statements(&operands[1]);
            let dst = self.register(true);
            self.push_forcing(Op::Offset { wrap, dst, src, value }, &[src]);
            return dst;
        }
        if let Operation::Integer { .. } | Operation::Real(_) = operation {
            let (a, b) = self.pair(operands);
            let dst = self.register(true);
            let op = match *operation {
                Operation::Integer { operation: Arithmetic::Add, wrap } => {
                    Op::Add { wrap, dst, a, b }
                }
                Operation::Integer { operation: Arithmetic::Subtract, wrap } => {
                    Op::Subtract { wrap, dst, a, b }
                }
                Operation::Integer { operation, wrap } => {
                    Op::Integer { operation, wrap, dst, a, b }
                }
                Operation::Real(operation) => Op::Real { operation, dst, a, b },
                _ => unreachable!("the operation is arithmetic"),
            };
            self.push_forcing(op, &[a, b]);
            return dst;
        }
        let start = self.frame.top;
        let (strict, lazy) = operands.split_at(operation.strict_operands(operands.len()));
        let mut registers: Vec<Reg> = strict.iter().map(|operand| self.strict(operand)).collect();
        registers.extend(lazy.iter().map(|operand| self.lazy(operand)));
        let (count, dst, args) = self.operands(start, &registers, !operation.is_lazy());
        match operation {
            Operation::Prim(prim) => self.push(Op::Prim { prim: *prim, dst, args }),
            Operation::Native(name) => {
                self.unit.natives.push(name.clone());
                self.push(Op::Native {
                    count,
                    dst,
                    index: self.unit.natives.len() as u32 - 1,
                    args,
                });
            }
            _ => unreachable!("a comparison is a branch"),
        }
        dst
    }

    /// Evaluates two operands. A constant is loaded first, so that the instruction can evaluate the other.
    fn pair(&mut self, operands: &'a [Expr]) -> (Reg, Reg) {
        if let constant @ Expr::Lit(_) = operands[1].without_ticks() {
            let (b, a) = (self.build(constant), self.strict(&operands[0]));
            self.statements(&operands[1]);
            (a, b)
        } else {
            (self.strict(&operands[0]), self.strict(&operands[1]))
        }
    }
}

/// An integer constant that an instruction can hold, with room to negate it or add one.
fn small_constant(expr: &Expr) -> Option<i32> {
    let Expr::Lit(literal @ Literal::Integer(_)) = expr.without_ticks() else { return None };
    Some(literal.immediate()? >> 1)
}

fn offset(operation: Arithmetic, right: &Expr) -> Option<i32> {
    match operation {
        Arithmetic::Add => small_constant(right),
        Arithmetic::Subtract => small_constant(right).map(|value| -value),
        _ => None,
    }
}
