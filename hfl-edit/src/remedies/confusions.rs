//! Names and operators that are mistaken for one of another type.

use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::Remedy;
use super::costs::OTHER_NAME;
use crate::build::{self, binary, plain};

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

fn alternatives(name: &Expr) -> impl Iterator<Item = &'static str> {
    let written = match &name.kind {
        ExprKind::Var(name) | ExprKind::Con(name) if name.qualifier.is_none() => name.name.as_str(),
        _ => "",
    };
    let families = FAMILIES.into_iter().filter(move |family| family.contains(&written));
    families.flatten().copied().filter(move |&other| other != written)
}

/// The changes worth trying at the operator of an application.
pub fn for_operator(Binary { left, operator, right }: &Binary) -> Vec<Remedy> {
    let remedy = |other| {
        let new = crate::Piece::Expr(binary(left.clone(), plain(other), right.clone()));
        let whole = left.span.to(right.span);
        Remedy::new(OTHER_NAME, ADVICE, whole, new).using(other).shown_at(operator.span)
    };
    alternatives(operator).map(remedy).collect()
}

pub(super) fn for_expression(expr: &Expr) -> Vec<Remedy> {
    let written = match &expr.kind {
        ExprKind::LeftSection(_, operator) | ExprKind::RightSection(operator, _) => operator,
        _ => expr,
    };
    let remedy = |other| {
        let mut new = build::expr(expr.kind.clone());
        match &mut new.kind {
            ExprKind::LeftSection(_, it) | ExprKind::RightSection(it, _) => **it = plain(other),
            _ => new = plain(other),
        }
        Remedy::replacing(expr, OTHER_NAME, ADVICE, new).using(other)
    };
    alternatives(written).map(remedy).collect()
}
