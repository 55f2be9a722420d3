//! Clauses are tried from the top, and an earlier one takes everything.

use hfl_syntax::Span;
use hfl_syntax::ast::{Body, Clause};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing};
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "unreachable-clause",
        title: "Clauses are tried from the top, and an earlier one takes everything",
        text: "The first clause or guard that fits is the one that is used. A general case that \
            stands above a special one leaves it nothing. Put the special cases first.",
        wrong: r#"
-- | >>> name 0
-- "none"
name :: Int -> String
name _ = "some"
name 0 = "none"
"#,
        right: r#"
-- | >>> name 0
-- "none"
name :: Int -> String
name 0 = "none"
name _ = "some"
"#,
    },
    detectors: &[Detector::Reads(find)],
};

/// Each clause is compared with all before it.
const MOST_CLAUSES: usize = 200;

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for &(whole, clauses) in &subject.matches {
        let hidden = first_hidden(subject, clauses).map(|(above, below)| ("clause", above, below));
        let guards = clauses.iter().filter_map(|clause| {
            let Body::Guarded(guarded) = &clause.rhs.body else { return None };
            let pair = guarded.windows(2).find(|pair| subject.always_holds(&pair[0]))?;
            Some(("guard", pair[0].span, pair[1].span))
        });
        for (noun, above, below) in hidden.into_iter().chain(guards) {
            let line = subject.line(above);
            let message = format!(
                "This {noun} can never be reached: by line {line}, every value that it fits has been taken."
            );
            let finding = Finding::new(Standing::Warning, below, message).reach([whole]);
            let finding = finding.advice(format!("Move it above line {line}, or remove it."));
            found.push(
                finding.edits([
                    (above, subject.text(below).into()),
                    (below, subject.text(above).into()),
                ]),
            );
        }
    }
    found
}

/// The first clause that nothing reaches, after the one that takes the last of its values.
fn first_hidden(subject: &Subject, clauses: &[Clause]) -> Option<(Span, Span)> {
    let (mut rows, mut spans) = (Vec::new(), Vec::new());
    for clause in clauses.iter().take(MOST_CLAUSES) {
        let Some(row) = subject.row(clause) else { continue };
        let covers = |count: usize| {
            subject.uncovered(&rows[..count], &row).is_some_and(|left| left.is_empty())
        };
        if covers(rows.len()) {
            let enough = (1..=rows.len()).find(|&count| covers(count))?;
            return Some((spans[enough - 1], clause.span));
        }
        if subject.never_falls_through(clause) {
            rows.push(row);
            spans.push(clause.span);
        }
    }
    None
}
