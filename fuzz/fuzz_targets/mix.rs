//! The reader of the places of GHC's counters. The input is also the source that they point into.

#![no_main]

#[expect(dead_code, reason = "the other half reads .tix files")]
#[path = "../../hfl-ghc/src/hpc.rs"]
mod hpc;

use hfl_syntax::SourceFile;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(mix) = hpc::read_mix(text) else { return };
    let source = SourceFile::new("Fuzzed.hs", text);
    for span in mix.counters.iter().filter_map(|counter| counter.span(&source)) {
        assert!(!source.slice(span).is_empty());
    }
});
