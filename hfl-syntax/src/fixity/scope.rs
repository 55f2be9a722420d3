//! The fixities of the names that a module itself binds.

use rustc_hash::FxHashMap;

use crate::Name;
use crate::ast::{Decl, DeclKind, Fixity};

#[derive(Default)]
pub(super) struct Scope {
    fixities: FxHashMap<Name, Fixity>,
    /// Each binding, with the one it shadowed.
    trail: Vec<(Name, Option<Fixity>)>,
}

impl Scope {
    pub fn get(&self, name: &Name) -> Option<Fixity> {
        self.fixities.get(name).copied()
    }

    pub fn bind(&mut self, name: &Name, fixity: Fixity) {
        self.trail.push((name.clone(), self.fixities.insert(name.clone(), fixity)));
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Undoes the bindings made since `mark`.
    pub fn leave(&mut self, mark: usize) {
        for (name, shadowed) in self.trail.drain(mark..).rev() {
            match shadowed {
                Some(fixity) => self.fixities.insert(name, fixity),
                None => self.fixities.remove(&name),
            };
        }
    }

    /// Binds what `decls` define, with the fixities that they declare.
    pub fn declare(&mut self, decls: &[Decl]) {
        for decl in decls {
            for name in decl.defined_values() {
                self.bind(&name.name, Fixity::default());
            }
        }
        self.declare_fixities(decls);
    }

    fn declare_fixities(&mut self, decls: &[Decl]) {
        for decl in decls {
            match &decl.kind {
                DeclKind::Fixity(fixity, names) => {
                    names.iter().for_each(|it| self.bind(&it.name, *fixity))
                }
                DeclKind::Class(class) => self.declare_fixities(&class.body),
                _ => {}
            }
        }
    }
}
