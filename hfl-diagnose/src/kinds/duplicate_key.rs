//! A map holds one value for each key.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "duplicate-key",
        title: "A map holds one value for each key",
        text: "`Map.fromList` and `Map.insert` replace an earlier value, and `Map.union` keeps \
            the left one. To combine them, use `fromListWith`, `insertWith` or `unionWith`.",
        wrong: r#"
import qualified Data.Map as Map

-- | >>> totals [("tea", 2), ("tea", 3)]
-- [("tea",5)]
totals :: [(String, Int)] -> [(String, Int)]
totals = Map.toList . Map.fromList
"#,
        right: r#"
import qualified Data.Map as Map

-- | >>> totals [("tea", 2), ("tea", 3)]
-- [("tea",5)]
totals :: [(String, Int)] -> [(String, Int)]
totals = Map.toList . Map.fromListWith (+)
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for call in subject.uses(&["fromList", "insert", "union", "unions"]) {
        let name = subject.library_name(call.function);
        let result = subject.type_of(call.function).map(|ty| ty.uncurried().1);
        if !matches!(subject.type_name(result), "Map" | "IntMap" | "HashMap") {
            continue;
        }
        let kept = if name.starts_with("union") { "leftmost" } else { "latest" };
        let message =
            format!("A key comes more than once, and `{name}` keeps only its {kept} value.");
        let holds_lists = result.and_then(|it| it.arguments().last()?.element()).is_some();
        for combine in if holds_lists { &["(++)", "(flip (++))"][..] } else { &["(+)"] } {
            let function =
                format!("{}With {combine}", subject.text(call.function.span).trim_matches('`'));
            let edit = match call.arguments[..] {
                [left, right] if left.span < call.function.span => (
                    call.span,
                    format!("{function} {} {}", subject.atom(left), subject.atom(right)),
                ),
                _ => (call.function.span, subject.in_place_of(call.function, function.clone())),
            };
            found.push(
                Finding::hunch(call.span, &message)
                    .advice(format!("Combine the values, with `{function}`."))
                    .edits([edit]),
            );
        }
    }
    found
}
