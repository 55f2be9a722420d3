//! A list that is walked twice stays in memory.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "retained-list",
        title: "A list that is walked twice stays in memory",
        text: "A list is made as it is used, and thrown away behind. But in `sum xs / length xs` \
            the second walk still needs `xs` while the first goes on, so all of it is kept. \
            Get both results in one strict fold.",
        wrong: "
-- | >>> mean (map abs [1 .. 20000000])
-- 10000000
mean :: [Int] -> Int
mean xs = sum xs `div` length xs
",
        right: r"
import Data.List

-- | >>> mean (map abs [1 .. 900000])
-- 450000
mean :: [Int] -> Int
mean = uncurry div . foldl' (\(!total, !count) x -> (total + x, count + 1)) (0, 0)
",
    },
    detectors: &[Detector::Reads(find)],
};

const WALKS: &[&str] =
    &["sum", "length", "genericLength", "product", "maximum", "minimum", "last", "foldl'"];

fn find(subject: &Subject) -> Vec<Finding> {
    let walked = |call: &Call| {
        let list = call.arguments.last().filter(|it| subject.has_type(it, &["[]"]))?;
        subject.resolution(list)
    };
    let walks: Vec<&Call> = subject.uses(WALKS).filter(|call| walked(call).is_some()).collect();
    let twice = |pair: &[&Call]| {
        (walked(pair[0]) == walked(pair[1])
            && !subject.are_alternatives(pair[0].span, pair[1].span))
        .then_some(())?;
        let list = subject.quote(pair[0].arguments.last()?.span);
        let [first, second] = [pair[0], pair[1]].map(|call| subject.library_name(call.function));
        let message = format!(
            "`{first}` and `{second}` each walk {list}, so all of it stays in memory until both are done."
        );
        let finding = Finding::new(Standing::Remark, pair[0].span, message)
            .reach(pair.iter().map(|it| it.span))
            .symptom(Symptom::FillsMemory);
        Some(finding.advice("Get both results in one pass, with `foldl'` and a bang on each part of the accumulator."))
    };
    walks.windows(2).filter_map(twice).collect()
}
