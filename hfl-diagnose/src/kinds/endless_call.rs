//! A function calls itself and gets no nearer to a base case.

use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::Failure;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::quoted;
use crate::subject::{Call, Function, Subject, results};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "endless-call",
        title: "A function calls itself and gets no nearer to a base case",
        text: "Recursion ends only if each call moves towards a clause that does not recurse. It \
            never does if the arguments come round again, or if they step over the base case, as \
            counting down from 5 by twos steps over 0.",
        wrong: "
-- | >>> halves 5
-- 2
halves :: Int -> Int
halves 0 = 0
halves n = 1 + halves (n - 2)
",
        right: "
-- | >>> halves 5
-- 2
halves :: Int -> Int
halves n | n < 2 = 0
halves n = 1 + halves (n - 2)
",
    },
    detectors: &[Detector::Reads(find), Detector::Watches(watch)],
};

const WATCHED_CALLS: usize = 60;
const WATCHED_FUNCTIONS: usize = 4;

/// A base case that asks for one exact number.
fn find(subject: &Subject) -> Vec<Finding> {
    let is_in_loop = |call: &&Call| {
        subject
            .functions
            .iter()
            .any(|&it| it.decl.span.contains(call.span) && subject.is_recursive(it))
    };
    let is_whole = |call: &&Call| {
        matches!(subject.type_name(subject.parameter_type(call, 0)), "Int" | "Integer")
    };
    let mut found = Vec::new();
    for call in subject.uses(&["=="]).filter(is_whole).filter(is_in_loop) {
        for test in [">=", "<="] {
            let message = format!(
                "The recursion ends only when {}, but it gets past that without ever being equal, and goes on for ever.",
                subject.quote(call.span)
            );
            let finding = Finding::hunch(call.span, message).advice(format!("Test with `{test}`."));
            found.push(finding.edits([subject.renamed(call, test)]).symptom(Symptom::NeverEnds));
        }
    }
    found
}

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    failure.ran_away().then_some(())?;
    let busiest =
        failure.busiest(subject).into_iter().filter(|it| !it.0.clauses[0].patterns.is_empty());
    busiest.take(WATCHED_FUNCTIONS).find_map(|(function, _)| endless(subject, failure, function))
}

fn endless(subject: &Subject, failure: &mut Failure, function: Function) -> Option<Finding> {
    let mut calls = failure.calls(subject, function, WATCHED_CALLS + 1);
    // The run was stopped while it worked on the last call's arguments.
    calls.arguments.pop();
    // A lazy function returns each time, even if it only ever calls itself on the same thing.
    let is_stuck = calls.arguments.len() >= WATCHED_CALLS / 3
        && calls.arguments.windows(2).all(|pair| pair[0] == pair[1])
        && is_called_only_by_itself(subject, failure, function);
    let (last, earlier) = calls
        .arguments
        .split_last()
        .filter(|_| is_stuck || calls.returns == 0 && calls.arguments.len() == WATCHED_CALLS)?;
    let written =
        |arguments: &Vec<String>| quoted(&format!("{} {}", function.name, arguments.join(" ")));
    let is_cut = |shown: &str| shown.ends_with('…') || shown.contains("<function>");
    let is_whole = last.iter().enumerate().all(|(index, shown)| {
        !is_cut(shown) || subject.is_recursive(function) && is_unchanged(subject, function, index)
    });
    let is_falling = |&at: &usize| {
        let number =
            |arguments: &Vec<String>| arguments[at].trim_matches(['(', ')']).parse::<f64>().ok();
        let numbers: Option<Vec<f64>> = calls.arguments.iter().map(number).collect();
        numbers.is_some_and(|it| it[0] < 0.0 && it.is_sorted_by(|a, b| a > b))
    };
    let (message, advice) = match earlier.iter().rposition(|arguments| arguments == last) {
        Some(at) if is_whole => {
            let between = earlier
                .get(at + 1)
                .map(|next| format!(" by way of {}", written(next)))
                .unwrap_or_default();
            let message = format!(
                "{} calls {} again{between}, with the same arguments, so it never ends.",
                written(last),
                written(last)
            );
            (message, "Each call must bring an argument nearer to a base case.")
        }
        _ if calls.returns > 0 => return None,
        _ if !has_base_case(subject, function) => {
            let message = format!(
                "`{}` has no base case: every clause calls it again. It gets to {} and goes on.",
                function.name,
                written(last)
            );
            (message, "Add a clause that gives a result without calling it.")
        }
        _ => {
            (0..last.len()).find(is_falling)?;
            let message = format!(
                "`{}` counts down past zero, and no base case stops it: it gets to {} and goes on.",
                function.name,
                written(last)
            );
            (message, "Add a base case, or test with `<=` where it tests for one exact number.")
        }
    };
    let recursions = subject.recursions(function, function.decl.span).map(|call| call.span);
    let span = failure.most_evaluated(subject, recursions).unwrap_or(function.decl.span);
    Some(Finding::new(Standing::Remark, span, message).advice(advice).symptom(Symptom::NeverEnds))
}

/// Whether nearly all of a function's calls are its own.
fn is_called_only_by_itself(subject: &Subject, failure: &mut Failure, function: Function) -> bool {
    let all: u64 = function.clauses.iter().map(|it| failure.count(subject, it.id)).sum();
    let own = subject.recursions(function, function.decl.span);
    let own: u64 = own
        .filter_map(|call| subject.within(call.span).next())
        .map(|it| failure.count(subject, it.id))
        .sum();
    own * 10 >= all * 9
}

/// Whether some result may come without a call of the function itself.
fn has_base_case(subject: &Subject, function: Function) -> bool {
    let branches = |it: &Expr| {
        matches!(it.kind, ExprKind::If(_) | ExprKind::Case(..) | ExprKind::MultiWayIf(_))
            || matches!(subject.library_name(it), "&&" | "||")
    };
    let recurses = |result: &Expr| {
        subject.recursions(function, result.span).next().is_some()
            && !subject.within(result.span).any(branches)
    };
    // A pattern that stops matching ends the recursion too, if only by a crash.
    subject.unmatched(function.clauses).is_none_or(|missing| !missing.is_empty())
        || !function.clauses.iter().flat_map(results).all(recurses)
}

/// Whether every call that a function makes of itself passes a parameter on unchanged.
fn is_unchanged(subject: &Subject, function: Function, index: usize) -> bool {
    function.clauses.iter().all(|clause| {
        let mut calls = subject.recursions(function, clause.span);
        calls.all(|call| {
            call.arguments
                .get(index)
                .is_some_and(|it| subject.is_bound_by(it, &clause.patterns[index]))
        })
    })
}
