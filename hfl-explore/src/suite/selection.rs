//! Choosing a suite from all the tests that a search kept.
//!
//! The fewest tests that cover everything are a few large ones, and are weak: the search made each
//! to reach some code, and a wrong value there seldom survives to its result. So each thing is
//! covered by the smallest test that does it, and then by others while there is room.

use std::collections::BTreeSet;

use hfl_eval::Flow;
use hfl_load::Site;
use rustc_hash::FxHashMap;

use crate::narrow::Find;
use crate::{Criteria, Keep, Options};

/// How many tests a suite is filled up to, and how many of them may cover a thing for its own sake.
const ROOM: usize = 30;
const WITNESSES: usize = 8;
/// How many more passing tests, and failing ones, a varied suite has.
const VARIETY: usize = 25;

/// A test with all that it covers.
pub(super) struct Row {
    pub find: Find,
    /// Whether it is one of the search's failures.
    pub is_reported: bool,
    /// The steps that it was given.
    pub steps: u64,
    pub sites: Vec<Site>,
    pub flows: Vec<Flow>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    Function(usize),
    Expression(Site),
    Flow(Flow),
}

impl Row {
    fn items(&self, criteria: Criteria) -> impl Iterator<Item = Item> {
        let sites = self.sites.iter().filter(move |_| criteria.expressions).copied();
        let flows = self.flows.iter().copied().map(Item::Flow);
        sites.map(Item::Expression).chain(flows).chain([Item::Function(self.find.target)])
    }
}

/// The positions of the chosen rows, which must be in order of size.
pub(super) fn select(rows: &[Row], options: &Options) -> BTreeSet<usize> {
    let items = |index: usize| rows[index].items(options.criteria);
    let mut covering = FxHashMap::<Item, Vec<usize>>::default();
    for index in 0..rows.len() {
        items(index).for_each(|item| covering.entry(item).or_default().push(index));
    }
    let mut kept: BTreeSet<usize> = covering.values().map(|rows| rows[0]).collect();
    for index in kept.clone() {
        let has_another =
            |item| covering[&item].iter().any(|&other| other != index && kept.contains(&other));
        if kept.len() > ROOM && items(index).all(has_another) {
            kept.remove(&index);
        }
    }
    // What few tests cover is the least likely to have been tested well.
    let mut rarest: Vec<&Vec<usize>> = covering.values().collect();
    rarest.sort_by_key(|rows| (rows.len(), *rows));
    rarest.dedup();
    for round in 1..WITNESSES {
        for rows in &rarest {
            if kept.len() < ROOM {
                kept.insert(rows[rows.len() * round / WITNESSES]);
            }
        }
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
