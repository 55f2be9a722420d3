//! Tokens that belong to extensions which hfl lacks.

use super::{Lexer, continues_word, starts_word};
use crate::Extension::{self, *};
use crate::{Diagnostic, Extensions};

const WITH_OWN_TOKENS: Extensions = Extensions::NONE.with(&[
    Arrows,
    ImplicitParams,
    LexicalNegation,
    MagicHash,
    OverloadedLabels,
    OverloadedRecordDot,
    QuasiQuotes,
    RecursiveDo,
    TemplateHaskell,
    UnboxedTuples,
]);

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
        let after = &rest[first.len_utf8()..];
        let on = |extension: Extension| self.has(extension);
        let prefix = || self.is_prefix(self.at + 1);
        let word = || rest.split(|c| !continues_word(c)).next().unwrap_or_default();
        let quoter = || after.trim_start_matches(|c| continues_word(c) || c == '.');
        let quotation = || ["|", "e|", "d|", "t|", "p|"].iter().any(|tag| after.starts_with(tag));
        Some(match first {
            '#' if on(MagicHash) && self.touches_previous() => "unboxed values",
            '#' if on(OverloadedLabels) && prefix() => "overloaded labels",
            '(' if on(UnboxedTuples) && after.starts_with('#') => "unboxed tuples",
            '$' if on(TemplateHaskell) && prefix() => "Template Haskell",
            '[' if on(TemplateHaskell) && quotation() => "Template Haskell",
            '[' if on(QuasiQuotes)
                && after.starts_with(starts_word)
                && quoter().starts_with('|') =>
            {
                "quasi-quotations"
            }
            '?' if on(ImplicitParams) && prefix() => "implicit parameters",
            '-' if on(LexicalNegation) && prefix() => "lexical negation",
            '.' if on(OverloadedRecordDot) && after.starts_with(char::is_lowercase) => {
                "record dot syntax"
            }
            'p' if on(Arrows) && word() == "proc" => "arrow notation",
            'm' | 'r' if on(RecursiveDo) && matches!(word(), "mdo" | "rec") => "recursive `do`",
            _ => return None,
        })
    }
}
