//! From node ids back to source text.

use super::*;
use crate::Span;
use crate::visit::Visit;

impl Module {
    /// The span of each node, indexed by its id. An id that no node has gets an empty span.
    pub fn node_spans(&self) -> Vec<Span> {
        let mut spans = Spans(vec![Span::default(); self.next_id.index()]);
        spans.walk_module(self);
        spans.0
    }
}

struct Spans(Vec<Span>);

macro_rules! record {
    ($($visit:ident $walk:ident $node:ty;)*) => {
        $(fn $visit(&mut self, node: &$node) {
            self.0[node.id.index()] = node.span;
            self.$walk(node);
        })*
    };
}

impl Visit<'_> for Spans {
    record! {
        visit_decl walk_decl Decl;
        visit_clause walk_clause Clause;
        visit_guarded walk_guarded Guarded;
        visit_statement walk_statement Statement;
        visit_expr walk_expr Expr;
        visit_pattern walk_pattern Pattern;
        visit_type walk_type Type;
    }
}
