//! `check` on ill-typed programs.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, Output, first_suspect, in_samples, sample, workspace};

fn sample_names() -> Vec<String> {
    let entries = fs::read_dir(workspace().join("samples/type-errors")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> =
        names.filter_map(|it| Some(it.strip_suffix(".hs")?.to_owned())).collect();
    names.sort();
    names
}

fn suspect_lines(report: &Value) -> Vec<u64> {
    report["suspects"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

fn assert_finds_each_labelled_error(flags: &str) {
    for name in sample_names() {
        let report =
            in_samples(&format!("check type-errors/{name}.hs --format=json{flags}")).json();
        for error in sample(&format!("type-errors/{name}.lines")).lines() {
            let is_reported = |line: &str| suspect_lines(&report).contains(&line.parse().unwrap());
            assert!(error.split(' ').any(is_reported), "{name}: {report}");
        }
    }
}

#[test]
fn the_cause_is_found() {
    assert_finds_each_labelled_error("");
}

#[test]
#[ignore = "needs GHC"]
fn the_cause_is_found_by_asking_ghc() {
    assert_finds_each_labelled_error(" --ghc");
    assert_eq!(Folder::with(&[("A.hs", "x = 1\n")]).hfl("check A.hs --ghc").status, 0);
}

#[test]
fn reports() {
    let report = |name: &String| {
        let output = in_samples(&format!("check type-errors/{name}.hs"));
        format!("{}\n{}\n\n", sample(&format!("type-errors/{name}.hs")), output.transcript())
    };
    insta::assert_snapshot!(sample_names().iter().map(report).collect::<String>());
}

#[test]
fn moieties_spare_unresolved_probes_and_holes_have_none() {
    let [gramarye, elucidate, holes] = ["gramarye", "elucidate", "holes"].map(|method| {
        let unresolved = |name: &String| {
            let line = format!("check type-errors/{name}.hs --format=json --method={method}");
            in_samples(&line).json()["probes"]["unresolved"].as_u64().unwrap()
        };
        sample_names().iter().map(unresolved).sum::<u64>()
    });
    assert!(gramarye > elucidate && holes == 0, "{gramarye} {elucidate} {holes}");
}

#[test]
fn gramarye_gives_a_line_and_elucidate_a_moiety() {
    for (method, lines) in [("gramarye", [8, 8]), ("elucidate", [1, 3])] {
        let line = format!("check type-errors/Countdown.hs --format=json --method={method}");
        let suspect = &in_samples(&line).json()["suspects"][0];
        assert_eq!([&suspect["line"], &suspect["end_line"]].map(Value::as_u64), lines.map(Some));
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let code = sample("type-errors/Prompt.hs");
    let literate: String = code.lines().map(|line| format!("> {line}\n")).collect();
    let tabbed = code.replace("        ", "\t");
    for (name, text) in
        [("A.hs", code.replace('\n', "\r\n")), ("A.hs", tabbed), ("A.lhs", literate)]
    {
        let report = Folder::with(&[(name, &text)]).hfl("check --format=json").json();
        assert_eq!(suspect_lines(&report), [10], "{text}");
    }
}

#[test]
fn locate_explains_an_ill_typed_package() {
    let tests = "import Test.Hspec\nimport Prompt\nmain = hspec (pure ())\n";
    let code = sample("type-errors/Prompt.hs");
    let package = Folder::with(&[("src/Prompt.hs", &code), ("test/Spec.hs", tests)]);
    assert_eq!(package.hfl("locate").transcript(), package.hfl("check").transcript());
    assert_eq!(first_suspect(&package.hfl("locate --format=json").json()), "src/Prompt.hs:10:23");
}

#[test]
fn an_error_that_no_hole_removes_is_given_in_the_checkers_words() {
    for code in ["data T = T Maybe\n", "x = show (read \"1\")\n"] {
        let report = Folder::with(&[("A.hs", code)]).hfl("check A.hs --format=json").json();
        assert_eq!(
            (report["verdict"].as_str(), suspect_lines(&report)),
            (Some("ill-typed"), vec![1])
        );
    }
}

#[test]
fn a_mismatch_comes_before_a_missing_instance() {
    let code = "half :: Int -> Int\nhalf n = n / 2\nyes :: String\nyes = 'y'\n";
    let report = Folder::with(&[("A.hs", code)]).hfl("check A.hs --format=json").json();
    assert_eq!(suspect_lines(&report), [4, 2]);
}

#[test]
fn no_edit_uses_a_name_that_is_out_of_scope() {
    for code in [
        "import Prelude hiding (div)\nf :: Int -> Int\nf n = n / 2\n",
        "import qualified Data.Set as S\nf :: String -> Int\nf s = S.fromList (s ++ \"\")\n",
        "f = not (let unused = 1 in 'x')\n",
    ] {
        let report = Folder::with(&[("A.hs", code)]).hfl("check A.hs --format=json").json();
        assert!(report["probes"]["passed"] != 0 && report["probes"]["unresolved"] == 0, "{report}");
    }
}

#[test]
fn the_search_is_bounded_in_huge_definitions() {
    let many_errors = format!("f :: Int -> Int\n{}", "f 0 = 'x'\n".repeat(2000));
    let long_chain = format!("f :: Int\nf = 'x'{}\n", " + 1".repeat(100_000));
    for code in [many_errors, long_chain] {
        let report = Folder::with(&[("A.hs", &code)]).hfl("check A.hs --format=json").json();
        assert!(report["verdict"] == "ill-typed" && suspect_lines(&report)[0] <= 2, "{report}");
        assert!(report["probes"]["failed"].as_u64() < Some(1000), "{report}");
    }
}

#[test]
fn an_import_cycle_is_an_error() {
    let package = Folder::with(&[
        ("A.hs", "module A where\nimport B\n"),
        ("B.hs", "module B where\nimport A\n"),
    ]);
    let output = package.hfl("check");
    assert!(output.status == 1 && output.stdout.contains("depend on each other"));
}

const BEYOND_HFL: &str = "\
{-# LANGUAGE ImplicitParams #-}
{-# OPTIONS_GHC -Wall -Werror -w #-}
module Shapes (area) where
import Units

scale :: (?factor :: Int) => Int
scale = ?factor

area :: Int -> String
area side = digits ++ unit
  where
    digits = side * side
";

fn beyond_hfl() -> Folder {
    let units = "module Units where\nunit :: String\nunit = \" m\"\n";
    Folder::with(&[("my src/Shapes.hs", BEYOND_HFL), ("my src/Units.hs", units)])
}

#[test]
#[ignore = "needs GHC"]
fn ghc_checks_syntax_that_hfl_lacks() {
    let package = beyond_hfl();
    assert_eq!(package.hfl("check").status, 2);
    let report = package.hfl("check --ghc --format=json").json();
    assert!(report["probes"]["passed"].as_u64() > Some(0), "{report}");
    assert!(suspect_lines(&report).contains(&12), "{report}");
    for (body, verdict) in [("show side", "ok"), ("show (side", "invalid"), ("shw side", "invalid")]
    {
        package.write("my src/Shapes.hs", BEYOND_HFL.replace("side * side", body));
        assert_eq!(package.hfl("check --ghc --format=json").json()["verdict"], verdict);
    }
    assert_eq!(fs::read_dir(package.path("my src")).unwrap().count(), 2);
}

#[test]
#[ignore = "needs GHC"]
fn locate_explains_a_package_that_ghc_finds_ill_typed() {
    let package = beyond_hfl();
    package.write("test/Spec.hs", "import Test.Hspec\nimport Shapes\nmain = hspec (pure ())\n");
    let located = package.hfl("locate --ghc --format=json");
    assert_eq!(
        (located.status, located.json()),
        (1, package.hfl("check --ghc --format=json").json())
    );
    assert_eq!(located.json()["verdict"], "ill-typed");
}

/// The same, in a project whose settings only its build tool can supply.
fn project_beyond_hfl() -> Folder {
    let package = beyond_hfl();
    let cabal = "cabal-version: 2.2\nname: shapes\nversion: 0.1\nlibrary\n  hs-source-dirs: \"my src\"\n  \
                 exposed-modules: Shapes, Units\n  build-depends: base\n  default-language: Haskell2010\n  \
                 default-extensions: CPP\n  cpp-options: -DKIND=String\n";
    package.write("shapes.cabal", cabal);
    package.write("my src/Units.hs", "module Units where\nunit :: KIND\nunit = \" m\"\n");
    package
}

#[test]
#[ignore = "needs GHC and Stack"]
fn stack_supplies_the_settings_of_its_project() {
    let version = Output::of(std::process::Command::new("ghc").arg("--numeric-version")).stdout;
    let package = project_beyond_hfl();
    let settings = format!("resolver: ghc-{version}system-ghc: true\ninstall-ghc: false\n");
    package.write("stack.yaml", settings);
    let home = Folder::with(&[]);
    let mut command = package.command(&["check", "--ghc", "--build-tool=stack", "--format=json"]);
    command.env("STACK_ROOT", home.path("")).env("XDG_CACHE_HOME", home.path(""));
    let report = Output::of(&mut command).json();
    assert!(!package.path(".stack-work").exists() && !package.path("stack.yaml.lock").exists());
    assert!(suspect_lines(&report).contains(&12), "{report}");
}

#[test]
#[ignore = "needs GHC and cabal"]
fn cabal_supplies_the_settings_of_its_project() {
    let package = project_beyond_hfl();
    let home = Folder::with(&[("config", "offline: True\n")]);
    let mut command = package.command(&["check", "--ghc", "--format=json"]);
    let report = Output::of(command.env("CABAL_DIR", home.path(""))).json();
    assert!(suspect_lines(&report).contains(&12), "{report}");
}
