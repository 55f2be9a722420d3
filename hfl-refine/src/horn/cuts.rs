//! Which unknowns must be solved by predicate abstraction.

use hfl_types::components;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Role, System};
use crate::logic::{Sym, Unknown, Vocabulary};

/// An unknown that would be copied is cut if its definition has more terms than this.
const LARGEST_COPY: usize = 3000;
/// How many of the variables around a cut unknown its solution may mention.
const MOST_NEIGHBOURS: usize = 8;

pub struct Cuts {
    /// The constraints that define each unknown.
    pub definitions: Vec<Vec<usize>>,
    /// For each cut unknown, the variables around it that it takes after its own parameters.
    pub neighbours: FxHashMap<Unknown, Vec<Sym>>,
}

impl Cuts {
    pub fn new(system: &System, vocabulary: &Vocabulary) -> Self {
        let mut definitions = vec![Vec::new(); system.unknowns.len()];
        for (index, constraint) in system.constraints.iter().enumerate() {
            constraint.defines().inspect(|unknown| definitions[unknown.0].push(index));
        }
        let (mut uses, mut sizes) = (Vec::new(), Vec::new());
        for (unknown, definitions) in definitions.iter().enumerate() {
            let facts =
                || definitions.iter().flat_map(|&index| system.own_facts(Unknown(unknown), index));
            uses.push(
                facts().flat_map(|fact| fact.unknowns()).map(|used| used.0).collect::<Vec<_>>(),
            );
            sizes.push(facts().map(|fact| fact.parts().count()).sum::<usize>());
        }

        // A cut unknown is not copied into its uses, so nothing leads to it any more.
        let mut cut = FxHashSet::default();
        let order = loop {
            let order = components(&uses);
            let cycles = order.iter().filter(|component| component.recursive);
            let chosen: Vec<usize> =
                cycles.flat_map(|cycle| best_cuts(system, &cycle.members, &uses)).collect();
            if chosen.is_empty() {
                break order;
            }
            cut.extend(chosen);
            uses.iter_mut().for_each(|used| used.retain(|unknown| !cut.contains(unknown)));
        };
        let mut copies = vec![0; uses.len()];
        uses.iter().flatten().for_each(|&used| copies[used] += 1);
        for unknown in order.iter().map(|component| component.members[0]) {
            sizes[unknown] += uses[unknown].iter().map(|&used| sizes[used]).sum::<usize>();
            if sizes[unknown] > LARGEST_COPY && copies[unknown] > 1 {
                cut.insert(unknown);
                sizes[unknown] = 1;
            }
        }

        let neighbours = |unknown: usize| {
            let mut seen = FxHashSet::default();
            let named = system.names(system.unknowns[unknown].env);
            let useful = named.filter(|&sym| {
                vocabulary.symbol(sym).ty.as_function().is_none() && seen.insert(sym)
            });
            (Unknown(unknown), useful.take(MOST_NEIGHBOURS).collect())
        };
        Self { definitions, neighbours: cut.into_iter().map(neighbours).collect() }
    }

    /// All the parameters of a cut unknown.
    pub fn parameters(&self, system: &System, unknown: Unknown) -> Vec<Sym> {
        [&system.unknowns[unknown.0].parameters[..], &self.neighbours[&unknown]].concat()
    }
}

/// The unknowns that use themselves, or else the one that a person would annotate.
fn best_cuts(system: &System, cycle: &[usize], uses: &[Vec<usize>]) -> Vec<usize> {
    let rank = |unknown: usize| match system.unknowns[unknown].role {
        Role::Parameter(_) => 0,
        Role::Result(_) => 1,
        Role::Instance => 2,
        Role::Join => 3,
    };
    let direct: Vec<usize> =
        cycle.iter().copied().filter(|&unknown| uses[unknown].contains(&unknown)).collect();
    if direct.is_empty() {
        cycle.iter().copied().min_by_key(|&unknown| rank(unknown)).into_iter().collect()
    } else {
        direct
    }
}
