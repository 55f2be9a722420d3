//! An edit of a checked program as changes to its text, and in words.

use hfl_syntax::ast::{Decl, DeclKind, Expr, ExprKind};
use hfl_syntax::{SourceFile, Span};

use super::imports::{import, line_break};
use super::{ATOM, CALL, NEGATION, Printer, Slot, is_atomic};
use crate::rewrite::one_line;
use crate::{Edit, Form, Fragment, NodeIndex, Outline, Piece, Rewrite, Rewriter, Scope, Splice};

impl Edit {
    /// Each file that it changes, as it was read and as it would be, with any new imports.
    pub fn files(&self, outline: &Outline) -> Vec<(SourceFile, SourceFile)> {
        let changed = outline.scopes.iter().enumerate().filter_map(|(index, scope)| {
            let mut printer = Printer::new(Some(scope));
            let here = self.splices.iter().filter(|it| outline.line(it.node).0 == index);
            let mut rewrites: Vec<_> = here.map(|it| printer.splice(outline, it)).collect();
            if rewrites.is_empty() {
                return None;
            }
            rewrites
                .extend(printer.imports.iter().map(|(module, names)| import(scope, module, names)));
            let source = &scope.module.source;
            let text = Rewriter::tidy(source, &scope.module.syntax).apply(&rewrites).text;
            Some((source.clone(), SourceFile::new(source.path(), text)))
        });
        changed.collect()
    }

    /// What it does, as the subject of a sentence.
    pub fn describe(&self, outline: &Outline) -> String {
        let texts: Vec<_> = self.splices.iter().map(|it| it.texts(outline)).collect();
        if let [(first, new_first), (second, new_second)] = &texts[..] {
            let takes = |new: &[String], old: &str| {
                new.concat().trim_matches(['(', ')']) == old.trim_matches(['(', ')'])
            };
            if takes(new_first, second) && takes(new_second, first) {
                return format!("exchanging {} and {}", quoted(first), quoted(second));
            }
        }
        let changes = texts.iter().map(|(old, new)| match &new[..] {
            [] => format!("removing {}", quoted(old)),
            [only] => format!("changing {} to {}", quoted(old), quoted(only)),
            [first, ..] => {
                format!("adding {}", quoted(new.iter().find(|it| *it != old).unwrap_or(first)))
            }
        });
        changes.collect::<Vec<_>>().join(" and ")
    }
}

impl Splice {
    /// The old text and each new item, on one line.
    fn texts(&self, outline: &Outline) -> (String, Vec<String>) {
        let scope = outline.scope(self.node);
        let code = scope.module.source.code();
        let items = Printer::new(Some(scope)).items(outline, self);
        let old = one_line(&[outline[self.node].span.into()], &code);
        (old, items.iter().map(|item| one_line(item, &code)).collect())
    }
}

impl Scope<'_> {
    /// An expression as it would stand in a sentence.
    pub fn quote(&self, expr: &Expr) -> String {
        let mut printer = Printer::new(Some(self));
        printer.bare(expr);
        quoted(&one_line(&printer.out, &self.module.source.code()))
    }
}

/// Code in backquotes, cut short if it is long.
fn quoted(code: &str) -> String {
    let words = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut = words.char_indices().nth(48).map(|(at, _)| format!("{}…", &words[..at]));
    format!("`{}`", cut.unwrap_or(words))
}

impl<'e> Printer<'_, '_, 'e> {
    fn splice(&mut self, outline: &Outline, splice: &'e Splice) -> Rewrite {
        let (source, old) = (&outline.scope(splice.node).module.source, &outline[splice.node]);
        let items = self.items(outline, splice);
        let span = match &splice.piece {
            _ if items.is_empty() => with_separator(outline, splice.node),
            Piece::Expr(new) if self.tightness(new) < ATOM => old.span,
            Piece::Pattern(new) if !is_atomic(new) => old.span,
            _ => old.bracketed,
        };
        let line_start = source.line_span(source.line_of(span.start)).start;
        let before = source.slice(Span { start: line_start, end: span.start });
        let separator = match splice.piece {
            Piece::Clauses(_) | Piece::Guards(_) => line_break(source, span.start),
            _ if before.trim() == "," => line_break(source, line_start) + before,
            _ => ", ".to_owned(),
        };
        Rewrite::new(span, items.join(&Fragment::from(separator)))
    }

    /// The items of a sequence, or else the one new node.
    fn items(
        &mut self,
        outline: &Outline,
        Splice { node, piece }: &'e Splice,
    ) -> Vec<Vec<Fragment>> {
        let node = *node;
        let is_bracketed = outline[node].span != outline[node].bracketed;
        // The name and the sign of an equation, or those of a case alternative.
        let owner = outline.ancestors(node).find_map(|at| match outline[at].form {
            Form::Declaration(Decl { kind: DeclKind::Function(it), .. }) => {
                Some((Some(&it.name), " = "))
            }
            Form::Declaration(_) => Some((None, " = ")),
            Form::Expr(_) => Some((None, " -> ")),
            _ => None,
        });
        let (name, sign) = owner.unwrap_or((None, " = "));
        let slot = if is_bracketed { Slot::FREE } else { self.slot(outline, node) };
        match piece {
            Piece::Expr(new) if outline.is_operator(node) => self.each([new], Self::operator),
            Piece::Expr(new) => self.each([new], |it, new| it.expr(new, slot)),
            Piece::Pattern(new) => self.each([new], |it, new| it.pattern(new, !is_bracketed)),
            Piece::Type(new) => self.each([new], |it, new| it.ty(new, ATOM)),
            Piece::Elements(new) => self.each(new, Self::bare),
            Piece::Qualifiers(new) => self.each(new, Self::qualifier),
            Piece::Guards(new) => self.each(new, |it, new| it.guarded(new, sign)),
            Piece::Clauses(new) => self.each(new, |it, new| it.clause(new, name, sign)),
        }
    }

    fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl Fn(&mut Self, T),
    ) -> Vec<Vec<Fragment>> {
        let alone = |item| {
            print(self, item);
            std::mem::take(&mut self.out)
        };
        items.into_iter().map(alone).collect()
    }

    fn slot<'p>(&self, outline: &Outline<'p>, node: NodeIndex) -> Slot<'p> {
        let is_first = outline[node].parent == node.checked_sub(1);
        match outline.parent_kind(node) {
            Some(ExprKind::App(..)) => Slot::of(if is_first { CALL } else { ATOM }),
            Some(ExprKind::Update(..) | ExprKind::TypeApp(..)) if is_first => Slot::of(ATOM),
            Some(ExprKind::Binary(binary)) => self.operand(&binary.operator, is_first),
            Some(ExprKind::LeftSection(_, operator)) => self.operand(operator, true),
            Some(ExprKind::RightSection(operator, _)) => self.operand(operator, false),
            Some(ExprKind::Negate(_)) => Slot::of(NEGATION + 1),
            Some(ExprKind::Typed(..)) => Slot::of(0),
            _ => Slot::FREE,
        }
    }
}

/// An item of a sequence, with what parts it from a neighbour.
fn with_separator(outline: &Outline, node: NodeIndex) -> Span {
    let span = outline[node].bracketed;
    let neighbours = outline.siblings(node).into_iter().map(|at| outline[at].bracketed);
    let (before, after): (Vec<_>, Vec<_>) =
        neighbours.filter(|&it| it != span).partition(|it| it.start < span.start);
    match (before.last(), after.first()) {
        (_, Some(next)) => Span { start: span.start, end: next.start },
        (Some(previous), None) => Span { start: previous.end, end: span.end },
        (None, None) => span,
    }
}
