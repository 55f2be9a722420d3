//! Finding and running the tests of every framework.

use serde_json::Value;

use crate::support::{Folder, first_suspect, outcomes};

const CODE: (&str, &str) = (
    "src/Lib.hs",
    "\
module Lib where
double :: Int -> Int
double n | n > 9 = n * 3
         | otherwise = n * 2
first :: [Int] -> Int
first xs = head xs
spin :: Int -> Int
spin n = spin (n + 1)
",
);

fn tested(main: &str) -> (Folder, Value) {
    let folder = Folder::with(&[CODE, ("test/Main.hs", main)]);
    let report = folder.hfl("test --steps 200000 --format json").json();
    (folder, report)
}

#[test]
fn hspec_runs_every_item_even_if_it_asks_to_fail_fast() {
    for switch in ["configFailFast", "configFastFail"] {
        let (folder, report) = tested(&format!(
            "\
import Lib
import Test.Hspec
import Test.Hspec.Runner
main = hspecWith defaultConfig {{{switch} = True}} $ describe \"double\" $ do
  it \"large\" $ double 10 `shouldBe` 20
  it \"small\" $ double 1 `shouldBe` 2
  it \"later\" pending
"
        ));
        assert_eq!(
            outcomes(&report),
            ["double/large: failed", "double/small: passed", "double/later: skipped"]
        );
        assert_eq!([&report["tests"][0]["expected"], &report["tests"][0]["actual"]], ["20", "30"]);

        let run = folder.hfl("run test/Main.hs");
        assert_eq!(run.status, 1, "{}", run.transcript());
        assert!(run.stdout.ends_with("1 example, 1 failure\n"), "{}", run.transcript());
    }
}

#[test]
fn tests_share_state_and_survive_their_neighbours() {
    let (_, report) = tested(
        "\
import Data.IORef
import Lib
import Test.Hspec
main = hspec $ do
  count <- runIO (newIORef 0)
  before (modifyIORef count (+ 1) >> readIORef count) $ do
    it \"a\" (`shouldBe` 1)
    it \"loops\" $ \\n -> spin n `shouldBe` 0
    it \"crashes\" $ \\_ -> first [] `shouldBe` 0
    it \"endless\" $ \\_ -> [1 ..] `shouldBe` [0]
    it \"b\" (`shouldBe` 4)
",
    );
    assert_eq!(
        outcomes(&report),
        ["a: passed", "loops: failed", "crashes: failed", "endless: failed", "b: passed"]
    );
    assert!(report["tests"][1].to_string().contains("`spin` was still running"), "{report}");
    assert!(report["tests"][2].to_string().contains("Prelude.head: empty list"), "{report}");
}

#[test]
fn hunit_tasty_and_quickcheck_hand_over_their_tests() {
    let (_, report) = tested(
        "\
import Lib
import Test.HUnit
import Test.QuickCheck
import Test.Tasty
import qualified Test.Tasty.HUnit as T
main = do
  runTestTT (test [\"named\" ~: double 1 ~?= 2, double 10 ~?= 20])
  quickCheck (\\n -> even (double n))
  defaultMain (testGroup \"group\" [T.testCase \"case\" (double 0 @?= 0)])
",
    );
    assert_eq!(
        outcomes(&report),
        ["named: passed", "1: failed", "test 3: failed", "group/case: passed"]
    );
}

#[test]
fn a_main_without_a_framework_is_one_test() {
    let (_, report) = tested(
        "import Lib\nimport System.Exit\nmain = if double 10 == 20 then exitSuccess else exitFailure",
    );
    assert_eq!(outcomes(&report), ["main: failed"]);
}

#[test]
fn specs_are_discovered() {
    let spec = "module Deep.LibSpec where\nimport Lib\nimport Test.Hspec\nspec = it \"one\" (double 1 == 2)";
    let driver = "{-# OPTIONS_GHC -F -pgmF hspec-discover #-}";
    let folder = Folder::with(&[CODE, ("test/Spec.hs", driver), ("test/Deep/LibSpec.hs", spec)]);
    assert_eq!(outcomes(&folder.hfl("test --format json").json()), ["Deep.Lib/one: passed"]);
}

#[test]
fn a_property_is_shrunk_and_its_inputs_are_separate_runs() {
    let code = format!(
        "{}prop_double n = double n == n + n\nprop_first xs = null xs || first xs `elem` xs\n",
        CODE.1
    );
    let folder = Folder::with(&[("Lib.hs", &code)]);
    let report = folder.hfl("locate --method ochiai --format json").json();
    assert_eq!(outcomes(&report), ["prop_double: failed", "prop_first: passed"]);
    assert!(report["tests"][0]["reason"].as_str().unwrap().ends_with("\n10"), "{report}");
    assert_eq!(first_suspect(&report), "Lib.hs:3:20");
    assert_eq!(report, folder.hfl("locate --method ochiai --format json --jobs 1").json());
}

fn hspec(imports: &str, main: &str) -> (Folder, Value) {
    let imports: String = imports.split(' ').map(|module| format!("import {module}\n")).collect();
    tested(&format!("import Lib\nimport Test.Hspec\n{imports}main = {main}"))
}

#[test]
fn a_test_that_fails_only_after_another_names_it_and_is_located() {
    let (folder, report) = hspec(
        "Data.IORef",
        "newIORef 0 >>= \\total -> hspec $ do
  it \"small\" $ double 1 `shouldBe` 2
  it \"stores\" $ writeIORef total (double 10)
  it \"idle\" True
  it \"loads\" $ readIORef total >>= (`shouldSatisfy` (<= 20))",
    );
    assert_eq!(
        outcomes(&report),
        ["small: passed", "stores: passed", "idle: passed", "loads: failed"]
    );
    let reason = report["tests"][3]["reason"].as_str().unwrap();
    assert!(reason.starts_with("It passes alone, and fails after `stores`."), "{reason}");
    let located = folder.hfl("locate --format json").json();
    assert!(first_suspect(&located).starts_with("src/Lib.hs:3:"), "{located}");
    assert_eq!(located, folder.hfl("locate --format json --jobs 1").json());
}

#[test]
fn tests_see_the_files_variables_and_handles_of_their_turn() {
    let (_, report) = hspec(
        "System.Environment System.IO",
        "do
  writeFile \"in\" \"one\\n\"
  withFile \"in\" ReadMode $ \\file -> hspec $ it \"open\" $ hGetLine file `shouldReturn` \"one\"
  hspec $ it \"writes\" $ writeFile \"out\" \"x\" >> setEnv \"A\" \"b\"
  hspec $ it \"reads\" $ ((++) <$> readFile \"out\" <*> getEnv \"A\") `shouldReturn` \"xb\"",
    );
    assert_eq!(outcomes(&report), ["open: passed", "writes: passed", "reads: passed"]);
}

#[test]
fn what_main_checks_after_its_tests_counts() {
    let main = |wanted: u32| {
        format!(
            "do
  runs <- newIORef 0
  hspec $ it \"counts\" $ modifyIORef runs (+ 1)
  readIORef runs >>= \\n -> if n == {wanted} then return () else exitFailure"
        )
    };
    assert_eq!(outcomes(&hspec("Data.IORef System.Exit", &main(1)).1), ["counts: passed"]);
    assert_eq!(
        outcomes(&hspec("Data.IORef System.Exit", &main(2)).1),
        ["counts: passed", "main: failed"]
    );
}

#[test]
fn a_property_that_main_expects_to_fail_passes_by_failing() {
    let main = |bound: &str| {
        format!(
            "quickCheckResult (\\n -> n < ({bound} :: Int)) >>= \\r -> case r of
  Failure {{failingTestCase = [\"5\"]}} -> exitSuccess
  _ -> exitFailure"
        )
    };
    let modules = "System.Exit Test.QuickCheck";
    assert_eq!(hspec(modules, &main("5")).1["verdict"], "ok");
    assert_eq!(hspec(modules, &main("6")).1["verdict"], "failed");
    assert_eq!(hspec(modules, &main("maxBound")).1["verdict"], "failed");
}

#[test]
fn runners_read_their_arguments() {
    let spec = "hspec $ describe \"a\" $ it \"quick\" True >> it \"slow\" False";
    let given = |arguments: &str| {
        hspec("System.Environment", &format!("withArgs (words \"{arguments}\") $ {spec}"))
    };
    assert_eq!(outcomes(&given("--skip slow --no-color").1), ["a/quick: passed"]);
    assert_eq!(outcomes(&given("-m/a/slow/").1), ["a/slow: failed"]);
    let (folder, unknown) = given("--shuffle-harder");
    assert!(unknown["message"].as_str().unwrap().contains("`--shuffle-harder`"), "{unknown}");
    assert_eq!(folder.hfl("test").status, 2);

    let (folder, _) = given("");
    folder.write(".hspec", "--match 'a quick'\n");
    assert_eq!(outcomes(&folder.hfl("test --format json").json()), ["a/quick: passed"]);
}

#[test]
fn time_limits_interrupt_pure_code() {
    let (_, report) = hspec(
        "Control.Exception System.Timeout Test.QuickCheck",
        "hspec $ do
  let slow = length (filter even (map double [1 .. 9000]))
  it \"ends a loop\" $ timeout 100 (evaluate (spin 0)) `shouldReturn` Nothing
  it \"ends it within the budget\" $ timeout 60000000 (evaluate (spin 0)) `shouldReturn` Nothing
  it \"lets quick code be\" $ timeout 1000 (evaluate (double 2)) `shouldReturn` Just 4
  it \"leaves the value to be finished\" $ do
    timeout 5 (evaluate slow) `shouldReturn` Nothing
    slow `shouldBe` 4505
  it \"within\" $ once $ within 100 (spin 0 == 0)",
    );
    let tests = outcomes(&report);
    assert!(tests[..4].iter().all(|test| test.ends_with("passed")), "{report}");
    assert!(report["tests"][4]["reason"].as_str().unwrap().contains("Timeout of 100"), "{report}");
}

#[test]
fn the_outermost_setting_of_a_property_wins_and_coverage_is_decided() {
    let folder = Folder::with(&[(
        "Props.hs",
        "\
import Test.QuickCheck
prop_outer = withMaxSuccess 1 (withMaxSuccess 1000 (\\n -> abs n < (20 :: Int)))
prop_covered = checkCoverage $ \\n -> cover 40 (even (n :: Int)) \"even\" True
prop_uncovered = checkCoverage $ \\n -> cover 60 (even (n :: Int)) \"even\" True
prop_polymorphic xs = reverse xs == xs
",
    )]);
    assert_eq!(
        outcomes(&folder.hfl("test --format json").json()),
        [
            "prop_outer: passed",
            "prop_covered: passed",
            "prop_uncovered: failed",
            "prop_polymorphic: failed"
        ]
    );
}

#[test]
fn nothing_checked_is_no_success() {
    for (main, cause) in [
        ("hspec (return ())", "it has no tests"),
        ("hspec (xit \"later\" True)", "all its tests were skipped"),
        ("putStrLn (if first [double 2] == 4 then \"ok\" else \"FAILED\")", "no way to fail"),
    ] {
        let (folder, _) = hspec("Prelude", main);
        folder.write("test/Other.hs", "import Test.Hspec\nmain = hspec (it \"fine\" True)");
        for command in ["test", "locate", "repair"] {
            let output = folder.hfl(command);
            assert!(output.status == 2 && output.stderr.contains(cause), "{}", output.transcript());
        }
    }
    let (_, checked) = hspec("Control.Monad", "unless (double 2 == 4) (error \"wrong\")");
    assert_eq!(outcomes(&checked), ["main: passed"]);
}

#[test]
fn a_main_that_reads_input_is_no_test() {
    let game = "import Test.QuickCheck\nprop_same x = x == x\nmain = getLine >>= putStrLn";
    let report = Folder::with(&[("Game.hs", game)]).hfl("test --format json").json();
    assert_eq!(
        (outcomes(&report), &report["verdict"]),
        (vec!["prop_same: passed".into()], &"ok".into())
    );
}

#[test]
fn a_late_difference_is_shown() {
    let main = "import Test.Hspec\nmain = hspec $ it \"long\" $ [1 .. 50000] `shouldBe` ([1 .. 49999] ++ [7])";
    let report = Folder::with(&[("test/Spec.hs", main)]).hfl("test --format json").json();
    let ends = ["expected", "actual"].map(|side| report["tests"][0][side].as_str().unwrap());
    assert!(ends[0].ends_with("49999,7]") && ends[1].ends_with("49999,50000]"), "{ends:?}");
}
