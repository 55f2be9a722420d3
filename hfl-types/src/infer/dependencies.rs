//! Which definitions of a group mention which others.

use hfl_syntax::ast::{
    self, Body, DeclKind, ExprKind, Fields, PatternKind, QualifiedName, StatementKind,
};
use hfl_syntax::{Extension, Name, Span, with_stack};
use rustc_hash::FxHashMap;

use super::bindings::Definition;
use super::records::labels;
use crate::scope::Scope;
use crate::{Value, World};

/// The fields that the `..` of a record stands for.
fn wildcard_fields<'w, T>(
    world: &'w World,
    scope: &Scope,
    con: &QualifiedName,
    fields: &Fields<T>,
) -> Vec<&'w Name> {
    let (Some(_), Ok(Value::Con(con))) = (fields.wildcard, scope.find(world, con)) else {
        return Vec::new();
    };
    let unnamed = labels(world.con(con))
        .filter(|(_, label)| fields.named.iter().all(|field| field.name.name.name != **label));
    unnamed.map(|(_, label)| label).collect()
}

/// One thing inside a pattern, in the order of matching.
enum Part<'a> {
    Variable(&'a Name, Span),
    View(&'a ast::Expr),
}

fn pattern_parts<'a>(
    world: &'a World,
    scope: &Scope,
    pattern: &'a ast::Pattern,
    found: &mut impl FnMut(Part<'a>),
) {
    let mut pending = vec![pattern];
    while let Some(pattern) = pending.pop() {
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Literal(_) | PatternKind::Chain(..) => {}
            PatternKind::Var(name) => found(Part::Variable(name, pattern.span)),
            PatternKind::As(name, inner) => {
                found(Part::Variable(&name.name, name.span));
                pending.push(inner);
            }
            PatternKind::View(function, inner) => {
                found(Part::View(function));
                pending.push(inner);
            }
            PatternKind::Record(con, fields) => {
                let span = fields.wildcard.unwrap_or(pattern.span);
                wildcard_fields(world, scope, &con.name, fields)
                    .into_iter()
                    .for_each(|name| found(Part::Variable(name, span)));
                pending.extend(fields.named.iter().rev().map(|field| &field.value));
            }
            PatternKind::Con(_, parts) | PatternKind::Tuple(parts) | PatternKind::List(parts) => {
                pending.extend(parts.iter().rev())
            }
            PatternKind::Paren(inner)
            | PatternKind::Lazy(inner)
            | PatternKind::Bang(inner)
            | PatternKind::Typed(inner, _) => pending.push(inner),
        }
    }
}

/// The variables that a declaration defines.
pub(crate) fn defined_names(world: &World, scope: &Scope, decl: &ast::Decl) -> Vec<(Name, Span)> {
    let mut names = Vec::new();
    match &decl.kind {
        DeclKind::Function(function) => {
            names.push((function.name.name.clone(), function.name.span))
        }
        DeclKind::Pattern(pattern, _) => pattern_parts(world, scope, pattern, &mut |part| {
            if let Part::Variable(name, span) = part {
                names.push((name.clone(), span));
            }
        }),
        _ => {}
    }
    names
}

/// For each definition, the positions of those that it mentions.
///
/// With `top_level`, the module's own name may qualify them, and those with signatures are not looked into.
pub(super) fn mentions<'a>(
    world: &'a World,
    scope: &'a Scope,
    definitions: &[Definition<'a>],
    top_level: bool,
) -> Vec<Vec<usize>> {
    let mut walk = Walk {
        world,
        scope,
        top_level,
        members: FxHashMap::default(),
        hidden: Vec::new(),
        found: Vec::new(),
    };
    for (position, definition) in definitions.iter().enumerate().rev() {
        walk.members.extend(
            definition
                .binders
                .iter()
                .map(|binder| (binder.name.clone(), Member { position, hidden: 0 })),
        );
    }
    let mentioned = |definition: &Definition<'a>| {
        if !top_level || definition.signature().is_none() {
            walk.declaration(definition.decl);
        }
        walk.found.sort_unstable();
        walk.found.dedup();
        std::mem::take(&mut walk.found)
    };
    definitions.iter().map(mentioned).collect()
}

struct Member {
    position: usize,
    /// How many enclosing variables hide it.
    hidden: u32,
}

struct Walk<'a> {
    world: &'a World,
    scope: &'a Scope,
    top_level: bool,
    members: FxHashMap<Name, Member>,
    /// The names that have been hidden, in order.
    hidden: Vec<Name>,
    found: Vec<usize>,
}

impl<'a> Walk<'a> {
    fn mention(&mut self, name: &str) {
        self.found.extend(
            self.members
                .get(name)
                .filter(|member| member.hidden == 0)
                .map(|member| member.position),
        );
    }

    fn hide(&mut self, name: &Name) {
        if let Some(member) = self.members.get_mut(name) {
            member.hidden += 1;
            self.hidden.push(name.clone());
        }
    }

    fn scoped(&mut self, step: impl FnOnce(&mut Self)) {
        let outer = self.hidden.len();
        step(self);
        for name in self.hidden.drain(outer..) {
            self.members.entry(name).and_modify(|member| member.hidden -= 1);
        }
    }

    fn declaration(&mut self, decl: &'a ast::Decl) {
        match &decl.kind {
            DeclKind::Function(function) => self.clauses(&function.clauses),
            DeclKind::Pattern(pattern, rhs) => {
                self.scoped(|walk| walk.pattern(pattern));
                self.scoped(|walk| walk.rhs(rhs));
            }
            _ => {}
        }
    }

    fn declarations(&mut self, decls: &'a [ast::Decl]) {
        for decl in decls {
            defined_names(self.world, self.scope, decl)
                .iter()
                .for_each(|(name, _)| self.hide(name));
        }
        decls.iter().for_each(|decl| with_stack(|| self.declaration(decl)));
    }

    fn pattern(&mut self, pattern: &'a ast::Pattern) {
        pattern_parts(self.world, self.scope, pattern, &mut |part| match part {
            Part::Variable(name, _) => self.hide(name),
            Part::View(function) => self.expression(function),
        });
    }

    fn clauses(&mut self, clauses: &'a [ast::Clause]) {
        for clause in clauses {
            self.scoped(|walk| {
                clause.patterns.iter().for_each(|pattern| walk.pattern(pattern));
                walk.rhs(&clause.rhs);
            });
        }
    }

    fn rhs(&mut self, rhs: &'a ast::Rhs) {
        self.declarations(&rhs.bindings);
        match &rhs.body {
            Body::Plain(body) => self.expression(body),
            Body::Guarded(alternatives) => self.alternatives(alternatives),
        }
    }

    fn alternatives(&mut self, alternatives: &'a [ast::Guarded]) {
        alternatives
            .iter()
            .for_each(|guarded| self.statements(&guarded.guards, Some(&guarded.body)));
    }

    fn statements(&mut self, statements: &'a [ast::Statement], then: Option<&'a ast::Expr>) {
        self.scoped(|walk| {
            for statement in statements {
                match &statement.kind {
                    StatementKind::Let(decls) => walk.declarations(decls),
                    StatementKind::Expr(value) => walk.expression(value),
                    StatementKind::Bind(pattern, value) => {
                        walk.expression(value);
                        walk.pattern(pattern);
                    }
                }
            }
            walk.expressions(then);
        });
    }

    fn expressions(&mut self, expressions: impl IntoIterator<Item = &'a ast::Expr>) {
        expressions.into_iter().for_each(|expr| self.expression(expr));
    }

    fn expression(&mut self, expr: &'a ast::Expr) {
        if self.scope.has(Extension::RebindableSyntax) {
            rebound_names(expr).iter().for_each(|name| self.mention(name));
        }
        with_stack(|| match &expr.kind {
            ExprKind::Var(QualifiedName { qualifier: None, name }) => self.mention(name),
            ExprKind::Var(QualifiedName { qualifier: Some(module), name })
                if self.top_level && *module == self.scope.name =>
            {
                self.found.extend(self.members.get(name).map(|member| member.position));
            }
            ExprKind::Var(_)
            | ExprKind::Con(_)
            | ExprKind::Literal(_)
            | ExprKind::Hole
            | ExprKind::Chain(_) => {}
            ExprKind::App(function, arguments) => {
                self.expressions([&**function].into_iter().chain(arguments))
            }
            ExprKind::Binary(binary) => {
                self.expressions([&binary.left, &binary.operator, &binary.right])
            }
            ExprKind::TypeApp(inner, _)
            | ExprKind::Typed(inner, _)
            | ExprKind::Negate(inner)
            | ExprKind::Paren(inner) => self.expression(inner),
            ExprKind::LeftSection(first, second) | ExprKind::RightSection(first, second) => {
                self.expressions([&**first, second])
            }
            ExprKind::Tuple(parts) | ExprKind::List(parts) => self.expressions(parts),
            ExprKind::TupleSection(parts) => self.expressions(parts.iter().flatten()),
            ExprKind::Range { from, then, to } => {
                self.expressions([from].into_iter().chain(then).chain(to).map(|bound| &**bound))
            }
            ExprKind::Comprehension(element, statements) => {
                self.statements(statements, Some(element))
            }
            ExprKind::Do(statements) => self.statements(statements, None),
            ExprKind::Lambda(patterns, body) => self.scoped(|walk| {
                patterns.iter().for_each(|pattern| walk.pattern(pattern));
                walk.expression(body);
            }),
            ExprKind::Let(decls, body) => self.scoped(|walk| {
                walk.declarations(decls);
                walk.expression(body);
            }),
            ExprKind::If(parts) => self.expressions(parts.iter()),
            ExprKind::MultiWayIf(alternatives) => self.alternatives(alternatives),
            ExprKind::LambdaCase(clauses) => self.clauses(clauses),
            ExprKind::Case(scrutinee, clauses) => {
                self.expression(scrutinee);
                self.clauses(clauses);
            }
            ExprKind::Record(con, fields) => {
                if let (ExprKind::Con(con), false) = (&con.kind, self.top_level) {
                    wildcard_fields(self.world, self.scope, con, fields)
                        .into_iter()
                        .for_each(|name| self.mention(name));
                }
                self.expressions(fields.named.iter().map(|field| &field.value));
            }
            ExprKind::Update(record, fields) => self.expressions(
                [&**record].into_iter().chain(fields.iter().map(|field| &field.value)),
            ),
        });
    }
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
