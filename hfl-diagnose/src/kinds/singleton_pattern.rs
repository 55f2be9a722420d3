//! `[xs]` is a list of exactly one element.

use hfl_syntax::ast::{ExprKind, PatternKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Symptom};
use crate::subject::{Subject, bare, variable};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "singleton-pattern",
        title: "`[xs]` is a list of exactly one element",
        text: "In a type, `[a]` is any list. In a pattern or an expression, `[xs]` is the list \
            whose only element is `xs`. To name a whole list, write `xs` with no brackets.",
        wrong: "
-- | >>> doubled [1, 2]
-- [2,4]
doubled :: [Int] -> [Int]
doubled [xs] = map (* 2) [xs]
",
        right: "
-- | >>> doubled [1, 2]
-- [2,4]
doubled :: [Int] -> [Int]
doubled xs = map (* 2) xs
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for &(whole, clauses) in &subject.matches {
        let Some(clause) = clauses.last() else { continue };
        for pattern in clause.patterns.iter().map(bare) {
            let PatternKind::List(elements) = &pattern.kind else { continue };
            let [element] = &elements[..] else { continue };
            let Some(name) = variable(element) else { continue };
            let rebuilt = subject.within(clause.span).filter(|expr| {
                matches!(&expr.kind, ExprKind::List(parts) if parts.len() == 1 && subject.is_bound_by(&parts[0], element))
            });
            let spans = rebuilt.map(|expr| expr.span).chain([pattern.span]);
            let message =
                format!("The pattern `[{name}]` matches only a list of exactly one element.");
            let finding = Finding::hunch(pattern.span, message).symptom(Symptom::CrashAt(whole));
            let finding = finding
                .advice(format!("To name the whole list, write `{name}` without the brackets."));
            found.push(finding.edits(spans.map(|span| (span, name.to_string()))));
        }
    }
    found
}
