//! `--since`, in a repository of the test's own.

use std::process::Command;

use crate::support::{Folder, Output, first_suspect};

const CODE: &str = "\
module A where
area :: Int -> Int -> Int
area w h = twice (w * h) + border w

border :: Int -> Int
border w = sum (zipWith (*) [w ..] [3, 7, 11])

twice :: Int -> Int
twice n = n + n
";

const SUITE: &str = "import A\nimport Test.Hspec\n\
                     main = hspec $ it \"area\" $ [area 1 2, area 5 3] `shouldBe` [54, 164]";

fn committed() -> Folder {
    let folder = Folder::with(&[("p/src/A.hs", CODE), ("p/test/Spec.hs", SUITE)]);
    for line in ["init", "add .", "-c user.name=A -c user.email=a@example.org commit -m First"] {
        let mut git = Command::new("git");
        git.current_dir(folder.path("")).env("GIT_CONFIG_GLOBAL", "/dev/null");
        assert_eq!(Output::of(git.args(line.split(' '))).status, 0);
    }
    folder
}

#[test]
fn the_change_whose_undoing_mends_the_tests_comes_first_and_is_the_repair() {
    let folder = committed();
    let harmless = CODE.replace("n + n", "2 * n").replace('\n', "\r\n");
    folder.write("p/src/A.hs", harmless.replace("sum (zipWith (*) [w ..] [3, 7, 11])", "w"));
    for method in ["fused", "ochiai"] {
        let report =
            folder.hfl(&format!("locate p --since HEAD --method {method} --format json")).json();
        assert!(first_suspect(&report).starts_with("p/src/A.hs:6:"), "{report}");
        let reason = report["suspects"][0]["reason"].as_str().unwrap();
        assert!(reason.ends_with("Every test passes if this is as it was at HEAD."), "{reason}");
    }
    folder.hfl("repair p --since HEAD --write");
    assert_eq!(folder.read("p/src/A.hs"), harmless);
}

#[test]
fn a_revision_that_git_does_not_know_is_named() {
    let output = committed().hfl("locate p --since=--all");
    insta::assert_snapshot!(output.transcript(), @r"
    error: cannot compare with --all: git knows no such commit. A shallow clone may lack it
    [exit 2]
    ");
}
