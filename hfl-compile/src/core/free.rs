//! Free variables, remembered so that nested closures cost linear time.

use std::rc::Rc;

use hfl_syntax::with_stack;
use rustc_hash::FxHashMap;

use super::{Expr, Var};

/// Subexpressions this deep are worth remembering.
const STRIDE: u32 = 8;

/// Knows expressions by address, so it must not outlive them.
#[derive(Default)]
pub(crate) struct FreeVariables(FxHashMap<*const Expr, Rc<[Var]>>);

#[derive(Default)]
struct Found {
    used: Vec<Var>,
    bound: Vec<Var>,
}

impl FreeVariables {
    /// The variables that an expression uses and does not bind, in order.
    pub fn of(&mut self, expr: &Expr) -> Vec<Var> {
        let mut found = Found::default();
        self.visit(expr, STRIDE, &mut found);
        let Found { mut used, mut bound } = found;
        used.sort_unstable();
        used.dedup();
        bound.sort_unstable();
        used.retain(|var| bound.binary_search(var).is_err());
        used
    }

    fn visit(&mut self, expr: &Expr, depth: u32, found: &mut Found) {
        if let Expr::Var(var) = expr {
            found.used.push(*var);
        } else if let Some(known) = self.0.get(&std::ptr::from_ref(expr)) {
            found.used.extend_from_slice(known);
        } else if depth == 0 && matches!(expr, Expr::App(..) | Expr::Lam(..)) {
            self.remember(expr, found);
        } else if let (0, Expr::Let(var, value, body)) = (depth, expr) {
            found.bound.push(*var);
            self.remember(value, found);
            with_stack(|| self.visit(body, 0, found));
        } else {
            expr.for_each_binder(|var| found.bound.push(var));
            with_stack(|| {
                expr.for_each_child(|child| self.visit(child, depth.saturating_sub(1), found))
            });
        }
    }

    /// Only what may become a closure is remembered: the rest of a block has too many variables.
    fn remember(&mut self, expr: &Expr, found: &mut Found) {
        let free = with_stack(|| self.of(expr));
        found.used.extend_from_slice(&free);
        self.0.insert(expr, free.into());
    }
}
