//! Solving cut unknowns as they are needed, and checking what follows from them.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flatten::Flattener;
use super::{Clause, Cuts, Domain, Env, System};
use crate::logic::{Op, Sym, Term, Unknown, Vocabulary};
use crate::smt::{Answer, Solver, SolverError};

pub struct Prover<'p, 'a> {
    pub system: &'p System,
    pub cuts: &'p Cuts,
    pub vocabulary: Vocabulary<'a>,
    pub solver: &'p mut Solver,
    domain: Domain,
    removed: FxHashSet<usize>,
    /// The conjuncts that hold of each unknown solved so far.
    solution: FxHashMap<Unknown, Vec<Term>>,
    clauses: FxHashMap<usize, Clause>,
    /// What each unknown starts from.
    candidates: FxHashMap<Unknown, Vec<Term>>,
    /// Which goals follow from a body. Solving again after a small change asks much the same.
    answers: FxHashMap<(Term, Vec<Term>, usize), Vec<bool>>,
}

impl<'p, 'a> Prover<'p, 'a> {
    pub fn new(
        system: &'p System,
        cuts: &'p Cuts,
        vocabulary: Vocabulary<'a>,
        domain: Domain,
        solver: &'p mut Solver,
    ) -> Self {
        let (removed, solution, clauses, candidates, answers) = Default::default();
        Self {
            system,
            cuts,
            vocabulary,
            solver,
            domain,
            removed,
            solution,
            clauses,
            candidates,
            answers,
        }
    }

    pub fn domain(&self) -> &Domain {
        &self.domain
    }

    /// Changes the candidates, and so forgets what was solved.
    pub fn set_domain(&mut self, domain: Domain) {
        self.domain = domain;
        self.solution.clear();
        self.candidates.clear();
    }

    /// From now on, goes by all the constraints but these. Forgets only what that can change.
    pub fn leave_out(&mut self, removed: FxHashSet<usize>) {
        let changed = self.removed.symmetric_difference(&removed);
        let mut stale: FxHashSet<Unknown> =
            changed.filter_map(|&index| self.system.constraints[index].defines()).collect();
        self.removed = removed;
        loop {
            let is_affected = |clause: &Clause| {
                clause
                    .absorbed
                    .iter()
                    .copied()
                    .chain(clause.body.unknowns())
                    .any(|used| stale.contains(&used))
            };
            let affected: Vec<usize> = self
                .clauses
                .iter()
                .filter(|entry| is_affected(entry.1))
                .map(|entry| *entry.0)
                .collect();
            if affected.is_empty() {
                break;
            }
            for index in affected {
                self.clauses.remove(&index);
                stale.extend(self.system.constraints[index].defines());
            }
        }
        self.solution.retain(|unknown, _| !stale.contains(unknown));
    }

    fn flattener(&mut self, sizes: bool) -> Flattener<'_, 'a> {
        Flattener {
            system: self.system,
            cuts: self.cuts,
            vocabulary: &mut self.vocabulary,
            removed: &self.removed,
            sizes,
            frames: Vec::new(),
            absorbed: FxHashSet::default(),
        }
    }

    pub fn clause(&mut self, constraint: usize) -> Clause {
        if !self.clauses.contains_key(&constraint) {
            let clause = self.flattener(false).clause(constraint);
            self.clauses.insert(constraint, clause);
        }
        self.clauses[&constraint].clone()
    }

    /// The clauses that define a cut unknown.
    pub fn definitions(&mut self, unknown: Unknown) -> Vec<Clause> {
        let kept: Vec<usize> = self.cuts.definitions[unknown.0]
            .iter()
            .copied()
            .filter(|index| !self.removed.contains(index))
            .collect();
        kept.into_iter().map(|index| self.clause(index)).collect()
    }

    pub fn solved_unknowns(&self) -> BTreeSet<Unknown> {
        self.solution.keys().copied().collect()
    }

    pub fn parameters(&self, unknown: Unknown) -> Vec<Sym> {
        self.cuts.parameters(self.system, unknown)
    }

    /// Whether a constraint can fail: [`Answer::Unsat`] if it holds.
    pub fn refute(&mut self, constraint: usize) -> Result<Answer, SolverError> {
        let Clause { body, head, lemmas, .. } = self.clause(constraint);
        self.satisfy(&body.and(!head), lemmas)
    }

    /// Whether a formula can hold, once its unknowns are solved.
    pub fn satisfy(&mut self, formula: &Term, lemmas: usize) -> Result<Answer, SolverError> {
        let formula = self.solved(formula)?;
        self.solver.satisfy(&self.vocabulary, &formula, lemmas)
    }

    /// All that is known at a point, sizes included.
    pub fn known_at(&mut self, env: Env) -> Result<Term, SolverError> {
        let known = self.flattener(true).known(env);
        self.solved(&known)
    }

    pub fn solved(&mut self, formula: &Term) -> Result<Term, SolverError> {
        self.solve(formula.unknowns().collect())?;
        Ok(self.apply(formula))
    }

    fn apply(&self, formula: &Term) -> Term {
        formula.rewrite(&mut |part| {
            let Term::App(Op::Unknown(unknown), arguments) = part else { return None };
            Some(
                Op::And
                    .of(self.solution[unknown].iter().cloned())
                    .substitute(&self.parameters(*unknown), arguments),
            )
        })
    }

    /// Candidates that hold of an unknown at these arguments, of which none follows from the rest.
    pub fn summary(
        &mut self,
        unknown: Unknown,
        arguments: &[Term],
        lemmas: usize,
    ) -> Result<Vec<Term>, SolverError> {
        let own = &self.system.unknowns[unknown.0].parameters;
        let mut facts = if self.cuts.neighbours.contains_key(&unknown) {
            self.solve(vec![unknown])?;
            self.solution[&unknown].clone()
        } else {
            let exact = self
                .flattener(false)
                .expand(&Op::Unknown(unknown).of(own.iter().map(|&sym| sym.into())));
            let (exact, (this, others)) =
                (self.solved(&exact)?, own.split_last().expect("it describes a value"));
            let candidates = self.domain.candidates(&self.vocabulary, unknown, *this, others);
            let follows =
                self.solver.consequences(&self.vocabulary, &exact, &candidates, lemmas)?;
            candidates
                .into_iter()
                .zip(follows)
                .filter_map(|(candidate, follows)| follows.then_some(candidate))
                .collect()
        };
        // The wordiest are the first to go.
        facts.sort_by_key(|fact| (fact.parts().count(), fact.op() != Some(Op::Eq)));
        for index in (0..facts.len()).rev() {
            let fact = facts.remove(index);
            if self.solver.satisfy(
                &self.vocabulary,
                &Op::And.of(facts.iter().cloned()).and(!fact.clone()),
                lemmas,
            )? != Answer::Unsat
            {
                facts.insert(index, fact);
            }
        }
        Ok(facts.iter().map(|fact| fact.substitute(own, arguments)).collect())
    }

    /// Starts each unsolved unknown at all its candidates, and drops those that a clause denies.
    fn solve(&mut self, mut wanted: Vec<Unknown>) -> Result<(), SolverError> {
        let mut clauses = Vec::new();
        let mut readers = FxHashMap::<Unknown, Vec<usize>>::default();
        while let Some(unknown) = wanted.pop() {
            if self.solution.contains_key(&unknown) {
                continue;
            }
            let candidates = self.candidates(unknown);
            self.solution.insert(unknown, candidates);
            for clause in self.definitions(unknown) {
                for used in clause.body.unknowns() {
                    readers.entry(used).or_default().push(clauses.len());
                    wanted.push(used);
                }
                clauses.push((unknown, clause));
            }
        }
        // What is found last is needed first.
        let mut waiting: BTreeSet<usize> = (0..clauses.len()).collect();
        while let Some(index) = waiting.pop_last() {
            let (unknown, Clause { body, head, lemmas, .. }) = &clauses[index];
            let (parameters, candidates) = (self.parameters(*unknown), &self.solution[unknown]);
            let goals: Vec<Term> = candidates
                .iter()
                .map(|candidate| candidate.substitute(&parameters, head.arguments()))
                .collect();
            let follows = match self.answers.entry((self.apply(body), goals, *lemmas)) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => {
                    let (body, goals, _) = new.key();
                    let follows =
                        self.solver.consequences(&self.vocabulary, body, goals, *lemmas)?;
                    new.insert(follows).clone()
                }
            };
            if follows.contains(&false) {
                let mut follows = follows.into_iter();
                self.solution.entry(*unknown).or_default().retain(|_| follows.next() == Some(true));
                waiting.extend(readers.get(unknown).into_iter().flatten());
            }
        }
        Ok(())
    }

    fn candidates(&mut self, unknown: Unknown) -> Vec<Term> {
        let mut others = self.parameters(unknown);
        let this = others.remove(self.system.unknowns[unknown.0].parameters.len() - 1);
        self.candidates
            .entry(unknown)
            .or_insert_with(|| self.domain.candidates(&self.vocabulary, unknown, this, &others))
            .clone()
    }
}
