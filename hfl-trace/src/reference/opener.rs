//! Getting at a local definition from outside.

use hfl_syntax::with_stack;
use hfl_types::visit::VisitMut;
use hfl_types::{Clause, Expr, Failure, Group, LocalId, Match, ModuleId, Rhs, known};
use rustc_hash::FxHashMap;

use crate::definitions::{DefinitionId, Definitions};

/// Makes a definition give one of its local definitions in place of its result.
pub(super) struct Opener<'a> {
    pub definitions: &'a Definitions,
    pub module: ModuleId,
    pub variables: u32,
    /// How many parameters each definition on the way takes.
    pub lambdas: Vec<usize>,
}

impl Opener<'_> {
    /// `way` leads from a definition inside this one to the one that is wanted.
    pub fn open(&mut self, definition: &Expr, way: &[DefinitionId]) -> Option<Expr> {
        self.lambdas.push(0);
        self.parameters(definition, way)
    }

    fn parameters(&mut self, code: &Expr, way: &[DefinitionId]) -> Option<Expr> {
        match code {
            Expr::Lam(parameters, body) => {
                *self.lambdas.last_mut()? += parameters.len();
                Some(Expr::Lam(parameters.clone(), Box::new(self.parameters(body, way)?)))
            }
            Expr::Let(group, body) => {
                Some(Expr::Let(group.clone(), Box::new(self.parameters(body, way)?)))
            }
            clauses => self.expr(clauses, way),
        }
    }

    fn expr(&mut self, expr: &Expr, way: &[DefinitionId]) -> Option<Expr> {
        with_stack(|| match expr {
            Expr::At(_, inner) => self.expr(inner, way),
            Expr::App(function, arguments) => {
                arguments.iter().chain([&**function]).find_map(|it| self.expr(it, way))
            }
            Expr::List(parts) => parts.iter().find_map(|it| self.expr(it, way)),
            Expr::If(parts) => parts.iter().find_map(|it| self.expr(it, way)),
            Expr::Let(group, body) => {
                let inner = self.group(group, way).or_else(|| self.expr(body, way))?;
                Some(Expr::Let(group.clone(), Box::new(inner)))
            }
            Expr::Match(matching) => {
                let Match { scrutinees, clauses, .. } = &**matching;
                let clause = clauses.iter().find_map(|Clause { patterns, rhs }| {
                    Some(Clause { patterns: patterns.clone(), rhs: self.rhs(rhs, way)? })
                });
                let Some(clause) = clause else {
                    return scrutinees.iter().find_map(|it| self.expr(it, way));
                };
                // Applying what is no function stops the machine, which then has no opinion.
                let failure = Failure::Else(Expr::Con(known::UNIT_CON).apply([Expr::default()]));
                Some(Expr::Match(Box::new(Match {
                    scrutinees: scrutinees.clone(),
                    clauses: vec![clause],
                    failure,
                })))
            }
            _ => None,
        })
    }

    fn rhs(&mut self, rhs: &Rhs, way: &[DefinitionId]) -> Option<Rhs> {
        with_stack(|| match rhs {
            Rhs::Body(body) => self.expr(body, way).map(Rhs::Body),
            Rhs::At(_, rest) => self.rhs(rest, way),
            Rhs::First(all) => all.iter().find_map(|it| self.rhs(it, way)),
            Rhs::Guard(pat, value, rest) => {
                Some(Rhs::Guard(pat.clone(), value.clone(), Box::new(self.rhs(rest, way)?)))
            }
            Rhs::Let(group, rest) => {
                let inner =
                    self.group(group, way).map(Rhs::Body).or_else(|| self.rhs(rest, way))?;
                Some(Rhs::Let(group.clone(), Box::new(inner)))
            }
        })
    }

    fn group(&mut self, group: &Group, way: &[DefinitionId]) -> Option<Expr> {
        let (local, code) = group
            .bindings
            .iter()
            .find(|(_, code)| self.definitions.recognise(self.module, code) == Some(way[0]))?;
        if way.len() == 1 {
            return Some(Expr::Local(*local));
        }
        // The group stays, so the copy of its code needs variables of its own.
        let mut copy = self.open(code, &way[1..])?;
        Renamer { names: FxHashMap::default(), variables: &mut self.variables }
            .visit_expr(&mut copy);
        Some(copy)
    }
}

struct Renamer<'a> {
    names: FxHashMap<LocalId, LocalId>,
    variables: &'a mut u32,
}

impl VisitMut for Renamer<'_> {
    fn visit_binder(&mut self, local: &mut LocalId) {
        self.names.insert(*local, LocalId(*self.variables));
        *local = LocalId(*self.variables);
        *self.variables += 1;
    }

    fn visit_expr(&mut self, expr: &mut Expr) {
        if let Expr::Local(local) = expr {
            *local = *self.names.get(local).unwrap_or(local);
        }
        self.walk_expr(expr);
    }
}
