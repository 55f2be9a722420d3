//! Of equal elements, `maximumBy` gives the last.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "last-of-equals",
        title: "Of equal elements, `maximumBy` gives the last",
        text: "`maximumBy` keeps the later of two that compare equal, while `minimumBy` keeps the \
            earlier. To get the first of the largest, use `minimumBy` with the comparison \
            flipped.",
        wrong: r#"
import Data.List
import Data.Ord

-- | >>> longest ["ab", "cd"]
-- "ab"
longest :: [String] -> String
longest = maximumBy (comparing length)
"#,
        right: r#"
import Data.List
import Data.Ord

-- | >>> longest ["ab", "cd"]
-- "ab"
longest :: [String] -> String
longest = minimumBy (flip (comparing length))
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let tied = |call: &Call| {
        let order = call.arguments.first()?;
        let (message, other) = match subject.library_name(call.function) {
            "maximumBy" => (
                "Several elements tie for the largest, and `maximumBy` gives the last of them.",
                "minimumBy",
            ),
            _ => (
                "Several elements tie for the smallest, and `minimumBy` gives the first of them.",
                "maximumBy",
            ),
        };
        let new = format!("{other} (flip {})", subject.atom(order));
        Some(Finding::hunch(call.function.span.to(order.span), message).rewrite(new).importing(
            subject,
            "Data.List",
            other,
        ))
    };
    subject.uses(&["maximumBy", "minimumBy"]).filter_map(tied).collect()
}
