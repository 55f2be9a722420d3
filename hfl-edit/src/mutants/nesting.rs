//! Calls that are nested wrongly.

use hfl_syntax::ast::{Expr, ExprKind};

use super::{Mutator, costs};
use crate::Edit;
use crate::build::{apply, binary, name_of};

impl Mutator<'_, '_> {
    /// `g (f x)` for `f (g x)`, and `f (x - 1)` for `f x - 1` or the reverse.
    pub(super) fn renestings(self, expr: &Expr) -> Vec<Edit> {
        let is_arithmetic = |operator| matches!(name_of(operator), Some("+" | "-"));
        let mut nested = Vec::new();
        if let Some((outer, argument)) = last_argument(expr) {
            let inner_node = self.outline.children(self.node).last();
            let keeps_type = inner_node.is_some_and(|at| self.at(at).ty() == self.ty());
            match (&argument.kind, last_argument(argument)) {
                (_, Some((inner, innermost))) if keeps_type => {
                    nested.push(apply(inner, [apply(outer, [innermost.clone()])]));
                }
                (ExprKind::Binary(it), _) if keeps_type && is_arithmetic(&it.operator) => {
                    let call = apply(outer, [it.left.clone()]);
                    nested.push(binary(call, it.operator.clone(), it.right.clone()));
                }
                _ => {}
            }
        } else if let ExprKind::Binary(it) = &expr.kind
            && let Some((function, argument)) = last_argument(it.left.unparenthesised())
            && is_arithmetic(&it.operator)
            && self
                .outline
                .children(self.node + 1)
                .last()
                .is_some_and(|at| self.at(at).ty() == self.ty())
        {
            let operation = binary(argument.clone(), it.operator.clone(), it.right.clone());
            nested.push(apply(function, [operation]));
        }
        nested.into_iter().map(|new| self.replace(new, costs::RENEST)).collect()
    }
}

/// A call without its last argument, and that argument.
fn last_argument(call: &Expr) -> Option<(Expr, &Expr)> {
    match &call.kind {
        ExprKind::App(function, arguments) => {
            let (last, others) = arguments.split_last()?;
            Some((apply((**function).clone(), others.iter().cloned()), last.unparenthesised()))
        }
        ExprKind::Binary(it) if name_of(&it.operator) == Some("$") => {
            Some((it.left.clone(), it.right.unparenthesised()))
        }
        _ => None,
    }
}
