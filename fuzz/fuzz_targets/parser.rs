//! The parser, the grouping of operators, and their messages.

#![no_main]

use hfl_syntax::ast::{Fixity, NodeId};
use hfl_syntax::{Extensions, parse_expression, parse_module, parse_type, resolve_fixities};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (source, extensions) = (hfl_fuzz::source(bytes), Extensions::default());
    let mut parsed = parse_module(&source, extensions);
    let mut errors = parsed.diagnostics;
    errors.extend(resolve_fixities(&mut parsed.module, |_| Fixity::default()));
    errors.extend(parse_expression(source.text(), extensions, &mut NodeId::default()).err());
    errors.extend(parse_type(source.text(), extensions, &mut NodeId::default()).err());
    errors.iter().for_each(|error| hfl_fuzz::assert_presentable(error, &source));
    for span in parsed.module.node_spans() {
        assert!(source.text().get(span.range()).is_some(), "{span:?}");
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    hfl_fuzz::mutate_program(data, size, max_size, seed)
});
