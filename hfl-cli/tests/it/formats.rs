//! Colour, JSON, SARIF and JUnit XML.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, Output, in_samples};

/// A package whose source, test name and output all try to be markup.
fn hostile() -> Folder {
    let code = "module A where\nf x = x ++ \"</span><script>x</script>\" -- \x1b[2J\n";
    let tests = "import A\nimport Test.Hspec\n\
                 main = hspec $ it \"<img src=x> & \\ESC[2J \\0]]>\" $ expectationFailure (f \"\\ESC[1m\")";
    Folder::with(&[("src/A.hs", code), ("test/Spec.hs", tests)])
}

#[test]
fn colour_follows_the_environment() {
    let folder = Folder::brackets();
    let is_coloured = |variables: &[&str]| {
        let mut command = folder.command(&["test"]);
        Output::of(command.envs(variables.iter().map(|name| (name, "1")))).stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn users_text_stays_text() {
    let folder = hostile();
    let text = folder.hfl("locate").stdout;
    assert!(text.contains("␛[2J") && !text.contains('\x1b'));
    let page = folder.hfl("locate --format html").stdout;
    assert!(page.contains("img src=x") && !page.contains("<img") && !page.contains("<script>x"));
    let xml = folder.hfl("test --format junit").stdout;
    assert!(xml.contains("&lt;img src=x&gt; &amp; ␛[2J ␀]]&gt;"), "{xml}");
}

#[test]
fn json_has_the_fields_that_scripts_rely_on() {
    let report = in_samples("locate brackets --method ochiai --format json").json();
    assert_eq!((&report["version"], &report["verdict"]), (&json!(1), &json!("failed")));
    let suspect = json!({
        "file": "brackets/src/Brackets.hs", "line": 19, "column": 12, "end_line": 19, "end_column": 15,
        "score": 1.0, "best_rank": 1, "worst_rank": 1, "function": "closer",
        "reason": "Evaluated by 2 of 2 failing and 0 of 7 passing tests.",
    });
    assert_eq!(report["suspects"][0], suspect);
    let test = json!({"name": "balanced/accepts a record", "outcome": "failed", "expected": "True", "actual": "False"});
    assert_eq!(report["tests"][3], test);
}

#[test]
fn sarif_locates_each_line_by_uri() {
    let folder = Folder::with(&[("a b#.hs", "f x = x + 1"), ("tests.txt", "f 1 == 3")]);
    let mut command = folder.command(&[
        "locate",
        "a b#.hs",
        "--tests=tests.txt",
        "--method=ochiai",
        "--format=sarif",
    ]);
    assert_snapshot!(Output::of(&mut command).stdout.replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn junit_lists_every_test_or_why_none_ran() {
    let broken = Folder::with(&[("A.hs", "x = ("), ("tests.txt", "x == 1")]);
    let runs = [
        in_samples("test brackets --format junit"),
        broken.hfl("test A.hs --tests tests.txt --format junit"),
    ];
    assert_snapshot!(runs.map(|output| output.stdout).join("\n"));
}

#[test]
fn editors_and_github_get_a_line_for_each_suspect() {
    let folder = Folder::brackets();
    let output = folder.hfl("locate --method ochiai --format editor");
    let lines = Vec::from_iter(output.stdout.lines());
    assert_snapshot!(lines[0], @"src/Brackets.hs:19:12: error: Suspect 1: Evaluated by 2 of 2 failing and 0 of 7 passing tests.");
    assert_eq!((lines[5], output.status), ("hfl: 2 of 9 tests failed.", 1));

    let repository = Folder::with(&[
        ("a, b/src/A.hs", "module A where\nf x = x - 1"),
        (
            "a, b/test/T.hs",
            "import A\nimport Test.Hspec\nmain = hspec $ it \"5%\\n::stop\" $ f 1 `shouldBe` 2",
        ),
    ]);
    let mut command = repository.command(&["locate", "--method=ochiai", "--format=github"]);
    command.current_dir(repository.path("a, b")).env("GITHUB_WORKSPACE", repository.path(""));
    assert_snapshot!(Output::of(&mut command).stdout, @"::error file=a%2C b/src/A.hs,line=2,endLine=2,col=7,endColumn=12,title=hfl::Suspect 1: Evaluated by 1 of 1 failing and 0 of 0 passing tests.%0A%0A1 of 1 test failed.%0A%0A✗ 5%25%0A::stop%0Aexpected: 2%0Aactual:   0");
}
