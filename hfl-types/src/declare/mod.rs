//! Checking a module, phase by phase. Each phase adds to the world what the next one reads.

mod classes;
mod data;
mod deriving;
mod families;
mod generics;
mod instances;
mod names;
mod synonyms;
mod types;

use std::borrow::Cow;
use std::sync::Arc;

use hfl_syntax::ast::{self, DeclKind};
use hfl_syntax::{Class, Diagnostic, SourceFile, Span, resolve_fixities};

use self::names::Declared;
use crate::infer::{Checker, Eraser, InstancePlan, forgives};
use crate::scope::{Losses, Lost, Scope};
use crate::store::Numbering;
use crate::{Binding, Checked, Definition, Expr, GlobalId, Options, World, known};

struct Declarer<'a> {
    world: &'a mut World,
    scope: Scope,
    source: &'a SourceFile,
    errors: Vec<Diagnostic>,
    /// The code that needs no inference: selectors and foreign imports.
    bindings: Vec<Binding>,
}

pub(crate) fn module(
    world: &mut World,
    source: &SourceFile,
    syntax: &mut ast::Module,
    options: Options,
    losses: Losses,
) -> Result<Checked, Vec<Diagnostic>> {
    let (mut scope, import_errors) = Scope::import(world, source, syntax, options, losses);
    let salvages = scope.losses.grain.is_some();
    if !salvages && !import_errors.is_empty() {
        return Err(import_errors);
    }
    let splice =
        syntax.decls.iter().find(|it| matches!(it.kind, DeclKind::Splice)).map(|it| it.span);
    if let Some(span) = splice {
        scope.losses.lose(None, &Diagnostic::unsupported(span, "Template Haskell"), source);
    }
    let mut errors = resolve_fixities(syntax, |name| scope.fixity(world, name));
    let mut lowered = Cow::Borrowed(&*syntax);
    for function in synonyms::functions(&syntax.decls, &mut errors) {
        lowered.to_mut().decls.push(function);
    }
    if let Some(eraser) = Eraser::of(&scope) {
        lowered = Cow::Owned(eraser.module(&mut scope, &lowered));
    }
    let mut declarer = Declarer { world, scope, source, errors, bindings: Vec::new() };
    let mut checked = declarer.module(&lowered)?;

    let Declarer { world, mut scope, mut errors, .. } = declarer;
    let exports = scope.exports(world, syntax.exports.as_deref(), &mut errors);
    // What the module exports has no bearing on a probe's verdict, nor on running it untyped.
    errors.retain(|_| !(options.probe || options.untyped));
    if !salvages && !errors.is_empty() {
        return Err(errors);
    }
    let is_open = syntax.exports.is_none() && (splice.is_some() || syntax.decls.is_empty());
    let exports_are_short = is_open || !errors.is_empty();
    checked.errors.extend(import_errors.into_iter().chain(errors));
    if let Some(error) = checked.errors.first() {
        scope.losses.note(Lost::Types, error, source);
    }
    world.publish(checked.module, exports, scope.losses.gaps(exports_are_short));
    Ok(checked)
}

impl Declarer<'_> {
    fn module(&mut self, syntax: &ast::Module) -> Result<Checked, Vec<Diagnostic>> {
        self.stop_on_errors()?;
        let declared = self.names(&syntax.decls);
        self.stop_on_errors()?;
        self.types(&declared.types, &syntax.decls)?;
        self.foreign_imports(&declared);
        self.default_types(&syntax.decls);
        let instances = self.instances(&syntax.decls, &declared.types);
        self.stop_on_errors()?;
        self.values(syntax, &declared, &instances)
    }

    fn stop_on_errors(&mut self) -> Result<(), Vec<Diagnostic>> {
        if self.errors.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.errors)) }
    }

    fn report(&mut self, error: Diagnostic) {
        self.errors.extend((!forgives(&self.scope, &error)).then_some(error));
    }

    fn error(&mut self, class: Class, code: &'static str, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(class, code, span, message));
    }

    /// Runs a step that reads the world as it is now, and keeps its errors. It is about `span`.
    fn read<T>(&mut self, span: Span, step: impl FnOnce(&mut Checker) -> T) -> T {
        let mut checker = Checker::new(self.world, &self.scope, self.source);
        let result = step(&mut checker);
        checker.end_definition(span);
        self.errors.extend(checker.take_errors());
        result
    }

    fn define(&mut self, global: GlobalId, locals: u32, body: Expr) {
        self.bindings.push(Binding { global, body, locals });
    }

    fn foreign_imports(&mut self, declared: &Declared) {
        for &(global, foreign) in &declared.foreign {
            let scheme = self.read(foreign.ty.span, |checker| {
                let signature = checker.signature(&foreign.ty);
                checker.store.export_scheme(signature.ty, &mut Numbering::default())
            });
            let (parameters, result) = scheme.ty.uncurried();
            let (arity, effect) = (parameters.len() as u32, result.head() == Some(known::IO));
            let is_trusted = self.scope.options.library || self.scope.options.internal;
            let code = match foreign.primitive.clone().filter(|_| is_trusted) {
                Some(name) => Expr::Foreign { name, arity, effect },
                None => {
                    let error =
                        Diagnostic::unsupported(foreign.name.span, "calls to other languages");
                    self.read(foreign.name.span, |checker| checker.stopping(&error))
                }
            };
            self.define(global, 0, code);
            self.world.globals.get_mut(global.index()).scheme = scheme;
        }
    }

    fn default_types(&mut self, decls: &[ast::Decl]) {
        for decl in decls {
            if let DeclKind::Default(written) = &decl.kind {
                let read = |checker: &mut Checker, written| {
                    let ty = checker.convert(written);
                    checker.store.export(ty, &mut Numbering::default())
                };
                self.scope.defaults = Some(self.read(decl.span, |checker| {
                    written.iter().map(|ty| read(checker, ty)).collect()
                }));
            }
        }
    }

    /// Checks every expression of the module, and gives its variables their types.
    fn values(
        &mut self,
        syntax: &ast::Module,
        declared: &Declared,
        instances: &[InstancePlan],
    ) -> Result<Checked, Vec<Diagnostic>> {
        let mut checker = Checker::new(self.world, &self.scope, self.source);
        checker.top_level(&syntax.decls, &declared.values);
        for &(tycon, decl) in &declared.types {
            if let (Definition::Class(class), DeclKind::Class(written)) =
                (&self.world.tycon(tycon).definition, &decl.kind)
            {
                checker.default_methods(*class, &written.body);
            }
        }
        instances.iter().for_each(|plan| checker.instance(plan));
        checker.settle(false);

        let variables = declared.values.iter().flat_map(|top| &top.variables);
        let schemes: Vec<_> =
            variables.map(|&global| (global, checker.scheme_of(global))).collect();
        let facts = checker.facts(syntax.next_id.index());
        checker.end_definition(syntax.decls.last().map(|decl| decl.span).unwrap_or_default());
        let errors = checker.take_errors();
        if !errors.is_empty() && !checker.carries_on() {
            return Err(errors);
        }
        let mut bindings = std::mem::take(&mut self.bindings);
        bindings.extend(checker.finish());
        let defined = std::mem::take(&mut checker.defined);
        for (global, scheme) in schemes {
            self.world.globals.get_mut(global.index()).scheme = scheme;
        }
        Ok(Checked {
            module: self.scope.module,
            bindings,
            facts,
            errors,
            scope: Arc::new(self.scope.clone()),
            defined,
        })
    }
}
