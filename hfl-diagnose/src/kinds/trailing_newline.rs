//! `unlines` ends the last line too.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "trailing-newline",
        title: "`unlines` ends the last line too",
        text: "`unlines [\"a\", \"b\"]` is `\"a\\nb\\n\"`. To put line breaks only between the \
            lines, use `intercalate \"\\n\"`.",
        wrong: r#"
-- | >>> verse ["a", "b"]
-- "a\nb"
verse :: [String] -> String
verse = unlines
"#,
        right: r#"
import Data.List

-- | >>> verse ["a", "b"]
-- "a\nb"
verse :: [String] -> String
verse = intercalate "\n"
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let ending = |call: &Call| {
        let new = subject.in_place_of(call.function, r#"intercalate "\n""#.into());
        let finding = Finding::hunch(
            call.function.span,
            "`unlines` puts a line break after every line, the last one too.",
        );
        finding.rewrite(new).importing(subject, "Data.List", "intercalate")
    };
    subject.uses(&["unlines"]).map(ending).collect()
}
