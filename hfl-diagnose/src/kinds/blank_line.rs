//! `lines` keeps the empty lines.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "blank-line",
        title: "`lines` keeps the empty lines",
        text: "A blank line, even one at the end of a file, becomes the empty string. `read`, \
            `head` and most patterns then fail on it. Filter such lines out before parsing.",
        wrong: r#"
-- | >>> total "1\n\n2\n"
-- 3
total :: String -> Int
total text = sum (map read (lines text))
"#,
        right: r#"
-- | >>> total "1\n\n2\n"
-- 3
total :: String -> Int
total text = sum (map read (filter (not . null) (lines text)))
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let unfiltered = |call: &Call| {
        let lines = subject.text(call.function.span);
        let new = match call.arguments[..] {
            [_] => format!("filter (not . null) ({})", subject.text(call.span)),
            _ => subject.stage(call, format!("filter (not . null) . {lines}")),
        };
        let message = "The input has a blank line, which `lines` keeps as the empty string.";
        Finding::hunch(call.span, message).rewrite(new)
    };
    subject.uses(&["lines"]).map(unfiltered).collect()
}
