//! Names and operators that are mistaken for each other.

use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::{Edit, argument, bracketed, joined};
use crate::type_error::rewrite::{Piece, Rewrite, pieces};
use crate::type_error::sites::applied;

/// Each name may have been written for any other of its family.
const FAMILIES: [&[&str]; 19] = [
    &[":", "++"],
    &[":", "<>"],
    &["/", "div"],
    &["^", "**", "^^"],
    &["$", ".", "<$>", "=<<"],
    &["<$>", "<*>"],
    &[">>", ">>="],
    &["==", "elem"],
    &["map", "filter", "concatMap", "any", "mapM"],
    &["mapM", "mapM_"],
    &["foldr", "foldl"],
    &["head", "tail"],
    &["last", "init"],
    &["fst", "snd"],
    &["zip", "zipWith"],
    &["max", "maximum"],
    &["min", "minimum"],
    &["words", "unwords"],
    &["putStrLn", "print"],
];

const ADVICE: &str = "use another function";

fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
}

fn alternatives(name: &Expr) -> impl Iterator<Item = &'static str> {
    let written = match &name.kind {
        ExprKind::Var(name) | ExprKind::Con(name) if name.qualifier.is_none() => name.name.as_str(),
        _ => "",
    };
    let families = FAMILIES.into_iter().filter(move |family| family.contains(&written));
    families.flatten().copied().filter(move |&other| other != written)
}

fn prefix(name: &'static str) -> Vec<Piece> {
    if is_word(name) { pieces![name] } else { pieces!["(", name, ")"] }
}

fn infix(name: &'static str) -> Vec<Piece> {
    if is_word(name) { pieces!["`", name, "`"] } else { pieces![name] }
}

pub(super) fn of_operator(binary: &Binary) -> Vec<Edit> {
    let edit = |other: &'static str| Edit {
        cost: 2.0,
        advice: ADVICE,
        tested: applied(binary, prefix(other)),
        shown: Some(Rewrite { span: binary.operator.span, pieces: infix(other) }),
        uses: Some(other.into()),
    };
    alternatives(&binary.operator).map(edit).collect()
}

pub(super) fn of_expression(expr: &Expr) -> Vec<Edit> {
    let edit = |name, pieces| Edit::new(2.0, ADVICE, expr.span, pieces).using(name);
    let section = |name, parts: [Vec<Piece>; 2]| edit(name, bracketed(joined(parts, " ")));
    match &expr.kind {
        ExprKind::LeftSection(left, operator) => {
            alternatives(operator).map(|it| section(it, [argument(left), infix(it)])).collect()
        }
        ExprKind::RightSection(operator, right) => {
            alternatives(operator).map(|it| section(it, [infix(it), argument(right)])).collect()
        }
        _ => alternatives(expr).map(|it| edit(it, prefix(it))).collect(),
    }
}
