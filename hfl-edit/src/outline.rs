//! The code under test as a flat list of nodes, each knowing its parent.

use std::ops::{Index, Range};

use hfl_load::{Program, Site};
use hfl_syntax::ast::*;
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Place, Role, Span};
use hfl_types::{GlobalId, Resolution, Type, Value, known};
use rustc_hash::FxHashMap;

use crate::Scope;
use crate::narrow::Narrowed;

/// A position in [`Outline::nodes`].
pub type NodeIndex = usize;

/// A position in [`Outline::units`].
pub type UnitIndex = usize;

/// A module's position in [`Outline::scopes`], and a line of it.
pub type Line = (usize, u32);

/// A binding that can be checked and compiled alone: a top-level one, or a method.
pub struct Unit<'p> {
    /// Its module, in [`Outline::scopes`].
    pub scope: usize,
    /// Its syntax.
    pub declaration: &'p Decl,
    /// What it defines.
    pub global: GlobalId,
    /// Its nodes, the declaration first.
    pub nodes: Range<NodeIndex>,
}

/// The syntax of a node.
#[derive(Clone, Copy)]
pub enum Form<'p> {
    /// A function or a pattern binding.
    Declaration(&'p Decl),
    /// An equation or a `case` alternative.
    Clause(&'p Clause),
    /// Conditions and their result.
    Guarded(&'p Guarded),
    /// A statement, a qualifier or a condition of a guard.
    Statement(&'p Statement),
    /// Never a bracket.
    Expr(&'p Expr),
    /// Never a bracket.
    Pattern(&'p Pattern),
}

/// A piece of syntax, and where it stands.
pub struct OutlineNode<'p> {
    /// Its id in its module.
    pub id: NodeId,
    /// Its syntax.
    pub form: Form<'p>,
    /// Its text.
    pub span: Span,
    /// Its text with any brackets around it.
    pub bracketed: Span,
    /// The binding that it is part of.
    pub unit: UnitIndex,
    /// The node that it is directly part of.
    pub parent: Option<NodeIndex>,
    /// One past its last descendant.
    pub end: NodeIndex,
}

/// Every node of every binding under test. A node comes just before its descendants.
pub struct Outline<'p> {
    /// The modules.
    pub scopes: Vec<Scope<'p>>,
    /// The bindings.
    pub units: Vec<Unit<'p>>,
    /// The nodes.
    pub nodes: Vec<OutlineNode<'p>>,
    by_site: FxHashMap<Site, NodeIndex>,
}

impl<'p> Outline<'p> {
    /// The outline of a program's code, without the bindings that are its tests.
    pub fn new(program: &'p Program, is_test: impl Fn(GlobalId) -> bool) -> Self {
        let mut outline = Self {
            scopes: Vec::new(),
            units: Vec::new(),
            nodes: Vec::new(),
            by_site: FxHashMap::default(),
        };
        for module in program.modules().iter().filter(|module| module.role == Role::Code) {
            let first = outline.nodes.len();
            outline.scopes.push(Scope::new(program.world(), module));
            let members = module.syntax.decls.iter().flat_map(|decl| match &decl.kind {
                DeclKind::Class(class) => &class.body,
                DeclKind::Instance(instance) => &instance.body,
                _ => std::slice::from_ref(decl),
            });
            for declaration in members {
                let global = module.checked.defined_by(declaration.id);
                if let Some(global) = global.filter(|&global| !is_test(global)) {
                    outline.add_unit(declaration, global);
                }
            }
            let nodes = outline.nodes[first..].iter().map(|node| node.id);
            let scope = outline.scopes.last_mut().expect("one has just been added");
            scope.narrowed = Narrowed::of(&module.checked.facts, nodes);
        }
        outline
    }

    fn add_unit(&mut self, declaration: &'p Decl, global: GlobalId) {
        let (scope, first) = (self.scopes.len() - 1, self.nodes.len());
        let unit = self.units.len();
        Flatten { nodes: &mut self.nodes, unit, parent: None, brackets: None }
            .visit_decl(declaration);
        let (module, nodes) = (self.scopes[scope].module.id, first..self.nodes.len());
        self.by_site.extend(nodes.clone().map(|at| (Site { module, node: self.nodes[at].id }, at)));
        self.units.push(Unit { scope, declaration, global, nodes });
    }

    /// The node at a site, if that is under test.
    pub fn find(&self, site: Site) -> Option<NodeIndex> {
        self.by_site.get(&site).copied()
    }

    /// The module of a binding.
    pub fn scope_of(&self, unit: UnitIndex) -> &Scope<'p> {
        &self.scopes[self.units[unit].scope]
    }

    /// The module of a node.
    pub fn scope(&self, node: NodeIndex) -> &Scope<'p> {
        self.scope_of(self[node].unit)
    }

    /// The top-level variables that a binding names.
    pub fn globals_used_by(&self, unit: UnitIndex) -> impl Iterator<Item = GlobalId> {
        let facts = &self.scope_of(unit).module.checked.facts;
        self.units[unit].nodes.clone().filter_map(|node| match facts.resolution(self[node].id)? {
            Resolution::Value(Value::Global(global)) => Some(global),
            _ => None,
        })
    }

    /// The text of a node.
    pub fn place(&self, node: NodeIndex) -> Place {
        Place::new(&self.scope(node).module.source, self[node].span)
    }

    /// The line that a node starts on.
    pub fn line(&self, node: NodeIndex) -> Line {
        (
            self.units[self[node].unit].scope,
            self.scope(node).module.source.line_of(self[node].span.start),
        )
    }

    /// The name of the binding that a node is part of.
    pub fn function(&self, node: NodeIndex) -> &'p Name {
        &self.scope(node).world.global(self.units[self[node].unit].global).name
    }

    /// The type of a node, as the program uses it.
    pub fn type_of(&self, node: NodeIndex) -> Option<&Type> {
        let (scope, id) = (self.scope(node), self[node].id);
        scope.narrowed.nodes.get(&id).or_else(|| scope.module.checked.facts.type_of(id))
    }

    /// Whether a node has the type `Bool`.
    pub fn is_condition(&self, node: NodeIndex) -> bool {
        self.type_of(node).is_some_and(|ty| ty.head() == Some(known::BOOL))
    }

    /// The expression that a node is, if it is one.
    pub fn expr(&self, node: NodeIndex) -> Option<&'p Expr> {
        if let Form::Expr(expr) = self[node].form { Some(expr) } else { None }
    }

    /// All the nodes inside a node.
    pub fn descendants(&self, node: NodeIndex) -> Range<NodeIndex> {
        node + 1..self[node].end
    }

    /// The nodes directly inside a node.
    pub fn children(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        let within = move |at: NodeIndex| (at < self[node].end).then_some(at);
        std::iter::successors(within(node + 1), move |&child| within(self[child].end))
    }

    /// The nodes around a node, innermost first.
    pub fn ancestors(&self, node: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        std::iter::successors(self[node].parent, |&at| self[at].parent)
    }

    /// The nodes of the same form under the same parent, the node itself among them.
    pub fn siblings(&self, node: NodeIndex) -> Vec<NodeIndex> {
        let form = |at: NodeIndex| std::mem::discriminant(&self[at].form);
        let Some(parent) = self[node].parent else { return vec![node] };
        self.children(parent).filter(|&child| form(child) == form(node)).collect()
    }

    /// The outermost node that starts on the last line on which any part of a node does.
    pub fn last_line_of(&self, node: NodeIndex) -> NodeIndex {
        let last = (node..self[node].end).rev().max_by_key(|&it| self.line(it));
        last.unwrap_or(node)
    }

    /// Whether either node lies inside the other.
    pub fn overlap(&self, a: NodeIndex, b: NodeIndex) -> bool {
        a < self[b].end && b < self[a].end
    }

    /// The expression that a node is directly part of.
    pub fn parent_kind(&self, node: NodeIndex) -> Option<&'p ExprKind> {
        Some(&self.expr(self[node].parent?)?.kind)
    }

    /// Whether a node stands between operands, or in a section.
    pub fn is_operator(&self, node: NodeIndex) -> bool {
        let operator = match self.parent_kind(node) {
            Some(ExprKind::Binary(binary)) => &binary.operator,
            Some(ExprKind::LeftSection(_, operator) | ExprKind::RightSection(operator, _)) => {
                operator
            }
            _ => return false,
        };
        operator.id == self[node].id
    }

    /// Whether a node is an operator, or what a call or a record construction applies.
    pub fn is_applied(&self, node: NodeIndex) -> bool {
        let is_first = self[node].parent == node.checked_sub(1);
        let calls = matches!(
            self.parent_kind(node),
            Some(ExprKind::App(..) | ExprKind::TypeApp(..) | ExprKind::Record(..))
        );
        (calls && is_first) || self.is_operator(node)
    }

    /// Whether a node is what a clause, a guard, a branch or a function gives.
    pub fn is_result(&self, node: NodeIndex) -> bool {
        let (Some(parent), Form::Expr(_)) = (self[node].parent, self[node].form) else {
            return false;
        };
        match self[parent].form {
            Form::Declaration(_) | Form::Clause(_) | Form::Guarded(_) => true,
            Form::Expr(Expr { kind: ExprKind::If(_), .. }) => node != parent + 1,
            Form::Expr(Expr { kind: ExprKind::Lambda(..) | ExprKind::Let(..), .. }) => true,
            _ => false,
        }
    }
}

impl<'p> Index<NodeIndex> for Outline<'p> {
    type Output = OutlineNode<'p>;

    fn index(&self, node: NodeIndex) -> &OutlineNode<'p> {
        &self.nodes[node]
    }
}

struct Flatten<'o, 'p> {
    nodes: &'o mut Vec<OutlineNode<'p>>,
    unit: UnitIndex,
    parent: Option<NodeIndex>,
    /// The outermost of the brackets that have just been entered.
    brackets: Option<Span>,
}

impl<'p> Flatten<'_, 'p> {
    fn add(&mut self, id: NodeId, span: Span, form: Form<'p>, children: impl FnOnce(&mut Self)) {
        let (at, unit, parent) = (self.nodes.len(), self.unit, self.parent);
        let bracketed = self.brackets.take().unwrap_or(span);
        self.nodes.push(OutlineNode { id, form, span, bracketed, unit, parent, end: at });
        self.parent = Some(at);
        children(self);
        self.parent = parent;
        self.nodes[at].end = self.nodes.len();
    }
}

impl<'p> Visit<'p> for Flatten<'_, 'p> {
    fn visit_decl(&mut self, decl: &'p Decl) {
        if let DeclKind::Function(_) | DeclKind::Pattern(..) = decl.kind {
            self.add(decl.id, decl.span, Form::Declaration(decl), |it| it.walk_decl(decl));
        }
    }

    fn visit_clause(&mut self, clause: &'p Clause) {
        self.add(clause.id, clause.span, Form::Clause(clause), |it| it.walk_clause(clause));
    }

    fn visit_guarded(&mut self, guarded: &'p Guarded) {
        self.add(guarded.id, guarded.span, Form::Guarded(guarded), |it| it.walk_guarded(guarded));
    }

    fn visit_statement(&mut self, step: &'p Statement) {
        self.add(step.id, step.span, Form::Statement(step), |it| it.walk_statement(step));
    }

    fn visit_expr(&mut self, expr: &'p Expr) {
        if let ExprKind::Paren(inner) = &expr.kind {
            self.brackets.get_or_insert(expr.span);
            return self.visit_expr(inner);
        }
        self.add(expr.id, expr.span, Form::Expr(expr), |it| it.walk_expr(expr));
    }

    fn visit_pattern(&mut self, pattern: &'p Pattern) {
        if let PatternKind::Paren(inner) = &pattern.kind {
            self.brackets.get_or_insert(pattern.span);
            return self.visit_pattern(inner);
        }
        self.add(pattern.id, pattern.span, Form::Pattern(pattern), |it| it.walk_pattern(pattern));
    }

    fn visit_type(&mut self, _: &'p hfl_syntax::ast::Type) {}
}
