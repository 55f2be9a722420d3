//! Tokens.

use crate::Span;

/// A word, symbol or literal of the source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Its place in the file. The tokens of one macro call share that of the call.
    pub span: Span,
    /// Where its text is, which differs only in a preprocessed file.
    pub spelling: Span,
    /// From 1, with a tab stop every eight columns.
    pub column: u32,
    /// Whether no token precedes it on its line.
    pub starts_line: bool,
    /// For a name, the length of its module prefix; for a literal, the index of its value.
    pub detail: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    VarId,
    ConId,
    VarSym,
    ConSym,
    Number,
    Char,
    String,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Backtick,
    Underscore,
    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    Arrow,
    FatArrow,
    /// `@` in `x@p`
    At,
    /// `@` in `f @t`
    PrefixAt,
    /// `!` in `f !x`
    Bang,
    /// `~` in `f ~x`
    Tilde,
    /// `.` in `r.x`, under `OverloadedRecordDot`
    Select,
    /// `-` in `f -x`, under `LexicalNegation`
    Negation,
    /// `%` in `a %1 -> b`
    Multiplicity,
    /// `'` before a promoted or quoted name
    Tick,
    /// `$` in `$x` or `$(e)`
    Splice,
    /// A whole quotation, such as `[| e |]` or `[quoter|text|]`
    Quotation,
    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    Instance,
    Let,
    Module,
    Newtype,
    Of,
    Then,
    Type,
    Where,
    /// `{-# OVERLAPPING #-}` and its relatives; other pragmas are comments.
    Overlap,
    /// Text that the lexer has already complained of.
    Invalid,
    /// The end of the text, or of what layout lets the parser see.
    End,
}

impl Kind {
    pub fn keyword(word: &str) -> Option<Kind> {
        Some(match word {
            "_" => Kind::Underscore,
            "case" => Kind::Case,
            "class" => Kind::Class,
            "data" => Kind::Data,
            "default" => Kind::Default,
            "deriving" => Kind::Deriving,
            "do" => Kind::Do,
            "else" => Kind::Else,
            "foreign" => Kind::Foreign,
            "if" => Kind::If,
            "import" => Kind::Import,
            "in" => Kind::In,
            "infix" | "infixl" | "infixr" => Kind::Infix,
            "instance" => Kind::Instance,
            "let" => Kind::Let,
            "module" => Kind::Module,
            "newtype" => Kind::Newtype,
            "of" => Kind::Of,
            "then" => Kind::Then,
            "type" => Kind::Type,
            "where" => Kind::Where,
            _ => return None,
        })
    }

    pub fn reserved_symbol(symbol: &str, unicode: bool) -> Option<Kind> {
        Some(match (symbol, unicode) {
            ("..", _) => Kind::DotDot,
            ("::", _) | ("∷", true) => Kind::DoubleColon,
            ("=", _) => Kind::Equals,
            ("\\", _) => Kind::Backslash,
            ("|", _) => Kind::Bar,
            ("<-", _) | ("←", true) => Kind::LeftArrow,
            ("->", _) | ("→" | "⊸", true) => Kind::Arrow,
            ("=>", _) | ("⇒", true) => Kind::FatArrow,
            ("∀", true) => Kind::VarId,
            _ => return None,
        })
    }

    pub fn punctuation(c: char) -> Option<Kind> {
        Some(match c {
            '(' => Kind::OpenParen,
            ')' => Kind::CloseParen,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            '{' => Kind::OpenBrace,
            '}' => Kind::CloseBrace,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '`' => Kind::Backtick,
            _ => return None,
        })
    }

    pub fn opens(self) -> bool {
        matches!(self, Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace)
    }

    pub fn closes(self) -> bool {
        matches!(self, Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace)
    }
}
