//! One file for each format that is made from [`Findings`](crate::Findings).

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
    let facts = [
        test.reason.clone(),
        test.crash_site.as_ref().map(|place| format!("at {place}")),
        test.expected.as_ref().map(|value| format!("expected: {value}")),
        test.actual.as_ref().map(|value| format!("actual:   {value}")),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
