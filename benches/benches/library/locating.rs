//! From coverage to a ranking, and from sources to a ranking.

use criterion::{BenchmarkId, Criterion};
use hfl_locate::{Method, Options, Package, locate};
use hfl_spectrum::{Formula, Outcome, Spectrum};

pub fn scoring(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("score");
    for (tests, elements) in [(100, 1_000), (10_000, 100_000)] {
        let spectrum = std::cell::LazyCell::new(|| {
            let mut spectrum = Spectrum::new(elements);
            for test in 0..tests {
                let outcome = if test % 10 == 0 { Outcome::Failed } else { Outcome::Passed };
                spectrum.record(outcome, (test % 13..elements).step_by(2 + test % 7));
            }
            spectrum
        });
        group.bench_function(
            BenchmarkId::from_parameter(format!("{tests}x{elements}")),
            |bencher| {
                let spectrum: &Spectrum = &spectrum;
                bencher.iter(|| spectrum.rank(Formula::Ochiai));
            },
        );
    }
}

pub fn locating(criterion: &mut Criterion) {
    let package =
        Package::open(&[concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/brackets")]).unwrap();
    let mut group = criterion.benchmark_group("locate");
    for method in Method::all() {
        if !matches!(method, Method::Spectrum(formula) if formula != Formula::Ochiai) {
            let mut options = Options::default();
            options.method = method;
            group.bench_function(method.name(), |bencher| {
                bencher.iter(|| locate(&package, &options).unwrap())
            });
        }
    }
}
