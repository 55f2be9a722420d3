//! Trying every input up to a cost, depth first, so that inputs share the evaluation of what they have in common.

use rustc_hash::FxHashMap;

use crate::narrow::{Bench, Judge, Outcome, Run};
use crate::space::Term;
use crate::space::{Purpose, SortId};

/// How far the values of abstract types are enumerated.
const POOL_COST: u32 = 8;
const POOL_SIZE: usize = 500;
const POOL_WORK: u64 = 2_000_000;

/// Whether an enumeration left anything out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    Everything,
    WithinCost,
    Abandoned,
}

/// For each abstract type, the cheapest expression of each of its smallest values, with its cost.
#[derive(Default)]
pub(crate) struct Pools {
    values: FxHashMap<SortId, Vec<(Term, u32)>>,
    /// Whether the types have no other values.
    is_complete: bool,
    /// The first few expressions that were dropped, each with the earlier one that has its value.
    pub pruned: Vec<(Term, Term)>,
}

impl Pools {
    /// The distinct values found of a sort, if it is abstract.
    pub fn of(&self, sort: SortId) -> &[(Term, u32)] {
        self.values.get(&sort).map_or(&[], Vec::as_slice)
    }

    /// Each round applies the user's functions to the values so far, and keeps the results that are new.
    pub fn new(bench: &mut Bench, fingerprint: Judge) -> Pools {
        let (space, limit) = (bench.space, bench.work + POOL_WORK);
        let sorts: Vec<SortId> = space.ids().filter(|&sort| space[sort].is_abstract).collect();
        let values = sorts.iter().map(|&sort| (sort, Vec::new())).collect();
        let mut pools = Pools { values, is_complete: true, pruned: Vec::new() };
        let mut seen: FxHashMap<(SortId, String), Term> = FxHashMap::default();
        for cost in 1..=POOL_COST {
            let (mut found, mut extent) = (Vec::new(), Extent::Everything);
            for &sort in &sorts {
                let open = Term::open(sort);
                let mut keep = |run: &mut Run, outcome| {
                    let term = run.term();
                    if outcome == Outcome::Passed && term.cost(space) == cost {
                        found.extend(
                            run.bench
                                .machine
                                .read_string(run.verdict)
                                .ok()
                                .map(|text| (term, text)),
                        );
                    }
                };
                extent = extent.max(exhaust(
                    &mut bench.start(fingerprint, &open),
                    &pools,
                    cost,
                    &|run| run.bench.work < limit,
                    &mut keep,
                ));
            }
            let mut grew = false;
            for (term, text) in found {
                let earlier = seen.entry((term.sort, text.clone())).or_insert_with(|| term.clone());
                // Functions all look alike.
                if *earlier == term || text.contains("<function>") {
                    pools.values.entry(term.sort).or_default().push((term, cost));
                    grew = true;
                } else if pools.pruned.len() < POOL_SIZE {
                    pools.pruned.push((term, earlier.clone()));
                }
            }
            if extent == Extent::Everything && !grew {
                return pools;
            }
            if extent == Extent::Abandoned
                || pools.values.values().any(|pool| pool.len() > POOL_SIZE)
            {
                break;
            }
        }
        Pools { is_complete: false, ..pools }
    }
}

/// Shows `visit` each way for a run to end within a cost, for as long as `goes_on` holds.
pub(crate) fn exhaust<'r>(
    run: &mut Run<'r, '_>,
    pools: &'r Pools,
    cost: u32,
    goes_on: &dyn Fn(&Run) -> bool,
    visit: &mut dyn FnMut(&mut Run, Outcome),
) -> Extent {
    if !goes_on(run) {
        return Extent::Abandoned;
    }
    let hole = match run.advance() {
        Ok(outcome) => {
            visit(run, outcome);
            return Extent::Everything;
        }
        Err(hole) => hole,
    };
    let (space, sort) = (run.bench.space, run.sort(hole));
    let (choices, is_finite): (Vec<_>, _) = match (space[sort].scalar, pools.values.get(&sort)) {
        (Some(scalar), _) => {
            let values = space.constants.within(scalar, cost).into_iter();
            (values.map(|choice| (choice, space.cost(sort, choice), None)).collect(), false)
        }
        (_, Some(pool)) if hole.cell() > 0 => {
            let values =
                pool.iter().filter_map(|(term, cost)| Some((term.choice?, *cost, Some(term))));
            (values.collect(), pools.is_complete)
        }
        _ => (
            space
                .makers(sort, Purpose::Basic)
                .map(|(choice, maker)| (choice, maker.cost, None))
                .collect(),
            true,
        ),
    };
    let affordable = choices.iter().filter(|&&(_, own, _)| own <= cost).count();
    let mut extent = if is_finite && affordable == choices.len() {
        Extent::Everything
    } else {
        Extent::WithinCost
    };
    let mark = (affordable > 1).then(|| run.mark());
    for (index, (choice, own, guide)) in
        choices.into_iter().filter(|&(_, own, _)| own <= cost).enumerate()
    {
        if let (1.., Some(mark)) = (index, mark) {
            run.undo(mark);
        }
        match guide {
            Some(guide) => run.follow(hole, guide, choice),
            None => run.choose(hole, choice),
        }
        extent =
            extent.max(hfl_syntax::with_stack(|| exhaust(run, pools, cost - own, goes_on, visit)));
        if extent == Extent::Abandoned {
            break;
        }
    }
    extent
}
