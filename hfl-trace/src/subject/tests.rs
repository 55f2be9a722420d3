//! Tracing changes no result, exception or coverage.

use hfl_eval::{CallLog, Focus, Machine};
use hfl_syntax::{Package, SourceFile};
use hfl_test::{Bench, Case, Selection, Suite, SuiteOptions};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Subject;

const DEFINITIONS: &str = r#"
import Data.List (sort)
data Box = Box Int Int
instance Eq Box where Box a _ == Box b _ = a == b
instance Ord Box where compare (Box a _) (Box b _) = compare a b
class Sized a where { size :: a -> Int; size _ = 1 }
instance Sized Box
instance Sized a => Sized [a] where size = sum . map size
newtype Step = Step (Int -> Int)
lastOf (Box _ b) = b
partial 0 = 1
partial n | n > 2 = n
from n = n : from (n + 1)
twice :: (a -> a) -> a -> a
twice f = f . f
total :: [Int] -> Int
total = foldr (+) 0 . map partial
squares :: Int -> Int
squares = (table !!) . abs where table = map (^ 2) (from 0)
step n = Step (\x -> x + partial n)
run (Step f) = f
"#;

/// Expressions of type `Int`, with a hole for each part. The variable `x` is always in scope.
const SHAPES: [&str; 17] = [
    "# + # * #",
    "if # > # then # else 0",
    "# `seq` const # #",
    "partial # `div` (1 + const 0 # + #)",
    "total [#, #, #]",
    "sum (take 2 (map (+ #) (from #))) + #",
    "twice (\\x -> #) # - #",
    "let { y = #; go 0 = #; go n = y + go (n - 1) } in go (# `mod` 3)",
    "let (a, b) = (#, #) in a + # * b",
    "let !y = # in const # #",
    "let Just y = if # > 1 then Just # else Nothing in if # > 1 then y else 0",
    "lastOf (head (sort [Box # #, Box 1 #]))",
    "size [Box # #, Box 1 #]",
    "squares (# `mod` 5) + # + #",
    "run (step #) # + #",
    "let f | # > 2 = (+ #) | otherwise = undefined in f `seq` #",
    "length [x | x <- [#, #], let y = #, y > 0]",
];

fn expression() -> impl Strategy<Value = String> {
    let leaves = ["0", "1", "2", "3", "4", "5", "x", "x", "x", "x", "(error \"a\")", "(head [])"];
    prop::sample::select(leaves.to_vec()).prop_map(String::from).prop_recursive(3, 24, 3, |inner| {
        (prop::sample::select(SHAPES.to_vec()), [inner.clone(), inner.clone(), inner]).prop_map(
            |(shape, parts)| {
                parts.iter().fold(format!("({shape})"), |text, it| text.replacen('#', it, 1))
            },
        )
    })
}

/// What a test gave or threw, and the expressions that it evaluated.
fn observe(suite: &Suite, test: usize) -> (Option<String>, Option<String>, Vec<hfl_load::Site>) {
    let start =
        |machine: &mut Machine| machine.start_log(CallLog::new(Focus::Below(Vec::new()), 40));
    let finish = |machine: &mut Machine| {
        let covered = machine.coverage().into_iter().map(|(site, _)| site).collect();
        let site = machine.last_throw().site.and_then(|site| suite.program().place(site));
        (site.map(|place| place.to_string()), covered)
    };
    let mut bench = Bench::new(suite);
    let (attempt, (site, covered)) =
        bench.runner().inspecting(&Case::whole(test), u64::MAX, start, finish).unwrap();
    (attempt.actual, site, covered)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(16), ..ProptestConfig::default() })]

    #[test]
    fn tracing_changes_nothing(body in expression()) {
        let source = format!("{DEFINITIONS}f :: Int -> Int\nf x = {body}\n");
        let package = Package::from_sources([SourceFile::new("A.hs", source)]);
        let tests = Selection::Equations(SourceFile::new("tests.txt", "f 0 == -99\nf 3 == -99"));
        let options = SuiteOptions { coverage: true, ..SuiteOptions::default() };
        let subject = Subject::new(&package, &tests, options, None).unwrap();
        for (test, quiet) in subject.traced.run().tests.iter().enumerate() {
            prop_assert_eq!(observe(&subject.plain, test), observe(&subject.traced, test));
            prop_assert_eq!(&subject.results.tests[test].crash, &quiet.crash);
        }
    }
}
