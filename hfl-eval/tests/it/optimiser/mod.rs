//! Optimised and unoptimised code give the same result, exception and coverage.

mod programs;

use hfl_compile::Mode;
use hfl_eval::Budget;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixture::Fixture;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn optimisation_cannot_be_observed(choices in prop::collection::vec(any::<u8>(), 0..600)) {
        let program = programs::generate(&choices);
        let fixture = Fixture::new(&program);
        let run = |mode| {
            let mut machine = fixture.machine(mode);
            machine.set_budget(Budget { steps: 200_000, ..Budget::default() });
            // Later calls meet counters that have counted, and so take the paths that speculate.
            let results = programs::ENTRIES.map(|entry| {
                let result = fixture.text(&mut machine, entry);
                (result, machine.coverage().into_iter().map(|(site, _)| site).collect::<Vec<_>>())
            });
            results.iter().all(|(result, _)| !result.starts_with("ran out")).then_some(results)
        };
        if let (Some(reference), Some(optimised), Some(uncounted)) =
            (run(Mode { optimised: false, ..Mode::COUNTED }), run(Mode::COUNTED), run(Mode::PLAIN))
        {
            for ((expected, optimised), uncounted) in reference.iter().zip(&optimised).zip(&uncounted) {
                prop_assert_eq!(&expected.0, &optimised.0, "\n{}", program);
                prop_assert_eq!(&expected.0, &uncounted.0, "\n{}", program);
                let differing = expected.1.iter().chain(&optimised.1).filter(|site| expected.1.contains(site) != optimised.1.contains(site));
                let differing: Vec<_> = differing.map(|&site| (fixture.source_of(site), expected.1.contains(&site))).collect();
                prop_assert!(differing.is_empty(), "coverage differs at {:?} in\n{}", differing, program);
            }
        }
    }
}
