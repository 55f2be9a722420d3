//! The layout of `.cabal` and `cabal.project` files: by indentation, or in braces.

use super::Entry;

/// How deeply sections may nest.
const MAX_DEPTH: usize = 100;

pub(crate) fn entries(text: &str) -> Result<Vec<Entry>, String> {
    let lines = text.lines().zip(1..).map(|(line, number)| {
        let text = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let margin = line[..line.len() - text.len()].chars().filter(|c| c.is_whitespace());
        Line { number, indent: Some(margin.count()), text: text.trim_end() }
    });
    let mut lines: Vec<_> = lines.filter(|line| !is_comment(line.text)).collect();
    lines.reverse();
    let mut reader = Reader { lines };
    let entries = reader.block(0, 0)?;
    match reader.lines.last() {
        Some(line) => Err(format!("line {}: this `}}` closes nothing", line.number)),
        None => Ok(entries),
    }
}

fn is_comment(text: &str) -> bool {
    text.is_empty() || text.starts_with("--")
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// `None` for what is left of a line after a brace.
    indent: Option<usize>,
    text: &'a str,
}

struct Reader<'a> {
    /// The next one is the last.
    lines: Vec<Line<'a>>,
}

impl<'a> Reader<'a> {
    /// The entries up to a `}`, or to a line that is indented less than `margin`.
    fn block(&mut self, margin: usize, depth: usize) -> Result<Vec<Entry>, String> {
        let mut entries = Vec::new();
        let belongs = |line: &mut Line| {
            !line.text.starts_with('}') && line.indent.is_none_or(|indent| indent >= margin)
        };
        while let Some(line) = self.lines.pop_if(belongs) {
            let is_name = |c: char| c.is_alphanumeric() || "-_.".contains(c);
            let rest = line.text.trim_start_matches(is_name);
            let name = line.text[..line.text.len() - rest.len()].to_lowercase();
            entries.push(match rest.trim_start().strip_prefix(':') {
                _ if name.is_empty() => {
                    return Err(format!("line {}: expected a field or a section", line.number));
                }
                _ if depth == MAX_DEPTH => {
                    return Err(format!("line {}: sections are nested too deeply", line.number));
                }
                Some(value) => Entry::Field { name, value: self.value(line, value.trim_start()) },
                None => {
                    let header = rest.split("--").next().unwrap_or(rest);
                    let (argument, rest) =
                        header.split_at(header.find('{').unwrap_or(header.len()));
                    self.put_back(line, rest);
                    Entry::section(&name, argument.trim(), self.body(line, margin, depth)?)
                }
            });
        }
        Ok(entries)
    }

    fn body(&mut self, header: Line, margin: usize, depth: usize) -> Result<Vec<Entry>, String> {
        if !self.eat('{') {
            return self.block(header.indent.unwrap_or(margin) + 1, depth + 1);
        }
        let body = self.block(0, depth + 1)?;
        let unclosed = || format!("line {}: this section's `{{` is never closed", header.number);
        self.eat('}').then_some(body).ok_or_else(unclosed)
    }

    /// The value of the field on `line`, which starts with `first`.
    fn value(&mut self, line: Line<'a>, first: &'a str) -> String {
        let mut lines = Vec::new();
        if !first.is_empty() {
            self.lines.push(Line { indent: None, text: first, ..line });
        }
        if self.eat('{') {
            while let Some(next) = self.lines.pop() {
                lines.push(self.up_to_brace(next));
                if self.eat('}') {
                    break;
                }
            }
        } else if line.indent.is_none() {
            let rest = self.lines.pop_if(|_| !first.is_empty());
            lines.extend(rest.map(|rest| self.up_to_brace(rest)));
        } else {
            let goes_on = |next: &mut Line| next.number == line.number || next.indent > line.indent;
            while let Some(next) = self.lines.pop_if(goes_on) {
                lines.push(next.text);
            }
        }
        lines.join("\n")
    }

    /// Takes what a line has before any `}`.
    fn up_to_brace(&mut self, line: Line<'a>) -> &'a str {
        let (text, rest) = line.text.split_at(line.text.find('}').unwrap_or(line.text.len()));
        self.put_back(line, rest);
        text
    }

    fn eat(&mut self, brace: char) -> bool {
        let line = self.lines.pop_if(|line| line.text.starts_with(brace));
        line.map(|line| self.put_back(line, &line.text[1..])).is_some()
    }

    fn put_back(&mut self, line: Line, rest: &'a str) {
        let text = rest.trim_start();
        if !is_comment(text) {
            self.lines.push(Line { number: line.number, indent: None, text });
        }
    }
}
