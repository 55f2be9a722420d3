//! Whether the head of an instance or an equation fits some types.

use hfl_syntax::with_stack;

use super::{Assignment, Node, Store, Ty, Unknowns};
use crate::Type;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    No,
    /// It depends on what their unknowns turn out to be.
    Maybe,
    Yes,
}

impl Store<'_> {
    pub fn fit_all<'a>(
        &self,
        pairs: impl Iterator<Item = (&'a Type, &'a Ty)>,
        assignment: &mut Assignment,
        unknowns: Unknowns,
    ) -> Fit {
        pairs
            .map(|(pattern, &ty)| self.fit(pattern, ty, assignment, unknowns))
            .min()
            .unwrap_or(Fit::Yes)
    }

    pub fn fit(
        &self,
        pattern: &Type,
        mut ty: Ty,
        assignment: &mut Assignment,
        unknowns: Unknowns,
    ) -> Fit {
        let mut fit = Fit::Yes;
        for argument in pattern.arguments().iter().rev() {
            match self.node(ty) {
                Node::App(function, last) => {
                    fit = fit.min(with_stack(|| self.fit(argument, last, assignment, unknowns)));
                    ty = function;
                }
                _ if self.is_unknown(ty, unknowns) => return fit.min(Fit::Maybe),
                _ => return Fit::No,
            }
        }
        fit.min(match (pattern, self.node(ty)) {
            (Type::Var(id, _), _) => match *assignment.entry(*id).get_or_insert(ty) {
                earlier if self.equal(earlier, ty) => Fit::Yes,
                earlier if self.compare(earlier, ty, unknowns) => Fit::Maybe,
                _ => Fit::No,
            },
            (Type::Con(con, _), Node::Con(found)) if *con == found => Fit::Yes,
            _ if self.is_unknown(ty, unknowns) => Fit::Maybe,
            _ => Fit::No,
        })
    }
}
