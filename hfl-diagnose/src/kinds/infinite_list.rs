//! Some functions need the whole of a list that has no end.

use hfl_eval::{Handle, Machine};
use hfl_syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use hfl_syntax::{Span, with_stack};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, LONGEST_LIST, elements};
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::{Call, Function, Subject, results, variable};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "infinite-list",
        title: "Some functions need the whole of a list that has no end",
        text: "`filter` and a comprehension's guard skip elements, and go on looking: they cannot \
            know that no later one will fit. `length`, `sum`, `last` and `reverse` need the end. \
            Cut the list first, with `takeWhile` or `take`.",
        wrong: "
-- | >>> squaresBelow 10
-- [1,4,9]
squaresBelow :: Integer -> [Integer]
squaresBelow n = filter (< n) (map (^ 2) [1 ..])
",
        right: "
-- | >>> squaresBelow 10
-- [1,4,9]
squaresBelow :: Integer -> [Integer]
squaresBelow n = takeWhile (< n) (map (^ 2) [1 ..])
",
    },
    detectors: &[Detector::Reads(find), Detector::Watches(watch)],
};

const NEEDS_THE_END: &[&str] = &[
    "length", "sum", "product", "last", "reverse", "maximum", "minimum", "sort", "sortOn",
    "sortBy", "foldl", "foldl'", "fromList",
];
const SEARCHES: &[&str] = &["elem", "notElem", "any", "all", "find", "lookup"];
const BOUNDS: &[&str] = &["<", "<=", ">", ">="];
/// How many definitions are looked through for the source of a list.
const DEEPEST: usize = 4;

fn find(subject: &Subject) -> Vec<Finding> {
    let comprehensions = subject.exprs.iter().filter_map(|expr| match &expr.kind {
        ExprKind::Comprehension(_, statements) => Some(statements),
        _ => None,
    });
    let guards = comprehensions.flat_map(|statements| {
        (0..statements.len()).filter_map(|at| guard(subject, &statements[at..]))
    });
    let filters = subject.uses(&["filter"]).map(|call| {
        let finding = Finding::hunch(call.span, skips("`filter`"))
            .advice("Stop at the first that fails, with `takeWhile`.");
        finding.edits([(call.function.span, "takeWhile".into())])
    });
    let has_source = subject.exprs.iter().any(|list| is_endless(subject, list, &[]));
    let filters = filters.filter(|_| has_source);
    let consumers = subject.uses(NEEDS_THE_END).filter_map(|call| consumer(subject, call));
    let searches = subject.uses(SEARCHES).filter_map(|call| search(subject, call));
    let all = guards.chain(filters).chain(consumers).chain(searches);
    all.map(|finding| finding.symptom(Symptom::NeverEnds)).collect()
}

fn skips(what: &str) -> String {
    format!(
        "The list is infinite, and {what} only skips elements: after the last one that fits, it goes on looking for ever."
    )
}

/// A generator over an endless list, whose variable a later guard bounds.
fn guard(subject: &Subject, statements: &[Statement]) -> Option<Finding> {
    let StatementKind::Bind(pattern, list) = &statements[0].kind else { return None };
    let name = variable(pattern).filter(|_| is_endless(subject, list, &[]))?;
    let (before, bound) = statements.windows(2).map(|pair| (&pair[0], &pair[1])).find(|(_, statement)| {
        let is_bound = matches!(&statement.kind, StatementKind::Expr(test) if subject.applies::<2>(test, BOUNDS).is_some());
        is_bound && subject.within(statement.span).any(|it| subject.is_bound_by(it, pattern))
    })?;
    let cut =
        format!("takeWhile (\\{name} -> {}) {}", subject.text(bound.span), subject.atom(list));
    let finding =
        Finding::hunch(bound.span, skips("a guard")).advice("Cut the list with `takeWhile`.");
    Some(
        finding.edits([
            (list.span, cut),
            (Span { start: before.span.end, ..bound.span }, String::new()),
        ]),
    )
}

fn consumer(subject: &Subject, call: &Call) -> Option<Finding> {
    let name = subject.library_name(call.function);
    let list = call.arguments.last().filter(|list| is_endless(subject, list, &[]))?;
    let is_saturated = subject.type_of(call.function)?.uncurried().0.len() == call.arguments.len();
    // Of the containers, only these are built whole.
    let is_strict = name != "fromList"
        || subject
            .type_of(call.function)?
            .uncurried()
            .1
            .head()
            .is_some_and(|it| ["Map", "Set"].contains(&subject.world.tycon(it).name.as_str()));
    let message = format!(
        "`{name}` needs the whole list, but {} never ends.",
        subject.quote(list.unparenthesised().span)
    );
    let finding = Finding::new(Standing::Warning, call.span, message)
        .advice("Cut the list first, with `take` or `takeWhile`.");
    (is_saturated && is_strict).then_some(finding)
}

/// A search that ends only if it succeeds.
fn search(subject: &Subject, call: &Call) -> Option<Finding> {
    let (name, &[wanted, list]) = (subject.library_name(call.function), &call.arguments[..]) else {
        return None;
    };
    is_endless(subject, list, &[]).then_some(())?;
    let written = subject.quote(list.unparenthesised().span);
    let message = format!(
        "{written} is infinite, and `{name}` stops only at an element that settles the answer. If there is none, it goes on for ever."
    );
    let finding = Finding::new(Standing::Remark, call.span, message)
        .advice("Cut the list first, with `takeWhile`.");
    let cut = format!("(takeWhile (<= {}) {})", subject.atom(wanted), subject.atom(list));
    Some(finding.edits(name.ends_with("lem").then_some((list.span, cut))))
}

/// A function that is still walking one very long list when the run is stopped.
fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    failure.ran_away().then_some(())?;
    let walking = |machine: &mut Machine, call: &Call, values: &[Handle]| {
        let [.., list, result] = *values else { return None };
        let is_stuck =
            !machine.is_evaluated(result) && elements(machine, list).len() == LONGEST_LIST;
        let name = subject.library_name(call.function);
        let message = format!(
            "`{name}` needs the whole list, and was still walking it when the test was stopped. The list is infinite, or far too long."
        );
        // The fault may as well be in what makes the list.
        let finding = Finding::new(Standing::Remark, call.span, message);
        Some(is_stuck.then(|| {
            finding.advice(
                "Look only as far as you need, with a pattern, `null`, `take` or `takeWhile`.",
            )
        }))
    };
    // A walk that is made again and again is slow, not endless.
    let walks = failure.sightings(
        subject,
        subject.uses(&["length", "last", "reverse", "sort"]),
        2,
        walking,
    );
    walks.into_iter().map(Some).reduce(|_, _| None)??
}

/// Whether a list is sure never to reach its end, if the calls of these functions do not.
fn is_endless(subject: &Subject, list: &Expr, open: &[Span]) -> bool {
    let goes_on = |inner| with_stack(|| is_endless(subject, inner, open));
    match &list.unparenthesised().kind {
        ExprKind::Range { from, to: None, .. } => {
            return subject.has_type(from, &["Int", "Integer", "Double"]);
        }
        ExprKind::Comprehension(_, statements) => {
            return matches!(&statements[0].kind, StatementKind::Bind(_, source) if goes_on(source));
        }
        _ => {}
    }
    let Some(call) = subject.call(list).filter(|_| subject.has_type(list, &["[]"])) else {
        return false;
    };
    match (subject.library_name(call.function), &call.arguments[..]) {
        ("repeat" | "cycle", [_]) | ("iterate", [_, _]) => true,
        ("zip", [one, other]) | ("zipWith", [_, one, other]) => goes_on(one) && goes_on(other),
        ("map" | "filter" | "drop" | "dropWhile" | ":" | "++", [_, inner])
        | ("tail", [inner])
        | ("scanl", [_, _, inner]) => goes_on(inner),
        ("", arguments)
            if let Some(Function { decl, clauses, .. }) = subject.definition(call.function) =>
        {
            let inside = [open, &[decl.span]].concat();
            open.contains(&decl.span)
                || open.len() < DEEPEST
                    && clauses[0].patterns.len() == arguments.len()
                    && clauses.iter().flat_map(results).all(|it| is_endless(subject, it, &inside))
        }
        _ => false,
    }
}
