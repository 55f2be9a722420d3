//! Values of refined types that are built where no refinement is checked.

use hfl_syntax::Name;
use hfl_types::Type;
use hfl_types::known::{BOUNDED, ENUM, FUNCTOR, IX, MONAD, NUM, READ, TRAVERSABLE};

use super::{Blame, Generator, Value};
use crate::core::Site;
use crate::horn::{Demand, Env};
use crate::logic::Term;
use crate::spec::Invariant;

impl Generator<'_> {
    /// A library builds values of its own types, and polymorphic code builds values of every
    /// instance of a type. An invariant of those must hold for whatever a constructor is given.
    pub(super) fn check_invariants(&mut self) {
        let world = self.core.world;
        for Invariant { ty, site } in self.specs.invariants.clone() {
            let plain = ty.erased();
            let Some(tycon) = plain.head().map(|tycon| world.tycon(tycon)) else { continue };
            let is_general = plain.arguments().iter().all(|it| matches!(it, Type::Var(..)));
            if self.core.variables.is_empty() || is_general && !world.is_library(tycon.module) {
                continue;
            }
            if tycon.constructors().len() == 0 {
                self.trusted.push(site);
            }
            for con in tycon.constructors() {
                let term: Term = self.vocabulary().fresh(Name::default(), plain.clone()).into();
                let value = Value { term, ty: self.trivial(&plain) };
                let (_, built) = self.open(con, &value);
                let env = self.system.assuming(Env::default(), built);
                let blame = Blame { demand: Demand::Invariant, span: site.span, computes: true };
                self.require_at(site, env, &ty.of(&value.term).fact, blame);
            }
        }
    }

    /// Some derived methods build values, and know nothing of refinements.
    pub(super) fn check_deriving(&mut self) {
        let world = self.core.world;
        for ty in self.specs.restricted() {
            let classes = [READ, BOUNDED, ENUM, IX, NUM, FUNCTOR, TRAVERSABLE, MONAD];
            for &id in classes.into_iter().flat_map(|class| world.instances_at(class, ty.head())) {
                let instance = world.instance(id);
                let module = self.core.modules.iter().position(|it| it.id == instance.module);
                let is_derived = instance.members.iter().all(|&it| world.global(it).generated);
                if let Some(module) = module.filter(|_| is_derived) {
                    let class = world.class_name(instance.head.class);
                    let site = Site { module, span: world.global(instance.dictionary).span };
                    self.note_caveat(site, &format!("deriving `{class}` for a refined data type"));
                }
            }
        }
    }
}
