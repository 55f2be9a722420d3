//! The lexer alone, as a package runs it to learn what a file is.

#![no_main]

use hfl_syntax::Package;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = hfl_fuzz::source(bytes);
    assert_eq!(source.code().len(), source.text().len(), "blanking prose moves nothing");
    assert_eq!(Package::from_sources([source]).module_names().count(), 1);
});
