//! `hfl debug`.

use serde_json::Value;

use crate::support::{Folder, Output};

const SHAPES: &str = "module Shapes where
data Shape = Square Int | Oblong Int Int
area (Square side) = side * side
area (Oblong w h) = w * h
cost price shapes = price * covered
  where
    covered = go shapes
    go [] = 0
    go (shape : rest) = area shape + go rest
";

fn blamed(faulty: &str, correct: &str) -> Value {
    let tests = "cost 2 [Square 3, Oblong 2 5] == 38";
    let folder =
        Folder::with(&[("Shapes.hs", faulty), ("right/Shapes.hs", correct), ("tests.txt", tests)]);
    folder
        .hfl("debug Shapes.hs --tests tests.txt --against right/Shapes.hs --effort 0 --format json")
        .json()
}

fn lines(report: &Value) -> [u64; 2] {
    ["line", "end_line"].map(|key| report["suspects"][0][key].as_u64().unwrap())
}

#[test]
fn a_reference_answers_for_functions_local_ones_and_constants() {
    for (right, wrong, line) in [
        ("side * side", "side + side", 3),
        ("w * h", "w", 4),
        ("price * covered", "covered", 5),
        ("= go shapes", "= go (tail shapes)", 7),
        ("[] = 0", "[] = 1", 8),
        ("shape + go", "shape - go", 9),
    ] {
        let report = blamed(&SHAPES.replace(right, wrong), SHAPES);
        let [first, last] = lines(&report);
        assert!((first..=last).contains(&line) && last - first <= 1, "{wrong}: {report}");
    }
}

#[test]
fn a_reference_is_run_and_never_read() {
    let rewritten = "module Shapes where
data Shape = Square Int | Oblong Int Int
cost :: Int -> [Shape] -> Int
cost price = (price *) . sum . map area
area shape = case shape of { Oblong a b -> b * a; Square a -> a ^ 2 }
";
    assert_eq!(lines(&blamed(&SHAPES.replace("w * h", "w + h"), rewritten))[1], 4);
}

#[test]
fn a_missing_case_is_named_as_such() {
    let report = blamed(&SHAPES.replace("    go [] = 0\n", ""), SHAPES);
    assert_eq!(report["suspects"][0]["reason"], "`go` lacks a case, at Shapes.hs:8.");
    assert_eq!(report["wrong"]["arguments"][0], "[]");
}

/// `script` gives the command a terminal, and passes on what is typed.
#[test]
#[cfg(target_os = "linux")]
fn a_person_answers_at_a_terminal_and_may_undo() {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::process::{Command, Stdio};

    let faulty = SHAPES.replace("w * h", "w + h");
    let folder = Folder::with(&[
        ("Shapes.hs", &faulty),
        ("tests.txt", "cost 2 [Square 3, Oblong 2 5] == 38"),
    ]);
    let line = r#"test -t 0 && NO_COLOR=1 "$HFL" debug Shapes.hs --tests tests.txt --effort 0"#;
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", line, "/dev/null"]).env("HFL", env!("CARGO_BIN_EXE_hfl"));
    let mut child = script
        .current_dir(folder.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keys, screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (mut screen, mut asked) = (BufReader::new(screen), Vec::<String>::new());
    let last = loop {
        let mut shown = Vec::new();
        while !shown.ends_with(b"[q]uit:") && screen.read_until(b':', &mut shown).unwrap() > 0 {}
        let shown = String::from_utf8(shown).unwrap();
        if !shown.ends_with("[q]uit:") {
            break shown;
        }
        let equation =
            shown.lines().find(|line| line.contains("   -- ")).unwrap().trim().to_owned();
        let is_wrong = ["= 7 ", "= 16 "].iter().any(|result| equation.contains(result));
        let answer = match asked.len() {
            0 if is_wrong => "y",
            0 => "n",
            1 => "u",
            _ if is_wrong => "No",
            _ => "yes",
        };
        writeln!(keys, "{answer}").unwrap();
        asked.push(equation);
    };
    screen.read_to_end(&mut Vec::new()).unwrap();
    child.wait().unwrap();
    assert_eq!(asked[0], asked[2]);
    assert!(
        last.contains("The fault is in `area`") && last.contains("area (Oblong 2 5) = 7"),
        "{last}"
    );
}

#[test]
fn with_no_answers_it_is_not_sure() {
    let faulty = SHAPES.replace("w * h", "w + h");
    let folder = Folder::with(&[
        ("Shapes.hs", &faulty),
        ("tests.txt", "cost 2 [Square 3, Oblong 2 5] == 38"),
    ]);
    let mut command = folder.command(&["debug", "Shapes.hs", "--tests=tests.txt", "--effort=0"]);
    let output = Output::of(command.stdin(std::process::Stdio::null()));
    assert!(output.stdout.contains("The fault may be in"), "{}", output.transcript());
}
