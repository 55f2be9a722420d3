//! The C preprocessor, and the places of what it makes.

#![no_main]

use hfl_syntax::{Extension, Extensions, parse_module};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = hfl_fuzz::source(bytes);
    let parsed = parse_module(&source, Extensions::default().with(&[Extension::CPP]));
    parsed.diagnostics.iter().for_each(|error| hfl_fuzz::assert_presentable(error, &source));
    let comments = parsed.module.comments.iter().map(|comment| comment.span);
    let spans = parsed.module.node_spans().into_iter().chain(comments);
    for span in spans.chain(parsed.module.preprocessed.iter().copied()) {
        assert!(source.text().get(span.range()).is_some(), "{span:?}");
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    hfl_fuzz::mutate_program(data, size, max_size, seed)
});
