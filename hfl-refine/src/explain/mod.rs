//! Saying what failed, what is to blame, and what was learnt.

mod annotations;
mod localise;
mod witness;

use std::collections::BTreeSet;

use hfl_syntax::Package;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::Core;
use crate::generate::Generated;
use crate::horn::{Constraint, Demand, Prover};
use crate::logic::{Dialect, Op, Sym, Term, Vocabulary};
use crate::options::Options;
use crate::outcome::Failure;
use crate::smt::SolverError;
pub use annotations::discovered;

/// How many failures are explained, and how much is said of each.
const MOST_FAILURES: usize = 10;
const MOST_FACTS: usize = 6;
const LONGEST_FACT: usize = 100;

pub struct Explainer<'e, 'p, 'a> {
    pub core: &'e Core<'a>,
    pub generated: &'e Generated<'a>,
    pub prover: Prover<'p, 'a>,
    pub package: &'e Package,
    pub options: &'e Options,
}

/// What to call the variables of a failure. The goal's first nameless one is `v`, and one that
/// a later one shadows gets a prime.
fn names(vocabulary: &Vocabulary, goal: &Term, facts: &[Term]) -> FxHashMap<Sym, String> {
    let subject = goal.variables().find(|&sym| vocabulary.symbol(sym).name.is_empty());
    let variables: BTreeSet<Sym> = facts.iter().chain([goal]).flat_map(Term::variables).collect();
    let (mut names, mut taken) = (FxHashMap::default(), FxHashSet::default());
    for sym in variables.into_iter().rev() {
        let mut name =
            if Some(sym) == subject { "v".into() } else { vocabulary.symbol(sym).name.to_string() };
        while !name.is_empty() && !name.contains(' ') && !taken.insert(name.clone()) {
            name.push('\'');
        }
        names.extend((!name.is_empty()).then_some((sym, name)));
    }
    names
}

impl<'e> Explainer<'e, '_, '_> {
    /// A function that may be partial is a failure only once it is seen to crash.
    pub fn failures(mut self, mut failed: Vec<usize>) -> Result<Vec<Failure>, SolverError> {
        let is_doubt = |index: usize| {
            self.generated.system.constraints[index].origin.demand == Demand::Partial
        };
        failed.sort_by_key(|&index| (is_doubt(index), self.constraint(index).origin.site));
        failed.dedup_by_key(|&mut index| self.constraint(index).origin.site);
        let mut failures = Vec::new();
        for _ in 0..MOST_FAILURES {
            if failed.is_empty() {
                break;
            }
            let index = failed.remove(0);
            let (required, known) = self.context(index)?;
            let is_traced = self.options.localise || is_doubt(index);
            let conflict = if is_traced { self.conflict(index)? } else { Vec::new() };
            let witness = if is_traced { self.witness(index, &conflict)? } else { None };
            if is_doubt(index) && witness.is_none() {
                continue;
            }
            let suspects =
                if is_traced { self.suspects(index, &conflict, &mut failed)? } else { Vec::new() };
            let (place, message) =
                (self.core.place(self.constraint(index).origin.site), self.message(index));
            failures.push(Failure { place, message, required, known, witness, suspects });
        }
        Ok(failures)
    }

    fn constraint(&self, index: usize) -> &'e Constraint {
        &self.generated.system.constraints[index]
    }

    fn message(&self, index: usize) -> String {
        let Constraint { origin, goal, .. } = self.constraint(index);
        let name = |site| self.core.describe(site);
        match origin.demand {
            Demand::Argument(callee) if *goal == Term::FALSE => {
                format!("this call of {} may be reached", name(callee))
            }
            Demand::Argument(callee) if callee == origin.site => {
                format!("{} may be called outside its precondition", name(callee))
            }
            Demand::Argument(callee) => {
                format!("this argument may break the precondition of {}", name(callee))
            }
            Demand::Result(var) => {
                format!("this may break the type of `{}`", self.core.variable(var).name)
            }
            Demand::Totality(description) => format!("it may be that {description}"),
            Demand::Partial => format!("{} may crash here", name(origin.site)),
            Demand::Metric(var) => {
                format!(
                    "this call may not lower the termination metric of `{}`",
                    self.core.variable(var).name
                )
            }
            Demand::Invariant => "this value may break its type's invariant".into(),
            Demand::Flow => "this value goes where its precondition cannot be checked".into(),
        }
    }

    /// What a constraint requires, and the facts that bear on it, nearest first.
    fn context(&mut self, index: usize) -> Result<(Option<String>, Vec<String>), SolverError> {
        let Constraint { env, goal, origin } = self.constraint(index);
        let mut facts = Vec::new();
        for node in self.generated.system.path(*env) {
            for fact in node.fact.conjuncts().iter().rev() {
                match fact {
                    Term::App(Op::Unknown(unknown), arguments) => {
                        facts.extend(self.prover.summary(*unknown, arguments, origin.lemmas)?)
                    }
                    _ if fact.uses(Op::Ghost) => {}
                    _ => facts.push(fact.clone()),
                }
            }
        }
        let vocabulary = &self.prover.vocabulary;
        let names = names(vocabulary, goal, &facts);
        let dialect = Dialect { vocabulary, haskell: false, name: &|sym| names.get(&sym).cloned() };
        let mut matter: FxHashSet<Sym> = goal.variables().collect();
        let mut known = Vec::new();
        for fact in &facts {
            if (*goal == Term::FALSE || fact.variables().any(|sym| matter.contains(&sym)))
                && let Some(text) = dialect
                    .write(fact)
                    .filter(|text| text.len() <= LONGEST_FACT && !known.contains(text))
            {
                matter.extend(fact.variables());
                known.push(text);
            }
        }
        known.truncate(MOST_FACTS);
        known.reverse();
        Ok((dialect.write(goal).filter(|_| *goal != Term::FALSE), known))
    }
}
