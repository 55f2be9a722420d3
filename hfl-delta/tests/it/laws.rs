//! Minimality and determinism, against generated oracles.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Mutex;

use hfl_delta::{Outcome, Search};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ITEMS: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
const ALL: usize = 255;

fn mask(items: &[usize]) -> usize {
    items.iter().map(|item| 1 << item).sum()
}

fn search(table: &[Outcome]) -> Search<'_, usize, Infallible> {
    Search::new(&ITEMS, |kept| Ok(table[kept.iter().map(|&item| 1 << item).sum::<usize>()]))
}

/// An outcome for every subset, with no order to them at all.
fn any_oracle() -> impl Strategy<Value = Vec<Outcome>> {
    let outcome = prop::sample::select(&[Outcome::Pass, Outcome::Fail, Outcome::Unresolved]);
    prop::collection::vec(outcome, ALL + 1).prop_map(|mut table| {
        (table[0], table[ALL]) = (Outcome::Pass, Outcome::Fail);
        table
    })
}

/// Fails when all of any one conflict is kept.
fn monotone_oracle() -> impl Strategy<Value = Vec<Outcome>> {
    prop::collection::vec(1..=ALL, 1..5).prop_map(|conflicts| {
        let fails = |kept: usize| conflicts.iter().any(|&conflict| conflict & !kept == 0);
        (0..=ALL).map(|kept| if fails(kept) { Outcome::Fail } else { Outcome::Pass }).collect()
    })
}

fn is_minimal_correction(table: &[Outcome], removed: usize) -> bool {
    let passes = |removed| table[ALL ^ removed] == Outcome::Pass;
    passes(removed)
        && ITEMS.iter().all(|item| removed & 1 << item == 0 || !passes(removed ^ 1 << item))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_minimised_subset_fails_and_needs_every_item(table in any_oracle()) {
        let kept = search(&table).minimise()?;
        prop_assert_eq!(table[mask(&kept)], Outcome::Fail);
        prop_assert!(kept.iter().all(|item| table[mask(&kept) ^ 1 << item] != Outcome::Fail));
    }

    #[test]
    fn an_isolated_difference_cannot_be_narrowed(table in any_oracle()) {
        let isolated = search(&table).isolate()?;
        let passing = mask(&isolated.passing);
        let failing = passing + mask(&isolated.difference);
        prop_assert_eq!((table[passing], table[failing]), (Outcome::Pass, Outcome::Fail));
        let stuck = |item: &usize| [passing, failing].iter().all(|it| table[it ^ 1 << item] == Outcome::Unresolved);
        prop_assert!(isolated.difference.len() == 1 || isolated.difference.iter().all(stuck));
    }

    #[test]
    fn one_correction_set_is_minimal(table in any_oracle()) {
        prop_assert!(is_minimal_correction(&table, mask(&search(&table).correction_set()?)));
    }

    #[test]
    fn the_correction_sets_are_exactly_the_minimal_ones(table in monotone_oracle(), size in 0..5u32) {
        let found = search(&table).correction_sets(size as usize)?;
        prop_assert!(found.is_sorted_by_key(Vec::len));
        let mut found: Vec<_> = found.iter().map(|set| mask(set)).collect();
        found.sort_unstable();
        let expected = (0..=ALL).filter(|&set| set.count_ones() <= size && is_minimal_correction(&table, set));
        prop_assert_eq!(found, expected.collect::<Vec<_>>());
    }

    #[test]
    fn parallel_probes_change_nothing(table in any_oracle(), width in 2..6usize) {
        let (mut alone, mut together) = (search(&table), search(&table).in_parallel(width));
        prop_assert_eq!(alone.minimise(), together.minimise());
        prop_assert_eq!(alone.isolate(), together.isolate());
        prop_assert_eq!(alone.counts(), together.counts());
    }

    #[test]
    fn no_subset_is_asked_twice(table in any_oracle(), width in 1..4usize) {
        let asked = Mutex::new(HashSet::new());
        let oracle = |kept: &[&usize]| {
            let kept: usize = kept.iter().map(|&item| 1 << item).sum();
            if asked.lock().unwrap().insert(kept) { Ok(table[kept]) } else { Err(kept) }
        };
        let mut search = Search::new(&ITEMS, oracle).in_parallel(width);
        prop_assert!(search.minimise().is_ok() && search.isolate().is_ok());
    }
}

#[test]
fn a_few_items_among_many_take_few_probes() {
    let items: Vec<_> = (0..10_000).collect();
    let mut search = Search::new(&items, |kept| {
        let fails = [17, 5000, 9998].iter().all(|item| kept.binary_search(&item).is_ok());
        Ok::<_, Infallible>(if fails { Outcome::Fail } else { Outcome::Pass })
    });
    assert_eq!(search.minimise(), Ok(vec![17, 5000, 9998]));
    assert!(search.counts().total() < 150, "{:?}", search.counts());
}
