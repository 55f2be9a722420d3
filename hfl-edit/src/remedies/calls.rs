//! Slips in applying functions and operators: order, number and grouping of arguments.

use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::Remedy;
use super::costs::*;
use crate::build::{self, apply, binary, name_of, plain};

/// A longer call is not rearranged: there would be too many ways.
const MAX_ARGUMENTS: usize = 6;

pub(super) fn rearrangements(expr: &Expr, arity: Option<usize>) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    let add = |cost, advice, new| remedies.push(Remedy::replacing(expr, cost, advice, new));
    match &expr.kind {
        ExprKind::App(function, arguments) if arguments.len() <= MAX_ARGUMENTS => {
            call(function, arguments, arity, add)
        }
        ExprKind::Binary(parts) => operation(parts, add),
        _ => {}
    }
    remedies.extend(idioms(expr));
    remedies
}

/// Well-known slips that take more than one move to undo.
fn idioms(expr: &Expr) -> Vec<Remedy> {
    let remedy = |cost, advice, new| Remedy::replacing(expr, cost, advice, new);
    match &expr.kind {
        ExprKind::App(left, arguments)
            if let [operator, right @ ..] = &arguments[..]
                && let Some("mod" | "div" | "rem" | "quot" | "elem" | "notElem") =
                    name_of(operator)
                && let [first, rest @ ..] = right =>
        {
            let new =
                binary((**left).clone(), operator.clone(), apply(first.clone(), rest.to_vec()));
            vec![
                remedy(BACKTICKS, "add backticks", new)
                    .teaching("A function between its arguments needs backticks."),
            ]
        }
        ExprKind::Binary(it) if name_of(&it.operator) == Some("/") => {
            let converted = |it: &Expr| apply(plain("fromIntegral"), [it.clone()]);
            let new = binary(converted(&it.left), it.operator.clone(), converted(&it.right));
            let moral =
                "`/` is for fractional numbers, and Haskell never converts a whole one by itself.";
            vec![remedy(CONVERT_OPERANDS, "convert both sides", new).teaching(moral)]
        }
        ExprKind::Binary(it) if name_of(&it.operator) == Some(":") => {
            let new = binary(it.left.clone(), plain("++"), build::list([it.right.clone()]));
            vec![
                remedy(APPEND_ELEMENT, "append it", new)
                    .teaching("`:` can only put an element before a list, not after it."),
            ]
        }
        _ => Vec::new(),
    }
}

fn call(
    function: &Expr,
    arguments: &[Expr],
    arity: Option<usize>,
    mut add: impl FnMut(f64, &'static str, Expr),
) {
    let count = arguments.len();
    // The call with some arguments in the place of those from `start` to `end`.
    let with = |start: usize, end: usize, new: &[Expr]| {
        apply(function.clone(), [&arguments[..start], new, &arguments[end..]].concat())
    };
    let grouped = |start: usize, end: usize| {
        with(start, end, &[apply(arguments[start].clone(), arguments[start + 1..end].to_vec())])
    };
    for (at, argument) in arguments.iter().enumerate() {
        for other in at + 1..count {
            let mut swapped = arguments.to_vec();
            swapped.swap(at, other);
            add(SWAP_ARGUMENTS, "swap the arguments", with(0, count, &swapped));
        }
        if at + 1 < count {
            add(GROUP_ARGUMENTS, "add brackets", grouped(at, count));
        }
        if at + 2 < count {
            add(GROUP_ARGUMENTS, "add brackets", grouped(at, at + 2));
        }
        match &argument.unparenthesised().kind {
            ExprKind::App(inner, rest) => {
                let words = [std::slice::from_ref(&**inner), rest].concat();
                add(UNGROUP_ARGUMENTS, "remove the brackets", with(at, at + 1, &words));
            }
            ExprKind::Tuple(parts) => {
                add(UNGROUP_ARGUMENTS, "pass the arguments one by one", with(at, at + 1, parts))
            }
            _ => {}
        }
        // One argument too many would also fit, as in `head _ xs`.
        if arity.is_none_or(|arity| arity > count) {
            add(INSERT_ARGUMENT, "supply the missing argument", with(at, at, &[Expr::default()]));
        }
        add(REMOVE_ARGUMENT, "remove an argument", with(at, at + 1, &[]));
    }
    if count > 1 {
        let tuple = build::expr(ExprKind::Tuple(arguments.to_vec()));
        add(TUPLE_ARGUMENTS, "pass the arguments as a tuple", with(0, count, &[tuple]));
    }
    let cost = if count == 1 { REMOVE_CALL } else { REMOVE_LONG_CALL };
    add(cost, "remove the call", arguments[count - 1].unparenthesised().clone());
}

fn operation(parts: &Binary, mut add: impl FnMut(f64, &'static str, Expr)) {
    let Binary { left, operator, right } = parts;
    let joined = |left: &Expr, right: &Expr| binary(left.clone(), operator.clone(), right.clone());
    add(SWAP_OPERANDS, "swap the operands", joined(right, left));
    if let ExprKind::Binary(inner) = &left.kind {
        let new = binary(inner.left.clone(), inner.operator.clone(), joined(&inner.right, right));
        add(GROUP_OPERANDS, "add brackets", new);
    }
    if let ExprKind::Binary(inner) = &right.kind {
        let new = binary(joined(left, &inner.left), inner.operator.clone(), inner.right.clone());
        add(GROUP_OPERANDS, "add brackets", new);
    }
    if let ExprKind::App(function, arguments) = &left.kind
        && let [earlier @ .., last] = &arguments[..]
    {
        let arguments = earlier.iter().cloned().chain([joined(last, right)]);
        add(GROUP_OPERANDS, "add brackets", apply((**function).clone(), arguments));
    }
    if matches!(name_of(operator), Some("$" | "." | "<$>")) {
        add(REMOVE_STAGE, "remove the call", right.clone());
    }
}
