//! Comparisons do not chain.

use hfl_syntax::{Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::{at, quoted};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "chained-comparison",
        title: "Comparisons do not chain",
        text: "`0 < x` is a `Bool`, which cannot be compared with 10. Write each comparison out, \
            and join them with `&&`.",
        wrong: "
isDigit :: Int -> Bool
isDigit n = 0 <= n < 10
",
        right: "
isDigit :: Int -> Bool
isDigit n = 0 <= n && n < 10
",
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let clash = Some(rejected.first()).filter(|it| it.code == "operator-clash")?;
    let mut operators: Vec<Span> = clash.labels.iter().map(|label| label.span).collect();
    operators.sort();
    let [first, second] = operators[..] else { return None };
    let middle = rejected.text(Span { start: first.end, end: second.start }).trim();
    rejected.is_mended_by([(at(second.start), format!("&& {middle} "))]).then_some(())?;
    let [one, other] = [first, second].map(|span| rejected.text(span));
    let advice = rejected.advice(&KIND, first.to(second), "comparisons do not chain");
    Some(advice.note(format!(
        "Write both out, as in {}.",
        quoted(&format!("… {one} {middle} && {middle} {other} …"))
    )))
}
