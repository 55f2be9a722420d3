//! What the parser knows besides its place in the tokens.

use chumsky::input::{Checkpoint, Cursor};
use chumsky::inspector::Inspector;

use crate::ast::{Expr, ExprKind, Ident, Literal, NodeId, Pattern, PatternKind};
use crate::ast::{QualifiedName, Reference, Type, TypeKind};
use crate::lexer::{Kind, Lexed, Token};
use crate::{Class, Diagnostic, Extension, Extensions, Span};

/// How deeply expressions, patterns, types and blocks may nest.
pub const MAX_NESTING: u32 = 1000;

/// The innermost layout block.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    /// The column of its items; 0 inside explicit braces.
    pub column: u32,
    /// The index of the current item's first token, which alone may stand in that column.
    pub item: usize,
}

/// Something that could have come next.
#[derive(Clone, Copy)]
pub(super) enum Expected {
    Token(Kind),
    Expression,
    Pattern,
    Type,
    Declaration,
}

impl Expected {
    fn bit(self) -> u128 {
        1 << match self {
            Self::Token(kind) => kind as u8,
            Self::Expression => Kind::End as u8 + 1,
            Self::Pattern => Kind::End as u8 + 2,
            Self::Type => Kind::End as u8 + 3,
            Self::Declaration => Kind::End as u8 + 4,
        }
    }
}

/// The furthest token at which any rule has failed.
#[derive(Default)]
pub(super) struct Failure {
    pub at: usize,
    expected: u128,
    /// The innermost block there.
    pub layout: Layout,
    /// Whether layout let any rule see the token.
    pub was_visible: bool,
    /// Whether a pattern was being read.
    pub in_pattern: bool,
    /// Set once no alternative can succeed. Every token is then hidden, so that nothing is
    /// parsed twice on the way out.
    pub is_final: bool,
    /// The error, if the rule that failed knew it.
    pub reason: Option<Diagnostic>,
}

impl Failure {
    pub fn expects(&self, expected: Expected) -> bool {
        self.expected & expected.bit() != 0
    }
}

pub(super) struct State<'t> {
    pub text: &'t str,
    pub tokens: &'t [Token],
    literals: &'t [Literal],
    pub extensions: Extensions,
    pub layout: Layout,
    pub in_pattern: bool,
    pub failure: Failure,
    /// Errors that did not stop the parse.
    pub diagnostics: Vec<Diagnostic>,
    pub next_id: NodeId,
    /// The nesting of the current node, and of the tallest finished node inside it.
    pub depth: u32,
    pub height: u32,
}

impl<'t> State<'t> {
    pub fn new(text: &'t str, lexed: &'t Lexed, next_id: NodeId) -> Self {
        Self {
            text,
            tokens: &lexed.tokens,
            literals: &lexed.literals,
            extensions: lexed.extensions,
            layout: Layout::default(),
            in_pattern: false,
            failure: Failure::default(),
            diagnostics: Vec::new(),
            next_id,
            depth: 0,
            height: 0,
        }
    }

    /// The kind of the token at `index`, or [`Kind::End`] if it is outside the current item.
    pub fn visible(&self, index: usize) -> Kind {
        let token = &self.tokens[index];
        let offside = token.starts_line && token.column <= self.layout.column;
        if self.failure.is_final || offside && index != self.layout.item {
            Kind::End
        } else {
            token.kind
        }
    }

    /// Records that a rule failed at `index`.
    pub fn fail_at(&mut self, index: usize, expected: Option<Expected>) {
        let is_visible = self.visible(index) != Kind::End;
        let failure = &mut self.failure;
        if failure.is_final || index < failure.at {
            return;
        }
        if index > failure.at {
            *failure =
                Failure { at: index, layout: self.layout, in_pattern: true, ..Failure::default() };
        }
        failure.was_visible |= is_visible;
        failure.expected |= expected.map_or(0, Expected::bit);
        failure.in_pattern &= self.in_pattern;
    }

    /// Abandons the current top-level declaration.
    pub fn abort(&mut self, reason: Diagnostic) {
        if !std::mem::replace(&mut self.failure.is_final, true) {
            self.failure.reason = Some(reason);
        }
    }

    /// Counts `levels` of nodes that a loop has stacked up at `span`.
    pub fn deepen(&mut self, levels: usize, span: Span) {
        self.height += levels as u32;
        if self.depth + self.height > MAX_NESTING {
            let message = format!("this is nested past the limit of {MAX_NESTING} levels");
            self.abort(Diagnostic::new(Class::Limit, "too-deep", span, message));
        }
    }

    /// Reports `feature` at `span` unless its extension is on.
    pub fn require(&mut self, extension: Extension, span: Span, feature: &str) {
        if !self.extensions.has(extension) {
            self.diagnostics.push(missing_extension(extension, span, feature));
        }
    }

    pub fn text_of(&self, token: Token) -> &'t str {
        &self.text[token.spelling.range()]
    }

    pub fn ident(&self, token: Token) -> Ident {
        Ident { name: self.text_of(token).into(), span: token.span }
    }

    pub fn reference(&self, token: Token) -> Reference {
        let (prefix, name) = self.text_of(token).split_at(token.detail as usize);
        let qualifier = prefix.strip_suffix('.').map(Into::into);
        Reference { name: QualifiedName { qualifier, name: name.into() }, span: token.span }
    }

    pub fn literal(&self, token: Token) -> Literal {
        self.literals[token.detail as usize].clone()
    }

    pub fn expr(&mut self, span: Span, kind: ExprKind) -> Expr {
        Expr { id: self.next_id.fresh(), span, kind }
    }

    pub fn pattern(&mut self, span: Span, kind: PatternKind) -> Pattern {
        Pattern { id: self.next_id.fresh(), span, kind }
    }

    pub fn ty(&mut self, span: Span, kind: TypeKind) -> Type {
        Type { id: self.next_id.fresh(), span, kind }
    }
}

pub(super) fn missing_extension(extension: Extension, span: Span, feature: &str) -> Diagnostic {
    let message = format!("{feature} needs the {extension:?} extension");
    Diagnostic::syntax("missing-extension", span, message)
        .note(format!("Put {{-# LANGUAGE {extension:?} #-}} at the top of the file."))
}

/// Backtracking gives back the ids and the errors of what it discards.
impl<'t> Inspector<'t, &'t [Token]> for State<'t> {
    type Checkpoint = (NodeId, usize);

    fn on_token(&mut self, _: &Token) {}

    fn on_save(&self, _: &Cursor<'t, '_, &'t [Token]>) -> Self::Checkpoint {
        (self.next_id, self.diagnostics.len())
    }

    fn on_rewind(&mut self, marker: &Checkpoint<'t, '_, &'t [Token], Self::Checkpoint>) {
        let &(next_id, diagnostics) = marker.inspector();
        self.next_id = next_id;
        self.diagnostics.truncate(diagnostics);
    }
}
