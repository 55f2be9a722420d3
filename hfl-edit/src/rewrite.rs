//! Changes to a module's text that keep its layout.
//!
//! Changing the width of anything shifts the first item of any block later on the same line. The
//! block's other lines must then move with it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::iter::repeat_n;

use hfl_syntax::ast::{Decl, Expr, ExprKind, Module};
use hfl_syntax::visit::Visit;
use hfl_syntax::{SourceFile, Span, with_stack};

/// Part of a replacement.
#[derive(Clone, Debug)]
pub enum Fragment {
    /// New text.
    Text(Cow<'static, str>),
    /// Original text, with whatever rewrites lie inside it.
    Source(Span),
    /// A place whose offset in the result is wanted.
    Mark,
}

impl From<&'static str> for Fragment {
    fn from(text: &'static str) -> Self {
        Fragment::Text(text.into())
    }
}

impl From<String> for Fragment {
    fn from(text: String) -> Self {
        Fragment::Text(text.into())
    }
}

impl From<Span> for Fragment {
    fn from(span: Span) -> Self {
        Fragment::Source(span)
    }
}

/// A list of [`Fragment`]s, from text and spans.
#[macro_export]
macro_rules! fragments {
    ($($fragment:expr),*) => { vec![$($crate::Fragment::from($fragment)),*] };
}

/// A replacement for some text.
#[derive(Clone, Debug)]
pub struct Rewrite {
    /// What is replaced.
    pub span: Span,
    /// What takes its place.
    pub fragments: Vec<Fragment>,
}

impl Rewrite {
    /// Replaces a span.
    pub fn new(span: Span, fragments: Vec<Fragment>) -> Self {
        Self { span, fragments }
    }

    /// The replacement on one line, for a reader.
    pub fn replacement(&self, code: &str) -> String {
        one_line(&self.fragments, code)
    }
}

pub(crate) fn one_line(fragments: &[Fragment], code: &str) -> String {
    let text = fragments.iter().map(|fragment| match fragment {
        Fragment::Text(text) => text,
        Fragment::Source(span) => &code[span.range()],
        Fragment::Mark => "",
    });
    text.collect::<String>().lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// A rewritten module.
#[derive(Default)]
pub struct Variant {
    /// Its text.
    pub text: String,
    /// The offset of its [`Fragment::Mark`].
    pub mark: u32,
    /// The blocks being written that may have moved, outermost first, each with its new column.
    open: Vec<(Block, usize)>,
}

/// The items of a `do`, `let`, `where` or `case`, if they take several lines.
#[derive(Clone, Copy)]
struct Block {
    span: Span,
    column: usize,
}

/// Applies rewrites to one module.
pub struct Rewriter<'a> {
    text: &'a str,
    blocks: Vec<Block>,
    is_for_people: bool,
}

impl<'a> Rewriter<'a> {
    /// For a file that a person will read. Text that a rewrite keeps is not rewritten again.
    pub fn tidy(source: &'a SourceFile, module: &Module) -> Self {
        Self { is_for_people: true, ..Self::exact(source, source.text(), module) }
    }

    /// For variants of `code` that must parse as it does. A block that moved left could take in
    /// the line after it, so spaces hold it in place.
    pub fn exact(source: &SourceFile, code: &'a str, module: &Module) -> Self {
        let mut finder = BlockFinder { source, code, blocks: Vec::new() };
        finder.walk_module(module);
        finder.blocks.sort_unstable_by_key(|block| block.span);
        Self { text: code, blocks: finder.blocks, is_for_people: false }
    }

    /// Of two rewrites with one span, the earlier is the outer.
    pub fn apply<'r>(&self, rewrites: impl IntoIterator<Item = &'r Rewrite>) -> Variant {
        self.apply_within((0..self.text.len()).into(), rewrites)
    }

    /// Only the text of a span, after as many spaces as keep it in its column.
    pub(crate) fn excerpt(&self, span: Span, rewrites: &[Rewrite]) -> String {
        self.apply_within(span, rewrites).text
    }

    fn apply_within<'r>(
        &self,
        span: Span,
        rewrites: impl IntoIterator<Item = &'r Rewrite>,
    ) -> Variant {
        let mut rewrites: Vec<_> = rewrites.into_iter().collect();
        // An insertion comes before whatever else starts where it does.
        rewrites
            .sort_by_key(|it| (it.span.start, it.span.end > it.span.start, Reverse(it.span.end)));
        let text = " ".repeat(last_line_width(&self.text[..span.start as usize]));
        let mut variant = Variant { text, ..Variant::default() };
        self.write(span, &rewrites, &mut variant);
        variant
    }

    fn write(&self, span: Span, rewrites: &[&Rewrite], variant: &mut Variant) {
        let mut at = span.start;
        for (index, rewrite) in rewrites.iter().enumerate() {
            if rewrite.span.start >= span.end {
                break;
            }
            if rewrite.span.start < at || rewrite.span.end > span.end {
                continue;
            }
            self.copy(at, rewrite.span.start, variant);
            let inner = if self.is_for_people { &[] } else { &rewrites[index + 1..] };
            for fragment in &rewrite.fragments {
                match fragment {
                    Fragment::Text(text) => variant.text.push_str(text),
                    Fragment::Source(kept) => with_stack(|| self.write(*kept, inner, variant)),
                    Fragment::Mark => variant.mark = variant.text.len() as u32,
                }
            }
            at = rewrite.span.end;
        }
        self.copy(at, span.end, variant);
    }

    fn copy(&self, mut from: u32, to: u32, variant: &mut Variant) {
        let later = &self.blocks[self.blocks.partition_point(|block| block.span.start <= from)..];
        for &block in later.iter().take_while(|block| block.span.start <= to) {
            self.copy_lines(from, block.span.start, variant);
            from = block.span.start;
            let mut column = last_line_width(&variant.text);
            if column < block.column && !self.is_for_people {
                variant.text.extend(repeat_n(' ', block.column - column));
                column = block.column;
            }
            variant.open.retain(|(outer, _)| outer.span.contains(block.span));
            variant.open.push((block, column));
        }
        self.copy_lines(from, to, variant);
    }

    /// Each line moves as far as the innermost block that it is in.
    fn copy_lines(&self, from: u32, to: u32, variant: &mut Variant) {
        let mut at = from;
        for line in self.text[from as usize..to as usize].split_inclusive('\n') {
            let is_around =
                |(block, _): &&(Block, usize)| block.span.range().contains(&(at as usize));
            let around = variant.open.iter().rfind(is_around).filter(|_| at > from);
            match around {
                Some(&(block, column)) if column != block.column => {
                    indent(line, block.column, column, &mut variant.text)
                }
                _ => variant.text.push_str(line),
            }
            at += line.len() as u32;
        }
    }
}

/// Writes a line of a block that has moved from one column to another.
fn indent(line: &str, old: usize, new: usize, text: &mut String) {
    let bird_track = if line.starts_with('>') { ">" } else { "" };
    let rest = line[bird_track.len()..].trim_start_matches([' ', '\t']);
    match last_line_width(&line[..line.len() - rest.len()]).checked_sub(old) {
        Some(beyond) => {
            text.push_str(bird_track);
            text.extend(repeat_n(' ', (new + beyond).saturating_sub(bird_track.len())));
            text.push_str(rest);
        }
        // A blank line, a comment or a directive.
        None => text.push_str(line),
    }
}

fn last_line_width(text: &str) -> usize {
    let line = &text[text.rfind('\n').map_or(0, |at| at + 1)..];
    line.chars().fold(0, |width, c| if c == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}

struct BlockFinder<'a> {
    source: &'a SourceFile,
    code: &'a str,
    blocks: Vec<Block>,
}

impl BlockFinder<'_> {
    fn note<T>(&mut self, items: &[T], span_of: fn(&T) -> Span) {
        let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
        let span = span_of(first).to(span_of(last));
        if self.source.line_of(span.end) > self.source.line_of(span.start) {
            let column = last_line_width(&self.code[..span.start as usize]);
            self.blocks.push(Block { span, column });
        }
    }
}

impl Visit<'_> for BlockFinder<'_> {
    fn visit_local_decls(&mut self, decls: &Vec<Decl>) {
        self.note(decls, |it| it.span);
        decls.iter().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            // Its `in` looks best where it was, under its `let`.
            ExprKind::Let(..) => self.note(&[expr], |it| it.span),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str, new: &'static str, is_tidy: bool) -> String {
        let source = SourceFile::new("A.hs", text);
        let module = hfl_syntax::parse_module(&source, Default::default()).module;
        let at = text.find("old").unwrap();
        let rewriter = match is_tidy {
            true => Rewriter::tidy(&source, &module),
            false => Rewriter::exact(&source, text, &module),
        };
        rewriter.apply([&Rewrite::new((at..at + 3).into(), fragments![new])]).text
    }

    #[test]
    fn a_block_moves_with_its_first_item() {
        let text = "f = old $ do a\n\t     do b\n\n                c\n  where a = 1\n";
        assert_eq!(
            rewritten(text, "newer", false),
            "f = newer $ do a\n               do b\n\n                  c\n  where a = 1\n"
        );
        assert_eq!(
            rewritten(text, "n", true),
            "f = n $ do a\n           do b\n\n              c\n  where a = 1\n"
        );
        assert_eq!(rewritten(text, "n", false), text.replace("old $ do", "n $ do  "));
    }
}
