//! Choosing a suite from all the tests that a search kept.
//!
//! Each thing is covered by the smallest test that does it, which is easy to read. That alone is
//! weak, so the room that is left goes to the tests that repeat most often what others seldom reach.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use hfl_eval::Flow;
use hfl_load::Site;
use rustc_hash::FxHashMap;

use crate::narrow::Find;
use crate::search::READABLE_PARTS;
use crate::{Criteria, Keep, Options};

/// How many tests a suite is filled up to, and how many of those may be the smallest of their kind.
const ROOM: usize = 30;
const ROOM_FOR_SMALLEST: usize = 12;
/// How many evaluations of one expression in one test count in its favour.
const REPEATS: u64 = 6;
/// How many more passing tests, and failing ones, a varied suite has.
const VARIETY: usize = 25;

/// A test with all that it covers.
pub(super) struct Row {
    pub find: Find,
    /// Whether it is one of the search's failures.
    pub is_reported: bool,
    /// The steps that it was given.
    pub steps: u64,
    /// The expressions that it evaluated, and how often.
    pub sites: Vec<(Site, u64)>,
    pub flows: Vec<Flow>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    Function(usize),
    Expression(Site),
    Flow(Flow),
}

/// What a test covers, and how often.
type Items = Vec<(Item, u64)>;

impl Row {
    fn items(&self, criteria: Criteria) -> Items {
        let sites = self.sites.iter().filter(|_| criteria.expressions);
        let sites = sites.map(|&(site, times)| (Item::Expression(site), times.min(REPEATS)));
        let flows = self.flows.iter().map(|&flow| (Item::Flow(flow), 1));
        sites.chain(flows).chain([(Item::Function(self.find.target), 1)]).collect()
    }
}

/// The positions of the chosen rows, which must be in order of size.
pub(super) fn select(rows: &[Row], options: &Options) -> BTreeSet<usize> {
    let mut kept = BTreeSet::new();
    if options.keep != Keep::Failing {
        let items = |criteria| Vec::from_iter(rows.iter().map(|row| row.items(criteria)));
        kept = smallest_cover(&items(options.criteria));
        // Flows are not counted, so repeats are those of expressions under any criterion.
        let is_readable = |index: usize| rows[index].find.call.size <= READABLE_PARTS;
        fill(&mut kept, &items(Criteria { expressions: true, ..options.criteria }), is_readable);
    }
    if options.keep != Keep::Covering {
        kept.extend((0..rows.len()).filter(|&index| rows[index].is_reported));
    }
    for passes in [true, false].into_iter().filter(|_| options.keep == Keep::Varied) {
        let alike = (0..rows.len()).filter(|&index| rows[index].find.outcome.is_right() == passes);
        kept.extend(alike.take(VARIETY));
    }
    kept
}

/// The first row to have each item, less those that others make needless if there are too many.
fn smallest_cover(rows: &[Items]) -> BTreeSet<usize> {
    let mut covering = FxHashMap::<Item, Vec<usize>>::default();
    for (index, items) in rows.iter().enumerate() {
        items.iter().for_each(|&(item, _)| covering.entry(item).or_default().push(index));
    }
    let mut kept: BTreeSet<usize> = covering.values().map(|rows| rows[0]).collect();
    for index in kept.clone() {
        let has_another = |(item, _): &(Item, u64)| {
            covering[item].iter().any(|&other| other != index && kept.contains(&other))
        };
        if kept.len() > ROOM_FOR_SMALLEST && rows[index].iter().all(has_another) {
            kept.remove(&index);
        }
    }
    kept
}

/// Adds the row that does most for the items that have been reached least, while there is room.
fn fill(kept: &mut BTreeSet<usize>, rows: &[Items], is_fit: impl Fn(usize) -> bool) {
    let mut reached = FxHashMap::<Item, u64>::default();
    let mut added = Vec::from_iter(kept.iter().copied());
    while kept.len() < ROOM {
        for &(item, times) in added.drain(..).flat_map(|index| &rows[index]) {
            *reached.entry(item).or_default() += times;
        }
        let gain = |&index: &usize| {
            let share = |(item, times): &(Item, u64)| {
                (times << 20) / (reached.get(item).unwrap_or(&0) + times).max(1)
            };
            (rows[index].iter().map(share).sum::<u64>(), Reverse(index))
        };
        let others = (0..rows.len()).filter(|index| is_fit(*index) && !kept.contains(index));
        let Some(best) = others.max_by_key(gain) else { return };
        kept.insert(best);
        added.push(best);
    }
}
