//! No guard holds.

use hfl_syntax::Span;
use hfl_syntax::ast::{Body, Clause};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-guard",
        title: "No guard holds",
        text: "If none of a clause's guards holds, the next clause is tried, and after the last \
            one the program crashes. Tests with `<` and `>` are apt to leave out the equal \
            case. End with `otherwise`.",
        wrong: "
-- | >>> larger 2 2
-- 2
larger :: Int -> Int -> Int
larger a b
  | a > b = a
  | a < b = b
",
        right: "
-- | >>> larger 2 2
-- 2
larger :: Int -> Int -> Int
larger a b
  | a > b = a
  | otherwise = b
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    subject
        .matches
        .iter()
        .filter_map(|&(whole, clauses)| falling(subject, whole, clauses))
        .collect()
}

/// If the patterns leave nothing out, only a guard can be why the match fails.
fn falling(subject: &Subject, whole: Span, clauses: &[Clause]) -> Option<Finding> {
    let clause = clauses.iter().rfind(|it| !subject.never_falls_through(it))?;
    let Body::Guarded(guarded) = &clause.rhs.body else { return None };
    subject.unmatched(clauses).filter(Vec::is_empty)?;
    let tests = guarded
        .last()
        .map(|last| last.guards[0].span.to(last.guards[last.guards.len() - 1].span))?;
    let message = "None of these guards holds for the failing input, and no later clause takes it.";
    let finding = Finding::new(Standing::Remark, tests, message).symptom(Symptom::CrashAt(whole));
    let finding = finding
        .advice("Cover the case that is left, such as two equal values, and end with `otherwise`.");
    Some(finding.edits([(tests, "otherwise".into())]))
}
