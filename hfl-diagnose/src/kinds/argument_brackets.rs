//! A function takes its argument before any operator is applied.

use hfl_syntax::Span;
use hfl_syntax::ast::{Binary, Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::quoted;
use crate::subject::{Subject, integer};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "argument-brackets",
        title: "A function takes its argument before any operator is applied",
        text: "Application binds more tightly than every operator, so `f n - 1` is `(f n) - 1`. An \
            argument that has an operator in it needs brackets.",
        wrong: "
-- | >>> total 3
-- 6
total :: Int -> Int
total 0 = 0
total n = n + total n - 1
",
        right: "
-- | >>> total 3
-- 6
total :: Int -> Int
total 0 = 0
total n = n + total (n - 1)
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let binary = |expr: &&Expr| match &expr.kind {
        ExprKind::Binary(binary) => cut_off(subject, binary),
        _ => None,
    };
    let mut found: Vec<Finding> = subject.exprs.iter().filter_map(binary).collect();
    found.sort_by_key(|finding| finding.standing == Standing::Hunch);
    found
}

/// The call just before an operator, whose last argument the operator may have been meant for.
fn cut_off(subject: &Subject, binary: &Binary) -> Option<Finding> {
    let mut call = &binary.left;
    while let ExprKind::Binary(inner) = &call.kind {
        call = &inner.right;
    }
    let ExprKind::App(function, arguments) = &call.kind else { return None };
    let last = arguments.last()?;
    let is_arithmetic =
        matches!(subject.library_name(&binary.operator), "+" | "-" | "*" | "/" | "div" | "mod");
    let may_fit =
        integer(&binary.right).is_some() || subject.type_of(last) == subject.type_of(&binary.right);
    if !is_arithmetic || !may_fit {
        return None;
    }
    let span = call.span.to(binary.right.span);
    let (before, after) =
        (Span { end: last.span.start, ..span }, Span { start: call.span.end, ..span });
    let reading = quoted(&format!("({}){}", subject.text(call.span), subject.text(after)));
    let message = format!(
        "{} is read as {reading}, since application binds more tightly than any operator.",
        subject.quote(span)
    );
    let new = format!("{}({})", subject.text(before), subject.text(last.span.to(after)));

    let clauses = subject.definition(function).map_or(&[][..], |it| it.clauses);
    let own = clauses.iter().find(|clause| clause.span.contains(span));
    let repeats = own.is_some_and(|clause| {
        let mut pairs = arguments.iter().zip(&clause.patterns);
        arguments.len() == clause.patterns.len()
            && pairs.all(|(argument, pattern)| subject.is_bound_by(argument, pattern))
    });
    if !repeats {
        return Some(Finding::hunch(span, message).rewrite(new));
    }
    let message = format!(
        "{message} So {} calls itself with the same argument.",
        subject.quote(function.span)
    );
    Some(Finding::new(Standing::Warning, span, message).rewrite(new).symptom(Symptom::NeverEnds))
}
