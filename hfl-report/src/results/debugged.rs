//! The questions about a failing test, and the clause that they blame.

use hfl_locate::{Answer, Blame, Debugged, Dialogue, Exchange, Question, Repair, Source};
use hfl_spectrum::Ranking;
use serde_json::json;

use super::test_run::draw_failure;
use super::trace::{call, draw_equation, draw_place, draw_signs};
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// With less of a chance than this, the first clause is only the likeliest.
const SURE: f64 = 0.85;
/// How many lines of the blamed code, and how many other clauses, are shown.
const MOST_LINES: u32 = 12;
const MOST_OTHERS: usize = 3;

impl Report for Debugged {
    fn status(&self) -> Status {
        self.located.status()
    }

    fn text(&self, text: &mut Text) {
        let Some(dialogue @ Dialogue { blamed, .. }) =
            self.dialogue.as_ref().filter(|it| !it.blamed.is_empty())
        else {
            return self.located.text(text);
        };
        draw_failure(text, &self.located.run.tests[dialogue.test], 4);
        let answered = || dialogue.exchanges.iter().filter(|it| it.source == Source::Reference);
        if answered().next().is_some() {
            text.gap().line(Tone::Strong, "The reference answered:");
        }
        for Exchange { question, answer, .. } in answered() {
            let tone = if *answer == Answer::Wrong { Tone::Bad } else { Tone::Good };
            draw_equation(text.put(tone, format_args!("  {:<8}", word(*answer))), &question.call);
            draw_place(text, &question.call);
        }
        let first = &blamed[0];
        text.gap().line(Tone::Strong, conclusion(first)).gap();
        let (source, lines) = (&first.place.source, first.place.line()..=first.place.end().line);
        for line in lines.take(MOST_LINES as usize) {
            text.put(Tone::Faint, format_args!("{line:>8} │ "))
                .line(Tone::Plain, source.slice(source.line_span(line)));
        }
        if let Some(wrong) = &dialogue.wrong {
            text.gap().line(Tone::Plain, "This call is wrong:").question(wrong);
        }
        if first.chance < SURE && blamed.len() > 1 {
            text.gap().line(Tone::Plain, "The answers also leave these in doubt:");
            for Blame { place, function, chance, .. } in blamed[1..].iter().take(MOST_OTHERS) {
                text.line(
                    Tone::Plain,
                    format_args!("  {place} in {function}, with a chance of {chance:.2}"),
                );
            }
        }
        if let Some(repair) = repairs(self).next() {
            text.gap()
                .line(Tone::Strong, "This change there makes every test pass:")
                .gap()
                .diff(&repair.diff());
        }
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = self.located.findings();
        let exchanges = self.dialogue.iter().flat_map(|it| &it.exchanges);
        findings.add("questions", exchanges.map(exchange).collect());
        let Some(dialogue) = &self.dialogue else { return findings };
        findings.add("test", self.located.run.tests[dialogue.test].name.clone().into());
        findings.add("wrong", dialogue.wrong.as_ref().map(|it| call(&it.call)).into());
        let suspects = dialogue.blamed.iter().map(|blame| {
            let finding = Finding::at(blame.place.clone(), conclusion(blame));
            (Finding { function: Some(&blame.function), ..finding }, blame.chance)
        });
        let repairs = repairs(self).map(Repair::diff).collect();
        Findings { suspects: Ranking::new(suspects), repairs, faults: Vec::new(), ..findings }
    }
}

impl Text {
    /// Draws a call that is asked about, under those whose arguments it can see.
    pub fn question(&mut self, Question { call, context, .. }: &Question) -> &mut Self {
        for outer in context {
            self.put(Tone::Faint, "  within ").line(Tone::Plain, outer.left_side());
        }
        draw_place(draw_equation(self.put(Tone::Plain, "  "), call), call);
        draw_signs(self, [call].into_iter());
        self
    }
}

/// Those that change the blamed function. Any other would contradict the answers.
fn repairs(debugged: &Debugged) -> impl Iterator<Item = &Repair> {
    let blamed = debugged.dialogue.as_ref().and_then(|it| it.blamed.first());
    debugged.located.repairs.iter().filter(move |repair| {
        blamed.is_some_and(|Blame { place, .. }| {
            let near = place.line().saturating_sub(1)..=place.end().line + 1;
            repair.place.path() == place.path() && near.contains(&repair.place.line())
        })
    })
}

fn conclusion(Blame { place, function, chance, lacks_case, .. }: &Blame) -> String {
    let (file, line) = (place.path().display(), place.line());
    match (*lacks_case, *chance >= SURE) {
        (true, _) => format!("`{function}` lacks a case, at {file}:{line}."),
        (_, true) => format!("The fault is in `{function}`, at {file}:{line}."),
        _ => format!(
            "The fault may be in `{function}`, at {file}:{line}, with a chance of {chance:.2}."
        ),
    }
}

fn word(answer: Answer) -> &'static str {
    match answer {
        Answer::Right => "right",
        Answer::Wrong => "wrong",
        _ => "unknown",
    }
}

fn exchange(Exchange { question, answer, source, .. }: &Exchange) -> serde_json::Value {
    json!({
        "call": call(&question.call),
        "within": question.context.iter().map(call).collect::<Vec<_>>(),
        "answer": word(*answer),
        "by": if *source == Source::Reference { "reference" } else { "user" },
    })
}
