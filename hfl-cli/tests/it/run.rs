//! `run` and `eval`.

use std::io::Read;
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Folder, Output};

fn eval(folder: &Folder, words: &[&str]) -> Output {
    Output::of(folder.command(&["eval"]).args(words))
}

#[test]
fn a_program_gets_its_arguments_and_sets_the_exit_status() {
    let code = "import System.Environment\nimport System.Exit\n\
                main = getArgs >>= print >> exitWith (ExitFailure 7)";
    let output = Folder::with(&[("A.hs", code)]).hfl("run A.hs -- -x é");
    assert_eq!((output.stdout.as_str(), output.status), ("[\"-x\",\"\\233\"]\n", 7));
}

#[test]
fn crashes_explain_themselves() {
    let programs = [
        "main = putStrLn \"before\" >> print (1 + head [] :: Int)",
        "data T = A Int | B\nf B _ = 1\nmain = print (f (A (-3)) \"text\")",
        "x :: Int\nx = y + 1\ny = x\nmain = print x",
        "f = 1",
    ];
    let run = |code| Folder::with(&[("A.hs", code)]).hfl("run A.hs").transcript();
    assert_snapshot!(programs.map(run).join("\n\n"));
}

#[test]
fn coverage_is_written_as_lcov() {
    let code = "f :: Int -> Int\nf 0 = 1\nf n = f (n - 1)\nunused = 2\nmain = print (f 3)\n";
    let folder = Folder::with(&[("A.hs", code)]);
    assert_eq!(folder.hfl("run --coverage out.info A.hs").stdout, "1\n");
    let expected = "TN:\nSF:A.hs\nDA:2,1\nDA:3,3\nDA:4,0\nDA:5,1\nLF:4\nLH:3\nend_of_record\n";
    assert_eq!(folder.read("out.info"), expected);
}

#[test]
fn an_expression_sees_a_module_s_own_names() {
    let folder =
        Folder::with(&[("A.hs", "module A () where\nimport Data.List\nxs = sort \"hfl\"")]);
    assert_eq!(eval(&folder, &["A.hs", "group xs"]).stdout, "[\"f\",\"h\",\"l\"]\n");
    assert_eq!(eval(&folder, &["-2 ^ 70"]).stdout, "-1180591620717411303424\n");
    assert_eq!(eval(&folder, &["xs"]).status, 1);
}

#[test]
fn an_expression_writes_only_to_memory() {
    let folder = Folder::with(&[("A.hs", "")]);
    let output =
        eval(&folder, &["A.hs", "writeFile \"new\" \"text\" >> readFile \"new\" >>= putStr"]);
    assert_eq!(output.stdout, "text");
    assert!(!folder.path("new").exists());
}

#[test]
fn deep_recursion_finishes() {
    let folder = Folder::with(&[]);
    for expression in ["foldl (+) 0 [1..10^6]", "let f 0 = 0; f n = n + f (n - 1) in f 1000000"] {
        assert_eq!(eval(&folder, &[expression]).stdout, "500000500000\n");
    }
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let folder = Folder::brackets();
    for words in [&["eval", "[1 ..]"][..], &["locate", "--format=html"], &["completions", "bash"]] {
        let mut child =
            folder.command(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let mut complaints = String::new();
        child.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)));
        assert_eq!(complaints, "");
    }
}

#[test]
fn code_past_a_limit_is_no_fault_of_the_program() {
    let wide = format!("data T = T{}\nit = T{}", " Int".repeat(300), " 0".repeat(300));
    let long = format!("it = {}", vec!["True"; 60_000].join(" && "));
    for (code, limit) in [(wide, "255 fields"), (long, "50,000 links")] {
        let code = format!("{code}\nmain = it `seq` return ()");
        let output = Folder::with(&[("A.hs", &code)]).hfl("run A.hs");
        assert!(
            output.stderr.contains("`it`") && output.stderr.contains(limit),
            "{}",
            output.stderr
        );
        assert_eq!(output.status, 2);
    }
}
