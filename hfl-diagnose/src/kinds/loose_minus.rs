//! A prefix minus binds as loosely as subtraction.

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::spelling::quoted;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "loose-minus",
        title: "A prefix minus binds as loosely as subtraction",
        text: "Minus before a number has the precedence of `+` and `-`, so `mod`, `div` and `^` are \
            applied first and their result is negated. Put a negative operand in brackets.",
        wrong: "
-- | >>> back 1
-- 11
back :: Int -> Int
back hours = -hours `mod` 12
",
        right: "
-- | >>> back 1
-- 11
back :: Int -> Int
back hours = (-hours) `mod` 12
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let loose = |negation: &&Expr| {
        let ExprKind::Negate(operand) = &negation.kind else { return None };
        let ExprKind::Binary(binary) = &operand.kind else { return None };
        let standing = match subject.library_name(&binary.operator) {
            "mod" => Standing::Warning,
            "div" | "^" | "**" => Standing::Hunch,
            _ => return None,
        };
        let reading = quoted(&format!("-({})", subject.text(operand.span)));
        let message = format!("A prefix minus binds loosely, so this is read as {reading}.");
        let rest = subject.text(Span { start: binary.left.span.end, ..operand.span });
        let new = format!("(-{}){rest}", subject.text(binary.left.span));
        Some(Finding::new(standing, negation.span, message).rewrite(new))
    };
    subject.exprs.iter().filter_map(loose).collect()
}
