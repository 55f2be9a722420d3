//! The combinators that the grammar is written in.
//!
//! A named rule is a function pointer. Rules can so refer to each other with no knot to tie,
//! the grammar costs nothing to build, and each rule's combinators are compiled once.

use chumsky::input::{InputRef, MapExtra};
use chumsky::prelude::*;
use chumsky::primitive::Custom;

use super::state::{Expected, State};
use crate::lexer::{Kind, Token};
use crate::{Diagnostic, Extension, Span, with_stack};

/// Failures carry nothing: [`State::failure`] holds the furthest one.
pub(super) type Extra<'t> = extra::Full<EmptyErr, State<'t>, ()>;
pub(super) type Tokens<'t, 'p> = InputRef<'t, 'p, &'t [Token], Extra<'t>>;
pub(super) type Outcome<T> = Result<T, EmptyErr>;
pub(super) type Rule<'t, T> = Custom<RuleFn<'t, T>, &'t [Token], T, Extra<'t>>;
type RuleFn<'t, T> = for<'p> fn(&mut Tokens<'t, 'p>) -> Outcome<T>;

pub(super) fn rule<'t, T>(parse: RuleFn<'t, T>) -> Rule<'t, T> {
    custom(parse)
}

/// Any parser of this grammar.
pub(super) trait Grammar<'t, T>: Parser<'t, &'t [Token], T, Extra<'t>> + Clone {
    /// Maps the result together with the span of source that it was read from.
    fn build<U>(self, make: impl Fn(T, Span, &mut State<'t>) -> U + Clone) -> impl Grammar<'t, U> {
        self.map_with(move |value, extra: &mut MapExtra<'t, '_, &'t [Token], Extra<'t>>| {
            let indices: SimpleSpan = extra.span();
            let state = extra.state();
            make(value, span_of(state.tokens, indices.start, indices.end), state)
        })
    }

    /// Zero or more.
    fn many(self) -> impl Grammar<'t, Vec<T>> {
        self.repeated().collect()
    }

    /// One or more.
    fn some(self) -> impl Grammar<'t, Vec<T>> {
        self.repeated().at_least(1).collect()
    }

    /// One or more, with commas between.
    fn commas(self) -> impl Grammar<'t, Vec<T>> {
        self.separated_by(token(Kind::Comma)).at_least(1).collect()
    }

    /// Gives the default value if it is absent.
    fn or_default(self) -> impl Grammar<'t, T>
    where
        T: Default,
    {
        self.or_not().map(Option::unwrap_or_default)
    }

    fn in_parens(self) -> impl Grammar<'t, T> {
        self.delimited_by(token(Kind::OpenParen), token(Kind::CloseParen))
    }

    fn in_brackets(self) -> impl Grammar<'t, T> {
        self.delimited_by(token(Kind::OpenBracket), token(Kind::CloseBracket))
    }

    /// Names the construct for the message if it does not even start.
    fn expecting(self, expected: Expected) -> impl Grammar<'t, T> {
        custom(move |input| {
            let start = index(input);
            input.parse(&self).inspect_err(|_| input.state().fail_at(start, Some(expected)))
        })
    }

    /// Makes a failure final: what came before leaves no other reading.
    fn committed(self) -> impl Grammar<'t, T> {
        custom(move |input: &mut Tokens<'t, '_>| {
            input.parse(&self).inspect_err(|_| input.state().failure.is_final = true)
        })
    }

    /// Counts as one level towards the nesting limit.
    fn nested(self) -> impl Grammar<'t, T> {
        custom(move |input| {
            let span = next_token(input).span;
            let state = input.state();
            let tallest_sibling = std::mem::take(&mut state.height);
            state.depth += 1;
            state.deepen(0, span);
            let result = match (state.failure.is_final, state.depth) {
                (true, _) => Err(EmptyErr::default()),
                (_, ..16) => input.parse(&self),
                _ => with_stack(|| input.parse(&self)),
            };
            let state = input.state();
            state.depth -= 1;
            state.height = tallest_sibling.max(state.height + u32::from(result.is_ok()));
            result
        })
    }

    /// Reports `feature` where this parses, unless its extension is on.
    fn requiring(self, extension: Extension, feature: &'static str) -> impl Grammar<'t, T> {
        // chumsky skips `build` where the result is ignored, but never a custom parser.
        let spanned = self.build(|value, span, _| (value, span));
        custom(move |input: &mut Tokens<'t, '_>| {
            let (value, span) = input.parse(&spanned)?;
            input.state().require(extension, span, feature);
            Ok(value)
        })
    }

    /// Where this parses, reports that hfl lacks `feature`.
    fn unsupported<U>(self, feature: &'static str) -> impl Grammar<'t, U> {
        let spanned = self.build(|_, span, _| span);
        custom(move |input: &mut Tokens<'t, '_>| {
            let span = input.parse(&spanned)?;
            input.state().abort(Diagnostic::unsupported(span, feature));
            Err(EmptyErr::default())
        })
    }
}

impl<'t, T, P: Parser<'t, &'t [Token], T, Extra<'t>> + Clone> Grammar<'t, T> for P {}

fn span_of(tokens: &[Token], first: usize, next: usize) -> Span {
    let start = tokens[first].span.start;
    Span { start, end: if next > first { tokens[next - 1].span.end } else { start } }
}

/// The index of the next token.
pub(super) fn index(input: &Tokens) -> usize {
    *input.cursor().inner()
}

/// The next token, even if layout hides it.
pub(super) fn next_token(input: &mut Tokens) -> Token {
    let at = index(input);
    input.state().tokens[at]
}

/// The kind of the next token of the current item.
pub(super) fn peek(input: &mut Tokens) -> Kind {
    let at = index(input);
    input.state().visible(at)
}

pub(super) fn fail<T>(input: &mut Tokens, expected: Option<Expected>) -> Outcome<T> {
    let at = index(input);
    input.state().fail_at(at, expected);
    Err(EmptyErr::default())
}

/// Takes the next token if it is a `kind` and passes `test`.
fn take(input: &mut Tokens, kind: Kind, test: impl Fn(Token, &State) -> bool) -> Outcome<Token> {
    let token = next_token(input);
    if peek(input) != kind || !test(token, input.state()) {
        return fail(input, Some(Expected::Token(kind)));
    }
    input.skip();
    Ok(token)
}

pub(super) fn token<'t>(kind: Kind) -> impl Grammar<'t, Token> {
    custom(move |input| take(input, kind, |_, _| true))
}

/// A name of this kind with no module prefix.
pub(super) fn unqualified<'t>(kind: Kind) -> impl Grammar<'t, Token> {
    custom(move |input| take(input, kind, |token, _| token.detail == 0))
}

/// A word or operator that is special only in some places, such as `hiding` or `-`.
pub(super) fn word<'t>(spelling: &'static str) -> impl Grammar<'t, Token> {
    custom(move |input| {
        let token = next_token(input);
        if peek(input) == Kind::End || input.state().text_of(token) != spelling {
            return fail(input, None);
        }
        input.skip();
        Ok(token)
    })
}

/// Reads nothing, and fails unless the extension is on.
pub(super) fn under<'t>(extension: Extension) -> impl Grammar<'t, ()> {
    custom(
        move |input: &mut Tokens<'t, '_>| {
            if input.state().extensions.has(extension) { Ok(()) } else { Err(EmptyErr::default()) }
        },
    )
}

/// `parser`, after a token of this kind.
pub(super) fn after<'t, T>(kind: Kind, parser: impl Grammar<'t, T>) -> impl Grammar<'t, T> {
    token(kind).ignore_then(parser)
}
