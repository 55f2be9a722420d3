//! Tests, suspects and repairs.

use std::fs;

use serde_json::{Value, json};

use crate::client::{BRACKETS, CODE, Client, SPEC};

const MODULE: &str = "src/Brackets.hs";
const SUITE: &str = "test/Spec.hs";

#[test]
fn a_fault_is_marked_and_repaired_with_nothing_written() {
    let mut client = Client::with(&BRACKETS);
    client.open(MODULE);
    let suspect = client.marks(MODULE, "suspect").remove(0);
    assert_eq!(client.under(MODULE, &suspect), "')'");
    assert!(suspect["message"].as_str().unwrap().contains("'}'"), "{suspect}");
    let failures = client.marks(SUITE, "failing-test");
    let names: Vec<_> = failures.iter().map(|it| client.under(SUITE, it)).collect();
    assert_eq!(names, ["\"accepts a record\"", "\"rejects the wrong closer\""]);
    assert!(failures[0]["message"].as_str().unwrap().ends_with("expected True\nbut got False"));

    client.open(SUITE);
    client.marks(SUITE, "failing-test");
    assert_eq!(client.fix(MODULE, &suspect), CODE.replace("closer _ = ')'", "closer _ = '}'"));
    let lenses = client.lenses(SUITE, |all| all.iter().all(|it| it.ends_with("✓ passed")));
    assert_eq!(lenses.len(), 9);
    client.until(SUITE, <[Value]>::is_empty);
    let files = walkdir::WalkDir::new(client.folder.path()).sort_by_file_name();
    let saved = files.into_iter().flatten().filter_map(|it| fs::read_to_string(it.path()).ok());
    assert_eq!(saved.collect::<Vec<_>>(), [CODE, SPEC]);
}

#[test]
fn hover_gives_values_from_a_failing_test() {
    let mut client = Client::with(&[]);
    let text = "\
-- | >>> total [1, 2]
-- 6
total :: [Int] -> Int
total [] = 0
total (x : rest) = case x * x of 0 -> 0
                                 square -> square + total rest
";
    client.edit("A.hs", text);
    client.marks("A.hs", "failing-test");
    let heading = "-- In the failing test >>> total [1, 2]";
    assert_eq!(client.hover("A.hs", "* x"), format!("x * x :: Int\n{heading}\n1\n4"));
    let calls = "total [1,2] = 5\ntotal [2] = 4\ntotal [] = 0";
    assert_eq!(
        client.hover("A.hs", "total rest"),
        format!("total :: [Int] -> Int\n{heading}\n{calls}")
    );
    assert_eq!(client.hover("A.hs", "0\n    "), "0 :: Int");
}

#[test]
fn a_lens_opens_a_trace_outside_the_project() {
    let mut client = Client::with(&BRACKETS);
    client.open(SUITE);
    client.marks(SUITE, "failing-test");
    let command = client.about("codeLens", SUITE, json!({}))[3]["command"].take();
    let trace = client.request("workspace/executeCommand", command).unwrap();
    assert!(trace.as_str().unwrap().contains("closer '{' = ')'"), "{trace}");
    let shown = client.requests.iter().find(|it| it.method == "window/showDocument").unwrap();
    let path = shown.params["uri"].as_str().unwrap().replace("file://", "");
    assert_eq!(fs::read_to_string(&path).unwrap(), trace);
    client.leave().unwrap_err();
    assert!(!fs::exists(path).unwrap());
}

#[test]
fn each_kind_of_test_has_a_lens_which_outlives_an_error() {
    let text = "\
import Test.Hspec
-- | >>> 1  +  1
-- 2
prop_small :: Int -> Bool
prop_small n = n < 3
main = hspec $ do
  describe \"one\" $ it \"a/b\" True
  describe \"two\" $ do
    -- it \"a/b\" is next
    it \"a/b\" False
  describe \"many\" $ mapM_ (\\n -> it (show n) (n > 1)) [1, 2, 3]
";
    let mut client = Client::with(&[("A.hs", text)]);
    client.open("A.hs");
    let expected = [
        ">>> 1  +  1 ✓ passed",
        "prop_small ✗ failed: show the calls",
        "\"a/b\" ✓ passed",
        "\"a/b\" ✗ failed: show the calls",
        "\"many\" ✗ 1 of 3 failed: show the calls",
    ];
    assert_eq!(client.lenses("A.hs", |_| true), expected);
    assert_eq!(client.marks("A.hs", "failing-test")[0]["range"]["start"]["line"], 9);
    client.edit("A.hs", &format!("\n{text}x = ("));
    assert_eq!(client.lenses("A.hs", |all| all[0].ends_with("not run"))[4], "\"many\" not run");
}

#[test]
fn equations_come_from_the_file_in_the_settings() {
    let files = [("A.hs", "double x = x * x\n"), ("tests.txt", "double 2 == 4\n")];
    let mut client = Client::configured(&files, json!({"tests": "tests.txt"}));
    client.open("A.hs");
    client.edit("tests.txt", "double 2 == 4\ndouble 3 == 6\n");
    let marks = client.until("tests.txt", |all| !all.is_empty());
    assert_eq!(
        marks.iter().map(|it| client.under("tests.txt", it)).collect::<Vec<_>>(),
        ["double 3 == 6"]
    );
    client.marks("A.hs", "suspect");
}

#[test]
fn a_suite_that_no_longer_fits_the_code_says_so() {
    let mut client = Client::with(&BRACKETS);
    client.edit(MODULE, &CODE.replace("depth", "height"));
    let error = client.until(SUITE, |all| !all.is_empty()).remove(0);
    assert_eq!(client.under(SUITE, &error), "depth");
}
