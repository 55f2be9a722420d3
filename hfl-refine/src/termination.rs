//! Showing that recursion ends.
//!
//! A quantity that no call increases, and that some calls bring closer to a lower bound, shows
//! that those calls cannot recur for ever. They are set aside, and the search goes on with the
//! rest until no cycle of calls is left.

use dashu_int::IBig;
use hfl_types::components;

use crate::core::Var;
use crate::horn::{Env, Prover};
use crate::logic::{Op, Sym, Term, Vocabulary};
use crate::shapes;
use crate::smt::SolverError;

/// How many of the variables around a loop are tried as its limit.
const MOST_LIMITS: usize = 6;

/// Functions that call each other.
pub struct Cycle {
    pub env: Env,
    pub members: Vec<Member>,
    pub calls: Vec<Call>,
}

pub struct Member {
    pub var: Var,
    pub parameters: Vec<Sym>,
    /// The user's metric, over the parameters.
    pub metric: Vec<Term>,
}

pub struct Call {
    pub env: Env,
    /// The caller's and callee's positions in the cycle.
    pub from: usize,
    pub to: usize,
    pub parameters: Vec<Term>,
    pub arguments: Vec<Term>,
    pub lemmas: usize,
}

/// Numbers to be compared lexicographically.
type Metric = Vec<Term>;

impl Member {
    fn metric_at(&self, metric: &Metric, values: &[Term]) -> Option<Metric> {
        let missing = self.parameters.get(values.len()..).unwrap_or_default();
        let is_given = |part: &Term| !missing.iter().any(|&parameter| part.mentions(parameter));
        metric
            .iter()
            .map(|part| is_given(part).then(|| part.substitute(&self.parameters, values)))
            .collect()
    }

    /// The size of each argument; each number, going up or down; and the gaps between numbers.
    fn guesses(&self, vocabulary: &Vocabulary, limits: &[Sym]) -> Vec<Term> {
        let numbers = |variables: &[Sym]| -> Vec<Term> {
            let features = variables.iter().flat_map(|&sym| vocabulary.features(&sym.into()));
            features
                .filter(|feature| vocabulary.is_number(&feature.1))
                .map(|feature| feature.0)
                .collect()
        };
        let data = self
            .parameters
            .iter()
            .filter(|&&sym| shapes::is_data(vocabulary.world, &vocabulary.symbol(sym).ty));
        let sizes: Vec<Term> = data.map(|&sym| Vocabulary::SIZE.of([sym.into()])).collect();
        let (own, limits) = (numbers(&self.parameters), numbers(limits));
        let tops = [Term::int(0)].into_iter().chain(own.iter().chain(&limits).cloned());
        let gaps: Vec<Term> = tops
            .flat_map(|top| own.iter().map(move |number| Op::Sub.of([top.clone(), number.clone()])))
            .collect();
        let total = sizes.iter().cloned().reduce(|left, right| Op::Add.of([left, right]));
        sizes.into_iter().chain(own).chain(gaps).chain(total).collect()
    }
}

impl Cycle {
    pub fn ends(&self, prover: &mut Prover) -> Result<bool, SolverError> {
        let candidates = self.candidates(prover);
        let mut calls: Vec<&Call> = self.calls.iter().collect();
        // Most recursion needs nothing that is inferred, which would have to be solved first.
        for inferred in [false, true] {
            loop {
                calls = self.recurring(calls);
                if calls.is_empty() {
                    return Ok(true);
                }
                let Some(rest) = self.set_some_aside(prover, &calls, &candidates, inferred)? else {
                    break;
                };
                calls = rest;
            }
        }
        Ok(false)
    }

    /// That a call lowers the metrics that are written for both its ends, if they are.
    pub fn stated_descent(&self, call: &Call) -> Option<Term> {
        let (caller, callee) = (&self.members[call.from], &self.members[call.to]);
        let before = caller.metric_at(&caller.metric, &call.parameters)?;
        let after = callee.metric_at(&callee.metric, &call.arguments)?;
        let descent = |later: Option<Term>, (before, after): (Term, Term)| {
            let falls = Op::Lt.of([after.clone(), before.clone()]);
            let falls = falls.and(Term::int(0).at_most(before.clone()));
            Some(match later {
                Some(later) => falls.or(after.equals(before).and(later)),
                None => falls,
            })
        };
        before.into_iter().zip(after).rfold(None, descent)
    }

    /// Each candidate has a metric for each member.
    fn candidates(&self, prover: &Prover) -> Vec<Vec<Metric>> {
        let limits: Vec<Sym> = prover.system.names(self.env).take(MOST_LIMITS).collect();
        let guesses: Vec<Vec<Term>> =
            self.members.iter().map(|member| member.guesses(&prover.vocabulary, &limits)).collect();
        let nth = |guesses: &[Term], n: usize| {
            vec![guesses.get(n).or(guesses.first()).cloned().unwrap_or(Term::int(0))]
        };
        let stated = self.members.iter().zip(&guesses).map(|(member, guesses)| {
            if member.metric.is_empty() { nth(guesses, 0) } else { member.metric.clone() }
        });
        let mut candidates = vec![stated.collect()];
        let most = guesses.iter().map(Vec::len).max().unwrap_or(0);
        candidates
            .extend((0..most).map(|n| guesses.iter().map(|guesses| nth(guesses, n)).collect()));
        if let [first, second] = &guesses[..] {
            let pairs = first.iter().take(4).flat_map(|left| {
                second
                    .iter()
                    .take(4)
                    .map(move |right| vec![vec![left.clone()], vec![right.clone()]])
            });
            candidates.extend(pairs);
        }
        candidates
    }

    /// The calls that still lie on a cycle.
    fn recurring<'c>(&self, mut calls: Vec<&'c Call>) -> Vec<&'c Call> {
        let mut successors = vec![Vec::new(); self.members.len()];
        calls.iter().for_each(|call| successors[call.from].push(call.to));
        let cycles = components(&successors);
        calls.retain(|call| {
            cycles
                .iter()
                .any(|cycle| cycle.members.contains(&call.from) && cycle.members.contains(&call.to))
        });
        calls
    }

    fn set_some_aside<'c>(
        &self,
        prover: &mut Prover,
        calls: &[&'c Call],
        candidates: &[Vec<Metric>],
        inferred: bool,
    ) -> Result<Option<Vec<&'c Call>>, SolverError> {
        let mut viable: Vec<(&Vec<Metric>, Vec<&Call>)> =
            candidates.iter().map(|candidate| (candidate, Vec::new())).collect();
        for &call in calls {
            let known = if inferred {
                prover.known_at(call.env)?
            } else {
                stated(&prover.system.between(Env::default(), call.env))
            };
            let goals: Vec<Term> = viable
                .iter()
                .flat_map(|(candidate, _)| self.comparisons(call, candidate))
                .collect();
            let follows =
                prover.solver.consequences(&prover.vocabulary, &known, &goals, call.lemmas)?;
            let mut verdicts = follows.chunks(2);
            viable.retain_mut(|(_, left)| {
                let Some(&[falls, does_not_rise]) = verdicts.next() else { return false };
                left.extend((!falls).then_some(call));
                does_not_rise
            });
        }
        Ok(viable
            .into_iter()
            .map(|(_, left)| left)
            .min_by_key(Vec::len)
            .filter(|left| left.len() < calls.len()))
    }

    /// That a call lowers the metric, and that it does not raise it.
    fn comparisons(&self, call: &Call, candidate: &[Metric]) -> [Term; 2] {
        let before = self.members[call.from].metric_at(&candidate[call.from], &call.parameters);
        let after = self.members[call.to].metric_at(&candidate[call.to], &call.arguments);
        let Some((before, after)) =
            before.zip(after).filter(|(before, after)| before.len() == after.len())
        else {
            return [Term::FALSE, Term::FALSE];
        };
        // Any fixed bound will do, and this one lies below every limit that a program spells out.
        let floor = Term::Int(-(IBig::ONE << 64));
        let (mut falls, mut level) = (Term::FALSE, Term::TRUE);
        for (before, after) in before.into_iter().zip(after) {
            let drops = Op::Add
                .of([after.clone(), Term::int(1)])
                .at_most(before.clone())
                .and(floor.clone().at_most(before.clone()));
            falls = falls.or(level.clone().and(drops));
            level = level.and(after.at_most(before));
        }
        [falls.clone(), falls.or(level)]
    }
}

/// What is known without solving anything.
fn stated(known: &Term) -> Term {
    known.rewrite(&mut |part| match part {
        Term::App(Op::Unknown(_), _) => Some(Term::TRUE),
        Term::App(Op::Ghost, fact) => Some(fact[0].clone()),
        _ => None,
    })
}
