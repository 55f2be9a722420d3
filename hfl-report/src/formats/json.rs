//! The JSON object that scripts rely on. It has types of its own, so that no change to a result
//! alters it by accident.

use std::collections::BTreeMap;
use std::io::{self, Write};

use hfl_locate::Test;
use hfl_spectrum::Ranked;
use serde::Serialize;

use super::outcome_name;
use crate::marks::TestMark;
use crate::{Finding, Findings};

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    verdict: &'a str,
    message: &'a str,
    #[serde(flatten)]
    extra: &'a serde_json::Map<String, serde_json::Value>,
    suspects: Vec<JsonSuspect<'a>>,
    tests: Vec<JsonTest<'a>>,
    repairs: Vec<JsonRepair<'a>>,
    notes: Vec<&'a str>,
}

#[derive(Serialize)]
struct JsonSuspect<'a> {
    file: &'a str,
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
    score: f64,
    best_rank: usize,
    worst_rank: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    function: Option<&'a str>,
    reason: &'a str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    evidence: BTreeMap<String, f64>,
}

#[derive(Serialize)]
struct JsonTest<'a> {
    name: &'a str,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actual: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crash_site: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unwritten: bool,
    #[serde(flatten)]
    mark: Option<JsonMark>,
}

#[derive(Serialize)]
struct JsonMark {
    points: f64,
    out_of: f64,
    hidden: bool,
}

#[derive(Serialize)]
struct JsonRepair<'a> {
    diff: &'a str,
}

pub(crate) fn write(findings: &Findings<'_>, out: &mut dyn Write) -> io::Result<()> {
    let marked = |(index, it)| test(it, findings.marks.and_then(|marks| marks.tests.get(index)));
    let document = Document {
        version: 1,
        verdict: findings.verdict,
        message: &findings.message,
        extra: &findings.extra,
        suspects: findings.suspects.iter().map(suspect).collect(),
        tests: findings.run.iter().flat_map(|run| &run.tests).enumerate().map(marked).collect(),
        repairs: findings.repairs.iter().map(|diff| JsonRepair { diff }).collect(),
        notes: findings.all_notes(),
    };
    let mut line = serde_json::to_vec(&document)?;
    line.push(b'\n');
    out.write_all(&line)
}

fn suspect<'a>(Ranked { item, score, rank }: &'a Ranked<Finding<'_>>) -> JsonSuspect<'a> {
    JsonSuspect {
        evidence: item
            .evidence
            .signals()
            .map(|(it, strength)| (format!("{it:?}"), strength))
            .collect(),
        file: &item.file,
        line: item.start.line,
        column: item.start.column,
        end_line: item.end.line,
        end_column: item.end.column,
        score: *score,
        best_rank: rank.best,
        worst_rank: rank.worst,
        function: item.function,
        reason: &item.reason,
    }
}

fn test<'a>(test: &'a Test, mark: Option<&TestMark>) -> JsonTest<'a> {
    JsonTest {
        mark: mark.map(|it| JsonMark {
            points: it.mark.points,
            out_of: it.mark.out_of,
            hidden: it.is_hidden,
        }),
        name: &test.name,
        unwritten: test.is_unwritten,
        outcome: outcome_name(test.outcome),
        reason: test.reason.as_deref(),
        expected: test.expected.as_deref(),
        actual: test.actual.as_deref(),
        crash_site: test.crash_site.as_ref().map(ToString::to_string),
    }
}
