//! What an expression evaluates first.
//!
//! Ordinary strictness analysis may reorder evaluation, which changes the exception and the
//! coverage of a run that crashes. This one finds only what is demanded next, in its order.

use hfl_syntax::ast::NodeId;

use super::{Expr, Var};
use crate::summary::Knowledge;

/// How many nodes one question may look at, which keeps compilation linear.
const EFFORT: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Tick(NodeId),
    Var(Var),
}

/// The ticks and the evaluations of `outer` variables that `expr` starts with, nothing that could
/// fail or loop coming between. Doing these beforehand cannot be observed.
pub(crate) fn demands(
    expr: &Expr,
    outer: impl Fn(Var) -> bool,
    knowledge: &dyn Knowledge,
) -> Vec<Demand> {
    let mut walk =
        Walk { outer, knowledge, found: Vec::new(), evaluated: Vec::new(), effort: EFFORT };
    walk.completes(expr);
    walk.found
}

struct Walk<'a, F> {
    outer: F,
    knowledge: &'a dyn Knowledge,
    found: Vec<Demand>,
    evaluated: Vec<Var>,
    effort: u32,
}

impl<F: Fn(Var) -> bool> Walk<'_, F> {
    /// Follows an evaluation, and says whether it got to the end.
    fn completes(&mut self, expr: &Expr) -> bool {
        if self.effort == 0 {
            return false;
        }
        self.effort -= 1;
        match expr {
            Expr::Var(var) => self.evaluate(*var),
            Expr::Lit(_) | Expr::Con(..) | Expr::List(_) | Expr::Lam(..) => true,
            Expr::Global(..) | Expr::Jump(..) => false,
            Expr::Tick(node, rest) => {
                self.found.push(Demand::Tick(*node));
                self.completes(rest)
            }
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.completes(body),
            Expr::Join(join) => self.completes(&join.body),
            Expr::Select(_, record) => {
                self.completes(record);
                false
            }
            Expr::Prim(operation, operands) => {
                let strict = &operands[..operation.strict_operands(operands.len())];
                strict.iter().all(|operand| self.completes(operand))
                    && operation.is_harmless(operands)
            }
            Expr::Case(case) => match (self.completes(&case.scrutinee), &case.arms[..]) {
                (true, [only]) => {
                    self.evaluated.push(case.binder);
                    self.completes(&only.body)
                }
                _ => false,
            },
            Expr::App(function, arguments) => {
                self.call(function, arguments);
                false
            }
        }
    }

    fn call(&mut self, function: &Expr, arguments: &[Expr]) {
        if let Expr::Global(symbol, _) = function
            && let Some(summary) = self.knowledge.summary(symbol.global)
            && summary.arity_of(symbol) <= arguments.len()
        {
            let _ = summary.demands_of(symbol).all(|index| self.completes(&arguments[index]));
        }
    }

    fn evaluate(&mut self, var: Var) -> bool {
        if !self.evaluated.contains(&var) {
            if !(self.outer)(var) {
                return false;
            }
            self.evaluated.push(var);
            self.found.push(Demand::Var(var));
        }
        true
    }
}
