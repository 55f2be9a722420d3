//! The formulas that a cut unknown's solution is chosen from.

use hfl_types::{Substitution, Type, known};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::logic::{Op, Sort, Sym, Term, Unknown, Vocabulary};
use crate::spec::Qualifier;

/// Bounds on the instances of one qualifier, and on the sums tried for one unknown.
const MOST_INSTANCES: usize = 120;

#[derive(Clone, Default)]
pub struct Domain {
    /// Whether to try the usual comparisons as well.
    pub guess: bool,
    pub qualifiers: Vec<Qualifier>,
    /// Formulas over the parameters of one unknown.
    pub discovered: FxHashMap<Unknown, Vec<Term>>,
}

impl Domain {
    /// The candidates for an unknown that describes `this`, and may mention `others`.
    pub fn candidates(
        &self,
        vocabulary: &Vocabulary,
        unknown: Unknown,
        this: Sym,
        others: &[Sym],
    ) -> Vec<Term> {
        let mut candidates = vec![Term::FALSE];
        if self.guess {
            candidates.extend(comparisons(vocabulary, this, others));
        }
        candidates.extend(self.discovered.get(&unknown).into_iter().flatten().cloned());
        let variables: Vec<Sym> = [this].into_iter().chain(others.iter().copied()).collect();
        for qualifier in &self.qualifiers {
            let mut found = Vec::new();
            for place in 0..qualifier.parameters.len() {
                assign(
                    vocabulary,
                    &qualifier.parameters,
                    place,
                    &variables,
                    &mut Vec::new(),
                    &Substitution::default(),
                    &mut found,
                );
            }
            candidates.extend(
                found.iter().map(|values| qualifier.body.substitute(&qualifier.parameters, values)),
            );
        }
        let mut seen = FxHashSet::default();
        candidates.retain(|candidate| {
            !candidate.is_true() && !candidate.uses(Op::Hole) && seen.insert(candidate.clone())
        });
        candidates
    }
}

/// Each well-typed way to give the remaining parameters distinct variables, the first at `place`.
fn assign(
    vocabulary: &Vocabulary,
    parameters: &[Sym],
    place: usize,
    variables: &[Sym],
    chosen: &mut Vec<Term>,
    types: &Substitution,
    found: &mut Vec<Vec<Term>>,
) {
    let Some(&parameter) = parameters.get(chosen.len()) else { return found.push(chosen.clone()) };
    let wanted = &vocabulary.symbol(parameter).ty;
    for &variable in if chosen.len() == place { &variables[..1] } else { &variables[1..] } {
        let (actual, mut types) = (&vocabulary.symbol(variable).ty, types.clone());
        let fits = if vocabulary.is_number(wanted) {
            vocabulary.is_number(actual)
        } else {
            types.extend(wanted, actual)
        };
        if fits && found.len() < MOST_INSTANCES && !chosen.contains(&variable.into()) {
            chosen.push(variable.into());
            assign(vocabulary, parameters, place, variables, chosen, &types, found);
            chosen.pop();
        }
    }
}

/// Compares what can be measured of `this` with zero, and with what can be measured of the others.
fn comparisons(vocabulary: &Vocabulary, this: Sym, others: &[Sym]) -> Vec<Term> {
    let own = vocabulary.features(&this.into());
    let around: Vec<(Term, Type)> =
        others.iter().flat_map(|&other| vocabulary.features(&other.into())).collect();
    let mut found = Vec::new();
    for (index, (feature, ty)) in own.iter().enumerate() {
        let (is_number, sort) = (vocabulary.is_number(ty), vocabulary.sort(ty));
        let is_alike =
            |other: &&(Term, Type)| other.1 == *ty || is_number && vocabulary.is_number(&other.1);
        let mut peers: Vec<Term> = around
            .iter()
            .chain(&own[..index])
            .filter(is_alike)
            .map(|other| other.0.clone())
            .collect();
        let compare = |op: Op, other: &Term| {
            [op.of([feature.clone(), other.clone()]), op.of([other.clone(), feature.clone()])]
        };
        let join = if sort == Sort::Set { Op::Union } else { Op::Add };
        if is_number || sort == Sort::Set {
            let pairs = peers.iter().enumerate().flat_map(|(at, right)| {
                peers[..at].iter().map(move |left| [left.clone(), right.clone()])
            });
            let measured =
                pairs.filter(|pair| pair.iter().any(|it| it.op().is_some())).take(MOST_INSTANCES);
            found.extend(measured.map(|pair| feature.clone().equals(join.of(pair))));
        }
        match sort {
            Sort::Bool => peers.push(Term::TRUE),
            Sort::Set => peers.push(Op::Empty.of([])),
            _ if is_number => peers.push(Term::int(0)),
            _ => {}
        }
        for peer in &peers {
            let equal =
                if peer.is_true() { feature.clone() } else { feature.clone().equals(peer.clone()) };
            found.extend([equal.clone(), !equal]);
            if sort == Sort::Set {
                found.extend(compare(Op::Subset, peer));
            } else if is_number || matches!(ty, Type::Var(..)) || ty.head() == Some(known::CHAR) {
                found.extend(compare(Op::Le, peer).into_iter().chain(compare(Op::Lt, peer)));
            }
        }
    }
    found
}
