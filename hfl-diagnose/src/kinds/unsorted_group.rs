//! `group` joins only equal neighbours.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::spelling::quoted;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "unsorted-group",
        title: "`group` joins only equal neighbours",
        text: "`group [1, 2, 1]` is `[[1], [2], [1]]`. To bring all equal elements together, sort \
            the list first.",
        wrong: r#"
import Data.List

-- | >>> counts "abab"
-- [2,2]
counts :: String -> [Int]
counts letters = map length (group letters)
"#,
        right: r#"
import Data.List

-- | >>> counts "abab"
-- [2,2]
counts :: String -> [Int]
counts letters = map length (group (sort letters))
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let unsorted = |call: &Call| {
        let name = subject.library_name(call.function);
        let (sorter, sort) = match (name, call.arguments.first()) {
            ("group", _) => ("sort", "sort".into()),
            (_, Some(test)) if let Some([_, key]) = subject.applies(test, &["on"]) => {
                ("sortOn", format!("sortOn {}", subject.atom(key)))
            }
            _ => ("sort", "sort".into()),
        };
        let edit = match call.arguments.last() {
            Some(list) if call.arguments.len() == subject.arity(call) => {
                (list.span, format!("({sort} {})", subject.atom(list)))
            }
            _ => (call.span, subject.stage(call, format!("{} . {sort}", subject.text(call.span)))),
        };
        let message = format!(
            "`{name}` joins only equal neighbours, and in this list equal elements stand apart."
        );
        let finding = Finding::hunch(call.span, message)
            .advice(format!("Sort the list first, with {}.", quoted(&sort)));
        finding.edits([edit]).importing(subject, "Data.List", sorter)
    };
    subject.uses(&["group", "groupBy"]).map(unsorted).collect()
}
