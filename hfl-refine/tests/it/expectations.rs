//! Verdicts, causes, witnesses and discovered types.

use std::collections::BTreeSet;

use hfl_refine::{Error, Options, Place, verify};
use hfl_syntax::{Class, Package, SourceFile};

use crate::{package, verified};

/// In each program, exactly the lines that end in `-- fails` must.
#[test]
#[ignore = "needs z3"]
fn marked_lines_fail_and_no_others() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let marked: BTreeSet<u32> = (1..)
            .zip(source.lines())
            .filter(|it| it.1.ends_with("-- fails"))
            .map(|it| it.0)
            .collect();
        let verification = verified(&source).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let failed: BTreeSet<u32> =
            verification.failures.iter().map(|it| it.place.line()).collect();
        assert_eq!(failed, marked, "{path:?}");
    }
}

/// Termination is looked into only when all else holds, so each of these needs a program to itself.
#[test]
#[ignore = "needs z3"]
fn a_result_that_never_comes_proves_nothing() {
    let prelude = "{-@ spin :: Int -> {v:Int | false} @-}\nspin :: Int -> Int\nspin n = spin n\n\
                   {-@ boom :: {v:Int | false} -> Int @-}\nboom :: Int -> Int\nboom _ = div 1 0\n";
    let unsafe_bodies = [
        "let x = spin 0 in div 1 0",
        "boom (spin 0)",
        "case [spin 0] of { _ : _ -> div 1 0; _ -> 0 }",
        "sum (map boom (map spin [1]))",
        "let x = x + 1 :: Int in boom x",
        "let x = undefined :: Int in div 1 0",
        "case Just undefined of { Just x -> const (div 1 0) (x :: Int); _ -> 0 }",
        "let (a, _) = (spin 0, spin 1) in boom a",
        "let x = until (const False) id 0 :: Int in const (div 1 0) x",
    ];
    for body in unsafe_bodies {
        assert!(
            !verified(&format!("{prelude}f :: Int\nf = {body}\n")).unwrap().is_safe(),
            "{body}"
        );
    }
    let forced =
        verified(&format!("{prelude}f :: Int\nf = if spin 0 > 0 then div 1 0 else 0\n")).unwrap();
    assert!(forced.is_safe());
    assert_eq!(forced.may_diverge[0].text(), "spin");
}

#[test]
#[ignore = "needs z3"]
fn the_cause_comes_before_the_failure_with_an_input() {
    let source = "module M (f) where\nsize :: Int -> Int\nsize n\n  | n > 0 = n\n  | otherwise = 0 - n\nf :: Int -> Int\nf n = 10 `div` size n\n";
    let failure = verified(source).unwrap().failures.remove(0);
    assert_eq!((failure.place.text(), failure.suspects[0].place.text()), ("size n", "0 - n"));
    assert_eq!(failure.required.as_deref(), Some("(size n) /= 0"));
    let witness = failure.witness.unwrap();
    assert_eq!(
        (witness.call.as_str(), witness.outcome.as_str()),
        ("f 0", "crashes: divide by zero")
    );
}

#[test]
#[ignore = "needs z3"]
fn annotations_that_nothing_checks_are_listed() {
    let source = "{-@ measure plain :: [a] -> Int @-}\n{-@ measure bare :: [a] -> Nat @-}\n\
                  {-@ measure loose :: [a] -> Int\n    loose [] = {v | v > 0} @-}\n\
                  {-@ assume abs :: Int -> Pos @-}\nf :: Int -> Int\nf n = div 1 (abs n)\n";
    let verification = verified(source).unwrap();
    let trusted: BTreeSet<&str> = verification.trusted.iter().map(|place| place.text()).collect();
    assert_eq!((verification.is_safe(), trusted), (true, ["abs", "bare", "loose"].into()));
}

#[test]
#[ignore = "needs z3"]
fn a_missing_annotation_has_no_witness() {
    let source = "{-@ one :: Int @-}\none :: Int\none = 1\nf :: Int\nf = div 1 one\n";
    assert_eq!(verified(source).unwrap().failures[0].witness, None);
}

#[test]
#[ignore = "needs z3"]
fn a_discovered_type_can_be_pasted_in() {
    let program = |annotation: &str| {
        let header = "{-@ total :: k:Int -> {v:Int | k <= v} @-}\ntotal :: Int -> Int\ntotal = go\n  where\n";
        package(&format!(
            "{header}    {annotation}\n    go :: Int -> Int\n    go k | k <= 0 = 0 | otherwise = k + go (k - 1)\n"
        ))
    };
    let options = |unroll| {
        let mut options = Options::default();
        (options.unroll, options.guess_qualifiers) = (unroll, false);
        options
    };
    assert!(!verify(&program(""), &options(0)).unwrap().is_safe());
    let verification = verify(&program(""), &options(2)).unwrap();
    assert!(verification.is_safe());
    assert!(verify(&program(&verification.discovered[0]), &options(0)).unwrap().is_safe());
}

#[test]
#[ignore = "needs z3"]
fn imports_are_verified_with_their_annotations() {
    let library = "module Lib where\n{-@ type Big = {v:Int | v > 9} @-}\n{-@ cut :: Big -> Nat @-}\ncut :: Int -> Int\ncut n = n - 10\n";
    let is_safe = |argument: u32| {
        let user = format!(
            "module User where\nimport Lib\n{{-@ n :: Big @-}}\nn :: Int\nn = 12\nm :: Int\nm = cut (n - {argument})\n"
        );
        let package = Package::from_sources([
            SourceFile::new("User.hs", user),
            SourceFile::new("Lib.hs", library),
        ]);
        verify(&package, &Options::default()).unwrap().is_safe()
    };
    assert!(is_safe(0) && !is_safe(1));
}

#[test]
#[ignore = "needs z3"]
fn what_is_not_understood_is_not_safe() {
    let cases = [
        ("{-@ f :: forall <p :: Int -> Bool>. Int<p> -> Int<p> @-}", Class::Unsupported),
        ("{-@ reflect f @-}", Class::Unsupported),
        ("{-@ bound B = \\x -> x > 0 @-}", Class::Unsupported),
        ("{-@ f :: x:Int -> {v:Int | v == g x} @-}\ng :: Int -> Int\ng = id", Class::Unsupported),
        ("{-@ measure m @-}\nm :: [a] -> Int\nm xs = 1 + m xs", Class::Unsupported),
        ("{-@ measure m :: [a] -> Int\n    m [] = m [] + 1 @-}", Class::Unsupported),
        ("{-@ measure m :: [a] -> Int\n    m [] = 0\n    m [] = 1 @-}", Class::Unsupported),
        ("{-@ f :: Int -> {v:Int | v > } @-}", Class::Syntax),
        ("{-@ f :: Int -> Pos -}", Class::Syntax),
        ("{- @ f :: Int -> Pos @-}", Class::Syntax),
        ("{- f :: Int -> Pos @-}", Class::Syntax),
        ("{-@ f :: Int -> Pos Pos -> @-}", Class::Syntax),
        ("{-@ f :: Int -> {v:Int | v > y} @-}", Class::Scope),
        ("{-@ ff :: Int -> Int @-}", Class::Scope),
        ("{-@ type T = T @-}\n{-@ f :: T @-}", Class::Scope),
        ("{-@ f :: Bool -> Int @-}", Class::Type),
        ("{-@ f :: Int -> {v:Int | len v > 0} @-}", Class::Type),
    ];
    for (annotation, class) in cases {
        match verified(&format!("{annotation}\nf :: Int -> Int\nf x = x\n")) {
            Err(Error::Refinement { diagnostic, .. }) => {
                assert_eq!(diagnostic.class, class, "{annotation}")
            }
            other => panic!("{annotation}: {other:?}"),
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn huge_annotations_are_refused_at_once() {
    let chain = format!("{{v:Int | v > 0{}}}", " + 1".repeat(100_000));
    let brackets = format!("{}Int{}", "(".repeat(1000), ")".repeat(1000));
    let read_twice = format!("{}Int{}", "T (x :: ".repeat(200), ")".repeat(200));
    for ty in [chain, brackets, read_twice] {
        let refusal = verified(&format!("{{-@ f :: {ty} @-}}\nf :: Int\nf = 1\n"));
        assert!(matches!(refusal, Err(Error::Refinement { .. })), "{ty:.40}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_literate_annotation_may_span_lines() {
    let source = "Prose.\n\n> {-@ f :: Nat\n>       -> Pos @-}\n> f :: Int -> Int\n> f x = x + 1\n";
    let package = Package::from_sources([SourceFile::new("F.lhs", source)]);
    let verification = verify(&package, &Options::default()).unwrap();
    assert!(verification.is_safe() && verification.obligations == 1);
}

/// Each may crash, and has no precondition that could be proved.
#[test]
#[ignore = "needs z3"]
fn what_is_not_known_to_be_total_is_never_safe() {
    let imports = "import Control.Monad\nimport Control.Monad.State\nimport Numeric.Natural\n";
    let programs = [
        ("f :: String -> Int\nf s = read s", Some("f []")),
        ("f :: Foldable t => t Int -> Int\nf = maximum", None),
        ("f :: IO String\nf = getLine", None),
        ("f :: Int -> StateT Int IO ()\nf n = guard (n > 0)", None),
        (
            "less :: Num a => a -> a\nless x = x - 1\nf :: Natural -> Natural\nf n = less n",
            Some("f 0"),
        ),
        ("newtype N = N Natural deriving Num\nf :: N -> N\nf n = n - 1", None),
    ];
    for (program, input) in programs {
        let source = format!("{{-# LANGUAGE GeneralizedNewtypeDeriving #-}}\n{imports}{program}\n");
        match verified(&source) {
            Ok(verification) => {
                let witness = verification.failures.first().and_then(|it| it.witness.as_ref());
                let call = &witness.unwrap_or_else(|| panic!("{program}")).call;
                assert!(input.is_none_or(|input| input == call), "{program}: {call}");
            }
            Err(Error::Refinement { diagnostic, .. }) => {
                assert_eq!((diagnostic.code, input), ("may-crash", None), "{program}")
            }
            Err(other) => panic!("{program}: {other}"),
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn the_verdict_names_what_it_rests_on() {
    let source = "{-@ assume read :: String -> a @-}\nf :: String -> Int\nf = read\n\
                  g :: Num a => a -> a\ng x = x - 1\nh :: Int -> Int\nh _ = undefined\n";
    let verification = verified(source).unwrap();
    let texts = |places: &[Place]| places.iter().map(|it| it.text().to_owned()).collect::<Vec<_>>();
    assert!(verification.is_safe());
    assert_eq!(texts(&verification.trusted), ["read", "undefined"]);
    assert_eq!(texts(&verification.overloaded), ["g"]);
}

/// Each can crash, by way of code or values that no call shows.
#[test]
#[ignore = "needs z3"]
fn no_extension_hides_a_crash() {
    let programs = [
        "pattern H :: a -> [a]\npattern H x <- (head -> x)\ng = ()",
        "inverse n = 1 `div` n :: Int\ng = inverse 1\npattern H x <- (inverse -> x)",
        "pattern P :: Int -> Int\npattern P x <- x where P x = 1 `div` x\ng = P 1",
        "pattern P x = Just x\ng = case P (\\n -> 1 `div` n) of { P f -> f 0; _ -> 1 :: Int }",
        "newtype N = N (Int -> Int)\ng = coerce (N (\\n -> 1 `div` n)) (0 :: Int) :: Int",
        "data family D a\nnewtype instance D [a] = L (a -> Int)\nrun :: D [a] -> a -> Int\n\
         run (L f) = f\ng = run (L (\\n -> 1 `div` n)) 0",
        "newtype Z = Z Int\ninstance Eq Z where _ == _ = False\n\
         newtype A = A Int deriving Eq via Z\ng :: A -> Int\ng a = if a == a then 1 else error \"\"",
        "class C a where\n  m :: a -> a\n  default m :: Num a => a -> a\n  m x = x - 1\n\
         instance C Natural\ng = m (0 :: Natural)",
        "f :: (forall a. Num (t a)) => t Int\nf = 0 - 1\ng :: Const Natural Int\ng = f",
        "f :: Int -> Int\nf = undefined\ng = f 1",
        "{-@ g :: Int @-}\nf :: Int -> Int\nf = undefined\ng :: Int\ng = 1 `div` f 1",
    ];
    let header = "{-# LANGUAGE PatternSynonyms, ViewPatterns, TypeFamilies, DerivingVia, \
                  DefaultSignatures, QuantifiedConstraints #-}\nmodule M (g) where\n\
                  import Data.Coerce\nimport Data.Functor.Const\nimport Numeric.Natural\n";
    for program in programs {
        match verified(&format!("{header}{program}\n")) {
            Ok(verification) => assert!(!verification.is_safe(), "{program}"),
            Err(Error::Refinement { diagnostic, .. }) => {
                assert_eq!(diagnostic.class, Class::Unsupported, "{program}")
            }
            Err(other) => panic!("{program}: {other}"),
        }
    }
    let total = "pattern Two a b = [a, b]\ng :: [Int] -> [Int]\ng (Two a b) = Two b a\ng _ = []\n";
    assert!(verified(&format!("{header}{total}")).unwrap().is_safe());
}
