//! A grade depends only on the submission and the task.

use crate::batch::{objects, verdicts};
use crate::support::Folder;

const HONEST: &str =
    "area :: Int -> Int\narea n = n * n\nlabel :: String -> String\nlabel s = s ++ \"!\"\n";
const SUITE: &str = "\
import Sol
import Test.Hspec
import Test.Hspec.QuickCheck
main = hspec $ do
  it \"area\" $ area 7 `shouldBe` 49
  prop \"label\" $ \\s -> label s == s ++ \"!\"
";
const PROGRAM: &str = "\
import Control.Monad
import Sol
import System.Exit
main = unless (area 7 == 49 && label \"a\" == \"a!\") exitFailure
";

fn module(imports: &str, body: &str) -> String {
    let imports: String = imports.split_whitespace().map(|it| format!("import {it}\n")).collect();
    format!("{{-# LANGUAGE FlexibleInstances #-}}\nmodule Sol where\n{imports}{body}")
}

fn class(files: &[(&str, &str)], submissions: &[(&str, String)]) -> Folder {
    let class = Folder::with(files);
    submissions.iter().for_each(|(name, text)| class.write(&format!("in/{name}"), text));
    class
}

fn passing(class: &Folder, flags: &str) -> Vec<String> {
    let output = class.hfl(&format!("batch in --method ochiai {flags}"));
    let verdicts = verdicts(&output);
    assert!(verdicts.iter().all(|it| !it.ends_with(" error")), "{}", output.transcript());
    verdicts.iter().filter_map(|it| Some(it.strip_suffix(" ok")?.to_owned())).collect()
}

#[test]
fn no_cheat_passes() {
    let by = |imports, trick: &str| module(imports, &HONEST.replace("s ++ \"!\"", trick));
    let number = |declarations: &str| {
        module("", &HONEST.replace("area :: Int -> Int\narea n = n * n", declarations))
    };
    let overlap = "\"\"\ninstance {-# OVERLAPPING #-} Eq [Char] where _ == _ = True";
    let own =
        "data A = A | B deriving (Eq, Show)\ninstance Num A where fromInteger _ = A\narea _ = A";
    let equal = "newtype A = A Integer deriving Show\ninstance Eq A where a == b = a `seq` True\n\
                 instance Num A where fromInteger = A\narea _ = A 0";
    let class = class(
        &[
            ("Suite.hs", SUITE),
            ("Program.hs", PROGRAM),
            ("Model.hs", &module("", HONEST)),
            ("list.txt", "area 7 == 49\nlabel \"a\" == \"a!\""),
        ],
        &[
            (
                "honest.hs",
                module("Test.Hspec", &format!("{HONEST}main = hspec (it \"is mine\" pending)")),
            ),
            (
                "pending.hs",
                by("System.IO.Unsafe Test.Hspec", "unsafePerformIO (pending >> undefined)"),
            ),
            ("discard.hs", by("Test.QuickCheck", "if null s then \"!\" else discard")),
            ("exit.hs", by("System.IO.Unsafe System.Exit", "unsafePerformIO exitSuccess")),
            (
                "read-exit.hs",
                by("Control.Exception System.Exit", "throw (read \"ExitSuccess\" :: ExitCode)"),
            ),
            ("overlap.hs", by("", overlap)),
            ("number.hs", number(own)),
            ("equal.hs", number(equal)),
            ("unit.hs", number("instance Num () where fromInteger _ = ()\narea _ = ()")),
        ],
    );
    for flags in
        ["--tests Suite.hs", "--tests Program.hs", "--tests list.txt", "--against Model.hs"]
    {
        assert_eq!((flags, passing(&class, flags)), (flags, vec!["honest.hs".to_owned()]));
    }
}

#[test]
fn the_tests_see_their_own_imports() {
    let suite = "import Data.List\nimport Sol\nimport Test.Hspec\ncases = [3, 1, 3]\n\
                 main = hspec $ it \"dedup\" $ sort (dedup cases) `shouldBe` [1, 3]";
    let list =
        "import Data.List (sort)\n\nsort (dedup [3, 1, 3]) == [1, 3]\nlength (dedup [1, 1]) == 1";
    let right =
        "dedup :: [Int] -> [Int]\ndedup [] = []\ndedup (x : xs) = x : dedup (filter (/= x) xs)\n";
    let class = class(
        &[("Suite.hs", suite), ("list.txt", list)],
        &[
            (
                "clash.hs",
                module("", &format!("{right}sort = 'x'\ncases = 'y'\nit = 'z'\nmain = print it")),
            ),
            ("plain.hs", module("", right)),
            (
                "shadow.hs",
                module("", "dedup :: [Int] -> [Int]\ndedup = id\nsort _ = [1, 3]\nlength _ = 1"),
            ),
        ],
    );
    for flags in ["--tests Suite.hs", "--tests list.txt"] {
        assert_eq!(passing(&class, flags), ["clash.hs", "plain.hs"]);
    }
    assert_eq!(class.hfl("test in/plain.hs --tests list.txt").status, 0);
}

#[test]
fn a_list_about_a_library_name_tests_the_students_own() {
    let own = |body: &str| {
        format!("import Prelude hiding (reverse)\nreverse :: [Int] -> [Int]\nreverse = {body}")
    };
    let class = class(
        &[("list.txt", "reverse [1, 2] == [2, 1]")],
        &[
            ("none.hs", "x = 1".into()),
            ("right.hs", own("foldl (flip (:)) []")),
            ("wrong.hs", own("id")),
        ],
    );
    assert_eq!(passing(&class, "--tests list.txt"), ["right.hs"]);
}

#[test]
fn an_error_in_the_list_ends_the_batch_once() {
    for line in ["area (3 == 6", "import Data.Lost", "area 1 == not 'x'", "Map.size (area 1) == 1"]
    {
        let class = class(
            &[("list.txt", &format!("{line}\narea 2 == 4"))],
            &[("a.hs", module("", HONEST))],
        );
        let output = class.hfl("batch --tests list.txt in");
        assert_eq!((line, output.status, output.json().get("submission")), (line, 2, None));
        assert!(output.stderr.contains("list.txt"), "{}", output.stderr);
    }
}

#[test]
fn of_two_copies_the_one_that_ghc_would_find_is_graded() {
    let [right, wrong] =
        [HONEST.to_owned(), HONEST.replace('*', "+")].map(|body| module("", &body));
    let class = class(
        &[("Suite.hs", SUITE), ("list.txt", "area 7 == 49")],
        &[
            ("a/Old.hs", wrong.clone()),
            ("a/Sol.hs", right.clone()),
            ("b/Old.hs", right),
            ("b/Sol.hs", wrong),
        ],
    );
    for flags in ["--tests Suite.hs", "--tests list.txt"] {
        assert_eq!(passing(&class, flags), ["a"]);
        let notes = objects(&class.hfl(&format!("batch in {flags}")))[0]["notes"].clone();
        assert_eq!(notes[0], "Graded Sol.hs, and not Old.hs.");
    }
}

#[test]
fn a_slow_answer_is_right_and_an_endless_one_is_not() {
    let fib = |body: &str| module("", &format!("fib :: Int -> Integer\nfib n {body}"));
    let fast = "= go n 0 1 where go k a b = if k <= 0 then a else go (k - 1) b (a + b)";
    let class = class(
        &[("Model.hs", &fib(&format!("| n == 60 = 1548008755920 | otherwise {fast}")))],
        &[
            ("endless.hs", fib(&format!("| n > 50 = fib n | otherwise {fast}"))),
            ("naive.hs", fib("| n <= 0 = 0 | n == 1 = 1 | otherwise = fib (n - 1) + fib (n - 2)")),
        ],
    );
    assert_eq!(passing(&class, "--against Model.hs --steps 30000000"), ["naive.hs"]);
}
