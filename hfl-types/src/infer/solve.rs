//! Solving class constraints, which defines their dictionaries.

use std::mem::{replace, take};

use hfl_syntax::Span;
use rustc_hash::FxHashMap;

use super::matching::Choice;
use super::{Cause, Checker, Origin, Problem, Slot};
use crate::store::{Assignment, Clash, Numbering, Pred, Ty};
use crate::{ClassId, Dependency, Expr, InstanceId, LocalId, known};

/// How many instances deep the search for one dictionary may go.
pub(crate) const DEEPEST_INSTANCE: usize = 200;
/// How many instances it may use, since one that asks twice for the same type doubles the work.
pub(crate) const MOST_INSTANCES: usize = 30_000;

/// A constraint that must hold.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    pub pred: Pred,
    pub origin: Origin,
    /// The variable that code uses for its dictionary.
    pub(super) dictionary: LocalId,
    /// What may be assumed where it arose.
    pub(super) given: Option<u32>,
    pub(super) definition: u32,
    /// The constraint, among those reduced, whose instance needs this one.
    pub(super) parent: Option<usize>,
}

impl Checker<'_> {
    /// Asks for a constraint, and gives the variable that will hold its dictionary.
    pub fn want(&mut self, pred: Pred, origin: Origin) -> LocalId {
        let dictionary = self.local();
        self.note_dictionaries(&[dictionary]);
        match self.dynamic_dictionary(pred.class) {
            Some(code) => self.define(dictionary, code),
            None => self.wanted.push(Wanted {
                pred,
                origin,
                dictionary,
                given: self.given,
                definition: self.definition,
                parent: None,
            }),
        }
        dictionary
    }

    pub fn want_class(&mut self, class: ClassId, ty: Ty, span: Span, cause: Cause) -> LocalId {
        self.want(Pred::unary(class, ty), Origin { span, cause })
    }

    /// The constraint that the code itself asked for, if this one only follows from it.
    pub fn root_of<'a>(&'a self, wanted: &'a Wanted) -> Option<&'a Pred> {
        self.ancestors(wanted).last().map(|root| &root.pred)
    }

    fn ancestors<'a>(&'a self, wanted: &'a Wanted) -> impl Iterator<Item = &'a Wanted> {
        let parent = |wanted: &Wanted| self.reduced.get(wanted.parent?);
        std::iter::successors(parent(wanted), move |child| parent(child))
    }

    /// Solves what it can of the constraints asked for since there were `start`, and gives the rest.
    pub(super) fn simplify(&mut self, start: usize) -> Vec<Wanted> {
        let given = self.given;
        let mut stuck = self.wanted.split_off(start);
        loop {
            let found = self.store.found;
            self.wanted.extend(take(&mut stuck).into_iter().rev());
            while self.wanted.len() > start {
                if let Some(wanted) = self.wanted.pop().filter(|_| !self.gave_up) {
                    self.enter_givens(wanted.given);
                    stuck.extend(self.solve(wanted));
                }
            }
            self.enter_givens(given);
            self.reconcile(&stuck);
            if self.store.found == found || stuck.is_empty() {
                return stuck;
            }
        }
    }

    /// Defines the constraint's dictionary, which may ask for others, or hands the constraint back.
    fn solve(&mut self, mut wanted: Wanted) -> Option<Wanted> {
        self.store.normalise_pred(&mut wanted.pred);
        let pred = &wanted.pred;
        if pred.class == known::EQUALITY {
            self.define(wanted.dictionary, Expr::Dictionary(Vec::new()));
            let outcome = self.try_improvement(pred.arguments[0], pred.arguments[1]);
            return (outcome.is_err() || !self.store.postponed.is_empty()).then_some(wanted);
        }
        if pred.class == known::HAS_CALL_STACK && self.extend_call_stack(&wanted) {
            return None;
        }
        self.improve(pred);
        let assumed = self.assumed(pred.class).find(|(given, _)| self.same_pred(given, pred));
        if let Some(&(_, dictionary)) = assumed {
            self.define(wanted.dictionary, Expr::Local(dictionary));
            return None;
        }
        let may_apply = |given: &Pred| {
            given.arguments.iter().zip(&pred.arguments).all(|(&a, &b)| self.store.may_unify(a, b))
        };
        if !self.settling && self.assumed(pred.class).any(|(given, _)| may_apply(given)) {
            return Some(wanted);
        }
        let wanted = self.solve_by_quantified(wanted)?;
        let wanted = self.solve_built_in(wanted)?;
        let pred = &wanted.pred;
        match self.choose_instance(pred) {
            Choice::Instance(instance, assignment) => {
                self.use_instance(wanted, instance, assignment)
            }
            _ => return Some(wanted),
        }
        None
    }

    pub(super) fn use_instance(
        &mut self,
        wanted: Wanted,
        instance: InstanceId,
        mut assignment: Assignment,
    ) {
        let instance = self.world.instance(instance);
        if instance.context.is_empty() {
            return self.define(wanted.dictionary, Expr::Global(instance.dictionary));
        }
        let repeated =
            self.ancestors(&wanted).find(|ancestor| self.same_pred(&ancestor.pred, &wanted.pred));
        if let Some(ancestor) = repeated.map(|ancestor| ancestor.dictionary) {
            return self.tie_knot(ancestor, wanted.dictionary);
        }
        let context = instance
            .context
            .iter()
            // A variable that only the context has is found by a dependency, at whatever level that is.
            .map(|pred| self.store.import_pred(pred, &mut assignment, u32::MAX))
            .collect();
        let dictionary = wanted.dictionary;
        let needed = self.reduce(wanted, context);
        self.define(dictionary, Expr::Global(instance.dictionary).apply_to(&needed));
    }

    /// Replaces a constraint by those that it needs, and names their dictionaries.
    pub(super) fn reduce(&mut self, wanted: Wanted, context: Vec<Pred>) -> Vec<LocalId> {
        if self.ancestors(&wanted).count() >= DEEPEST_INSTANCE {
            self.give_up(Problem::InstancesTooDeep(wanted.origin.span));
        }
        let root = self.ancestors(&wanted).last().unwrap_or(&wanted).dictionary;
        let reductions = self.reductions.entry(root).or_default();
        *reductions += 1;
        if *reductions > MOST_INSTANCES {
            self.give_up(Problem::TooManyInstances(wanted.origin.span));
        }
        let (dictionaries, parent) = (self.locals(context.len()), Some(self.reduced.len()));
        let needed = context.into_iter().zip(&dictionaries).rev();
        self.wanted.extend(needed.map(|(pred, &dictionary)| Wanted {
            pred,
            dictionary,
            parent,
            ..wanted
        }));
        self.reduced.push(wanted);
        dictionaries
    }

    /// Lets a dictionary that is needed to build itself do so, as that of `Show (Fix f)` is.
    fn tie_knot(&mut self, whole: LocalId, part: LocalId) {
        let knot = self.local();
        if let Slot::Code(code) = replace(&mut self.slots[whole.index()], Slot::Open) {
            self.define(whole, Expr::recursive(knot, code, Expr::Local(knot)));
        }
        self.define(part, Expr::Local(knot));
    }

    /// Finds unknowns through functional dependencies. A conflict shows later, as a missing instance.
    fn improve(&mut self, pred: &Pred) {
        let dependencies = &self.world.class(pred.class).dependencies;
        if dependencies.is_empty() {
            return;
        }
        let mut equal = Vec::new();
        for (given, _) in self.assumed(pred.class) {
            for dependency in dependencies {
                let pair =
                    |&position: &usize| (given.arguments[position], pred.arguments[position]);
                if dependency.from.iter().map(pair).all(|(a, b)| self.store.equal(a, b)) {
                    equal.extend(dependency.to.iter().map(pair));
                }
            }
        }
        if equal.is_empty() {
            equal = self.decided_by_instances(pred);
        }
        for (left, right) in equal {
            self.try_improvement(left, right).ok();
        }
    }

    /// Makes constraints that agree on the left of a functional dependency agree on its right.
    fn reconcile(&mut self, stuck: &[Wanted]) {
        let (mut first, mut numbering) = (FxHashMap::default(), Numbering::default());
        for Wanted { pred, given, origin, definition, .. } in stuck {
            for (index, Dependency { from, to }) in
                self.world.class(pred.class).dependencies.iter().enumerate()
            {
                let deciding: Vec<_> = from
                    .iter()
                    .map(|&at| self.store.export(pred.arguments[at], &mut numbering))
                    .collect();
                let (earlier, earlier_given) =
                    *first.entry((pred.class, index, deciding)).or_insert((pred, given));
                for (actual, expected) in
                    to.iter().map(|&at| (pred.arguments[at], earlier.arguments[at]))
                {
                    // Under other assumptions, such as another branch of a GADT, they may rightly differ.
                    if self.try_improvement(actual, expected).is_err() && given == earlier_given {
                        let problem = Problem::Conflict {
                            span: origin.span,
                            pred: pred.clone(),
                            earlier: earlier.clone(),
                        };
                        self.report_in(*definition, problem);
                    }
                }
            }
        }
    }

    /// A failed attempt is no progress, or the solver would repeat it for ever.
    pub(super) fn try_improvement(&mut self, left: Ty, right: Ty) -> Result<(), Clash> {
        let found = self.store.found;
        self.store.unify(left, right).inspect_err(|_| self.store.found = found)
    }
}
