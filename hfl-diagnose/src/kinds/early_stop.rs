//! `takeWhile` stops at the first element that fails.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "early-stop",
        title: "`takeWhile` stops at the first element that fails",
        text: "`takeWhile` and `dropWhile` look only at the front of a list. To keep or drop \
            every element that fits, wherever it stands, use `filter`.",
        wrong: "
-- | >>> gains [3, -1, 4]
-- [3,4]
gains :: [Int] -> [Int]
gains = takeWhile (> 0)
",
        right: "
-- | >>> gains [3, -1, 4]
-- [3,4]
gains :: [Int] -> [Int]
gains = filter (> 0)
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let stopping = |call: &Call| {
        let (name, test) = (subject.library_name(call.function), call.arguments.first()?);
        let negated =
            (name == "dropWhile").then(|| (test.span, format!("(not . {})", subject.atom(test))));
        let message = format!(
            "`{name}` stops at the first element that fails its test, and never looks at the later ones."
        );
        let finding =
            Finding::hunch(call.span, message).advice("Use `filter`, which tests every element.");
        Some(finding.edits(negated.into_iter().chain([subject.renamed(call, "filter")])))
    };
    subject.uses(&["takeWhile", "dropWhile"]).filter_map(stopping).collect()
}
