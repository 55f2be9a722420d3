//! A range counts upwards unless it is given a step.

use hfl_syntax::ast::{Expr, ExprKind, Literal};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::{Subject, integer};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "descending-range",
        title: "A range counts upwards unless it is given a step",
        text: "`[5 .. 1]` is the empty list. To count down, give the second element too: `[5, 4 .. \
            1]`.",
        wrong: "
-- | >>> countdown 3
-- [3,2,1]
countdown :: Int -> [Int]
countdown n = [n .. 1]
",
        right: "
-- | >>> countdown 3
-- [3,2,1]
countdown :: Int -> [Int]
countdown n = [n, n - 1 .. 1]
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let constant = |bound: &Expr| match bound.kind {
        ExprKind::Literal(Literal::Char(code)) => Some(code.into()),
        _ => integer(bound),
    };
    let downwards = |range: &&Expr| {
        let ExprKind::Range { from, then: None, to: Some(to) } = &range.kind else { return None };
        let standing = match (constant(from), constant(to)) {
            (Some(from), Some(to)) if from > to => Standing::Warning,
            (Some(_), Some(_)) | (Some(..=1), None) => return None,
            _ => Standing::Hunch,
        };
        let [first, last] = [from, to].map(|bound| subject.text(bound.span));
        let new = match integer(from) {
            Some(from) => format!("[{first}, {} .. {last}]", from - 1),
            None if subject.has_type(from, &["Int", "Integer"]) => {
                format!("[{first}, {first} - 1 .. {last}]")
            }
            None => subject.in_place_of(range, format!("reverse [{last} .. {first}]")),
        };
        let message = format!(
            "A range counts upwards, so {} is empty when it starts above its end.",
            subject.quote(range.span)
        );
        Some(Finding::new(standing, range.span, message).rewrite(new))
    };
    subject.exprs.iter().filter_map(downwards).collect()
}
