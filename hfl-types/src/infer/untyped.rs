//! Running code that does not type-check.
//!
//! Annotations are erased, most errors are forgiven, and the standard classes get dictionaries
//! that look at values. Inference still runs, since it chooses the instances of other classes.

use std::mem::take;

use hfl_syntax::ast::{self, DeclKind, ExprKind, PatternKind};
use hfl_syntax::visit::VisitMut;
use hfl_syntax::{Diagnostic, Extension};
use rustc_hash::FxHashSet;

use super::Checker;
use crate::scope::Scope;
use crate::{ClassId, Expr, known};

/// The first of two definitions wins, and a type that cannot be read is any type.
const FORGIVEN: &[&str] = &[
    "defined-twice",
    "duplicate-instance",
    "field-types-differ",
    "lone-fixity",
    "type-application",
    "type-arity",
];

/// How deeply a made-up dictionary may nest.
const DEEPEST_GUESS: usize = 3;

pub(crate) fn forgives(scope: &Scope, error: &Diagnostic) -> bool {
    scope.options.untyped && FORGIVEN.contains(&error.code)
}

/// Takes out signatures and annotations, but for those of classes.
pub(crate) struct Eraser;

impl Eraser {
    /// One for untyped code, and none for any other.
    pub fn of(scope: &Scope) -> Option<Eraser> {
        scope.options.untyped.then_some(Eraser)
    }

    /// An erased copy of a module without its second definitions, whose instances may then overlap.
    pub fn module(mut self, scope: &mut Scope, syntax: &ast::Module) -> ast::Module {
        scope.extensions = scope.extensions.with(&[Extension::OverlappingInstances]);
        let mut erased = syntax.clone();
        let is_binding =
            |it: &ast::Decl| matches!(it.kind, DeclKind::Function(_) | DeclKind::Pattern(..));
        let others = syntax
            .decls
            .iter()
            .filter(|it| !is_binding(it) && !matches!(it.kind, DeclKind::PatternSynonym(_)));
        let mut seen: FxHashSet<_> =
            others.flat_map(|it| it.defined_values()).map(|it| it.name).collect();
        erased.decls.retain(|decl| {
            !is_binding(decl) || decl.defined_values().into_iter().all(|it| seen.insert(it.name))
        });
        self.visit_local_decls(&mut erased.decls);
        erased
    }
}

impl VisitMut for Eraser {
    fn visit_local_decls(&mut self, decls: &mut Vec<ast::Decl>) {
        decls.retain(|decl| !matches!(decl.kind, DeclKind::Signature(_)));
        decls.iter_mut().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_decl(&mut self, decl: &mut ast::Decl) {
        match &mut decl.kind {
            DeclKind::Instance(instance) => self.visit_local_decls(&mut instance.body),
            _ => self.walk_decl(decl),
        }
    }

    fn visit_expr(&mut self, expr: &mut ast::Expr) {
        if let ExprKind::Typed(inner, _) = &mut expr.kind {
            expr.kind = ExprKind::Paren(take(inner));
        }
        self.walk_expr(expr);
    }

    fn visit_pattern(&mut self, pattern: &mut ast::Pattern) {
        if let PatternKind::Typed(inner, _) = &mut pattern.kind {
            pattern.kind = PatternKind::Paren(take(inner));
        }
        self.walk_pattern(pattern);
    }
}

impl Checker<'_> {
    /// The dictionary that looks at values, if the class has one.
    pub(super) fn dynamic_dictionary(&self, class: ClassId) -> Option<Expr> {
        let world = self.scope.options.untyped.then_some(self.world)?;
        let instance = world.instances_at(class, Some(known::UNTYPED)).first()?;
        Some(Expr::Global(world.instance(*instance).dictionary))
    }

    /// A dictionary for when the type says nothing: the class's for lists, if it has one.
    pub(super) fn guessed_dictionary(&self, class: ClassId, depth: usize) -> Option<Expr> {
        let world = self.scope.options.untyped.then_some(self.world)?;
        let heads = [known::UNTYPED, known::LIST].into_iter();
        let mut instances = heads.flat_map(|con| world.instances_at(class, Some(con)));
        Some(match instances.next().map(|&id| world.instance(id)) {
            Some(instance) if depth < DEEPEST_GUESS => {
                let context = instance.context.iter();
                let needed = context.filter_map(|it| self.guessed_dictionary(it.class, depth + 1));
                Expr::call(instance.dictionary, needed)
            }
            _ => missing(&format!("No instance of {}", world.class_name(class))),
        })
    }

    /// What a variable that is not in scope does, which is to throw if it is reached.
    pub(super) fn unbound_variable(&self, name: &ast::QualifiedName) -> Option<Expr> {
        let is_lenient = self.scope.options.untyped && !self.interactive;
        (is_lenient && self.is_unbound(name))
            .then(|| missing(&format!("Variable not in scope: {name}")))
    }
}

fn missing(message: &str) -> Expr {
    Expr::call(known::MISSING_METHOD, [Expr::text(message)])
}
