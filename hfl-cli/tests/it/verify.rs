//! `hfl verify`

use crate::support::{Folder, Output};

const STATS: &str = "\
module Stats (share) where

size :: Int -> Int
size n
  | n > 0 = n
  | otherwise = 0 - n

share :: Int -> Int
share n = 10 `div` size n
";

fn verify(source: &str, flags: &[&str]) -> Output {
    let folder = Folder::with(&[("Stats.hs", source)]);
    Output::of(&mut folder.command(&[&["verify", "Stats.hs"], flags].concat()))
}

#[test]
#[ignore = "needs z3"]
fn a_failure_has_its_cause_first_and_an_input() {
    let output = verify(STATS, &["--format", "json"]);
    let report = output.json();
    assert_eq!((output.status, &report["verdict"]), (1, &"unsafe".into()));
    assert_eq!(report["suspects"][0]["line"], 6);
    assert_eq!(report["failures"][0]["expression"], "share 0");
    assert!(verify(STATS, &[]).stdout.contains("`share 0` crashes: divide by zero"));
}

#[test]
#[ignore = "needs z3"]
fn a_proof_says_what_it_assumes() {
    let output = verify(&STATS.replace("0 - n", "1 - n"), &[]);
    assert_eq!(output.status, 0);
    assert!(output.stdout.starts_with("Safe") && output.stdout.contains("unbounded"));
}

#[test]
#[ignore = "needs z3"]
fn reflection_is_unsupported() {
    let output = verify(&format!("{STATS}{{-@ reflect size @-}}\n"), &["--format", "json"]);
    assert_eq!((output.status, &output.json()["verdict"]), (2, &"unsupported".into()));
}

#[test]
fn a_missing_solver_is_named() {
    let output = verify(STATS, &["--solver", "./absent"]);
    assert_eq!(output.status, 2);
    assert!(output.stderr.contains("`./absent`") && output.stderr.contains("Install z3"));
}
