//! The tokens of an annotation.

use dashu_int::IBig;
use hfl_syntax::ast::{self, ExprKind, Literal, NodeId, QualifiedName};
use hfl_syntax::{Class, Diagnostic, Extensions, SourceFile, Span, parse_expression_at};

/// Bounds the work of reading each argument twice.
const MOST_NESTING: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Name(QualifiedName),
    /// An operator, or one bracket, comma, semicolon or backtick.
    Symbol(QualifiedName),
    Literal(Literal),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Its column, if it starts a line outside all brackets.
    pub margin: Option<u32>,
    /// Whether it starts a measure's equation or a constructor's signature, and so is no argument.
    pub starts_part: bool,
    /// Whether it is the `{` of `{v:t | p}`, which has a bar of its own.
    pub has_bar: bool,
}

impl Token {
    /// Its text, if it is a name or symbol with no qualifier, and otherwise nothing.
    pub fn plain(&self) -> &str {
        match &self.kind {
            Kind::Name(name) | Kind::Symbol(name) if name.qualifier.is_none() => &name.name,
            _ => "",
        }
    }
}

fn is_symbol(c: char) -> bool {
    "!#$%&*+./<=>?@\\^|-~:".contains(c)
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\'')
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// The tokens at `span` of `source`.
pub fn tokens(source: &SourceFile, span: Span) -> Result<Vec<Token>, Diagnostic> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open_brackets: Vec<usize> = Vec::new();
    let (mut at, mut starts_line) = (span.start as usize, true);
    while let Some(first) = source.text()[at..span.end as usize].chars().next() {
        let rest = &source.text()[at..span.end as usize];
        if let Some(length) = blank(rest) {
            starts_line |= rest[..length].contains('\n');
            at += length;
            continue;
        }
        let (kind, length) = if first.is_ascii_digit() || matches!(first, '"' | '\'') {
            let length = literal_length(rest);
            (literal(source, (at..at + length).into()), length)
        } else if "()[]{},;`".contains(first) {
            (Some(Kind::Symbol(QualifiedName::plain(&rest[..1]))), 1)
        } else if is_name(first) || is_symbol(first) {
            let (kind, length) = name(rest);
            (Some(kind), length)
        } else {
            (None, first.len_utf8())
        };
        let span: Span = (at..at + length).into();
        let kind = kind.ok_or_else(|| {
            Diagnostic::new(Class::Syntax, "bad-annotation", span, "an annotation cannot hold this")
        })?;
        let is_outermost = std::mem::take(&mut starts_line) && open_brackets.is_empty();
        let margin = is_outermost.then(|| source.position(span.start).column);
        let token = Token { kind, span, margin, starts_part: false, has_bar: false };
        match token.plain() {
            "(" | "[" | "{" => open_brackets.push(tokens.len()),
            ")" | "]" | "}" => _ = open_brackets.pop(),
            "|" if let Some(&open) = open_brackets.last() => tokens[open].has_bar = true,
            _ => {}
        }
        if open_brackets.len() > MOST_NESTING {
            let message = format!("an annotation may nest only {MOST_NESTING} levels deep");
            return Err(Diagnostic::new(Class::Limit, "too-deep", span, message));
        }
        tokens.push(token);
        at += length;
    }
    Ok(tokens)
}

/// The length of the white space or comment that `text` starts with.
fn blank(text: &str) -> Option<usize> {
    if text.starts_with("--") {
        Some(run(text, |c| c != '\n'))
    } else if text.starts_with("{-") {
        text.find("-}").map(|end| end + 2)
    } else {
        Some(run(text, char::is_whitespace)).filter(|&length| length > 0)
    }
}

fn name(text: &str) -> (Kind, usize) {
    let mut start = 0;
    while text[start..].starts_with(char::is_uppercase) {
        let end = start + run(&text[start..], is_name);
        match text[end..].strip_prefix('.') {
            Some(after) if after.starts_with(|c| is_name(c) || is_symbol(c)) => start = end + 1,
            _ => break,
        }
    }
    let symbolic = text[start..].starts_with(is_symbol);
    let end = start + run(&text[start..], if symbolic { is_symbol } else { is_name });
    let qualifier = (start > 0).then(|| text[..start - 1].into());
    let name = QualifiedName { qualifier, name: text[start..end].into() };
    (if symbolic { Kind::Symbol(name) } else { Kind::Name(name) }, end)
}

fn literal_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    if let quote @ (b'"' | b'\'') = bytes[0] {
        let mut at = 1;
        while at < bytes.len() && bytes[at] != quote {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        return bytes.len().min(at + 1);
    }
    let continues = |at: usize| {
        let before_digit = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        bytes[at].is_ascii_alphanumeric()
            || before_digit && (bytes[at] == b'.' || bytes[at] == b'-' && bytes[at - 1] == b'e')
    };
    (1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
}

/// Literals are Haskell's.
fn literal(source: &SourceFile, span: Span) -> Option<Kind> {
    if let Ok(number) = source.slice(span).parse::<IBig>() {
        return Some(Kind::Literal(Literal::Integer(number)));
    }
    match parse_expression_at(source, span, Extensions::default(), &mut NodeId(0)) {
        Ok(ast::Expr { kind: ExprKind::Literal(literal), .. }) => Some(Kind::Literal(literal)),
        _ => None,
    }
}
