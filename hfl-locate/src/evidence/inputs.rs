//! What sets the inputs of the failing tests apart from those of the passing ones.

use std::collections::BTreeSet;
use std::fmt;

use hfl_edit::UnitIndex;
use hfl_syntax::ast::{Expr, ExprKind, Literal};
use hfl_syntax::parse_expression;
use hfl_test::{Call, Runner};

use super::baseline::Baseline;
use super::calls::noting_calls;

/// With fewer passing tests of a function, any trait may be chance.
const LEAST_PASSING: usize = 3;

/// Larger suites, and programs that tests reach more of, are not examined.
const MOST_RUNS: usize = 150;
const MOST_UNITS: usize = 40;

/// A test may call a function more than once before its own code has called many.
const CALLS_OF_A_PASSING_TEST: usize = 4;

/// Something about an argument that code often forgets to allow for, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trait {
    Empty,
    Zero,
    Negative,
    HoldsZero,
    LongerOrShorter,
    NonAscii,
    Mark(char),
    Capital,
}

/// A trait that no passing test's input has.
pub(crate) struct Distinction {
    pub function: UnitIndex,
    pub argument: usize,
    pub what: Trait,
    /// Whether every failing test has it.
    pub is_common: bool,
}

impl Trait {
    pub fn mark(self) -> Option<char> {
        if let Trait::Mark(mark) = self { Some(mark) } else { None }
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Trait::Empty => f.write_str("is empty"),
            Trait::Zero => f.write_str("is 0"),
            Trait::Negative => f.write_str("is negative"),
            Trait::HoldsZero => f.write_str("holds a 0"),
            Trait::LongerOrShorter => f.write_str("differs in length from the one before"),
            Trait::NonAscii => f.write_str("has a character outside ASCII"),
            Trait::Mark(' ') => f.write_str("has a space"),
            Trait::Mark('\n') => f.write_str("has a line break"),
            Trait::Mark(mark) => write!(f, "has the character {mark:?}"),
            Trait::Capital => f.write_str("has a capital letter"),
        }
    }
}

impl Baseline<'_> {
    /// The traits of the call that each failing test starts with, which no passing test shares.
    pub fn distinctions(&self, runner: &mut Runner) -> Vec<Distinction> {
        let outline = &self.outline;
        let reached: Vec<_> = self.reached_units().collect();
        if self.lacks_expected()
            || self.skips_runs()
            || self.runs.iter().filter(|run| run.passed).count() < LEAST_PASSING
            || self.runs.len() > MOST_RUNS
            || reached.len() > MOST_UNITS
        {
            return Vec::new();
        }
        let noting =
            |unit: UnitIndex| noting_calls(outline, unit, outline.units[unit].declaration.clone());
        runner.install(&reached.into_iter().filter_map(noting).collect::<Vec<_>>());

        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        for (index, run) in self.runs.iter().enumerate() {
            let most = if run.passed { CALLS_OF_A_PASSING_TEST } else { 1 };
            let calls = self.calls(runner, index, most);
            if run.passed { passing.push(calls) } else { failing.push(calls) }
        }
        let traits_of = |calls: &[Call]| calls.iter().flat_map(traits).collect::<BTreeSet<_>>();
        let shared = traits_of(&passing.concat());
        let is_well_tested = |function| {
            let tests =
                passing.iter().filter_map(|calls| calls.first()).filter(|it| it.label == function);
            tests.clone().count() >= LEAST_PASSING
                && tests.flat_map(|it| &it.arguments).all(|it| !it.ends_with('…'))
        };
        let each: Vec<_> = failing.iter().map(|calls| traits_of(calls)).collect();
        let own = &traits_of(&failing.concat()) - &shared;
        let distinction = |found @ (what, function, argument): (Trait, u32, usize)| {
            let is_common = each.iter().all(|traits| traits.contains(&found));
            is_well_tested(function).then_some(Distinction {
                function: function as usize,
                argument,
                what,
                is_common,
            })
        };
        own.into_iter().filter_map(distinction).collect()
    }
}

/// Each with the function and the position of the argument.
fn traits(call: &Call) -> Vec<(Trait, u32, usize)> {
    let (mut found, mut last_length) = (Vec::new(), None);
    for (position, text) in call.arguments.iter().enumerate() {
        let mut add = |what| found.push((what, call.label, position));
        let argument =
            parse_expression(text, Default::default(), &mut Default::default()).unwrap_or_default();
        let length = match &argument.unparenthesised().kind {
            ExprKind::List(elements) => {
                elements.iter().filter(|it| is_zero(it)).for_each(|_| add(Trait::HoldsZero));
                Some(elements.len())
            }
            ExprKind::Literal(Literal::String(codes)) => {
                codes.iter().filter_map(|&code| of_character(code)).for_each(&mut add);
                Some(codes.len())
            }
            other => {
                match other {
                    ExprKind::Negate(_) => add(Trait::Negative),
                    _ if is_zero(&argument) => add(Trait::Zero),
                    _ => {}
                }
                None
            }
        };
        if length == Some(0) {
            add(Trait::Empty);
        }
        if length.zip(last_length).is_some_and(|(this, last)| this != last) {
            add(Trait::LongerOrShorter);
        }
        last_length = length;
    }
    found
}

fn is_zero(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Literal(Literal::Integer(n)) if *n == 0.into())
}

fn of_character(code: u32) -> Option<Trait> {
    match char::from_u32(code)? {
        c if !c.is_ascii() => Some(Trait::NonAscii),
        c if c.is_ascii_uppercase() => Some(Trait::Capital),
        c if c.is_ascii_alphanumeric() => None,
        mark => Some(Trait::Mark(mark)),
    }
}
