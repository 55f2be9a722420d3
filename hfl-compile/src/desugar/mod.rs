//! From the checker's tree to core: patterns become cases, and newtypes disappear.

mod foreign;
mod matching;

use hfl_syntax::ast::NodeId;
use hfl_syntax::with_stack;
use hfl_types::{self as typed, Binding, ConId, Group, LocalId, World};

use crate::core::{Body, Expr, Literal, Shape, Var};

/// Which source expressions leave a trace in the code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tracing {
    /// None, as in library code.
    Off,
    /// A call of a partial function knows its place.
    Blame,
    /// Every expression is counted, too.
    Count,
}

pub(crate) fn desugar(world: &World, binding: &Binding, tracing: Tracing) -> Body {
    let locals = (0..binding.locals).map(Var).collect();
    let mut desugarer = Desugarer { world, tracing, locals, variables: binding.locals };
    let expr = desugarer.expr(&binding.body);
    Body::new(expr, desugarer.variables)
}

struct Desugarer<'a> {
    world: &'a World,
    tracing: Tracing,
    /// A pattern's variable is another name for the value that it matched.
    locals: Vec<Var>,
    variables: u32,
}

impl Desugarer<'_> {
    fn fresh(&mut self) -> Var {
        self.variables += 1;
        Var(self.variables - 1)
    }

    fn fresh_many(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.fresh()).collect()
    }

    fn local(&self, local: LocalId) -> Var {
        self.locals[local.index()]
    }

    fn expr(&mut self, expr: &typed::Expr) -> Expr {
        with_stack(|| self.head(expr, None))
    }

    fn exprs(&mut self, exprs: &[typed::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    /// `call` is the whole source call that this expression is the function of.
    fn head(&mut self, expr: &typed::Expr, call: Option<NodeId>) -> Expr {
        match expr {
            typed::Expr::Local(local) => Expr::Var(self.local(*local)),
            typed::Expr::Global(global) => Expr::Global((*global).into(), self.blame(call)),
            typed::Expr::Con(con) => self.constructor(*con),
            typed::Expr::Lit(literal) => Expr::Lit(literal.into()),
            typed::Expr::App(function, arguments) => {
                let function = with_stack(|| self.head(function, call));
                Expr::app(function, self.exprs(arguments))
            }
            typed::Expr::Lam(params, body) => {
                Expr::lam(params.iter().map(|&param| self.local(param)).collect(), self.expr(body))
            }
            typed::Expr::List(elements) if elements.is_empty() => {
                self.constructor(hfl_types::known::NIL)
            }
            typed::Expr::List(elements) => Expr::List(self.exprs(elements)),
            typed::Expr::Let(group, body) => self.group(group, |this| this.expr(body)),
            typed::Expr::If(parts) => {
                let [condition, yes, no] = parts.each_ref().map(|part| self.expr(part));
                Expr::branch(condition, self.fresh(), yes, no)
            }
            typed::Expr::Match(matching) => self.matching(matching),
            typed::Expr::At(node, inner) => {
                let inner = self.head(inner, call.or(Some(*node)));
                self.tick(*node, inner)
            }
            typed::Expr::Dictionary(members) => Expr::Con(Shape::RECORD, self.exprs(members)),
            typed::Expr::Select { index, dictionary, .. } => {
                Expr::Select(*index, Box::new(self.expr(dictionary)))
            }
            typed::Expr::Foreign { name, arity, effect } => {
                self.foreign(name, *arity as usize, *effect)
            }
        }
    }

    fn blame(&self, node: Option<NodeId>) -> Option<NodeId> {
        node.filter(|_| self.tracing != Tracing::Off)
    }

    fn tick(&self, node: NodeId, expr: Expr) -> Expr {
        if self.tracing == Tracing::Count { Expr::Tick(node, Box::new(expr)) } else { expr }
    }

    fn group(&mut self, group: &Group, scope: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let bindings: Vec<_> = group
            .bindings
            .iter()
            .map(|(local, value)| (self.local(*local), self.expr(value)))
            .collect();
        let body = scope(self);
        if group.recursive { Expr::LetRec(bindings, Box::new(body)) } else { lets(bindings, body) }
    }

    /// A constructor as a function, which evaluates its strict fields.
    fn constructor(&mut self, id: ConId) -> Expr {
        let con = self.world.con(id);
        let params = self.fresh_many(con.arity());
        if con.newtype {
            return Expr::lam(params.clone(), Expr::Var(params[0]));
        }
        let field = |(index, &param)| if con.is_strict(index) { self.fresh() } else { param };
        let fields: Vec<Var> = params.iter().enumerate().map(field).collect();
        let value = Expr::Con(Shape::of(id, con), variables(&fields));
        let strict = params.iter().zip(fields).filter(|(param, field)| *param != field);
        let body =
            strict.rfold(value, |body, (&param, field)| Expr::force(Expr::Var(param), field, body));
        Expr::lam(params, body)
    }
}

fn variables(vars: &[Var]) -> Vec<Expr> {
    vars.iter().copied().map(Expr::Var).collect()
}

fn lets(bindings: Vec<(Var, Expr)>, body: Expr) -> Expr {
    bindings.into_iter().rfold(body, |body, (var, value)| Expr::let_(var, value, body))
}

impl From<&typed::Literal> for Literal {
    fn from(literal: &typed::Literal) -> Literal {
        match literal {
            typed::Literal::Integer(value) => Literal::Integer(value.clone()),
            typed::Literal::Double(value) => Literal::Double(*value),
            typed::Literal::Char(code) => Literal::Char(*code),
            typed::Literal::String(codes) => Literal::String(codes.as_slice().into()),
        }
    }
}
