//! The small expressions that can be written at a node.

use hfl_syntax::ast::{Expr, ExprKind, Literal, QualifiedName};
use hfl_types::{Resolution, Type, known};

use super::{Mutator, costs, is_string};
use crate::NodeIndex;
use crate::build::{self, apply, integer, name_of, named, plain};
use crate::scope::Named;

/// How many of the nearest variables, and of the program's own names, are tried.
const NAMES_TRIED: usize = 40;

/// An expression that an edit may use.
#[derive(Clone, Debug)]
pub struct Term {
    /// The expression.
    pub expr: Expr,
    /// What it adds to the cost of the edit.
    pub cost: f64,
}

/// A term whose type is known.
#[derive(Clone)]
pub(super) struct Typed {
    pub term: Term,
    pub ty: Type,
    /// The values that it had in failing tests.
    pub seen: Vec<Literal>,
}

impl Term {
    pub(super) fn new(expr: Expr, cost: f64) -> Self {
        Self { expr, cost }
    }
}

impl<'a> Mutator<'a, '_> {
    fn uses(self, name: &QualifiedName) -> impl Iterator<Item = NodeIndex> {
        let nodes = self.outline.units[self.outline[self.node].unit].nodes.clone();
        nodes.filter(move |&at| matches!(self.outline.expr(at), Some(Expr { kind: ExprKind::Var(it), .. }) if it == name))
    }

    /// The local variables in scope, nearest first, each with the cost of naming it.
    pub(super) fn locals(self) -> Vec<(Named<'a>, f64)> {
        let facts = &self.scope().module.checked.facts;
        let is_being_defined = |variable: &hfl_types::LocalVariable| {
            variable.scheme.ty.as_function().is_none()
                && self
                    .outline
                    .ancestors(self.node)
                    .any(|at| self.outline[at].id == variable.binder)
        };
        let mut locals: Vec<(Named, f64)> = Vec::new();
        for variable in facts.in_scope(self.outline[self.node].id).take(NAMES_TRIED) {
            let name = QualifiedName::plain(variable.name.clone());
            if locals.iter().all(|(inner, _)| inner.name != name) && !is_being_defined(variable) {
                // A variable that nothing uses was probably meant to be used.
                let cost =
                    if self.uses(&name).next().is_none() { 0.0 } else { costs::USED_VARIABLE };
                locals.push((Named { name, scheme: self.scope().scheme_of(variable) }, cost));
            }
        }
        locals
    }

    /// The local variables, then the names that the programmer chose for the module.
    pub(super) fn names(self) -> Vec<(Named<'a>, f64)> {
        let mut names = self.locals();
        let is_visible = |it: &&Named| names.iter().all(|(local, _)| local.name != it.name);
        let chosen: Vec<_> =
            self.scope().chosen().iter().filter(is_visible).take(NAMES_TRIED).cloned().collect();
        names.extend(chosen.into_iter().map(|named| (named, costs::TOP_LEVEL_NAME)));
        names
    }

    /// The names that can have a type.
    pub(super) fn names_of(self, ty: Option<&Type>) -> Vec<Term> {
        let fitting = self.names().into_iter().filter(|(it, _)| self.can_stand(it, ty));
        fitting.map(|(it, cost)| Term::new(named(it.name), cost)).collect()
    }

    /// Whether a type is a number's. A variable is if the binding does arithmetic at that type.
    pub(super) fn is_number(self, ty: &Type) -> bool {
        if ty.head().is_some() {
            return self.world().may_be_in(known::NUM, ty) && ty.as_function().is_none();
        }
        let mut nodes = self.outline.units[self.outline[self.node].unit].nodes.clone();
        nodes.any(|at| {
            self.outline.expr(at).is_some_and(|expr| match &expr.kind {
                ExprKind::Binary(it) => matches!(name_of(&it.operator), Some("+" | "-" | "*")),
                kind => matches!(kind, ExprKind::Literal(Literal::Integer(_))),
            }) && self.outline.type_of(at) == Some(ty)
        })
    }

    /// Whether two types are equal, or could be if a binding without a signature were less general.
    pub(super) fn are_alike(self, a: &Type, b: &Type) -> bool {
        let names = self.scope().module.checked.facts.type_variables();
        let is_inferred = |ty: &Type| matches!(ty, Type::Var(id, _) if names.get(*id as usize).is_none_or(|it| it.is_empty()));
        let parts = || a.arguments().iter().zip(b.arguments());
        a == b
            || (is_inferred(a) && b.as_function().is_none())
            || (is_inferred(b) && a.as_function().is_none())
            || (a.head().is_some()
                && a.head() == b.head()
                && parts().all(|(a, b)| self.are_alike(a, b)))
    }

    /// Whether a name can stand where a type is wanted.
    pub(super) fn can_stand(self, name: &Named, wanted: Option<&Type>) -> bool {
        wanted.is_none_or(|ty| name.scheme.may_have(self.world(), ty))
            || (name.scheme.variables.is_empty()
                && wanted.is_some_and(|ty| {
                    ty.as_function().is_none() && self.are_alike(&name.scheme.ty, ty)
                }))
    }

    /// The constructors of a type that are in scope, with their numbers of fields.
    pub(super) fn constructors(self, ty: &Type) -> Vec<(QualifiedName, usize)> {
        let all = ty.head().into_iter().flat_map(|head| self.world().tycon(head).constructors());
        (all.take(NAMES_TRIED).map(|con| self.world().con(con)))
            .map(|con| (QualifiedName::plain(con.name.clone()), con.fields.len()))
            .filter(|(name, _)| self.scope().lookup(name.clone()).is_some())
            .collect()
    }

    /// The plainest values of a type: zero, nothing, and constructors without fields.
    pub(super) fn constants(self, ty: &Type) -> Vec<Term> {
        let exprs = match ty {
            _ if is_string(ty) => vec![build::literal(build::string(""))],
            _ if ty.element().is_some() => vec![build::list([])],
            _ if self.is_number(ty) => vec![integer(0), integer(1)],
            _ => (self.constructors(ty).into_iter())
                .filter_map(|(name, fields)| (fields == 0).then(|| named(name)))
                .collect(),
        };
        exprs.into_iter().map(|expr| Term::new(expr, costs::CONSTANT)).collect()
    }

    /// The local variables that are not functions.
    pub(super) fn variables(self) -> Vec<Typed> {
        let data = self.locals().into_iter().filter(|(it, _)| it.scheme.ty.as_function().is_none());
        let typed = data.map(|(it, cost)| {
            let mut seen = Vec::new();
            for value in self.uses(&it.name).filter_map(|at| self.clues.seen.get(&at)).flatten() {
                if !seen.contains(value) {
                    seen.push(value.clone());
                }
            }
            Typed { ty: it.scheme.ty.clone(), seen, term: Term::new(named(it.name), cost) }
        });
        typed.collect()
    }

    /// Some variables, and each with one function applied to it.
    pub(super) fn small_terms(self, mut terms: Vec<Typed>) -> Vec<Typed> {
        let measures = (costs::MEASURES.iter())
            .filter_map(|&(name, cost)| Some((self.scope().function(name)?, cost)));
        let own_name = self.outline.function(self.node);
        let functions: Vec<_> =
            measures.chain(self.names()).filter(|(it, _)| it.name.name != *own_name).collect();
        let mut calls = Vec::new();
        for Typed { term, ty, .. } in &terms {
            for (function, cost) in &functions {
                // A pair is foldable, but nobody means its length.
                let is_tuple = ty.head().and_then(known::tuple_size).is_some();
                let is_generic =
                    function.scheme.context.iter().any(|it| it.class == known::FOLDABLE);
                // Showing a string only escapes it.
                if function.name.name == "show" && (is_string(ty) || ty.head() == Some(known::CHAR))
                {
                    continue;
                }
                let result = function.scheme.applied(self.world(), &[ty]);
                let result = result.filter(|it| {
                    it.as_function().is_none() && !(is_generic && (is_tuple || ty.head().is_none()))
                });
                let call = apply(named(function.name.clone()), [term.expr.clone()]);
                calls.extend(result.map(|ty| Typed {
                    term: Term::new(call, term.cost + cost + costs::CALL),
                    ty,
                    seen: Vec::new(),
                }));
            }
        }
        terms.extend(calls);
        terms
    }

    /// The small expressions of a type.
    pub(super) fn terms_of(self, ty: &Type) -> Vec<Term> {
        let mut terms = self.constants(ty);
        let small = self.small_terms(self.variables());
        terms.extend(small.into_iter().filter(|it| it.ty == *ty).map(|it| it.term));
        terms
    }

    /// New variables for the parameters of a function, under names that hide none in use.
    pub(super) fn fresh_variables(self, types: &[&Type]) -> Vec<Typed> {
        let taken = self.names();
        let is_free = |name: &&str| taken.iter().all(|(it, _)| it.name.name != *name);
        let names = ["x", "y", "z", "u", "v", "w"].into_iter().filter(is_free);
        let variable = |(name, &ty): (&str, &&Type)| Typed {
            term: Term::new(plain(name), 0.0),
            ty: ty.clone(),
            seen: Vec::new(),
        };
        names.zip(types).map(variable).collect()
    }

    /// Whether the node is a use of a local variable.
    pub(super) fn is_local(self) -> bool {
        let resolution = self.scope().module.checked.facts.resolution(self.outline[self.node].id);
        matches!(resolution, Some(Resolution::Local(_)))
    }
}
