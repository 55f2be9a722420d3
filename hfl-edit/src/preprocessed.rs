//! Code that the C preprocessor wrote has no text of its own, and so cannot be edited.

use hfl_syntax::Span;
use hfl_syntax::ast::Expr;
use hfl_syntax::visit::Visit;

use crate::{Edit, Outline, Piece};

impl Edit {
    /// Whether it neither changes nor copies a macro call or a directive.
    pub fn can_be_written(&self, outline: &Outline) -> bool {
        self.splices.iter().all(|splice| {
            let preprocessed = &outline.scope(splice.node).module.syntax.preprocessed;
            let mut search = Search { preprocessed, is_found: false };
            search.look_at(outline[splice.node].span);
            match &splice.piece {
                _ if preprocessed.is_empty() => {}
                Piece::Expr(expr) => search.visit_expr(expr),
                Piece::Elements(items) => items.iter().for_each(|it| search.visit_expr(it)),
                Piece::Clauses(items) => items.iter().for_each(|it| search.visit_clause(it)),
                Piece::Guards(items) => items.iter().for_each(|it| search.visit_guarded(it)),
                Piece::Qualifiers(items) => items.iter().for_each(|it| search.visit_statement(it)),
                Piece::Pattern(_) | Piece::Type(_) => {}
            }
            !search.is_found
        })
    }
}

struct Search<'a> {
    preprocessed: &'a [Span],
    is_found: bool,
}

impl Search<'_> {
    fn look_at(&mut self, span: Span) {
        let next = self.preprocessed.partition_point(|it| it.end <= span.start);
        self.is_found |= self.preprocessed.get(next).is_some_and(|it| it.start < span.end);
    }
}

impl Visit<'_> for Search<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        self.look_at(expr.span);
        self.walk_expr(expr);
    }
}
