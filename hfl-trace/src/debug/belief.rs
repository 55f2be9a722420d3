//! The chance of each clause being at fault, and what a question would do to it.

use hfl_syntax::Place;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::definitions::{DefinitionId, Definitions, holds};
use crate::tree::{Node, ROOT, Tree};

/// The share of belief that follows the suspicion of other evidence. The rest is spread evenly.
const TRUST: f64 = 0.5;
/// A clause that a call passed over is this much as likely to be at fault as one that it took.
const PASSED_OVER: f64 = 0.4;
/// The chance that a call is wrong if it uses a faulty clause once, and if it does so often.
const INFECTION: (f64, f64) = (0.6, 0.85);
/// A call that went the same way as a right one is this much as likely to show a fault.
const FAMILIAR: f64 = 0.1;
/// The share of belief that is left for code below calls that were not kept.
const UNSEEN: f64 = 0.15;
/// How many of the likeliest clauses decide what to ask.
const WEIGHED: usize = 32;

/// What may be at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Suspect {
    /// The clause at a position. One past the last stands for a missing case.
    Clause(DefinitionId, usize),
    /// Code that ran only below calls that were not kept.
    Unseen,
}

/// The chances that other evidence gives to clauses.
pub(super) struct Prior(FxHashMap<Suspect, f64>);

impl Prior {
    pub fn new(definitions: &Definitions, suspicion: &[(Place, f64)]) -> Self {
        let mut chances = FxHashMap::<Suspect, f64>::default();
        for (place, chance) in suspicion {
            let Some(id) = definitions.around(place) else { continue };
            let definition = &definitions[id];
            let holding = (0..definition.clauses.len())
                .find(|&it| holds(&definition.clause(Some(it)), place));
            let best = chances.entry(Suspect::Clause(id, holding.unwrap_or(0))).or_default();
            *best = best.max(*chance);
        }
        Self(chances)
    }
}

/// The calls that a wrong call depends on, less those known to be right, with the chances there.
pub(super) struct Belief {
    /// Each call before those below it, with the position of the one above.
    region: Vec<(Node, usize)>,
    /// Likeliest first, and summing to 1.
    pub chances: Vec<(Suspect, f64)>,
    /// For each call, how often it and those below use each of the likeliest suspects.
    uses: Vec<[f32; WEIGHED]>,
}

impl Belief {
    /// `evidence` is how likely the answers so far would be under each suspect.
    pub fn new(
        tree: &Tree,
        wrong: Node,
        right: &FxHashSet<Node>,
        prior: &Prior,
        evidence: &FxHashMap<Suspect, f64>,
    ) -> Self {
        let none = FxHashSet::default();
        let below_right = right.iter().flat_map(|&node| region(tree, node, &none));
        let cleared: FxHashSet<u64> = below_right.map(|(node, _)| tree.course(node)).collect();
        let region = region(tree, wrong, right);
        let mut involvement = FxHashMap::<Suspect, f64>::default();
        for (suspect, weight) in region.iter().flat_map(|&(node, _)| suspects(tree, node)) {
            let most = involvement.entry(suspect).or_default();
            *most = most.max(weight);
        }
        let suspicion = |suspect: &Suspect| prior.0.get(suspect).copied().unwrap_or(0.0);
        let (total_suspicion, total_weight) = (
            involvement.keys().map(suspicion).sum::<f64>().max(1.0),
            involvement.values().sum::<f64>(),
        );
        let chance = |(suspect, weight): (Suspect, f64)| {
            let even = if suspect == Suspect::Unseen { UNSEEN } else { weight / total_weight };
            let before = TRUST * suspicion(&suspect) / total_suspicion + (1.0 - TRUST) * even;
            (suspect, before * evidence.get(&suspect).unwrap_or(&1.0))
        };
        let mut chances: Vec<_> = involvement.into_iter().map(chance).collect();
        chances.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
        chances.iter_mut().for_each(|(_, chance)| *chance /= total);

        let columns: FxHashMap<_, _> = chances.iter().map(|it| it.0).zip(0..WEIGHED).collect();
        let mut uses = vec![[0.0; WEIGHED]; region.len()];
        for (position, &(node, above)) in region.iter().enumerate().rev() {
            let novelty =
                if position > 0 && cleared.contains(&tree.course(node)) { FAMILIAR } else { 1.0 };
            for (suspect, weight) in suspects(tree, node) {
                let weight = weight * novelty;
                columns
                    .get(&suspect)
                    .into_iter()
                    .for_each(|&it| uses[position][it] += weight as f32);
            }
            let own = uses[position];
            if position > 0 {
                uses[above].iter_mut().zip(own).for_each(|(sum, count)| *sum += count);
            }
        }
        Self { region, chances, uses }
    }

    /// The positions of the calls that could be asked about, with those calls.
    pub fn candidates(&self) -> impl Iterator<Item = (usize, Node)> {
        self.region.iter().map(|&(node, _)| node).enumerate().skip(1)
    }

    /// The chance that the fault is in the clauses that a call itself tried, and that no call
    /// below it took.
    pub fn own_chance(&self, tree: &Tree, node: Node) -> f64 {
        let own: Vec<_> = suspects(tree, node).filter(|it| it.0 != Suspect::Unseen).collect();
        let is_own = |(column, (suspect, _)): &(usize, &(Suspect, f64))| {
            own.iter().any(|(it, weight)| {
                it == suspect
                    && (*weight == 1.0 || f64::from(self.uses[0][*column]) <= *weight + 1e-6)
            })
        };
        self.chances.iter().take(WEIGHED).enumerate().filter(is_own).map(|(_, it)| it.1).sum()
    }

    /// For each likely suspect, its chance, and that of the call at a position then being wrong.
    fn outlook(&self, position: usize) -> impl Iterator<Item = (Suspect, f64, f64)> {
        let counts = self.uses[position].iter().zip(&self.uses[0]);
        self.chances.iter().zip(counts).map(|(&(suspect, chance), (&inside, &all))| {
            let (inside, share) = (f64::from(inside), f64::from(inside / all));
            let (once, often) = INFECTION;
            let infection =
                if inside < 1.0 { once * inside } else { often - (often - once) / inside };
            (suspect, chance, share + (1.0 - share) * infection)
        })
    }

    /// The chance that the call at a position is wrong, and the bits that the answer would tell.
    pub fn worth(&self, position: usize) -> (f64, f64) {
        let (wrong, noise) = self.outlook(position).fold((0.0, 0.0), |sums, (_, chance, wrong)| {
            (sums.0 + chance * wrong, sums.1 + chance * entropy(wrong))
        });
        (wrong, entropy(wrong) - noise)
    }

    /// How likely an answer about the call at a position is, under each suspect that it bears on.
    pub fn likelihoods(&self, position: usize, is_wrong: bool) -> Vec<(Suspect, f64)> {
        let bearing = self.outlook(position).filter(|&(.., wrong)| wrong > 0.0);
        bearing
            .map(|(it, _, wrong)| (it, if is_wrong { wrong } else { 1.0 - wrong }.max(0.01)))
            .collect()
    }
}

fn region(tree: &Tree, wrong: Node, right: &FxHashSet<Node>) -> Vec<(Node, usize)> {
    let (mut region, mut seen) = (Vec::new(), right.clone());
    let mut pending = vec![(wrong, 0)];
    seen.insert(wrong);
    while let Some((node, above)) = pending.pop() {
        let below = tree.dependencies(node).into_iter().filter(|&it| seen.insert(it));
        pending.extend(below.map(|it| (it, region.len())));
        region.push((node, above));
    }
    region
}

/// What a call puts in doubt, and how much.
fn suspects(tree: &Tree, node: Node) -> impl Iterator<Item = (Suspect, f64)> {
    let (id, count) =
        if node == ROOT { (0, 0) } else { (tree.id(node), tree.definition(node).clauses.len()) };
    // A call that stopped in a pattern or a guard might have been in any clause.
    let (tried, taken) = tree.clause(node).map_or((count, None), |taken| (taken + 1, Some(taken)));
    let clauses = (tried.saturating_sub(WEIGHED)..tried).map(move |clause| {
        let weight =
            taken.filter(|&it| it != clause).map_or(1.0, |it| PASSED_OVER / (it - clause) as f64);
        (Suspect::Clause(id, clause), weight)
    });
    clauses.chain((tree.lost(node) > 0).then_some((Suspect::Unseen, 1.0)))
}

fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance].into_iter().filter(|&it| it > 0.0).map(|it| -it * it.log2()).sum()
}
