//! A starting value takes part in the result.

use hfl_syntax::Span;
use hfl_syntax::ast::Expr;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Subject, integer, results};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "wrong-unit",
        title: "A starting value takes part in the result",
        text: "The value for the empty list is combined with all the others, so it must change \
            nothing: 0 for a sum, but 1 for a product. No number is neutral for `max` or \
            `min`: start with the first element.",
        wrong: "
-- | >>> volume [2, 3, 4]
-- 24
volume :: [Int] -> Int
volume [] = 0
volume (side : sides) = side * volume sides
",
        right: "
-- | >>> volume [2, 3, 4]
-- 24
volume :: [Int] -> Int
volume [] = 1
volume (side : sides) = side * volume sides
",
    },
    detectors: &[Detector::Reads(find)],
};

const PRODUCT: &str = "This 0 is multiplied into the result, which is therefore always 0.";

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for call in subject.uses(&["foldr", "foldl", "foldl'"]) {
        let [step, start, ..] = call.arguments[..] else { continue };
        let uses = |name| {
            subject.calls_within(step.span).any(|it| subject.library_name(it.function) == name)
        };
        if integer(start) == Some(0) && uses("*") {
            found.push(Finding::hunch(start.span, PRODUCT).rewrite("1".into()).reach([call.span]));
        }
        if let Some(number) =
            integer(start).filter(|_| uses("max") || uses("min") || uses(">") || uses("<"))
        {
            let fold =
                if subject.library_name(call.function) == "foldr" { "foldr1" } else { "foldl1" };
            let removal = (Span { start: step.span.end, ..start.span }, String::new());
            let finding = Finding::hunch(start.span, competes(number)).reach([call.span]);
            found.push(
                finding
                    .advice(format!("Start with an element of the list, as `{fold}` does."))
                    .edits([subject.renamed(call, fold), removal]),
            );
        }
    }
    for (function, clause) in subject.clauses() {
        let combines = |names| {
            subject.uses(names).any(|call| {
                let is_own = |it: &&Expr| {
                    subject.call(it).is_some_and(|it| subject.names(it.function, function))
                };
                function.decl.span.contains(call.span) && call.arguments.iter().any(is_own)
            })
        };
        for base in results(clause).into_iter().filter(|it| integer(it) == Some(0)) {
            if combines(&["*"]) {
                found.push(
                    Finding::hunch(base.span, PRODUCT)
                        .rewrite("1".into())
                        .reach([function.decl.span]),
                );
            } else if combines(&["max", "min"]) && clause.patterns.len() == 1 {
                let finding = Finding::hunch(base.span, competes(0))
                    .advice("End the recursion at a list of one element.");
                let edits =
                    [(clause.patterns[0].span, "[only]".into()), (base.span, "only".into())];
                found.push(finding.edits(edits).reach([function.decl.span]));
            }
        }
    }
    found
}

fn competes(number: i64) -> String {
    format!(
        "This {number} is compared with the elements as if it were one of them, and here it wins."
    )
}
