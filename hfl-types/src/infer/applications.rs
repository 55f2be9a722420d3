//! Names and their arguments.
//!
//! The whole application is matched with the expected type before any argument is
//! checked, so that the arguments learn all they can from it.

use hfl_syntax::Span;
use hfl_syntax::ast::{self, ExprKind, QualifiedName};

use super::environment::Bound;
use super::{Checker, Expect, Problem, Reason, Subject};
use crate::store::Ty;
use crate::{Expr, GlobalKind, LocalId, Resolution, Value, known};

/// One step outwards from the function at the heart of an application.
enum Step<'e> {
    Argument(&'e ast::Expr, Reason),
    Type(&'e ast::Type),
    /// The argument after `$`, and that operator. Typed as a plain argument, so that it may be polymorphic.
    Dollar(&'e ast::Expr, &'e ast::Expr),
    /// What has been applied so far is this source expression.
    Node(&'e ast::Expr),
}

/// A step whose type is known, and whose code is still to be made.
enum Typed<'e> {
    Dictionaries(Vec<LocalId>),
    Argument(&'e ast::Expr, Expect),
    Dollar(&'e ast::Expr, Expect, &'e ast::Expr),
    Node(&'e ast::Expr),
}

impl Checker<'_> {
    pub(super) fn application(&mut self, expr: &ast::Expr, expected: Expect) -> Expr {
        let (head, steps) = self.unwind(expr);
        let (code, mut ty, mut overloaded) = self.head(head);
        let mut typed = Vec::with_capacity(steps.len() + 1);
        let (mut function_type, mut taken) = (None, 0);
        for (index, step) in steps.iter().enumerate().rev() {
            if let Step::Type(written) = step {
                ty = self.apply_type(ty, written, head.span, &mut typed, &mut overloaded);
                continue;
            }
            let next = steps[..index].iter().rfind(|step| !matches!(step, Step::Node(_)));
            if !matches!((step, next), (Step::Node(_), Some(Step::Type(_)))) {
                ty = self.pass_dictionaries(ty, head.span, &mut typed, &mut overloaded);
            }
            let (argument, reason) = match *step {
                Step::Argument(argument, reason) => (argument, reason),
                Step::Dollar(argument, _) => (argument, Reason::Argument(head.span, taken)),
                Step::Node(node) => {
                    self.note_type(node.id, ty);
                    typed.push(Typed::Node(node));
                    continue;
                }
                Step::Type(_) => continue,
            };
            let whole = *function_type.get_or_insert(ty);
            let (parameter, result) = self.split_function(ty, head.span).unwrap_or_else(|| {
                self.report(Problem::TooManyArguments {
                    function: head.span,
                    ty: whole,
                    takes: taken,
                    extra: argument.span,
                });
                (self.fresh(), self.fresh())
            });
            let reason = if let Reason::Context = reason {
                Reason::Argument(head.span, taken)
            } else {
                reason
            };
            typed.push(match *step {
                Step::Dollar(_, operator) => {
                    self.note_dollar(operator, ty);
                    Typed::Dollar(argument, Expect::new(parameter, reason), operator)
                }
                _ => Typed::Argument(argument, Expect::new(parameter, reason)),
            });
            (ty, taken) = (result, taken + 1);
        }
        self.expect(Subject::Expression, expr.span, ty, expected);
        self.assemble(code, typed)
    }

    /// The function of an application, and the steps from the outside in.
    fn unwind<'e>(&self, expr: &'e ast::Expr) -> (&'e ast::Expr, Vec<Step<'e>>) {
        let (mut head, mut steps) = (expr, Vec::new());
        loop {
            steps.push(Step::Node(head));
            head = match &head.kind {
                ExprKind::Paren(inner) => inner,
                ExprKind::App(function, arguments) => {
                    steps.extend(
                        arguments
                            .iter()
                            .rev()
                            .map(|argument| Step::Argument(argument, Reason::Context)),
                    );
                    function
                }
                ExprKind::TypeApp(function, ty) => {
                    steps.push(Step::Type(ty));
                    function
                }
                ExprKind::Binary(binary) if self.is_dollar(&binary.operator) => {
                    steps.push(Step::Dollar(&binary.right, &binary.operator));
                    &binary.left
                }
                ExprKind::Binary(binary) => {
                    let operand = |side| Reason::Operand(binary.operator.span, side);
                    steps.extend([
                        Step::Argument(&binary.right, operand(1)),
                        Step::Argument(&binary.left, operand(0)),
                    ]);
                    &binary.operator
                }
                ExprKind::LeftSection(operand, operator) => {
                    steps.push(Step::Argument(operand, Reason::Operand(operator.span, 0)));
                    operator
                }
                ExprKind::Var(_) | ExprKind::Con(_) | ExprKind::Typed(..) => return (head, steps),
                _ => {
                    steps.pop();
                    return (head, steps);
                }
            };
        }
    }

    fn is_dollar(&self, operator: &ast::Expr) -> bool {
        let ExprKind::Var(name) = &operator.kind else { return false };
        name.name == "$"
            && self.find_local(name).is_none()
            && self.find(name).is_ok_and(|value: Value| value == Value::Global(known::DOLLAR))
    }

    fn note_dollar(&mut self, operator: &ast::Expr, function: Ty) {
        let ty = self.store.function(function, function);
        self.note_type(operator.id, ty);
        self.note_name(operator.id, Resolution::Value(Value::Global(known::DOLLAR)));
    }

    /// The code and the possibly polymorphic type of a function, and where to record its dictionaries.
    fn head(&mut self, head: &ast::Expr) -> (Expr, Ty, Option<usize>) {
        match &head.kind {
            ExprKind::Var(name) if name.name.starts_with('_') && self.is_unbound(name) => {
                let ty = self.fresh();
                (self.hole(head.span, ty), ty, None)
            }
            ExprKind::Var(name) if let Some(code) = self.unbound_variable(name) => {
                (code, self.fresh(), None)
            }
            ExprKind::Var(name) | ExprKind::Con(name) => {
                let Some(resolution) = self.lookup(name, head.span) else {
                    return (Expr::default(), self.fresh(), None);
                };
                self.note_name(head.id, resolution);
                let bound = *self.bound(resolution);
                let code = bound.target.code();
                let ty = self.note_if_broken(&code, bound.ty);
                (code, ty, bound.overloaded)
            }
            ExprKind::Typed(inner, written) => {
                let signature = self.signature(written);
                (
                    self.under(signature, |checker, expected| checker.check(inner, expected)),
                    signature.ty,
                    None,
                )
            }
            _ => {
                let (code, ty) = self.infer(head);
                (code, ty, None)
            }
        }
    }

    pub(super) fn is_unbound(&self, name: &QualifiedName) -> bool {
        self.find_local(name).is_none() && self.find::<Value>(name).is_err()
    }

    /// What a variable or constructor means; if nothing, that is reported.
    pub(super) fn lookup(&mut self, name: &QualifiedName, span: Span) -> Option<Resolution> {
        if let Some(local) = self.find_local(name) {
            return Some(local);
        }
        let value = self.resolve(name, span)?;
        if let Value::Global(global) = value
            && let GlobalKind::Matcher { builder, .. } = self.world.global(global).kind
        {
            if builder.is_none() {
                let message = format!("the pattern `{name}` cannot be used as an expression");
                self.type_error("one-way-pattern", span, message);
            }
            return builder.map(|builder| Resolution::Value(Value::Global(builder)));
        }
        if let Value::Global(global) = value
            && let global = self.world.global(global)
            && matches!(global.kind, GlobalKind::Field(_))
            && global.scheme.ty.as_function().is_none()
        {
            self.type_error(
                "hidden-field",
                span,
                format!("the field `{name}` has a hidden type, so only a pattern can read it"),
            );
        }
        Some(Resolution::Value(value))
    }

    pub(super) fn instantiate_bound(&mut self, mut bound: Bound, span: Span) -> (Expr, Ty) {
        let mut typed = Vec::new();
        let ty = self.pass_dictionaries(bound.ty, span, &mut typed, &mut bound.overloaded);
        (self.assemble(bound.target.code(), typed), ty)
    }

    fn pass_dictionaries(
        &mut self,
        ty: Ty,
        span: Span,
        typed: &mut Vec<Typed>,
        overloaded: &mut Option<usize>,
    ) -> Ty {
        let mut dictionaries = Vec::new();
        let ty = self.instantiate(ty, span, &mut dictionaries);
        if !dictionaries.is_empty() {
            if let Some(index) = overloaded.take() {
                self.overloaded[index].uses.push(dictionaries.clone());
            }
            typed.push(Typed::Dictionaries(dictionaries));
        }
        ty
    }

    /// Fills the first variable that has a name.
    fn apply_type(
        &mut self,
        ty: Ty,
        written: &ast::Type,
        span: Span,
        typed: &mut Vec<Typed>,
        overloaded: &mut Option<usize>,
    ) -> Ty {
        let argument = self.type_argument(written);
        let mut ty = ty;
        while let Some(poly) = self.store.poly(ty).cloned() {
            let named =
                poly.variables.iter().position(|&variable| !self.store.name(variable).is_empty());
            let mut arguments = self.fresh_types(named.unwrap_or(poly.variables.len()));
            arguments.extend(named.map(|_| argument));
            let mut poly = self.store.specialise(&poly, &arguments);
            if named.is_some() {
                return self.store.forall(poly);
            }
            // Only this context is passed: the body may have variables of its own.
            ty = std::mem::replace(&mut poly.body, argument);
            let context = self.store.forall(poly);
            self.pass_dictionaries(context, span, typed, overloaded);
        }
        let message = format!(
            "`{}` has no declared type variable left for this type",
            self.source.slice(span)
        );
        self.type_error("type-application", written.span, message);
        ty
    }

    /// Checks the arguments, and applies the function to them.
    fn assemble(&mut self, mut code: Expr, typed: Vec<Typed>) -> Expr {
        let mut arguments = Vec::new();
        for step in typed {
            match step {
                Typed::Dictionaries(dictionaries) => {
                    arguments.extend(dictionaries.into_iter().map(Expr::Local))
                }
                Typed::Argument(argument, expected) => {
                    arguments.push(self.check_polymorphic(argument, expected))
                }
                Typed::Dollar(argument, expected, _) if !self.marks_nodes() => {
                    arguments.push(self.check_polymorphic(argument, expected))
                }
                Typed::Dollar(argument, expected, operator) => {
                    let function = code.apply(std::mem::take(&mut arguments));
                    code = self.at(operator.id, Expr::Global(known::DOLLAR));
                    arguments = vec![function, self.check_polymorphic(argument, expected)];
                }
                Typed::Node(node)
                    if !self.marks_nodes() || matches!(node.kind, ExprKind::Paren(_)) => {}
                Typed::Node(node) => {
                    code = self.at(node.id, code.apply(std::mem::take(&mut arguments)))
                }
            }
        }
        code.apply(arguments)
    }
}
