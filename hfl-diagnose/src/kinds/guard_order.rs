//! The first guard that holds is the one that is used.

use hfl_syntax::ast::{Body, Clause, Expr, Guarded, Statement, StatementKind};
use hfl_syntax::with_stack;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::{Subject, integer};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "guard-order",
        title: "The first guard that holds is the one that is used",
        text: "Guards are tried from the top. If a wide test such as `n >= 50` stands above a \
            narrow one such as `n >= 90`, the narrow one never gets its turn. Put the \
            narrowest first.",
        wrong: r#"
-- | >>> grade 95
-- "distinction"
grade :: Int -> String
grade mark
  | mark >= 50 = "pass"
  | mark >= 90 = "distinction"
  | otherwise = "fail"
"#,
        right: r#"
-- | >>> grade 95
-- "distinction"
grade :: Int -> String
grade mark
  | mark >= 90 = "distinction"
  | mark >= 50 = "pass"
  | otherwise = "fail"
"#,
    },
    detectors: &[Detector::Reads(find)],
};

/// Each guard is compared with all before it.
const MOST_GUARDS: usize = 50;

fn find(subject: &Subject) -> Vec<Finding> {
    let clauses = subject.matches.iter().flat_map(|it| it.1);
    let in_clause = |clause: &'_ Clause| match &clause.rhs.body {
        Body::Guarded(guarded) if guarded.len() <= MOST_GUARDS => disorder(subject, guarded),
        _ => None,
    };
    clauses.filter_map(in_clause).collect()
}

fn disorder(subject: &Subject, guarded: &[Guarded]) -> Option<Finding> {
    let hides = |above: &Guarded, below: &Guarded| {
        test(above).zip(test(below)).is_some_and(|(above, below)| implies(subject, below, above))
    };
    let (mut sorted, mut first): (Vec<&Guarded>, _) = (Vec::new(), None);
    for guard in guarded {
        let place = sorted.iter().position(|above| hides(above, guard));
        first = first.or(place.map(|place| (sorted[place], guard)));
        sorted.insert(place.unwrap_or(sorted.len()), guard);
    }
    let (above, below) = first?;
    let (wide, narrow, line) = (test(above)?.span, test(below)?.span, subject.line(above.span));
    let message = format!(
        "This guard can never be reached: whenever {} holds, so does {} on line {line}, which is tried first.",
        subject.quote(narrow),
        subject.quote(wide),
    );
    let moves =
        guarded.iter().zip(sorted).map(|(old, new)| (old.span, subject.text(new.span).into()));
    let finding = Finding::new(Standing::Warning, narrow, message).reach([above.body.span]);
    Some(
        finding
            .advice(format!("Put the narrowest test first: move it above line {line}."))
            .layout(moves),
    )
}

fn test(guarded: &Guarded) -> Option<&Expr> {
    match &guarded.guards[..] {
        [Statement { kind: StatementKind::Expr(test), .. }] => Some(test),
        _ => None,
    }
}

/// Whether one test is sure to hold if another does.
fn implies(subject: &Subject, narrow: &Expr, wide: &Expr) -> bool {
    let implies = |narrow, wide| with_stack(|| implies(subject, narrow, wide));
    let is_same = |one: &Expr, other: &Expr| {
        subject.text(one.unparenthesised().span) == subject.text(other.unparenthesised().span)
    };
    if is_same(narrow, wide) {
        return !matches!(subject.library_name(wide), "otherwise" | "True");
    }
    if let Some(parts) = subject.applies::<2>(narrow, &["&&"]) {
        return parts.into_iter().any(|part| implies(part, wide));
    }
    if let (Some((one, multiple)), Some((other, factor))) =
        (divisor(subject, narrow), divisor(subject, wide))
    {
        return is_same(one, other) && multiple.checked_rem(factor) == Some(0);
    }
    bounds(subject, narrow).zip(bounds(subject, wide)).is_some_and(|(narrow, wide)| {
        is_same(narrow.0, wide.0) && wide.1 <= narrow.1 && narrow.2 <= wide.2
    })
}

const NUMBERS: &[&str] = &["Int", "Integer", "Double", "Float"];

/// The number and the divisor of ‘n `mod` 3 == 0’.
fn divisor<'a>(subject: &Subject, test: &'a Expr) -> Option<(&'a Expr, i64)> {
    let [rest, _] = subject.applies(test, &["=="]).filter(|[_, it]| integer(it) == Some(0))?;
    let [number, divisor] = subject.applies(rest, &["mod", "rem"])?;
    subject.has_type(number, NUMBERS).then_some((number, integer(divisor)?))
}

/// What a test compares with a number, and twice the least and the greatest value that it lets
/// through. An odd bound stands for all that lies between two whole numbers.
fn bounds<'a>(subject: &Subject, test: &'a Expr) -> Option<(&'a Expr, i64, i64)> {
    let call = subject.call(test)?;
    let [value, limit] = call.arguments[..] else { return None };
    let limit = i64::from(i32::try_from(integer(limit)?).ok()?) * 2;
    let (least, greatest) = match subject.library_name(call.function) {
        "==" => (limit, limit),
        ">=" => (limit, i64::MAX),
        ">" => (limit + 1, i64::MAX),
        "<=" => (i64::MIN, limit),
        "<" => (i64::MIN, limit - 1),
        _ => return None,
    };
    subject.has_type(value, NUMBERS).then_some((value, least, greatest))
}
