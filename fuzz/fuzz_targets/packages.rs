//! Package files and project files. The first line is the file's name.

#![no_main]

use std::fs;

use hfl_syntax::Package;

const NAMES: [&str; 4] = ["p.cabal", "package.yaml", "cabal.project", "stack.yaml"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(name) = NAMES.iter().find(|name| bytes.starts_with(name.as_bytes())) else { return };
    let text = &bytes[name.len()..];
    // A path that leaves the folder would have the target read whatever else is on the machine.
    if text.contains(&b'/') || text.contains(&b'\\') || text.windows(2).any(|it| it == b"..") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.cabal"), "name: p\nlibrary\n").unwrap();
    fs::write(folder.path().join("A.hs"), "module A where").unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    for broken in Package::open(&[folder.path()]).iter().flat_map(Package::broken_suites) {
        hfl_fuzz::assert_presentable(&broken.error, &broken.package_file);
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    hfl_fuzz::mutate_program(data, size, max_size, seed)
});
