//! Constraints with every unknown that is not cut written out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cuts, Env, System};
use crate::logic::{Op, Sym, Term, Unknown, Vocabulary};

/// That `body` implies `head`. Their unknowns are cut, and take all their parameters.
#[derive(Clone)]
pub struct Clause {
    pub body: Term,
    pub head: Term,
    pub lemmas: usize,
    /// The unknowns that were written out in it.
    pub absorbed: FxHashSet<Unknown>,
}

pub struct Flattener<'f, 'a> {
    pub system: &'f System,
    pub cuts: &'f Cuts,
    pub vocabulary: &'f mut Vocabulary<'a>,
    /// The constraints that are left out.
    pub removed: &'f FxHashSet<usize>,
    /// Whether to keep facts about sizes.
    pub sizes: bool,
    /// The definitions being written out: the first variable that each owns, and its copies.
    pub frames: Vec<(Sym, FxHashMap<Sym, Sym>)>,
    pub absorbed: FxHashSet<Unknown>,
}

impl Flattener<'_, '_> {
    pub fn clause(&mut self, constraint: usize) -> Clause {
        let constraint = &self.system.constraints[constraint];
        let (body, head) = (self.known(constraint.env), self.expand(&constraint.goal));
        Clause {
            body,
            head,
            lemmas: constraint.origin.lemmas,
            absorbed: std::mem::take(&mut self.absorbed),
        }
    }

    pub fn known(&mut self, env: Env) -> Term {
        self.expand(&self.system.between(Env::default(), env))
    }

    fn rename(&mut self, sym: Sym) -> Sym {
        let owner = self
            .frames
            .iter_mut()
            .rfind(|frame| sym >= frame.0)
            .filter(|_| !self.vocabulary.symbol(sym).constant);
        owner.map_or(sym, |frame| *frame.1.entry(sym).or_insert_with(|| self.vocabulary.copy(sym)))
    }

    pub fn expand(&mut self, term: &Term) -> Term {
        match term {
            Term::Var(sym) => self.rename(*sym).into(),
            Term::App(Op::Ghost, fact) => {
                if self.sizes {
                    self.expand(&fact[0])
                } else {
                    Term::TRUE
                }
            }
            Term::App(op, arguments) => {
                let mut arguments: Vec<Term> =
                    arguments.iter().map(|argument| self.expand(argument)).collect();
                if let Op::Unknown(unknown) = *op {
                    let Some(neighbours) = self.cuts.neighbours.get(&unknown) else {
                        return self.write_out(unknown, &arguments);
                    };
                    arguments.extend(neighbours.iter().map(|&sym| Term::from(self.rename(sym))));
                }
                op.of(arguments)
            }
            _ => term.clone(),
        }
    }

    /// That one of the unknown's definitions gives these arguments.
    fn write_out(&mut self, unknown: Unknown, arguments: &[Term]) -> Term {
        self.absorbed.insert(unknown);
        let (system, first) = (self.system, self.system.unknowns[unknown.0].first_variable);
        let definitions =
            self.cuts.definitions[unknown.0].iter().filter(|index| !self.removed.contains(index));
        Op::Or.of(definitions.map(|&index| {
            let pairs = || system.constraints[index].goal.arguments().iter().zip(arguments);
            // Where both are variables, one can serve for the two.
            let symbol = |sym: &Sym| self.vocabulary.symbol(*sym);
            let shared = pairs().filter_map(|pair| match pair {
                (Term::Var(own), Term::Var(given))
                    if *own >= first
                        && !symbol(own).constant
                        && symbol(own).ty == symbol(given).ty =>
                {
                    Some((*own, *given))
                }
                _ => None,
            });
            self.frames.push((first, shared.collect()));
            let mut facts: Vec<Term> =
                system.own_facts(unknown, index).map(|fact| self.expand(fact)).collect();
            facts.reverse();
            facts.extend(pairs().map(|(own, given)| given.clone().equals(self.expand(own))));
            self.frames.pop();
            Op::And.of(facts)
        }))
    }
}
