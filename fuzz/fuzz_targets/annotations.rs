//! The reader of what stands between `{-@` and `@-}`.

#![no_main]

#[expect(dead_code, unused_imports, reason = "nothing here reads the trees")]
#[path = "../../hfl-refine/src/annotation/mod.rs"]
mod annotation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = hfl_fuzz::source(bytes);
    if let Err(error) = annotation::parse(&source, (0..source.text().len()).into()) {
        hfl_fuzz::assert_presentable(&error, &source);
    }
});
