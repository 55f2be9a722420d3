//! The examples in Haddock comments.

use crate::support::{Folder, outcomes};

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

fn tested(module: &str) -> Vec<String> {
    outcomes(&Folder::with(&[("Lib.hs", module)]).hfl("test --format json").json())
}

#[test]
fn an_example_sees_what_was_entered_before_it() {
    let tests = tested(
        "\
module Lib (shout) where
-- $setup
-- >>> import Data.Char (toUpper)
-- >>> import Data.IORef

-- | >>> map toUpper (shout hidden)
-- \"A!\"
-- >>> count <- newIORef 1
-- >>> modifyIORef count (+ 1) >> putStrLn \"added\"
-- added
-- >>> readIORef count
-- 2
-- >>> it * 2
-- 4
-- >>> data Loud = Loud String deriving Show
-- >>> Loud (shout \"\")
-- Loud \"!\"
-- >>> :set -XLambdaCase
-- >>> (\\case { [] -> 0; _ -> 1 }) (shout \"\")
-- 1
shout s = s ++ \"!\"
hidden = \"a\"
",
    );
    assert!(tests.len() == 6 && tests.iter().all(|test| test.ends_with("passed")), "{tests:?}");
}

#[test]
fn a_property_holds_for_all_its_free_variables() {
    let tests = tested(
        "\
-- | prop> twice xs ++ ys == xs ++ xs ++ ys
-- prop> \\xs -> twice xs == reverse (twice xs)
twice xs = xs ++ xs
",
    );
    assert!(tests[0].ends_with("passed") && tests[1].ends_with("failed"), "{tests:?}");
}

#[test]
fn only_haddock_comments_hold_examples() {
    assert_eq!(tested("-- >>> one\n-- 2\n\n{- | >>> one\n1 -}\none = 1\n"), [">>> one: passed"]);
}

#[test]
fn a_package_that_runs_doctest_is_held_to_its_rules() {
    let code = "module Lib where\n-- | >>> [one, one]\n-- [1, 1]\n--\n-- >>> one\none = 1\n";
    let folder = Folder::with(&[("src/Lib.hs", code)]);
    assert_eq!(outcomes(&folder.hfl("test --format json").json()), [">>> [one, one]: passed"]);

    folder.write("test/Doc.hs", "import Test.DocTest\nmain = doctest [\"src\"]");
    let exact = outcomes(&folder.hfl("test --format json").json());
    assert_eq!(exact, [">>> [one, one]: failed", ">>> one: failed"]);

    folder.write(
        "src/Lib.hs",
        "module Lib where\n-- | >>> one\n-- 1\n-- >>> not one\n-- True\none = 1 :: Int\n",
    );
    let output = folder.hfl("test");
    assert!(
        output.status == 2 && output.stderr.contains("`>>> not one` cannot"),
        "{}",
        output.transcript()
    );
}
