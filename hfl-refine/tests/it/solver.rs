//! Solvers that are missing or broken.

use std::path::PathBuf;
use std::time::Duration;

use hfl_refine::{Error, Options, SolverError, verify};

fn with_solver(solver: PathBuf) -> Error {
    let mut options = Options::default();
    (options.solver, options.timeout) = (solver, Duration::from_millis(1));
    verify(&crate::package("f :: Int -> Int\nf n = div 1 n\n"), &options).unwrap_err()
}

#[test]
fn a_missing_solver_says_how_to_get_one() {
    let error = with_solver(tempfile::tempdir().unwrap().path().join("z3"));
    assert!(matches!(error, Error::Solver(SolverError::Missing { .. })));
    assert!(error.to_string().contains("apt install z3"));
}

#[cfg(unix)]
#[test]
fn a_broken_solver_gives_no_verdict() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let scripts = [
        ("crash", "exit 3"),
        ("hang", "exec sleep 60"),
        ("babble", "echo hello"),
        ("shrug", "echo unknown"),
    ];
    let paths = scripts.map(|(name, body)| {
        let path = folder.path().join(name);
        std::fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
        path
    });
    let [crash, hang, babble, shrug] = paths.map(with_solver);
    assert!(matches!(crash, Error::Solver(SolverError::Crashed(_))), "{crash}");
    assert!(matches!(hang, Error::Solver(SolverError::Hung(..))), "{hang}");
    assert!(matches!(babble, Error::Solver(SolverError::Confused(..))), "{babble}");
    assert!(
        matches!(shrug, Error::Refinement { diagnostic, .. } if diagnostic.code == "undecided")
    );
}

#[test]
#[ignore = "needs z3"]
fn an_interrupt_ends_the_proof() {
    let mut options = Options::default();
    let stopper = options.monitor.clone();
    options.monitor = options.monitor.listening(move |_| stopper.interrupt());
    let package = crate::package("f :: Int -> Int\nf n = div 1 n + div 2 (n + 1)\n");
    assert!(matches!(verify(&package, &options), Err(Error::Solver(SolverError::Interrupted))));
}
