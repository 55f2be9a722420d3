//! Code that has no answer for some inputs, made total.

use hfl_syntax::ast::{Body, Clause, Decl, DeclKind, Expr, ExprKind, PatternKind};

use super::{Mutator, Term, costs, library};
use crate::build::{self, apply, name_of, named, plain, wildcard};
use crate::{Edit, Form, NodeIndex, Piece, Splice};

impl Mutator<'_, '_> {
    /// For a partial function, its relative that takes a default.
    pub(super) fn total_forms(self, expr: &Expr) -> Vec<Edit> {
        let (Some(name), Some(ty)) = (name_of(expr), self.ty()) else { return Vec::new() };
        let function = |name| self.scope().function(name).map(|it| named(it.name));
        let defaults = || self.constants(ty.uncurried().1).into_iter();
        let forms: Vec<_> = match name {
            _ if self.outline.is_operator(self.node) => Vec::new(),
            "tail" => vec![apply(plain("drop"), [build::integer(1)])],
            "fromJust" => {
                defaults().filter_map(|it| Some(apply(function("fromMaybe")?, [it.expr]))).collect()
            }
            _ => (library::FOLDS_OF_NON_EMPTY.iter().filter(|(partial, _)| *partial == name))
                .flat_map(|(_, step)| {
                    defaults().map(|it| apply(plain("foldr"), [plain(step), it.expr]))
                })
                .collect(),
        };
        forms.into_iter().map(|new| self.replace(new, costs::TOTAL_FORM)).collect()
    }

    /// For the pattern of `Just x = e`, a binding that has a default.
    pub(super) fn defaulted_binding(self) -> Vec<Edit> {
        let outline = self.outline;
        let parent = outline[self.node].parent.map(|it| outline[it].form);
        let Some(Form::Declaration(Decl { kind: DeclKind::Pattern(pattern, rhs), .. })) = parent
        else {
            return Vec::new();
        };
        let (PatternKind::Con(con, fields), Body::Plain(value)) = (&pattern.kind, &rhs.body) else {
            return Vec::new();
        };
        let is_value = |&it: &NodeIndex| outline[it].id == value.unparenthesised().id;
        let value_node = outline.descendants(self.node - 1).find(is_value);
        let from_maybe = self.scope().function("fromMaybe").filter(|_| con.name.name == "Just");
        let (Some(value_node), Some(from_maybe), Some(ty)) =
            (value_node, from_maybe, self.at(self.node + 1).ty())
        else {
            return Vec::new();
        };
        let edit = |default: Term| {
            let partial = apply(named(from_maybe.name.clone()), [default.expr]);
            let total = self.at(value_node).call(partial, value.unparenthesised());
            let splices = vec![
                Splice { node: self.node, piece: Piece::Pattern(fields[0].clone()) },
                Splice { node: value_node, piece: Piece::Expr(total) },
            ];
            Edit { site: self.node, splices, cost: costs::TOTAL_FORM }
        };
        self.constants(ty).into_iter().map(edit).collect()
    }

    /// For a last clause or guard that inputs get past, one after it that takes them all.
    pub fn catch_alls(self) -> Vec<Edit> {
        let Some(result) = self.last_result() else { return Vec::new() };
        let piece = |body| match self.outline[self.node].form {
            Form::Clause(old @ Clause { patterns, .. }) => {
                let new = build::clause(vec![wildcard(); patterns.len()], body);
                Some(Piece::Clauses(vec![old.clone(), new]))
            }
            Form::Guarded(old) => {
                Some(Piece::Guards(vec![old.clone(), build::guarded(plain("otherwise"), body)]))
            }
            _ => None,
        };
        let mut results = result.other_results();
        results.extend(result.expected_results());
        let is_guard = matches!(self.outline[self.node].form, Form::Guarded(_));
        results.retain(|it| is_guard || !matches!(it.expr.kind, ExprKind::Var(_)));
        let edit = |Term { expr, cost }| {
            let edit = Edit::new(self.node, piece(expr)?, costs::CATCH_ALL + cost);
            Some(Edit { site: self.outline.last_line_of(self.node), ..edit })
        };
        results.into_iter().filter_map(edit).collect()
    }
}
