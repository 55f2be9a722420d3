//! The variables that a module introduces, where they are in scope, and where they are used.
//!
//! Programmers seldom define or import what they do not need. So an edit is likelier if it uses
//! an idle name, and less likely if it leaves one idle.

use hfl_syntax::ast::{
    Clause, Decl, DeclKind, Export, Expr, ExprKind, Guarded, Import, Item, Module, Pattern,
    Statement, StatementKind,
};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Span};
use rustc_hash::FxHashMap;

use super::rewrite::{Piece, Rewrite};

struct Variable {
    name: Name,
    scope: Span,
    /// The binding or statement that gives its value.
    definition: Option<Span>,
    /// Whether it is there only to be used in this module, unlike an export or a pattern's variable.
    is_meant_for_use: bool,
    uses: usize,
}

pub(super) struct Names {
    variables: Vec<Variable>,
    /// Each use and its variable, in source order.
    uses: Vec<(Span, usize)>,
    /// The names that each import of the Prelude lists, and whether it hides them.
    preludes: Vec<(Vec<Name>, bool)>,
}

impl Names {
    pub fn of(module: &Module) -> Self {
        let preludes =
            module.imports.iter().filter(|it| it.module.name == "Prelude" && !it.qualified);
        let preludes =
            preludes.map(|it| (values(it).cloned().collect(), it.hiding || it.items.is_none()));
        let mut walk = Walk {
            names: Names { variables: Vec::new(), uses: Vec::new(), preludes: preludes.collect() },
            scope: Span { start: 0, end: u32::MAX },
            visible: FxHashMap::default(),
            bound: Vec::new(),
        };
        let exports = module.exports.iter().flatten();
        let is_private = |name: &Name| {
            let hides = |export: &Export| match export {
                Export::Item(Item::Value(it)) => it.name.name != *name,
                Export::Item(Item::Type(..)) => true,
                Export::Module(_) => false,
            };
            exports.clone().all(hides)
        };
        let imports = module.imports.iter().filter(|it| !it.hiding && !it.qualified);
        imports.flat_map(values).for_each(|name| walk.bind(name, None, is_private(name)));
        walk.define(&module.decls, |name| module.exports.is_some() && is_private(name));
        walk.walk_module(module);
        walk.names.uses.sort_unstable();
        walk.names
    }

    /// The names in scope at `place` that were defined or imported for nothing, innermost first.
    pub fn idle(&self, place: Span) -> impl Iterator<Item = &Name> {
        let idle = self.around(place).filter(|it| it.is_meant_for_use && it.uses == 0);
        idle.map(|it| &it.name)
    }

    pub fn is_in_scope(&self, name: &str, place: Span) -> bool {
        self.around(place).any(|it| it.name == name)
    }

    /// Whether the module neither defines the name nor would get it from the Prelude.
    /// Constructors and qualified names are taken to be there.
    pub fn is_hidden(&self, name: &Name) -> bool {
        let leaves_out = |(listed, hides): &(Vec<Name>, bool)| listed.contains(name) == *hides;
        !name.starts_with(|c: char| c.is_uppercase() || c == ':')
            && !self.preludes.is_empty()
            && self.preludes.iter().all(leaves_out)
            && self.variables.iter().all(|it| it.name != *name)
    }

    /// Where the variable that is used at exactly this span gets its value.
    pub fn definition(&self, used: Span) -> Option<Span> {
        let index = self.uses.binary_search_by_key(&used, |&(span, _)| span).ok()?;
        self.variables[self.uses[index].1].definition
    }

    fn around(&self, place: Span) -> impl Iterator<Item = &Variable> {
        self.variables.iter().rev().filter(move |it| it.scope.contains(place) && it.scope != place)
    }

    /// Whether the rewrite takes away every use of some variable.
    pub fn is_orphaned_by(&self, Rewrite { span, pieces }: &Rewrite) -> bool {
        let is_kept = |used: Span| {
            pieces.iter().any(|piece| matches!(piece, Piece::Source(kept) if kept.contains(used)))
        };
        let later = &self.uses[self.uses.partition_point(|(used, _)| used.start < span.start)..];
        let inside = later.iter().take_while(|(used, _)| span.contains(*used));
        let mut lost = FxHashMap::<usize, usize>::default();
        for &(_, variable) in inside.filter(|(used, _)| !is_kept(*used)) {
            *lost.entry(variable).or_default() += 1;
        }
        lost.into_iter().any(|(variable, count)| {
            let variable = &self.variables[variable];
            variable.uses == count && !span.contains(variable.scope)
        })
    }
}

fn values(import: &Import) -> impl Iterator<Item = &Name> {
    import.items.iter().flatten().filter_map(|item| match item {
        Item::Value(it) => Some(&it.name.name),
        Item::Type(..) => None,
    })
}

struct Walk {
    names: Names,
    /// The scope of a variable that is bound now.
    scope: Span,
    visible: FxHashMap<Name, usize>,
    /// Each name that is bound, and the variable that it hides.
    bound: Vec<(Name, Option<usize>)>,
}

impl Walk {
    fn bind(&mut self, name: &Name, definition: Option<Span>, is_meant_for_use: bool) {
        let hidden = self.visible.insert(name.clone(), self.names.variables.len());
        self.bound.push((name.clone(), hidden));
        let (name, scope) = (name.clone(), self.scope);
        self.names.variables.push(Variable { name, scope, definition, is_meant_for_use, uses: 0 });
    }

    fn define(&mut self, decls: &[Decl], is_meant_for_use: impl Fn(&Name) -> bool) {
        let is_binding =
            |it: &&Decl| matches!(it.kind, DeclKind::Function(_) | DeclKind::Pattern(..));
        for decl in decls.iter().filter(is_binding) {
            for it in decl.defined_values() {
                self.bind(&it.name, Some(decl.span), is_meant_for_use(&it.name));
            }
        }
    }

    fn within(&mut self, scope: Span, walk: impl FnOnce(&mut Self)) {
        let (outer, count) = (std::mem::replace(&mut self.scope, scope), self.bound.len());
        walk(self);
        self.scope = outer;
        for (name, hidden) in self.bound.drain(count..).rev() {
            match hidden {
                Some(variable) => self.visible.insert(name, variable),
                None => self.visible.remove(&name),
            };
        }
    }
}

impl Visit<'_> for Walk {
    fn visit_local_decls(&mut self, decls: &Vec<Decl>) {
        self.define(decls, |_| true);
        decls.iter().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_decl(&mut self, decl: &Decl) {
        match &decl.kind {
            DeclKind::Pattern(_, rhs) => self.within(decl.span, |this| this.walk_rhs(rhs)),
            _ => self.walk_decl(decl),
        }
    }

    fn visit_clause(&mut self, clause: &Clause) {
        self.within(clause.span, |this| this.walk_clause(clause));
    }

    fn visit_guarded(&mut self, guarded: &Guarded) {
        self.within(guarded.span, |this| this.walk_guarded(guarded));
    }

    fn visit_statement(&mut self, statement: &Statement) {
        let StatementKind::Bind(pattern, value) = &statement.kind else {
            self.scope.start = statement.span.start;
            return self.walk_statement(statement);
        };
        self.visit_expr(value);
        self.scope.start = statement.span.end;
        pattern.variables().iter().for_each(|it| self.bind(&it.name, Some(value.span), false));
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        pattern.variables().iter().for_each(|it| self.bind(&it.name, None, false));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if let ExprKind::Var(name) = &expr.kind
            && let (None, Some(&variable)) = (&name.qualifier, self.visible.get(&name.name))
        {
            self.names.variables[variable].uses += 1;
            self.names.uses.push((expr.span, variable));
        }
        self.within(expr.span, |this| this.walk_expr(expr));
    }
}
