//! Drawing for a terminal.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};
use hfl_locate::Place;
use hfl_spectrum::Ranked;
use hfl_syntax::{Diagnostic, SourceFile};
use unicode_width::UnicodeWidthChar;

use crate::Findings;
use crate::findings::{counted, rank_label};

/// How many columns of a source line are shown.
const WIDTH: usize = 100;

/// What a piece of text is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A heading, or a place to go to.
    Strong,
    /// A label or a side remark.
    Faint,
    /// What is right.
    Good,
    /// What is wrong.
    Bad,
}

/// A report being drawn. Whatever is put in stays text: it cannot control the terminal.
#[derive(Clone, Debug)]
pub struct Text {
    drawn: String,
    colour: bool,
}

impl Text {
    /// An empty report, with or without ANSI colours.
    pub fn new(colour: bool) -> Self {
        Self { drawn: String::new(), colour }
    }

    /// What has been drawn.
    pub fn as_str(&self) -> &str {
        &self.drawn
    }

    /// Continues the line.
    pub fn put(&mut self, tone: Tone, text: impl Display) -> &mut Self {
        let style = match tone {
            _ if !self.colour => Style::new(),
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Good => AnsiColor::Green.on_default(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
        };
        let text: String = text.to_string().chars().map(visible).collect();
        let _ = write!(self.drawn, "{style}{text}{style:#}");
        self
    }

    /// Continues the line and ends it.
    pub fn line(&mut self, tone: Tone, text: impl Display) -> &mut Self {
        self.put(tone, text).drawn.push('\n');
        self
    }

    /// Leaves one empty line, unless the report starts here.
    pub fn gap(&mut self) -> &mut Self {
        if !matches!(self.drawn.as_bytes(), [] | [b'\n'] | [.., b'\n', b'\n']) {
            self.drawn.push('\n');
        }
        self
    }

    /// Draws a message, of one line or several, that says why the job could not be done.
    pub fn error(&mut self, message: impl Display) -> &mut Self {
        self.put(Tone::Bad, "error: ");
        message.to_string().lines().fold(self, |text, line| text.line(Tone::Plain, line))
    }

    /// Draws an error over its source.
    pub fn diagnostic(&mut self, source: &SourceFile, diagnostic: &Diagnostic) -> &mut Self {
        self.drawn += &diagnostic.render(source, self.colour);
        self
    }

    /// Draws a unified diff.
    pub fn diff(&mut self, diff: &str) -> &mut Self {
        for line in diff.lines() {
            let tone = match line.as_bytes() {
                [b'+', b'+', b'+', ..] | [b'-', b'-', b'-', ..] | [b'@', ..] => Tone::Faint,
                [b'+', ..] => Tone::Good,
                [b'-', ..] => Tone::Bad,
                _ => Tone::Plain,
            };
            self.line(tone, line);
        }
        self
    }

    /// Draws the first line of a place, with the place underlined.
    pub fn underline(&mut self, place: &Place) -> &mut Self {
        let number = place.line();
        let line = place.source.line_span(number);
        let (mut cells, mut marked) = (Vec::new(), 0..0);
        for (at, character) in place.source.slice(line).trim_end().char_indices() {
            let offset = line.start + at as u32;
            if offset == place.span.start {
                marked.start = cells.len();
            }
            match character {
                '\t' => cells.resize((cells.len() + 1).next_multiple_of(8), ' '),
                _ => cells.push(visible(character)),
            }
            if offset < place.span.end {
                marked.end = cells.len();
            }
        }
        let indent = cells.iter().take_while(|&&cell| cell == ' ').count();
        let first = if marked.start > indent + WIDTH * 3 / 4 { marked.start - 20 } else { indent };
        let last = cells.len().min(first + WIDTH);
        let [start, end] = [marked.start, marked.end].map(|cell| cell.clamp(first, last));
        let width = |cells: &[char]| cells.iter().filter_map(|cell| cell.width()).sum::<usize>();

        let lead = if first > indent { "…" } else { " " };
        let tail = if last < cells.len() { "…" } else { "" };
        let shown: String = cells[first..last].iter().collect();
        self.put(Tone::Faint, format_args!("{number:>8} │"));
        self.line(Tone::Plain, format_args!("{lead}{shown}{tail}"));
        let margin = " ".repeat(width(&cells[first..start]));
        let carets = "^".repeat(width(&cells[start..end.max(start)]).max(1));
        let more = if place.span.end > line.end { "…" } else { "" };
        self.put(Tone::Faint, "         │ ").line(Tone::Bad, format_args!("{margin}{carets}{more}"))
    }

    /// Draws the best suspect of each of the first `most` lines.
    pub(crate) fn suspects(&mut self, findings: &Findings<'_>, most: usize) -> &mut Self {
        let lines = findings.lines();
        let (shown, rest) = lines.split_at(most.min(lines.len()));
        for Ranked { item, score, rank } in shown {
            self.gap().put(Tone::Strong, format_args!("{:>4}  ", rank_label(*rank)));
            self.put(Tone::Strong, format_args!("{}:{}", item.file, item.start.line));
            if item.place.is_some() {
                self.put(Tone::Strong, format_args!(":{}", item.start.column));
            }
            if let Some(function) = item.function {
                self.put(Tone::Plain, format_args!(" in {function}"));
            }
            self.line(Tone::Faint, format_args!("  score {score:.3}"));
            if let Some(place) = &item.place {
                self.underline(place);
            }
            self.line(Tone::Plain, format_args!("      {}", item.reason));
        }
        let tied = rest.iter().filter(|line| shown.last().is_some_and(|l| l.rank == line.rank));
        if let tied @ 1.. = tied.count() {
            let remark = format!("      and {} with the same score", counted(tied, "more line"));
            self.gap().line(Tone::Faint, remark);
        }
        self
    }
}

/// A picture in place of a character that would move the cursor or reorder the line.
pub(crate) fn visible(character: char) -> char {
    match character {
        '\t' => character,
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or('\u{FFFD}'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        '\u{fffe}' | '\u{ffff}' => '\u{FFFD}',
        _ => character,
    }
}
