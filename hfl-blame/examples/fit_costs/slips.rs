//! Small random changes to a correct module, many of which no remedy undoes.

use std::collections::BTreeMap;

use fastrand::Rng;
use hfl_syntax::ast::{ChainItem, Clause, Expr, ExprKind, Pattern, PatternKind, Type, TypeKind};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Extensions, SourceFile, Span, parse_module};

/// Many slips are well typed, or out of scope, so more are offered than are needed.
const OFFERED: usize = 20;
const OPERATORS: &[&str] = &[":", "++", ".", "$", "+", "==", "&&", "/", "<$>"];
const CONSTANTS: &[&str] = &["0", "[]", "\"\"", "True", "'a'"];
const TYPES: &[&str] = &["Int", "String", "Bool", "Char", "Double", "a"];

/// Changed copies of a module, each with the line of its change. Each kind is as likely as any.
pub fn planted(source: &SourceFile, seed: u64) -> impl Iterator<Item = (SourceFile, u32)> {
    let mut slips =
        Slips { source, random: Rng::with_seed(seed), names: Vec::new(), by_kind: BTreeMap::new() };
    slips.walk_module(&parse_module(source, Extensions::default()).module);
    let Slips { mut random, by_kind, .. } = slips;
    (0..OFFERED).filter_map(move |_| {
        let kind = random.choice(by_kind.values())?;
        let (span, new) = random.choice(kind)?;
        let mut text = source.text().to_owned();
        text.replace_range(span.range(), new);
        Some((SourceFile::new(source.path(), text), source.line_of(span.start)))
    })
}

struct Slips<'s> {
    source: &'s SourceFile,
    random: Rng,
    /// The variables that have been used so far.
    names: Vec<&'s str>,
    by_kind: BTreeMap<&'static str, Vec<(Span, String)>>,
}

impl<'s> Slips<'s> {
    fn text(&self, span: Span) -> &'s str {
        self.source.slice(span)
    }

    fn add(&mut self, kind: &'static str, span: Span, new: impl Into<String>) {
        if !self.text(span).contains('\n') {
            self.by_kind.entry(kind).or_default().push((span, new.into()));
        }
    }

    fn add_any(&mut self, kind: &'static str, span: Span, choices: &[&str]) {
        let choice = self.random.choice(choices).copied();
        choice.into_iter().for_each(|new| self.add(kind, span, new));
    }

    fn swap(&mut self, kind: &'static str, one: Span, other: Span) {
        self.add(kind, one.to(other), format!("{} {}", self.text(other), self.text(one)));
    }
}

impl Visit<'_> for Slips<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        let (span, text) = (expr.span, self.text(expr.span));
        let recent = self.names[self.names.len().saturating_sub(8)..].to_vec();
        match &expr.kind {
            ExprKind::Var(_) if text.starts_with(char::is_alphabetic) => {
                self.add_any("another variable", span, &recent);
                self.add("a list too many", span, format!("[{text}]"));
                self.names.push(text);
            }
            ExprKind::Literal(_) | ExprKind::List(_) => {
                self.add_any("another constant", span, CONSTANTS)
            }
            ExprKind::Paren(inner) => self.add("no brackets", span, self.text(inner.span)),
            ExprKind::App(function, arguments) => {
                let last = &arguments[arguments.len() - 1];
                self.add("no call", span, self.text(last.span));
                self.add_any("another function", function.span, &recent);
                arguments.iter().for_each(|it| self.add("an argument too few", it.span, ""));
                arguments
                    .windows(2)
                    .for_each(|it| self.swap("swapped arguments", it[0].span, it[1].span));
                recent
                    .last()
                    .into_iter()
                    .for_each(|it| self.add("an argument too many", span, format!("{text} {it}")));
            }
            ExprKind::Chain(items) => {
                for item in items {
                    if let ChainItem::Operator(operator, _) = item {
                        self.add_any("another operator", operator.span, OPERATORS);
                    }
                }
            }
            _ => {}
        }
        self.walk_expr(expr);
    }

    fn visit_clause(&mut self, clause: &Clause) {
        clause
            .patterns
            .windows(2)
            .for_each(|it| self.swap("a wrong pattern", it[0].span, it[1].span));
        self.walk_clause(clause);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        if let PatternKind::Paren(inner) = &pattern.kind {
            self.add("a wrong pattern", pattern.span, format!("[{}]", self.text(inner.span)));
        }
        self.walk_pattern(pattern);
    }

    fn visit_type(&mut self, ty: &Type) {
        match &ty.kind {
            TypeKind::Function(from, to) => {
                self.add("another shape of type", ty.span, self.text(to.span));
                self.add_any("another type", from.span, TYPES);
                self.add_any("another type", to.span, TYPES);
            }
            TypeKind::List(inner) | TypeKind::Qualified(_, inner) => {
                self.add("another shape of type", ty.span, self.text(inner.span))
            }
            _ => {}
        }
        self.walk_type(ty);
    }
}
