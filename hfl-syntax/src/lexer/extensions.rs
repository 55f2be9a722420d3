//! Tokens that only an extension makes.

use super::{Kind, Lexer, continues_word, is_symbol, starts_word};
use crate::Extension::*;

impl Lexer<'_> {
    /// Reads a bracket of an unboxed tuple, which hfl boxes, or a whole quotation.
    pub(super) fn extension_bracket(&mut self) -> Option<Kind> {
        let rest = self.rest();
        if self.has(UnboxedTuples) {
            if !rest.get(2..).is_some_and(|after| after.starts_with(is_symbol)) && self.eat("(#") {
                return Some(Kind::OpenParen);
            } else if self.eat("#)") {
                return Some(Kind::CloseParen);
            }
        }
        let inside = rest.strip_prefix('[')?;
        let tag = inside.split(|c| !continues_word(c) && c != '.').next()?;
        let text = inside[tag.len()..].strip_prefix('|')?;
        let is_code = self.has(TemplateHaskellQuotes) && ["", "e", "d", "t", "p"].contains(&tag);
        if !(is_code || self.has(QuasiQuotes) && tag.starts_with(starts_word)) {
            return None;
        }
        let mut ends = text.match_indices("|]").map(|(at, _)| at).enumerate();
        let (_, end) =
            ends.find(|&(closed, at)| !is_code || text[..at].matches("[|").count() <= closed)?;
        self.at = self.text.len() - text[end + 2..].len();
        Some(Kind::Quotation)
    }

    /// What the symbol that has just been read is, if an extension gives it a meaning there.
    pub(super) fn extension_symbol(&self, symbol: &str) -> Option<Kind> {
        let prefix = self.is_prefix(self.at);
        let selects = || {
            let follows = self.touches_previous() || self.text[..self.start].ends_with('(');
            follows && self.rest().starts_with(|c: char| c.is_lowercase() || c == '_')
        };
        Some(match symbol {
            "-" if prefix && self.has(LexicalNegation) => Kind::Negation,
            "%" if prefix && self.has(LinearTypes) => Kind::Multiplicity,
            "$" | "$$" if prefix && self.has(TemplateHaskell) => Kind::Splice,
            "." if self.has(OverloadedRecordDot) && selects() => Kind::Select,
            _ => return None,
        })
    }

    /// Whether the minus sign that has just been read is part of a number.
    pub(super) fn signs_number(&self) -> bool {
        let is_unboxed =
            self.rest().trim_start_matches(|c| continues_word(c) || c == '.').starts_with('#');
        self.rest().starts_with(|c: char| c.is_ascii_digit())
            && (self.has(NegativeLiterals)
                || self.has(LexicalNegation)
                || self.has(MagicHash) && is_unboxed)
    }

    /// Whether a word, which may follow a module's name, starts a `do` block.
    pub(super) fn is_do(&self, word: &str) -> bool {
        match word {
            "do" => self.detail == 0 || self.has(QualifiedDo),
            "mdo" => self.detail == 0 && self.has(RecursiveDo),
            _ => false,
        }
    }

    /// Reads the hashes that may end a name or a literal.
    pub(super) fn hashes(&mut self) -> bool {
        self.has(MagicHash) && !self.take_while(|c| c == '#').is_empty()
    }
}
