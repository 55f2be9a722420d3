//! The last word on constraints: default what is ambiguous, and report what is left.

use std::collections::BTreeMap;

use hfl_syntax::Extension;

use super::matching::Choice;
use super::{Checker, Problem, Wanted};
use crate::store::{Assignment, Ty};
use crate::{ClassId, Type, known};

const NUMERIC: &[ClassId] = &[
    known::NUM,
    known::REAL,
    known::INTEGRAL,
    known::FRACTIONAL,
    known::FLOATING,
    known::REAL_FRAC,
    known::REAL_FLOAT,
];

/// The classes that set off defaulting under GHCi's extended rules.
const INTERACTIVE: &[ClassId] =
    &[known::SHOW_CLASS, known::EQ_CLASS, known::ORD, known::FOLDABLE, known::TRAVERSABLE];

/// What the unsolved constraints say about one unknown.
#[derive(Default)]
struct Demands {
    /// The classes that it must be in.
    classes: Vec<ClassId>,
    /// Whether some constraint mentions it in another way.
    tangled: bool,
}

impl Checker<'_> {
    /// Solves every constraint that is left. `extended` asks for GHCi's rules.
    pub fn settle(&mut self, extended: bool) {
        let extended = extended || self.scope.has(Extension::ExtendedDefaultRules);
        self.wanted = self.simplify(0);
        self.settling = true;
        loop {
            let stuck = self.simplify(0);
            let found = self.store.found;
            self.apply_defaults(&stuck, extended);
            self.wanted = stuck;
            if self.store.found == found {
                break;
            }
        }
        // A missing instance explains an ambiguity better than the other way round.
        let mut stuck = self.simplify(0);
        stuck.sort_by_cached_key(|wanted| {
            (matches!(self.choose_instance(&wanted.pred), Choice::Undecided), wanted.origin.span)
        });
        stuck.into_iter().for_each(|wanted| self.abandon(wanted));
        self.enter_givens(None);
    }

    fn apply_defaults(&mut self, stuck: &[Wanted], extended: bool) {
        let mut unknowns: BTreeMap<Ty, Demands> = BTreeMap::new();
        for Wanted { pred, .. } in stuck {
            let simple = matches!(pred.arguments[..], [only] if self.store.is_meta(only));
            for unknown in self
                .store
                .variables(&pred.arguments)
                .into_iter()
                .filter(|&ty| self.store.is_meta(ty))
            {
                let demands = unknowns.entry(unknown).or_default();
                if !simple {
                    demands.tangled = true;
                } else if !demands.classes.contains(&pred.class) {
                    demands.classes.push(pred.class);
                }
            }
        }
        if unknowns.is_empty() {
            return;
        }
        let candidates = self.default_types(extended);
        for (unknown, demands) in unknowns {
            let suits =
                |ty: &&Ty| demands.classes.iter().all(|&class| self.has_instance(class, **ty));
            if let Some(&ty) = self
                .may_default(&demands, extended)
                .then(|| candidates.iter().find(suits))
                .flatten()
            {
                self.store.link(unknown, ty);
            }
        }
    }

    fn may_default(&self, demands: &Demands, extended: bool) -> bool {
        let strings = self.scope.has(Extension::OverloadedStrings);
        let numeric =
            |class: &ClassId| NUMERIC.contains(class) || (strings && *class == known::IS_STRING);
        let standard = |&class: &ClassId| {
            let reserved = class < known::TYPEABLE;
            reserved || matches!(self.world.class_name(class).as_str(), "Semigroup" | "Monoid")
        };
        if extended {
            demands.classes.iter().any(|class| numeric(class) || INTERACTIVE.contains(class))
        } else {
            !demands.tangled
                && demands.classes.iter().any(numeric)
                && demands.classes.iter().all(standard)
        }
    }

    fn default_types(&mut self, extended: bool) -> Vec<Ty> {
        let types = self.scope.defaults.clone().unwrap_or_else(|| {
            let interactive = [known::UNIT, known::LIST].into_iter().filter(|_| extended);
            let string = self
                .scope
                .has(Extension::OverloadedStrings)
                .then(|| Type::list(Type::constant(known::CHAR)));
            interactive
                .chain([known::INTEGER, known::DOUBLE])
                .map(Type::constant)
                .chain(string)
                .collect()
        });
        types.iter().map(|ty| self.store.import(ty, &mut Assignment::default(), 0)).collect()
    }

    fn abandon(&mut self, wanted: Wanted) {
        self.enter_givens(wanted.given);
        if let Some(code) = self.guessed_dictionary(wanted.pred.class, 0) {
            return self.define(wanted.dictionary, code);
        }
        let unknown = self.store.has_unknowns(&wanted.pred.arguments);
        let waits = wanted.pred.arguments.iter().any(|&ty| self.store.is_family(ty));
        let problem = match self.choose_instance(&wanted.pred) {
            choice if unknown && (waits || matches!(choice, Choice::Undecided)) => {
                if self.scope.options.probe {
                    return;
                }
                Problem::Ambiguous
            }

            Choice::Overlap => Problem::Overlap,
            _ => Problem::NoInstance,
        };
        self.unmet(wanted, problem);
    }
}
