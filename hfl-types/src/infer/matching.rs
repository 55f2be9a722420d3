//! Finding the instance for a constraint.

use super::Checker;
use crate::store::{Assignment, Fit, Node, Pred, Ty, Unknowns};
use crate::{ClassId, Instance, InstanceId};

pub(super) enum Choice {
    /// This instance, with these types for its variables.
    Instance(InstanceId, Assignment),
    Undecided,
    None,
    /// Several fit, and none may be preferred.
    Overlap,
}

impl<'w> Checker<'w> {
    /// The visible instances of a class, narrowed to those that might fit its `last` argument.
    fn candidates(
        &self,
        class: ClassId,
        last: Option<&Ty>,
    ) -> impl Iterator<Item = (InstanceId, &'w Instance)> + use<'w> {
        let (world, scope) = (self.world, self.scope);
        let (specific, all) = match last.map(|&last| self.store.head(last)) {
            Some(Node::Con(con)) => (world.instances_at(class, Some(con)), None),
            Some(Node::Meta { .. } | Node::Family(_)) | None => {
                (&[][..], Some(world.instances_of(class)))
            }
            Some(_) => (&[][..], None),
        };
        let general = if all.is_none() { world.instances_at(class, None) } else { &[] };
        let ids = specific.iter().chain(general).copied().chain(all.into_iter().flatten());
        ids.map(|id| (id, world.instance(id))).filter(|(_, instance)| scope.sees(world, instance))
    }

    pub(super) fn choose_instance(&self, pred: &Pred) -> Choice {
        if matches!(pred.arguments[..], [only] if self.store.is_meta(only))
            && self.world.instances_at(pred.class, None).is_empty()
        {
            return Choice::Undecided;
        }
        let mut fitting = Vec::new();
        for (id, instance) in self.candidates(pred.class, pred.arguments.last()) {
            let mut assignment = Assignment::default();
            match self.store.fit_all(
                instance.head.arguments.iter().zip(&pred.arguments),
                &mut assignment,
                Unknowns::Metas,
            ) {
                Fit::Yes => fitting.push((id, instance, assignment)),
                Fit::Maybe => return Choice::Undecided,
                Fit::No => {}
            }
        }
        let wins = |(id, instance, _): &(InstanceId, &Instance, _)| {
            fitting
                .iter()
                .all(|(other_id, other, _)| id == other_id || self.is_preferred(instance, other))
        };
        match fitting.iter().position(wins).map(|best| fitting.swap_remove(best)) {
            Some((id, _, assignment)) => Choice::Instance(id, assignment),
            None if fitting.is_empty() => Choice::None,
            None => Choice::Overlap,
        }
    }

    /// Whether an instance of a class may fit the type, whatever its context demands.
    pub(super) fn has_instance(&self, class: ClassId, ty: Ty) -> bool {
        !matches!(self.choose_instance(&Pred::unary(class, ty)), Choice::None)
    }

    /// The user cannot know which of the libraries' instances GHC would see, so their own come first.
    fn is_preferred(&self, instance: &Instance, other: &Instance) -> bool {
        let (own, other_own) =
            (!self.world.is_library(instance.module), !self.world.is_library(other.module));
        match (instance.is_covered_by(other), other.is_covered_by(instance)) {
            (true, false) => instance.overlapping || other.overlappable,
            (true, true) => own && !other_own,
            (false, _) => false,
        }
    }

    /// Pairs of types that the class's functional dependencies and its instances make equal.
    pub(super) fn decided_by_instances(&mut self, pred: &Pred) -> Vec<(Ty, Ty)> {
        let mut equal = Vec::new();
        for dependency in &self.world.class(pred.class).dependencies {
            let last = pred
                .arguments
                .last()
                .filter(|_| dependency.from.contains(&(pred.arguments.len() - 1)));
            for (_, instance) in self.candidates(pred.class, last) {
                let mut assignment = Assignment::default();
                let pair = |&position: &usize| {
                    (&instance.head.arguments[position], &pred.arguments[position])
                };
                if self.store.fit_all(
                    dependency.from.iter().map(pair),
                    &mut assignment,
                    Unknowns::Metas,
                ) == Fit::Yes
                {
                    for (decided, &ty) in dependency.to.iter().map(pair) {
                        if self.store.fit(decided, ty, &mut assignment.clone(), Unknowns::Metas)
                            != Fit::Yes
                        {
                            // The new unknowns stand for parts of `ty`, so they take their level from it.
                            equal.push((ty, self.store.import(decided, &mut assignment, u32::MAX)));
                        }
                    }
                }
            }
        }
        equal
    }
}
