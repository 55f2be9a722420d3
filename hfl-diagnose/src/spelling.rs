//! A module's text, as messages quote it and fixes rearrange it.

use hfl_syntax::Span;
use hfl_syntax::ast::{Expr, ExprKind};

use crate::subject::{Call, Subject};

/// How many characters of code a sentence quotes.
const QUOTE_WIDTH: usize = 70;

/// Code as a sentence quotes it: on one line, and cut short if it is long.
pub fn quoted(code: &str) -> String {
    let mut line = code.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    if let Some((end, _)) = line.char_indices().nth(QUOTE_WIDTH) {
        line.replace_range(end.., "…");
    }
    if line.contains('`') { format!("‘{line}’") } else { format!("`{line}`") }
}

/// `a`, `b` and `c`, each quoted.
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(|item| quoted(item.as_ref())).collect();
    match &items[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {conjunction} {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// The empty span at an offset, for an insertion.
pub fn at(offset: u32) -> Span {
    Span { start: offset, end: offset }
}

impl<'a> Subject<'a> {
    pub fn text(&self, span: Span) -> &'a str {
        self.module.source.slice(span)
    }

    pub fn quote(&self, span: Span) -> String {
        quoted(self.text(span))
    }

    /// An expression's text, in brackets if an argument would need them.
    pub fn atom(&self, expr: &Expr) -> String {
        use ExprKind::*;
        match expr.kind {
            Var(_)
            | Con(_)
            | Literal(_)
            | Paren(_)
            | Tuple(_)
            | List(_)
            | Range { .. }
            | Comprehension(..) => self.text(expr.span).into(),
            _ => format!("({})", self.text(expr.span)),
        }
    }

    /// An application's text, in brackets if it is to stand where an argument does.
    pub fn in_place_of(&self, old: &Expr, application: String) -> String {
        let has_it = |expr: &&Expr| matches!(&expr.kind, ExprKind::App(_, arguments) if arguments.iter().any(|it| it.id == old.id));
        let around = self.unit(old.span).map_or(old.span, |unit| unit.decl.span);
        if self.within(around).any(|it| has_it(&it)) {
            format!("({application})")
        } else {
            application
        }
    }

    /// A composition's text, in brackets unless it can stand bare in the place of a call.
    pub fn stage(&self, call: &Call, composition: String) -> String {
        let binds_it = |expr: &Expr| match &expr.kind {
            ExprKind::App(function, arguments) => {
                arguments.iter().chain([&**function]).any(|it| it.span == call.span)
            }
            ExprKind::Binary(it) => {
                [it.left.span, it.right.span].contains(&call.span)
                    && !matches!(self.library_name(&it.operator), "." | "$")
            }
            _ => false,
        };
        let around = self.unit(call.span).map_or(call.span, |unit| unit.decl.span);
        if self.within(around).any(binds_it) { format!("({composition})") } else { composition }
    }

    pub fn line(&self, span: Span) -> u32 {
        self.module.source.line_of(span.start)
    }

    pub fn column(&self, span: Span) -> u32 {
        self.module.source.position(span.start).column
    }

    /// A name that the module does not have yet.
    pub fn unused_name(&self, stem: &str) -> String {
        let text = self.module.source.text();
        let words = || text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '\''));
        let mut name = stem.to_owned();
        while words().any(|word| word == name) {
            name.push('\'');
        }
        name
    }

    /// Another function of the same module in a call's place, with its qualifier and backticks.
    pub fn renamed(&self, call: &Call, new: &str) -> (Span, String) {
        let written = self.text(call.function.span);
        let (before, after) =
            written.rsplit_once(self.library_name(call.function)).unwrap_or_default();
        (call.function.span, format!("{before}{new}{after}"))
    }

    /// Moves the lines of a span to the right, or to the left.
    pub fn shifted(&self, span: Span, columns: i32) -> Vec<(Span, String)> {
        let source = &self.module.source;
        let shift = |line| {
            let line = source.line_span(line);
            let margin = line.start + u32::from(source.slice(line).starts_with('>'));
            if columns > 0 {
                return Some((at(margin), " ".repeat(columns as usize)));
            }
            let excess = Span { start: margin, end: margin + columns.unsigned_abs() };
            let is_blank = source.text().get(excess.range())?.bytes().all(|it| it == b' ');
            is_blank.then(|| (excess, String::new()))
        };
        (self.line(span)..=source.line_of(span.end)).filter_map(shift).collect()
    }
}
