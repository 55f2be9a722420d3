//! Writes variants of a module's text.
//!
//! Changing the width of anything could shift the first item of a block later on the same line,
//! and so change the layout. Each such item is therefore first moved to a line of its own, at
//! its original column.

use std::borrow::Cow;
use std::cmp::Reverse;

use hfl_syntax::ast::{Decl, Expr, ExprKind, Module};
use hfl_syntax::visit::Visit;
use hfl_syntax::{SourceFile, Span, with_stack};

/// Part of a replacement.
#[derive(Clone, Debug)]
pub(super) enum Piece {
    Text(Cow<'static, str>),
    /// Original text, with whatever rewrites lie inside it.
    Source(Span),
    /// The place that a question is about.
    Mark,
}

impl From<&'static str> for Piece {
    fn from(text: &'static str) -> Self {
        Piece::Text(text.into())
    }
}

impl From<String> for Piece {
    fn from(text: String) -> Self {
        Piece::Text(text.into())
    }
}

impl From<Span> for Piece {
    fn from(span: Span) -> Self {
        Piece::Source(span)
    }
}

/// A list of [`Piece`]s, from text and spans.
macro_rules! pieces {
    ($($piece:expr),*) => { vec![$($crate::type_error::rewrite::Piece::from($piece)),*] };
}
pub(super) use pieces;

#[derive(Clone, Debug)]
pub(super) struct Rewrite {
    pub span: Span,
    pub pieces: Vec<Piece>,
}

impl Rewrite {
    pub fn delete(span: Span) -> Self {
        Self { span, pieces: Vec::new() }
    }

    /// The replacement on one line, for a reader.
    pub fn replacement(&self, code: &str) -> String {
        let text = self.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => text,
            Piece::Source(span) => &code[span.range()],
            Piece::Mark => "",
        });
        text.collect::<String>().lines().map(str::trim).collect::<Vec<_>>().join(" ")
    }
}

/// A rewritten module, and the offset of its [`Piece::Mark`].
#[derive(Default)]
pub(super) struct Variant {
    pub text: String,
    pub mark: u32,
}

pub(super) struct Rewriter<'a> {
    code: &'a str,
    /// The offsets at which to start a new line, each with its indentation.
    breaks: Vec<(u32, usize)>,
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &SourceFile, code: &'a str, module: &Module) -> Self {
        let mut blocks = Blocks { source, code, breaks: Vec::new() };
        blocks.walk_module(module);
        blocks.breaks.sort_unstable();
        Self { code, breaks: blocks.breaks }
    }

    /// Of two rewrites with one span, the earlier is the outer.
    pub fn apply<'r>(&self, rewrites: impl IntoIterator<Item = &'r Rewrite>) -> Variant {
        let mut rewrites: Vec<_> = rewrites.into_iter().collect();
        rewrites.sort_by_key(|it| (it.span.start, Reverse(it.span.end)));
        let mut variant = Variant::default();
        self.write((0..self.code.len()).into(), &rewrites, &mut variant);
        variant
    }

    fn write(&self, span: Span, rewrites: &[&Rewrite], variant: &mut Variant) {
        let mut at = span.start;
        for (index, rewrite) in
            rewrites.iter().enumerate().take_while(|(_, it)| it.span.start < span.end)
        {
            if rewrite.span.start < at || rewrite.span.end > span.end {
                continue;
            }
            self.copy(at, rewrite.span.start, &mut variant.text);
            for piece in &rewrite.pieces {
                match piece {
                    Piece::Text(text) => variant.text.push_str(text),
                    Piece::Source(inner) => {
                        with_stack(|| self.write(*inner, &rewrites[index + 1..], variant))
                    }
                    Piece::Mark => variant.mark = variant.text.len() as u32,
                }
            }
            at = rewrite.span.end;
        }
        self.copy(at, span.end, &mut variant.text);
    }

    fn copy(&self, mut from: u32, to: u32, text: &mut String) {
        let later = &self.breaks[self.breaks.partition_point(|&(at, _)| at <= from)..];
        for &(at, indentation) in later.iter().take_while(|&&(at, _)| at <= to) {
            text.extend([&self.code[from as usize..at as usize], "\n"]);
            text.extend(std::iter::repeat_n(' ', indentation));
            from = at;
        }
        text.push_str(&self.code[from as usize..to as usize]);
    }
}

struct Blocks<'a> {
    source: &'a SourceFile,
    code: &'a str,
    breaks: Vec<(u32, usize)>,
}

impl Blocks<'_> {
    fn note<T>(&mut self, items: &[T], span: fn(&T) -> Span) {
        let Some((first, last)) = items.first().map(span).zip(items.last().map(span)) else {
            return;
        };
        let line = self.source.line_of(first.start);
        if self.source.line_of(last.end) > line {
            let before =
                &self.code[self.source.line_span(line).start as usize..first.start as usize];
            let width = before
                .chars()
                .fold(0, |width, c| if c == '\t' { width / 8 * 8 + 8 } else { width + 1 });
            self.breaks.push((first.start, width));
        }
    }
}

impl Visit<'_> for Blocks<'_> {
    fn visit_local_decls(&mut self, decls: &Vec<Decl>) {
        self.note(decls, |it| it.span);
        decls.iter().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Do(statements) => self.note(statements, |it| it.span),
            ExprKind::Case(_, clauses) | ExprKind::LambdaCase(clauses) => {
                self.note(clauses, |it| it.span)
            }
            ExprKind::MultiWayIf(guards) => self.note(guards, |it| it.span),
            _ => {}
        }
        self.walk_expr(expr);
    }
}
