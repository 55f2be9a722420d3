//! Turns operator chains into binary nodes.

mod associate;
mod scope;

use std::mem::take;

use self::associate::{Operator, Pending};
use self::scope::Scope;
use crate::ast::*;
use crate::visit::VisitMut;
use crate::{Diagnostic, Name, Span};

const CONS: Fixity = Fixity { associativity: Associativity::Right, precedence: 5 };
const NEGATION: Fixity = Fixity { associativity: Associativity::Left, precedence: 6 };

/// Replaces every operator chain by binary nodes. `imported` gives the fixity of a name that
/// the module does not define.
pub fn resolve_fixities(
    module: &mut Module,
    imported: impl Fn(&QualifiedName) -> Fixity,
) -> Vec<Diagnostic> {
    let mut resolver = Resolver::new(&imported);
    resolver.module = module.name().into();
    resolver.top_level.declare(&module.decls);
    resolver.walk_module(module);
    resolver.errors
}

/// [`resolve_fixities`] for a lone expression; `in_scope` knows every free operator.
pub fn resolve_expression_fixities(
    expression: &mut Expr,
    in_scope: impl Fn(&QualifiedName) -> Fixity,
) -> Vec<Diagnostic> {
    let mut resolver = Resolver::new(&in_scope);
    resolver.visit_expr(expression);
    resolver.errors
}

struct Resolver<'a> {
    imported: &'a dyn Fn(&QualifiedName) -> Fixity,
    module: Name,
    top_level: Scope,
    local: Scope,
    errors: Vec<Diagnostic>,
}

/// An operator's node, but for its last operand.
enum Partial {
    Binary(NodeId, Expr, Expr),
    Negate(NodeId, Span),
}

impl Partial {
    fn complete(self, right: Expr) -> Expr {
        let end = right.span;
        let (id, start, kind) = match self {
            Partial::Negate(id, minus) => (id, minus, ExprKind::Negate(right.into())),
            Partial::Binary(id, left, operator) => {
                (id, left.span, ExprKind::Binary(Binary { left, operator, right }.into()))
            }
        };
        Expr { id, span: start.to(end), kind }
    }
}

impl<'a> Resolver<'a> {
    fn new(imported: &'a dyn Fn(&QualifiedName) -> Fixity) -> Self {
        let (module, top_level, local, errors) = Default::default();
        Self { imported, module, top_level, local, errors }
    }

    fn operator(&self, name: &QualifiedName, span: Span) -> Operator {
        let own = match &name.qualifier {
            None if name.name == ":" => Some(CONS),
            None => self.local.get(&name.name).or_else(|| self.top_level.get(&name.name)),
            Some(qualifier) if *qualifier == self.module => self.top_level.get(&name.name),
            Some(_) => None,
        };
        Operator {
            name: name.name.clone(),
            span,
            fixity: own.unwrap_or_else(|| (self.imported)(name)),
        }
    }

    fn expr_operator(&self, operator: &Expr) -> Operator {
        match &operator.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => self.operator(name, operator.span),
            _ => unreachable!("an operator is a name"),
        }
    }

    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let mark = self.local.mark();
        walk(self);
        self.local.leave(mark);
    }

    fn associate(&mut self, items: Vec<ChainItem>) -> Expr {
        let mut pending = Pending::new();
        let mut operand = Expr::default();
        for item in items {
            match item {
                ChainItem::Operand(next) => operand = next,
                ChainItem::Operator(name, id) => {
                    let operator = self.expr_operator(&name);
                    let left = pending.reduce(
                        take(&mut operand),
                        Some(&operator),
                        &mut self.errors,
                        Partial::complete,
                    );
                    pending.push(operator, Partial::Binary(id, left, name));
                }
                ChainItem::Minus(span, id) => {
                    let minus = negation(span);
                    if let Some(before) =
                        pending.last().filter(|it| it.binds_before(&minus) != Some(false))
                    {
                        let advice = "Put a negative operand in brackets, as in `x * (-1)`.";
                        self.errors.push(before.clash(&minus).note(advice));
                    }
                    pending.push(minus, Partial::Negate(id, span));
                }
            }
        }
        pending.reduce(operand, None, &mut self.errors, Partial::complete)
    }

    /// A section's operator must bind less tightly than any in its operand.
    fn check_section(&mut self, operator: &Expr, operand: &Expr, operand_is_left: bool) {
        let inner = match &operand.kind {
            ExprKind::Binary(binary) => self.expr_operator(&binary.operator),
            ExprKind::Negate(_) => negation(Span { end: operand.span.start + 1, ..operand.span }),
            _ => return,
        };
        let outer = self.expr_operator(operator);
        let (left, right) = if operand_is_left { (inner, outer) } else { (outer, inner) };
        if left.binds_before(&right) != Some(operand_is_left) {
            self.errors.push(left.clash(&right).note("Put the section's operand in brackets."));
        }
    }

    /// Associates a chain of patterns or types, which have no negation.
    fn associate_links<Op, T>(
        &mut self,
        first: T,
        links: Vec<(Op, NodeId, T)>,
        describe: impl Fn(&Self, &Op) -> Operator,
        complete: impl Fn((T, Op, NodeId), T) -> T,
    ) -> T {
        let mut pending = Pending::new();
        let mut operand = first;
        for (name, id, next) in links {
            let operator = describe(self, &name);
            let left = pending.reduce(operand, Some(&operator), &mut self.errors, &complete);
            pending.push(operator, (left, name, id));
            operand = next;
        }
        pending.reduce(operand, None, &mut self.errors, complete)
    }

    fn type_operator(&self, operator: &Type) -> Operator {
        match &operator.kind {
            TypeKind::Con(name) | TypeKind::Promoted(name) => self.operator(name, operator.span),
            TypeKind::Var(name) => {
                Operator { name: name.clone(), span: operator.span, fixity: Fixity::default() }
            }
            _ => unreachable!("an operator is a name"),
        }
    }
}

fn negation(span: Span) -> Operator {
    Operator { name: "-".into(), span, fixity: NEGATION }
}

impl VisitMut for Resolver<'_> {
    fn visit_local_decls(&mut self, decls: &mut Vec<Decl>) {
        self.local.declare(decls);
        decls.iter_mut().for_each(|decl| self.visit_decl(decl));
    }

    fn visit_decl(&mut self, decl: &mut Decl) {
        if let DeclKind::Pattern(pattern, rhs) = &mut decl.kind {
            // Its variables were bound, with their fixities, along with its neighbours'.
            self.scoped(|this| this.visit_pattern(pattern));
            self.scoped(|this| this.walk_rhs(rhs));
        } else {
            self.scoped(|this| this.walk_decl(decl));
        }
    }

    fn visit_clause(&mut self, clause: &mut Clause) {
        self.scoped(|this| this.walk_clause(clause));
    }

    fn visit_guarded(&mut self, guarded: &mut Guarded) {
        self.scoped(|this| this.walk_guarded(guarded));
    }

    fn visit_expr(&mut self, expr: &mut Expr) {
        self.scoped(|this| this.walk_expr(expr));
        match &mut expr.kind {
            ExprKind::Chain(items) => *expr = self.associate(take(items)),
            ExprKind::LeftSection(operand, operator) => self.check_section(operator, operand, true),
            ExprKind::RightSection(operator, operand) => {
                self.check_section(operator, operand, false)
            }
            _ => {}
        }
    }

    fn visit_pattern(&mut self, pattern: &mut Pattern) {
        self.walk_pattern(pattern);
        match &mut pattern.kind {
            PatternKind::Var(name) | PatternKind::As(Ident { name, .. }, _) => {
                self.local.bind(name, Fixity::default())
            }
            PatternKind::Chain(first, links) => {
                *pattern = self.associate_links(
                    take(&mut **first),
                    take(links),
                    |this, operator| this.operator(&operator.name, operator.span),
                    |(left, operator, id), right| Pattern {
                        id,
                        span: left.span.to(right.span),
                        kind: PatternKind::Con(operator, vec![left, right]),
                    },
                );
            }
            _ => {}
        }
    }

    fn visit_type(&mut self, ty: &mut Type) {
        self.walk_type(ty);
        if let TypeKind::Chain(first, links) = &mut ty.kind {
            *ty = self.associate_links(
                take(&mut **first),
                take(links),
                Self::type_operator,
                |(left, operator, id), right| Type {
                    id,
                    span: left.span.to(right.span),
                    kind: TypeKind::App(operator.into(), vec![left, right]),
                },
            );
        }
    }
}
