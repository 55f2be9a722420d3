//! Errors in a source file, and how they are drawn.

use ariadne::{Color, Config, IndexType, Report, ReportKind, Source};

use crate::{Extension, Position, SourceFile, Span};

/// A longer line, in bytes, is not quoted.
const LONGEST_QUOTED: usize = 1000;

/// What kind of obstacle a [`Diagnostic`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// The text is not Haskell.
    Syntax,
    /// A name is missing, ambiguous or defined twice.
    Scope,
    /// Types or kinds do not fit.
    Type,
    /// The program may be right, but uses something that hfl lacks.
    Unsupported,
    /// The input is past a stated limit.
    Limit,
}

impl Class {
    /// Whether the obstacle is hfl's own, so that the program may be right.
    pub fn is_ours(self) -> bool {
        matches!(self, Class::Unsupported | Class::Limit)
    }
}

/// A remark on a piece of source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The piece.
    pub span: Span,
    /// The remark, which may be empty.
    pub message: String,
}

/// An error in one source file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Diagnostic {
    /// A stable name in kebab case, such as `unclosed-bracket`.
    pub code: &'static str,
    /// The kind of obstacle.
    pub class: Class,
    /// What is wrong, in one line.
    pub message: String,
    /// The place of the error, then any related places. Never empty.
    pub labels: Vec<Label>,
    /// Explanations and advice.
    pub notes: Vec<String>,
}

impl Diagnostic {
    /// An error at `span`.
    pub fn new(class: Class, code: &'static str, span: Span, message: impl Into<String>) -> Self {
        let labels = vec![Label { span, message: String::new() }];
        Self { code, class, message: message.into(), labels, notes: Vec::new() }
    }

    pub(crate) fn syntax(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self::new(Class::Syntax, code, span, message)
    }

    /// Says that hfl lacks `feature`, which is used at `span`.
    pub fn unsupported(span: Span, feature: &str) -> Self {
        Self::new(
            Class::Unsupported,
            "unsupported",
            span,
            format!("hfl does not support {feature}"),
        )
    }

    /// Says that hfl lacks `extension`, with which GHC might not give this error.
    pub fn excused_by(&self, extension: Extension) -> Self {
        let feature = match extension {
            Extension::Unrecognised => {
                "an extension, plugin or preprocessor that this file uses".into()
            }
            _ => format!("`{extension:?}`"),
        };
        Self::unsupported(self.span(), &feature).note(format!("Without it, {}.", self.message))
    }

    /// Adds a remark to the place of the error.
    pub fn here(mut self, message: impl Into<String>) -> Self {
        self.labels[0].message = message.into();
        self
    }

    /// Adds a related place.
    pub fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    /// Adds an explanation or advice.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// The place of the error.
    pub fn span(&self) -> Span {
        self.labels[0].span
    }

    /// Draws the error over the lines of `source` that it is about, unless they are too long to read.
    pub fn render(&self, source: &SourceFile, colour: bool) -> String {
        let mut ends = self.labels.iter().flat_map(|label| [label.span.start, label.span.end]);
        let width = |offset| source.line_span(source.line_of(offset)).range().len();
        if ends.any(|offset| width(offset) > LONGEST_QUOTED) {
            self.listed(source)
        } else {
            self.drawn(source, colour)
        }
    }

    fn listed(&self, source: &SourceFile) -> String {
        let places = self.labels.iter().map(|label| {
            let Position { line, column } = source.position(label.span.start);
            format!("   at {}:{line}:{column} {}", source.path().display(), label.message)
        });
        let notes = self.notes.iter().map(|note| format!("   Note: {note}"));
        let heading = format!("[{}] Error: {}", self.code, self.message);
        let lines = [heading].into_iter().chain(places).chain(notes);
        lines.map(|line| printable(line.trim_end()) + "\n").collect()
    }

    fn drawn(&self, source: &SourceFile, colour: bool) -> String {
        let path = printable(&source.path().to_string_lossy());
        let place = |span: Span| (path.as_str(), span.range());
        let mut in_order: Vec<_> = self.labels.iter().enumerate().collect();
        in_order.sort_by_key(|(_, label)| label.span);
        let labels = in_order.into_iter().map(|(index, label)| {
            let message = if label.message.is_empty() { "here" } else { &label.message };
            let colour = if index == 0 { Color::Red } else { Color::Blue };
            ariadne::Label::new(place(label.span))
                .with_message(printable(message))
                .with_color(colour)
        });
        let mut report = Report::build(ReportKind::Error, place(self.span()))
            .with_config(Config::new().with_index_type(IndexType::Byte).with_color(colour))
            .with_code(self.code)
            .with_message(printable(&self.message))
            .with_labels(labels);
        report.with_notes(self.notes.iter().map(|note| printable(note)));
        let mut drawn = Vec::new();
        report
            .finish()
            .write((path.as_str(), Source::from(printable(source.text()))), &mut drawn)
            .expect("writing to memory cannot fail");
        String::from_utf8_lossy(&drawn).lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

/// Blanks what a terminal would obey or take for a new line, and keeps every byte offset.
fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{2028}' | '\u{2029}') {
            shown.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            shown.push(c);
        }
    }
    shown
}
