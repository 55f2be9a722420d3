//! `groupBy` compares with the first element of a group, not with the neighbour.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::spelling::at;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "group-by-first",
        title: "`groupBy` compares with the first element of a group, not with the neighbour",
        text: "`groupBy` expects a test like equality. It compares each element with the one that \
            started the group, so a test such as `<` or \"is close to\" cuts the list in the \
            wrong places.",
        wrong: r"
import Data.List

-- | >>> runs [1, 2, 3, 7]
-- [[1,2,3],[7]]
runs :: [Int] -> [[Int]]
runs = groupBy (\a b -> b == a + 1)
",
        right: "
-- | >>> runs [1, 2, 3, 7]
-- [[1,2,3],[7]]
runs :: [Int] -> [[Int]]
runs = foldr add []
  where
    add a (run@(b : _) : rest) | b == a + 1 = (a : run) : rest
    add a rest = [a] : rest
",
    },
    detectors: &[Detector::Reads(find)],
};

const HELPER: &str = "

NAME :: (a -> a -> Bool) -> [a] -> [[a]]
NAME together = foldr add []
  where
    add x (run@(next : _) : runs) | together x next = (x : run) : runs
    add x runs = [x] : runs";

fn find(subject: &Subject) -> Vec<Finding> {
    let by_first = |call: &Call| {
        let name = subject.unused_name("groupNeighbours");
        let end =
            subject.module.syntax.decls.iter().find(|decl| decl.span.contains(call.span))?.span.end;
        let message =
            "`groupBy` compares each element with the first of its group, not with its neighbour.";
        let finding =
            Finding::hunch(call.span, message).advice("Use a function that compares neighbours.");
        Some(finding.layout([(at(end), HELPER.replace("NAME", &name)), (call.function.span, name)]))
    };
    subject.uses(&["groupBy"]).filter_map(by_first).collect()
}
