//! A module of the user's, and where in its source each site is.

use std::sync::OnceLock;

use hfl_syntax::ast::{self, Clause, Decl, DeclKind, Expr, ExprKind, NodeId};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Role, SourceFile, Span};
use hfl_types::{Checked, GlobalId, ModuleId};

use crate::LoadError;

/// A module of the user's, parsed and checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UserModule {
    /// Its row in the world.
    pub id: ModuleId,
    /// Its text.
    pub source: SourceFile,
    /// Whether it is code under test.
    pub role: Role,
    /// Its index in [`Package::files`](hfl_syntax::Package::files), unless it was generated.
    pub file: Option<usize>,
    /// Its tree, with fixities resolved.
    pub syntax: ast::Module,
    /// Its scope. A program moves the bindings to its [`code`](crate::Program::code).
    pub checked: Checked,
    pub(crate) spans: OnceLock<Vec<Span>>,
}

/// An expression, clause or guard of the user's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    /// Its module.
    pub module: ModuleId,
    /// Its node there.
    pub node: NodeId,
}

/// A part of a module's code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// What it is.
    pub kind: NodeKind,
    /// The top-level function or method that it is part of.
    pub function: Option<Name>,
    /// The global that this function defines.
    pub global: Option<GlobalId>,
}

/// The sorts of [`Node`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// An expression other than brackets. Coverage counts these.
    Expression,
    /// An equation or a `case` alternative. Coverage counts each time its patterns match.
    Clause,
}

impl UserModule {
    /// What is wrong with it, if it was loaded [in spite of errors](crate::Loader::carry_on).
    pub fn error(&self) -> Option<LoadError> {
        let errors = &self.checked.errors;
        (!errors.is_empty()).then(|| LoadError::new(&self.source, self.role, errors.clone()))
    }

    /// The parts of the module's code that coverage counts, each before those inside it.
    pub fn nodes(&self) -> Vec<Node> {
        let mut collector =
            Collector { checked: &self.checked, nodes: Vec::new(), function: None, global: None };
        collector.walk_module(&self.syntax);
        collector.nodes
    }

    /// The text of any node of the module's tree.
    pub fn span(&self, id: NodeId) -> Option<Span> {
        self.spans.get_or_init(|| self.syntax.node_spans()).get(id.index()).copied()
    }
}

struct Collector<'a> {
    checked: &'a Checked,
    nodes: Vec<Node>,
    function: Option<Name>,
    global: Option<GlobalId>,
}

impl Collector<'_> {
    fn add(&mut self, id: NodeId, span: Span, kind: NodeKind) {
        self.nodes.push(Node {
            id,
            span,
            kind,
            function: self.function.clone(),
            global: self.global,
        });
    }
}

impl<'a> Visit<'a> for Collector<'_> {
    fn visit_decl(&mut self, decl: &'a Decl) {
        let is_outermost = self.function.is_none();
        if let (true, DeclKind::Function(function)) = (is_outermost, &decl.kind) {
            (self.function, self.global) =
                (Some(function.name.name.clone()), self.checked.defined_by(decl.id));
        }
        self.walk_decl(decl);
        if is_outermost {
            (self.function, self.global) = (None, None);
        }
    }

    fn visit_clause(&mut self, clause: &'a Clause) {
        self.add(clause.id, clause.span, NodeKind::Clause);
        self.walk_clause(clause);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if !matches!(expr.kind, ExprKind::Paren(_)) {
            self.add(expr.id, expr.span, NodeKind::Expression);
        }
        self.walk_expr(expr);
    }
}
