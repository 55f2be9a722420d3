use hfl_explore::{Bound, Error, FailureKind, Goal, Options, explore};

use crate::{options, package, patterns, sample, search};

#[test]
fn a_stub_is_found_and_a_selector_is_pruned() {
    let mut options = options(Goal::Everything);
    options.trace = true;
    let found = explore(&sample("Account.hs"), &options).unwrap();
    assert_eq!(patterns(&found), ["close _"]);
    assert_eq!(found.failures[0].message, "close is not written yet");
    assert_eq!(found.failures[0].expression, "close (open ada)");
    assert!(found.is_complete);
    assert!(
        found
            .trace
            .iter()
            .any(|trial| trial.pattern == "owner (open ada)" && trial.result == "same as ada")
    );
    assert!(!found.trace.iter().any(|trial| trial.pattern.contains("open (owner")));
}

#[test]
fn each_failure_is_reported_once_with_its_smallest_input() {
    let found = search(
        "module M where\n\
         second :: [a] -> a\nsecond (_ : x : _) = x\n\
         twice :: [Int] -> Int\ntwice xs = 2 * second xs\n\
         firstWord :: String -> String\nfirstWord text = head (words text)",
    );
    assert_eq!(patterns(&found), ["second []", "firstWord \"\""]);
    assert_eq!(found.failures[1].place.as_ref().unwrap().text(), "head (words text)");
}

#[test]
fn a_crash_inside_a_result_counts_but_an_endless_result_does_not() {
    let found = search(
        "module M where\nones = 1 : ones\nf :: Int -> [Maybe Int]\nf n = [Nothing, Just (1 `div` n)]",
    );
    assert_eq!(patterns(&found), ["f 0"]);
}

#[test]
fn constants_and_their_neighbours_are_tried() {
    let found = search(
        "module M where\n\
         f :: Int -> Int\nf n | n < 4711 = 0 | n > 4711 = 1\n\
         g :: String -> Double -> ()\ng \"sesame\" x | x > 99.5 = error \"in\"\ng _ _ = ()",
    );
    assert_eq!(patterns(&found)[0], "f 4711");
    assert!(patterns(&found)[1].starts_with("g \"sesame\" "));
}

#[test]
fn classes_functions_and_library_types_get_arguments() {
    let found = search(
        "module M where\nimport qualified Data.Map as Map\n\
         class Sized a where size :: a -> Int\n\
         data Box = Box !Int\ninstance Sized Box where size (Box n) = n\n\
         density :: Sized a => a -> Int\ndensity x = 1 `div` size x\n\
         differ :: (Bool -> Bool) -> ()\ndiffer f | f True || not (f False) = ()\n\
         get :: Map.Map Char Word -> Word\nget m = if Map.size m > 0 then m Map.! 'b' else 0",
    );
    let found = patterns(&found);
    assert_eq!([found[0], found[2]], ["density (Box 0)", "get (Map.fromList [('a', _)])"]);
    assert!(found[1].starts_with("differ (\\x -> if x == "), "{}", found[1]);
}

#[test]
fn abstract_values_come_from_smart_constructors() {
    let found = search(
        "module M (Odd, odd', half) where\nnewtype Odd = Odd Int\n\
         odd' :: Int -> Maybe Odd\nodd' n = if odd n then Just (Odd n) else Nothing\n\
         half :: Odd -> Int\nhalf (Odd n) | even n = error \"even\" | n /= 3 = n `div` 2",
    );
    assert_eq!(patterns(&found), ["half (Data.Maybe.fromJust (odd' 3))"]);
}

#[test]
fn a_loop_is_reported_but_slow_work_is_not() {
    let found = search(
        "module M where\n\
         down :: Int -> Int\ndown 0 = 0\ndown n = down (n - 1)\n\
         fib :: Int -> Int\nfib n = if n < 2 then 1 else fib (n - 1) + fib (n - 2)",
    );
    assert_eq!(patterns(&found), ["down (-1)"]);
    assert_eq!(found.failures[0].kind, FailureKind::Loop);
}

#[test]
fn actions_run_in_the_sandbox() {
    let found = search(
        "module M where\nask :: Int -> IO Int\nask n = writeFile \"x\" (show (1 `div` n)) >> readLn",
    );
    assert_eq!(patterns(&found), ["ask 0"]);
    assert!(!std::path::Path::new("x").exists());
}

#[test]
fn a_step_bound_gives_one_result_on_any_number_of_threads() {
    let text = "module M where\nimport Data.List\nf :: [Int] -> String -> Int\nf xs s = length (group (sort xs)) `div` (3 - length (words s))";
    let on = |threads| {
        let found = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| search(text));
        (found.tests, found.coverage, found.failures[0].expression.clone())
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn an_interrupted_search_ends() {
    let mut options = Options::default();
    options.bound = Bound::Steps(u64::MAX);
    let stopper = options.monitor.clone();
    options.monitor = options.monitor.listening(move |_| stopper.interrupt());
    assert!(!explore(&package("f :: Int -> Int\nf n = n"), &options).unwrap().is_complete);
}

#[test]
fn a_module_with_nothing_to_call_is_refused() {
    assert!(matches!(
        explore(&package("main = print 1"), &Options::default()),
        Err(Error::NothingToExplore)
    ));
}

#[test]
fn work_that_the_code_asks_for_is_no_loop() {
    let found = search(
        "module M where\n\
         total :: Int\ntotal = length (filter even [1 .. 90000000 :: Int])\n\
         count :: Int -> Int\ncount n = if n > 10 ^ 9 then n else count (n + 1)\n\
         ack :: Int -> Int -> Int\nack m n | m <= 0 || n < 0 = n + 1\nack m 0 = ack (m - 1) 1\nack m n = ack (m - 1) (ack m (n - 1))\n\
         stuck :: Int\nstuck = length (cycle [()])",
    );
    assert_eq!(patterns(&found), ["stuck"]);
    assert_eq!(found.slow[..2], ["total", "count 0"]);
}

#[test]
fn comparisons_are_solved() {
    let found = search(
        "module M where\n\
         linear, square, hundreds, cased :: Int -> ()\n\
         linear n = if 7 * n + 3 == 86418 then undefined else ()\n\
         square n = if n * n == 1522756 then undefined else ()\n\
         hundreds n = if n `div` 100 * 3 == 2331 then undefined else ()\n\
         cased n = case 2 * n of { 9422 -> undefined; _ -> () }\n\
         both :: Int -> Char -> ()\n\
         both n c = if n - 40000 == 5001 && fromEnum c == 955 then undefined else ()",
    );
    let expected =
        ["linear 12345", "square 1234", "hundreds 77700", "cased 4711", "both 45001 '\\955'"];
    assert_eq!(patterns(&found), expected);
}

#[test]
fn a_boundary_is_found_among_600_functions() {
    let function = |it: usize| {
        let result = if it == 437 { "undefined" } else { "1" };
        format!(
            "f{it} :: Int -> Int\nf{it} n = if n == {} then {result} else 0\n",
            10007 + 131 * it
        )
    };
    let text = format!("module M where\n{}", String::from_iter((0..600).map(function)));
    let found = explore(&package(&text), &Bound::Steps(8_000_000).into()).unwrap();
    assert_eq!(patterns(&found), ["f437 67254"]);
}

#[test]
fn a_proved_loop_is_one_whatever_its_numbers() {
    let found = search("module M where\nf :: Int -> Int\nf n = if n == 123456 then f n else 0");
    assert_eq!(patterns(&found), ["f 123456"]);
}
