//! Primitives on constants.

use std::cmp::Ordering;

use dashu_int::IBig;

use super::{Context, Simplifier};
use crate::bytecode::{Prim, to_double, wrap};
use crate::core::{Comparison, Expr, Literal, Operation};

/// Larger numbers are left to the machine, whose budget pays for them.
const MAX_WORDS: usize = 4;

impl<'a> Simplifier<'a> {
    pub(super) fn operation(
        &mut self,
        operation: &Operation,
        operands: Vec<Expr>,
        context: Context<'a>,
    ) -> Expr {
        let literal = |operand| {
            if let Some(Expr::Lit(literal)) = Expr::ticked_atom(operand) {
                Some(literal)
            } else {
                None
            }
        };
        let result = match &operands[..] {
            [operand] => literal(operand).and_then(|operand| unary(operation, operand)),
            [left, right] => literal(left)
                .zip(literal(right))
                .and_then(|(left, right)| binary(operation, left, right)),
            _ => None,
        };
        match result {
            Some(result) => self.atom(operands.into_iter().rfold(result, behind_ticks_of), context),
            None => self.rebuild(Expr::Prim(operation.clone(), operands), context),
        }
    }
}

fn behind_ticks_of(result: Expr, operand: Expr) -> Expr {
    match operand {
        Expr::Tick(node, rest) => Expr::Tick(node, Box::new(behind_ticks_of(result, *rest))),
        _ => result,
    }
}

fn unary(operation: &Operation, operand: &Literal) -> Option<Expr> {
    Some(Expr::Lit(match (operation, operand) {
        (Operation::Prim(Prim::Wrap), Literal::Integer(value)) => {
            Literal::Integer(wrap(value).into())
        }
        (Operation::Prim(Prim::ToDouble), Literal::Integer(value)) => {
            Literal::Double(to_double(value.clone()))
        }
        (Operation::Prim(Prim::Ord), Literal::Char(code)) => Literal::Integer((*code).into()),
        _ => return None,
    }))
}

fn binary(operation: &Operation, left: &Literal, right: &Literal) -> Option<Expr> {
    let is_small = |value: &IBig| value.as_sign_words().1.len() <= MAX_WORDS;
    Some(match (operation, left, right) {
        (
            Operation::Integer { operation, wrap: wraps },
            Literal::Integer(a),
            Literal::Integer(b),
        ) if is_small(a) && is_small(b) => {
            let result = operation.on_big(a.clone(), b.clone())?;
            Expr::Lit(Literal::Integer(if *wraps { wrap(&result).into() } else { result }))
        }
        (Operation::Real(operation), Literal::Double(a), Literal::Double(b)) => {
            Expr::Lit(Literal::Double(operation.on_doubles(*a, *b)))
        }
        (Operation::Compare(comparison), Literal::Integer(a), Literal::Integer(b)) => {
            Expr::bool(holds(*comparison, a.cmp(b)))
        }
        (Operation::Compare(comparison), Literal::Char(a), Literal::Char(b)) => {
            Expr::bool(holds(*comparison, a.cmp(b)))
        }
        _ => return None,
    })
}

fn holds(comparison: Comparison, order: Ordering) -> bool {
    match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::Less => order.is_lt(),
        Comparison::LessEqual => order.is_le(),
    }
}
