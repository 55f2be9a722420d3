//! Groups a flat chain of operators by precedence, without recursion.

use crate::ast::{Associativity, Fixity};
use crate::{Diagnostic, Span};

/// An operator of a chain.
#[derive(Clone)]
pub(super) struct Operator {
    pub name: crate::Name,
    pub span: Span,
    pub fixity: Fixity,
}

impl Operator {
    /// Whether, in `a self b next c`, `self` takes `b`; `None` if neither may.
    pub fn binds_before(&self, next: &Operator) -> Option<bool> {
        let (left, right) = (self.fixity, next.fixity);
        match (left.associativity, right.associativity) {
            _ if left.precedence != right.precedence => Some(left.precedence > right.precedence),
            (Associativity::Left, Associativity::Left) => Some(true),
            (Associativity::Right, Associativity::Right) => Some(false),
            _ => None,
        }
    }

    pub fn clash(&self, next: &Operator) -> Diagnostic {
        let message =
            format!("`{}` and `{}` cannot be combined without brackets", self.name, next.name);
        Diagnostic::syntax("operator-clash", next.span, message)
            .here(describe(next.fixity))
            .label(self.span, describe(self.fixity))
    }
}

fn describe(Fixity { associativity, precedence }: Fixity) -> String {
    let grouping = match associativity {
        Associativity::Left => "groups to the left",
        Associativity::Right => "groups to the right",
        Associativity::None => "does not chain",
    };
    format!("has precedence {precedence} and {grouping}")
}

/// Operators that still wait for their right operand, each with the rest of its node.
pub(super) struct Pending<Partial>(Vec<(Operator, Partial)>);

impl<Partial> Pending<Partial> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn last(&self) -> Option<&Operator> {
        self.0.last().map(|(operator, _)| operator)
    }

    pub fn push(&mut self, operator: Operator, partial: Partial) {
        self.0.push((operator, partial));
    }

    /// Completes, round `operand`, the operators that bind before `next`; all, if it is `None`.
    pub fn reduce<T>(
        &mut self,
        mut operand: T,
        next: Option<&Operator>,
        errors: &mut Vec<Diagnostic>,
        complete: impl Fn(Partial, T) -> T,
    ) -> T {
        let mut goes_first = |waiting: &Operator| {
            next.is_none_or(|next| {
                waiting.binds_before(next).unwrap_or_else(|| {
                    errors.push(waiting.clash(next));
                    true
                })
            })
        };
        while let Some((_, partial)) = self.0.pop_if(|(waiting, _)| goes_first(waiting)) {
            operand = complete(partial, operand);
        }
        operand
    }
}
