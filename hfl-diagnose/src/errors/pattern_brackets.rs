//! A pattern with parts needs round brackets.

use hfl_syntax::ast::{DeclKind, PatternKind};
use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "pattern-brackets",
        title: "A pattern with parts needs round brackets",
        text: "On the left of `=`, each word is another parameter. A constructor with its fields, \
            as in `(Just x)` or `(x:xs)`, must be in round brackets to count as one.",
        wrong: "
size :: [a] -> Int
size [] = 0
size x:xs = 1 + size xs
",
        right: "
size :: [a] -> Int
size [] = 0
size (x:xs) = 1 + size xs
",
    },
    find,
};

/// How many fields a constructor is tried with.
const MOST_FIELDS: usize = 4;

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let span = cons(rejected)
        .into_iter()
        .chain(constructors(rejected))
        .find(|&span| rejected.is_mended_by([(span, format!("({})", rejected.text(span)))]))?;
    let advice =
        rejected.advice(&KIND, span, "this pattern needs brackets to count as one parameter");
    Some(advice.note(format!("Write `({})`.", rejected.text(span))))
}

/// The words round a `:` that the parser stopped at.
fn cons(rejected: &Rejected) -> Option<Span> {
    let (colon, line) = (rejected.first().span(), rejected.line());
    (rejected.first().class == Class::Syntax && rejected.text(colon) == ":").then_some(())?;
    let is_part = |c: char| c.is_alphanumeric() || "_':[]".contains(c);
    let before =
        rejected.text(Span { end: colon.start, ..line }).trim_end().trim_end_matches(is_part);
    let after =
        rejected.text(Span { start: colon.end, ..line }).trim_start().trim_start_matches(is_part);
    Some(Span { start: line.start + before.len() as u32, end: line.end - after.len() as u32 })
}

/// Each lone constructor of the function with the error, with some of the parameters after it.
fn constructors(rejected: &Rejected) -> Vec<Span> {
    let mut spans = Vec::new();
    for decl in
        rejected.syntax.decls.iter().filter(|decl| decl.span.contains(rejected.first().span()))
    {
        let DeclKind::Function(function) = &decl.kind else { continue };
        for patterns in function.clauses.iter().map(|clause| &clause.patterns) {
            let is_lone = |&index: &usize| matches!(&patterns[index].kind, PatternKind::Con(_, fields) if fields.is_empty());
            for index in (0..patterns.len()).filter(is_lone) {
                spans.extend(
                    patterns[index + 1..]
                        .iter()
                        .take(MOST_FIELDS)
                        .map(|last| patterns[index].span.to(last.span)),
                );
            }
        }
    }
    spans
}
