//! A partial function is given a value that it cannot take.

use hfl_eval::{Handle, Machine};
use hfl_syntax::Span;
use hfl_syntax::ast::Expr;
use hfl_types::TypePrinter;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, length, shown};
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::quoted;
use crate::subject::{Call, Function, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "bad-argument",
        title: "A partial function is given a value that it cannot take",
        text: "`read` crashes on text that is not exactly a value of its type, `!!` on an index \
            outside the list, and `!` on a missing key. The fault is usually where that value \
            was made. `readMaybe`, `lookup` and `!?` give `Nothing` in place of a crash.",
        wrong: r#"
-- | >>> final "abc"
-- 'c'
final :: [a] -> a
final xs = xs !! length xs
"#,
        right: r#"
-- | >>> final "abc"
-- 'c'
final :: [a] -> a
final xs = xs !! (length xs - 1)
"#,
    },
    detectors: &[Detector::Watches(watch)],
};

const OF_EMPTY: &[&str] = &[
    "head",
    "tail",
    "last",
    "init",
    "maximum",
    "minimum",
    "maximumBy",
    "minimumBy",
    "foldr1",
    "foldl1",
    "cycle",
    "findMin",
    "findMax",
];
const DIVISIONS: &[&str] = &["div", "mod", "quot", "rem", "divMod", "quotRem", "%"];
const OTHERS: &[&str] = &[
    "read",
    "!!",
    "!",
    "fromJust",
    "digitToInt",
    "intToDigit",
    "chr",
    "toEnum",
    "succ",
    "pred",
    "^",
];

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    let place = failure.crash()?.place.as_ref();
    let crashed = place.filter(|it| it.source.path() == subject.module.source.path())?.span;
    let partial = [OF_EMPTY, DIVISIONS, OTHERS].concat();
    let call =
        subject.uses(&partial).find(|call| [call.span, call.function.span].contains(&crashed))?;
    let name = subject.library_name(call.function);
    let takes_two =
        DIVISIONS.contains(&name) || name.ends_with(['!', '^', '1']) || name.ends_with("By");
    let index = usize::from(takes_two);
    let describe = |machine: &mut Machine, _: &Call, values: &[Handle]| {
        let value = shown(machine, values[index]);
        let is_text = subject.type_name(subject.parameter_type(call, index)?.element()) == "Char";
        let value = quoted(if is_text && value == "[]" { "\"\"" } else { &value });
        Some(match name {
            "!!" if let Some(length) = length(machine, values[0]) => {
                format!(
                    "`!!` is given the index {value}, but the list's length is {length}, and indices start at 0."
                )
            }
            "!" => format!("`!` is given {value}, which is no key or index there."),
            "read" => {
                let wanted = subject.type_of(call.function)?.uncurried().1;
                let wanted =
                    TypePrinter::new(subject.world, subject.module.checked.facts.type_variables())
                        .ty(wanted);
                format!("`read` is given {value}, which it cannot parse as `{wanted}`.")
            }
            _ if OF_EMPTY.contains(&name) => {
                format!("`{name}` needs at least one element, but is given {value}.")
            }
            _ if DIVISIONS.contains(&name) => format!("`{name}` is given the divisor {value}."),
            _ => format!("`{name}` is given {value}, which it cannot take."),
        })
    };
    let what = failure.sightings(subject, [call], 1, describe).pop()?;
    let whence = call.arguments.get(index).map(|argument| origin(subject, argument));
    let message = [Some(what), whence, enclosing_call(subject, failure, call.span)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    let advice = match name {
        "read" => {
            "Clean the text first, or use `readMaybe`, which gives `Nothing` in place of a crash."
        }
        "!" => "Use `!?` or `findWithDefault` where it may be missing.",
        "fromJust" => "Handle `Nothing` too, with `case` or `fromMaybe`.",
        _ if OF_EMPTY.contains(&name) => "Give the empty case a clause of its own.",
        _ => "Test for this value first, or mend the place that makes it.",
    };
    Some(
        Finding::new(Standing::Remark, call.span, message)
            .advice(advice)
            .symptom(Symptom::CrashAt(crashed)),
    )
}

/// Where an argument's value is made, as far as the code shows.
fn origin(subject: &Subject, argument: &Expr) -> String {
    let written = subject.quote(argument.unparenthesised().span);
    match subject.definition(argument) {
        Some(Function { decl, .. }) => format!(
            "That value is {written}, from line {}: {}.",
            subject.line(decl.span),
            subject.quote(decl.span)
        ),
        None => format!("That value comes from {written}."),
    }
}

/// The latest call of the function that holds a span, if it has not returned.
fn enclosing_call(subject: &Subject, failure: &mut Failure, span: Span) -> Option<String> {
    let holds = |it: &&Function| it.decl.span.contains(span) && !it.clauses[0].patterns.is_empty();
    let &function = subject.functions.iter().rfind(holds)?;
    let arguments = failure.calls(subject, function, 1).arguments.pop()?;
    Some(format!(
        "The last call before the crash is {}.",
        quoted(&format!("{} {}", function.name, arguments.join(" ")))
    ))
}
