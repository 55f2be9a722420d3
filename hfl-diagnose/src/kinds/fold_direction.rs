//! `foldl` and `foldr` group in opposite ways.

use hfl_syntax::ast::ExprKind;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "fold-direction",
        title: "`foldl` and `foldr` group in opposite ways",
        text: "`foldl f z [a, b]` is `f (f z a) b`: it starts at the left, and `f` gets the \
            accumulator first. `foldr f z [a, b]` is `f a (f b z)`: it starts at the right, \
            and `f` gets the element first. Where both have one type, the compiler cannot \
            notice a mix-up.",
        wrong: "
-- | >>> left 100 [10, 20]
-- 70
left :: Int -> [Int] -> Int
left budget costs = foldr (-) budget costs
",
        right: "
-- | >>> left 100 [10, 20]
-- 70
left :: Int -> [Int] -> Int
left budget costs = foldl (-) budget costs
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for call in subject.uses(&["foldr", "foldl", "foldl'", "foldr1", "foldl1"]) {
        let (name, Some(step)) = (subject.library_name(call.function), call.arguments.first())
        else {
            continue;
        };
        let (start, first, other) = match name {
            "foldr" => ("right", "the element", "foldl"),
            "foldr1" => ("right", "the element", "foldl1"),
            "foldl1" => ("left", "the accumulator", "foldr1"),
            _ => ("left", "the accumulator", "foldr"),
        };
        let message = format!(
            "`{name}` starts at the {start} end of the list, and gives its function {first} as the first argument."
        );
        let finding = |advice: String| Finding::hunch(call.span, &message).advice(advice);
        let swap = match &step.unparenthesised().kind {
            ExprKind::Lambda(patterns, _) if let [one, two] = &patterns[..] => {
                vec![
                    (one.span, subject.text(two.span).into()),
                    (two.span, subject.text(one.span).into()),
                ]
            }
            _ => vec![(step.span, format!("(flip {})", subject.atom(step)))],
        };
        let turn = subject.renamed(call, other);
        found.push(finding(format!("Use `{other}`.")).edits([turn.clone()]));
        found.push(finding("Swap the function's two parameters.".into()).edits(swap.clone()));
        found.push(
            finding(format!("Use `{other}`, and swap the function's two parameters."))
                .edits(swap.into_iter().chain([turn])),
        );
    }
    found
}
