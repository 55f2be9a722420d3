//! Each step of a loop walks a whole list.

use hfl_eval::{Handle, Machine};
use hfl_syntax::SourceFile;
use hfl_syntax::ast::{Expr, ExprKind};
use hfl_test::{Selection, Suite};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, LONGEST_LIST, elements};
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "quadratic-time",
        title: "Each step of a loop walks a whole list",
        text: "`++` copies its left list, and `length`, `last`, `!!` and `elem` walk theirs. Used \
            once for each element, they make the time grow as the square of the input. Add to \
            the front and reverse once, carry the length along, or use a set or an array.",
        wrong: "
-- | >>> sum (upTo 100000)
-- 5000050000
upTo :: Int -> [Int]
upTo 0 = []
upTo n = upTo (n - 1) ++ [n]
",
        right: "
-- | >>> sum (upTo 100000)
-- 5000050000
upTo :: Int -> [Int]
upTo n = go n []
  where
    go 0 done = done
    go k done = go (k - 1) (k : done)
",
    },
    detectors: &[Detector::Watches(watch)],
};

const WALKERS: &[&str] = &[
    "++", "!!", "length", "last", "init", "elem", "notElem", "nub", "reverse", "sum", "maximum",
    "minimum", "lookup", "delete", "\\\\",
];
/// The sizes at which the test is measured. The second is twice the first.
const SIZES: [u64; 2] = [1000, 2000];
/// Twice the input takes a quadratic function four times the steps, and a sort little over twice.
const LEAST_GROWTH: f64 = 3.0;
const WATCHED_CALLS: usize = 30;
const LONG_LIST: usize = 300;
const LEAST_REPEATS: u64 = 5;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    failure.ran_away().then_some(())?;
    let measured = steps_by_size(failure);
    if measured.is_some_and(|[small, large]| (large as f64) < LEAST_GROWTH * small as f64) {
        return None;
    }
    let (call, why, advice) = longest_walk(subject, failure, measured.is_some())
        .or_else(|| walker(subject, failure, measured.is_some()))?;
    let growth = measured.map(|[small, large]| {
        format!(
            " An input of {} takes {small} steps, and one of {} takes {large}.",
            SIZES[0], SIZES[1]
        )
    });
    let name = subject.unit(call.span)?.name;
    let message = format!(
        "`{name}` is too slow: {why}, so its time is quadratic or worse.{}",
        growth.unwrap_or_default()
    );
    Some(
        Finding::new(Standing::Remark, call.span, message)
            .advice(advice)
            .symptom(Symptom::NeverEnds),
    )
}

/// The steps of a test that is one expression, with its largest number made small.
fn steps_by_size(failure: &Failure) -> Option<[u64; 2]> {
    let (name, trial) = (&failure.result.name, failure.trial);
    let test = name.rsplit(">>> ").next()?.split(" == ").next()?;
    let numbers = test.split(|c: char| !c.is_alphanumeric());
    let size = numbers
        .filter_map(|word| word.parse::<u64>().ok())
        .max()
        .filter(|&size| size > SIZES[1])?;
    let lines = SIZES.map(|small| {
        format!("length (show ({})) == 0", test.replace(&size.to_string(), &small.to_string()))
    });
    let tests = Selection::Equations(SourceFile::new("sizes", lines.join("\n")));
    let results = Suite::load(trial.package, &tests, trial.options.clone()).ok()?.run().tests;
    let ended = results.iter().filter(|result| result.crash.is_none());
    ended.map(|result| result.steps).collect::<Vec<_>>().try_into().ok()
}

/// The library function that is seen to spend the run's steps on long lists.
fn longest_walk<'s, 'a>(
    subject: &'s Subject<'a>,
    failure: &mut Failure,
    is_measured: bool,
) -> Option<(&'s Call<'a>, String, &'static str)> {
    let walked = |machine: &mut Machine, call: &'s Call<'a>, values: &[Handle]| {
        let index = usize::from(matches!(
            subject.library_name(call.function),
            "elem" | "notElem" | "lookup" | "delete"
        ));
        Some((call, elements(machine, values[index]).len()))
    };
    let walks = failure.sightings(subject, subject.uses(WALKERS), WATCHED_CALLS, walked);
    let &(call, length) = walks.iter().max_by_key(|it| it.1).filter(|it| it.1 >= LONG_LIST)?;
    let name = subject.library_name(call.function);
    let times = failure
        .count(subject, call.function.id)
        .max(walks.iter().filter(|it| it.0.span == call.span).count() as u64);
    // A loop that never ends may have long lists too, so the same code must be known to end on less.
    let ends = is_measured || !failure.passing_runs(subject, call.span).is_empty();
    (ends && (name == "nub" || times >= LEAST_REPEATS)).then_some(())?;
    let size = if length == LONGEST_LIST { format!("over {length}") } else { length.to_string() };
    let walks = format!("`{name}` walks a list again at each step, by now one of {size} elements");
    let (why, advice) = match name {
        "nub" => (
            format!("`nub` compares each of {size} elements with all before it"),
            "Use a `Set`, or `nubOrd`.",
        ),
        "++" => (
            format!("`++` copies its whole left list again at each step, by now {size} elements"),
            "Add to the front with `:`, and reverse once at the end.",
        ),
        "elem" | "notElem" | "lookup" | "delete" | "\\\\" => {
            (walks, "Keep the elements in a `Set` or a `Map`.")
        }
        "!!" => (walks, "Walk the list once, with `zip` or a pattern, or use an array."),
        "length" => (walks, "Compute the length once, or test with `null` or a pattern."),
        _ => (walks, "Carry the running result along, as `scanl` does."),
    };
    Some((call, why, advice))
}

/// The call in a loop that walks a list each time, by the look of the code. Without a measurement, only the plainest is believed.
fn walker<'s, 'a>(
    subject: &'s Subject<'a>,
    failure: &mut Failure,
    is_measured: bool,
) -> Option<(&'s Call<'a>, String, &'static str)> {
    let loops: Vec<_> = failure
        .busiest(subject)
        .into_iter()
        .filter(|&(it, calls)| subject.is_recursive(it) || calls >= LONG_LIST as u64)
        .map(|it| it.0)
        .collect();
    let lambdas = subject
        .exprs
        .iter()
        .filter(|it| matches!(it.kind, ExprKind::Lambda(..) | ExprKind::Comprehension(..)));
    let bodies: Vec<_> =
        loops.iter().map(|it| it.decl.span).chain(lambdas.map(|it| it.span)).collect();
    let calls = bodies.into_iter().flat_map(|span| subject.calls_within(span));
    let calls: Vec<&Call> = calls.filter(|call| failure.reaches(subject, call.span)).collect();

    let copies_result = |call: &&&Call| {
        let left = call
            .arguments
            .first()
            .filter(|_| subject.library_name(call.function) == "++")
            .and_then(|it| subject.call(it));
        let is_own = |left: Call| {
            loops
                .iter()
                .any(|&it| it.decl.span.contains(call.span) && subject.names(left.function, it))
        };
        let appends_one = matches!(call.arguments[..], [_, Expr { kind: ExprKind::List(_), .. }]);
        left.is_some_and(|left| is_measured && appends_one || is_own(left))
    };
    if let Some(call) = calls.iter().find(copies_result) {
        let why = "`++` copies its whole left list again at each step";
        return Some((call, why.into(), "Build the list from the front, in an accumulator."));
    }
    let is_inner_loop = |call: &&&Call| {
        loops.first().is_some_and(|&busiest| {
            subject.names(call.function, busiest) && !busiest.decl.span.contains(call.span)
        })
    };
    let is_walker = |call: &&&Call| WALKERS.contains(&subject.library_name(call.function));
    let call = calls
        .iter()
        .find(is_inner_loop)
        .or_else(|| calls.iter().find(is_walker))
        .copied()
        .filter(|_| is_measured)?;
    let why = format!("{} walks a long list again at each step", subject.quote(call.function.span));
    Some((
        call,
        why,
        "Walk the list once, halve the work at each step, or use a set, a map or an array.",
    ))
}
