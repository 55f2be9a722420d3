//! A list that is built with `:` in an accumulator comes out backwards.

use hfl_syntax::ast::Expr;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Function, Subject, results};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "reversed-accumulator",
        title: "A list that is built with `:` in an accumulator comes out backwards",
        text: "Each element goes on the front, so the last one seen ends up first. That is the \
            fast way to build a list: `reverse` it once, at the end.",
        wrong: "
-- | >>> doubled [1, 2]
-- [2,4]
doubled :: [Int] -> [Int]
doubled = go []
  where
    go done [] = done
    go done (x : xs) = go (2 * x : done) xs
",
        right: "
-- | >>> doubled [1, 2]
-- [2,4]
doubled :: [Int] -> [Int]
doubled = go []
  where
    go done [] = reverse done
    go done (x : xs) = go (2 * x : done) xs
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let message =
        "Each element was put on the front of the accumulator, so this list is in reverse order.";
    let folds = subject
        .uses(&["foldl", "foldl'"])
        .filter(|call| subject.type_name(subject.parameter_type(call, 1)) == "[]");
    let mut found: Vec<Finding> = folds
        .map(|call| {
            let joint = if call.arguments.len() == 3 { "$" } else { "." };
            Finding::hunch(call.span, message)
                .rewrite(format!("reverse {joint} {}", subject.text(call.span)))
        })
        .collect();
    for &function in &subject.functions {
        let ends = (0..function.clauses[0].patterns.len())
            .filter(|&index| grows(subject, function, index))
            .map(|index| given(subject, function, index));
        for uses in ends.filter(|uses| !uses.is_empty()) {
            let reversed = |it: &&Expr| {
                (it.span, subject.in_place_of(it, format!("reverse {}", subject.text(it.span))))
            };
            let finding = Finding::hunch(uses[0].span, message)
                .advice(format!("Write `reverse {}`.", subject.text(uses[0].span)));
            found.push(finding.reach([function.decl.span]).edits(uses.iter().map(reversed)));
        }
    }
    found
}

/// Whether a function passes itself a parameter with an element on its front.
fn grows(subject: &Subject, function: Function, index: usize) -> bool {
    function.clauses.iter().any(|clause| {
        let mut passed =
            subject.recursions(function, clause.span).filter_map(|call| call.arguments.get(index));
        passed.any(|it| {
            subject
                .applies(it, &[":"])
                .is_some_and(|[_, rest]| subject.is_bound_by(rest, &clause.patterns[index]))
        })
    })
}

/// The uses of a parameter in results, other than to pass it on.
fn given<'a>(subject: &Subject<'a>, function: Function<'a>, index: usize) -> Vec<&'a Expr> {
    let is_passed_on = |expr: &&Expr| {
        subject.recursions(function, function.decl.span).any(|call| call.span.contains(expr.span))
    };
    let uses = function.clauses.iter().flat_map(|clause| {
        let parts = results(clause).into_iter().flat_map(|result| subject.within(result.span));
        parts.filter(|it| subject.is_bound_by(it, &clause.patterns[index]))
    });
    uses.filter(|it| !is_passed_on(it)).collect()
}
