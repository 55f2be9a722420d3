//! The pieces that the grammar of annotations is written in.

use chumsky::DefaultExpected;
use chumsky::error::{Error, LabelError};
use chumsky::prelude::*;
use chumsky::util::MaybeRef;
use hfl_syntax::Span;
use hfl_syntax::ast::Literal;

use super::Word;
use super::lexer::{Kind, Token};

/// Names that end a type or a predicate.
const RESERVED: &[&str] = &["_", "if", "then", "else", "as", "where", "deriving"];

/// The furthest token that was reached, and the last thing that was tried there.
pub struct Unexpected {
    pub at: usize,
    /// A token, or a phrase of several words.
    pub expected: &'static str,
}

impl<'t> Error<'t, &'t [Token]> for Unexpected {
    fn merge(self, later: Self) -> Self {
        later
    }
}

impl<'t> LabelError<'t, &'t [Token], DefaultExpected<'t, Token>> for Unexpected {
    fn expected_found<E>(_: E, _: Option<MaybeRef<'t, Token>>, span: SimpleSpan) -> Self {
        Self { at: span.start, expected: "to end" }
    }
}

impl<'t> LabelError<'t, &'t [Token], &'static str> for Unexpected {
    fn expected_found<E>(_: E, _: Option<MaybeRef<'t, Token>>, span: SimpleSpan) -> Self {
        Self { at: span.start, expected: "to end" }
    }

    fn label_with(&mut self, label: &'static str) {
        self.expected = label;
    }
}

type Extra = extra::Err<Unexpected>;
pub type Rule<'t, T> = Boxed<'t, 't, &'t [Token], T, Extra>;

/// Any parser of this grammar.
pub trait Grammar<'t, T: 't>: Parser<'t, &'t [Token], T, Extra> + Clone + 't {
    /// Maps the result together with the span of source that it was read from.
    fn build<U>(self, make: impl Fn(T, Span) -> U + 't) -> Rule<'t, U> {
        let spanned = self.map_with(move |value, extra| {
            let tokens: &[Token] = extra.slice();
            make(value, tokens[0].span.to(tokens[tokens.len() - 1].span))
        });
        spanned.boxed()
    }

    /// Zero or more.
    fn many(self) -> Rule<'t, Vec<T>> {
        self.repeated().collect().boxed()
    }

    /// Zero or more, with commas between.
    fn commas(self) -> Rule<'t, Vec<T>> {
        self.separated_by(exact(",")).collect().boxed()
    }

    fn between(self, open: &'static str, close: &'static str) -> Rule<'t, T> {
        self.delimited_by(exact(open), exact(close)).boxed()
    }

    fn after(self, first: &'static str) -> Rule<'t, T> {
        exact(first).ignore_then(self).boxed()
    }
}

impl<'t, T: 't, P: Parser<'t, &'t [Token], T, Extra> + Clone + 't> Grammar<'t, T> for P {}

/// One token that passes a test.
pub fn token<'t>(label: &'static str, test: impl Fn(&Token) -> bool + 't) -> Rule<'t, &'t Token> {
    select_ref! { token if test(token) => token }.labelled(label).boxed()
}

pub fn exact<'t>(text: &'static str) -> Rule<'t, &'t Token> {
    token(text, move |token| token.plain() == text)
}

pub fn any_of<'t>(texts: &'static [&'static str]) -> Rule<'t, &'t Token> {
    token(texts[0], |token| texts.contains(&token.plain()))
}

pub fn as_word(token: &Token) -> Word {
    let (Kind::Name(name) | Kind::Symbol(name)) = &token.kind else {
        unreachable!("a literal is never taken for a word")
    };
    Word { name: name.clone(), span: token.span }
}

/// A name in a type or a predicate.
pub fn name<'t>() -> Rule<'t, Word> {
    let is_name = |token: &Token| {
        matches!(token.kind, Kind::Name(_))
            && !token.starts_part
            && !RESERVED.contains(&token.plain())
    };
    token("a name", is_name).map(as_word).boxed()
}

/// What is being declared: a name, or an operator with or without brackets.
pub fn word<'t>() -> Rule<'t, Word> {
    let bare = token("a name", |token| !matches!(token.kind, Kind::Literal(_))).map(as_word);
    bare.clone().between("(", ")").or(bare).boxed()
}

pub fn literal<'t>() -> Rule<'t, Literal> {
    select_ref! { Token { kind: Kind::Literal(literal), .. } => literal.clone() }.boxed()
}
