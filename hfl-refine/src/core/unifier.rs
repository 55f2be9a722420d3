//! Types for the code that the checker wrote itself, which has none on record.

use hfl_types::{Scheme, Substitution, Type};

/// Type variables from this one on stand for types that are still to be found.
const FIRST_UNKNOWN: u32 = 1 << 31;

/// The program is known to be well typed, so this only passes on what is known and never fails.
#[derive(Default)]
pub struct Unifier(Vec<Option<Type>>);

impl Unifier {
    pub fn fresh(&mut self) -> Type {
        self.0.push(None);
        Type::variable(FIRST_UNKNOWN + self.0.len() as u32 - 1)
    }

    /// The type, with all that has been found in place.
    pub fn resolve(&self, ty: &Type) -> Type {
        ty.replace(&|id| {
            let found = self.0[id.checked_sub(FIRST_UNKNOWN)? as usize].as_ref()?;
            Some(self.resolve(found))
        })
    }

    pub fn unify(&mut self, one: &Type, other: &Type) {
        let (one, other) = (self.resolve(one), self.resolve(other));
        self.assign_head(&one, &other);
        self.assign_head(&self.resolve(&other), &self.resolve(&one));
        for (one, other) in one.arguments().iter().rev().zip(other.arguments().iter().rev()) {
            self.unify(one, other);
        }
    }

    /// If `ty` applies an unknown, makes that the part of `other` that takes the same arguments.
    fn assign_head(&mut self, ty: &Type, other: &Type) {
        if let &Type::Var(id @ FIRST_UNKNOWN.., ref arguments) = ty
            && let Some(kept) = other.arguments().len().checked_sub(arguments.len())
        {
            let head = other.with_arguments(other.arguments()[..kept].to_vec());
            if !head.mentions(id) {
                self.0[(id - FIRST_UNKNOWN) as usize] = Some(head);
            }
        }
    }

    /// Makes `ty` an instance of a scheme.
    pub fn instantiate(&mut self, scheme: &Scheme, ty: &Type) {
        let unknowns: Substitution =
            scheme.variables.iter().map(|it| (it.id, self.fresh())).collect();
        self.unify(&unknowns.apply(&scheme.ty), ty);
    }

    /// The two sides of a function's type.
    pub fn split(&mut self, ty: &Type) -> (Type, Type) {
        let (from, to) = (self.fresh(), self.fresh());
        self.unify(&Type::function(from.clone(), to.clone()), ty);
        (from, to)
    }
}
