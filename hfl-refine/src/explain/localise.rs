//! From a constraint that fails to the code that makes it fail.
//!
//! The constraints that feed it are minimised to a *conflict*, from which none can go without
//! the failure going too. Its members are then ranked by what happens when each alone is removed.

use std::collections::VecDeque;
use std::sync::Mutex;

use hfl_delta::{Outcome, Search};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Explainer;
use crate::core::Site;
use crate::horn::Constraint;
use crate::logic::{Op, Sym, Term};
use crate::outcome::Suspect;
use crate::smt::{Answer, SolverError};

/// Past this many constraints, only the nearest are candidates for removal.
const LARGEST_SEARCH: usize = 24;
const MOST_SUSPECTS: usize = 2;

const FAILS: &str = "The refinement fails here.";
const ONE_OF_SEVERAL: &str = "Without the values from here, the refinement holds.";
const SOURCE: &str = "The value that breaks the refinement depends on this.";
const DECIDES: &str = "This decides what is known where the refinement is lost.";

/// A constraint that may be to blame. The likelier sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Whether no other values would reach the failure without it.
    is_only_source: bool,
    /// Whether it hands on a value that it did not compute.
    passes_on: bool,
    distance: usize,
    constraint: usize,
}

impl Explainer<'_, '_, '_> {
    /// The connected part of the constraint graph that flows into a constraint, nearest first.
    /// With `by_value`, only through unknowns that describe what its goal is about.
    fn upstream(&self, index: usize, by_value: bool) -> Vec<usize> {
        let (mut found, mut seen, mut waiting) =
            (Vec::new(), FxHashSet::from_iter([index]), VecDeque::from([index]));
        while let Some(next) = waiting.pop_front() {
            let Constraint { env, goal, .. } = self.constraint(next);
            let matter = self.bearing_on(next, goal);
            let facts = self.generated.system.path(*env).flat_map(|node| node.fact.parts());
            for part in facts {
                let Term::App(Op::Unknown(unknown), arguments) = part else { continue };
                if !by_value
                    || arguments[arguments.len() - 1].variables().any(|sym| matter.contains(&sym))
                {
                    let definitions = self.prover.cuts.definitions[unknown.0]
                        .iter()
                        .filter(|&&it| seen.insert(it));
                    waiting.extend(definitions.inspect(|&&it| found.push(it)));
                }
            }
        }
        found
    }

    /// The variables that a goal's value is computed from, or those of the nearest conditions.
    fn bearing_on(&self, index: usize, goal: &Term) -> FxHashSet<Sym> {
        let subject = if self.constraint(index).defines().is_some() {
            &goal.arguments()[goal.arguments().len() - 1]
        } else {
            goal
        };
        let mut matter: FxHashSet<Sym> = subject.variables().collect();
        for node in self.generated.system.path(self.constraint(index).env) {
            for atom in node.fact.atoms().into_iter().rev() {
                let newest = atom.variables().max();
                if *goal == Term::FALSE || newest.is_some_and(|sym| matter.contains(&sym)) {
                    matter.extend(atom.variables());
                }
            }
        }
        matter
    }

    /// The fewest definitions of unknowns with which a constraint still fails, nearest first.
    pub(super) fn conflict(&mut self, index: usize) -> Result<Vec<usize>, SolverError> {
        let mut items = self.upstream(index, true);
        let farther: Vec<usize> =
            self.upstream(index, false).into_iter().filter(|it| !items.contains(it)).collect();
        items.extend(farther);
        items.truncate(LARGEST_SEARCH);
        if items.is_empty() {
            return Ok(items);
        }
        let prover = Mutex::new(&mut self.prover);
        let oracle = |kept: &[&usize]| {
            let mut prover = prover.lock().expect("no probe panics");
            prover.leave_out(items.iter().filter(|item| !kept.contains(item)).copied().collect());
            Ok(if prover.refute(index)? == Answer::Sat { Outcome::Fail } else { Outcome::Pass })
        };
        let kept = Search::new(&items, oracle).minimise()?;
        self.prover.leave_out(FxHashSet::default());
        Ok(kept.into_iter().map(|position| items[position]).collect())
    }

    /// The likeliest causes. Takes from `others` the failures that the first one explains too.
    pub(super) fn suspects(
        &mut self,
        index: usize,
        conflict: &[usize],
        others: &mut Vec<usize>,
    ) -> Result<Vec<Suspect>, SolverError> {
        let flow = self.upstream(index, true);
        let distance: FxHashMap<usize, usize> =
            flow.iter().enumerate().map(|(distance, &it)| (it, distance)).collect();
        let system = &self.generated.system;
        let passes_on = |constraint: usize| !system.constraints[constraint].origin.computes;
        let candidate = |constraint, is_only_source, distance| Candidate {
            is_only_source,
            passes_on: passes_on(constraint),
            distance,
            constraint,
        };
        let mut ranked =
            vec![candidate(index, true, if passes_on(index) { flow.len() + 1 } else { 0 })];
        for &member in conflict {
            self.prover.leave_out(FxHashSet::from_iter([member]));
            let clause = self.prover.clause(index);
            // If nothing else reaches the constraint, its holding says little.
            let is_one_of_several = self.prover.refute(index)? == Answer::Unsat
                && self.prover.satisfy(&clause.body, clause.lemmas)? == Answer::Sat;
            if is_one_of_several || distance.contains_key(&member) {
                let distance = distance.get(&member).map_or(usize::MAX, |it| it + 1);
                ranked.push(candidate(member, !is_one_of_several, distance));
            }
        }
        ranked.sort_unstable();
        let Candidate { is_only_source, constraint: best, .. } = ranked[0];
        if !is_only_source {
            self.prover.leave_out(FxHashSet::from_iter([best]));
            let answers: Vec<Answer> =
                others.iter().map(|&other| self.prover.refute(other)).collect::<Result<_, _>>()?;
            let mut answers = answers.into_iter();
            others.retain(|_| answers.next() != Some(Answer::Unsat));
        }
        self.prover.leave_out(FxHashSet::default());

        let blame = |&Candidate { is_only_source, constraint, .. }: &Candidate| {
            let reason = if constraint == index {
                FAILS
            } else if is_only_source {
                SOURCE
            } else {
                ONE_OF_SEVERAL
            };
            (constraint, self.constraint(constraint).origin.site, reason)
        };
        let mut blamed: Vec<_> = ranked.iter().map(blame).collect();
        // A value that is only passed on went wrong where it was defined, or let through.
        if let Some(site) = self.deciding(best) {
            blamed.insert(if passes_on(best) { 1 } else { blamed.len() }, (best, site, DECIDES));
        }

        let mut lines = FxHashSet::default();
        blamed.retain(|it| lines.insert((it.1.module, self.core.place(it.1).line())));
        let suspect = |(constraint, site, reason)| {
            let function =
                self.core.variable(self.constraint(constraint).origin.owner).name.to_string();
            Suspect { place: self.core.place(site), function, reason }
        };
        Ok(blamed.into_iter().take(MOST_SUSPECTS).map(suspect).collect())
    }

    /// The nearest definition or condition that a constraint's value depends on.
    fn deciding(&self, index: usize) -> Option<Site> {
        let Constraint { env, goal, .. } = self.constraint(index);
        let matter = self.bearing_on(index, goal);
        let mut sourced = self.generated.system.path(*env).filter(|node| node.source.is_some());
        sourced
            .find(|node| node.fact.variables().chain(node.names).any(|sym| matter.contains(&sym)))?
            .source
    }
}
