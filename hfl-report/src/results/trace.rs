//! The calls of one test.

use hfl_locate::{Call, Chain, Outcome, Test, Trace, Value};
use serde_json::json;

use super::test_run::draw_failure;
use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

/// What the signs in a value stand for.
const SIGNS: [(Value, &str); 4] = [
    (Value::Unevaluated, "_ was never needed"),
    (Value::Crashed, "⊥ crashed"),
    (Value::Running, "? was still running"),
    (Value::Omitted, "… is left out"),
];

impl Report for Trace {
    fn status(&self) -> Status {
        status(&self.test)
    }

    fn text(&self, text: &mut Text) {
        draw_test(text, &self.test);
        if self.calls.is_empty() {
            text.gap().line(Tone::Plain, "There is no call to show.");
        } else if self.chain.links.is_empty() || self.test.exhausted.is_none() {
            // A loop's tree would only be its chain again.
            draw_calls(text.gap(), &self.calls, self.omitted, None);
        }
        text.chain(&self.chain);
        let shown = || self.calls.iter().flat_map(Call::descendants);
        draw_signs(text, shown().chain(self.chain.links.iter().flatten()));
        if self.test.exhausted.is_none() && (self.omitted > 0 || shown().any(|it| it.omitted > 0)) {
            text.gap().line(Tone::Faint, "For more, use --function NAME, --depth N or --calls N.");
        }
    }

    fn findings(&self) -> Findings<'_> {
        let chain: Vec<_> = self.chain.links.iter().map(|link| link.as_ref().map(call)).collect();
        let mut findings = about_test(&self.test);
        findings.add("calls", self.calls.iter().map(call).collect());
        findings.add("omitted", self.omitted.into());
        findings.add("chain", chain.into());
        findings.add("repeats", self.chain.repeats.into());
        findings
    }
}

impl Text {
    /// Draws the calls that led to a crash or a loop, if there are any.
    pub fn chain(&mut self, chain: &Chain) -> &mut Self {
        if !chain.links.is_empty() {
            self.gap().line(Tone::Strong, chain_title(chain));
        }
        for link in &chain.links {
            match link {
                Some(call) => {
                    draw_place(self.put(Tone::Plain, format_args!("  {}", call.left_side())), call)
                }
                None => _ = self.line(Tone::Faint, "  ⋮"),
            }
        }
        self
    }
}

pub(crate) fn chain_title(chain: &Chain) -> &'static str {
    let is_running = chain.links.iter().flatten().any(|call| call.result == Value::Running);
    match (chain.repeats, is_running) {
        (true, _) => "These calls go round for ever, since the last is the same as an earlier one:",
        (_, true) => "These calls never returned:",
        _ => "These calls led to the crash:",
    }
}

pub(super) fn status(test: &Test) -> Status {
    match test.outcome {
        Outcome::Passed => Status::Clean,
        Outcome::Failed => Status::Fault,
        Outcome::Skipped => Status::Undone,
    }
}

pub(super) fn draw_test(text: &mut Text, test: &Test) {
    match test.outcome {
        Outcome::Passed => _ = text.put(Tone::Good, "  ✓ ").line(Tone::Plain, &test.name),
        _ => draw_failure(text, test, 4),
    }
}

pub(super) fn about_test(test: &Test) -> Findings<'static> {
    let (verdict, word) = match test.outcome {
        Outcome::Passed => ("ok", "passed"),
        Outcome::Failed => ("failed", "failed"),
        Outcome::Skipped => ("error", "was skipped"),
    };
    let reason = test.reason.as_deref().and_then(|reason| reason.lines().next());
    let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
    let mut findings = Findings::new(verdict, format!("“{}” {word}{reason}.", test.name));
    findings.add("test", test.name.clone().into());
    findings
}

/// `margin` continues the branches above. The outermost calls have none.
fn draw_calls(text: &mut Text, calls: &[Call], omitted: usize, margin: Option<&str>) {
    let branch = |is_last| match margin {
        None => (String::new(), String::new()),
        Some(margin) if is_last => (format!("{margin}└ "), format!("{margin}  ")),
        Some(margin) => (format!("{margin}├ "), format!("{margin}│ ")),
    };
    for (position, call) in calls.iter().enumerate() {
        let (own, inner) = branch(position + 1 == calls.len() && omitted == 0);
        draw_equation(text.put(Tone::Faint, own), call);
        if !call.calls.is_empty() || call.omitted == 0 {
            draw_place(text, call);
            draw_calls(text, &call.calls, call.omitted, Some(&inner));
        } else {
            draw_place(text.put(Tone::Faint, format_args!("  (+{})", call.omitted)), call);
        }
    }
    if omitted > 0 {
        text.line(Tone::Faint, format_args!("{}{}", branch(true).0, counted(omitted, "more call")));
    }
}

pub(super) fn draw_equation<'t>(text: &'t mut Text, call: &Call) -> &'t mut Text {
    text.put(Tone::Plain, call.left_side());
    match call.result {
        Value::Opaque("action") => text,
        Value::Crashed => text.put(Tone::Faint, " = ").put(Tone::Bad, &call.result),
        _ => text.put(Tone::Faint, " = ").put(Tone::Strong, &call.result),
    }
}

pub(super) fn draw_place(text: &mut Text, call: &Call) {
    let file = call.place.path().file_name().unwrap_or_default().display();
    let remark = if call.lacks_case { ", no clause takes it" } else { "" };
    text.line(Tone::Faint, format_args!("   -- {file}:{}{remark}", call.place.line()));
}

/// Explains the signs that some calls show.
pub(super) fn draw_signs<'c>(text: &mut Text, calls: impl Iterator<Item = &'c Call>) {
    let values = calls.flat_map(|call| call.arguments.iter().chain([&call.result]));
    let parts: Vec<&Value> = values.flat_map(Value::parts).collect();
    let used: Vec<_> =
        SIGNS.iter().filter(|(sign, _)| parts.contains(&sign)).map(|it| it.1).collect();
    if !used.is_empty() {
        text.gap().line(Tone::Faint, used.join("; "));
    }
}

pub(super) fn call(call: &Call) -> serde_json::Value {
    json!({
        "function": call.function,
        "arguments": call.arguments.iter().map(Value::to_string).collect::<Vec<_>>(),
        "result": call.result.to_string(),
        "file": call.place.path().display().to_string(),
        "line": call.place.line(),
        "clause": call.clause.map(|position| position + 1),
        "calls": call.calls.iter().map(self::call).collect::<Vec<_>>(),
        "omitted": call.omitted,
    })
}
