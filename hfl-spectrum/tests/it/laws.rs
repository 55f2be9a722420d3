//! What must hold of every spectrum and formula.

use hfl_spectrum::Outcome::{Failed, Passed};
use hfl_spectrum::{Counts, Formula, Outcome, Ranking, Score, Spectrum};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Rows = Vec<(Outcome, std::collections::BTreeSet<usize>)>;

fn rows(most: usize) -> impl Strategy<Value = Rows> {
    vec(
        (prop_oneof![1 => Just(Failed), 5 => Just(Passed)], btree_set(0..140_usize, 0..30)),
        0..most,
    )
}

fn spectrum(rows: &Rows) -> Spectrum {
    let mut spectrum = Spectrum::new(0);
    rows.iter().for_each(|(outcome, covered)| spectrum.record(*outcome, covered.iter().copied()));
    spectrum
}

fn formula() -> impl Strategy<Value = Formula> {
    proptest::sample::select(Formula::ALL)
}

/// Counts with at least one test of each outcome that misses the element.
fn counts() -> impl Strategy<Value = Counts> {
    (0..40_u32, 0..40_u32, 1..40_u32, 1..40_u32).prop_map(|(failed, passed, f, p)| Counts {
        failed,
        passed,
        total_failed: failed + f,
        total_passed: passed + p,
    })
}

#[test]
fn counts_pass_what_a_byte_holds() {
    let mut spectrum = Spectrum::new(70);
    (0..1000).for_each(|_| spectrum.record(Failed, 0..70));
    assert!(spectrum.counts().iter().all(|counts| counts.failed == 1000));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_are_the_column_sums(rows in rows(600)) {
        for (element, counts) in spectrum(&rows).counts().into_iter().enumerate() {
            let count = |o| rows.iter().filter(|row| row.0 == o && row.1.contains(&element)).count();
            prop_assert_eq!(counts.failed as usize, count(Failed));
            prop_assert_eq!(counts.passed as usize, count(Passed));
        }
    }

    #[test]
    fn the_order_of_runs_does_not_matter(mut rows in rows(30), formula in formula()) {
        let forwards = spectrum(&rows).rank(formula);
        rows.reverse();
        prop_assert_eq!(forwards, spectrum(&rows).rank(formula));
    }

    #[test]
    fn failing_tests_accuse_and_passing_tests_excuse(c in counts(), formula in formula()) {
        let [accused, excused] = [Counts { failed: c.failed + 1, ..c }, Counts { passed: c.passed + 1, ..c }];
        prop_assert!(formula.score(accused) >= formula.score(c));
        prop_assert!(formula.score(excused) <= formula.score(c));
    }

    #[test]
    fn rounding_splits_no_tie(c in counts(), k in 2..50_u32) {
        let scaled = Counts {
            failed: k * c.failed,
            passed: k * c.passed,
            total_failed: k * c.total_failed,
            total_passed: k * c.total_passed,
        };
        for formula in [Formula::Ochiai, Formula::Tarantula, Formula::Barinel, Formula::Jaccard] {
            prop_assert!((0.0..=1.0).contains(&formula.score(c)));
            prop_assert_eq!(formula.score(c), formula.score(scaled));
        }
    }

    #[test]
    fn a_rank_counts_the_scores_above_it(
        scores in vec(prop_oneof![any::<f64>(), Just(f64::INFINITY), Just(f64::NAN), Just(-0.0), Just(1.0)], 0..40)
    ) {
        let ranking = Ranking::new(scores.iter().map(|&score| (score, score)));
        for entry in ranking.iter() {
            prop_assert!(entry.score.is_finite());
            prop_assert_eq!(entry.rank.best, 1 + ranking.iter().filter(|e| e.score > entry.score).count());
            prop_assert_eq!(entry.rank.worst, ranking.iter().filter(|e| e.score >= entry.score).count());
            prop_assert!(ranking.iter().all(|e| e.item.partial_cmp(&entry.item).is_none_or(|o| o == e.score.total_cmp(&entry.score))));
        }
    }

    #[test]
    fn a_group_scores_as_its_best_item(rows in rows(30), formula in formula()) {
        let ranking = spectrum(&rows).rank(formula);
        let groups = ranking.group_by(|element| element / 10);
        for entry in ranking.iter() {
            let group: Vec<_> = groups.iter().filter(|group| group.item == entry.item / 10).collect();
            prop_assert!(group.len() == 1 && group[0].score >= entry.score);
            prop_assert!(ranking.iter().any(|e| e.item / 10 == group[0].item && e.score == group[0].score));
        }
    }
}

proptest::proptest! {
    #[test]
    fn a_reduced_suite_covers_as_much_and_has_nothing_to_spare(
        rows in proptest::collection::vec(proptest::collection::vec(0..40usize, 0..8), 0..20),
    ) {
        let mut spectrum = Spectrum::new(0);
        rows.iter().for_each(|row| spectrum.record(Outcome::Passed, row.iter().copied()));
        let union = |runs: &mut dyn Iterator<Item = usize>| {
            runs.flat_map(|run| rows[run].clone()).collect::<std::collections::BTreeSet<_>>()
        };
        let (kept, all) = (spectrum.reduce(), union(&mut (0..rows.len())));
        assert_eq!(union(&mut kept.iter().copied()), all);
        for &spare in &kept {
            assert_ne!(union(&mut kept.iter().copied().filter(|&run| run != spare)), all);
        }
    }
}
