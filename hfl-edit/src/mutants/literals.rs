//! The constants worth trying: near a literal, elsewhere in its binding, or implied by a failing test.

use hfl_syntax::ast::{Expr, ExprKind, Literal, Pattern, PatternKind};
use hfl_types::{Type, known};

use super::{Mutator, Term, costs, is_string};
use crate::{Form, build};

/// How many constants are taken from any one source.
const TAKEN: usize = 6;

/// Up to this, a number may be a count of something that was miscounted.
const SMALL_NUMBER: i64 = 16;

/// A longer string from a failing test would suit that test alone.
const SHORT_STRING: usize = 3;

fn add(found: &mut Vec<(Literal, f64)>, new: impl IntoIterator<Item = Literal>, cost: f64) {
    let mut room = TAKEN;
    for literal in new {
        if room > 0 && found.iter().all(|(known, _)| *known != literal) {
            found.push((literal, cost));
            room -= 1;
        }
    }
}

fn integer(n: i64) -> Literal {
    Literal::Integer(n.into())
}

/// Two texts without what they share at their starts and ends, and how long the shared start is.
fn differing<'t>(a: &'t [char], b: &'t [char]) -> (usize, &'t [char], &'t [char]) {
    let start = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
    (start, &a[..a.len() - end], &b[..b.len() - end])
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok())
}

impl Mutator<'_, '_> {
    /// The literals of this binding, then those of the rest of its module.
    pub(super) fn written(self) -> impl Iterator<Item = Literal> {
        let unit = &self.outline.units[self.outline[self.node].unit];
        let near = unit.nodes.start.saturating_sub(500)
            ..self.outline.nodes.len().min(unit.nodes.end + 500);
        unit.nodes.clone().chain(near).filter_map(move |at| match self.outline[at].form {
            Form::Expr(Expr { kind: ExprKind::Literal(it), .. })
            | Form::Pattern(Pattern { kind: PatternKind::Literal(it), .. }) => Some(it.clone()),
            _ => None,
        })
    }

    /// The characters of those strings among them that are sets of punctuation marks.
    fn written_marks(self) -> impl Iterator<Item = Literal> {
        let is_mark = |code: &u32| u8::try_from(*code).is_ok_and(|it| it.is_ascii_punctuation());
        let sets = self.written().filter_map(move |it| match it {
            Literal::String(codes) if codes.iter().all(is_mark) => Some(codes),
            _ => None,
        });
        sets.flatten().map(Literal::Char)
    }

    fn telling_marks(self) -> impl Iterator<Item = u32> {
        self.clues.marks.iter().map(|&mark| mark.into())
    }

    /// Whether a string may stand for a set of characters: it is searched, or has a name.
    fn is_set(self) -> bool {
        let outline = self.outline;
        let Some(parent) = outline[self.node].parent else { return false };
        let searches = |it| {
            matches!(
                outline.expr(it).and_then(build::name_of),
                Some("elem" | "notElem" | "oneOf" | "any")
            )
        };
        outline.children(parent).any(searches) || outline.children(parent).count() == 1
    }

    /// The values that the nodes of this binding had in failing tests.
    pub(super) fn seen_nearby(self) -> impl Iterator<Item = Literal> {
        let nodes = self.outline.units[self.outline[self.node].unit].nodes.clone();
        let variables = nodes.filter(move |&at| self.at(at).is_local());
        variables.filter_map(move |at| self.clues.seen.get(&at)).flatten().cloned()
    }

    /// The first number that each failing test expected in vain, and the one that it got.
    pub(super) fn wrong_numbers(self) -> impl Iterator<Item = (i64, i64)> {
        let mismatches = self.clues.mismatches.iter();
        mismatches.filter_map(|(expected, actual)| {
            numbers(expected).zip(numbers(actual)).find(|(e, a)| e != a)
        })
    }

    /// What a literal would be if it were the source of the wrong part of some output.
    fn corrected(self, literal: &[char]) -> Vec<String> {
        let mut corrections = Vec::new();
        for (expected, actual) in &self.clues.mismatches {
            let [expected, actual] = [expected, actual]
                .map(|text| text.replace("\\n", "\n").chars().collect::<Vec<_>>());
            let (start, ..) = differing(&expected, &actual);
            // The literal lies across the first difference, and what follows it is the same in both.
            for from in start.saturating_sub(literal.len())..=start {
                let Some(after) = actual[from..].strip_prefix(literal) else { continue };
                let after = &after[..after.len().min(4)];
                let mut ends = (start..=expected.len().min(start + literal.len() + 12))
                    .filter(|&end| expected[end..].starts_with(after));
                corrections.extend(ends.next().map(|end| expected[from..end].iter().collect()));
            }
        }
        corrections
    }

    /// What a literal may have been meant to be, with the cost of each.
    pub(super) fn instead_of(self, literal: &Literal) -> Vec<(Literal, f64)> {
        let mut found = vec![(literal.clone(), 0.0)];
        let same_kind =
            |other: &Literal| std::mem::discriminant(other) == std::mem::discriminant(literal);
        match literal {
            Literal::Integer(n) => {
                let n = i64::try_from(n).unwrap_or(0).clamp(-(1 << 60), 1 << 60);
                add(&mut found, [n + 1, n - 1].map(integer), costs::NEXT_NUMBER);
                add(
                    &mut found,
                    [0, 1, 2, n + 2, n - 2].into_iter().filter(|&m| m >= 0).map(integer),
                    costs::NEAR_NUMBER,
                );
                add(&mut found, [integer(-n)], costs::NEGATED_NUMBER);
                let shifted = self.wrong_numbers().flat_map(|(expected, actual)| {
                    let (gap, scaled) = (expected.checked_sub(actual), n.checked_mul(expected));
                    let scaled =
                        scaled.filter(|it| it.checked_rem(actual) == Some(0)).map(|it| it / actual);
                    [
                        gap.and_then(|it| n.checked_add(it)),
                        gap.and_then(|it| n.checked_sub(it)),
                        scaled,
                    ]
                });
                add(
                    &mut found,
                    shifted
                        .flatten()
                        .filter(|m| (0..=n.abs().max(10).saturating_mul(100)).contains(m))
                        .map(integer),
                    costs::IMPLIED_NUMBER,
                );
                add(
                    &mut found,
                    [n.saturating_mul(2), n / 2, n.saturating_mul(10), n / 10]
                        .into_iter()
                        .filter(|_| n > 2)
                        .map(integer),
                    costs::SCALED_NUMBER,
                );
                let smaller = (0..n - 2).rev().filter(|_| n <= SMALL_NUMBER);
                add(&mut found, smaller.map(integer), costs::SMALLER_NUMBER);
            }
            Literal::Fractional { mantissa, exponent } => {
                let scaled = |by| Literal::Fractional {
                    mantissa: mantissa.clone(),
                    exponent: exponent.saturating_add(by),
                };
                let nudged =
                    |by: i8| Literal::Fractional { mantissa: mantissa + by, exponent: *exponent };
                add(
                    &mut found,
                    [scaled(1), scaled(-1), nudged(1), integer(1)],
                    costs::NEAR_FRACTION,
                );
            }
            Literal::Char(code) => {
                let corrections = self.corrected(&Vec::from_iter(char::from_u32(*code)));
                let single = corrections.iter().filter(|text| text.chars().count() == 1);
                add(
                    &mut found,
                    single.flat_map(|text| text.chars()).map(|c| Literal::Char(c.into())),
                    costs::IMPLIED_CHARACTER,
                );
                let near = [code + 1, code.saturating_sub(1), code ^ 0x20];
                let is_alphanumeric =
                    |code: &u32| u8::try_from(*code).is_ok_and(|it| it.is_ascii_alphanumeric());
                let near =
                    near.into_iter().filter(|it| is_alphanumeric(code) && is_alphanumeric(it));
                add(&mut found, near.map(Literal::Char), costs::NEAR_CHARACTER);
                add(&mut found, self.telling_marks().map(Literal::Char), costs::TELLING_MARK);
                add(&mut found, self.written_marks(), costs::WRITTEN_MARK);
            }
            Literal::String(codes) => {
                let text: Vec<_> = codes.iter().copied().filter_map(char::from_u32).collect();
                add(
                    &mut found,
                    self.corrected(&text).iter().map(|it| build::string(it)),
                    costs::IMPLIED_STRING,
                );
                let seen = self.seen_nearby().filter_map(|it| match it {
                    Literal::Char(code) => Some(code),
                    _ => None,
                });
                let absent = self.telling_marks().chain(seen).filter(|it| !codes.contains(it));
                let larger = absent.map(|it| Literal::String([codes, &[it][..]].concat().into()));
                add(&mut found, larger.filter(|_| self.is_set()), costs::FURTHER_MEMBER);
                add(&mut found, [build::string("")], costs::EMPTY_STRING);
            }
        }
        add(&mut found, self.written().filter(same_kind).take(2 * TAKEN), costs::WRITTEN_LITERAL);
        // In a pattern, a test's own input would make a case for that test alone.
        if self.outline.expr(self.node).is_none() {
            return found.split_off(1);
        }
        let is_short =
            |it: &Literal| !matches!(it, Literal::String(text) if text.len() > SHORT_STRING);
        add(&mut found, self.seen_nearby().filter(same_kind).filter(is_short), costs::SEEN_LITERAL);
        // A bound that lets in a failing input belongs just below it.
        let below = self.seen_nearby().filter(same_kind).filter_map(|it| match it {
            Literal::Integer(n) => Some(Literal::Integer(n - 1)),
            _ => None,
        });
        add(&mut found, below.take(2), costs::SEEN_LITERAL);
        found.split_off(1)
    }

    /// The constants that a value of some type may be compared with, given some values that it had.
    pub(super) fn landmarks(self, ty: &Type, seen: &[Literal]) -> Vec<Term> {
        let mut found = Vec::new();
        if self.is_number(ty) {
            let is_integer = |it: &Literal| matches!(it, Literal::Integer(_));
            add(&mut found, [0, 1].map(integer), costs::ZERO_OR_ONE);
            add(&mut found, self.written().filter(is_integer), costs::WRITTEN_LANDMARK);
            add(&mut found, [2, 3, 10].map(integer), costs::ROUND_LANDMARK);
            let bounds = seen
                .iter()
                .filter_map(|it| if let Literal::Integer(n) = it { Some(n) } else { None });
            add(
                &mut found,
                bounds.flat_map(|n| [n - 1, n.clone()]).map(Literal::Integer),
                costs::SEEN_NUMBER_LANDMARK,
            );
        } else if ty.head() == Some(known::CHAR) {
            let is_char = |it: &Literal| matches!(it, Literal::Char(_));
            add(&mut found, self.telling_marks().map(Literal::Char), costs::TELLING_MARK_LANDMARK);
            add(&mut found, self.written().filter(is_char), costs::WRITTEN_LANDMARK);
            add(&mut found, self.written_marks(), costs::WRITTEN_MARK_LANDMARK);
            let marks = seen.iter().filter(|it| matches!(it, Literal::Char(c) if !char::from_u32(*c).is_some_and(char::is_alphanumeric)));
            add(&mut found, marks.cloned(), costs::SEEN_MARK_LANDMARK);
            add(
                &mut found,
                "01 ".chars().map(|c| Literal::Char(c.into())),
                costs::USUAL_CHARACTER_LANDMARK,
            );
        } else if ty.element().is_none() {
            return self.constants(ty);
        } else if is_string(ty) {
            add(
                &mut found,
                seen.iter()
                    .filter(
                        |it| matches!(it, Literal::String(text) if (1..=SHORT_STRING).contains(&text.len())),
                    )
                    .cloned(),
                costs::SEEN_STRING_LANDMARK,
            );
        }
        found.into_iter().map(|(literal, cost)| Term::new(build::literal(literal), cost)).collect()
    }
}
