//! The same calls are computed again and again.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::Failure;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::quoted;
use crate::subject::{Function, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "exponential-recursion",
        title: "The same calls are computed again and again",
        text: "Haskell does not remember the results of calls. A function that calls itself twice \
            on overlapping arguments repeats its work, and the time doubles with each step of \
            the input. Carry the last results along, or keep them in a lazy list or array.",
        wrong: "
-- | >>> stairs 60
-- 2504730781961
stairs :: Int -> Integer
stairs n = if n < 2 then 1 else stairs (n - 1) + stairs (n - 2)
",
        right: r"
-- | >>> stairs 60
-- 2504730781961
stairs :: Int -> Integer
stairs n = fst (iterate (\(a, b) -> (b, a + b)) (1, 1) !! n)
",
    },
    detectors: &[Detector::Watches(watch)],
};

const WATCHED_NOTES: usize = 600;
/// Each different call must be made this often, on average.
const LEAST_REPEATS: usize = 3;
/// Any recursion comes to its base cases again and again.
const LEAST_DIFFERENT: usize = 3;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    failure.ran_away().then_some(())?;
    let busiest = failure.busiest(subject).into_iter().filter(|it| subject.is_recursive(it.0));
    busiest.take(3).find_map(|(function, _)| repeating(subject, failure, function))
}

fn repeating(subject: &Subject, failure: &mut Failure, function: Function) -> Option<Finding> {
    let branching = function.clauses.iter().find_map(|clause| {
        let calls = subject.recursions(function, clause.span).map(|call| call.span);
        let calls: Vec<_> = calls.filter(|&span| failure.reaches(subject, span)).collect();
        // Calls in different guards or branches are alternatives.
        calls
            .windows(2)
            .find(|pair| !subject.are_alternatives(pair[0], pair[1]))
            .map(|pair| pair[0].to(pair[1]))
    })?;
    let mut calls = failure.calls(subject, function, WATCHED_NOTES).arguments;
    calls.retain(|arguments| arguments.iter().all(|argument| !argument.ends_with('…')));
    calls.sort();
    let groups: Vec<&[Vec<String>]> = calls.chunk_by(|one, other| one == other).collect();
    let commonest = groups.iter().max_by_key(|group| group.len()).filter(|_| {
        groups.len() >= LEAST_DIFFERENT && groups.len() * LEAST_REPEATS <= calls.len()
    })?;
    let call = quoted(&format!("{} {}", function.name, commonest[0].join(" ")));
    let message = format!(
        "`{}` is too slow: it calls itself more than once on the same arguments, so its time is exponential. Of {} calls in a row, {} were {call}.",
        function.name,
        calls.len(),
        commonest.len(),
    );
    let advice = "Compute each result once: name it, carry it along in an argument, or keep it in a lazy list or array.";
    Some(
        Finding::new(Standing::Remark, branching, message)
            .advice(advice)
            .symptom(Symptom::NeverEnds),
    )
}
