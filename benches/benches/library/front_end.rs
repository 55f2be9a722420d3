//! Lines a second, at a usual size and at ten and a hundred times that.

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput};
use hfl_syntax::{Extensions, parse_module};
use hfl_types::Options;

use crate::module_of;

const SIZES: [usize; 3] = [100, 1_000, 10_000];

pub fn parsing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("parse");
    for lines in SIZES {
        let source = module_of(lines);
        assert_eq!(parse_module(&source, Extensions::default()).diagnostics, []);
        group.throughput(Throughput::Elements(source.line_count().into()));
        group.bench_function(BenchmarkId::from_parameter(lines), |bencher| {
            bencher.iter(|| parse_module(&source, Extensions::default()));
        });
    }
}

pub fn checking(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    for lines in SIZES {
        let source = module_of(lines);
        let syntax = parse_module(&source, Extensions::default()).module;
        let check = |syntax: &mut _| {
            hfl_library::world().clone().check_module(&source, syntax, Options::default()).unwrap()
        };
        group.throughput(Throughput::Elements(source.line_count().into()));
        group.bench_function(BenchmarkId::from_parameter(lines), |bencher| {
            bencher.iter_batched_ref(|| syntax.clone(), check, BatchSize::LargeInput);
        });
    }
}
