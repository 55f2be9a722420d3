use hfl_explore::{Error, Exploration, Goal, explore};
use hfl_syntax::SourceFile;

use crate::{options, package, patterns};

fn compare(text: &str, reference: &str) -> Result<Exploration, Error> {
    explore(&package(text), &options(Goal::Against(SourceFile::new("Reference.hs", reference))))
}

#[test]
fn each_side_has_its_own_copy_of_a_type() {
    let text = "module M where\ndata T = L | N T T\nmirror L = L\nmirror (N a b) = N b a";
    let reference = "module M where\ndata T = N T T | L\nmirror (N a b) = N (mirror b) (mirror a)\nmirror L = L";
    let failure = &compare(text, reference).unwrap().failures[0];
    assert_eq!(failure.pattern.matches('N').count(), 3);
    assert_ne!(failure.expected, failure.actual);
}

#[test]
fn abstract_types_are_compared_by_what_they_do() {
    let header = "module Q (Q, empty, push, front) where\nnewtype Q = Q [Int]\nempty = Q []\n";
    let reference = format!("{header}push x (Q xs) = Q (xs ++ [x])\nfront (Q xs) = take 1 xs");
    let with = |front| {
        compare(&format!("{header}push x (Q xs) = Q (x : xs)\nfront (Q xs) = {front}"), &reference)
            .unwrap()
    };
    assert_eq!(patterns(&with("take 1 (reverse xs)")), [""; 0]);
    assert_eq!(with("take 1 xs").failures[0].pattern.matches("push").count(), 2);
}

#[test]
fn an_input_that_the_reference_refuses_is_no_difference() {
    let reference = "f :: [Int] -> Int\nf = maximum";
    assert_eq!(
        patterns(&compare("f :: [Int] -> Int\nf [] = 0\nf xs = maximum xs", reference).unwrap()),
        [""; 0]
    );
    assert_eq!(
        patterns(
            &compare("f :: Ord a => [a] -> a\nf xs = maximum (tail xs ++ init xs)", reference)
                .unwrap()
        ),
        ["f [0]"]
    );
}

#[test]
fn modules_with_nothing_in_common_are_refused() {
    assert!(matches!(
        compare("f :: Int -> Int\nf n = n", "f :: Bool\nf = True"),
        Err(Error::NothingInCommon)
    ));
}
