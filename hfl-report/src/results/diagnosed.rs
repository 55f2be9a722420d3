//! Well-known mistakes, and their lessons.

use hfl_locate::{Diagnosis, Grounds, Lesson, Reviewed};
use serde_json::{Value, json};

use crate::findings::counted;
use crate::{Findings, Report, Status, Text, Tone};

/// How many columns a paragraph takes, after its margin.
const WIDTH: usize = 90;
pub(super) const MARGIN: &str = "      ";

impl Text {
    /// Draws a well-known mistake over its source, under a heading such as `Warning`.
    pub fn diagnosis(&mut self, heading: &str, diagnosis: &Diagnosis) -> &mut Self {
        let Diagnosis { code, place, message, advice, .. } = diagnosis;
        self.gap().put(Tone::Bad, heading).put(Tone::Plain, " at ").put(Tone::Strong, place);
        self.line(Tone::Faint, format_args!("  (hfl explain {code})")).underline(place);
        self.paragraph(Tone::Plain, MARGIN, message).paragraph(Tone::Good, MARGIN, advice)
    }

    /// Draws sentences on as many lines as they need. Quoted code is never broken.
    pub(super) fn paragraph(&mut self, tone: Tone, margin: &str, sentences: &str) -> &mut Self {
        let mut closer = None;
        let is_break = |c: char| {
            closer = match (closer, c) {
                (None, '`') => Some('`'),
                (None, '‘') => Some('’'),
                (closer, _) => closer.filter(|&closer| closer != c),
            };
            c == ' ' && closer.is_none()
        };
        let mut line = String::new();
        for word in sentences.split(is_break) {
            if !line.is_empty() && line.chars().count() + word.chars().count() > WIDTH {
                self.line(tone, format_args!("{margin}{}", std::mem::take(&mut line).trim_end()));
            }
            line.extend([word, " "]);
        }
        self.line(tone, format_args!("{margin}{}", line.trim_end()))
    }

    /// Draws a kind of mistake, with its example.
    pub fn lesson(&mut self, lesson: &Lesson) -> &mut Self {
        self.line(Tone::Strong, format_args!("{}: {}.", lesson.code, lesson.title)).gap();
        self.paragraph(Tone::Plain, "", lesson.text);
        for (tone, heading, program) in
            [(Tone::Bad, "Wrong:", lesson.wrong), (Tone::Good, "Right:", lesson.right)]
        {
            self.gap().line(tone, heading);
            program
                .lines()
                .for_each(|line| _ = self.line(Tone::Plain, format!("    {line}").trim_end()));
        }
        self
    }
}

/// What to call a diagnosis of failing tests.
pub(super) fn heading(diagnosis: &Diagnosis) -> &'static str {
    match diagnosis.grounds {
        Grounds::Noticed => "A failing test meets this",
        Grounds::Suspected => "The likely cause is",
        _ => "The cause is",
    }
}

pub(super) fn diagnoses_json(diagnoses: &[Diagnosis]) -> Value {
    let one = |Diagnosis { code, place, message, advice, grounds, .. }: &Diagnosis| {
        json!({
            "code": code,
            "file": place.path().display().to_string(),
            "line": place.line(),
            "column": place.start().column,
            "message": message,
            "advice": advice,
            "grounds": format!("{grounds:?}").to_lowercase(),
        })
    };
    diagnoses.iter().map(one).collect()
}

impl Report for Reviewed {
    fn status(&self) -> Status {
        self.checked.status()
    }

    fn text(&self, text: &mut Text) {
        self.warnings.iter().for_each(|warning| _ = text.diagnosis("Warning", warning));
        text.gap().line(Tone::Good, self.findings().message);
    }

    fn findings(&self) -> Findings<'_> {
        let mut findings = self.checked.findings();
        if !self.warnings.is_empty() {
            findings.message += &format!(" {}.", counted(self.warnings.len(), "warning"));
        }
        findings.extra.insert("diagnoses".into(), diagnoses_json(&self.warnings));
        findings
    }
}
