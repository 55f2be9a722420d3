//! A type error, and its likely causes.

use hfl_locate::{Fix, IllTyped, Place, TypeError, Witness};
use hfl_spectrum::Ranking;
use serde_json::json;

use super::diagnosed::MARGIN;
use super::error::{draw_diagnostics, rank_diagnostics};
use crate::findings::counted;
use crate::{Finding, Findings, Report, Status, Text, Tone};

/// How many characters of an expression a sentence quotes.
const QUOTE_WIDTH: usize = 70;

impl Report for IllTyped {
    fn status(&self) -> Status {
        Status::Fault
    }

    fn text(&self, text: &mut Text) {
        if self.errors.is_empty() {
            return draw_diagnostics(text, &self.file, &self.diagnostics);
        }
        if self.errors.len() > 1 {
            text.line(Tone::Bad, counted(self.errors.len(), "independent type error"));
        }
        self.errors.iter().for_each(|error| draw(text, error));
        let noticed = Place::new(&self.file, self.diagnostics[0].span());
        let mut causes = self.errors.iter().flat_map(|error| &error.causes);
        if causes.all(|cause| cause.place.line() != noticed.line()) {
            let remark = format!(
                "The type checker notices it on line {}: {}",
                noticed.line(),
                self.diagnostics[0]
            );
            text.gap().line(Tone::Faint, remark);
        }
    }

    fn findings(&self) -> Findings<'_> {
        let is_alone = self.errors.len() == 1;
        let mut causes = Vec::new();
        for (index, error) in self.errors.iter().enumerate() {
            for cause in &error.causes {
                let fix = cause.fix.as_ref().map(|fix| format!(" Fix: {}", describe(fix)));
                let moral = cause.moral.map(|moral| format!(" {moral}"));
                let sentences = [Some(cause.reason.clone()), moral, fix].into_iter().flatten();
                let mut finding = Finding::at(cause.place.clone(), sentences.collect::<String>());
                let witnesses = cause.witnesses.iter();
                finding.support = witnesses
                    .map(|it| format!("Line {} has `{}`.", it.place.line(), testimony(it)))
                    .collect();
                finding.fault = (!is_alone).then_some(index);
                causes.push((finding, cause.score));
            }
        }
        let suspects = match self.errors[..] {
            [] => rank_diagnostics(&self.file, &self.diagnostics),
            _ => Ranking::new(causes),
        };
        let mut findings = Findings { suspects, ..Findings::new("ill-typed", self.to_string()) };
        let count = self.errors.len();
        findings.faults = (1..=count)
            .filter(|_| !is_alone)
            .map(|it| format!("Type error {it} of {count}"))
            .collect();
        let probes = self.probes;
        let probes = json!({"passed": probes.passed, "failed": probes.failed, "unresolved": probes.unresolved});
        findings.extra.insert("probes".into(), probes);
        findings
    }
}

fn draw(text: &mut Text, error: &TypeError) {
    for (index, cause) in error.causes.iter().enumerate() {
        let heading = match (index, error.causes.len()) {
            (_, 1) => "Type error at ",
            (0, _) => "Type error, most likely at ",
            _ => "Or else at ",
        };
        text.gap()
            .put(if index == 0 { Tone::Bad } else { Tone::Plain }, heading)
            .line(Tone::Strong, &cause.place);
        text.underline(&cause.place).line(Tone::Plain, format_args!("      {}", cause.reason));
        for witness in cause.witnesses.iter().filter(|_| index == 0) {
            text.put(Tone::Faint, format_args!("      line {} has ", witness.place.line()));
            text.line(Tone::Plain, testimony(witness));
        }
        cause.moral.into_iter().for_each(|moral| _ = text.paragraph(Tone::Plain, MARGIN, moral));
        if let Some(fix) = &cause.fix {
            text.put(Tone::Good, "      Fix: ").line(Tone::Plain, describe(fix));
        }
    }
}

fn testimony(witness: &Witness) -> String {
    let ty = witness.ty.as_ref().map(|ty| format!(" :: {ty}")).unwrap_or_default();
    format!("{}{ty}", quote(witness.place.text()))
}

fn describe(fix: &Fix) -> String {
    match &fix.replacement {
        Some((_, new)) if new.starts_with('`') => format!("{}, as in {new}.", fix.advice),
        Some((_, new)) if new.contains('`') && new.chars().count() <= QUOTE_WIDTH * 2 => {
            format!("{}, as in ‘{new}’.", fix.advice)
        }
        Some((_, new)) if new.chars().count() <= QUOTE_WIDTH * 2 => {
            format!("{}, as in `{new}`.", fix.advice)
        }
        _ => format!("{}.", fix.advice),
    }
}

/// The text on one line, cut short if it is long.
fn quote(text: &str) -> String {
    let line = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    crate::difference::start_of(&line, QUOTE_WIDTH)
}
