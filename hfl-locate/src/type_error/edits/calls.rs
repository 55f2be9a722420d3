//! Slips in applying functions and operators: order, number and grouping of arguments.

use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::{Edit, argument, bracketed, joined, operand};
use crate::type_error::rewrite::{Piece, pieces};
use crate::type_error::sites::prefix_name;

/// A longer call is not rearranged: there would be too many ways.
const MAX_ARGUMENTS: usize = 6;

pub(super) fn rearrangements(expr: &Expr, arity: Option<usize>) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut add = |cost, advice, pieces| edits.push(Edit::new(cost, advice, expr.span, pieces));
    match &expr.kind {
        ExprKind::App(function, arguments) if arguments.len() <= MAX_ARGUMENTS => {
            call(function, arguments, arity, &mut add)
        }
        ExprKind::Binary(binary) => operation(binary, &mut add),
        _ => {}
    }
    edits
}

fn call(
    function: &Expr,
    arguments: &[Expr],
    arity: Option<usize>,
    add: &mut impl FnMut(f64, &'static str, Vec<Piece>),
) {
    let words: Vec<_> = [function].into_iter().chain(arguments).map(argument).collect();
    let count = words.len();
    let changed = |change: &dyn Fn(&mut Vec<Vec<Piece>>)| {
        let mut words = words.clone();
        change(&mut words);
        joined(words, " ")
    };
    for (at, expr) in (1..).zip(arguments) {
        for other in at + 1..count {
            add(1.5, "swap the arguments", changed(&|words| words.swap(at, other)));
        }
        if at + 1 < count {
            let group = |words: &mut Vec<Vec<Piece>>, end: usize| {
                let inner = joined(words.drain(at..end), " ");
                words.insert(at, bracketed(inner));
            };
            add(1.5, "add brackets", changed(&|words| group(words, count)));
            if at + 2 < count {
                add(1.5, "add brackets", changed(&|words| group(words, at + 2)));
            }
        }
        match &expr.unparenthesised().kind {
            ExprKind::App(..) => add(
                2.0,
                "remove the brackets",
                changed(&|words| words[at] = pieces![expr.unparenthesised().span]),
            ),
            ExprKind::Tuple(parts) => {
                add(
                    2.0,
                    "pass the arguments one by one",
                    changed(&|words| words[at] = joined(parts.iter().map(argument), " ")),
                );
            }
            _ => {}
        }
        // One argument too many would also fit, as in `head _ xs`.
        if arity.is_none_or(|arity| arity > arguments.len()) {
            add(
                2.5,
                "supply the missing argument",
                changed(&|words| words.insert(at, pieces!["_"])),
            );
        }
        add(3.0, "remove an argument", changed(&|words| _ = words.remove(at)));
    }
    let last = &arguments[count - 2];
    if count > 2 {
        let tuple = bracketed(joined(arguments.iter().map(|it| pieces![it.span]), ", "));
        add(2.0, "pass the arguments as a tuple", joined([words[0].clone(), tuple], " "));
    }
    add(
        if count == 2 { 2.5 } else { 3.5 },
        "remove the call",
        pieces![last.unparenthesised().span],
    );
}

fn operation(binary: &Binary, add: &mut impl FnMut(f64, &'static str, Vec<Piece>)) {
    let Binary { left, operator, right } = binary;
    let infix = |left, operator: &Expr, right| joined([left, pieces![operator.span], right], " ");
    add(2.5, "swap the operands", infix(operand(right), operator, operand(left)));
    if let ExprKind::Binary(inner) = &left.kind {
        let grouped = bracketed(infix(operand(&inner.right), operator, operand(right)));
        add(2.0, "add brackets", infix(operand(&inner.left), &inner.operator, grouped));
    }
    if let ExprKind::Binary(inner) = &right.kind {
        let grouped = bracketed(infix(operand(left), operator, operand(&inner.left)));
        add(2.0, "add brackets", infix(grouped, &inner.operator, operand(&inner.right)));
    }
    if let ExprKind::App(function, arguments) = &left.kind
        && let [earlier @ .., last] = &arguments[..]
    {
        let start = [&**function].into_iter().chain(earlier).map(argument);
        add(
            2.0,
            "add brackets",
            joined(start.chain([bracketed(infix(operand(last), operator, operand(right)))]), " "),
        );
    }
    if matches!(prefix_name(operator).as_str(), "$" | "." | "<$>") {
        add(3.0, "remove the call", pieces![right.span]);
    }
}
