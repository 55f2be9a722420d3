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
fn tests_share_no_state_and_survive_their_neighbours() {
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
    it \"b\" (`shouldBe` 1)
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

#[test]
fn examples_in_comments_are_tests() {
    let folder = Folder::with(&[(
        "Lib.hs",
        "\
-- | Halves.
--
-- >>> let big = 10
-- >>> half big
-- 5
-- >>> mapM_ (print . half) [2, 3]
-- 1
-- 2
-- >>> half (head [])
-- *** Exception: Prelude.head: ...
-- >>> third 3
-- 1
half n = n `div` 2
",
    )]);
    let expected = [
        ">>> half big: passed",
        ">>> mapM_ (print . half) [2, 3]: failed",
        ">>> half (head []): passed",
        ">>> third 3: skipped",
    ];
    assert_eq!(outcomes(&folder.hfl("test --format json").json()), expected);
}
