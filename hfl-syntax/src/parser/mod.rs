//! Tokens to syntax trees.

mod atom;
mod binding;
mod data;
mod declaration;
mod explain;
mod expression;
mod family;
mod layout;
mod module;
mod name;
mod pattern;
mod rule;
mod state;
mod synonym;
mod types;

use chumsky::Parser;
use rustc_hash::FxHashSet;
pub use state::MAX_NESTING;

use self::rule::Rule;
use self::state::State;
use crate::ast::{Broken, Expr, Module, NodeId, Type};
use crate::lexer::{Kind, Lexed, LexedFile, lex, lex_file};
use crate::{Class, Diagnostic, Extension, Extensions, MAX_SOURCE_BYTES, SourceFile, Span};

/// The most errors reported for one file.
const MAX_ERRORS: usize = 20;

/// The syntax that a lone expression may use whatever its module's language, as it may in GHCi.
const AT_PROMPT: &[Extension] =
    &[Extension::BangPatterns, Extension::TupleSections, Extension::TypeApplications];

/// A module, and whatever was wrong with its text.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    /// The declarations that could be read.
    pub module: Module,
    /// The first errors, in source order. The module is complete only if there are none.
    pub diagnostics: Vec<Diagnostic>,
    /// The imports and declarations that could not be read.
    pub broken: Vec<Broken>,
}

/// Parses a file. Its `LANGUAGE` pragmas apply on top of `defaults`.
///
/// Operators are grouped later, by [`resolve_fixities`](crate::resolve_fixities).
///
/// ```
/// use hfl_syntax::{Extensions, SourceFile, parse_module};
///
/// let source = SourceFile::new("Main.hs", "double x = (x + x\nhalf x = x / 2\n");
/// let parsed = parse_module(&source, Extensions::default());
/// assert_eq!(parsed.diagnostics[0].message, "this `(` is never closed");
/// assert_eq!(source.slice(parsed.module.decls[0].span), "half x = x / 2");
/// ```
pub fn parse_module(source: &SourceFile, defaults: Extensions) -> Parsed {
    let file = within_limit(source.text()).and_then(|()| lex_file(source, defaults));
    let LexedFile { text, lexed, preprocessed } = match file {
        Ok(file) => file,
        Err(error) => return Parsed { diagnostics: vec![error], ..Parsed::default() },
    };
    let mut state = State::new(&text, &lexed, NodeId::default());
    let (module, broken) = run(module::module(), &mut state).unwrap_or_default();
    let State { next_id, diagnostics, .. } = state;
    Parsed {
        module: Module {
            next_id,
            comments: lexed.comments,
            extensions: lexed.extensions,
            preprocessed,
            ..module
        },
        diagnostics: worth_showing(lexed.diagnostics, diagnostics, lexed.extensions),
        broken,
    }
}

/// Parses an expression. Its nodes are numbered from `next_id`, which is advanced.
pub fn parse_expression(
    text: &str,
    extensions: Extensions,
    next_id: &mut NodeId,
) -> Result<Expr, Diagnostic> {
    let lexed = lex_within_limit(text, 0, extensions.with(AT_PROMPT))?;
    fragment(expression::expression(), text, &lexed, next_id)
}

/// [`parse_expression`] for part of a file, into which the spans then point.
pub fn parse_expression_at(
    source: &SourceFile,
    span: Span,
    extensions: Extensions,
    next_id: &mut NodeId,
) -> Result<Expr, Diagnostic> {
    let text = &source.text()[..span.end as usize];
    let lexed = lex_within_limit(text, span.start as usize, extensions.with(AT_PROMPT))?;
    fragment(expression::expression(), text, &lexed, next_id)
}

/// Parses a type. Its nodes are numbered from `next_id`, which is advanced.
pub fn parse_type(
    text: &str,
    extensions: Extensions,
    next_id: &mut NodeId,
) -> Result<Type, Diagnostic> {
    let lexed = lex_within_limit(text, 0, extensions)?;
    fragment(types::ty(), text, &lexed, next_id)
}

fn lex_within_limit(text: &str, start: usize, extensions: Extensions) -> Result<Lexed, Diagnostic> {
    within_limit(text).map(|()| lex(text, start, extensions))
}

fn within_limit(text: &str) -> Result<(), Diagnostic> {
    if text.len() > MAX_SOURCE_BYTES {
        let message =
            format!("the text is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20);
        return Err(Diagnostic::new(Class::Limit, "too-large", Span::default(), message));
    }
    Ok(())
}

fn fragment<'t, T>(
    rule: Rule<'t, T>,
    text: &'t str,
    lexed: &'t Lexed,
    next_id: &mut NodeId,
) -> Result<T, Diagnostic> {
    let mut state = State::new(text, lexed, *next_id);
    let value = run(rule, &mut state);
    if value.is_none() {
        let error = explain::explain(&mut state, 0);
        state.diagnostics.extend(error);
    }
    *next_id = state.next_id;
    match worth_showing(lexed.diagnostics.clone(), state.diagnostics, lexed.extensions)
        .into_iter()
        .next()
    {
        Some(error) => Err(error),
        None => Ok(value.expect("every failure is explained")),
    }
}

/// Applies `rule` to all the tokens.
fn run<'t, T>(rule: Rule<'t, T>, state: &mut State<'t>) -> Option<T> {
    let end = rule::rule(|input| {
        if rule::next_token(input).kind != Kind::End || input.state().failure.is_final {
            return rule::fail(input, None);
        }
        input.skip();
        Ok(())
    });
    rule.then_ignore(end).parse_with_state(state.tokens, state).into_output()
}

/// Where a file uses what hfl lacks, its other errors may be nothing but consequences.
fn worth_showing(
    mut errors: Vec<Diagnostic>,
    more: Vec<Diagnostic>,
    extensions: Extensions,
) -> Vec<Diagnostic> {
    errors.extend(more);
    if errors.iter().any(|error| error.class != Class::Syntax) {
        errors.retain(|error| error.class != Class::Syntax);
    }
    errors.sort_by_key(Diagnostic::span);
    if let Some(first) = errors.first().filter(|first| first.class == Class::Syntax)
        && extensions.has(Extension::Unrecognised)
    {
        return vec![first.excused_by(Extension::Unrecognised)];
    }
    let mut said = FxHashSet::default();
    let once_is_enough = ["stray-character", "unsupported", "missing-extension"];
    errors.retain(|error| {
        !once_is_enough.contains(&error.code) || said.insert(error.message.clone())
    });
    errors.truncate(MAX_ERRORS);
    errors
}
