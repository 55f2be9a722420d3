//! The ways into the checker.

use std::borrow::Cow;

use hfl_syntax::ast;
use hfl_syntax::visit::VisitMut;
use hfl_syntax::{Diagnostic, SourceFile, Span, resolve_expression_fixities};

use crate::infer::{Checker, Eraser};
use crate::scope::Losses;
use crate::store::Numbering;
use crate::{
    Binding, Checked, CheckedExpression, Expr, Global, GlobalId, Goal, ModuleId, Options, World,
    declare, verdict,
};

/// The finished code of one definition, or its errors.
fn conclude(
    mut checker: Checker,
    global: GlobalId,
    code: Expr,
    span: Span,
) -> Result<Binding, Vec<Diagnostic>> {
    checker.emit(global, code);
    checker.end_definition(span);
    let errors = checker.take_errors();
    if !errors.is_empty() {
        return Err(errors);
    }

    Ok(checker.finish().pop().unwrap_or(Binding { global, body: Expr::default(), locals: 0 }))
}

impl World {
    /// Checks a module whose imports are already here, and adds it. Resolves its fixities in place.
    ///
    /// The errors are in source order. A module that has any is not added.
    pub fn check_module(
        &mut self,
        source: &SourceFile,
        syntax: &mut ast::Module,
        options: Options,
    ) -> Result<Checked, Vec<Diagnostic>> {
        let checked = declare::module(self, source, syntax, options, Losses::default());
        checked.map_err(|errors| verdict::presentable(errors, syntax))
    }

    /// Checks an expression from `source` in a module's top-level scope, with GHCi's defaulting.
    ///
    /// As in GHCi, a name qualified by a module's full name needs no import.
    pub fn check_expression(
        &self,
        scope: &Checked,
        source: &SourceFile,
        expression: &mut ast::Expr,
        goal: &Goal,
    ) -> Result<CheckedExpression, Vec<Diagnostic>> {
        let errors = resolve_expression_fixities(expression, |name| scope.scope.fixity(self, name));
        if !errors.is_empty() {
            return Err(errors);
        }
        Eraser::of(&scope.scope).into_iter().for_each(|mut eraser| eraser.visit_expr(expression));
        let mut checker = Checker::interactive(self, &scope.scope, source);
        let (code, ty) = checker.lone_expression(expression, goal);
        checker.settle(true);
        let scheme = checker.store.export_scheme(ty, &mut Numbering::default());
        Ok(CheckedExpression {
            binding: conclude(
                checker,
                GlobalId(self.global_count() as u32),
                code,
                expression.span,
            )?,
            scheme,
        })
    }

    /// Makes a checked expression a new, nameless global of a module.
    pub fn add_expression(&mut self, module: ModuleId, expression: CheckedExpression) -> Binding {
        let CheckedExpression { mut binding, scheme } = expression;
        binding.global = GlobalId(self.globals.push(Global {
            name: "it".into(),
            module,
            scheme,
            generated: true,
            ..Global::default()
        }));
        binding
    }

    /// Checks an edited top-level binding, instance method or default method against its original type.
    ///
    /// The declaration keeps its id, and its fixities are resolved. As in
    /// [`check_expression`](Self::check_expression), fully qualified names need no import.
    pub fn recheck(
        &self,
        scope: &Checked,
        source: &SourceFile,
        declaration: &ast::Decl,
    ) -> Result<Binding, Vec<Diagnostic>> {
        let Some(defined) = scope.defined.get(&declaration.id) else {
            return Err(vec![Diagnostic::unsupported(
                declaration.span,
                "checking this declaration on its own",
            )]);
        };
        let mut checker = Checker::interactive(self, &scope.scope, source);
        let mut declaration = Cow::Borrowed(declaration);
        if let Some(mut eraser) = Eraser::of(&scope.scope) {
            eraser.visit_decl(declaration.to_mut());
        }
        let code = checker.redefine(defined, &declaration);
        checker.settle(false);
        conclude(checker, defined.global, code, declaration.span)
    }
}
