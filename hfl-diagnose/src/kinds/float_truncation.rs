//! A rounding error is cut off to a whole unit.

use dashu_int::IBig;
use hfl_eval::{Handle, Machine, View};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::Failure;
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "float-truncation",
        title: "A rounding error is cut off to a whole unit",
        text: "`0.29 * 100` is 28.999999999999996, because a `Double` cannot hold 0.29 exactly. \
            `floor` and `truncate` then give 28. Use `round`, or compute in whole numbers.",
        wrong: "
-- | >>> cents 0.29
-- 29
cents :: Double -> Int
cents euros = truncate (euros * 100)
",
        right: "
-- | >>> cents 0.29
-- 29
cents :: Double -> Int
cents euros = round (euros * 100)
",
    },
    detectors: &[Detector::Watches(watch)],
};

const WATCHED_CALLS: usize = 200;
/// A number this near to a whole one, for its size, is that one but for rounding.
const NEAR: f64 = 1e-12;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    let cut_off = |machine: &mut Machine, call: &Call, values: &[Handle]| {
        let (View::Double(given), View::Integer(whole)) =
            (machine.view(values[0]).ok()?, machine.view(values[1]).ok()?)
        else {
            return None;
        };
        let meant = given.round();
        if (given - meant).abs() > NEAR * meant.abs() || whole == IBig::from(meant as i64) {
            return None;
        }
        let name = subject.library_name(call.function);
        let message = format!(
            "Floating-point rounding gives {given} here in place of {meant}, and `{name}` makes that {whole}."
        );
        let finding = Finding::new(Standing::Seen, call.span, message)
            .advice("Use `round`, or compute in whole numbers.");
        Some(finding.edits([subject.renamed(call, "round")]))
    };
    failure
        .sightings(subject, subject.uses(&["floor", "truncate", "ceiling"]), WATCHED_CALLS, cut_off)
        .pop()
}
