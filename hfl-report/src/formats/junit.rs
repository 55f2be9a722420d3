//! JUnit XML, which CI servers show as a table of tests.

use std::io::{self, Write};

use hfl_locate::{Outcome, Test};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::details;
use crate::Findings;
use crate::text::visible;

pub(crate) fn write(findings: &Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut suite = TestSuite::new("hfl");
    if let Some(run) = findings.run {
        suite.add_test_cases(run.tests.iter().map(test_case));
    } else {
        // A server takes a suite with no tests for a success.
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(plain(&findings.message)).set_type(findings.verdict);
        suite.add_test_case(TestCase::new("loading the tests", status));
    }
    let mut report = Report::new("hfl");
    report.add_test_suite(suite);
    out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
}

fn test_case(test: &Test) -> TestCase {
    let mut status = match test.outcome {
        Outcome::Passed => TestCaseStatus::success(),
        Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Skipped => TestCaseStatus::skipped(),
    };
    let details = plain(&details(test));
    status.set_message(details.replace('\n', "; ")).set_description(details);
    let (group, name) = test
        .name
        .split_once('/')
        .filter(|(group, _)| !group.ends_with(' '))
        .unwrap_or(("hfl", &test.name));
    let mut case = TestCase::new(plain(name), status);
    case.set_classname(plain(group));
    case
}

/// XML has no way to write most control characters.
fn plain(text: &str) -> String {
    text.chars()
        .map(|character| if character == '\n' { '\n' } else { visible(character) })
        .collect()
}
