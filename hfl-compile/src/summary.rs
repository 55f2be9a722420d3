//! What one top-level value may know about another.

use hfl_types::{GlobalId, World};
use serde::{Deserialize, Serialize};

use crate::bytecode::{Prim, Symbol};
use crate::core::{Body, Demand, Expr, Operation, demands};

/// Where the optimiser gets its facts. A binding that the user wrote gives none,
/// so that it can be replaced without recompiling its callers.
pub(crate) trait Knowledge {
    fn world(&self) -> &World;

    fn summary(&self, global: GlobalId) -> Option<&Summary>;

    /// The code of a value that has a summary.
    fn body(&self, global: GlobalId) -> &Body;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    arity: usize,
    /// The parameters that it evaluates first, in order.
    demands: Vec<usize>,
    /// What a copy of its code costs, if it may be copied.
    pub inline_cost: Option<usize>,
    /// Whether it may throw an exception of its own.
    pub partial: bool,
    /// Whether it always throws.
    pub diverges: bool,
}

/// A loop is copied only where that promises a gain.
const LOOP_COST: usize = 24;

impl Summary {
    pub fn new(global: GlobalId, body: &Body, knowledge: &dyn Knowledge) -> Summary {
        let (params, result) = body.expr.split_lambda();
        let first = demands(result, |var| params.contains(&var), knowledge);
        let position = |demand| params.iter().position(|&param| Demand::Var(param) == demand);

        let (mut cost, mut recursive, mut partial) = (0, false, false);
        for node in result.nodes() {
            match node {
                Expr::Global(symbol, _) if symbol.global == global => recursive = true,
                Expr::Global(symbol, _) => {
                    partial |= knowledge.summary(symbol.global).is_some_and(|used| used.partial)
                }
                Expr::Prim(Operation::Prim(Prim::Raise), _) => partial = true,
                Expr::LetRec(..) => cost += LOOP_COST,
                _ => {}
            }
            cost += usize::from(!node.is_atom());
        }
        let diverges = always_throws(result, knowledge);
        let is_primitive = matches!(result, Expr::Prim(..)) && cost == 1;
        let copyable = if params.is_empty() { result.is_atom() } else { !diverges || is_primitive };
        Summary {
            arity: params.len(),
            demands: first.into_iter().filter_map(position).collect(),
            inline_cost: (copyable && !recursive).then_some(cost),
            partial,
            diverges,
        }
    }

    /// How many arguments the symbol takes at least, before it does any work.
    pub fn arity_of(&self, symbol: &Symbol) -> usize {
        self.arity.saturating_sub(symbol.dictionaries.len())
    }

    /// Whether these many arguments are enough for the symbol to start work.
    pub fn is_saturated(&self, symbol: &Symbol, arguments: usize) -> bool {
        self.arity <= symbol.dictionaries.len() + arguments
    }

    /// The positions of the arguments that the symbol evaluates first, in order.
    pub fn demands_of(&self, symbol: &Symbol) -> impl Iterator<Item = usize> {
        self.demands.iter().filter_map(|index| index.checked_sub(symbol.dictionaries.len()))
    }
}

fn always_throws(expr: &Expr, knowledge: &dyn Knowledge) -> bool {
    let throws = |function: &Expr, arguments| {
        matches!(function, Expr::Global(symbol, _) if knowledge.summary(symbol.global)
            .is_some_and(|summary| summary.diverges && summary.is_saturated(symbol, arguments)))
    };
    match expr {
        Expr::Prim(operation, _) => *operation == Operation::Prim(Prim::Raise),
        Expr::Let(_, _, body) => always_throws(body, knowledge),
        Expr::Case(case) => case.arms.iter().all(|arm| always_throws(&arm.body, knowledge)),
        Expr::App(function, arguments) => throws(function, arguments.len()),
        _ => throws(expr, 0),
    }
}
