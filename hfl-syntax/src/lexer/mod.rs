//! Text to tokens.

mod comment;
mod extensions;
mod file;
mod literal;
mod literate;
mod multiline;
mod token;
mod unsupported;

pub(crate) use file::{LexedFile, expand, ghc_options, lex_file};
pub(crate) use literate::without_prose;
pub(crate) use token::{Kind, Token};
use unicode_general_category::{GeneralCategory as Category, get_general_category};

use crate::ast::{Comment, Literal};
use crate::{Diagnostic, Extension, Extensions, Span};

/// Everything that the lexer finds in a text.
#[derive(Default)]
pub(crate) struct Lexed {
    /// The last one is always [`Kind::End`].
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    pub comments: Vec<Comment>,
    pub extensions: Extensions,
    pub diagnostics: Vec<Diagnostic>,
}

/// Reads `text` from byte `start` to its end.
pub(crate) fn lex(text: &str, start: usize, extensions: Extensions) -> Lexed {
    let mut lexer = Lexer::new(text, start, extensions);
    while lexer.token() != Kind::End {}
    lexer.found
}

struct Lexer<'a> {
    text: &'a str,
    /// The next byte to read.
    at: usize,
    /// Where the current token or comment began.
    start: usize,
    /// An earlier offset and its column, from which the next column is counted.
    counted: (usize, u32),
    starts_line: bool,
    /// [`Token::detail`] of the current token.
    detail: usize,
    found: Lexed,
}

impl<'a> Lexer<'a> {
    fn new(text: &'a str, start: usize, extensions: Extensions) -> Self {
        let at = text.len() - text[start..].trim_start_matches('\u{feff}').len();
        let found = Lexed { extensions, ..Lexed::default() };
        Self { text, at, start: at, counted: (at, 1), starts_line: true, detail: 0, found }
    }

    fn token(&mut self) -> Kind {
        self.skip_trivia();
        self.start = self.at;
        let column = self.column();
        let kind = self.scan().unwrap_or_else(|diagnostic| {
            self.found.diagnostics.push(diagnostic);
            Kind::Invalid
        });
        self.found.tokens.push(Token {
            kind,
            span: self.span(),
            spelling: self.span(),
            column,
            starts_line: std::mem::take(&mut self.starts_line),
            detail: std::mem::take(&mut self.detail) as u32,
        });
        kind
    }

    fn column(&mut self) -> u32 {
        let (from, column) = self.counted;
        let column = self.text[from..self.at].chars().fold(column, |column, c| match c {
            '\n' => 1,
            '\t' => column.next_multiple_of(8) + 1,
            _ => column + 1,
        });
        self.counted = (self.at, column);
        column
    }

    fn scan(&mut self) -> Result<Kind, Diagnostic> {
        let Some(first) = self.peek() else { return Ok(Kind::End) };
        self.refuse_unsupported(first)?;
        if matches!(first, '(' | '[' | '#')
            && let Some(kind) = self.extension_bracket()
        {
            return Ok(kind);
        }
        match first {
            '0'..='9' => self.number(),
            '\'' => self.character(),
            '"' if self.has(Extension::MultilineStrings) && self.eat("\"\"\"") => {
                self.multiline_string()
            }
            '"' => self.string(),
            '{' if self.rest().starts_with("{-") => self.block_comment().map(|_| Kind::Overlap),
            _ if starts_word(first) => Ok(self.name()),
            _ if is_symbol(first) => self.symbol(),
            _ => {
                self.at += first.len_utf8();
                Kind::punctuation(first).ok_or_else(|| self.stray(first))
            }
        }
    }

    /// A word, or a word or operator after a module prefix.
    fn name(&mut self) -> Kind {
        loop {
            let word = self.take_while(continues_word);
            if self.hashes() {
                return if word.starts_with(char::is_uppercase) {
                    Kind::ConId
                } else {
                    Kind::VarId
                };
            } else if self.is_do(word) {
                return Kind::Do;
            } else if !word.starts_with(char::is_uppercase) {
                return Kind::keyword(word).filter(|_| self.detail == 0).unwrap_or(Kind::VarId);
            }
            let after_dot = self.rest().strip_prefix('.').and_then(|rest| rest.chars().next());
            let Some(next) = after_dot.filter(|&c| starts_word(c) || is_symbol(c)) else {
                return Kind::ConId;
            };
            self.at += 1;
            self.detail = self.at - self.start;
            if is_symbol(next) {
                self.take_while(is_symbol);
                return if next == ':' { Kind::ConSym } else { Kind::VarSym };
            }
        }
    }

    fn symbol(&mut self) -> Result<Kind, Diagnostic> {
        let symbol = self.take_while(is_symbol);
        if let Some(kind) = Kind::reserved_symbol(symbol, self.has(Extension::UnicodeSyntax)) {
            return Ok(kind);
        }
        let prefix = self.is_prefix(self.at);
        Ok(match symbol {
            "@" if prefix => Kind::PrefixAt,
            "@" => Kind::At,
            "!" if prefix => Kind::Bang,
            "~" if prefix => Kind::Tilde,
            "-" if prefix && self.signs_number() => return self.number(),
            _ if let Some(kind) = self.extension_symbol(symbol) => kind,
            _ if symbol.starts_with(':') => Kind::ConSym,
            _ => Kind::VarSym,
        })
    }

    /// Whether the current symbol, which ends at `end`, touches only what follows it.
    fn is_prefix(&self, end: usize) -> bool {
        let after = &self.text[end..];
        !self.touches_previous() && after.starts_with(|c| continues_word(c) || "([\"".contains(c))
    }

    /// Whether the current token directly follows a word, a literal or a closing bracket.
    fn touches_previous(&self) -> bool {
        let before = &self.text[..self.start];
        let before =
            if self.has(Extension::MagicHash) { before.trim_end_matches('#') } else { before };
        before.ends_with(|c| continues_word(c) || ")]}\"".contains(c)) && !before.ends_with("-}")
    }

    fn stray(&self, c: char) -> Diagnostic {
        let error = |message: String| Diagnostic::syntax("stray-character", self.span(), message);
        match c {
            '“' | '”' | '„' | '‘' | '’' => {
                error(format!("{c} is a typographic quotation mark"))
                    .note("Haskell needs straight ones: \" round a string, ' round a character.")
            }
            '\u{fffd}' | '\0' => error("this is not UTF-8 text".into())
                .note("Save the file again with UTF-8 as its encoding."),
            _ => error(format!("the character U+{:04X} cannot be used here", c as u32))
                .note("It may be invisible: try deleting it, or typing the line again."),
        }
    }

    fn has(&self, extension: Extension) -> bool {
        self.found.extensions.has(extension)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn span(&self) -> Span {
        (self.start..self.at).into()
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }
}

fn starts_word(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_word(c: char) -> bool {
    c.is_alphanumeric()
        || matches!(c, '_' | '\'')
        || !c.is_ascii() && get_general_category(c) == Category::NonspacingMark
}

fn is_symbol(c: char) -> bool {
    use Category::*;
    match c {
        '!' | '#' | '$' | '%' | '&' | '*' | '+' | '.' | '/' | '<' | '=' | '>' | '?' | '@'
        | '\\' | '^' | '|' | '-' | '~' | ':' => true,
        '\0'..='\x7f' | char::REPLACEMENT_CHARACTER => false,
        _ => matches!(
            get_general_category(c),
            MathSymbol
                | CurrencySymbol
                | ModifierSymbol
                | OtherSymbol
                | ConnectorPunctuation
                | DashPunctuation
                | OtherPunctuation
        ),
    }
}
