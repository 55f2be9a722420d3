//! One file for each format that is made from [`Findings`](crate::Findings).

mod calls;
pub(crate) mod flame;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod junit;
mod listing;
pub(crate) mod remarks;
pub(crate) mod sarif;

use hfl_locate::{Outcome, Test};

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Passed => "passed",
        Outcome::Failed => "failed",
        Outcome::Skipped => "skipped",
    }
}

/// All that is known of how a test ended, a line for each fact.
fn details(test: &Test) -> String {
    let site = test.crash_site.as_ref().map(ToString::to_string);
    facts([&test.reason, &site, &test.expected, &test.actual].map(Option::as_deref))
}

/// The reason, the crash site, and the expected and actual values, as far as they are known.
pub(crate) fn facts(facts: [Option<&str>; 4]) -> String {
    let labelled = ["", "at ", "expected: ", "actual:   "].into_iter().zip(facts);
    let lines = labelled.filter_map(|(label, fact)| Some(format!("{label}{}", fact?)));
    lines.collect::<Vec<_>>().join("\n")
}
