//! Expressions and patterns.

use hfl_syntax::Span;
use hfl_syntax::ast::{self, ExprKind, Ident, NodeId, PatternKind};
use hfl_types::{ConId, GlobalId, GlobalKind, Resolution, Type, Value, known};

use super::{Expr, Gap, Group, Kind, Lowering, Pattern, Rhs, Var};
use crate::shapes::BOOL;

impl Lowering<'_, '_> {
    pub(super) fn expr(&mut self, expr: &ast::Expr) -> Expr {
        self.nested(expr.span, |this| this.form(expr.unparenthesised()))
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ast::Expr>) -> Vec<Expr> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn form(&mut self, expr: &ast::Expr) -> Expr {
        let (span, ty) = (expr.span, self.type_of(expr.id, expr.span));
        let kind = match &expr.kind {
            ExprKind::Var(_) | ExprKind::Con(_) => return self.name(expr, ty),
            ExprKind::Literal(literal) => Kind::Literal(literal.clone()),
            ExprKind::TypeApp(function, _) => {
                let mut head = function.unparenthesised();
                while let ExprKind::TypeApp(inner, _) = &head.kind {
                    head = inner.unparenthesised();
                }
                return self.name(head, ty);
            }
            ExprKind::Typed(inner, _) | ExprKind::Paren(inner) => {
                // A polymorphic annotation checks the expression at other variables than it is used at.
                let inner = self.expr(inner);
                if inner.ty == ty {
                    return inner;
                }
                Kind::Let(Vec::new(), inner.into())
            }
            ExprKind::App(function, arguments) => {
                return self.application(function, arguments, span);
            }
            ExprKind::Binary(binary) => {
                return self.application(&binary.operator, [&binary.left, &binary.right], span);
            }
            ExprKind::LeftSection(operand, operator) => {
                return self.application(operator, [&**operand], span);
            }
            ExprKind::RightSection(operator, operand) => {
                let (operator, operand) = (self.expr(operator), self.expr(operand));
                return self.abstracted(&ty, span, |this, left| {
                    this.apply(operator, vec![left, operand], span)
                });
            }
            ExprKind::Negate(operand) => {
                return Expr::call(Kind::Global(known::NEGATE), vec![self.expr(operand)], ty, span);
            }
            ExprKind::Tuple(parts) => {
                return Expr::call(
                    Kind::Con(known::tuple_con(parts.len())),
                    self.exprs(parts),
                    ty,
                    span,
                );
            }
            ExprKind::TupleSection(parts) => {
                let (types, tuple) = ty.uncurried();
                let parameters: Vec<Var> =
                    types.into_iter().map(|ty| self.temporary(span, ty)).collect();
                let mut missing = parameters.iter();
                let part = |part: &Option<ast::Expr>| match part {
                    Some(part) => self.expr(part),
                    None => self.mention(*missing.next().expect("each gap is a parameter"), span),
                };
                let body = Expr::call(
                    Kind::Con(known::tuple_con(parts.len())),
                    parts.iter().map(part).collect(),
                    tuple.clone(),
                    span,
                );
                return self.lambda(parameters, body, span);
            }
            ExprKind::List(elements) => Kind::List(self.exprs(elements)),
            ExprKind::Range { from, then, to } => {
                let methods = [
                    known::ENUM_FROM,
                    known::ENUM_FROM_THEN,
                    known::ENUM_FROM_TO,
                    known::ENUM_FROM_THEN_TO,
                ];
                let method = methods[usize::from(then.is_some()) + 2 * usize::from(to.is_some())];
                let bounds = self
                    .exprs([Some(&**from), then.as_deref(), to.as_deref()].into_iter().flatten());
                return Expr::call(Kind::Global(method), bounds, ty, span);
            }
            ExprKind::Comprehension(element, statements) => {
                let end =
                    |_: &mut Self| Expr { span, ty: ty.clone(), kind: Kind::List(Vec::new()) };
                return self.comprehension(element, statements, &ty, &end);
            }
            ExprKind::Lambda(patterns, body) => {
                let rhs =
                    ast::Rhs { body: ast::Body::Plain((**body).clone()), bindings: Vec::new() };
                return self.function(
                    &[ast::Clause { id: expr.id, span, patterns: patterns.clone(), rhs }],
                    span,
                );
            }
            ExprKind::LambdaCase(clauses) if !clauses.is_empty() => {
                return self.function(clauses, span);
            }
            ExprKind::Let(decls, body) => {
                Kind::Let(self.local_declarations(decls), self.expr(body).into())
            }
            ExprKind::If(parts) => Kind::If(parts.each_ref().map(|part| self.expr(part)).into()),
            ExprKind::MultiWayIf(guarded) => {
                let gap =
                    Gap { span: guarded[guarded.len() - 1].span, description: "no guard holds" };
                return Expr::matching(self.guarded(guarded), ty, span, gap);
            }
            ExprKind::Case(scrutinee, clauses) => {
                let (value, group) = self.named(scrutinee);
                Kind::Let(vec![group], self.clauses(&[value], clauses, ty.clone(), span).into())
            }
            ExprKind::Do(statements) => return self.statements(statements, &ty),
            ExprKind::Record(con, fields) => return self.construction(con, fields, ty, span),
            ExprKind::Update(record, fields) => return self.update(record, fields, ty, span),
            _ => {
                return self.refuse(span);
            }
        };
        Expr { span, ty, kind }
    }

    /// Gives an expression a name, so that it can be used more than once.
    pub(super) fn named(&mut self, expr: &ast::Expr) -> (Var, Group) {
        let var = self.temporary(expr.span, &BOOL);
        (var, Group { recursive: false, members: vec![self.define(var, |this| this.expr(expr))] })
    }

    /// The function of type `ty` whose result `body` makes from its first parameter.
    pub(super) fn abstracted(
        &mut self,
        ty: &Type,
        span: Span,
        body: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        let Some((from, _)) = ty.as_function() else { return self.refuse(span) };
        let parameter = self.temporary(span, from);
        let argument = self.mention(parameter, span);
        let body = body(self, argument);
        self.lambda(vec![parameter], body, span)
    }

    fn name(&mut self, expr: &ast::Expr, ty: Type) -> Expr {
        let span = expr.span;
        let var = match (self.module.checked.facts.resolution(expr.id), &expr.kind) {
            (Some(Resolution::Local(_)), ExprKind::Var(name)) => self.find(&name.name),
            (Some(Resolution::Value(Value::Con(con))), _) => {
                return Expr { span, ty, kind: Kind::Con(con) };
            }
            (Some(Resolution::Value(Value::Global(global))), _) => match self.core.defining(global)
            {
                None => return self.global(global, ty, span),
                var => var,
            },
            _ => None,
        };
        match var {
            Some(var) => Expr { ty, ..self.mention(var, span) },
            None => self.refuse(span),
        }
    }

    fn global(&mut self, global: GlobalId, ty: Type, span: Span) -> Expr {
        match self.world.global(global).kind {
            _ if global == known::OTHERWISE => Expr { span, ty, kind: Kind::Con(known::TRUE) },
            GlobalKind::Field(tycon) => self.selector(global, tycon, &ty, span),
            _ => Expr { span, ty, kind: Kind::Global(global) },
        }
    }

    fn application<'e>(
        &mut self,
        function: &ast::Expr,
        arguments: impl IntoIterator<Item = &'e ast::Expr>,
        span: Span,
    ) -> Expr {
        let (function, arguments) = (self.expr(function), self.exprs(arguments));
        self.apply(function, arguments, span)
    }

    /// An application. The operators that only decide what is applied or evaluated are spelt out.
    fn apply(&mut self, function: Expr, arguments: Vec<Expr>, span: Span) -> Expr {
        let mut applied = function.apply(arguments, span);
        let Kind::App(head, arguments) = &mut applied.kind else { return applied };
        let Kind::Global(global) = head.kind else { return applied };
        let is_operator = |name: &&str| self.world.library_global("Prelude", name) == Some(global);
        let Some(name) =
            ["$", ".", "&&", "||"].into_iter().find(is_operator).filter(|_| arguments.len() >= 2)
        else {
            return applied;
        };
        let (left, right) = (arguments.remove(0), arguments.remove(0));
        let mut rest = std::mem::take(arguments);
        let constant = |con| Expr { span, ty: BOOL, kind: Kind::Con(con) };
        match name {
            "&&" => Expr {
                span,
                ty: BOOL,
                kind: Kind::If([left, right, constant(known::FALSE)].into()),
            },
            "||" => {
                Expr { span, ty: BOOL, kind: Kind::If([left, constant(known::TRUE), right].into()) }
            }
            "$" => self.apply(left, [right].into_iter().chain(rest).collect(), span),
            _ => {
                let is_applied = !rest.is_empty();
                let argument = is_applied.then(|| rest.remove(0));
                let composed = |this: &mut Self, argument| {
                    let inner = right.span;
                    let inner = this.apply(right, vec![argument], inner);
                    this.apply(left, [inner].into_iter().chain(rest).collect(), span)
                };
                match argument {
                    Some(argument) => composed(self, argument),
                    None => self.abstracted(&applied.ty, span, composed),
                }
            }
        }
    }

    pub(super) fn constructor(&mut self, node: NodeId, span: Span) -> ConId {
        if let Some(Resolution::Value(Value::Con(con))) = self.module.checked.facts.resolution(node)
        {
            return con;
        }
        self.refuse(span);
        known::UNIT_CON
    }

    /// Its variables stay in scope until the caller leaves.
    pub(super) fn pattern(&mut self, pattern: &ast::Pattern) -> Pattern {
        let mut parts = |parts: &[ast::Pattern]| {
            parts.iter().map(|part| self.pattern(part)).collect::<Vec<_>>()
        };
        match &pattern.kind {
            PatternKind::Wildcard => Pattern::Wild,
            PatternKind::Or(_) => {
                self.refuse(pattern.span);
                Pattern::Wild
            }
            PatternKind::Literal(literal) => Pattern::Literal(literal.clone()),
            PatternKind::Tuple(fields) => {
                Pattern::Con(known::tuple_con(fields.len()), parts(fields))
            }
            PatternKind::List(elements) => {
                let cons = |rest, first| Pattern::Con(known::CONS, vec![first, rest]);
                parts(elements).into_iter().rfold(Pattern::Con(known::NIL, Vec::new()), cons)
            }
            PatternKind::Con(_, fields) => {
                let fields = parts(fields);
                Pattern::Con(self.constructor(pattern.id, pattern.span), fields)
            }
            PatternKind::Record(_, fields) => self.record_pattern(pattern, fields),
            PatternKind::Var(name) | PatternKind::As(Ident { name, .. }, _) => {
                let ty = self.type_of(pattern.id, pattern.span);
                let var = self.fresh(name.clone(), pattern.span, ty);
                self.scope.push((name.clone(), var));
                let inner = if let PatternKind::As(_, inner) = &pattern.kind {
                    self.pattern(inner)
                } else {
                    Pattern::Wild
                };
                Pattern::Bind(var, inner.into())
            }
            PatternKind::Paren(inner) | PatternKind::Bang(inner) | PatternKind::Typed(inner, _) => {
                self.pattern(inner)
            }
            PatternKind::Lazy(inner) => {
                let gap =
                    Gap { span: pattern.span, description: "the value does not fit this pattern" };
                Pattern::Lazy(self.pattern(inner).into(), gap)
            }
            PatternKind::View(view, inner) => {
                Pattern::View(self.expr(view).into(), self.pattern(inner).into())
            }
            PatternKind::Chain(..) => {
                self.refuse(pattern.span);
                Pattern::Wild
            }
        }
    }
}

impl Rhs {
    pub(super) fn when(condition: Expr, rest: Rhs) -> Rhs {
        Rhs::Guard(Pattern::Con(known::TRUE, Vec::new()), condition, rest.into())
    }
}
