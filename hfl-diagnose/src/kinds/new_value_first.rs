//! `insertWith` gives its function the new value first.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "new-value-first",
        title: "`insertWith` gives its function the new value first",
        text: "`Map.insertWith f key new` stores `f new old`, and `fromListWith` does the same. \
            With `(++)` later values therefore come first, and with `(-)` the old one is \
            subtracted. Use `flip`.",
        wrong: r#"
import qualified Data.Map as Map

-- | >>> rows [(1, "a"), (1, "b")]
-- [(1,"ab")]
rows :: [(Int, String)] -> [(Int, String)]
rows = Map.toList . Map.fromListWith (++)
"#,
        right: r#"
import qualified Data.Map as Map

-- | >>> rows [(1, "a"), (1, "b")]
-- [(1,"ab")]
rows :: [(Int, String)] -> [(Int, String)]
rows = Map.toList . Map.fromListWith (flip (++))
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let flipped = |call: &Call| {
        let (name, combine) = (subject.library_name(call.function), call.arguments.first()?);
        let message =
            format!("`{name}` gives this function the new value first, and the old one second.");
        Some(
            Finding::hunch(combine.span, message)
                .rewrite(format!("(flip {})", subject.atom(combine))),
        )
    };
    subject.uses(&["insertWith", "fromListWith"]).filter_map(flipped).collect()
}
