//! Which point-free definitions can be traced as if they named their arguments.
//!
//! `total = sum . map price` can. `fib = (table !!) where table = …` cannot: it would build its
//! table again for each call.

use hfl_load::UserModule;
use hfl_syntax::ast::{Body, Clause, Decl, DeclKind, Expr, ExprKind};
use hfl_syntax::with_stack;
use hfl_types::{Resolution, Value, World};

/// Whether a clause has no patterns, and does no work that its calls would share.
pub(crate) fn shares_nothing(world: &World, module: &UserModule, clause: &Clause) -> bool {
    let code = Code { world, module, local: &clause.rhs.bindings };
    let Body::Plain(body) = &clause.rhs.body else { return false };
    clause.patterns.is_empty()
        && clause.rhs.bindings.iter().all(|decl| code.is_cheap_declaration(decl))
        && code.is_cheap_function(body, 0)
}

struct Code<'a> {
    world: &'a World,
    module: &'a UserModule,
    local: &'a [Decl],
}

impl Code<'_> {
    fn is_cheap_declaration(&self, decl: &Decl) -> bool {
        match &decl.kind {
            DeclKind::Function(function) => {
                let first = &function.clauses[0];
                let is_cheap = matches!(&first.rhs.body, Body::Plain(body) if self.is_cheap(body));
                !first.patterns.is_empty() || is_cheap && first.rhs.bindings.is_empty()
            }
            other => !matches!(other, DeclKind::Pattern(..)),
        }
    }

    fn is_cheap(&self, expr: &Expr) -> bool {
        with_stack(|| match &expr.kind {
            ExprKind::Var(_) | ExprKind::Con(_) | ExprKind::Literal(_) => true,
            ExprKind::Paren(inner) | ExprKind::Negate(inner) => self.is_cheap(inner),
            ExprKind::Tuple(parts) | ExprKind::List(parts) => {
                parts.iter().all(|it| self.is_cheap(it))
            }
            _ => self.is_cheap_function(expr, 0),
        })
    }

    /// Whether an expression, given some arguments, only waits for more.
    fn is_cheap_function(&self, expr: &Expr, given: usize) -> bool {
        let ty = self.module.checked.facts.type_of(expr.id);
        if given == 0 && ty.is_none_or(|ty| ty.as_function().is_none()) {
            return false;
        }
        match &expr.kind {
            ExprKind::Lambda(patterns, _) => given < patterns.len(),
            ExprKind::LambdaCase(_) => given == 0,
            ExprKind::Con(_) => true,
            ExprKind::Var(name) => self.is_library(expr) || given < self.arity(&name.name),
            ExprKind::Paren(inner) | ExprKind::Typed(inner, _) => {
                self.is_cheap_function(inner, given)
            }
            ExprKind::App(function, arguments) => {
                arguments.iter().all(|it| self.is_cheap(it))
                    && self.is_cheap_function(function, given + arguments.len())
            }
            ExprKind::Binary(sides) => {
                self.is_cheap(&sides.left)
                    && self.is_cheap(&sides.right)
                    && self.is_cheap_function(&sides.operator, given + 2)
            }
            ExprKind::LeftSection(left, right) | ExprKind::RightSection(left, right) => {
                self.is_cheap(left) && self.is_cheap(right)
            }
            _ => false,
        }
    }

    fn is_library(&self, name: &Expr) -> bool {
        let resolution = self.module.checked.facts.resolution(name.id);
        matches!(resolution, Some(Resolution::Value(Value::Global(global)))
            if self.world.is_library(self.world.global(global).module))
    }

    /// How many patterns the function of this name has, in the `where` or else in the module.
    fn arity(&self, name: &str) -> usize {
        let patterns = |decl: &Decl| match &decl.kind {
            DeclKind::Function(it) if it.name.name == name => Some(it.clauses[0].patterns.len()),
            _ => None,
        };
        self.local.iter().chain(&self.module.syntax.decls).find_map(patterns).unwrap_or(0)
    }
}
