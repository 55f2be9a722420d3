//! `hfl trace` and `hfl profile`.

use insta::assert_snapshot;

use crate::support::{Folder, Output};

const CODE: &str = r#"import Data.List (sort)
import qualified Data.Map as Map
newtype Score = Score Int
data Person = Person {name :: String, age :: Int}
instance Eq Person where a == b = age a == age b
instance Ord Person where compare a b = compare (age a) (age b)
total :: [Int] -> Int
total = sum . map double
double x = 2 * x
both f (a, b) = (f a, f b)
tally names = Map.fromListWith (+) [(it, 1 :: Int) | it <- names]
from n = n : from (n + 1)
oldest = name . last . sort
first (x : _) = x
ends n = let (a, b) = splitAt n [1, 2, 3] in first a + first b
spin n = if n == 0 then 0 else spin (n `mod` 3 + 1)
down :: Int -> Int
down 0 = error "the bottom"
down n = down (n - 1)
score :: Int -> Score
score = Score . double
fib :: Int -> Int
fib = (table !!) where table = 0 : 1 : [fib (n - 1) + fib (n - 2) | n <- [2 ..]]
leak n = foldl step 0 [1 .. n] where step sofar x = sofar + x
depth :: Int -> Int
depth n = 1 + depth (n + 1)
middle a b c d e = max a b + c - min d e
"#;

fn hfl(arguments: &[&str]) -> Output {
    Output::of(&mut Folder::with(&[("A.hs", CODE)]).command(arguments))
}

fn traces(expressions: &[&str]) -> String {
    let trace = |expression| {
        hfl(&["trace", "A.hs", expression, "--depth=3", "--steps=5000000"]).transcript()
    };
    expressions.iter().copied().map(trace).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn values_appear_as_far_as_they_were_evaluated() {
    assert_snapshot!(traces(&[
        "total [1, 2]",
        "both double (1, -2)",
        "tally (words \"a b a\")",
        "take 2 (from 1)",
        "oldest [Person \"a\" 3, Person \"b\" 1]",
        "case score 2 of Score n -> n",
    ]));
}

#[test]
fn a_crash_or_a_loop_shows_its_chain() {
    assert_snapshot!(traces(&["ends 3", "spin 5", "down 200000"]));
}

#[test]
fn every_argument_appears_and_no_dictionary() {
    assert!(traces(&["middle 1 2 3 4 5"]).contains("middle 1 2 3 4 5 = 1 "));
}

#[test]
fn a_table_stays_shared() {
    let report = hfl(&["trace", "A.hs", "fib 80", "--format=json"]).json();
    assert_eq!(report["verdict"], "ok");
    assert!(
        report["calls"][0]["result"].as_str().unwrap().starts_with("{\\80 -> 23416728348467685")
    );
}

#[test]
fn a_function_is_found_wherever_it_is_called() {
    let report =
        hfl(&["trace", "A.hs", "total [1, 2]", "--function=double", "--format=json"]).json();
    let results: Vec<_> =
        report["calls"].as_array().unwrap().iter().map(|it| &it["result"]).collect();
    assert_eq!(results, ["2", "4"]);
    let unknown = hfl(&["trace", "A.hs", "1", "--function=triple"]).transcript();
    assert_eq!(unknown, "error: the code under test defines no `triple`\n[exit 2]");
}

#[test]
fn a_run_that_crashes_shows_the_calls_and_writes_nothing_twice() {
    let code = "half n | even n = n `div` 2\nmain = do\n  appendFile \"log\" \"x\"\n  readLn >>= print . half . half";
    let folder = Folder::with(&[("Main.hs", code), ("input", "6\n")]);
    let input = std::fs::File::open(folder.path("input")).unwrap();
    let output = Output::of(folder.command(&["run", "Main.hs"]).stdin(input));
    assert!(
        output
            .stderr
            .contains("  main   -- Main.hs:2\n  half 3   -- Main.hs:1, no clause takes it\n"),
        "{}",
        output.stderr
    );
    assert_eq!(folder.read("log"), "x");
}

#[test]
fn a_profile_names_what_filled_the_heap_or_the_stack() {
    let note = |expression| {
        let report = hfl(&["profile", "A.hs", expression, "--format=json"]).json();
        report["notes"][0].as_str().unwrap().to_owned()
    };
    let leak = note("leak 1000000");
    assert!(leak.contains("of unevaluated thunks, built in `leak` at A.hs:24:10"), "{leak}");
    assert!(
        note("depth 0").starts_with("The stack was full of calls waiting in `depth` at A.hs:26:")
    );
}

#[test]
fn a_profile_shares_out_the_steps() {
    let report =
        hfl(&["profile", "A.hs", "total [1 .. 3] + sum (take 5000 (from 1))", "--format=json"])
            .json();
    assert_eq!(report["functions"][0]["function"], "from");
    let page =
        hfl(&["profile", "A.hs", "length (show (take 5000 (from 1))) < 1", "--format=html"]).stdout;
    assert!(page.contains(">from</div>") && page.contains("(from 1))) &#60; 1"), "{page}");
}
