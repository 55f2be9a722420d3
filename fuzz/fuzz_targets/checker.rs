//! The type checker in each of its modes, against the bundled libraries.

#![no_main]

use hfl_syntax::{Extensions, parse_module};
use hfl_types::Options;
use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    let source = hfl_fuzz::source(bytes);
    let parsed = parse_module(&source, Extensions::default());
    if !parsed.diagnostics.is_empty() {
        return Corpus::Reject;
    }
    let errors = |options| {
        let mut world = hfl_library::world().clone();
        world.check_module(&source, &mut parsed.module.clone(), options).err().unwrap_or_default()
    };
    let found = errors(Options { record: true, ..Options::default() });
    found.iter().for_each(|error| hfl_fuzz::assert_presentable(error, &source));
    let probed = errors(Options { probe: true, ..Options::default() });
    assert!(probed.is_empty() || !found.is_empty(), "only a probe fails: {probed:?}");
    errors(Options { untyped: true, ..Options::default() });
    Corpus::Keep
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    hfl_fuzz::mutate_program(data, size, max_size, seed)
});
