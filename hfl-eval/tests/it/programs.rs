//! Each `tests/programs/NAME.hs` prints `NAME.out`, in hfl and in GHC.

use std::fs;
use std::path::{Path, PathBuf};

use hfl_eval::{Action, Budget};
use hfl_syntax::Package;
use rayon::prelude::*;
use similar::TextDiff;

use crate::ghc::ghc;

/// A program that runs test frameworks, whose own reports differ, starts with this the lines that count.
const MARK: &str = "=> ";

fn assert_all_print_their_output(run: impl Fn(&Path) -> String + Sync) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<PathBuf> =
        files.filter(|path| path.extension() == Some("hs".as_ref())).collect();
    assert!(!programs.is_empty());
    let difference = |program: &PathBuf| {
        let expected = fs::read_to_string(program.with_extension("out")).unwrap();
        let mut actual = run(program);
        if expected.starts_with(MARK) {
            actual = actual.split_inclusive('\n').filter(|line| line.starts_with(MARK)).collect();
        }
        let name = program.display().to_string();
        TextDiff::from_lines(&expected, &actual)
            .unified_diff()
            .context_radius(0)
            .header("expected", &name)
            .to_string()
    };
    let differences: String = programs.par_iter().map(difference).collect();
    assert!(differences.is_empty(), "{differences}");
}

#[test]
fn in_hfl() {
    assert_all_print_their_output(|program| {
        let action = match Action::main(&Package::open(&[program]).unwrap(), false) {
            Ok(action) => action,
            Err(error) => return error.to_string(),
        };
        let ending = action.run(action.sandbox(), Budget::default());
        let crash = ending.status.err().map(|crash| crash.message);
        [ending.host.output(), ending.host.errors(), crash.unwrap_or_default().into()].concat()
    });
}

#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn in_ghc() {
    assert_all_print_their_output(|program| {
        let scratch = tempfile::tempdir().unwrap();
        ghc(scratch.path(), &["-e", "main", program.to_str().unwrap()])
    });
}
