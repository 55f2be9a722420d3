//! The outcome of each test, above it.

use std::collections::BTreeMap;
use std::path::Path;

use hfl_locate::{Outcome, Place, Test};
use serde_json::{Value, json};

use crate::protocol::Range;
use crate::server::Server;
use crate::test_places;

/// The command that opens a test's trace.
pub const TRACE: &str = "hfl.trace";

/// A test of code that no longer loads.
pub fn not_run(test: Test) -> Test {
    Test::new(test.name, Outcome::Skipped)
}

impl Server {
    /// The tests at each place of a file. One line may make many.
    pub fn tests_in(&self, path: &Path) -> Vec<(Place, Vec<&Test>)> {
        let mut places = BTreeMap::new();
        for (suite, _) in self.suites.iter().filter(|(suite, _)| suite.has(path)) {
            let tests = test_places::of(suite, &self.snapshot.texts).into_iter();
            for (test, place) in tests.filter(|(_, place)| place.source.path() == path) {
                places.entry(place.span).or_insert((place, Vec::new())).1.push(test);
            }
        }
        places.into_values().collect()
    }

    pub fn lenses(&self, path: &Path) -> Value {
        let lens = |(place, tests): (Place, Vec<&Test>)| json!({"range": Range::of(&place), "command": self.trace_command(title(&tests), &place, &tests)});
        self.tests_in(path).into_iter().map(lens).collect()
    }

    /// Traces the first of some tests that fails, or else the first.
    pub fn trace_command(&self, title: String, place: &Place, tests: &[&Test]) -> Value {
        let test = tests.iter().find(|test| test.outcome == Outcome::Failed).unwrap_or(&tests[0]);
        json!({"title": title, "command": TRACE, "arguments": [self.uri(&place.source), test.name]})
    }
}

fn title(tests: &[&Test]) -> String {
    let count = |outcome| tests.iter().filter(|test| test.outcome == outcome).count();
    match (count(Outcome::Failed), count(Outcome::Passed), tests.len()) {
        (0, 0, _) => "not run".to_owned(),
        (0, _, 1) => "✓ passed".to_owned(),
        (0, passed, all) => format!("✓ {passed} of {all} passed"),
        (_, _, 1) => "✗ failed: show the calls".to_owned(),
        (failed, _, all) => format!("✗ {failed} of {all} failed: show the calls"),
    }
}
