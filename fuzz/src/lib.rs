//! What the targets that read Haskell share.

use fastrand::Rng;
use hfl_syntax::{Diagnostic, SourceFile};
use libfuzzer_sys::fuzzer_mutate;

/// The bytes as a file, which is literate if it starts so.
pub fn source(bytes: &[u8]) -> SourceFile {
    let is_literate = bytes.starts_with(b">") || bytes.starts_with(b"\\begin");
    let path = if is_literate { "Fuzzed.lhs" } else { "Fuzzed.hs" };
    SourceFile::new(path, String::from_utf8_lossy(bytes))
}

/// Panics unless the error points into the file, and can be drawn.
pub fn assert_presentable(error: &Diagnostic, source: &SourceFile) {
    for label in &error.labels {
        assert!(source.text().get(label.span.range()).is_some(), "{error:?}");
    }
    assert!(error.render(source, false).contains(error.code));
}

/// Mostly copies a word or a line over another, since few changes of bytes get past the parser.
pub fn mutate_program(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let text = &data[..size];
    let mut pieces: Vec<&[u8]> = match rng.u8(..4) {
        _ if size == 0 => return fuzzer_mutate(data, size, max_size),
        0 => return fuzzer_mutate(data, size, max_size),
        1 => text.split_inclusive(|&byte| byte == b'\n').collect(),
        _ => text.chunk_by(|a, b| kind(*a) == kind(*b)).collect(),
    };
    let at = rng.usize(..pieces.len());
    let alike = pieces.iter().filter(|piece| kind(piece[0]) == kind(pieces[at][0]));
    let other = *rng.choice(Vec::from_iter(alike)).expect("a piece is like itself");
    match rng.u8(..6) {
        0 => pieces[at] = b"",
        1 => drop(pieces.splice(at..at, [other, b" "])),
        _ => pieces[at] = other,
    }
    let changed = pieces.concat();
    let size = changed.len().min(max_size);
    data[..size].copy_from_slice(&changed[..size]);
    size
}

/// Bytes of one kind make a word or an operator.
fn kind(byte: u8) -> u8 {
    match byte {
        _ if byte.is_ascii_alphanumeric() || b"_'".contains(&byte) => b'a',
        _ if b"!#$%&*+./<=>?@\\^|-~:".contains(&byte) => b'+',
        _ => byte,
    }
}
