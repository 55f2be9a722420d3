//! What a `foreign import prim` stands for.

use hfl_syntax::Name;
use hfl_types::known;

use super::{Desugarer, variables};
use crate::bytecode::{Arithmetic, Prim};
use crate::core::{Comparison, Expr, Operation, Shape};

impl Desugarer<'_> {
    pub(super) fn foreign(&mut self, name: &Name, arity: usize, effect: bool) -> Expr {
        let mut params = self.fresh_many(arity);
        let result = self.fresh();
        let body = match (name.as_str(), &params[..]) {
            ("coerce", &[value]) => Expr::Var(value),
            ("seq", &[first, second]) => Expr::force(Expr::Var(first), result, Expr::Var(second)),
            _ => {
                let operation = built_in(name).filter(|built_in| takes(built_in, arity));
                let operation = operation.unwrap_or_else(|| Operation::Native(name.clone()));
                let runs_action = matches!(
                    operation,
                    Operation::Prim(Prim::Catch | Prim::Suspend | Prim::Resume)
                );
                let is_lazy = operation.is_lazy();
                let call = Expr::Prim(operation, variables(&params));
                if effect && !runs_action {
                    Expr::force(
                        call,
                        result,
                        Expr::Con(Shape::lazy(known::DONE_CON), vec![Expr::Var(result)]),
                    )
                } else if is_lazy {
                    Expr::force(call, result, Expr::Var(result))
                } else {
                    call
                }
            }
        };
        params.extend(effect.then(|| self.fresh()));
        Expr::lam(params, body)
    }
}

fn takes(operation: &Operation, arity: usize) -> bool {
    arity == if let Operation::Prim(prim) = operation { prim.arity() } else { 2 }
}

fn built_in(name: &str) -> Option<Operation> {
    let integer = |prefix, wrap| {
        Some(Operation::Integer { operation: arithmetic(name.strip_prefix(prefix)?)?, wrap })
    };
    Some(match name {
        // These work on the bits of an Integer, and keep an Int an Int.
        "intAnd" | "intOr" | "intXor" => integer("int", false)?,
        "doubleAdd" => Operation::Real(Arithmetic::Add),
        "doubleSub" => Operation::Real(Arithmetic::Subtract),
        "doubleMul" => Operation::Real(Arithmetic::Multiply),
        "doubleDiv" => Operation::Real(Arithmetic::Quot),
        "equal" => Operation::Compare(Comparison::Equal),
        "less" => Operation::Compare(Comparison::Less),
        "lessEqual" => Operation::Compare(Comparison::LessEqual),
        "wrapInt" => Operation::Prim(Prim::Wrap),
        "toDouble" => Operation::Prim(Prim::ToDouble),
        "ord" => Operation::Prim(Prim::Ord),
        "chr" => Operation::Prim(Prim::Chr),
        "conId" => Operation::Prim(Prim::ConId),
        "sameObject" => Operation::Prim(Prim::Same),
        "newArray" => Operation::Prim(Prim::NewArray),
        "readArray" | "indexArray" => Operation::Prim(Prim::Read),
        "writeArray" => Operation::Prim(Prim::Write),
        "arrayLength" => Operation::Prim(Prim::Length),
        "raise" => Operation::Prim(Prim::Raise),
        "catch" => Operation::Prim(Prim::Catch),
        "suspend" => Operation::Prim(Prim::Suspend),
        "resume" => Operation::Prim(Prim::Resume),
        _ => integer("integer", false).or_else(|| integer("int", true))?,
    })
}

fn arithmetic(name: &str) -> Option<Arithmetic> {
    Some(match name {
        "Add" => Arithmetic::Add,
        "Sub" => Arithmetic::Subtract,
        "Mul" => Arithmetic::Multiply,
        "Quot" => Arithmetic::Quot,
        "Rem" => Arithmetic::Rem,
        "Div" => Arithmetic::Div,
        "Mod" => Arithmetic::Mod,
        "And" => Arithmetic::And,
        "Or" => Arithmetic::Or,
        "Xor" => Arithmetic::Xor,
        _ => return None,
    })
}
