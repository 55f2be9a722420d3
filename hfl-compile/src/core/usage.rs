//! How often, and where, each variable is used.

use hfl_syntax::with_stack;
use serde::{Deserialize, Serialize};

use super::{Expr, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Usage {
    Never,
    /// In one place, which runs at most once for each time that the variable is bound.
    Once,
    /// In one place, inside a function.
    OnceInFunction,
    Many,
}

pub(super) fn analyse(expr: &Expr, variables: usize) -> Vec<Usage> {
    let mut analysis =
        Analysis { usage: vec![Usage::Never; variables], bound_at: vec![0; variables], depth: 0 };
    analysis.visit(expr);
    analysis.usage
}

struct Analysis {
    usage: Vec<Usage>,
    /// How many functions enclose each variable's binding.
    bound_at: Vec<u32>,
    depth: u32,
}

impl Analysis {
    fn visit(&mut self, expr: &Expr) {
        let is_function = u32::from(matches!(expr, Expr::Lam(..)));
        self.depth += is_function;
        expr.for_each_binder(|var| self.bound_at[var.index()] = self.depth);
        match expr {
            Expr::Var(var) => self.note(*var),
            Expr::Global(..) | Expr::Lit(_) => {}
            Expr::Let(var, value, body) => with_stack(|| self.visit_if_used(*var, value, body)),
            Expr::Join(join) => {
                with_stack(|| self.visit_if_used(join.label, &join.code, &join.body))
            }
            _ => with_stack(|| {
                if let Expr::Jump(label, _) = expr {
                    self.note(*label);
                }
                expr.for_each_child(|child| self.visit(child));
            }),
        }
        self.depth -= is_function;
    }

    /// What only dead code uses is dead too.
    fn visit_if_used(&mut self, var: Var, value: &Expr, scope: &Expr) {
        self.visit(scope);
        if self.usage[var.index()] != Usage::Never {
            self.visit(value);
        }
    }

    fn note(&mut self, var: Var) {
        let usage = &mut self.usage[var.index()];
        *usage = match *usage {
            Usage::Never if self.bound_at[var.index()] == self.depth => Usage::Once,
            Usage::Never => Usage::OnceInFunction,
            _ => Usage::Many,
        };
    }
}
