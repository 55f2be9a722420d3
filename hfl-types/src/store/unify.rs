//! Making two types equal, and asking whether they are or could be.

use hfl_syntax::with_stack;

use super::{Node, Store, Ty};

/// Why two types cannot be made equal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    /// These parts of them differ.
    Different(Ty, Ty),
    /// This unknown would have to contain itself.
    Infinite(Ty, Ty),
    /// This rigid variable would leave its scope.
    Escape(Ty),
    /// An unknown would have to be polymorphic.
    Polymorphic,
}

#[derive(Clone, Copy, PartialEq)]
enum Rigids {
    Fixed,
    /// A GADT's constructor was matched, so rigid variables may turn out to be other types.
    Refinable,
}

/// What may yet turn out to be any type.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unknowns {
    None,
    /// Unknowns, and families applied to them.
    Metas,
    /// Those, rigid variables, and all families that cannot be rewritten.
    Variables,
}

impl Store<'_> {
    /// Makes two types equal, but for the pairs that it leaves in `postponed`.
    pub fn unify(&mut self, left: Ty, right: Ty) -> Result<(), Clash> {
        self.start_walk();
        self.postponed.clear();
        self.rewrites = 0;
        self.merge(left, right, Rigids::Fixed)
    }

    /// Assumes that two types are equal, adding to the [`refinements`](Self::refinements).
    /// If they cannot be, the code that assumes so is unreachable, which is no error.
    pub fn refine(&mut self, left: Ty, right: Ty) {
        self.start_walk();
        self.merge(left, right, Rigids::Refinable).ok();
    }

    pub fn refinements(&self) -> &[(Ty, Ty)] {
        &self.refinements
    }

    /// Puts these refinements in force in place of the present ones.
    pub fn set_refinements(&mut self, refinements: &[(Ty, Ty)]) {
        for (rigid, _) in std::mem::take(&mut self.refinements) {
            self.set_refined(rigid, None);
        }
        for &(rigid, ty) in refinements {
            // An unknown in it may since have been found to be the variable itself.
            if !self.mentions(ty, rigid) {
                self.add_refinement(rigid, ty);
            }
        }
    }

    fn add_refinement(&mut self, rigid: Ty, ty: Ty) {
        self.refinements.push((rigid, ty));
        self.set_refined(rigid, Some(ty));
    }

    fn set_refined(&mut self, rigid: Ty, ty: Option<Ty>) {
        if let Node::Rigid(index) = self.cell(rigid).get() {
            self.rigids[index as usize].refined = ty;
        }
    }

    fn merge(&mut self, left: Ty, right: Ty, rigids: Rigids) -> Result<(), Clash> {
        let (left, right) = (self.rewrite(left), self.rewrite(right));
        let ((left, left_node), (right, right_node)) = (self.view(left), self.view(right));
        if left == right || !self.step() {
            return Ok(());
        }
        let younger_left = || (self.level(left), left) > (self.level(right), right);
        match (left_node, right_node) {
            (Node::Meta { .. }, Node::Meta { level }) if !younger_left() => {
                self.bind(right, level, left)
            }
            (Node::Meta { level }, _) => self.bind(left, level, right),
            (_, Node::Meta { level }) => self.bind(right, level, left),
            (Node::Con(one), Node::Con(other)) if one == other => Ok(()),
            (Node::App(f, x), Node::App(g, y)) => with_stack(|| {
                self.merge(f, g, rigids)?;
                self.merge(x, y, rigids)
            }),
            (Node::Forall(one), Node::Forall(other)) => {
                self.merge_polys((left, one), (right, other))
            }
            (Node::Family(_), _) | (_, Node::Family(_))
                if self.compare(left, right, Unknowns::None) =>
            {
                Ok(())
            }
            (Node::Family(_), _) => self.equate_family(left, right, rigids),
            (_, Node::Family(_)) => self.equate_family(right, left, rigids),
            (Node::Rigid(_), Node::Rigid(_)) if rigids == Rigids::Refinable && !younger_left() => {
                self.assume(right, left)
            }
            (Node::Rigid(_), _) if rigids == Rigids::Refinable => self.assume(left, right),
            (_, Node::Rigid(_)) if rigids == Rigids::Refinable => self.assume(right, left),
            _ => Err(Clash::Different(left, right)),
        }
    }

    fn equate_family(&mut self, family: Ty, other: Ty, rigids: Rigids) -> Result<(), Clash> {
        if rigids == Rigids::Fixed {
            self.postponed.push((family, other));
        } else if self.rigid(other).is_none() || self.assume(other, family).is_err() {
            self.add_refinement(family, other);
        }
        Ok(())
    }

    fn assume(&mut self, rigid: Ty, ty: Ty) -> Result<(), Clash> {
        if self.mentions(ty, rigid) {
            return Err(Clash::Infinite(rigid, ty));
        }
        self.add_refinement(rigid, ty);
        Ok(())
    }

    fn bind(&mut self, meta: Ty, level: u32, ty: Ty) -> Result<(), Clash> {
        if self.poly(ty).is_some() {
            return Err(Clash::Polymorphic);
        }
        // A family may drop the very variable that would stand in the way.
        let ty = self.rewrite_all(ty);
        if self.view(ty).0 == meta {
            return Ok(());
        } else if self.is_family(ty) && self.mentions(ty, meta) {
            self.postponed.push((ty, meta));
            return Ok(());
        }
        let mut outcome = Ok(());
        self.walk_leaves(ty, &mut |leaf, node| match node {
            _ if leaf == meta => outcome = Err(Clash::Infinite(meta, ty)),
            Node::Meta { level: own } if own > level => self.cell(leaf).set(Node::Meta { level }),
            Node::Rigid(_) if self.level(leaf) > level => outcome = Err(Clash::Escape(leaf)),
            _ => {}
        });
        if outcome.is_ok() && !self.overflowed() {
            self.link(meta, ty);
        }
        outcome
    }

    fn merge_polys(
        &mut self,
        (left, one): (Ty, u32),
        (right, other): (Ty, u32),
    ) -> Result<(), Clash> {
        let [one, other] = [one, other].map(|index| self.polys[index as usize].clone());
        let same_classes = one
            .context
            .iter()
            .map(|pred| pred.class)
            .eq(other.context.iter().map(|pred| pred.class));
        if one.variables.len() != other.variables.len() || !same_classes {
            return Err(Clash::Different(left, right));
        }
        let shared: Vec<Ty> =
            one.variables.iter().map(|&v| self.new_rigid(self.name(v), u32::MAX, None)).collect();
        let [one, other] = [one, other].map(|poly| {
            let poly = self.specialise(&poly, &shared);
            poly.context.into_iter().flat_map(|pred| pred.arguments).chain([poly.body])
        });
        one.zip(other).try_for_each(|(left, right)| self.merge(left, right, Rigids::Fixed))
    }

    /// Whether the types are the same already.
    pub fn equal(&self, left: Ty, right: Ty) -> bool {
        self.start_walk();
        self.compare(left, right, Unknowns::None)
    }

    /// Whether the types differ only where one of them is still unknown.
    pub fn may_unify(&self, left: Ty, right: Ty) -> bool {
        self.start_walk();
        self.compare(left, right, Unknowns::Metas)
    }

    pub fn all_equal(&self, left: &[Ty], right: &[Ty]) -> bool {
        left.iter().zip(right).all(|(&left, &right)| self.equal(left, right))
    }

    pub(super) fn is_unknown(&self, ty: Ty, unknowns: Unknowns) -> bool {
        match (self.node(ty), unknowns) {
            (_, Unknowns::None) => false,
            (Node::Meta { .. }, _) | (Node::Rigid(_) | Node::Family(_), Unknowns::Variables) => {
                true
            }
            (Node::Family(_), _) => self.has_unknowns(&[ty]),
            _ => false,
        }
    }

    pub(super) fn compare(&self, left: Ty, right: Ty, unknowns: Unknowns) -> bool {
        let ((left, left_node), (right, right_node)) = (self.view(left), self.view(right));
        let alike = |one, other| self.step() && with_stack(|| self.compare(one, other, unknowns));
        left == right
            || self.is_unknown(left, unknowns)
            || self.is_unknown(right, unknowns)
            || match (left_node, right_node) {
                (Node::Con(one), Node::Con(other)) => one == other,
                (Node::App(f, x), Node::App(g, y)) => alike(f, g) && alike(x, y),
                (Node::Family(one), Node::Family(other)) => {
                    let [(f, xs), (g, ys)] = [one, other].map(|it| &self.families[it as usize]);
                    f == g && xs.iter().zip(ys).all(|(&x, &y)| alike(x, y))
                }
                _ => false,
            }
    }
}
