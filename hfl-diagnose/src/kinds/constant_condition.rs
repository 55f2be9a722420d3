//! No value equals two different things.

use hfl_syntax::ast::ExprKind;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "constant-condition",
        title: "No value equals two different things",
        text: "`x /= 1 || x /= 2` is always true, and `x == 1 && x == 2` never is. \"Neither one \
            nor the other\" is `x /= 1 && x /= 2`, or ‘x `notElem` [1, 2]’.",
        wrong: "
-- | >>> isWorkday 7
-- False
isWorkday :: Int -> Bool
isWorkday day = day /= 6 || day /= 7
",
        right: "
-- | >>> isWorkday 7
-- False
isWorkday :: Int -> Bool
isWorkday day = day /= 6 && day /= 7
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    subject.uses(&["||", "&&"]).filter_map(|call| settled(subject, call)).collect()
}

fn settled(subject: &Subject, call: &Call) -> Option<Finding> {
    let (joint, [left, mut right]) =
        (subject.library_name(call.function), call.arguments[..].try_into().ok()?);
    let (test, outcome, other) =
        if joint == "||" { ("/=", "true", "&&") } else { ("==", "false", "||") };
    let mut joints = vec![subject.renamed(call, other)];
    let whole = right.span;
    right = subject.applies(right, &[joint]).map_or(right, |[next, _]| next);
    let ([one, first], [same, second]) =
        (subject.applies(left, &[test])?, subject.applies(right, &[test])?);
    let differ = match (&first.kind, &second.kind) {
        (ExprKind::Literal(first), ExprKind::Literal(second)) => {
            first != second && std::mem::discriminant(first) == std::mem::discriminant(second)
        }
        (ExprKind::Con(_), ExprKind::Con(_)) => {
            subject.resolution(first) != subject.resolution(second)
        }
        _ => false,
    };
    if !differ || subject.text(one.span) != subject.text(same.span) {
        return None;
    }
    joints.extend(
        subject
            .uses(&[joint])
            .filter(|it| whole.contains(it.span))
            .map(|it| subject.renamed(it, other)),
    );
    let [value, first, second] = [one, first, second].map(|it| subject.quote(it.span));
    let message =
        format!("This is always {outcome}, since {value} cannot be both {first} and {second}.");
    Some(
        Finding::new(Standing::Warning, call.span, message)
            .advice(format!("Join the tests with `{other}`."))
            .edits(joints),
    )
}
