//! Who uses which name. This reads only syntax, so it serves code that does not check.

use hfl_syntax::ast::{self, DeclKind, ExprKind, Fields, Item, PatternKind, QualifiedName};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Name, Span};
use rustc_hash::FxHashMap;

const EVERYWHERE: Span = Span { start: 0, end: u32::MAX };

/// The variables that some code binds, and the names that it uses.
#[derive(Clone, Debug, Default)]
pub struct Uses {
    /// Each after those that are in scope where it is bound.
    pub binders: Vec<Binder>,
    /// Of variables and of constructors, in no order.
    pub uses: Vec<Use>,
}

/// A variable, where it is introduced.
#[derive(Clone, Debug)]
pub struct Binder {
    /// Its name.
    pub name: Name,
    /// Where that stands.
    pub span: Span,
    /// The code that can see it.
    pub scope: Span,
    /// What introduces it.
    pub source: BinderSource,
}

/// What introduces a [`Binder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinderSource {
    /// The list of an unqualified import.
    Import,
    /// This top-level declaration.
    TopLevel(Span),
    /// This declaration of a `let` or `where`.
    Local(Span),
    /// A pattern before `<-` and this expression.
    Statement(Span),
    /// Any other pattern.
    Pattern,
}

/// A name, where it is used.
#[derive(Clone, Debug)]
pub struct Use {
    /// The name.
    pub name: QualifiedName,
    /// Where it stands, or the syntax that implies it.
    pub span: Span,
    /// Its position in [`Uses::binders`], if it is bound there.
    pub binder: Option<usize>,
}

/// What a module's scope says about names that its code does not spell out.
#[derive(Clone, Copy)]
pub(crate) struct Implied<'a> {
    /// The fields of a constructor, which `..` stands for.
    pub fields: &'a dyn Fn(&QualifiedName) -> Vec<Name>,
    /// Whether `RebindableSyntax` is on.
    pub rebinds: bool,
}

const NOTHING_IMPLIED: Implied = Implied { fields: &|_| Vec::new(), rebinds: false };

impl Uses {
    /// Those of a whole module. A record's `..` is taken to bind and use nothing.
    pub fn of_module(module: &ast::Module) -> Uses {
        let mut walk = Walk::new(NOTHING_IMPLIED);
        let imports = module.imports.iter().filter(|import| !import.hiding && !import.qualified);
        for item in imports.flat_map(|import| import.items.iter().flatten()) {
            if let Item::Value(value) = item {
                walk.bind(&value.name.name, value.span, BinderSource::Import);
            }
        }
        walk.define(&module.decls, BinderSource::TopLevel);
        walk.walk_module(module);
        walk.found
    }

    /// Those inside one declaration, in which the names that it defines are free.
    pub fn of_decl(decl: &ast::Decl) -> Uses {
        NOTHING_IMPLIED.uses(decl)
    }

    /// Those inside one expression.
    pub fn of_expression(expression: &ast::Expr) -> Uses {
        let mut walk = Walk::new(NOTHING_IMPLIED);
        walk.visit_expr(expression);
        walk.found
    }

    /// The uses of names that are bound elsewhere.
    pub fn free(&self) -> impl Iterator<Item = &Use> {
        self.uses.iter().filter(|it| it.binder.is_none())
    }
}

impl Implied<'_> {
    pub fn uses(self, decl: &ast::Decl) -> Uses {
        let mut walk = Walk::new(self);
        walk.visit_decl(decl);
        walk.found
    }

    /// The variables that a function or a pattern binding defines.
    pub fn defined(self, decl: &ast::Decl) -> Vec<(Name, Span)> {
        match &decl.kind {
            DeclKind::Function(ast::Function { name, .. }) => vec![(name.name.clone(), name.span)],
            DeclKind::Pattern(pattern, _) => {
                let mut walk = Walk::new(self);
                walk.visit_pattern(pattern);
                walk.in_scope()
            }
            _ => Vec::new(),
        }
    }

    /// The variables that a statement binds, and the unqualified names that it uses from outside.
    pub fn statement(self, statement: &ast::Statement) -> (Vec<(Name, Span)>, Vec<Name>) {
        let mut walk = Walk::new(self);
        walk.visit_statement(statement);
        let used = walk.found.free().filter(|it| it.name.qualifier.is_none());
        (walk.in_scope(), used.map(|it| it.name.name.clone()).collect())
    }

    fn wildcard<T>(self, con: &QualifiedName, fields: &Fields<T>) -> Vec<(Name, Span)> {
        let Some(span) = fields.wildcard else { return Vec::new() };
        let is_left = |label: &Name| fields.named.iter().all(|it| it.name.name.name != *label);
        (self.fields)(con).into_iter().filter(is_left).map(|label| (label, span)).collect()
    }
}

struct Walk<'a> {
    implied: Implied<'a>,
    found: Uses,
    /// The scope and the source of a pattern's variable that is bound now.
    scope: Span,
    source: BinderSource,
    visible: FxHashMap<Name, usize>,
    /// Each binder in scope, and the one that it hides.
    bound: Vec<(usize, Option<usize>)>,
}

impl<'a> Walk<'a> {
    fn new(implied: Implied<'a>) -> Self {
        let (found, visible, bound) = Default::default();
        Walk { implied, found, scope: EVERYWHERE, source: BinderSource::Pattern, visible, bound }
    }

    fn bind(&mut self, name: &Name, span: Span, source: BinderSource) {
        let binder = self.found.binders.len();
        self.bound.push((binder, self.visible.insert(name.clone(), binder)));
        self.found.binders.push(Binder { name: name.clone(), span, scope: self.scope, source });
    }

    fn define(&mut self, decls: &[ast::Decl], source: fn(Span) -> BinderSource) {
        for decl in decls {
            for (name, span) in self.implied.defined(decl) {
                self.bind(&name, span, source(decl.span));
            }
        }
    }

    fn in_scope(&self) -> Vec<(Name, Span)> {
        let visible = self.bound.iter().map(|&(binder, _)| (binder, &self.found.binders[binder]));
        let visible = visible.filter(|(binder, it)| {
            self.visible[&it.name] == *binder || it.source == BinderSource::Pattern
        });
        visible.map(|(_, it)| (it.name.clone(), it.span)).collect()
    }

    /// Binds the variables of statements that can all see one another.
    fn bind_all(&mut self, statements: &[ast::Statement]) {
        for statement in statements {
            for (name, span) in self.implied.statement(statement).0 {
                self.bind(&name, span, BinderSource::Statement(statement.span));
            }
        }
    }

    fn mention(&mut self, name: QualifiedName, span: Span) {
        let binder = self.visible.get(&name.name).copied().filter(|_| name.qualifier.is_none());
        self.found.uses.push(Use { name, span, binder });
    }

    fn within(&mut self, scope: Span, walk: impl FnOnce(&mut Self)) {
        let (outer, count) = ((self.scope, self.source), self.bound.len());
        (self.scope, self.source) = (scope, BinderSource::Pattern);
        walk(self);
        (self.scope, self.source) = outer;
        for (binder, hidden) in self.bound.drain(count..).rev() {
            let name = &self.found.binders[binder].name;
            match hidden {
                Some(hidden) => self.visible.insert(name.clone(), hidden),
                None => self.visible.remove(name),
            };
        }
    }
}

impl Visit<'_> for Walk<'_> {
    fn visit_local_decls(&mut self, decls: &Vec<ast::Decl>) {
        self.define(decls, BinderSource::Local);
        decls.iter().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_decl(&mut self, decl: &ast::Decl) {
        let DeclKind::Pattern(pattern, rhs) = &decl.kind else {
            return self.within(decl.span, |walk| walk.walk_decl(decl));
        };
        // Its variables are bound along with its neighbours', so only its uses are kept.
        let mut inner = Walk::new(self.implied);
        inner.visit_pattern(pattern);
        inner.found.free().for_each(|it| self.mention(it.name.clone(), it.span));
        self.within(decl.span, |walk| walk.walk_rhs(rhs));
    }

    fn visit_clause(&mut self, clause: &ast::Clause) {
        self.within(clause.span, |walk| walk.walk_clause(clause));
    }

    fn visit_guarded(&mut self, guarded: &ast::Guarded) {
        self.within(guarded.span, |walk| walk.walk_guarded(guarded));
    }

    fn visit_statement(&mut self, statement: &ast::Statement) {
        let ast::StatementKind::Bind(pattern, value) = &statement.kind else {
            self.scope.start = statement.span.start;
            if let ast::StatementKind::Rec(statements) = &statement.kind {
                self.bind_all(statements);
            }
            return self.walk_statement(statement);
        };
        self.visit_expr(value);
        (self.scope.start, self.source) = (statement.span.end, BinderSource::Statement(value.span));
        self.visit_pattern(pattern);
    }

    fn visit_pattern(&mut self, pattern: &ast::Pattern) {
        match &pattern.kind {
            PatternKind::Var(name) => self.bind(name, pattern.span, self.source),
            PatternKind::As(name, _) => self.bind(&name.name, name.span, self.source),
            PatternKind::Con(con, _) => self.mention(con.name.clone(), con.span),
            PatternKind::Record(con, fields) => {
                self.mention(con.name.clone(), con.span);
                for (label, span) in self.implied.wildcard(&con.name, fields) {
                    self.bind(&label, span, self.source);
                }
            }
            _ => {}
        }
        self.walk_pattern(pattern);
    }

    fn visit_expr(&mut self, expr: &ast::Expr) {
        let rebound = if self.implied.rebinds { rebound_names(expr) } else { &[] };
        rebound.iter().for_each(|&name| self.mention(QualifiedName::plain(name), expr.span));
        match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) | ExprKind::Template(Some(name)) => {
                self.mention(name.clone(), expr.span)
            }
            ExprKind::Record(con, fields) if let ExprKind::Con(con) = &con.kind => {
                for (label, span) in self.implied.wildcard(con, fields) {
                    self.mention(QualifiedName::plain(label), span);
                }
            }
            _ => {}
        }
        self.within(expr.span, |walk| {
            if let ExprKind::RecursiveDo(statements) = &expr.kind {
                walk.bind_all(statements);
            }
            walk.walk_expr(expr);
        });
    }

    fn visit_type(&mut self, _: &ast::Type) {}
}

/// The names that an expression may use without showing them, under `RebindableSyntax`.
fn rebound_names(expr: &ast::Expr) -> &'static [&'static str] {
    match expr.kind {
        ExprKind::Do(_) => &[">>=", ">>", "fail"],
        ExprKind::If(_) => &["ifThenElse"],
        ExprKind::Negate(_) => &["negate"],
        ExprKind::Literal(_) => &["fromInteger", "fromRational", "fromString"],
        _ => &[],
    }
}
