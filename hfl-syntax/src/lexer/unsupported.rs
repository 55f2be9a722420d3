//! Tokens that belong to extensions which hfl lacks.

use super::{Lexer, continues_word};
use crate::Extension::{self, *};
use crate::{Diagnostic, Extensions};

const WITH_OWN_TOKENS: Extensions =
    Extensions::NONE.with(&[Arrows, ImplicitParams, OverloadedLabels]);

impl Lexer<'_> {
    /// Fails, and moves on, if such a token is next.
    pub(super) fn refuse_unsupported(&mut self, first: char) -> Result<(), Diagnostic> {
        if !self.found.extensions.overlaps(WITH_OWN_TOKENS) {
            return Ok(());
        }
        let Some(feature) = self.unsupported_feature(first) else { return Ok(()) };
        self.take_while(|c| !c.is_whitespace());
        Err(Diagnostic::unsupported(self.span(), feature))
    }

    fn unsupported_feature(&self, first: char) -> Option<&'static str> {
        let rest = self.rest();

        let on = |extension: Extension| self.has(extension);
        let prefix = || self.is_prefix(self.at + 1);
        let word = || rest.split(|c| !continues_word(c)).next().unwrap_or_default();
        Some(match first {
            '#' if on(OverloadedLabels) && prefix() => "overloaded labels",
            '?' if on(ImplicitParams) && prefix() => "implicit parameters",
            'p' if on(Arrows) && word() == "proc" => "arrow notation",
            _ => return None,
        })
    }
}
