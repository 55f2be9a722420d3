//! The little that a traditional preprocessor knows of text: lines, quotes, comments and words.

use std::ops::Range;

use super::Mapped;
use crate::{Diagnostic, Span};

/// Follows quotes, which end with their line at the latest. The prime of `foldl'` opens one too.
#[derive(Default)]
pub(super) struct Quotes {
    open: Option<u8>,
    is_escaped: bool,
}

impl Quotes {
    /// Reads a byte, and says whether it is outside all quotes.
    pub fn leave_bare(&mut self, byte: u8) -> bool {
        let is_escaped = std::mem::take(&mut self.is_escaped);
        match byte {
            b'\n' => self.open = None,
            _ if is_escaped && matches!(byte, b'\\' | b'"' | b'\'') => {}
            b'\\' => self.is_escaped = true,
            b'"' | b'\'' if self.open.is_none() => self.open = Some(byte),
            _ if self.open == Some(byte) => self.open = None,
            _ => {}
        }
        self.open.is_none()
    }
}

/// Joins each line that ends in a backslash to the next, and removes C's comments.
pub(super) fn logical_lines(text: &str) -> Result<Mapped, Diagnostic> {
    let (mut lines, mut quotes) = (Mapped::default(), Quotes::default());
    let (mut kept, mut at) = (0, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let removed = match byte {
            b'\\' => (text[at + 1..].trim_start_matches([' ', '\t', '\r']).strip_prefix('\n'))
                .map(|rest| text.len() - rest.len()),
            b'/' if quotes.open.is_none() && text[at..].starts_with("/*") => {
                Some(at + 4 + text[at + 2..].find("*/").ok_or_else(|| unclosed_comment(at))?)
            }
            _ => None,
        };
        match removed {
            Some(end) => {
                lines.keep(text, kept..at);
                if byte == b'/' {
                    lines.replace((at..end).into(), SEPARATOR);
                }
                (kept, at) = (end, end);
            }
            None => {
                quotes.leave_bare(byte);
                at += 1;
            }
        }
    }
    lines.keep(text, kept..at);
    Ok(lines)
}

/// Stands for a comment until macros have been expanded. It parts two words and then vanishes,
/// which is how a traditional macro pastes its argument to a name.
pub(super) const SEPARATOR: &str = "\u{1}";

fn unclosed_comment(at: usize) -> Diagnostic {
    let message = "the C preprocessor reads `/*` as a comment, which is never closed";
    Diagnostic::syntax("unclosed-comment", Span::from(at..at + 2), message)
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || SEPARATOR.contains(c)
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The word that a text starts with, which may be empty, and the rest.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(|&byte| is_word(byte)).count())
}

/// The next word at or after `from`, outside quotes if there are any to follow.
pub(super) fn next_word(
    text: &str,
    from: usize,
    mut quotes: Option<&mut Quotes>,
) -> Option<Range<usize>> {
    let starts_word = |byte: u8| {
        quotes.as_mut().is_none_or(|quotes| quotes.leave_bare(byte))
            && is_word(byte)
            && !byte.is_ascii_digit()
    };
    let start = from + text[from..].bytes().position(starts_word)?;
    Some(start..start + split_word(&text[start..]).0.len())
}

/// The arguments in the brackets that a text starts with, and what follows those.
pub(super) fn arguments(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut quotes, mut found) = (Quotes::default(), Vec::new());
    let (mut depth, mut start) = (0, 1);
    for (at, byte) in text.bytes().enumerate().filter(|&(_, byte)| quotes.leave_bare(byte)) {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        if depth == 0 || depth == 1 && byte == b',' {
            found.push(&text[start..at]);
            start = at + 1;
        }
        if depth == 0 {
            return Some((found, &text[start..]));
        }
    }
    None
}
