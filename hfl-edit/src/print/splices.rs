//! An edit of a checked program as changes to its text, and in words.

use hfl_syntax::ast::{Decl, DeclKind, Expr, ExprKind};
use hfl_syntax::{SourceFile, Span};

use super::imports::{import, line_break};
use super::{ATOM, CALL, NEGATION, Printer, Slot, is_atomic};
use crate::rewrite::one_line;
use crate::{Edit, Form, Fragment, NodeIndex, Outline, Piece, Rewrite, Rewriter, Scope, Splice};

/// How many characters of code a sentence quotes.
const QUOTED_WIDTH: usize = 56;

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
        if let [(first, new_first), (second, new_second)] = &texts[..]
            && new_first.concat() == *second
            && new_second.concat() == *first
        {
            return format!("exchanging {} and {}", quoted(first), quoted(second));
        }
        let mut changes = Vec::new();
        let mut is_moving = false;
        for (splice, (old, new)) in self.splices.iter().zip(&texts) {
            let is_case =
                matches!(splice.piece, Piece::Clauses(_) | Piece::Guards(_) | Piece::Qualifiers(_));
            match &new[..] {
                [] => changes.push(format!("removing {}", quoted(old))),
                // The cases that it passes only make room.
                [_] if is_case && is_moving => {}
                [moved] if is_case => {
                    is_moving = true;
                    changes.push(format!("moving {} before {}", quoted(moved), quoted(old)));
                }
                [only] => {
                    let [old, new] = differences(old, only).map(|it| quoted(&it));
                    changes.push(format!("changing {old} to {new}"));
                }
                [first, ..] => changes.push(format!(
                    "adding {}",
                    quoted(new.iter().find(|it| *it != old).unwrap_or(first))
                )),
            }
        }
        changes.join(" and ")
    }
}

impl Splice {
    /// The old text and each new item, on one line.
    fn texts(&self, outline: &Outline) -> (String, Vec<String>) {
        let scope = outline.scope(self.node);
        let code = scope.module.source.code();
        let items = Printer::new(Some(scope)).items(outline, self, true);
        let old = one_line(&[outline[self.node].span.into()], &code);
        (old, items.iter().map(|item| one_line(item, &code)).collect())
    }
}

impl Scope<'_> {
    /// An expression as it would stand in a sentence.
    pub fn quote(&self, expr: &Expr) -> String {
        quoted(&self.text(expr))
    }

    pub(crate) fn text(&self, expr: &Expr) -> String {
        let mut printer = Printer::new(Some(self));
        printer.bare(expr);
        one_line(&printer.out, self.module.source.text())
    }
}

/// Two texts, without most of what they share if that is long.
fn differences(old: &str, new: &str) -> [String; 2] {
    if new.contains(old) && old.len() > QUOTED_WIDTH / 2 && old.contains(' ') {
        let words: Vec<_> = old.split_whitespace().collect();
        let start = excerpt(&words, 0, words.len().saturating_sub(1));
        return [start.clone(), new.replacen(old, &start, 1)];
    }
    if old.len().max(new.len()) <= QUOTED_WIDTH {
        return [old.into(), new.into()];
    }
    // Brackets that only one has should not hide what they share.
    let [old, new] = [old, new].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let is_same =
        |(a, b): &(&&str, &&str)| a.trim_matches(['(', ')']) == b.trim_matches(['(', ')']);
    let start = old.iter().zip(&new).take_while(is_same).count();
    if start == old.len() && start == new.len() {
        let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        return [old, new].map(|words| excerpt(&words, start, 0));
    }
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    [old, new].map(|words| excerpt(&words, start, end))
}

/// Some words, without so many at the start and at the end, but for one of each.
fn excerpt(words: &[&str], start: usize, end: usize) -> String {
    let (start, end) = (start.saturating_sub(1), end.saturating_sub(1));
    let gap = |count| (count > 0).then_some("…");
    let kept = words[start..words.len() - end].iter().copied();
    gap(start).into_iter().chain(kept).chain(gap(end)).collect::<Vec<_>>().join(" ")
}

/// Code in backquotes, cut short if it is long.
fn quoted(code: &str) -> String {
    let words = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut = words.char_indices().nth(QUOTED_WIDTH).map(|(at, _)| format!("{}…", &words[..at]));
    format!("`{}`", cut.unwrap_or(words))
}

impl<'e> Printer<'_, '_, 'e> {
    pub(super) fn splice(&mut self, outline: &Outline, splice: &'e Splice) -> Rewrite {
        let (source, old) = (&outline.scope(splice.node).module.source, &outline[splice.node]);
        let items = self.items(outline, splice, false);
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

    /// The items of a sequence, or else the one new node, in its place or alone.
    fn items(
        &mut self,
        outline: &Outline,
        Splice { node, piece }: &'e Splice,
        is_alone: bool,
    ) -> Vec<Vec<Fragment>> {
        let node = *node;
        let is_bracketed = is_alone || outline[node].span != outline[node].bracketed;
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
