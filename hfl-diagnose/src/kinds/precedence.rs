//! Operators group by their precedence, not by their spacing.

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::spelling::quoted;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "precedence",
        title: "Operators group by their precedence, not by their spacing",
        text: "`*`, `/`, `div` and `mod` are applied before `+` and `-`, and `&&` before `||`. \
            Operators of one level go from left to right, so `a / 2 * b` multiplies by `b`. \
            Brackets say otherwise.",
        wrong: "
-- | >>> middle 2 6
-- 4
middle :: Int -> Int -> Int
middle low high = low + high `div` 2
",
        right: "
-- | >>> middle 2 6
-- 4
middle :: Int -> Int -> Int
middle low high = (low + high) `div` 2
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for outer in &subject.exprs {
        let ExprKind::Binary(binary) = &outer.kind else { continue };
        let operator = subject.library_name(&binary.operator);
        if let ExprKind::Binary(right) = &binary.right.kind
            && is_confused(operator, subject.library_name(&right.operator))
        {
            found.push(regrouped(
                subject,
                outer,
                binary.right.span,
                binary.left.span.to(right.left.span),
            ));
        }
        if let ExprKind::Binary(left) = &binary.left.kind
            && is_confused(operator, subject.library_name(&left.operator))
        {
            found.push(regrouped(
                subject,
                outer,
                binary.left.span,
                left.right.span.to(binary.right.span),
            ));
        }
    }
    // Division is what is most often expected to wait.
    found.sort_by_key(|finding| !subject.text(finding.span).contains(['/', '`']));
    found
}

/// Whether people expect `outer`, which is applied last, to be applied before `inner`.
fn is_confused(outer: &str, inner: &str) -> bool {
    matches!(
        (outer, inner),
        ("+" | "-", "*" | "/" | "div" | "mod" | "quot" | "rem" | "^")
            | ("+" | "-", "-")
            | ("/" | "div" | "mod", "^" | "**")
            | ("*", "/" | "div" | "mod")
            | ("||", "&&")
    )
}

fn regrouped(subject: &Subject, whole: &Expr, actual: Span, meant: Span) -> Finding {
    let bracketing = |part: Span| {
        let (before, after) =
            (Span { end: part.start, ..whole.span }, Span { start: part.end, ..whole.span });
        format!("{}({}){}", subject.text(before), subject.text(part), subject.text(after))
    };
    let message = format!(
        "By the precedence of its operators, this is read as {}.",
        quoted(&bracketing(actual))
    );
    Finding::hunch(whole.span, message).rewrite(bracketing(meant))
}
