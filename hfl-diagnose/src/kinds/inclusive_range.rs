//! A range includes its last number.

use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Subject, integer};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "inclusive-range",
        title: "A range includes its last number",
        text: "`[0 .. n]` has `n + 1` elements. The indices of a list run from 0 to `length xs - \
            1`.",
        wrong: r#"
-- | >>> numbered "ab"
-- [(0,'a'),(1,'b')]
numbered :: [a] -> [(Int, a)]
numbered xs = [(i, xs !! i) | i <- [0 .. length xs]]
"#,
        right: r#"
-- | >>> numbered "ab"
-- [(0,'a'),(1,'b')]
numbered :: [a] -> [(Int, a)]
numbered xs = [(i, xs !! i) | i <- [0 .. length xs - 1]]
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let too_long = |range: &&Expr| {
        let ExprKind::Range { from, then: None, to: Some(to) } = &range.kind else { return None };
        (integer(from) == Some(0) && integer(to).is_none()).then_some(())?;
        let message = format!(
            "A range includes both ends, so one that starts at 0 has an element too many: {} itself.",
            subject.quote(to.span)
        );
        Some(
            Finding::hunch(range.span, message)
                .rewrite(format!("[0 .. {} - 1]", subject.text(to.span))),
        )
    };
    subject.exprs.iter().filter_map(too_long).collect()
}
