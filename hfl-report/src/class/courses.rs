//! The `results.json` files of Gradescope and of Exercism. Students read both.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::record::{Record, Test};
use crate::Format;
use crate::marks::rounded;

impl Record {
    /// Writes it as one line for [`Format::Exercism`], or else for Gradescope.
    pub fn write_for(&self, platform: Format, out: &mut dyn Write) -> io::Result<()> {
        let document = if platform == Format::Exercism { exercism(self) } else { gradescope(self) };
        out.write_all(format!("{document}\n").as_bytes())
    }
}

fn gradescope(record: &Record) -> Value {
    let test = |test: &Test| {
        let out_of = test.out_of.unwrap_or(1.0);
        json!({
            "name": test.name,
            "score": test.points.unwrap_or(f64::from(test.outcome == "passed")),
            "max_score": out_of,
            "output": details(test),
            // Gradescope keeps `hidden` for tests that earn nothing.
            "visibility": if test.hidden { "after_published" } else { "visible" },
        })
    };
    let tests: Vec<Value> =
        record.tests.iter().filter(|it| it.outcome != "skipped").map(test).collect();
    let score: f64 =
        tests.iter().filter_map(|test| test["score"].as_f64()).fold(0.0, |sum, it| sum + it);
    json!({
        "score": rounded(score),
        "output": advice(record),
        "tests": tests,
        "extra_data": {"submission": record.submission, "verdict": record.verdict},
    })
}

fn exercism(record: &Record) -> Value {
    let test = |(number, test): (usize, &Test)| {
        let status = match &*test.outcome {
            "passed" => "pass",
            _ if test.crash_site.is_some() => "error",
            _ => "fail",
        };
        let name = if test.hidden { format!("hidden test {number}") } else { test.name.clone() };
        let message = (status != "pass" && !test.hidden).then(|| details(test));
        json!({"name": name, "status": status, "message": message})
    };
    let tests: Vec<Value> =
        (1..).zip(&record.tests).filter(|(_, it)| it.outcome != "skipped").map(test).collect();
    let status = match &*record.verdict {
        "ok" => "pass",
        _ if record.errors.is_empty() && record.with_outcome("failed").next().is_some() => "fail",
        _ => "error",
    };
    let message = (status == "error").then(|| advice(record));
    json!({"version": 2, "status": status, "message": message, "tests": tests})
}

fn details(test: &Test) -> String {
    crate::formats::facts(
        [&test.reason, &test.crash_site, &test.expected, &test.actual].map(Option::as_deref),
    )
}

/// What to mend first. A suspect's reason may quote any failing test, hidden ones too.
fn advice(record: &Record) -> String {
    let mut lines = record.errors.clone();
    if record.tests.is_empty() && lines.is_empty() {
        lines.push(record.message.clone());
    }
    if let Some(suspect) = record.suspects.first().filter(|_| lines.is_empty())
        && record.with_outcome("failed").all(|test| !test.hidden)
    {
        lines.push(format!("Look first at {}. {}", record.first_suspect(), suspect.reason));
    }
    lines.extend(record.notes.iter().cloned());
    lines.join("\n")
}
