//! Calls, with the arguments that the callee demands first evaluated in advance.

use std::rc::Rc;

use hfl_syntax::ast::NodeId;

use super::{Callee, Emitter, Exit, Home};
use crate::bytecode::{Op, Place, Reg, Symbol, Target};
use crate::core::{Demand, Expr, Var, demands};

/// What a call needs of its function.
pub(super) struct Known {
    pub target: u32,
    /// How many arguments it takes at least, if it is certainly a function.
    pub arity: usize,
    pub captured: Rc<[Var]>,
    /// The user's call, if the function may throw.
    pub blame: Option<NodeId>,
}

/// Something to do before a call, which the callee would do first anyway.
#[derive(Clone, Copy)]
pub(super) enum Early {
    Tick(NodeId),
    Var(Var),
    Argument(usize),
}

enum Head {
    Known(Known),
    Value(Reg),
}

impl<'a> Emitter<'a> {
    pub(super) fn callee(
        &self,
        target: u32,
        captured: Rc<[Var]>,
        params: &[Var],
        body: &Expr,
    ) -> Callee {
        let outer = |var| params.contains(&var) || captured.contains(&var);
        let demands = if self.eager { demands(body, outer, self.knowledge) } else { Vec::new() };
        Callee { target, captured, params: params.to_vec(), demands }
    }

    /// The function of a call, if it is named directly.
    pub(super) fn known(&mut self, function: &Expr) -> Option<Known> {
        if let Some(callee) = self.local_callee(function) {
            let Callee { target, captured, params, .. } = &*callee;
            return Some(Known {
                target: *target,
                arity: params.len(),
                captured: captured.clone(),
                blame: None,
            });
        }
        let Expr::Global(symbol, blame) = function else { return None };
        Some(self.known_symbol(symbol, *blame))
    }

    pub(super) fn known_symbol(&mut self, symbol: &Symbol, blame: Option<NodeId>) -> Known {
        let summary = self.knowledge.summary(symbol.global);
        Known {
            target: self.target(Target::Symbol(symbol.clone())),
            arity: summary.map_or(0, |summary| summary.arity_of(symbol)),
            captured: Rc::default(),
            blame: blame.filter(|_| summary.is_some_and(|summary| summary.partial)),
        }
    }

    fn local_callee(&self, function: &Expr) -> Option<Rc<Callee>> {
        match (function, &self.itself) {
            (Expr::Global(symbol, _), Some((own, callee))) if symbol == *own => {
                Some(callee.clone())
            }
            (Expr::Var(var), _) => match &self.homes[var.index()] {
                Home::Function(callee) => Some(callee.clone()),
                _ => None,
            },
            _ => None,
        }
    }

    fn early_work(&self, function: &Expr, arguments: usize) -> Vec<Early> {
        if let Some(callee) =
            self.local_callee(function).filter(|callee| callee.params.len() <= arguments)
        {
            return early_work(&callee.demands, &callee.params);
        }
        match function {
            Expr::Global(symbol, _) if self.eager => {
                let summary = self
                    .knowledge
                    .summary(symbol.global)
                    .filter(|summary| summary.is_saturated(symbol, arguments));
                summary
                    .into_iter()
                    .flat_map(|summary| summary.demands_of(symbol))
                    .map(Early::Argument)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Does as much early work as saves a thunk, and returns the registers of the arguments evaluated.
    ///
    /// The callee's ticks are pending meanwhile, in case an argument throws, but the callee counts them.
    pub(super) fn work_early(&mut self, work: &[Early], arguments: &'a [Expr]) -> Vec<Option<Reg>> {
        let saves_thunk =
            |early: &Early| matches!(early, Early::Argument(index) if !arguments[*index].is_atom());
        let useful = work.iter().rposition(saves_thunk).map_or(0, |last| last + 1);
        let mut registers = vec![None; arguments.len()];
        let start = self.frame.trail;
        let mut own_steps = Vec::new();
        for &early in &work[..useful] {
            match early {
                Early::Tick(node) => self.step(node),
                Early::Var(var) => {
                    let register = self.variable(var);
                    self.evaluate(register);
                }
                Early::Argument(index) => {
                    let before = self.frame.trail;
                    registers[index] = Some(self.strict(&arguments[index]));
                    own_steps.extend(self.steps_since(before).into_iter().rev());
                }
            }
        }
        if work[..useful].iter().any(|early| matches!(early, Early::Tick(_))) {
            self.frame.trail = start;
            own_steps.into_iter().for_each(|node| self.step(node));
        }
        registers
    }

    /// The steps on the trail since an earlier place, latest first.
    fn steps_since(&self, start: Place) -> Vec<NodeId> {
        let step = |place: Place| (place != start).then(|| self.unit.trail[place as usize - 1]);
        std::iter::successors(step(self.frame.trail), |last| step(last.after))
            .map(|step| step.node)
            .collect()
    }

    fn prepare_call(&mut self, function: &'a Expr, arguments: &'a [Expr]) -> (Head, Vec<Reg>) {
        let function = self.statements(function);
        let head = match (self.known(function), function) {
            (Some(known), _) => Head::Known(known),
            // A call evaluates its function.
            (None, Expr::Var(var)) => Head::Value(self.variable(*var)),
            (None, Expr::Select(index, record)) => Head::Value(self.field(*index, record)),
            (None, _) => Head::Value(self.strict(function)),
        };
        let evaluated = self.work_early(&self.early_work(function, arguments.len()), arguments);
        let mut registers = if let Head::Known(known) = &head {
            self.variables(&known.captured)
        } else {
            Vec::new()
        };
        for (argument, register) in arguments.iter().zip(evaluated) {
            registers.push(register.unwrap_or_else(|| self.lazy(argument)));
        }
        (head, registers)
    }

    /// Whether a call gives a known function too few arguments to do any work.
    pub(super) fn is_partial_application(&mut self, function: &Expr, arguments: &[Expr]) -> bool {
        self.known(function.without_ticks()).is_some_and(|known| arguments.len() < known.arity)
    }

    pub(super) fn call(&mut self, function: &'a Expr, arguments: &'a [Expr]) -> Reg {
        if self.is_partial_application(function, arguments) {
            let function = self.statements(function);
            return self.partial_application(function, arguments);
        }
        let start = self.frame.top;
        let (head, registers) = self.prepare_call(function, arguments);
        self.push_call(start, head, &registers)
    }

    fn push_call(&mut self, start: Reg, head: Head, registers: &[Reg]) -> Reg {
        let (count, dst, args) = self.operands(start, registers, true);
        match head {
            Head::Value(function) => self.push(Op::Apply { count, dst, function, args }),
            Head::Known(Known { target, blame, .. }) => {
                self.push(Op::Call { count, dst, target, args });
                blame.inspect(|&node| self.blame(node));
            }
        }
        dst
    }

    pub(super) fn tail_call(&mut self, function: &'a Expr, arguments: &'a [Expr]) {
        if self.is_partial_application(function, arguments) {
            let result = self.call(function, arguments);
            return self.leave(result, &mut Exit::Return);
        }
        let start = self.frame.top;
        let (head, registers) = self.prepare_call(function, arguments);
        // The frame stays, so that a crash can name the call.
        if let Head::Known(Known { blame: Some(_), .. }) = head {
            let result = self.push_call(start, head, &registers);
            return self.leave(result, &mut Exit::Return);
        }
        let (count, top, args) = self.operands(self.frame.top, &registers, false);
        self.count_since(0);
        self.push(match head {
            Head::Value(function) => Op::TailApply { count, top, function, args },
            Head::Known(Known { target, .. }) => Op::TailCall { count, top, target, args },
        });
    }

    pub(super) fn evaluated_global(&mut self, symbol: &Symbol, blame: Option<NodeId>) -> Reg {
        let known = self.known_symbol(symbol, blame);
        if known.arity > 0 {
            return self.closure(known, &[]);
        }
        let dst = self.register(false);
        self.push(Op::Global { dst, target: known.target });
        self.evaluate(dst);
        known.blame.inspect(|&node| self.blame(node));
        dst
    }

    /// A function that stands for a partial one, and takes the blame wherever it is called from.
    pub(super) fn blaming_wrapper(&mut self, known: Known) -> u32 {
        let (index, arity) = (self.unit.functions.len(), known.arity);
        let function = self.function(&[], &[], |this| {
            let registers: Vec<Reg> = (0..arity).map(|_| this.register(false)).collect();
            let result = this.push_call(this.frame.top, Head::Known(known), &registers);
            this.leave(result, &mut Exit::Return);
        });
        self.unit.functions[index].arity = self.width(arity);
        self.target(Target::Local(function))
    }
}

/// Demands on some parameters, as demands on the arguments.
pub(super) fn early_work(demands: &[Demand], params: &[Var]) -> Vec<Early> {
    let translate = |demand: &Demand| match *demand {
        Demand::Tick(node) => Early::Tick(node),
        Demand::Var(var) => {
            params.iter().position(|&param| param == var).map_or(Early::Var(var), Early::Argument)
        }
    };
    demands.iter().map(translate).collect()
}
