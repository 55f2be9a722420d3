//! Strings are ordered letter by letter, even if they are numbers.

use hfl_eval::{Handle, Machine};
use hfl_types::Type;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, elements, shown};
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "digits-as-text",
        title: "Strings are ordered letter by letter, even if they are numbers",
        text: "`\"10\" < \"9\"`, because `'1'` comes before `'9'`. Turn the strings into numbers \
            with `read` before they are compared.",
        wrong: r#"
-- | >>> highest "9 10"
-- "10"
highest :: String -> String
highest = maximum . words
"#,
        right: r#"
-- | >>> highest "9 10"
-- "10"
highest :: String -> String
highest = show . maximum . map (read :: String -> Int) . words
"#,
    },
    detectors: &[Detector::Watches(watch)],
};

const WATCHED_CALLS: usize = 50;
const MOST_COMPARED: usize = 30;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    let is_string = |ty: &Type| subject.type_name(ty.element()) == "Char";
    let takes_text = |call: &&Call| {
        let first = subject.parameter_type(call, 0);
        let compared = first.and_then(|ty| ty.as_function().map(|it| it.1).or(ty.element()));
        first.is_some_and(is_string) || compared.is_some_and(is_string)
    };
    let misordered = |machine: &mut Machine, call: &Call, values: &[Handle]| {
        let texts = match (subject.library_name(call.function), values) {
            ("comparing", &[key, one, other, _]) => {
                [one, other].map(|it| machine.apply(key, &[it])).to_vec()
            }
            ("sortOn", &[key, list, _]) => {
                elements(machine, list).into_iter().map(|it| machine.apply(key, &[it])).collect()
            }
            (_, &[list, _]) => elements(machine, list),
            _ => values[..2].to_vec(),
        };
        let texts: Vec<String> =
            texts.into_iter().take(MOST_COMPARED).map(|it| shown(machine, it)).collect();
        let numbers: Vec<(&String, u64)> = texts
            .iter()
            .map(|it| Some((it, it.trim_matches('"').parse().ok()?)))
            .collect::<Option<_>>()?;
        let mut pairs =
            numbers.iter().flat_map(|one| numbers.iter().map(move |other| (one, other)));
        let (larger, smaller) = pairs.find(|(one, other)| one.0 < other.0 && one.1 > other.1)?;
        let message = format!(
            "This compares strings, letter by letter, so {} counts as less than {}.",
            larger.0, smaller.0
        );
        Some(
            Finding::new(Standing::Seen, call.span, message)
                .advice("Turn them into numbers first, with `read`."),
        )
    };
    let orderings = subject.uses(&[
        "sort",
        "sortOn",
        "comparing",
        "maximum",
        "minimum",
        "max",
        "min",
        "compare",
        "<",
        "<=",
        ">",
        ">=",
    ]);
    failure.sightings(subject, orderings.filter(takes_text), WATCHED_CALLS, misordered).pop()
}
