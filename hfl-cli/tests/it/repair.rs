//! Ranking by experiment, and repairs.

use std::fs;

use hfl_locate::{Error, Options, Package, SourceFile, Tests, WriteError, repair};
use serde_json::Value;

use crate::support::Folder;

fn folder(code: &str, tests: &str) -> Folder {
    Folder::with(&[("Code.hs", code), ("tests.txt", tests)])
}

fn located(folder: &Folder, flags: &str) -> Value {
    folder.hfl(&format!("locate Code.hs --tests tests.txt --format json{flags}")).json()
}

fn repaired(code: &str, tests: &str) -> String {
    let folder = folder(code, tests);
    folder.hfl("repair Code.hs --tests tests.txt --write");
    folder.read("Code.hs")
}

const MEAN: &str = "\
mean :: [Int] -> Int
mean xs = total `div` count -- rounds down
  where
    total = product xs
    count = length xs
";
const MEAN_TESTS: &str = "mean [0] == 0\nmean [2, 4] == 3\nmean [9, 9, 9] == 9\nmean [7] == 7";

#[test]
fn experiments_break_the_ties_of_coverage_on_any_number_of_threads() {
    let folder = folder(MEAN, MEAN_TESTS);
    let report = located(&folder, "");
    assert_eq!(report["suspects"][0]["line"], 4);
    assert!(
        report["suspects"][0]["reason"].as_str().unwrap().ends_with("makes every test pass."),
        "{report}"
    );
    assert_eq!(report, located(&folder, " --jobs 1"));
    assert_eq!(report, located(&folder, " --jobs 3"));
}

#[test]
fn each_kind_of_evidence_works_alone() {
    let code = "\
label :: Int -> (Int, String)
label n = (n, word n)
word n
  | n < 0 = \"below\"
  | n > 9 = \"\"
  | otherwise = \"within\"
";
    let folder = folder(
        code,
        "label (-1) == (-1, \"below\")\nlabel 3 == (3, \"within\")\nlabel 0 == (0, \"\")\nlabel 12 == (12, \"\")",
    );
    let best_lines = |method: &str| {
        let report = located(&folder, &format!(" --method {method}"));
        let suspects = report["suspects"].as_array().unwrap();
        let best = suspects.iter().take_while(|it| it["score"] == suspects[0]["score"]);
        best.map(|it| it["line"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(best_lines("missing-cases"), [6]);
    assert!(best_lines("provenance").contains(&6));
    assert!(best_lines("substitution").contains(&5) && !best_lines("substitution").contains(&4));

    let mean = self::folder(MEAN, MEAN_TESTS);
    assert_eq!(located(&mean, " --method muse")["suspects"][0]["line"], 4);
    assert_eq!(located(&mean, " --method metallaxis")["suspects"][0]["score"], 1.0);
}

#[test]
fn two_faults_are_told_apart_and_repaired_together() {
    let code = "area, girth :: Int -> Int -> Int\narea w h = w + h\ngirth w h = 3 * (w + h)\n";
    let tests = "area 2 3 == 6\narea 4 5 == 20\ngirth 1 2 == 6\ngirth 3 4 == 14";
    let report = located(&folder(code, tests), "");
    let causes = report["causes"].as_array().unwrap();
    assert_eq!(
        causes.iter().map(|it| it["tests"].as_array().unwrap().len()).collect::<Vec<_>>(),
        [2, 2]
    );
    assert_eq!(repaired(code, tests), code.replace("= w + h", "= w * h").replace("3 *", "2 *"));
}

#[test]
fn a_needless_operand_is_dropped_and_not_made_harmless() {
    let code = "size :: String -> Int\nsize text = length text + 1\n";
    assert_eq!(repaired(code, "size \"ab\" == 2\nsize \"\" == 0"), code.replace(" + 1", ""));
}

#[test]
fn a_repair_may_take_far_longer_than_a_test_that_failed_at_once() {
    let code = "squares :: Int -> [Int]\nsquares n = [x * x | x <- [0 .. n]]\n";
    let tests = "and (zipWith (==) (squares 30000) (scanl1 (+) [1, 3 ..]))";
    assert_eq!(repaired(code, tests), code.replace("[0", "[1"));
}

#[test]
fn a_repair_adds_a_clause() {
    let code = "largest :: [Int] -> Maybe Int\nlargest (x : xs) = Just (foldr max x xs)\n";
    let mended = repaired(code, "largest [] == Nothing\nlargest [1, 3] == Just 3");
    assert_eq!(mended, format!("{code}largest _ = Nothing\n"));
}

#[test]
fn a_repair_adds_a_condition() {
    let code = "inside :: Int -> Int -> Bool\ninside size at = at < size\n";
    let tests = "inside 3 0 == True\ninside 3 2 == True\ninside 3 3 == False\ninside 3 (-1) == False\ninside 9 (-7) == False";
    assert_eq!(repaired(code, tests), code.replace("at < size", "at < size && at >= 0"));
}

#[test]
fn a_repair_adds_the_twin_of_an_element() {
    let code = "steps :: (Int, Int) -> [(Int, Int)]\nsteps (x, y) = [(x, y + 1), (x + 1, y), (x, y - 1)]\n";
    let tests = "elem (6, 9) (steps (5, 9))\nelem (4, 9) (steps (5, 9))\nelem (1, 7) (steps (2, 7))\nelem (2, 8) (steps (2, 7))\nelem (2, 6) (steps (2, 7))";
    assert_eq!(repaired(code, tests), code.replace("(x + 1, y)", "(x + 1, y), (x - 1, y)"));
}

#[test]
fn a_local_function_is_repaired_at_the_type_that_it_is_called_with() {
    let code = "import Data.Char\ntags :: [String] -> [(String, Int)]\ntags = zipWith tag [1 ..]\n  where tag n word = (word, n)\n";
    let tests = "tags [\"A\", \"bC\"] == [(\"a\", 1), (\"bc\", 2)]\ntags [\"d\"] == [(\"d\", 1)]";
    assert_eq!(repaired(code, tests), code.replace("(word, n)", "(map toLower word, n)"));
}

#[test]
fn a_test_too_slow_for_experiments_still_vets_the_repair() {
    let code = "twice :: Int -> Int\ntwice n = n + 3\n";
    let slow = "twice (length (show (sum [1 .. 500000]))) == 15";
    let report = located(&folder(code, &format!("twice 2 == 4\n{slow}")), " --effort 10");
    let reason = report["suspects"][0]["reason"].as_str().unwrap();
    assert!(reason.ends_with("quick enough to try."), "{reason}");
    assert_eq!(report["repairs"], serde_json::json!([]));
}

#[test]
fn a_repair_extends_or_adds_an_import() {
    let body = "-- | Runs.\nruns :: String -> [String]\nruns = group\n";
    let tests = "runs \"aab\" == [\"aa\", \"b\"]\nruns \"bab\" == [\"a\", \"bb\"]\nruns \"cab\" == [\"a\", \"b\", \"c\"]";
    let mended = repaired(&format!("import Data.List (group)\n{body}"), tests);
    assert!(
        mended.starts_with("import Data.List (group, sort)\n")
            && mended.ends_with("group . sort\n"),
        "{mended}"
    );

    let mended = repaired(
        "module Code where\n\n-- | Loud.\n{-# INLINE loud #-}\nloud :: Char -> String\nloud c = [c, '!']\n",
        "loud 'a' == \"A!\"\nloud 'b' == \"B!\"",
    );
    assert!(
        mended.starts_with("module Code where\n\nimport Data.Char (toUpper)\n\n-- | Loud.\n"),
        "{mended}"
    );
}

#[test]
fn writing_keeps_the_encoding_the_line_endings_and_the_comments() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r").into(),
        // Latin-1 in comments, one of them on the line that is repaired.
        |text| {
            let text =
                format!("-- \u{e0} peu pr\u{e8}s\n{}", text.replace("xs\n", "xs -- caf\u{e9}\n"));
            text.chars().map(|c| c as u8).collect()
        },
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let mended = repaired(MEAN, MEAN_TESTS);
    assert!(mended != MEAN && mended.contains("-- rounds down"));
    for encode in encodings {
        let folder = folder("", MEAN_TESTS);
        folder.write("Code.hs", encode(MEAN));
        folder.hfl("repair Code.hs --tests tests.txt --write");
        assert_eq!(fs::read(folder.path("Code.hs")).unwrap(), encode(&mended));
    }
}

#[test]
fn nothing_is_written_unasked() {
    let folder = folder(MEAN, MEAN_TESTS);
    assert_eq!(folder.hfl("repair Code.hs --tests tests.txt").status, 1);
    assert_eq!(folder.read("Code.hs"), MEAN);
}

#[test]
fn a_monitor_follows_a_search_and_stops_it() {
    let package = Package::from_sources([SourceFile::new("Code.hs", MEAN)]);
    let mut options = Options::default();
    options.tests = Tests::Equations(SourceFile::new("tests.txt", MEAN_TESTS));
    let stopper = options.monitor.clone();
    options.monitor = options.monitor.listening(move |_| stopper.interrupt());
    assert!(matches!(repair(&package, &options), Err(Error::Interrupted)));
}

#[test]
fn a_file_that_changed_meanwhile_is_left_alone() {
    let folder = folder(MEAN, MEAN_TESTS);
    let mut options = Options::default();
    options.tests = Tests::read(folder.path("tests.txt")).unwrap();
    let found = repair(&Package::open(&[folder.path("Code.hs")]).unwrap(), &options).unwrap();
    folder.write("Code.hs", "mine = 1\n");
    assert!(matches!(found.write(), Err(WriteError::Changed(_))));
    assert_eq!(folder.read("Code.hs"), "mine = 1\n");
}

#[test]
fn a_test_among_the_code_is_never_repaired() {
    let code = "import Test.HUnit\nsize :: String -> Int\nsize = length\ncases = [(\"ab\", 2), (\"a\", 7), (\"b\", 1)]\nmain = runTestTT (test [size s ~?= n | (s, n) <- cases])\n";
    let folder = Folder::with(&[("Code.hs", code)]);
    folder.hfl("repair Code.hs --write --effort 20");
    assert!(folder.read("Code.hs").ends_with(code.split_once("length\n").unwrap().1));
}

#[test]
fn a_clause_is_added_for_an_input_that_none_takes() {
    let output = crate::support::in_samples("repair grades/Grades.hs --tests grades/tests.txt");
    assert!(output.stdout.contains("\n+overall [] = 'F'\n"), "{}", output.transcript());
}

#[test]
fn a_block_stays_aligned_when_a_repair_shifts_its_first_line() {
    let code = |start: &str| {
        let margin = " ".repeat(start.len());
        format!("f :: [Int] -> [Int]\n{start}let a = []\n{margin}    b = a\n{margin}in b\n")
    };
    let tests = "f [2, 1] == [3]\nf [1, 3, 3] == [7]";
    let mended = repaired(&code("f xs = product xs : "), tests);
    assert_eq!(mended, code("f xs = sum xs : "));
}

#[test]
fn a_reason_quotes_a_call_and_what_sets_the_failing_inputs_apart() {
    let code = "share :: Int -> Int -> Int\nshare total people = total `div` people\n";
    let tests = "share 6 2 == 3\nshare 9 3 == 3\nshare 8 1 == 8\nshare 5 0 == 0\nshare 7 0 == 0";
    assert_eq!(
        located(&folder(code, tests), "")["suspects"][0]["reason"],
        "`share 5 0` crashes. Adding `share _ 0 = 0` turns that into `0`, and makes every test pass. \
         In every failing test, and in no passing one, argument 2 of `share` is 0."
    );
}

#[test]
fn a_missing_case_comes_first_and_is_added_last() {
    let code = "\
pairs :: [Int] -> [Int] -> Maybe Int
pairs [] [] = Just 0
pairs (x : xs) (y : ys) =
  fmap (+ x * y) (pairs xs ys)
";
    let tests = "pairs [2] [3] == Just 6\npairs [1] [] == Nothing\npairs [] [4] == Nothing";
    assert_eq!(located(&folder(code, tests), "")["suspects"][0]["line"], 4);
    assert_eq!(repaired(code, tests), format!("{code}pairs _ _ = Nothing\n"));
}

#[test]
fn a_partial_function_or_pattern_gets_a_default() {
    let start = "import Data.Maybe\nworth :: Char -> Int\n";
    let tests = "worth 'a' == 4\nworth '?' == 0\nworth 'z' == 0";
    for (partial, total) in [
        ("worth = fromJust . (`lookup` [('a', 4)])", "worth = fromMaybe 0 . (`lookup` [('a', 4)])"),
        (
            "worth c = n where Just n = lookup c [('a', 4)]",
            "worth c = n where n = fromMaybe 0 (lookup c [('a', 4)])",
        ),
    ] {
        assert_eq!(repaired(&format!("{start}{partial}\n"), tests), format!("{start}{total}\n"));
    }
}

#[test]
fn a_repair_never_weakens_the_instance_that_tests_compare_with() {
    let code = "\
data Tag = Tag { text :: String, rank :: Int } deriving Show
instance Eq Tag where a == b = text a == text b && rank a == rank b
tag :: String -> Tag
tag s = Tag s 1
";
    let tests = "tag \"ab\" == Tag \"ab\" 1\ntag \"a\\ESCb\" == Tag \"ab\" 1";
    let report = located(&folder(code, tests), "");
    assert_eq!(report["suspects"][0]["line"], 4);
    assert!(!report["repairs"].to_string().contains("+instance"), "{report}");
}

#[test]
fn an_instance_is_repaired_if_nothing_else_can_be_at_fault() {
    let code = "newtype Mark = Mark Int\ninstance Show Mark where show (Mark n) = show (n + 1)\n";
    let tests = "show (Mark 2) == \"2\"\nshow (Mark 7) == \"7\"";
    assert_ne!(repaired(code, tests), code);
}

#[test]
fn a_repair_leaves_the_expected_side_of_a_property_alone() {
    let code = "\
evens, slowly :: [Int] -> [Int]
evens xs = [x `div` 2 | x <- xs]
slowly = map (`div` 2) . filter (\\x -> x `mod` 2 == 0)
prop_same xs = evens xs == slowly xs
";
    let folder = Folder::with(&[("Code.hs", code)]);
    folder.hfl("repair Code.hs --write --effort 100");
    assert_eq!(folder.read("Code.hs"), code.replace("<- xs]", "<- xs, even x]"));
}

#[test]
fn a_repair_that_adds_a_crash_is_withheld() {
    let code = "pick :: [Int] -> Int\npick xs = sum xs\n";
    let folder = folder(code, "pick [3, 9, 4] == 9\npick [20, 5] == 20\npick [1, 2, 7] == 7");
    let report = located(&folder, "");
    assert!(report["caveats"][0].as_str().unwrap().ends_with("breaks `pick []`."), "{report}");
    assert!(!report["repairs"].to_string().contains("= maximum xs"), "{report}");
}

#[test]
fn repairs_that_disagree_are_shown_with_an_input_and_not_written() {
    let code = "grow :: Int -> Int\ngrow n = n - 2\n";
    let folder = folder(code, "grow 2 == 4");
    let report = folder.hfl("repair Code.hs --tests tests.txt --write --format json").json();
    let dispute = &report["dispute"];
    assert!(dispute["call"].as_str().unwrap().starts_with("grow "), "{report}");
    assert_ne!(dispute["results"][0], dispute["results"][1]);
    assert_eq!((report["written"].as_bool(), &*folder.read("Code.hs")), (Some(false), code));
}

#[test]
fn a_predicate_is_widened_by_the_mark_that_failing_inputs_have() {
    let code = "import Data.Char\nword :: String -> String\nword = takeWhile isAlpha\n";
    let tests = r#"word "ab cd" == "ab"
word "a,b" == "a"
word "a1" == "a"
word "it's so" == "it's"
word "o'er" == "o'er""#;
    assert_eq!(repaired(code, tests), code.replace("isAlpha", "(\\x -> isAlpha x || x == '\\'')"));
}

#[test]
fn a_definition_without_parameters_gets_a_check_of_its_input() {
    let code = "digits :: Int -> Maybe String\ndigits = Just . show\n";
    let tests = "digits 0 == Just \"0\"\ndigits 12 == Just \"12\"\n\
                 digits (-1) == Nothing\ndigits (-20) == Nothing";
    let checked = "\\x -> if x < 0 then Nothing else (Just . show) x";
    assert_eq!(repaired(code, tests), code.replace("Just . show", checked));
}

#[test]
fn a_checksum_is_not_changed_to_suit_an_input_that_should_be_refused() {
    let code = "valid :: [Int] -> Bool\nvalid ds = sum (zipWith (*) ds [3, 2, 1]) `mod` 5 == 0\n";
    let tests = "valid [9, 1, 1]\nvalid [7, 4, 1]\nnot (valid [1, 1, 1])\nnot (valid [1, 1])";
    let mended = repaired(code, tests);
    assert!(mended.contains("length ds == 3") && mended.contains("`mod` 5"), "{mended}");
}

#[test]
fn an_edit_that_keeps_the_output_right_for_longer_points_to_its_line() {
    let code = "\
main = mapM_ (print . fee) [1 .. 400]
fee :: Int -> Int
fee n = base n + extra n
base n = sum [1 .. n]
extra n = if n > 3 then 7 else 0
";
    let fee = |n: u32| format!("{}\n", n * (n + 1) / 2 + if n >= 3 { 7 } else { 0 });
    let expected: String = (1..=400).map(fee).collect();
    let folder = Folder::with(&[("Main.hs", code), ("out.txt", &expected)]);
    let report = folder.hfl("locate Main.hs --stdout out.txt --format json").json();
    assert_eq!(report["suspects"][0]["line"], 5, "{report}");
    assert!(report["repairs"].to_string().contains("+extra n = if n >"), "{report}");
}
