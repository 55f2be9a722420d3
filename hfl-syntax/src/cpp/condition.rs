//! The arithmetic of `#if`.

use chumsky::prelude::*;

use crate::nests_shallowly;

type Operator = (&'static str, fn(i64, i64) -> i64);

/// From the tightest to the loosest. No operator comes after one that it starts with.
const LEVELS: [&[Operator]; 10] = [
    &[
        ("*", i64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
    &[("+", i64::wrapping_add), ("-", i64::wrapping_sub)],
    &[("<<", |a, b| a.wrapping_shl(b as u32)), (">>", |a, b| a.wrapping_shr(b as u32))],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[("&", |a, b| a & b)],
    &[("^", |a, b| a ^ b)],
    &[("|", |a, b| a | b)],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("||", |a, b| (a != 0 || b != 0).into())],
];

/// The value of a condition whose macros have been expanded. Any name that is left counts as 0.
pub(super) fn value(condition: &str) -> Option<i64> {
    nests_shallowly(condition).then(|| expression().parse(condition).into_output())?
}

fn expression<'t>() -> impl Parser<'t, &'t str, i64> {
    recursive(|expression| {
        let word = any().filter(|c: &char| c.is_ascii_alphanumeric() || *c == '_');
        let word = word.repeated().at_least(1).to_slice().map(number).filter(Option::is_some);
        let atom = word.map(Option::unwrap_or_default);
        let atom = atom.or(expression.delimited_by(just('('), just(')'))).padded();
        let signed = one_of("!-+~").padded().repeated().foldr(atom, |sign, n: i64| match sign {
            '!' => (n == 0).into(),
            '-' => n.wrapping_neg(),
            '~' => !n,
            _ => n,
        });
        let binary = LEVELS.iter().fold(signed.boxed(), |operand, operators| {
            let operators = operators.iter().map(|&(symbol, apply)| just(symbol).to(apply));
            let rest = choice(operators.collect::<Vec<_>>()).then(operand.clone()).repeated();
            operand.foldl(rest, |left, (apply, right)| apply(left, right)).boxed()
        });
        let branches = just('?').ignore_then(binary.clone()).then_ignore(just(':'));
        let branches = branches.then(binary.clone()).or_not();
        binary.then(branches).map(|(test, branches)| {
            branches.map_or(test, |(yes, no)| if test != 0 { yes } else { no })
        })
    })
}

fn number(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => i64::from_str_radix(&digits[2..], 16).ok(),
        [b'0', ..] => i64::from_str_radix(digits, 8).ok(),
        [b'1'..=b'9', ..] => digits.parse().ok(),
        _ => Some(0),
    }
}
