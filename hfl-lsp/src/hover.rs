//! The type of an expression, and its values in a failing test.

use std::sync::mpsc;
use std::time::Duration;

use hfl_locate::{Inspected, Monitor, Outcome, SourceFile};
use serde_json::{Value, json};

use crate::analysis::{Snapshot, Suite};
use crate::marks::shortened;
use crate::project::as_edited;
use crate::protocol::Range;
use crate::worker;

/// After this long, the type is shown without values.
const PATIENCE: Duration = Duration::from_secs(2);
/// How many failing tests are tried, for one that reaches the expression.
const MOST_TESTS: usize = 5;
const MOST_VALUES: usize = 8;

pub fn at(
    text: &SourceFile,
    offset: u32,
    snapshot: &Snapshot,
    failing: Option<Suite>,
) -> Option<Value> {
    let package = as_edited(&snapshot.project(text).ok()?.around, &snapshot.texts);
    let inspected = hfl_locate::inspect(&package, text.path(), offset)?;
    let words: Vec<_> = inspected.place.text().split_whitespace().collect();
    let mut shown = fenced(&format!("{} :: {}", shortened(&words.join(" "), 60), inspected.ty));
    let range = Range::of(&inspected.place);
    if let Some(suite) = failing {
        let (monitor, (sender, receiver)) = (Monitor::default(), mpsc::channel());
        let stopper = monitor.clone();
        worker::spawn(move || _ = sender.send(values(&inspected, &suite, &monitor)));
        shown.extend(receiver.recv_timeout(PATIENCE).ok().flatten());
        stopper.interrupt();
    }
    Some(json!({"contents": {"kind": "markdown", "value": shown}, "range": range}))
}

fn values(inspected: &Inspected, suite: &Suite, monitor: &Monitor) -> Option<String> {
    let mut failed: Vec<_> =
        suite.tests.iter().filter(|it| it.outcome == Outcome::Failed).collect();
    failed.sort_by_key(|test| test.steps);
    failed.into_iter().take(MOST_TESTS).find_map(|test| {
        let seen = inspected.values(&suite.package, &suite.options(monitor), &test.name).ok()?;
        let more = (seen.len() > MOST_VALUES).then_some("…");
        let mut lines = vec![format!("-- In the failing test {}", test.name.replace('\n', " "))];
        lines.extend(seen.iter().take(MOST_VALUES).map(String::as_str).chain(more).map(Into::into));
        (!seen.is_empty()).then(|| fenced(&lines.join("\n")))
    })
}

/// Code in Markdown, in a fence that nothing inside it can close.
fn fenced(code: &str) -> String {
    let longest = code.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}haskell\n{code}\n{fence}\n")
}
