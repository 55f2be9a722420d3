//! Floating-point numbers are seldom exactly equal.

use hfl_eval::{Handle, Machine, View};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::Failure;
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "float-equality",
        title: "Floating-point numbers are seldom exactly equal",
        text: "A `Double` holds a binary fraction, so most decimals are rounded and `0.1 + 0.2` is \
            not `0.3`. Ask whether two numbers are close, or compute with `Rational` or whole \
            numbers.",
        wrong: "
-- | >>> balances [0.1, 0.2] 0.3
-- True
balances :: [Double] -> Double -> Bool
balances parts total = sum parts == total
",
        right: "
-- | >>> balances [0.1, 0.2] 0.3
-- True
balances :: [Double] -> Double -> Bool
balances parts total = abs (sum parts - total) < 1e-9
",
    },
    detectors: &[Detector::Reads(find), Detector::Watches(watch)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let exact = |call: &Call| {
        let [left, right] = call.arguments[..] else { return None };
        let tolerance = if subject.has_type(left, &["Double"]) { "1e-9" } else { "1e-5" };
        let test = if subject.library_name(call.function) == "==" { "<" } else { ">=" };
        let new = format!(
            "abs ({} - {}) {test} {tolerance}",
            subject.text(left.span),
            subject.atom(right)
        );
        let message = "This compares floating-point numbers exactly, but rounding has made them differ in their last digits.";
        subject
            .has_type(left, &["Double", "Float"])
            .then(|| Finding::hunch(call.span, message).rewrite(new))
    };
    subject.uses(&["==", "/="]).filter_map(exact).collect()
}

const WATCHED_CALLS: usize = 200;

/// Whether two numbers differ only as rounding would make them.
fn are_near(one: f64, other: f64) -> bool {
    one != other && (one - other).abs() <= 1e-12 * one.abs().max(other.abs())
}

/// A comparison that rounding decides, in the code or else in the test.
fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    const ADVICE: &str = "Allow a small difference, as in `abs (a - b) < 1e-9`, or compute with `Rational` or whole numbers.";
    let is_fractional = |call: &&Call| {
        matches!(subject.type_name(subject.parameter_type(call, 0)), "Double" | "Float")
    };
    let decided = |machine: &mut Machine, call: &Call, values: &[Handle]| {
        let (View::Double(one), View::Double(other)) =
            (machine.view(values[0]).ok()?, machine.view(values[1]).ok()?)
        else {
            return None;
        };
        let message = format!(
            "This compares {one} with {other}, which differ only by floating-point rounding."
        );
        are_near(one, other)
            .then(|| Finding::new(Standing::Seen, call.span, message).advice(ADVICE))
    };
    let comparisons = subject.uses(&["==", "/=", "<", "<=", ">", ">="]).filter(is_fractional);
    failure.sightings(subject, comparisons, WATCHED_CALLS, decided).pop().or_else(|| {
        let number = |text: &Option<String>| text.as_ref()?.parse::<f64>().ok();
        let (actual, expected) = (number(&failure.result.actual)?, number(&failure.result.expected)?);
        let mut sums = subject.uses(&["+", "-", "*", "/", "sum", "product", "sqrt", "**"]);
        let last = sums.find(|call| are_near(actual, expected) && failure.reaches(subject, call.span))?;
        let message = format!("The result is {actual} and the test wants {expected}. They differ only by floating-point rounding, which `==` does not forgive.");
        Some(Finding::new(Standing::Seen, last.span, message).advice(ADVICE))
    })
}
