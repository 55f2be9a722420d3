//! Expressions that may have no value.
//!
//! A function that never returns has every result type, `{v | false}` included. A lazy program
//! can name such a result and go on, so what its type says is assumed only on paths that
//! evaluate it. Where it is passed or stored unevaluated, an arbitrary value stands for it.

use hfl_types::{GlobalId, Type, known};

use super::{Generator, Value};
use crate::core::{Definition, Expr, Kind, Rhs, Var};
use crate::horn::{Demand, Env, Role};
use crate::refined::Refined;
use crate::shapes;

/// Why something may have no value, in order of gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// It uses `undefined`, which stands for code to come. A stated type is then believed.
    Stub,
    Diverges,
}

impl Expr {
    /// The name that it is, whatever its parameters are: as in `f x = undefined`.
    fn lone_name(&self) -> Option<GlobalId> {
        let mut rhs = match &self.kind {
            Kind::Lambda(_, body) => return body.lone_name(),
            Kind::Match(rhs, None) => &**rhs,
            Kind::Global(global) => return Some(*global),
            _ => return None,
        };
        while let Rhs::Guard(_, _, rest) = rhs {
            rhs = rest;
        }
        if let Rhs::Body(body) = rhs { body.lone_name() } else { None }
    }
}

impl Generator<'_> {
    pub(super) fn doubt(&self, expr: &Expr) -> Doubt {
        let mut worst = Doubt::None;
        expr.any(&mut |part| {
            worst = worst.max(match part.kind {
                Kind::Var(var) if self.may_loop(var) => Doubt::Diverges,
                Kind::Var(var) => self.bound.get(&var).map_or(Doubt::None, |bound| bound.doubt),
                Kind::Global(global) if self.is_placeholder(global) => Doubt::Stub,
                Kind::Global(global) if self.conjures(global) => Doubt::Diverges,
                _ => Doubt::None,
            });
            worst == Doubt::Diverges
        });
        worst
    }

    pub(super) fn may_loop(&self, var: Var) -> bool {
        let variable = self.core.variable(var);
        let is_trusted = variable.ty.as_function().is_some()
            && self.flags[variable.site.module].no_termination
            && !variable.notes.lazy;
        self.looping.contains(&var) || variable.recursive && variable.arity == 0 && !is_trusted
    }

    fn is_placeholder(&self, global: GlobalId) -> bool {
        let row = self.core.world.global(global);
        matches!(row.name.as_str(), "undefined" | "unsafeError")
            && self.core.world.is_library(row.module)
    }

    /// Whether a definition is left to be written, in a module that has annotations.
    pub(super) fn is_unwritten(&self, Definition { var, body, .. }: &Definition) -> bool {
        let module = self.core.variable(*var).site.module;
        !self.core.annotations[module].is_empty()
            && body.lone_name().is_some_and(|it| self.is_placeholder(it))
    }

    /// Whether a global stands for code to come. In a definition that is neither annotated nor
    /// wholly unwritten, `undefined` is only a crash.
    pub(super) fn is_stub(&self, global: GlobalId) -> bool {
        let is_annotated = self.core.variable(self.owner).notes.signature.is_some();
        let is_explicit = self.core.world.global(global).name != "undefined";
        self.is_placeholder(global) && (is_explicit || is_annotated || self.is_unwritten)
    }

    /// Whether the type of an unknown function promises a value that it may have no way to get,
    /// as those of `throw` and `Map.findMin` do. Refining that variable gives `false`.
    fn conjures(&self, global: GlobalId) -> bool {
        let world = self.core.world;
        let row = world.global(global);
        let mut waiting = vec![row.scheme.ty.uncurried().1];
        while let Some(ty) = waiting.pop() {
            match ty {
                Type::Var(id, _)
                    if shapes::is_parametric(*id, &row.scheme.context, &row.scheme.ty) =>
                {
                    return row.name == "crash" || !self.specs.is_listed(global);
                }
                Type::Con(con, parts) if known::tuple_size(*con).is_some() => waiting.extend(parts),
                _ => {}
            }
        }
        false
    }

    /// The value of an expression that may never be evaluated.
    pub(super) fn unevaluated(&mut self, env: &mut Env, expr: &Expr) -> Value {
        if self.doubt(expr) == Doubt::None {
            return self.evaluate(env, expr);
        }
        if let Kind::Var(var) = expr.kind
            && let Some(bound) = self.bound.get(&var)
            && let Some(term) = bound.term.clone().filter(|_| bound.ty.erased() == expr.ty)
        {
            return Value { ty: bound.ty.of(&term).if_it_diverges(), term };
        }
        let mut ty = Refined::holes(self.vocabulary(), &expr.ty).if_it_diverges();
        self.fill(*env, &mut ty, Role::Join, false);
        self.check(*env, expr, &ty, Demand::Flow);
        self.fresh(env, &ty, self.describe(expr.span))
    }
}
