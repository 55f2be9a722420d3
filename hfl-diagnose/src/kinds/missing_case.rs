//! No clause takes some values.

use hfl_syntax::Span;
use hfl_syntax::ast::Clause;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::patterns::Shape;
use crate::spelling::listed;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-case",
        title: "No clause takes some values",
        text: "A function or `case` crashes on a value that none of its patterns match. The usual \
            ones to forget are the empty list, the list of one element, and `Nothing`.",
        wrong: "
-- | >>> pairs [1, 2, 3]
-- [(1,2)]
pairs :: [a] -> [(a, a)]
pairs [] = []
pairs (x : y : rest) = (x, y) : pairs rest
",
        right: "
-- | >>> pairs [1, 2, 3]
-- [(1,2)]
pairs :: [a] -> [(a, a)]
pairs [] = []
pairs [_] = []
pairs (x : y : rest) = (x, y) : pairs rest
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    subject.matches.iter().filter_map(|&(whole, clauses)| gap(subject, whole, clauses)).collect()
}

fn gap(subject: &Subject, whole: Span, clauses: &[Clause]) -> Option<Finding> {
    let missing = subject.unmatched(clauses).filter(|missing| !missing.is_empty())?;
    let last = clauses.last()?;
    let function = subject.functions.iter().find(|function| function.decl.span == whole);
    let written = |row: &Vec<Shape>| {
        let patterns = row.iter().map(|shape| shape.written(subject.world));
        function
            .map(|it| it.name.to_string())
            .into_iter()
            .chain(patterns)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let examples = listed(&missing.iter().map(written).collect::<Vec<_>>(), "or");
    let rest =
        if clauses.iter().filter_map(|it| subject.row(it)).flatten().any(|it| it.has_literal()) {
            ", where `_` may be any value that is not listed"
        } else {
            ""
        };
    let finding =
        Finding::new(Standing::Warning, last.span, format!("No clause takes {examples}{rest}."));
    Some(
        finding
            .advice("Add a clause for it, or make sure that it is never passed.")
            .symptom(Symptom::CrashAt(whole)),
    )
}
