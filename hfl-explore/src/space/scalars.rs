//! The numbers, characters and strings worth trying.

use fastrand::Rng;
use hfl_load::UserModule;
use hfl_syntax::ast::{Expr, ExprKind, Literal, Pattern, PatternKind};
use hfl_syntax::visit::Visit;

use super::Choice;

/// The most constants of one kind that are taken from the source.
const CONSTANT_LIMIT: usize = 200;
/// What a constant from the source costs at most.
const CONSTANT_COST: u32 = 3;

/// Letters, a digit and a space that `Data.Char` knows, and that ranges such as `['a'..'z']` lack.
const BEYOND_ASCII: [char; 7] = ['é', 'É', 'ß', 'ж', '中', '٣', '\u{a0}'];
/// The longest list that a test aims at.
const LONGEST_LIST: Choice = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Whole,
    Real,
    Letter,
}

/// The literals of the source, each number with its neighbours, which are the boundaries of comparisons.
#[derive(Default)]
pub(crate) struct Constants {
    wholes: Vec<Choice>,
    reals: Vec<Choice>,
    letters: Vec<Choice>,
    pub strings: Vec<String>,
}

fn add<T: PartialEq>(constants: &mut Vec<T>, new: impl IntoIterator<Item = T>) {
    for constant in new {
        if constants.len() < CONSTANT_LIMIT && !constants.contains(&constant) {
            constants.push(constant);
        }
    }
}

fn bits(number: f64) -> Choice {
    number.to_bits() as Choice
}

impl Constants {
    pub fn of(modules: &[UserModule], extra: Option<&Expr>) -> Constants {
        let mut constants = Constants::default();
        add(&mut constants.reals, [0.0, 1.0, -1.0, 2.0, 0.5].map(bits));
        add(&mut constants.letters, "ab".bytes().map(Choice::from));
        extra.into_iter().for_each(|expression| constants.visit_expr(expression));
        modules.iter().rev().for_each(|module| constants.walk_module(&module.syntax));
        add(&mut constants.letters, " A0c1\n.,-'zZ9(é".chars().map(|letter| letter as Choice));
        add(&mut constants.strings, ['a'..='z', 'A'..='Z'].map(String::from_iter));
        constants
    }

    /// A length that the code may be asking for.
    pub fn length(&self, rng: &mut Rng) -> u32 {
        let lengths: Vec<_> =
            self.wholes.iter().filter(|it| (2..=LONGEST_LIST).contains(*it)).collect();
        let written = rng.choice(lengths).filter(|_| rng.u8(..4) > 0);
        written.map_or_else(|| rng.u32(2..=12), |&length| length as u32)
    }

    /// A few letters to build all the texts of one test from, since most formats allow only a few.
    pub fn palette(&self, rng: &mut Rng) -> Vec<Choice> {
        let mut palette: Vec<Choice> = match rng.u8(..6) {
            0..=1 => (b'0'..=b'9').map(Choice::from).collect(),
            2 => (b'a'..=b'z').map(Choice::from).collect(),
            _ => vec![self.random(Scalar::Letter, 0, &[], rng)],
        };
        for _ in 0..rng.u8(..4) {
            palette.push(self.letters[rng.usize(..self.letters.len())]);
        }
        palette
    }

    fn note(&mut self, literal: &Literal) {
        match literal {
            Literal::Integer(number) => {
                let Ok(number) = i64::try_from(number) else { return };
                add(&mut self.wholes, [0, -1, 1].map(|offset| number.saturating_add(offset)));
                add(&mut self.wholes, [-number]);
                add(&mut self.reals, [0.0, -0.5, 0.5].map(|offset| bits(number as f64 + offset)));
            }
            Literal::Fractional { mantissa, exponent } => {
                let number: f64 = format!("{mantissa}e{exponent}").parse().unwrap_or_default();
                let near = [number, number * 0.9, number * 1.1, -number];
                add(&mut self.reals, near.into_iter().filter(|near| near.is_finite()).map(bits));
            }
            Literal::Char(code) => add(&mut self.letters, [Choice::from(*code)]),
            Literal::String(codes) if codes.len() <= 60 => {
                let text: Option<String> = codes.iter().map(|&code| char::from_u32(code)).collect();
                add(&mut self.strings, text.filter(|text| !text.is_empty()));
                add(&mut self.letters, codes.iter().map(|&code| Choice::from(code)));
            }
            Literal::String(_) => {}
        }
    }

    fn listed(&self, scalar: Scalar) -> &[Choice] {
        match scalar {
            Scalar::Whole => &self.wholes,
            Scalar::Real => &self.reals,
            Scalar::Letter => &self.letters,
        }
    }

    pub fn plainest(&self, scalar: Scalar) -> Choice {
        if scalar == Scalar::Letter { 'a' as Choice } else { 0 }
    }

    /// There are about `cost²` values up to each cost.
    pub fn cost(&self, scalar: Scalar, choice: Choice) -> u32 {
        let listed = self.listed(scalar).iter().position(|&constant| constant == choice);
        let root =
            |rank: u64| rank.checked_sub(1).map_or(0, |rank| rank.isqrt().min(1 << 16) as u32 + 1);
        match (scalar, listed) {
            (Scalar::Whole, _) => {
                let plain = root(choice.unsigned_abs().saturating_mul(2) - u64::from(choice > 0));
                if listed.is_some() {
                    plain.min(CONSTANT_COST + choice.unsigned_abs().max(1).ilog10())
                } else {
                    plain
                }
            }
            (_, Some(rank)) => root(rank as u64).min(CONSTANT_COST + 1),
            (_, None) => CONSTANT_COST + 2,
        }
    }

    /// The values that cost at most so much, cheapest first.
    pub fn within(&self, scalar: Scalar, cost: u32) -> Vec<Choice> {
        let ranks = 0..if scalar == Scalar::Whole { i64::from(cost).pow(2) + 1 } else { 0 };
        let mut values: Vec<Choice> =
            ranks.map(|rank| if rank % 2 == 1 { rank / 2 + 1 } else { -rank / 2 }).collect();
        let counted = values.len() as u64;
        let listed = self.listed(scalar).iter().filter(|&&choice| {
            let is_new = scalar != Scalar::Whole
                || choice.unsigned_abs().saturating_mul(2) - u64::from(choice > 0) >= counted;
            is_new && self.cost(scalar, choice) <= cost
        });
        values.extend(listed);
        values.sort_by_cached_key(|&choice| self.cost(scalar, choice));
        values
    }

    /// A value of about this size, often one at or next to another that the input has.
    pub fn random(&self, scalar: Scalar, size: u32, used: &[Choice], rng: &mut Rng) -> Choice {
        let (size, listed) = (i64::from(size), self.listed(scalar));
        let reach = 4 << rng.u32(..10);
        match (scalar, rng.u8(..16)) {
            (_, 0..=1) if !listed.is_empty() => listed[rng.usize(..listed.len())],
            (Scalar::Whole, 2..=6) if !used.is_empty() => {
                used[rng.usize(..used.len())].saturating_add(rng.i64(-1..=1))
            }
            (Scalar::Whole, 7) => rng.i64(-size - 2..0),
            (Scalar::Whole, 8) => rng.i64(0..=reach),
            (Scalar::Whole, 9..=11) => rng.i64(0..=2 * size + 2),
            (Scalar::Whole, _) => rng.i64(0..=3).min(rng.i64(0..=4)),
            (Scalar::Real, 2..=7) => listed[rng.usize(..5)],
            (Scalar::Real, _) => bits(rng.i64(-4 * size - 8..=4 * size + 8) as f64 / 4.0),
            (Scalar::Letter, 2..=7) => listed[rng.usize(..listed.len().min(reach as usize))],
            (Scalar::Letter, 8..=9) => rng.i64(32..127),
            (Scalar::Letter, 10) => rng.digit(10) as Choice,
            (Scalar::Letter, 11) => rng.uppercase() as Choice,
            (Scalar::Letter, 12) => ' ' as Choice,
            (Scalar::Letter, 13) => BEYOND_ASCII[rng.usize(..BEYOND_ASCII.len())] as Choice,
            (Scalar::Letter, _) => rng.lowercase() as Choice,
        }
    }
}

impl<'a> Visit<'a> for Constants {
    fn visit_expr(&mut self, expr: &'a Expr) {
        if let ExprKind::Literal(literal) = &expr.kind {
            self.note(literal);
        }
        self.walk_expr(expr);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let PatternKind::Literal(literal) = &pattern.kind {
            self.note(literal);
        }
        self.walk_pattern(pattern);
    }
}
