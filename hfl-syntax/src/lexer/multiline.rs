//! Strings between three quotation marks, which lose their common indentation.

use super::{Kind, Lexer};
use crate::Diagnostic;
use crate::ast::Literal;

/// A line of such a string: the width of its leading white space, and its other characters.
#[derive(Default)]
struct Line {
    indentation: usize,
    text: Vec<u32>,
    /// Whether anything but white space has been read, if only `\&`.
    has_started: bool,
}

impl Lexer<'_> {
    /// Reads what follows the opening marks.
    pub(super) fn multiline_string(&mut self) -> Result<Kind, Diagnostic> {
        let mut lines = Vec::new();
        let mut line = Line { has_started: true, ..Line::default() };
        while !self.eat("\"\"\"") {
            let Some(c) = self.peek() else {
                let opener = (self.start..self.start + 3).into();
                return Err(Diagnostic::syntax(
                    "unclosed-string",
                    opener,
                    "this string is never closed",
                ));
            };
            if self.eat("\n") || self.eat("\r\n") {
                lines.push(std::mem::take(&mut line));
            } else if !line.has_started && self.eat(" ") {
                line.indentation += 1;
            } else if !line.has_started && self.eat("\t") {
                line.indentation = (line.indentation + 1).next_multiple_of(8);
            } else {
                line.has_started = true;
                if !(self.eat("\\&") || self.eat_gap()) {
                    line.text.push(self.element(c)?);
                }
            }
        }
        lines.push(line);
        self.literal(Kind::String, Literal::String(joined(&mut lines).into()))
    }
}

fn joined(lines: &mut Vec<Line>) -> Vec<u32> {
    let common =
        lines[1..].iter().filter(|line| line.has_started).map(|line| line.indentation).min();
    if lines.len() > 1 && lines[0].text.is_empty() {
        lines.remove(0);
    }
    if lines.len() > 1 {
        lines.pop_if(|last| !last.has_started);
    }
    let text = |line: &Line| {
        let kept =
            common.filter(|_| line.has_started).map_or(0, |it| line.indentation.saturating_sub(it));
        [vec![u32::from(' '); kept], line.text.clone()].concat()
    };
    lines.iter().map(text).collect::<Vec<_>>().join(&u32::from('\n'))
}
