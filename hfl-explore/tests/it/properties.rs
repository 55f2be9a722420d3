use hfl_explore::{Bound, Error, FailureKind, Goal, explore};

use crate::{options, package, patterns, sample, search};

#[test]
fn a_property_over_an_abstract_board_needs_no_generator() {
    let found = explore(&sample("Rules.hs"), &options(Goal::Properties(Vec::new()))).unwrap();
    let words: Vec<&str> = patterns(&found)[0]
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let ["prop", "pieceStays", "emptyBoard", first, square, second, again] = words[..] else {
        panic!("{words:?}")
    };
    assert!(first != second && square == again, "{words:?}");
    assert_eq!(found.failures[0].kind, FailureKind::Counterexample);
}

#[test]
fn a_precondition_prunes_its_way_to_a_deep_counterexample() {
    let package = package(
        "module M (prop_short) where\n\
         rising (x : y : rest) = x < y && rising (y : rest)\nrising _ = True\n\
         prop_short :: [Int] -> Bool\nprop_short xs = not (rising xs) || length xs < 8",
    );
    let found = explore(&package, &Bound::Steps(30_000_000).into()).unwrap();
    assert_eq!(patterns(&found), ["prop_short [0, 1, 2, 3, 4, 5, 6, 7]"]);
}

#[test]
fn an_exception_refutes_but_a_loop_does_not() {
    let found = search(
        "prop_a :: [()] -> Bool\nprop_a xs = head xs == ()\nprop_b :: Int -> Bool\nprop_b n = n == 0 || prop_b n",
    );
    assert_eq!(patterns(&found), ["prop_a []"]);
}

#[test]
fn a_property_that_never_applies_has_no_verdicts() {
    let found = search("prop_a :: Int -> Bool\nprop_a n = not (n /= n) || False");
    assert_eq!((found.failures.len(), found.functions[0].verdicts), (0, 0));
}

#[test]
fn quickchecks_generators_keep_their_invariants() {
    let found = search(
        "import Test.QuickCheck\nnewtype Even = Even Int deriving Show\n\
         instance Arbitrary Even where arbitrary = Even . (* 2) <$> arbitrary\n\
         prop_even (Even n) (Positive m) = even n && m > (0 :: Int)\n\
         prop_small (Even n) = n > 0 ==> n < 0\n\
         prop_same x = x /= 'a' ==> [x] === \"b\"",
    );
    let found = patterns(&found);
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(
        found[0].starts_with("prop_small (Even ") && found[1].starts_with("prop_same '"),
        "{found:?}"
    );
}

#[test]
fn a_name_that_is_no_property_is_refused() {
    let named = |name: &str| {
        explore(
            &package("f :: Int -> Int\nf n = n"),
            &options(Goal::Properties(vec![name.to_owned()])),
        )
    };
    assert!(matches!(named("g"), Err(Error::UnknownProperty(_))));
    assert!(matches!(named("f"), Err(Error::NotAProperty { .. })));
}
