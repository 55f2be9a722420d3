//! `zip` stops at the end of the shorter list.

use hfl_eval::{Handle, Machine};
use hfl_syntax::ast::{Expr, ExprKind};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, length};
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "uneven-zip",
        title: "`zip` stops at the end of the shorter list",
        text: "`zip` and `zipWith` silently drop what is left of the longer list. If that part \
            matters, pad the shorter list, compare the lengths first, or write the cases for the \
            leftover by hand.",
        wrong: "
-- | >>> add [1, 2, 3] [10]
-- [11,2,3]
add :: [Int] -> [Int] -> [Int]
add xs ys = zipWith (+) xs ys
",
        right: "
-- | >>> add [1, 2, 3] [10]
-- [11,2,3]
add :: [Int] -> [Int] -> [Int]
add (x : xs) (y : ys) = x + y : add xs ys
add xs ys = xs ++ ys
",
    },
    detectors: &[Detector::Watches(watch)],
};

const WATCHED_CALLS: usize = 20;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    failure.crash().is_none().then_some(())?;
    let (call, left, right) = uneven(subject, failure)?;
    // If passing tests drop elements too, the program means to.
    if failure.passing_runs(subject, call.span).iter_mut().any(|run| uneven(subject, run).is_some())
    {
        return None;
    }
    let name = subject.library_name(call.function);
    let message = format!(
        "In a failing test, `{name}` gets lists of {left} and {right} elements, and silently drops the rest of the longer one."
    );
    let advice = "Pad the shorter list, compare the lengths first, or deal with what is left over.";
    Some(Finding::new(Standing::Seen, call.span, message).advice(advice))
}

fn uneven<'s, 'a>(
    subject: &'s Subject<'a>,
    failure: &mut Failure,
) -> Option<(&'s Call<'a>, usize, usize)> {
    // A list's own tail, or a table of constants, is meant to be of another length.
    let is_deliberate = |call: &&Call| {
        let is_table = |list: &&Expr| {
            matches!(list.kind, ExprKind::List(_) | ExprKind::Literal(_) | ExprKind::Range { .. })
        };
        call.arguments.iter().any(is_table)
            || subject.calls_within(call.span).any(|it| {
                matches!(
                    subject.library_name(it.function),
                    "tail" | "drop" | ":" | "tails" | "inits" | "scanl"
                )
            })
    };
    let lengths = |machine: &mut Machine, call: &'s Call<'a>, values: &[Handle]| {
        let [.., left, right, _] = *values else { return None };
        let (left, right) = (length(machine, left)?, length(machine, right)?);
        (left != right).then_some((call, left, right))
    };
    let zips = subject.uses(&["zip", "zipWith"]).filter(|call| !is_deliberate(call));
    failure.sightings(subject, zips, WATCHED_CALLS, lengths).pop()
}
