//! `delete` removes only the first match.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "first-only",
        title: "`delete` removes only the first match",
        text: "`delete x` takes one `x` out of a list, and `xs \\\\ ys` takes out one for each \
            element of `ys`. To remove them all, use `filter`.",
        wrong: r#"
import Data.List

-- | >>> compact "a b c"
-- "abc"
compact :: String -> String
compact = delete ' '
"#,
        right: r#"
-- | >>> compact "a b c"
-- "abc"
compact :: String -> String
compact = filter (/= ' ')
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let once = |call: &Call| {
        let name = subject.library_name(call.function);
        let atoms: Vec<String> = call.arguments.iter().map(|it| subject.atom(it)).collect();
        let new = match (name, &atoms[..]) {
            ("delete", [unwanted]) => format!("filter (/= {unwanted})"),
            ("delete", [unwanted, list]) => format!("filter (/= {unwanted}) {list}"),
            (_, [list, unwanted]) => format!("filter (`notElem` {unwanted}) {list}"),
            _ => return None,
        };
        let message = format!(
            "`{name}` removes only the first occurrence of an element, and leaves any others."
        );
        (subject.type_name(subject.parameter_type(call, 1)) == "[]")
            .then(|| Finding::hunch(call.span, message).rewrite(new))
    };
    subject.uses(&["delete", "\\\\"]).filter_map(once).collect()
}
