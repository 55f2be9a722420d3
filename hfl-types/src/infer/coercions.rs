//! `Coercible`: types that differ only by newtypes, which leave no trace at run time.

use super::{Checker, Wanted};
use crate::store::{Node, Pred, Ty};
use crate::{ConId, Expr, TyConId, Type, Value, known};

impl Checker<'_> {
    /// The dictionary, which is empty, once the constraint is reduced to others.
    pub(super) fn coercion(&mut self, wanted: &Wanted, from: Ty, to: Ty) -> Option<Expr> {
        let needed = self.coercion_step(from, to)?;
        self.reduce(wanted.clone(), needed);
        Some(Expr::Dictionary(Vec::new()))
    }

    fn coercion_step(&mut self, from: Ty, to: Ty) -> Option<Vec<Pred>> {
        let relate = |class, one, other| Pred { class, arguments: vec![one, other] };
        let is_assumed =
            |(given, _): &(Pred, _)| self.store.all_equal(&given.arguments, &[to, from]);
        if self.store.equal(from, to) || self.assumed(known::COERCIBLE).any(is_assumed) {
            return Some(Vec::new());
        }
        if let (Node::App(f, x), Node::App(g, y)) = (self.store.node(from), self.store.node(to))
            && self.assumed(known::COERCIBLE).any(|(given, _)| {
                [[f, g], [g, f]].iter().any(|pair| self.store.all_equal(&given.arguments, pair))
            })
        {
            return Some(vec![relate(known::EQUALITY, x, y)]);
        }
        if self.lacks_arguments(from) && !self.store.has_unknowns(&[from, to]) {
            let any = self.store.new_rigid(Default::default(), 0, None);
            let [from, to] = [from, to].map(|ty| self.store.app(ty, any));
            return Some(vec![relate(known::COERCIBLE, from, to)]);
        }
        let heads = (self.store.head(from), self.store.head(to));
        let shared = match heads {
            (Node::Meta { .. }, _) | (_, Node::Meta { .. }) if !self.settling => return None,
            (Node::Con(one), Node::Con(other)) if one == other => Some(one),
            _ => None,
        };
        if shared.is_none_or(|con| !self.is_recursive(con)) {
            if let Some(inner) = self.unwrapped(from) {
                return Some(vec![relate(known::COERCIBLE, inner, to)]);
            } else if let Some(inner) = self.unwrapped(to) {
                return Some(vec![relate(known::COERCIBLE, from, inner)]);
            }
        }
        let Some(con) = shared else {
            return self.try_improvement(from, to).ok().map(|()| Vec::new());
        };
        let pairs = self.store.spine(from).1.into_iter().zip(self.store.spine(to).1).enumerate();
        let pairs = pairs.filter(|&(position, _)| !self.is_phantom(con, position));
        let nominal = &self.world.tycon(con).nominal;
        let class =
            |position| if nominal.contains(&position) { known::EQUALITY } else { known::COERCIBLE };
        Some(pairs.map(|(position, (one, other))| relate(class(position), one, other)).collect())
    }

    fn lacks_arguments(&self, ty: Ty) -> bool {
        let Node::Con(con) = self.store.head(ty) else { return false };
        self.store.spine(ty).1.len() < self.world.tycon(con).parameters.len()
    }

    /// The type inside a newtype, if its constructor is in scope.
    fn unwrapped(&mut self, ty: Ty) -> Option<Ty> {
        let Node::Con(tycon) = self.store.head(ty) else { return None };
        let (world, row) = (self.world, self.world.tycon(tycon));
        let con = row.constructors().next().filter(|&con| world.con(con).newtype)?;
        if !self.scope.reaches(world, &world.con(con).name, Value::Con(con)) && !self.interactive {
            return None;
        }
        let constructor = self.type_of(Value::Con(con));
        let constructor = self.with_new_unknowns(constructor).body;
        let (inner, outer) = self.store.as_function(constructor)?;
        // Finding these new unknowns is no progress.
        let found = self.store.found;
        self.store.unify(outer, ty).ok()?;
        self.store.found = found;
        Some(inner)
    }

    fn is_recursive(&self, tycon: TyConId) -> bool {
        let fields = |con: ConId| self.world.con(con).scheme.ty.uncurried().0;
        let mut parts =
            self.world.tycon(tycon).constructors().flat_map(fields).flat_map(Type::parts);
        parts.any(|part| part.head() == Some(tycon))
    }

    fn is_phantom(&self, tycon: TyConId, position: usize) -> bool {
        let row = self.world.tycon(tycon);
        let ignores = |con: ConId| {
            let (fields, result) = self.world.con(con).scheme.ty.uncurried();
            matches!(result.arguments().get(position), Some(&Type::Var(id, _)) if !fields.iter().any(|it| it.mentions(id)))
        };
        row.constructors().len() > 0
            && !row.nominal.contains(&position)
            && row.constructors().all(ignores)
    }
}
