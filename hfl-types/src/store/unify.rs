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

impl Store {
    pub fn unify(&mut self, left: Ty, right: Ty) -> Result<(), Clash> {
        self.start_walk();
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
            (Node::Rigid(_), Node::Rigid(_)) if rigids == Rigids::Refinable && !younger_left() => {
                self.assume(right, left)
            }
            (Node::Rigid(_), _) if rigids == Rigids::Refinable => self.assume(left, right),
            (_, Node::Rigid(_)) if rigids == Rigids::Refinable => self.assume(right, left),
            _ => Err(Clash::Different(left, right)),
        }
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
        self.compare(left, right, false)
    }

    /// Whether the types differ only where one of them is still unknown.
    pub fn may_unify(&self, left: Ty, right: Ty) -> bool {
        self.start_walk();
        self.compare(left, right, true)
    }

    pub fn all_equal(&self, left: &[Ty], right: &[Ty]) -> bool {
        left.iter().zip(right).all(|(&left, &right)| self.equal(left, right))
    }

    fn compare(&self, left: Ty, right: Ty, unknowns_fit: bool) -> bool {
        let ((left, left_node), (right, right_node)) = (self.view(left), self.view(right));
        left == right
            || match (left_node, right_node) {
                (Node::Meta { .. }, _) | (_, Node::Meta { .. }) => unknowns_fit,
                (Node::Con(one), Node::Con(other)) => one == other,
                (Node::App(f, x), Node::App(g, y)) => {
                    self.step()
                        && with_stack(|| {
                            self.compare(f, g, unknowns_fit) && self.compare(x, y, unknowns_fit)
                        })
                }
                _ => false,
            }
    }
}
