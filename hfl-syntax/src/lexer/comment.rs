//! White space, comments and pragmas.

use super::{Lexer, is_symbol};
use crate::ast::{Comment, CommentKind, Overlap};
use crate::{Diagnostic, Span};

impl Lexer<'_> {
    pub(super) fn skip_trivia(&mut self) {
        loop {
            self.starts_line |= self.take_while(char::is_whitespace).contains('\n');
            self.start = self.at;
            let kind = if self.at_line_comment() {
                self.take_while(|c| c != '\n');
                self.at -= usize::from(self.text[..self.at].ends_with('\r'));
                CommentKind::Line
            } else if !self.rest().starts_with("{-") {
                return;
            } else if let Ok(Some(kind)) = self.block_comment() {
                kind
            } else {
                // An overlap pragma or an unclosed comment, each of which becomes a token.
                self.at = self.start;
                return;
            };
            self.found.comments.push(Comment { kind, span: self.span() });
        }
    }

    fn at_line_comment(&self) -> bool {
        match self.rest().strip_prefix("--") {
            Some(rest) => !rest.trim_start_matches('-').starts_with(is_symbol),
            None => self.starts_line && self.rest().starts_with("#!"),
        }
    }

    /// Reads `{- ... -}`, giving `None` if it is an overlap pragma.
    pub(super) fn block_comment(&mut self) -> Result<Option<CommentKind>, Diagnostic> {
        self.skip_nested_comment()?;
        let inside = &self.text[self.start + 2..self.at - 2];
        let Some(pragma) = inside.strip_prefix('#') else {
            let annotation = inside.starts_with('@') && inside.ends_with('@');
            return Ok(Some(if annotation { CommentKind::Annotation } else { CommentKind::Block }));
        };
        let mut words = pragma
            .lines()
            .flat_map(|line| line.split("--").next())
            .flat_map(|line| line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '#')))
            .filter(|word| !word.is_empty());
        let in_header = self.found.tokens.is_empty();
        let extensions = &mut self.found.extensions;
        match words.next().unwrap_or_default().to_ascii_uppercase().as_str() {
            "LANGUAGE" if in_header => words.for_each(|word| extensions.apply(word)),
            "OPTIONS_GHC" | "OPTIONS" if in_header => {
                words.for_each(|option| extensions.apply_option(option));
            }
            name if Overlap::named(name).is_some() => return Ok(None),
            _ => {}
        }
        Ok(Some(CommentKind::Pragma))
    }

    fn skip_nested_comment(&mut self) -> Result<(), Diagnostic> {
        let mut depth = 0;
        while self.at < self.text.len() {
            if self.eat("{-") {
                depth += 1;
            } else if self.eat("-}") {
                depth -= 1;
                if depth == 0 {
                    return Ok(());
                }
            } else {
                self.at += 1;
            }
            self.take_while(|c| !matches!(c, '{' | '-'));
        }
        let opener = Span::from(self.start..self.start + 2);
        Err(Diagnostic::syntax("unclosed-comment", opener, "this comment is never closed")
            .note("Comments nest, so every `{-` needs a `-}` of its own."))
    }
}

impl Overlap {
    pub(crate) fn named(pragma: &str) -> Option<Self> {
        match pragma {
            "OVERLAPPING" => Some(Self::Overlapping),
            "OVERLAPPABLE" => Some(Self::Overlappable),
            "OVERLAPS" => Some(Self::Overlaps),
            "INCOHERENT" => Some(Self::Incoherent),
            _ => None,
        }
    }
}
