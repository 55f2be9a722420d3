//! Budgets, coverage, checkpoints, holes and replacement.

use hfl_compile::Mode;
use hfl_eval::{Action, Budget, Monitor, Stop, View};
use hfl_syntax::{Package, SourceFile};

use crate::fixture::{Fixture, outcome};

fn within(budget: Budget, text: &str) -> String {
    let fixture = Fixture::new(text);
    let mut machine = fixture.machine(Mode::COUNTED);
    machine.set_budget(budget);
    fixture.text(&mut machine, "it")
}

const TIGHT: Budget = Budget { steps: 100_000_000, stack: 1 << 16, heap: 1 << 20 };

#[test]
fn deep_recursion_finishes() {
    let depth =
        "depth :: Int -> Int\ndepth 0 = 0\ndepth n = 1 + depth (n - 1)\nit = show (depth 1000000)";
    assert_eq!(within(Budget::default(), depth), "1000000");
    assert_eq!(within(Budget::default(), "it = show (foldl (+) 0 [1 .. 10 ^ 6])"), "500000500000");
    assert_eq!(within(Budget::default(), "it = show (foldr (+) 0 [1 .. 10 ^ 6])"), "500000500000");
}

#[test]
fn streams_run_in_constant_space() {
    for stream in [
        "it = show (sum [1 .. 3000000] `div` 4500001500000)",
        "it = show (foldr (\\x rest -> if x == 1000000 then 1 else rest) 0 [1 ..])",
        "it = go 1000000 'x' where go n unused = if n == (0 :: Int) then \"1\" else go (n - 1) unused",
        "it = show (length (concatMap words (lines (replicate 2000000 '\\n' ++ \"x\"))))",
        "it = case span (< 1000000) [1 ..] of (small, large) -> show (negate (length small) + head large)",
        "it = let (few, rest) = break (> 999999) [1 ..] in show (negate (length few) + head rest)",
        "it = case splitAt 1000000 [1 ..] of (few, rest) -> show (negate (length few) + head rest)",
    ] {
        assert_eq!(within(TIGHT, stream), "1", "{stream}");
    }
}

#[test]
fn every_kind_of_object_survives_major_collections() {
    let program = "\
import Control.Monad
import Data.Array.ST
import Data.Array
import qualified Data.Map as Map
entry :: Int -> (Double, Integer, Int -> Int, [Int])
entry n = (fromIntegral n / 2, 2 ^ 70 + toInteger n, (+ n), [n ..])
isWhole :: Int -> (Double, Integer, Int -> Int, [Int]) -> Bool
isWhole n (half, big, add, from) =
  2 * half == fromIntegral n && big - 2 ^ 70 == toInteger n && add 1 == n + 1 && from !! 2 == n + 2
rewritten = runSTArray $ do
  cells <- newArray (0, 19999) (entry 0)
  forM_ [0 .. 199999] $ \\n -> let e = entry n in isWhole n e `seq` writeArray cells (n `mod` 20000) e
  return cells
-- Each frame holds a thunk that a deeper frame evaluates.
deep :: Int -> [Int] -> Int
deep 0 _ = 0
deep n outer = let inner = [n .. n + 20] in sum outer `seq` deep (n - 1) inner + length inner
it = show (and (zipWith isWhole [180000 ..] (elems rewritten)), deep 100000 [], Map.size table)
  where table = foldl (\\m n -> Map.insert (n `mod` 30011) (entry n) $! m) Map.empty [1 .. 200000]
";
    assert_eq!(within(Budget::default(), program), "(True,2100000,30011)");
}

#[test]
fn even_a_loop_that_allocates_nothing_can_be_interrupted() {
    let source =
        SourceFile::new("Main.hs", "spin :: Int -> IO ()\nspin n = spin $! n + 1\nmain = spin 0");
    let monitor = Monitor::default();
    let action = Action::main(&Package::from_sources([source]), false)
        .unwrap()
        .monitored_by(monitor.clone());
    let run = std::thread::spawn(move || action.run(action.sandbox(), Budget::UNLIMITED));
    std::thread::sleep(std::time::Duration::from_millis(200));
    monitor.interrupt();
    assert_eq!(run.join().unwrap().status.unwrap_err().message, "interrupted");
}

#[test]
fn main_does_not_keep_what_it_has_consumed() {
    let source = SourceFile::new("Main.hs", "main = mapM_ (return $!) [1 .. 1000000]");
    let action = Action::main(&Package::from_sources([source]), true).unwrap();
    assert!(matches!(action.run(action.sandbox(), TIGHT).status, Ok(0)));
}

#[test]
fn code_that_nests_as_deeply_as_it_is_long_runs() {
    let terms = vec!["1"; 10_000].join(" + ");
    let chain = |step: fn(usize) -> String| {
        let definitions: String =
            (0..10_000).map(|n| format!("    x{} = {}\n", n + 1, step(n))).collect();
        format!("main = print (10000 + x10000)\n  where\n    x0 = 0 :: Int\n{definitions}")
    };
    for text in [
        format!("main = do\n{}  print ({terms})", "  return ()\n".repeat(10_000)),
        chain(|n| format!("x{n}")),
        chain(|n| format!("x{n} * 2")),
        chain(|n| format!("x{n} + x{n}")),
    ] {
        let package = Package::from_sources([SourceFile::new("Main.hs", text)]);
        let action = Action::main(&package, true).unwrap();
        assert_eq!(action.run(action.sandbox(), Budget::default()).host.output(), "10000\n");
    }
}

#[test]
fn each_budget_has_its_own_verdict() {
    let few_steps = Budget { steps: 1_000_000, ..Budget::default() };
    assert_eq!(within(few_steps, "it = show (length [1 ..])"), "ran out of steps");
    assert_eq!(within(few_steps, "it = show (even (2 ^ 10 ^ 8))"), "ran out of steps");
    assert_eq!(within(few_steps, "it = cycle \"ab\""), "ran out of steps");
    assert_eq!(within(TIGHT, "it = show (foldr (+) 0 [1 ..])"), "ran out of stack");
    assert_eq!(within(TIGHT, "it = show (head (reverse [1 ..]))"), "ran out of memory");
}

#[test]
fn a_collection_leaves_fields_that_select_each_other_to_loop() {
    let fixture = Fixture::new(
        "swapped :: Int -> (Int, Int)\nswapped n = let p = if n > 0 then (snd p, fst p) else (0, 0) in p\n\
         it = case swapped 1 of (a, b) -> show (length (reverse [1 .. 500000]) + a + b)",
    );
    assert_eq!(fixture.text(&mut fixture.machine(Mode::PLAIN), "it"), "exception: <<loop>>");
}

#[test]
fn a_value_that_needs_itself_is_a_loop() {
    let fixture = Fixture::new("a = b + 1\nb = a * 2\nit = show a");
    let mut machine = fixture.machine(Mode::COUNTED);
    assert_eq!(fixture.text(&mut machine, "it"), "exception: <<loop>>");
    let bindings = machine.last_throw().bindings;
    assert!(bindings.contains(&fixture.global("a")) && bindings.contains(&fixture.global("b")));
}

#[test]
fn coverage_is_what_laziness_demands() {
    let fixture = Fixture::new("pick a b = a\nit = show (pick (1 + 2) (3 + 4))");
    let mut machine = fixture.machine(Mode::COUNTED);
    assert_eq!(fixture.text(&mut machine, "it"), "3");
    let covered = fixture.covered(&machine);
    assert!(covered.contains(&"1 + 2") && !covered.contains(&"3 + 4"), "{covered:?}");
}

#[test]
fn a_crash_keeps_its_coverage_and_names_the_call() {
    let fixture = Fixture::new("f :: [Int] -> Int\nf xs = 10 * head xs + 20\nit = show (f [])");
    let mut machine = fixture.machine(Mode::COUNTED);
    assert_eq!(fixture.text(&mut machine, "it"), "exception: Prelude.head: empty list");
    let covered = fixture.covered(&machine);
    assert!(
        covered.contains(&"10") && covered.contains(&"xs") && !covered.contains(&"20"),
        "{covered:?}"
    );
    assert_eq!(fixture.source_of(machine.last_throw().site.unwrap()), "head xs");
}

#[test]
fn a_partial_function_is_blamed_wherever_it_is_called_from() {
    for (text, call) in [
        ("it = map head [\"a\", \"\"]", "head"),
        ("it = show (7 `mod` length \"\")", "7 `mod` length \"\""),
        ("it = ['a', undefined]", "undefined"),
        ("it = [maximum \"\"]", "maximum \"\""),
    ] {
        let fixture = Fixture::new(text);
        let mut machine = fixture.machine(Mode::PLAIN);
        assert!(fixture.text(&mut machine, "it").starts_with("exception"));
        assert_eq!(machine.last_throw().site.map(|site| fixture.source_of(site)), Some(call));
    }
}

#[test]
fn counts_are_exact_through_exceptions() {
    let text = "f :: Int -> Int\nf 0 = error \"end\"\nf n = negate (f (n - 1))\nit = show (f 5)";
    let fixture = Fixture::new(text);
    let mut machine = fixture.machine(Mode::COUNTED);
    fixture.text(&mut machine, "it");
    let count =
        |text| machine.coverage().into_iter().find(|&(site, _)| fixture.source_of(site) == text);
    assert_eq!(count("negate (f (n - 1))").unwrap().1, 5);
    assert_eq!(count("error \"end\"").unwrap().1, 1);
}

#[test]
fn a_rewind_undoes_evaluation_and_writes() {
    let fixture = Fixture::new(
        "import Data.IORef\nimport System.IO.Unsafe\n\
         cell = unsafePerformIO (newIORef [0 :: Int])\n\
         shared = sum [1 .. 300000 :: Int]\n\
         bump = mapM_ (\\n -> modifyIORef' cell (n :)) [1 .. 200000] >> show . (+ shared) . length <$> readIORef cell",
    );
    let mut machine = fixture.machine(Mode::COUNTED);
    let (cell, bump) = (fixture.value(&mut machine, "cell"), fixture.value(&mut machine, "bump"));
    machine.force(cell).unwrap();
    let outer = machine.checkpoint();
    let run = |machine: &mut hfl_eval::Machine| {
        let result = machine.perform(bump).unwrap();
        (outcome(machine, result), machine.coverage(), machine.steps())
    };
    let first = run(&mut machine);
    assert_eq!(first.0, "45000350001");

    let inner = machine.checkpoint();
    let second = run(&mut machine);
    assert_eq!(second.0, "45000550001");
    machine.rewind(inner);
    assert_eq!(run(&mut machine.clone()), second);
    machine.rewind(outer);
    assert_eq!(run(&mut machine), first);
}

#[test]
fn a_hole_stops_the_machine_until_it_is_filled() {
    let fixture = Fixture::new("f :: Int -> Int\nf n = sum [1 .. 100] + n");
    let mut machine = fixture.machine(Mode::PLAIN);
    let (f, hole) = (fixture.value(&mut machine, "f"), machine.hole(7));
    let call = machine.apply(f, &[hole]);
    assert!(matches!(machine.force(call), Err(Stop::Hole(7))));
    let stopped = machine.checkpoint();
    for value in [1, 2] {
        machine.rewind(stopped);
        let filling = machine.integer(value);
        machine.fill(hole, filling);
        let result = machine.resume().unwrap();
        assert_eq!(machine.peek(result), View::Integer((5050 + value).into()));
    }
}

#[test]
fn a_replacement_reaches_values_built_before_and_ends_with_a_rewind() {
    let fixture = Fixture::new(
        "f, g, h :: Int -> Int -> Int\nf x y = x + y\ng = (*)\nh x = \\y -> x - y\n\
         k, l :: Int\nk = 10\nl = 20\n\
         held = let partial = f 3 in partial `seq` (partial, k)\n\
         it = show (fst held 4 + snd held)",
    );
    let mut machine = fixture.machine(Mode::COUNTED);
    let held = fixture.value(&mut machine, "held");
    machine.force(held).unwrap();
    let start = machine.checkpoint();
    for (code_of, name, expected) in [("g", "f", "22"), ("h", "f", "9"), ("l", "k", "27")] {
        machine.replace(&fixture.impostor(code_of, name), Mode::PLAIN);
        assert_eq!(fixture.text(&mut machine, "it"), expected);
        machine.rewind(start);
        assert_eq!(fixture.text(&mut machine, "it"), "17");
        machine.rewind(start);
    }
}

#[test]
fn ill_typed_code_stops_cleanly() {
    let fixture = Fixture::new(
        "number = 5 :: Int\npair = ('a', 'b')\nfunction = not\ntext = \"abc\"\n\
         x :: (Int, Int)\nx = (1, 2)\ny :: Int -> Int\ny = id\nit = show (y (fst x) + 1)",
    );
    let mut machine = fixture.machine(Mode::PLAIN);
    let start = machine.checkpoint();
    for (code_of, name) in
        [("number", "x"), ("pair", "x"), ("function", "x"), ("number", "y"), ("text", "y")]
    {
        machine.replace(&fixture.impostor(code_of, name), Mode::PLAIN);
        assert_eq!(fixture.text(&mut machine, "it"), "a value of the wrong type was used");
        machine.rewind(start);
    }
}
