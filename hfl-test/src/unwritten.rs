//! Tests that fail only because they reach code that is not written yet.

use hfl_eval::Outcome;
use hfl_spectrum::Spectrum;
use hfl_syntax::Place;

use crate::{Element, Test, TestRun};

/// What the message of a stub says, in lower case.
const ADMISSIONS: [&str; 8] = [
    "todo",
    "not implemented",
    "unimplemented",
    "not yet implemented",
    "not written",
    "implement this",
    "implement me",
    "fill in",
];

impl TestRun {
    /// Marks the tests that end in `undefined`, in an `error` that admits to being a stub, or in one
    /// of a course's own `stubs`, given by name or by message. They stay failed, but are no evidence.
    pub fn set_aside_unwritten(&mut self, stubs: &[String]) {
        for index in 0..self.tests.len() {
            self.tests[index].is_unwritten = self.ends_in_stub(&self.tests[index], stubs);
        }
        self.set_aside(|test| test.is_unwritten);
    }

    /// Takes some tests' rows out of the spectrum.
    pub fn set_aside(&mut self, is_unwanted: impl Fn(&Test) -> bool) {
        if !self.tests.iter().any(&is_unwanted) {
            return;
        }
        let all = std::mem::replace(&mut self.spectrum, Spectrum::new(self.elements.len()));
        for test in std::mem::take(&mut self.tests) {
            let rows = if is_unwanted(&test) { &[] } else { &all.runs()[test.rows.clone()] };
            let rows = rows
                .iter()
                .map(|row| (row.outcome() == hfl_spectrum::Outcome::Passed, row.covered()));
            self.record(test, rows);
        }
    }

    /// The expression of the code under test at which a test crashed.
    pub fn crashed_in(&self, test: &Test) -> Option<&Element> {
        let site = test.crash_site.as_ref()?;
        let is_site = |place: &Place| place.path() == site.path() && site.span.contains(place.span);
        self.elements.iter().find(|it| is_site(&it.place))
    }

    fn ends_in_stub(&self, test: &Test, stubs: &[String]) -> bool {
        let (Outcome::Failed, Some(site), Some(reason)) =
            (test.outcome, &test.crash_site, &test.reason)
        else {
            return false;
        };
        // A test may pass an `undefined` of its own, to see that the code is lazy.
        let Some(element) = self.crashed_in(test) else { return false };
        let message = reason.split("CallStack").next().unwrap_or_default().to_lowercase();
        let is_courses = |stub: &String| {
            element.function.as_deref() == Some(stub) || message.contains(&stub.to_lowercase())
        };
        if stubs.iter().any(is_courses) {
            true
        } else if site.text().starts_with("undefined") {
            let mut others = self.elements.iter().filter(|it| it.function == element.function);
            !(is_catch_all(site) && others.any(|it| it.place.line() < site.line()))
        } else {
            site.text().starts_with("error") && ADMISSIONS.iter().any(|it| message.contains(it))
        }
    }
}

/// Whether a result stands for all remaining cases. After other cases, that says "this cannot happen".
fn is_catch_all(result: &Place) -> bool {
    let line = result.source.line_span(result.line());
    let before = &result.source.text()[line.start as usize..result.span.start as usize];
    let mut patterns = before.split_whitespace().rev().skip(1);
    patterns.next().is_some_and(|last| last == "_" || last == "otherwise")
}
