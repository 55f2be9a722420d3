//! The reader of GHC's counts.

#![no_main]

#[expect(dead_code, reason = "the other half reads .mix files")]
#[path = "../../hfl-ghc/src/hpc.rs"]
mod hpc;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (_, ticked) in hpc::read_tix(text).into_iter().flatten() {
        assert!(ticked.is_sorted());
    }
});
