//! Turns the parser's furthest failure into a message for someone new to Haskell.

use super::state::{Expected, State, missing_extension};
use crate::lexer::{Kind, Token};
use crate::{Diagnostic, Extension};

/// What a message may say was wanted, the most telling first.
const WANTED: [(Expected, &str); 17] = [
    (Expected::Token(Kind::Then), "`then`"),
    (Expected::Token(Kind::Else), "`else`"),
    (Expected::Token(Kind::Of), "`of`"),
    (Expected::Declaration, "a declaration"),
    (Expected::Expression, "an expression"),
    (Expected::Pattern, "a pattern"),
    (Expected::Type, "a type"),
    (Expected::Token(Kind::CloseBracket), "`]`"),
    (Expected::Token(Kind::CloseBrace), "`}`"),
    (Expected::Token(Kind::CloseParen), "`)`"),
    (Expected::Token(Kind::In), "`in`"),
    (Expected::Token(Kind::Equals), "`=`"),
    (Expected::Token(Kind::Arrow), "`->`"),
    (Expected::Token(Kind::ConId), "a name that starts with a capital letter"),
    (Expected::Token(Kind::VarId), "a name"),
    (Expected::Token(Kind::Where), "`where`"),
    (Expected::Token(Kind::DoubleColon), "`::`"),
];

/// The error in the declaration that starts at token `start`, unless the lexer has given it.
pub(super) fn explain(state: &mut State, start: usize) -> Option<Diagnostic> {
    if let Some(reason) = state.failure.reason.take() {
        return Some(reason);
    }
    let at = state.failure.at.max(start);
    let scene = Scene { state, before: &state.tokens[start..at], found: state.tokens[at] };
    if scene.found.kind == Kind::Invalid && !scene.item_ended() {
        return None;
    }
    if let Some(feature) = scene.unmodelled() {
        return Some(Diagnostic::unsupported(scene.found.span, feature));
    }
    let error = (scene.small_letter().or_else(|| scene.bracket()).or_else(|| scene.incomplete()))
        .or_else(|| scene.misplaced_line())
        .unwrap_or_else(|| scene.unexpected());
    Some(if scene.has_tabs() {
        error.note("Tabs are used here. Haskell puts a tab stop every 8 columns, whatever the editor shows.")
    } else {
        error
    })
}

struct Scene<'a, 't> {
    state: &'a State<'t>,
    /// The tokens of the declaration that were read.
    before: &'a [Token],
    found: Token,
}

impl Scene<'_, '_> {
    fn expects(&self, kind: Kind) -> bool {
        self.state.failure.expects(Expected::Token(kind))
    }

    fn wanted(&self) -> Option<&'static str> {
        let failure = &self.state.failure;
        // After a whole expression or type, many tokens are possible and none is needed.
        let needed = |&&(expected, _): &&(Expected, &str)| match expected {
            Expected::Token(Kind::Where) => {
                self.before.first().is_some_and(|t| t.kind == Kind::Module)
            }
            Expected::Token(Kind::Arrow) => {
                !self.line().iter().any(|t| t.kind == Kind::DoubleColon)
            }
            Expected::Token(Kind::DoubleColon) => self.expects(Kind::Comma),
            _ => true,
        };
        WANTED
            .iter()
            .filter(needed)
            .find(|(expected, _)| failure.expects(*expected))
            .map(|found| found.1)
    }

    /// Whether the text, or the layout item, ended before the token that was found.
    fn item_ended(&self) -> bool {
        !self.before.is_empty() && !self.state.failure.was_visible
    }

    /// The tokens before the one found, on its line.
    fn line(&self) -> &[Token] {
        let start = self.before.iter().rposition(|token| token.starts_line).unwrap_or(0);
        if self.found.starts_line { &[] } else { &self.before[start..] }
    }

    fn has_tabs(&self) -> bool {
        let start = self.before.first().unwrap_or(&self.found).span.start;
        let text = &self.state.text[start as usize..self.found.span.start as usize];
        text.contains("\n\t") || text.contains(" \t")
    }

    fn open_bracket(&self) -> Option<Token> {
        let mut closed = 0;
        self.before.iter().rev().copied().find(|token| {
            closed += i32::from(token.kind.closes()) - i32::from(token.kind.opens());
            closed < 0
        })
    }

    /// The syntax that hfl lacks, if the token that was found belongs to some.
    fn unmodelled(&self) -> Option<&'static str> {
        use Extension::*;
        let on = |extension| self.state.extensions.has(extension);
        let follows = |word| self.before.iter().any(|token| self.state.text_of(*token) == word);
        let text = self.state.text_of(self.found);
        Some(match self.found.kind {
            _ if self.item_ended() => return None,
            Kind::Splice | Kind::Quotation => "Template Haskell in patterns",
            Kind::Bar if on(UnboxedSums) => "unboxed sums",
            Kind::Then if on(TransformListComp) => "`then` in a comprehension",
            Kind::Type if on(RequiredTypeArguments) => "required type arguments",
            Kind::PrefixAt if on(TypeApplications) && self.state.failure.in_pattern => {
                "type abstractions"
            }
            Kind::VarSym if on(NPlusKPatterns) && text == "+" && self.state.failure.in_pattern => {
                "`n+k` patterns"
            }
            Kind::ConId if on(NamedDefaults) && follows("default") => "named defaults",
            _ if on(OverloadedRecordUpdate) && text == "." => "updates of nested fields",
            _ => return None,
        })
    }

    /// A type or constructor is declared with a variable's name.
    fn small_letter(&self) -> Option<Diagnostic> {
        let declares = |kind| matches!(kind, Kind::Data | Kind::Newtype | Kind::Type | Kind::Class);
        let first = self.before.first().filter(|first| declares(first.kind))?;
        let has_constructors = matches!(first.kind, Kind::Data | Kind::Newtype);
        let mut earlier = self.before.iter().enumerate().rev();
        let (at, _) = earlier.find(|(index, token)| {
            *index == 0 || has_constructors && matches!(token.kind, Kind::Equals | Kind::Bar)
        })?;
        let name = self
            .before
            .get(at + 1)
            .filter(|name| name.kind == Kind::VarId && self.state.text_of(**name) != "forall")?;
        let is_infix = self.before[at..]
            .iter()
            .any(|it| matches!(it.kind, Kind::ConSym | Kind::VarSym | Kind::Backtick));
        let message = "the name of a type, class or constructor must start with a capital letter";
        (!is_infix).then(|| Diagnostic::syntax("small-letter", name.span, message))
    }

    fn bracket(&self) -> Option<Diagnostic> {
        let found = self.state.text_of(self.found);
        let Some(open) = self.open_bracket() else {
            let message = format!("this `{found}` closes nothing");
            let error = Diagnostic::syntax("unmatched-bracket", self.found.span, message);
            return (self.found.kind.closes() && !self.item_ended()).then_some(error);
        };
        let closer = match open.kind {
            Kind::OpenParen => Kind::CloseParen,
            Kind::OpenBracket => Kind::CloseBracket,
            _ => Kind::CloseBrace,
        };
        let message = format!("this `{}` is never closed", self.state.text_of(open));
        let error = Diagnostic::syntax("unclosed-bracket", open.span, message);
        if self.item_ended() && self.expects(closer) {
            Some(self.with_next_line(error))
        } else if self.found.kind != closer && self.expects(closer) && self.ends_expression() {
            Some(error.label(self.found.span, format!("it must be closed before this `{found}`")))
        } else {
            None
        }
    }

    fn ends_expression(&self) -> bool {
        self.found.kind.closes()
            || matches!(
                self.found.kind,
                Kind::Where | Kind::Then | Kind::Else | Kind::Of | Kind::In
            )
    }

    fn with_next_line(&self, error: Diagnostic) -> Diagnostic {
        if self.found.kind == Kind::End {
            return error;
        }
        error.label(self.found.span, "this line is not indented enough to continue it")
    }

    /// The item ended while something was still needed.
    fn incomplete(&self) -> Option<Diagnostic> {
        let last = self.before.last().filter(|_| self.item_ended())?;
        let wanted = self.wanted().unwrap_or("more");
        let message = format!("expected {wanted} after `{}`", shortened(self.state.text_of(*last)));
        let error = self.with_next_line(Diagnostic::syntax("incomplete", last.span, message));
        let lacks_else = self.expects(Kind::Else) && !self.expects(Kind::Then);
        let note = "Every `if` needs an `else`, because it must always have a value.";
        Some(if lacks_else { error.note(note) } else { error })
    }

    /// The line reads as the start of an item, but its indentation made it part of another.
    fn misplaced_line(&self) -> Option<Diagnostic> {
        let first = *self.line().first().unwrap_or(&self.found);
        let earlier = &self.before[..self.before.len() - self.line().len()];
        let defines = matches!(
            self.found.kind,
            Kind::Equals | Kind::DoubleColon | Kind::LeftArrow | Kind::Arrow
        );
        let inside =
            |token: &Token| matches!(token.kind, Kind::Equals | Kind::Bar | Kind::If | Kind::Let);
        let starts_name = matches!(first.kind, Kind::VarId | Kind::ConId | Kind::Underscore);
        let failure = &self.state.failure;
        let starts_item = failure.layout.item == failure.at - self.line().len();
        if earlier.is_empty()
            || starts_item
            || self.line().iter().any(inside)
            || self.open_bracket().is_some()
        {
            return None;
        }
        let block_ended = first.column < failure.layout.column;
        if !(starts_name && (defines || block_ended) || first.kind == Kind::Import) {
            return None;
        }
        let message = "this line does not line up with the ones before it";
        Some(Diagnostic::syntax("bad-indentation", first.span.to(self.found.span), message).note(
            "Definitions, statements and alternatives of one block must start in the same column. \
             A line indented further continues the one above.",
        ))
    }

    fn unexpected(&self) -> Diagnostic {
        let Token { kind, span, .. } = self.found;
        let in_pattern = self.state.failure.in_pattern;
        if kind == Kind::Arrow && in_pattern && self.open_bracket().is_some() {
            return missing_extension(Extension::ViewPatterns, span, "`->` in a pattern");
        }
        let text = self.state.text_of(self.found);
        let found =
            if kind == Kind::End { "nothing".into() } else { format!("`{}`", shortened(text)) };
        let message = match self.wanted() {
            Some(wanted) => format!("expected {wanted}, but found {found}"),
            None => format!("{found} cannot be used here"),
        };
        let mut error = Diagnostic::syntax("unexpected-token", span, message);
        error.notes.extend(self.advice(text).map(String::from));
        error
    }

    fn advice(&self, text: &str) -> Option<&'static str> {
        let in_line = |kind| self.line().iter().any(|token| token.kind == kind);
        let in_do = self.before.iter().any(|token| token.kind == Kind::Do);
        Some(match self.found.kind {
            Kind::Equals if self.expects(Kind::Arrow) && !in_line(Kind::DoubleColon) => {
                "The alternatives of a `case`, and lambdas, use `->` where definitions use `=`."
            }
            Kind::Equals if in_do && !in_line(Kind::Equals) && !in_line(Kind::If) => {
                "In a `do` block, name a value with `let x = ...`, and an action's result with `x <- ...`."
            }
            Kind::Equals if !self.before.is_empty() => "To compare two values, write `==`.",
            Kind::Arrow if self.expects(Kind::Equals) => {
                "A definition uses `=` where a `case` uses `->`."
            }
            Kind::Bar if self.before.last().is_some_and(|last| last.kind == Kind::Equals) => {
                "Guards come before the `=`, as in `f x | x > 0 = ...`."
            }
            Kind::Bar | Kind::Where | Kind::Deriving if self.before.is_empty() => {
                "Indent this line, so that it continues the declaration above."
            }
            Kind::LeftArrow => {
                "`<-` belongs in a `do` block or a comprehension, with a pattern on its left."
            }
            Kind::Bang | Kind::Tilde => {
                "As an operator, it needs a space on both sides or on neither."
            }
            Kind::In if in_do && self.found.starts_line => "In a `do` block, `let` needs no `in`.",
            Kind::Let if self.before.is_empty() => "Definitions in a file need no `let`.",
            Kind::Case
            | Kind::Class
            | Kind::Data
            | Kind::Default
            | Kind::In
            | Kind::Instance
            | Kind::Module
            | Kind::Of
            | Kind::Type
                if Kind::keyword(text).is_some() && !self.found.starts_line =>
            {
                "This word is reserved, so it cannot be a name."
            }
            _ if self.state.failure.in_pattern && self.open_bracket().is_some() => {
                "A pattern is made of constructors, variables and literals; it cannot call a function."
            }
            _ => return None,
        })
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().enumerate().find(|&(count, (_, c))| count == 30 || c.is_control()) {
        Some((_, (end, _))) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
