//! Finding the annotations of a module, and telling those of one comment apart.

use chumsky::Parser;
use hfl_syntax::ast::{CommentKind, Module};
use hfl_syntax::{Class, Diagnostic, SourceFile, Span};

use super::combinators::Unexpected;
use super::lexer::{Token, tokens};
use super::{Annotation, grammar};

/// A chain of operators nests as deeply as it is long.
const MOST_TOKENS: usize = 10_000;

const KEYWORDS: &str = "LIQUID assert assume constant data expression ignore inline invariant \
    lazy local measure newtype predicate qualif type using";

/// Hints to Liquid Haskell that promise nothing, so that nothing is lost without them.
const HINTS: &str =
    "Decrease LAZYVAR automatic autosize decrease embed include infix infixl infixr lazyvar ple";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// The feature that a first word asks for, if hfl lacks it.
fn unsupported(keyword: &str) -> Option<&'static str> {
    Some(match keyword {
        "axiomatize" | "define" | "opaque" | "private" | "reflect" => "reflection",
        "bound" => "a bound",
        "class" => "a refined class",
        "fail" => "an expected failure",
        "instance" => "a refined instance",
        "relational" => "a relational type",
        "rewrite" | "rewriteWith" => "rewriting",
        _ => return None,
    })
}

fn text_at(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", Token::plain)
}

/// All the annotations of a module.
pub fn of_module(source: &SourceFile, syntax: &Module) -> Result<Vec<Annotation>, Diagnostic> {
    // An annotation of several lines in a literate file has the margin inside it.
    let code = SourceFile::new("", source.code());
    let mut annotations = Vec::new();
    for comment in &syntax.comments {
        let Span { start, end } = comment.span;
        if comment.kind == CommentKind::Annotation {
            let inside = Span { start: start + 3, end: (end - 3).max(start + 3) };
            annotations.extend(parse(&code, inside)?);
        } else if comment.kind == CommentKind::Block && is_mistyped(code.slice(comment.span)) {
            let message = "an annotation must open with `{-@` and close with `@-}`";
            let error = Diagnostic::new(Class::Syntax, "bad-annotation", comment.span, message);
            return Err(error.note("If this is meant as a comment, take out the `@`."));
        }
    }
    Ok(annotations)
}

/// Whether a comment was meant to be an annotation, which would go unchecked.
fn is_mistyped(comment: &str) -> bool {
    let inside = comment[2..comment.len() - 2].trim();
    // Haddock puts code between two of these.
    let is_unpaired = inside.matches('@').count() == 1;
    match (inside.starts_with('@'), inside.ends_with('@')) {
        _ if comment.starts_with("{-@") => true,
        (true, true) => inside.contains("::"),
        (false, false) => false,
        _ => is_unpaired && inside.contains("::"),
    }
}

/// The annotations at `span`, which is the inside of one comment.
pub fn parse(source: &SourceFile, span: Span) -> Result<Vec<Annotation>, Diagnostic> {
    let mut tokens = tokens(source, span)?;
    let mut parts = Vec::new();
    let mut rest = &mut tokens[..];
    let margin = rest.first().and_then(|first| first.margin);
    while !rest.is_empty() {
        let is_next = |&at: &usize| {
            rest[at].margin.is_some() && rest[at].margin <= margin && starts_annotation(&rest[at..])
        };
        let end = (1..rest.len()).find(is_next).unwrap_or(rest.len());
        let part;
        (part, rest) = rest.split_at_mut(end);
        mark_parts(part);
        if is_wanted(part)? {
            parts.push(&*part);
        }
    }
    let grammar = grammar::annotation();
    let parse = |part| {
        let parsed = grammar.parse(part).into_result();
        parsed.map_err(|errors| complaint(part, &errors[0]))
    };
    parts.into_iter().map(parse).collect()
}

fn starts_annotation(tokens: &[Token]) -> bool {
    let first = tokens[0].plain();
    let after_name = text_at(tokens, if first == "(" { 3 } else { 1 });
    let is_signature = !first.starts_with(char::is_uppercase) && matches!(after_name, "::" | ",");
    is_signature
        || is_among(KEYWORDS, first)
        || is_among(HINTS, first)
        || unsupported(first).is_some()
}

/// Marks the lines that start a constructor's signature or a measure's equation.
fn mark_parts(tokens: &mut [Token]) {
    let measure = (tokens[0].plain() == "measure").then(|| text_at(tokens, 1).to_owned());
    let mut equation_margin = None;
    for at in 2..tokens.len() {
        let Some(margin) = tokens[at].margin else { continue };
        let is_equation = measure.as_deref() == Some(tokens[at].plain())
            && margin <= *equation_margin.get_or_insert(margin);
        tokens[at].starts_part = is_equation || text_at(tokens, at + 1) == "::";
    }
}

/// Whether an annotation says anything. One that hfl cannot honour is an error.
fn is_wanted(tokens: &[Token]) -> Result<bool, Diagnostic> {
    if let Some(excess) = tokens.get(MOST_TOKENS) {
        let message = format!("an annotation may have only {MOST_TOKENS} words and symbols");
        return Err(Diagnostic::new(Class::Limit, "too-large", excess.span, message));
    }
    let keyword = match (text_at(tokens, 0), text_at(tokens, 1)) {
        (_, "::" | ",") => return Ok(true),
        ("data", "variance" | "size") => return Ok(false),
        (_, "reflect") => "reflect",
        (first, _) => first,
    };
    match unsupported(keyword) {
        Some(feature) => Err(Diagnostic::unsupported(tokens[0].span, feature)),
        None => Ok(!is_among(HINTS, keyword)),
    }
}

fn complaint(tokens: &[Token], &Unexpected { at, expected }: &Unexpected) -> Diagnostic {
    let span = tokens[at.min(tokens.len() - 1)].span;
    let feature = match text_at(tokens, at) {
        "\\" => "a lambda in a refinement",
        found if found.starts_with('<') => "an abstract refinement",
        _ if tokens.iter().any(|token| token.plain() == "|-") => "a bound",
        _ => {
            let quote = if expected.contains(' ') { "" } else { "`" };
            let place = if at < tokens.len() { "here" } else { "after this" };
            let message = format!("the annotation needs {quote}{expected}{quote} {place}");
            return Diagnostic::new(Class::Syntax, "bad-annotation", span, message);
        }
    };
    Diagnostic::unsupported(span, feature)
}
