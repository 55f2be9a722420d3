//! Tests that never end.

use crate::support::Folder;

const CODE: &str = "import Data.IORef
import qualified Data.Map as Map
import System.IO.Unsafe
import System.Timeout
gcd' a b = if b == 0 then a else gcd' b (a `mod` 7 + 1)
search table low high
  | low > high = 0
  | otherwise = let middle = (low + high) `div` 2 in table Map.! middle `seq` search table middle high
size xs = if null xs then 0 else 1 + size xs
halve x = if x < 0 then x else halve (fromIntegral (round (x / 2)) :: Double)
countUp :: Int -> Int -> Int
countUp limit n = if n == limit then n else countUp limit (n + 1)
same n = sum [length (show n) | _ <- [1 .. 200000 :: Int]]
polled ref = readIORef ref >>= \\n -> if n > 900000 then return n else (writeIORef ref $! n + 1) >> polled ref
";

fn reasons(tests: &[&str], steps: u64) -> Vec<String> {
    let folder = Folder::with(&[("A.hs", CODE), ("tests.txt", &tests.join("\n"))]);
    let report =
        folder.hfl(&format!("test A.hs --tests tests.txt --format json --steps {steps}")).json();
    let tests = report["tests"].as_array().unwrap().iter();
    tests
        .map(|test| test["reason"].as_str().unwrap_or("passed").lines().next().unwrap().to_owned())
        .collect()
}

#[test]
fn a_call_that_needs_itself_is_stopped_whatever_the_budget() {
    let tests = [
        "gcd' 3 4 == 1",
        "search (Map.fromList (zip [0 .. 999] [0 ..])) 0 999 == 0",
        "size [1, 2] == 2",
        "halve 9 == 0",
    ];
    assert_eq!(reasons(&tests, u64::MAX / 4), ["loops for ever"; 4]);
}

#[test]
fn calls_that_return_or_see_a_change_are_no_loop() {
    let tests = [
        "countUp 2000000 0 == 2000000",
        "same 7 == 200000",
        "unsafePerformIO (newIORef (0 :: Int) >>= polled) == 900001",
        "unsafePerformIO (timeout 20000 (return $! gcd' 3 4)) == Nothing",
    ];
    assert_eq!(reasons(&tests, 200_000_000), ["passed"; 4]);
}

#[test]
fn after_one_runaway_only_those_stuck_in_the_same_place_are_stopped_early() {
    let tests = ["countUp 0 1 == 0", "countUp 0 2 == 0", "countUp 9 0 == 9", "same 7 == 200000"];
    let early = "stopped early, as it seems stuck like “countUp 0 1 == 0”";
    assert_eq!(reasons(&tests, 5_000_000), ["ran out of steps", early, "passed", "passed"]);
}

#[test]
fn a_time_limit_is_not_cut_short_by_the_tests_round_it() {
    let timed = "unsafePerformIO (timeout 1000000 (return $! countUp 1500000 0)) == Just 1500000";
    let reasons = reasons(&[timed, "countUp 0 1 == 0", timed, timed], 5_000_000);
    assert_eq!(reasons, ["passed", "ran out of steps", "passed", "passed"]);
}
