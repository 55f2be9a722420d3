//! A range of fractions runs up to half a step past its limit.

use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "float-range",
        title: "A range of fractions runs up to half a step past its limit",
        text: "To allow for rounding, `[a, b .. c]` on `Double` goes on until half a step beyond \
            `c`, so `[0, 2 .. 5]` ends in 6. Cut it with `takeWhile`, or count in whole numbers \
            and scale.",
        wrong: "
-- | >>> marks 5
-- [0.0,2.0,4.0]
marks :: Double -> [Double]
marks end = [0, 2 .. end]
",
        right: "
-- | >>> marks 5
-- [0.0,2.0,4.0]
marks :: Double -> [Double]
marks end = takeWhile (<= end) [0, 2 .. end]
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let overshoot = |range: &&Expr| {
        let ExprKind::Range { to: Some(limit), .. } = &range.kind else { return None };
        subject.has_type(limit, &["Double", "Float", "Ratio"]).then_some(())?;
        let message = format!(
            "A range of fractional numbers goes on up to half a step past its limit, {}.",
            subject.quote(limit.span)
        );
        let new = format!("takeWhile (<= {}) {}", subject.atom(limit), subject.text(range.span));
        Some(Finding::hunch(range.span, message).rewrite(subject.in_place_of(range, new)))
    };
    subject.exprs.iter().filter_map(overshoot).collect()
}
