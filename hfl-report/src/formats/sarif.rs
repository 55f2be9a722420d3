//! SARIF 2.1.0, which code-scanning services show as annotations on the source.

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

use hfl_spectrum::Ranked;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::findings::rank_label;
use crate::{Finding, Findings, Status};

/// Each result becomes an annotation, so only the lines worth reading are listed.
const MOST_LINES: usize = 10;

const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(crate) fn write(
    findings: &Findings<'_>,
    status: Status,
    out: &mut dyn Write,
) -> io::Result<()> {
    let lines = findings.lines();
    let results: Vec<Value> =
        lines.iter().take(MOST_LINES).map(|line| result(findings.verdict, line)).collect();
    let rule = json!({"id": findings.verdict, "shortDescription": {"text": "A likely cause"}});
    let level = if status == Status::Undone { "error" } else { "note" };
    let log = json!({
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "hfl",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": if results.is_empty() { vec![] } else { vec![rule] },
            }},
            "invocations": [{
                "executionSuccessful": status != Status::Undone,
                "toolExecutionNotifications": [{"level": level, "message": message(&findings.message)}],
            }],
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
    });
    serde_json::to_writer_pretty(&mut *out, &log)?;
    writeln!(out)
}

fn result(rule: &str, Ranked { item, score, rank }: &Ranked<&Finding<'_>>) -> Value {
    let region = match item.place {
        None => json!({"startLine": item.start.line.max(1)}),
        Some(_) => json!({
            "startLine": item.start.line,
            "startColumn": item.start.column,
            "endLine": item.end.line,
            "endColumn": item.end.column,
        }),
    };
    json!({
        "ruleId": rule,
        "level": if rank.best == 1 { "error" } else { "note" },
        "rank": 100.0 / rank.best as f64,
        "message": message(&format!("Suspect {}: {}", rank_label(*rank), item.reason)),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri(&item.file)}, "region": region}}],
        "properties": {"score": score},
    })
}

/// In a message, braces mark placeholders and square brackets mark links.
fn message(text: &str) -> Value {
    let text = text.replace('{', "{{").replace('}', "}}").replace("](", "] (");
    json!({"text": text})
}

fn uri(path: &str) -> String {
    let encoded = utf8_percent_encode(&path.replace(MAIN_SEPARATOR, "/"), RESERVED).to_string();
    match Path::new(path).is_absolute() {
        true => format!("file:///{}", encoded.trim_start_matches('/')),
        false => encoded,
    }
}
