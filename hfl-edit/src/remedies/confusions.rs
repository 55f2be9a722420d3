//! Names and operators that are mistaken for one of another type.

use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::Remedy;
use super::costs::OTHER_NAME;
use crate::build::{self, binary, plain};

/// Each name may have been written for any other of its family, and a sentence tells them apart.
const FAMILIES: &[(&[&str], &str)] = &[
    (&[":", "++"], "`:` puts one element before a list, and `++` joins two lists."),
    (&[":", "<>"], "`:` puts one element before a list, and `<>` joins two values of one type."),
    (&["/", "div"], "`/` is for fractional numbers, and `div` for whole ones."),
    (&["^", "**", "^^"], "`^` needs a whole exponent, and `**` two fractional numbers."),
    (&["$", "."], "`.` joins two functions, and `$` gives a function its argument."),
    (
        &["$", ".", "<$>", "=<<"],
        "`$` and `.` take plain values, and `<$>` and `=<<` reach inside an action.",
    ),
    (
        &["<$>", "<*>"],
        "`<$>` takes a plain function, and `<*>` one that is itself inside an action.",
    ),
    (&[">>", ">>="], "`>>=` passes the result on to a function, and `>>` drops it."),
    (&["==", "elem"], "`==` compares two values of one type, and `elem` looks in a list."),
    (&["map", "mapM_", "mapM"], "`map` only makes a list of actions. `mapM` and `mapM_` run them."),
    (&["mapM", "mapM_"], "`mapM` collects the results, and `mapM_` drops them."),
    (
        &["map", "concatMap"],
        "`map` gives one element for each, and `concatMap` joins a list for each.",
    ),
    (&["map", "filter", "concatMap", "any"], ""),
    (
        &["foldr", "foldl"],
        "`foldr` gives its function the element first, and `foldl` the accumulator.",
    ),
    (&["head", "tail"], "`head` gives an element, and `tail` a list."),
    (&["last", "init"], "`last` gives an element, and `init` a list."),
    (&["fst", "snd"], ""),
    (&["zip", "zipWith"], "`zip` makes pairs, and `zipWith` takes a function first."),
    (&["max", "maximum"], "`max` takes two values, and `maximum` a list."),
    (&["min", "minimum"], "`min` takes two values, and `minimum` a list."),
    (&["words", "unwords"], "`words` splits a string, and `unwords` joins a list of them."),
    (&["lines", "unlines"], "`lines` splits a string, and `unlines` joins a list of them."),
    (&["putStrLn", "print"], "`putStrLn` takes a string, and `print` anything that `show` takes."),
];

const ADVICE: &str = "use another function";

fn alternatives(name: &Expr) -> Vec<(&'static str, Option<&'static str>)> {
    let written = match &name.kind {
        ExprKind::Var(name) | ExprKind::Con(name) if name.qualifier.is_none() => name.name.as_str(),
        _ => "",
    };
    let mut others = Vec::new();
    for &(family, moral) in FAMILIES.iter().filter(|it| it.0.contains(&written)) {
        for &other in family {
            if other != written && others.iter().all(|it: &(&str, _)| it.0 != other) {
                others.push((other, Some(moral).filter(|it| !it.is_empty())));
            }
        }
    }
    others
}

/// The changes worth trying at the operator of an application.
pub fn for_operator(Binary { left, operator, right }: &Binary) -> Vec<Remedy> {
    let remedy = |(other, moral)| {
        let new = crate::Piece::Expr(binary(left.clone(), plain(other), right.clone()));
        let whole = left.span.to(right.span);
        Remedy {
            moral,
            ..Remedy::new(OTHER_NAME, ADVICE, whole, new).using(other).shown_at(operator.span)
        }
    };
    alternatives(operator).into_iter().map(remedy).collect()
}

pub(super) fn for_expression(expr: &Expr) -> Vec<Remedy> {
    let written = match &expr.kind {
        ExprKind::LeftSection(_, operator) | ExprKind::RightSection(operator, _) => operator,
        _ => expr,
    };
    let remedy = |(other, moral)| {
        let mut new = build::expr(expr.kind.clone());
        match &mut new.kind {
            ExprKind::LeftSection(_, it) | ExprKind::RightSection(it, _) => **it = plain(other),
            _ => new = plain(other),
        }
        Remedy { moral, ..Remedy::replacing(expr, OTHER_NAME, ADVICE, new).using(other) }
    };
    alternatives(written).into_iter().map(remedy).collect()
}
