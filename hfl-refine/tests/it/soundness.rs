//! Random programs that are judged safe are run, and must keep their word.

use hfl_eval::{Action, Budget};
use hfl_refine::{Options, verify};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

const PROGRAMS: usize = 80;

const HELPERS: &str = "\
module Program (f) where
spin :: Int -> Int
spin n = spin n
size :: [a] -> Int
size [] = 0
size (_ : rest) = 1 + size rest
down :: Int -> [Int]
down n = if n <= 0 then [] else n : down (n - 1)
";

/// Each is both a refinement and Haskell, but for `len`.
const PRECONDITIONS: &[&str] =
    &["x == x", "x > 0", "x > y", "x >= 0 && y > 0", "x < len xs", "len xs > 0"];
const POSTCONDITIONS: &[&str] =
    &["v == v", "v == v", "v >= 0", "v >= y", "v /= 0", "v <= x", "v >= len xs"];

const NUMBERS: &[&str] = &["x", "y", "0", "1", "(-2)", "(length xs)", "(size xs)", "(head xs)"];

/// Ways to make a number of numbers `A`, `B` and `C`.
const FORMS: &[&str] = &[
    "A + B",
    "A - B",
    "abs A",
    "max A B",
    "A `div` B",
    "A `mod` (abs B + 1)",
    "A `quot` (-2)",
    "A `rem` 3",
    "if A > B then C else A",
    "if A /= 0 && B `div` A > 0 then 1 else C",
    "let y = A in B",
    "let z = spin A in B",
    "fst (A, spin B)",
    "const A (B `div` C)",
    "size (down A)",
    "case down A of { [] -> B; z : _ -> C `div` z }",
    "foldr (\\z x -> A) B (down C)",
    "length [B `div` z | z <- down A, z > C]",
    "maybe A (\\x -> B) (Just C)",
    "(A : xs) !! B",
];

fn expression() -> impl Strategy<Value = String> {
    prop::sample::select(NUMBERS).prop_map(String::from).prop_recursive(2, 8, 3, |inner| {
        (prop::sample::select(FORMS), [inner.clone(), inner.clone(), inner]).prop_map(
            |(form, [a, b, c])| {
                format!("({})", form.replace('A', &a).replace('B', &b).replace('C', &c))
            },
        )
    })
}

#[test]
#[ignore = "needs z3"]
fn safe_programs_break_no_refinement() {
    let mut runner = TestRunner::deterministic();
    let inputs = prop::collection::vec((-4..6, -4..6, prop::collection::vec(-3..4, 0..4)), 60);
    let cases = (
        prop::sample::select(PRECONDITIONS),
        prop::sample::select(POSTCONDITIONS),
        expression(),
        inputs,
    );
    let mut options = Options::default();
    (options.localise, options.unroll) = (false, 1);
    let mut safe = 0;
    for _ in 0..PROGRAMS {
        let (before, after, body, inputs) = cases.new_tree(&mut runner).unwrap().current();
        let source = format!(
            "{HELPERS}{{-@ f :: xs:[Int] -> y:Int -> x:{{Int | {before}}} -> {{v:Int | {after}}} @-}}\n\
             f :: [Int] -> Int -> Int -> Int\nf xs y x = {body}\n"
        );
        match verify(&crate::package(&source), &options) {
            Ok(verification) if verification.is_safe() => safe += 1,
            Err(hfl_refine::Error::Refinement { diagnostic, .. })
                if diagnostic.code == "undecided" =>
            {
                continue;
            }
            other => {
                other.unwrap();
                continue;
            }
        }
        let broken = format!(
            "let len = length in [(x, y, xs) | (x, y, xs) <- {inputs:?}, {before}, let v = f xs y x, not ({after})]"
        );
        let action = Action::expression(&crate::package(&source), &broken).unwrap();
        let ending = action.run(action.sandbox(), Budget::default());
        assert_eq!((ending.status, &*ending.host.output()), (Ok(0), "[]\n"), "{source}");
    }
    assert!((PROGRAMS / 6..PROGRAMS * 5 / 6).contains(&safe), "{safe} programs were safe");
}
