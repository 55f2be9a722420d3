//! `div` drops the remainder, and nothing brings it back.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "early-division",
        title: "`div` drops the remainder, and nothing brings it back",
        text: "Division of whole numbers rounds at once. If the quotient is then multiplied, or \
            made a fraction, the part that was dropped stays lost. Multiply first, or convert \
            first and divide with `/`.",
        wrong: "
-- | >>> percent 1 4
-- 25
percent :: Int -> Int -> Int
percent part whole = part `div` whole * 100
",
        right: "
-- | >>> percent 1 4
-- 25
percent :: Int -> Int -> Int
percent part whole = part * 100 `div` whole
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for call in subject.uses(&["*", "fromIntegral"]) {
        for (index, &quotient) in call.arguments.iter().enumerate() {
            let Some(parts) = subject.applies::<2>(quotient, &["div", "quot"]) else { continue };
            let [above, below] = parts.map(|part| subject.atom(part));
            let (next, new) = match call.arguments[..] {
                [_] => ("converted", format!("fromIntegral {above} / fromIntegral {below}")),
                _ => {
                    let division = subject
                        .call(quotient)
                        .map_or("div", |it| subject.library_name(it.function));
                    let factor = subject.atom(call.arguments[usize::from(index == 0)]);
                    ("multiplied", format!("{above} * {factor} `{division}` {below}"))
                }
            };
            let quotient = subject.quote(quotient.unparenthesised().span);
            let message = format!(
                "{quotient} is rounded to a whole number before it is {next}, so its remainder is lost."
            );
            found.push(Finding::hunch(call.span, message).rewrite(new));
        }
    }
    found
}
