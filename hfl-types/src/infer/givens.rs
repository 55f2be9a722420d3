//! What may be assumed: the contexts of signatures, instances and matched constructors.

use rustc_hash::FxHashSet;

use super::Checker;
use crate::store::{Assignment, LARGEST_CONTEXT, Pred, Ty};
use crate::{ClassId, Expr, LocalId, known};

/// The assumptions that one construct adds to those around it.
pub(super) struct Givens {
    outer: Option<u32>,
    /// With all their superclasses.
    dictionaries: Vec<(Pred, LocalId)>,
    /// Every refinement in force, those of the outer constructs included.
    refinements: Vec<(Ty, Ty)>,
}

impl Checker<'_> {
    /// Assumes a context, along with any refinements just made, and names its dictionaries.
    pub(super) fn assume(&mut self, context: &[Pred]) -> Vec<LocalId> {
        let parameters = self.locals(context.len());
        self.note_dictionaries(&parameters);
        if context.is_empty() && self.store.refinements().is_empty() {
            return parameters;
        }
        let mut dictionaries: Vec<_> =
            context.iter().cloned().zip(parameters.iter().copied()).collect();
        // What is learnt here may let a family in an outer assumption be rewritten.
        let waits = |(pred, _): &&(Pred, _)| {
            pred.class != known::EQUALITY
                && pred.arguments.iter().any(|&ty| self.store.is_family(ty))
        };
        let mut seen = FxHashSet::default();
        dictionaries
            .extend(self.all_assumed().filter(waits).filter(|(_, it)| seen.insert(*it)).cloned());
        let mut dictionaries = self.with_superclasses(dictionaries);
        for (pred, _) in &dictionaries {
            if pred.class == known::EQUALITY {
                self.store.refine(pred.arguments[0], pred.arguments[1]);
            }
        }
        dictionaries.iter_mut().for_each(|(pred, _)| self.store.normalise_pred(pred));
        self.givens.push(Givens {
            outer: self.given,
            dictionaries,
            refinements: self.store.refinements().to_vec(),
        });
        self.given = Some(self.givens.len() as u32 - 1);
        parameters
    }

    /// Adds every superclass of some dictionaries, each by its shortest path.
    pub(super) fn with_superclasses(
        &mut self,
        mut dictionaries: Vec<(Pred, LocalId)>,
    ) -> Vec<(Pred, LocalId)> {
        let mut next = 0;
        while let Some((pred, dictionary)) = dictionaries.get(next) {
            if dictionaries.len() > LARGEST_CONTEXT {
                self.store.overflow();
                break;
            }
            let (pred, dictionary) = (pred.clone(), *dictionary);
            if pred.class == known::HOLDS {
                dictionaries.extend(self.conjuncts(pred.arguments[0], dictionary));
            }
            let class = self.world.class(pred.class);
            let mut assignment = Assignment::of(&pred.arguments);
            for (index, superclass) in class.superclasses.iter().enumerate() {
                let superclass = self.store.import_pred(superclass, &mut assignment, self.level);
                if !dictionaries.iter().any(|(other, _)| self.same_pred(other, &superclass)) {
                    let selected = self.local();
                    self.define(selected, Expr::select(index, class.size(), dictionary));
                    dictionaries.push((superclass, selected));
                }
            }
            next += 1;
        }
        dictionaries
    }

    pub(super) fn same_pred(&self, one: &Pred, other: &Pred) -> bool {
        one.class == other.class && self.store.all_equal(&one.arguments, &other.arguments)
    }

    /// Makes these the assumptions in force.
    pub fn enter_givens(&mut self, given: Option<u32>) {
        if std::mem::replace(&mut self.given, given) != given {
            self.store.set_refinements(
                given.map_or(&[], |given| &self.givens[given as usize].refinements),
            );
        }
    }

    /// The dictionaries of a class that are assumed now, innermost first.
    pub(super) fn assumed(&self, class: ClassId) -> impl Iterator<Item = &(Pred, LocalId)> {
        self.all_assumed().filter(move |(pred, _)| pred.class == class)
    }

    fn all_assumed(&self) -> impl Iterator<Item = &(Pred, LocalId)> {
        let givens = |index: Option<u32>| self.givens.get(index? as usize);
        let enclosing = std::iter::successors(givens(self.given), move |inner| givens(inner.outer));
        enclosing.flat_map(|givens| &givens.dictionaries)
    }
}
