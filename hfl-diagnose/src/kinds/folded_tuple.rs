//! To `length`, `sum` and `maximum`, a pair holds one element.

use hfl_syntax::Span;
use hfl_syntax::ast::ExprKind;
use hfl_types::known;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "folded-tuple",
        title: "To `length`, `sum` and `maximum`, a pair holds one element",
        text: "These functions work on any container, and a tuple counts as a container of its last \
            component alone. So `length (1, 2)` is 1 and `maximum (9, 2)` is 2. Use a list, or \
            `max` for two values.",
        wrong: "
-- | >>> longer 9 2
-- 9
longer :: Int -> Int -> Int
longer a b = maximum (a, b)
",
        right: "
-- | >>> longer 9 2
-- 9
longer :: Int -> Int -> Int
longer a b = maximum [a, b]
",
    },
    detectors: &[Detector::Reads(find)],
};

const FOLDS: &[&str] = &[
    "length", "maximum", "minimum", "sum", "product", "elem", "notElem", "null", "and", "or",
    "any", "all", "concat",
];

fn find(subject: &Subject) -> Vec<Finding> {
    let of_tuple = |call: &Call| {
        let container = *subject.type_of(call.function)?.uncurried().0.last()?;
        known::tuple_size(container.head()?)?;
        let name = subject.library_name(call.function);
        let message =
            format!("`{name}` is given a tuple here, and looks only at its last component.");
        let finding = Finding::new(Standing::Warning, call.span, message)
            .advice("Use a list, or take the tuple apart.");
        let written = call.arguments.last().filter(|it| matches!(it.kind, ExprKind::Tuple(_)));
        let listed = |span: Span| {
            let inside = subject.text(Span { start: span.start + 1, end: span.end - 1 });
            (span, format!("[{inside}]"))
        };
        Some(finding.edits(written.map(|tuple| listed(tuple.span))))
    };
    subject.uses(FOLDS).filter_map(of_tuple).collect()
}
