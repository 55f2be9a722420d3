//! `rem` and `quot` round towards zero, and `mod` and `div` round down.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "negative-division",
        title: "`rem` and `quot` round towards zero, and `mod` and `div` round down",
        text: "They agree on positive numbers. But ‘(-1) `rem` 5’ is -1 where ‘(-1) `mod` 5’ is \
            4, and ‘(-7) `quot` 2’ is -3 where ‘(-7) `div` 2’ is -4. To wrap round, use `mod`.",
        wrong: "
-- | >>> previousDay 0
-- 6
previousDay :: Int -> Int
previousDay day = (day - 1) `rem` 7
",
        right: "
-- | >>> previousDay 0
-- 6
previousDay :: Int -> Int
previousDay day = (day - 1) `mod` 7
",
    },
    detectors: &[Detector::Reads(find)],
};

/// Each function, what it does with a negative number, and its counterpart.
const PAIRS: &[(&str, &str, &str)] = &[
    ("rem", "gives a negative remainder", "mod"),
    ("mod", "gives a remainder with the sign of the divisor", "rem"),
    ("quot", "rounds towards zero", "div"),
    ("div", "rounds down, away from zero", "quot"),
    ("quotRem", "rounds towards zero", "divMod"),
    ("divMod", "rounds down, away from zero", "quotRem"),
    ("truncate", "rounds towards zero", "floor"),
    ("floor", "rounds down, away from zero", "truncate"),
];

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for &(name, effect, other) in PAIRS {
        for call in subject.uses(&[name]) {
            let finding = Finding::hunch(
                call.span,
                format!("A negative number gets here, and on those `{name}` {effect}."),
            );
            found.push(
                finding.advice(format!("Use `{other}`.")).edits([subject.renamed(call, other)]),
            );
        }
    }
    found
}
