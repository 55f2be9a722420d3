//! Making inferred types polymorphic, and undoing that where only one type is ever used.

use hfl_syntax::Name;
use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::Choice;
use super::{Checker, Slot, Wanted};
use crate::store::{Node, Numbering, Poly, Pred, Ty};
use crate::{Expr, LocalId};

/// A larger dictionary stays a parameter: copied from helper to helper, it could double at each.
const LARGEST_CONSTANT: u32 = 200;

/// What a group of definitions is polymorphic in.
#[derive(Default)]
pub(super) struct Quantifiers {
    variables: FxHashSet<Ty>,
    context: Vec<Pred>,
    /// One parameter for each constraint of the context.
    pub dictionaries: Vec<LocalId>,
}

/// A local definition that takes dictionaries.
#[derive(Default)]
pub(super) struct Overloaded {
    pub parameters: Vec<LocalId>,
    /// The dictionaries that each use passes.
    pub uses: Vec<Vec<LocalId>>,
}

impl Checker<'_> {
    /// Generalises the types inferred one level deeper, with the constraints asked for since `start`.
    ///
    /// A `restricted` group falls under the monomorphism restriction, so gets no context.
    pub(super) fn generalise(
        &mut self,
        start: usize,
        types: &[Ty],
        restricted: bool,
    ) -> Quantifiers {
        let stuck = self.simplify(start);
        let (mut candidates, deferred): (Vec<_>, Vec<_>) =
            stuck.into_iter().partition(|wanted| !restricted && self.may_quantify(&wanted.pred));
        deferred.into_iter().for_each(|wanted| self.defer(wanted));

        let context: Vec<Pred> = candidates.iter().map(|wanted| wanted.pred.clone()).collect();
        let mut unknowns = self.determined(types, &context, |ty| self.is_inner_unknown(ty));
        // Deferring an ambiguous constraint fixes its unknowns, which may leave another with none.
        loop {
            let is_outer = |wanted: &mut Wanted| {
                let mut inner = self.store.variables(&wanted.pred.arguments);
                inner.retain(|&ty| self.is_inner_unknown(ty));
                inner.is_empty() || inner.iter().any(|ty| !unknowns.contains(ty))
            };
            let outer: Vec<Wanted> = candidates.extract_if(.., is_outer).collect();
            if outer.is_empty() {
                break;
            }
            outer.into_iter().for_each(|wanted| self.defer(wanted));
        }

        unknowns.retain(|&ty| self.is_inner_unknown(ty));
        let fix = |unknown| {
            let variable = self.store.bound_variable(Name::default());
            self.store.link(unknown, variable);
            variable
        };
        let variables = unknowns.into_iter().map(fix).collect();
        let (context, dictionaries) = self.minimal_context(&candidates).into_iter().unzip();
        Quantifiers { variables, context, dictionaries }
    }

    /// The variables of some types, and those that they decide through the context's functional dependencies.
    /// Variables for which `is_open` is false are known anyway.
    pub(super) fn determined(
        &self,
        types: &[Ty],
        context: &[Pred],
        is_open: impl Fn(Ty) -> bool,
    ) -> FxHashSet<Ty> {
        let mut determined: FxHashSet<Ty> = self.store.variables(types).into_iter().collect();
        loop {
            let known = determined.len();
            for pred in context {
                let variables = |positions: &[usize]| {
                    self.store.variables(
                        &positions.iter().map(|&at| pred.arguments[at]).collect::<Vec<_>>(),
                    )
                };
                for dependency in &self.world.class(pred.class).dependencies {
                    if variables(&dependency.from)
                        .into_iter()
                        .all(|ty| !is_open(ty) || determined.contains(&ty))
                    {
                        determined.extend(variables(&dependency.to));
                    }
                }
            }
            if determined.len() == known {
                return determined;
            }
        }
    }

    fn is_inner_unknown(&self, ty: Ty) -> bool {
        matches!(self.store.node(ty), Node::Meta { level } if level > self.level)
    }

    /// A constraint such as `Num [a]`, which no instance fits, is a mistake here and not a demand on callers.
    fn may_quantify(&self, pred: &Pred) -> bool {
        let escapes = |ty| !self.store.is_meta(ty) && self.store.level(ty) > self.level;
        let constructed =
            matches!(pred.arguments[..], [only] if matches!(self.store.head(only), Node::Con(_)));
        let hopeless = constructed && matches!(self.choose_instance(pred), Choice::None);
        !hopeless && !self.store.variables(&pred.arguments).into_iter().any(escapes)
    }

    /// Leaves a constraint to the enclosing definition.
    fn defer(&mut self, wanted: Wanted) {
        wanted.pred.arguments.iter().for_each(|&ty| self.store.lower(ty, self.level));
        self.wanted.push(wanted);
    }

    /// The fewest constraints that imply all these, with a parameter for each. Defines every dictionary.
    fn minimal_context(&mut self, wanted: &[Wanted]) -> Vec<(Pred, LocalId)> {
        let mut numbering = Numbering::default();
        let mut distinct = Vec::new();
        let mut providers = FxHashMap::default();
        for Wanted { pred, dictionary, .. } in wanted {
            let provider = *providers
                .entry(self.store.export_pred(pred, &mut numbering))
                .or_insert_with(|| {
                    distinct.push((pred.clone(), self.local()));
                    distinct[distinct.len() - 1].1
                });
            self.define(*dictionary, Expr::Local(provider));
        }
        for entry in &distinct {
            for (superclass, selected) in
                self.with_superclasses(vec![entry.clone()]).into_iter().skip(1)
            {
                if let Some(provider) =
                    providers.remove(&self.store.export_pred(&superclass, &mut numbering))
                {
                    self.define(provider, Expr::Local(selected));
                }
            }
        }
        distinct.retain(|(_, provider)| matches!(self.slots[provider.index()], Slot::Open));
        distinct
    }

    /// The polymorphic type of one of a group's definitions.
    pub(super) fn quantify(&mut self, quantifiers: &Quantifiers, body: Ty) -> Ty {
        let body = self.store.normalise(body);
        let parts: Vec<Ty> = [body]
            .into_iter()
            .chain(quantifiers.context.iter().flat_map(|pred| pred.arguments.clone()))
            .collect();
        let mut seen = FxHashSet::default();
        let mut variables = self.store.variables(&parts);
        variables
            .retain(|variable| quantifiers.variables.contains(variable) && seen.insert(*variable));
        self.store.forall(Poly { variables, context: quantifiers.context.clone(), body })
    }

    /// Removes each dictionary parameter of a local definition for which all uses pass one constant.
    ///
    /// A helper with no signature is usually polymorphic by accident; this gives it the code it would have with one.
    pub(super) fn specialise_locals(&mut self) {
        // A definition is generalised after those it uses, so this order sees users first.
        for Overloaded { parameters, uses } in
            std::mem::take(&mut self.overloaded).into_iter().rev()
        {
            for (position, &parameter) in parameters.iter().enumerate() {
                let passed = uses.iter().map(|dictionaries| dictionaries[position]);
                let mut outside =
                    passed.clone().filter(|&dictionary| self.unaliased(dictionary) != parameter);
                let Some(first) = outside.next().and_then(|first| self.constant_dictionary(first))
                else {
                    continue;
                };
                if outside.all(|other| self.constant_dictionary(other).as_ref() == Some(&first)) {
                    passed.for_each(|dictionary| self.slots[dictionary.index()] = Slot::Dropped);
                    self.define(parameter, first);
                }
            }
        }
    }

    fn unaliased(&self, mut local: LocalId) -> LocalId {
        while let Slot::Code(Expr::Local(other)) = self.slots[local.index()] {
            local = other;
        }
        local
    }

    /// The dictionary's code, if it is small and mentions no variable.
    fn constant_dictionary(&self, dictionary: LocalId) -> Option<Expr> {
        self.constant_code(&Expr::Local(dictionary), &mut { LARGEST_CONSTANT })
    }

    fn constant_code(&self, code: &Expr, room: &mut u32) -> Option<Expr> {
        *room = room.checked_sub(1)?;
        match code {
            Expr::Global(_) => Some(code.clone()),
            Expr::Local(local) => match &self.slots[self.unaliased(*local).index()] {
                Slot::Code(code) => self.constant_code(code, room),
                _ => None,
            },
            Expr::App(function, arguments) => {
                let arguments: Option<Vec<Expr>> =
                    arguments.iter().map(|argument| self.constant_code(argument, room)).collect();
                Some(self.constant_code(function, room)?.apply(arguments?))
            }
            &Expr::Select { index, size, ref dictionary } => Some(Expr::Select {
                index,
                size,
                dictionary: Box::new(self.constant_code(dictionary, room)?),
            }),
            _ => None,
        }
    }
}
