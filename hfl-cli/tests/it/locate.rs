//! `locate`, `test`, `check`, `rank` and HaskellFL's call.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Folder, Output, command, first_suspect, in_samples, outcomes, workspace};

#[test]
fn the_readme_shows_the_real_report() {
    let readme = std::fs::read_to_string(workspace().join("README.md")).unwrap();
    let output = Output::of(&mut command(workspace(), &["locate", "samples/brackets"]));
    assert_eq!(output.status, 1);
    assert!(readme.contains(&format!("```text\n{}```", output.stdout)), "{}", output.stdout);
}

#[test]
fn an_unmatched_float_is_shown_with_its_own_digits() {
    let code = "f :: Float -> Double -> Int\nf 1 1 = 1\n";
    let folder = Folder::with(&[("F.hs", code), ("tests.txt", "f 0.1 (1 / 3) == 1")]);
    let report = folder.hfl("test F.hs --tests tests.txt").stdout;
    assert!(report.contains("no clause takes 0.1 0.3333333333333333\n"), "{report}");
}

#[test]
fn an_hspec_suite_is_found() {
    assert_snapshot!(in_samples("locate brackets --method ochiai").transcript());
}

#[test]
fn a_crash_in_a_list_of_equations_is_explained() {
    assert_snapshot!(in_samples("test grades/Grades.hs --tests grades/tests.txt").transcript());
}

#[test]
fn a_missing_case_is_ranked_at_the_last_clause() {
    let line = "locate grades/Grades.hs --tests grades/tests.txt --method ochiai --format json";
    assert_eq!(first_suspect(&in_samples(line).json()), "grades/Grades.hs:14:1");

    let code = "f x = case x of\n  1 -> 'a'\n  2 -> 'b'";
    let folder = Folder::with(&[("A.hs", code), ("tests.txt", "f 1 == 'a'\nf 3 == 'c'")]);
    let report = folder.hfl("locate A.hs --tests tests.txt --method ochiai --format json").json();
    assert_eq!(first_suspect(&report), "A.hs:3:3");
}

#[test]
fn haskellfl_s_call_prints_its_rows() {
    let call =
        |mode| in_samples(&format!("median/Median.hs median/pass.txt median/fail.txt{mode}"));
    assert_snapshot!(
        [call(""), call(" Tarantula"), call(" run")].map(|o| o.transcript()).join("\n\n")
    );
}

#[test]
fn lists_take_a_program_that_ghc_rejects() {
    let code = "module Main where\nmap f [] = []\nmap f (x : xs) = f x : map f xs\n\
                half n = if n > 9\n  then \"big\"\n  else n / 2\n";
    let folder =
        Folder::with(&[("A.hs", code), ("pass", "map half [4, 5]\nhalf 3.0"), ("fail", "half 10")]);
    let report =
        folder.hfl("locate A.hs --pass pass --fail fail --method ochiai --format json").json();
    assert_eq!(first_suspect(&report), "A.hs:5:8");
    assert!(report["notes"][0].as_str().unwrap().contains("untyped"));
    let values: Vec<_> =
        report["tests"].as_array().unwrap().iter().map(|test| &test["actual"]).collect();
    assert_eq!(values, ["[2,2]", "1.5", "\"big\""]);
    assert_eq!(folder.hfl("check A.hs").status, 1);
}

#[test]
fn nothing_is_ranked_without_a_failing_test() {
    let folder = Folder::with(&[("A.hs", "f x = x + 1"), ("tests.txt", "f 1 == 2")]);
    assert_snapshot!(
        ["locate A.hs --tests tests.txt", "locate A.hs"]
            .map(|l| folder.hfl(l).transcript())
            .join("\n\n")
    );
}

#[test]
fn a_test_that_loops_keeps_its_coverage_and_disturbs_no_other() {
    let code = "f :: Int -> Int\nf 0 = 0\nf n\n  | n > 0 = 1\n  | otherwise = f (n - 1)\n";
    let folder = Folder::with(&[("A.hs", code), ("tests.txt", "f 0 == 0\nf (-1) == 1\nf 2 == 1")]);
    let report = folder
        .hfl("locate A.hs --tests tests.txt --steps 100000 --method ochiai --format json")
        .json();
    assert_eq!(outcomes(&report), ["f 0 == 0: passed", "f (-1) == 1: failed", "f 2 == 1: passed"]);
    assert_eq!(report["tests"][1]["reason"], "ran out of steps\n`f` was still running");
    assert_eq!(report["suspects"][0]["line"], 5);
}

#[test]
fn each_verdict_has_its_exit_status() {
    let cases = [
        ("x = 1", "ok", 0),
        ("x = not 'a'", "ill-typed", 1),
        ("x = (1", "invalid", 1),
        ("x = y", "invalid", 1),
        ("import Network.Socket", "unsupported", 2),
    ];
    for (code, verdict, status) in cases {
        let output = Folder::with(&[("A.hs", code)]).hfl("check A.hs --format json");
        assert_eq!((&output.json()["verdict"], output.status), (&verdict.into(), status), "{code}");
    }
    let missing = Folder::with(&[]).hfl("check A.hs --format json");
    assert_eq!((&missing.json()["verdict"], missing.status), (&"error".into(), 2));
}

#[test]
fn an_import_cycle_is_named() {
    let folder =
        Folder::with(&[("A.hs", "module A where\nimport B"), ("B.hs", "module B where\nimport A")]);
    let report = folder.hfl("check --format json").json();
    assert_eq!(report["message"], "B.hs:2:8: `B` and `A` depend on each other");
}

#[test]
fn hints_hide_the_tests() {
    for format in ["text", "json", "html", "sarif"] {
        let output = in_samples(&format!(
            "locate grades/Grades.hs --tests grades/tests.txt --hints --format {format}"
        ));
        assert!(
            output.stdout.contains("Grades.hs") && !output.stdout.contains("overall []"),
            "{format}"
        );
    }
    let folder = Folder::with(&[("A.hs", "f x = x"), ("tests.txt", "g \"secret\" == 1")]);
    let output = folder.hfl("locate A.hs --tests tests.txt --hints");
    assert!(
        output.status == 1 && !output.transcript().contains("secret"),
        "{}",
        output.transcript()
    );
}

#[test]
fn lcov_files_are_ranked() {
    let trace = |second| format!("SF:mid.c\nDA:1,1\nDA:2,{second}\nend_of_record\n");
    let folder =
        Folder::with(&[("a.info", &trace(0)), ("b.info", &trace(3)), ("c.info", "DA:1,1")]);
    let runs = ["rank --pass a.info --fail b.info", "rank --pass a.info c.info --fail b.info"];
    assert_snapshot!(runs.map(|line| folder.hfl(line).transcript()).join("\n\n"));
}

#[test]
fn watching_reports_each_change() {
    let folder = Folder::with(&[("A.hs", "f x = x"), ("tests.txt", "f 1 == 2")]);
    let mut command =
        folder.command(&["test", "A.hs", "--tests", "tests.txt", "--watch", "--format=json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next();
    folder.write("A.new", "f x = x + 1");
    std::fs::rename(folder.path("A.new"), folder.path("A.hs")).unwrap();
    let second = reports.next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.unwrap().contains(r#""verdict":"failed""#));
    assert!(second.unwrap().contains(r#""verdict":"ok""#));
}

#[test]
fn completions_know_the_commands() {
    let script = in_samples("completions fish").stdout;
    assert!(script.contains("locate") && script.contains("tarantula"));
}
