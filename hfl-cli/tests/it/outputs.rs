//! A program's output as its test.

use insta::assert_snapshot;

use crate::support::{Folder, first_suspect, outcomes};

const SCALE: &str = "import System.Environment
scale :: Int -> Int -> Int
scale by n | n > 9 = n + by
           | otherwise = n * by
main = do
  [by] <- map read <$> getArgs
  interact (unlines . map (show . scale by . read) . lines)
";

#[test]
fn a_folder_gives_a_test_for_each_pair() {
    let folder = Folder::with(&[
        ("Main.hs", SCALE),
        ("cases/2.in", "1\r\n2\r\n"),
        ("cases/2.out", "\u{feff}3\r\n6"),
        ("cases/3.in", "1\n"),
        ("cases/3.ans", "3\n6\n"),
        ("cases/4.in", "1\n2\n"),
        ("cases/4.ans", "3\n"),
        ("cases/10.in", "1\n20\n3\n"),
        ("cases/10.out", "3\n60\n9\n"),
    ]);
    assert_snapshot!(folder.hfl("test Main.hs --stdout cases -- 3").transcript());
    let chosen = folder.hfl("test Main.hs --stdout cases --match 2.out --format json -- 3").json();
    assert_eq!(outcomes(&chosen), ["cases/2.out: passed"]);
    let none = folder.hfl("test Main.hs --stdout cases --match 7").transcript();
    assert_eq!(none, "error: no test's name contains “7”\n[exit 2]");

    folder.write("cases/5.in", "");
    assert!(folder.hfl("test Main.hs --stdout cases -- 3").stderr.contains("cases/5.out"));
}

#[test]
fn the_wrong_line_leads_to_its_cause() {
    let folder = Folder::with(&[("Main.hs", SCALE), ("in", "1\n20\n30\n"), ("out", "3\n60\n90\n")]);
    let report = folder.hfl("locate Main.hs --stdout out --stdin in --format json -- 3").json();
    assert!(first_suspect(&report).starts_with("Main.hs:3:"));
}

#[test]
fn the_right_output_is_not_enough_for_a_program_that_then_fails() {
    let folder = Folder::with(&[
        ("Main.hs", "import System.Exit\nmain = print 1 >> exitFailure"),
        ("out", "1"),
    ]);
    assert_eq!(folder.hfl("test Main.hs --stdout out").status, 1);
}

#[test]
fn a_class_is_graded_by_its_output() {
    let folder = Folder::with(&[
        ("class/ada.hs", "main = readLn >>= print . (* 2)"),
        ("class/bob.hs", "main = readLn >>= print . (+ 2)"),
        ("cases/1.in", "5"),
        ("cases/1.out", "10"),
    ]);
    let output = folder.hfl("batch class --stdout cases");
    let verdict =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].to_string();
    assert_eq!(
        output.stdout.lines().map(verdict).collect::<Vec<_>>(),
        ["\"ok\"", "\"failed\""],
        "{}",
        output.stderr
    );
}
