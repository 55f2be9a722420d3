//! The mistakes behind syntax, scope and type errors. Each has a file.

mod chained_comparison;
mod let_or_bind;
mod letter_case;
mod list_for_element;
mod missing_deriving;
mod missing_do;
mod missing_import;
mod mixed_tabs;
mod negative_argument;
mod other_language;
mod pasted_character;
mod pattern_brackets;
mod second_definition;
mod shallow_body;
mod unscoped_variable;
mod where_of_one_clause;

use std::cell::Cell;

use hfl_load::{LoadError, Loader, Typing};
use hfl_syntax::ast::Expr;
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, Diagnostic, Package, Span, ast, parse_module};

use crate::diagnosis::Lesson;
use crate::finding::{Edits, edited};

/// How many changed copies of the file are loaded.
const MOST_TRIES: usize = 24;

pub struct Kind {
    pub lesson: Lesson,
    find: fn(&Rejected) -> Option<Diagnostic>,
}

pub static ALL: &[Kind] = &[
    pasted_character::KIND,
    mixed_tabs::KIND,
    shallow_body::KIND,
    missing_do::KIND,
    pattern_brackets::KIND,
    other_language::KIND,
    chained_comparison::KIND,
    letter_case::KIND,
    second_definition::KIND,
    where_of_one_clause::KIND,
    missing_import::KIND,
    missing_deriving::KIND,
    unscoped_variable::KIND,
    negative_argument::KIND,
    let_or_bind::KIND,
    list_for_element::KIND,
];

/// A file that does not load.
struct Rejected<'r> {
    package: &'r Package,
    file: usize,
    error: &'r LoadError,
    /// As much of it as parses.
    syntax: ast::Module,
    /// The likeliest cause of a type error.
    blamed: Option<Span>,
    tries: Cell<usize>,
}

impl Rejected<'_> {
    /// How many errors the file has after some edits. One of an earlier phase counts as very many.
    fn errors_with(&self, edits: &Edits) -> usize {
        if self.tries.replace(self.tries.get() + 1) >= MOST_TRIES {
            return usize::MAX;
        }
        let package = self.package.with_source(&edited(&self.error.file, edits));
        match Loader::new(&package, Typing::Checked).load(self.file) {
            Ok(_) => 0,
            Err(error) if error.class() < self.error.class() => usize::MAX,
            Err(error)
                if self.first().class == Class::Syntax
                    && error.class() > Class::Syntax
                    && self.is_clear(&error) =>
            {
                0
            }
            Err(error) => error.diagnostics.len(),
        }
    }

    /// Whether later errors spare the line of the first.
    fn is_clear(&self, later: &LoadError) -> bool {
        let line = self.error.file.line_of(self.first().span().start);
        later.diagnostics.iter().all(|it| later.file.line_of(it.span().start) != line)
    }

    /// Whether some edits leave fewer errors, and none that one of them would have hidden.
    fn is_mended_by(&self, edits: impl IntoIterator<Item = (Span, String)>) -> bool {
        self.errors_with(&edits.into_iter().collect()) < self.error.diagnostics.len()
    }

    fn first(&self) -> &Diagnostic {
        &self.error.diagnostics[0]
    }

    fn text(&self, span: Span) -> &str {
        self.error.file.slice(span)
    }

    /// The line of the first error.
    fn line(&self) -> Span {
        let source = &self.error.file;
        source.line_span(source.line_of(self.first().span().start).clamp(1, source.line_count()))
    }

    /// The expressions of the declaration that has the first error. Operators are not grouped.
    fn exprs(&self) -> Vec<&Expr> {
        let mut exprs = Exprs::default();
        let holders =
            self.syntax.decls.iter().filter(|decl| decl.span.contains(self.first().span()));
        holders.for_each(|decl| exprs.visit_decl(decl));
        exprs.0
    }

    /// Advice in the place of the first error.
    fn advice(&self, kind: &Kind, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.first().class, kind.lesson.code, span, message)
    }
}

#[derive(Default)]
struct Exprs<'a>(Vec<&'a Expr>);

impl<'a> Visit<'a> for Exprs<'a> {
    fn visit_expr(&mut self, expr: &'a Expr) {
        self.0.push(expr);
        self.walk_expr(expr);
    }
}

/// An error in other words, if its cause is a well-known mistake. `blamed` is the place that a
/// search has found for a type error.
pub fn advise(package: &Package, error: &LoadError, blamed: Option<Span>) -> Option<Diagnostic> {
    let file = package.files().iter().position(|file| file.source.path() == error.file.path())?;
    let syntax = parse_module(&error.file, package.files()[file].extensions).module;
    let rejected = Rejected { package, file, error, syntax, blamed, tries: Cell::new(0) };
    let advice =
        ALL.iter().filter(|_| !error.class().is_ours()).find_map(|kind| (kind.find)(&rejected))?;
    let code = advice.code;
    Some(advice.note(format!("`hfl explain {code}` says more.")))
}
