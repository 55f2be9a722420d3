//! Expressions. Each is checked against a type, which is an unknown when nothing is expected.

use hfl_syntax::ast::{self, ExprKind};
use hfl_syntax::{Extension, Span, with_stack};

use super::clauses::Construct;
use super::{Cause, Checker, Expect, Problem, Reason, Subject};
use crate::scope::Scope;
use crate::store::{Node, Ty};
use crate::{Expr, Resolution, Value, known};

pub(super) const CONDITION: Expect =
    Expect { ty: Ty::known(known::BOOL), reason: Reason::Condition };

impl Checker<'_> {
    /// Checks an expression against a type that has no outer `forall`.
    pub(super) fn check(&mut self, expr: &ast::Expr, expected: Expect) -> Expr {
        with_stack(|| self.trapping(expected.ty, |checker| checker.check_form(expr, expected)))
    }

    pub(super) fn infer(&mut self, expr: &ast::Expr) -> (Expr, Ty) {
        let ty = self.fresh();
        (self.check(expr, ty.into()), ty)
    }

    fn check_form(&mut self, expr: &ast::Expr, expected: Expect) -> Expr {
        let span = expr.span;
        self.note_type(expr.id, expected.ty);
        let code = match &expr.kind {
            ExprKind::Paren(inner) => return self.check(inner, expected),
            ExprKind::Var(_)
            | ExprKind::Con(_)
            | ExprKind::App(..)
            | ExprKind::TypeApp(..)
            | ExprKind::Binary(_)
            | ExprKind::LeftSection(..)
            | ExprKind::Typed(..) => return self.application(expr, expected),
            ExprKind::Literal(literal) => {
                self.literal(literal, span, expected, Subject::Expression)
            }
            // A chain is left only where its fixities could not be resolved, which is already an error.
            ExprKind::Hole | ExprKind::Chain(_) => self.hole(span, expected.ty),
            ExprKind::Negate(operand) => self.negation(operand, span, expected),
            ExprKind::RightSection(operator, operand) => {
                self.right_section(operator, operand, span, expected)
            }
            ExprKind::Tuple(parts) => {
                self.tuple(&parts.iter().map(Some).collect::<Vec<_>>(), span, expected)
            }
            ExprKind::TupleSection(parts) => {
                self.tuple(&parts.iter().map(Option::as_ref).collect::<Vec<_>>(), span, expected)
            }
            ExprKind::List(elements) => {
                self.overloading_list(span, expected, |checker, expected| {
                    checker.list(elements, span, expected)
                })
            }
            ExprKind::Range { from, then, to } => {
                self.overloading_list(span, expected, |checker, expected| {
                    checker.range(from, then.as_deref(), to.as_deref(), span, expected)
                })
            }
            ExprKind::Comprehension(element, statements) => {
                self.comprehension(element, statements, span, expected)
            }
            ExprKind::Lambda(patterns, body) => self.lambda(expr, patterns, body, expected),
            ExprKind::LambdaCase(clauses) => {
                self.function(clauses, Construct::Case.at(expr.id, span), expected)
            }
            ExprKind::Case(scrutinee, clauses) => self.case(expr, scrutinee, clauses, expected),
            ExprKind::Let(decls, body) => self.scoped(|checker| {
                let steps = checker.local_declarations(decls);
                steps.around(checker.check(body, expected))
            }),
            ExprKind::If(parts) => self.conditional(parts, span, expected),
            ExprKind::MultiWayIf(alternatives) => self.multi_way_if(expr, alternatives, expected),
            ExprKind::Do(statements) => (self.applicative_do(statements, span, expected))
                .unwrap_or_else(|| self.do_block(statements, None, span, expected)),
            ExprKind::QualifiedDo(module, statements) => {
                self.do_block(statements, Some(module), span, expected)
            }
            ExprKind::RecursiveDo(statements) => {
                self.do_block(&self.segmented(statements), None, span, expected)
            }
            ExprKind::Select(record, field) => self.selection(record, field, expected),
            ExprKind::Projection(fields) => self.projection(fields, span, expected),
            ExprKind::Template(name) => self.template(name.as_ref(), span, expected),
            ExprKind::Record(con, fields) => self.construction(con, fields, span, expected),
            ExprKind::Update(record, fields) => self.update(expr, record, fields, expected),
        };
        self.at(expr.id, code)
    }

    pub(super) fn hole(&mut self, span: Span, ty: Ty) -> Expr {
        if !self.scope.options.probe {
            self.report(Problem::Hole { span, ty });
        }
        Expr::call(known::MISSING_METHOD, [Expr::text("a hole was reached")])
    }

    /// The element type of something that is a list.
    pub(super) fn list_element(&mut self, subject: Subject, span: Span, expected: Expect) -> Ty {
        if let Node::App(list, element) = self.store.node(expected.ty)
            && self.store.node(list) == Node::Con(known::LIST)
        {
            return element;
        }
        let element = self.fresh();
        let list = self.store.list(element);
        self.expect(subject, span, list, expected);
        element
    }

    fn list(&mut self, elements: &[ast::Expr], span: Span, expected: Expect) -> Expr {
        let element = self.list_element(Subject::Expression, span, expected);
        Expr::List(self.elements(elements.iter(), Expect::new(element, expected.reason)))
    }

    /// Checks expressions that have one type, which the first decides if nothing else does.
    fn elements<'e>(
        &mut self,
        elements: impl Iterator<Item = &'e ast::Expr>,
        mut expected: Expect,
    ) -> Vec<Expr> {
        let check = |element: &ast::Expr| {
            let decides = self.store.is_meta(expected.ty);
            let code = self.check(element, expected);
            if decides {
                expected.reason = Reason::Element(element.span);
            }
            code
        };
        elements.map(check).collect()
    }

    fn range(
        &mut self,
        from: &ast::Expr,
        then: Option<&ast::Expr>,
        to: Option<&ast::Expr>,
        span: Span,
        expected: Expect,
    ) -> Expr {
        let method = match (then, to) {
            (None, None) => known::ENUM_FROM,
            (Some(_), None) => known::ENUM_FROM_THEN,
            (None, Some(_)) => known::ENUM_FROM_TO,
            (Some(_), Some(_)) => known::ENUM_FROM_THEN_TO,
        };
        let element = self.list_element(Subject::Expression, span, expected);
        let bounds = self.elements(
            [from].into_iter().chain(then).chain(to),
            Expect::new(element, expected.reason),
        );
        Expr::method(method, self.want_class(known::ENUM, element, span, Cause::Range), bounds)
    }

    /// The types of a tuple's components, and of the tuple; none if it is too large.
    pub(super) fn tuple_types(&mut self, size: usize, span: Span) -> Option<(Vec<Ty>, Ty)> {
        if size > known::LARGEST_TUPLE {
            self.error(Scope::tuple_too_large(span));
            return None;
        }
        let components = self.fresh_types(size);
        let tuple = self.store.apply(Ty::known(known::tuple_type(size)), &components);
        Some((components, tuple))
    }

    /// A tuple, which is a function of any parts that are left out.
    fn tuple(&mut self, parts: &[Option<&ast::Expr>], span: Span, expected: Expect) -> Expr {
        let Some((components, tuple)) = self.tuple_types(parts.len(), span) else {
            return Expr::default();
        };
        let missing: Vec<Ty> = parts
            .iter()
            .zip(&components)
            .filter(|(part, _)| part.is_none())
            .map(|(_, &ty)| ty)
            .collect();
        let actual = self.store.curried(&missing, tuple);
        self.expect(Subject::Expression, span, actual, expected);
        let (mut parameters, mut shared, mut fields) = (Vec::new(), Vec::new(), Vec::new());
        for (part, &ty) in parts.iter().zip(&components) {
            match part.map(|part| self.check(part, Expect::new(ty, expected.reason))) {
                Some(code) if missing.is_empty() => fields.push(code),
                code => {
                    let local = self.local();
                    fields.push(Expr::Local(local));
                    match code {
                        Some(code) => shared.push((local, code)),
                        None => parameters.push(local),
                    }
                }
            }
        }
        Expr::sharing(shared, Expr::lambda(parameters, Expr::tuple(fields)))
    }

    fn right_section(
        &mut self,
        operator: &ast::Expr,
        operand: &ast::Expr,
        span: Span,
        expected: Expect,
    ) -> Expr {
        let (function, ty) = self.infer(operator);
        let sides = self
            .split_function(ty, span)
            .and_then(|(left, rest)| Some((left, self.split_function(rest, span)?)));
        let (left, (right, result)) = sides.unwrap_or_else(|| {
            let takes = usize::from(self.store.as_function(ty).is_some());
            self.report(Problem::TooManyArguments {
                function: operator.span,
                ty,
                takes,
                extra: operand.span,
            });
            (self.fresh(), (self.fresh(), self.fresh()))
        });
        let actual = self.store.function(left, result);
        self.expect(Subject::Expression, span, actual, expected);
        let argument =
            self.check_polymorphic(operand, Expect::new(right, Reason::Operand(operator.span, 1)));
        let parameter = self.local();
        let section = |argument| {
            Expr::lambda([parameter], function.apply([Expr::Local(parameter), argument]))
        };
        if matches!(
            operand.kind,
            ExprKind::Literal(ast::Literal::Integer(_) | ast::Literal::Char(_))
        ) {
            return section(argument);
        }
        let shared = self.local();
        Expr::sharing([(shared, argument)], section(Expr::Local(shared)))
    }

    fn negation(&mut self, operand: &ast::Expr, span: Span, expected: Expect) -> Expr {
        if self.scope.has(Extension::RebindableSyntax) {
            let (negate, [ty]) = self.rebound("negate", span, expected);
            return negate.apply([self.check(operand, ty.into())]);
        }
        let dictionary = self.want_class(known::NUM, expected.ty, span, Cause::Negation);
        Expr::method(known::NEGATE, dictionary, [self.check(operand, expected)])
    }

    fn conditional(&mut self, parts: &[ast::Expr; 3], span: Span, mut expected: Expect) -> Expr {
        if self.scope.has(Extension::RebindableSyntax) {
            let (function, types) = self.rebound::<3>("ifThenElse", span, expected);
            return function
                .apply(parts.iter().zip(types).map(|(part, ty)| self.check(part, ty.into())));
        }
        let [condition, yes, no] = parts;
        Expr::If(Box::new([
            self.check(condition, CONDITION),
            self.branch(yes, &mut expected),
            self.branch(no, &mut expected),
        ]))
    }

    /// Checks one of several results. If it is the one to decide their type, the others are told so.
    pub(super) fn branch(&mut self, expr: &ast::Expr, expected: &mut Expect) -> Expr {
        let decides = self.store.is_meta(expected.ty);
        let code = self.check_polymorphic(expr, *expected);
        if decides {
            expected.reason = Reason::Branch(expr.span);
        }
        code
    }

    /// Under `RebindableSyntax`, the function in scope that some syntax calls, and the types of its arguments.
    pub(super) fn rebound<const N: usize>(
        &mut self,
        name: &str,
        span: Span,
        result: Expect,
    ) -> (Expr, [Ty; N]) {
        let function = self.lookup(&ast::QualifiedName::plain(name), span);
        self.implied_call(function, span, result)
    }

    /// As [`rebound`](Self::rebound), for a bundled function that needs no import.
    pub(super) fn bundled<const N: usize>(
        &mut self,
        module: &str,
        name: &str,
        span: Span,
        result: Expect,
    ) -> (Expr, [Ty; N]) {
        let global = self.world.library_global(module, name).expect("the libraries define it");
        self.implied_call(Some(Resolution::Value(Value::Global(global))), span, result)
    }

    pub(super) fn implied_call<const N: usize>(
        &mut self,
        function: Option<Resolution>,
        span: Span,
        result: Expect,
    ) -> (Expr, [Ty; N]) {
        let parameters = std::array::from_fn(|_| self.fresh());
        let Some(bound) = function.map(|name| *self.bound(name)) else {
            return (Expr::default(), parameters);
        };
        let ty = self.store.curried(&parameters, result.ty);
        let (code, actual) = self.instantiate_bound(bound, span);
        self.expect(Subject::Expression, span, actual, ty.into());
        (code, parameters)
    }
}
