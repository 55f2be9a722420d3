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

fn differences(header: &str, own: &str, reference: &str) -> Vec<hfl_explore::Failure> {
    compare(&format!("{header}\n{own}"), &format!("{header}\n{reference}")).unwrap().failures
}

#[test]
fn whole_results_are_compared() {
    let found = differences("song :: [Int]", "song = [1 .. 20000] ++ [0]", "song = [1 .. 20001]");
    assert!(found[0].expected.as_ref().unwrap().ends_with("20000,20001]"));
    assert!(found[0].actual.as_ref().unwrap().ends_with("20000,0]"));
    assert_eq!(
        differences("evens :: [Int]", "evens = filter (/= 9000) [0, 2 ..]", "evens = [0, 2 ..]")
            .len(),
        1
    );
    assert!(
        differences("evens :: [Int]", "evens = filter even [0 ..]", "evens = [0, 2 ..]").is_empty()
    );
}

#[test]
fn rounding_is_no_difference() {
    let header = "scale :: Double -> Double";
    assert!(differences(header, "scale x = x / 10 * 3", "scale x = 3 * x / 10").is_empty());
    assert_eq!(differences(header, "scale x = x * 0.3001", "scale x = 3 * x / 10").len(), 1);
}

#[test]
fn a_function_must_stream_where_the_reference_does() {
    let found = differences(
        "inc :: [Int] -> [Int]",
        "inc = reverse . map (+ 1) . reverse",
        "inc = map (+ 1)",
    );
    assert_eq!(found[0].expression, "inc (cycle [0])");
    assert!(
        differences("two :: [Int] -> [Int]", "two xs = length xs `seq` take 2 xs", "two = take 2")
            .is_empty()
    );
}

#[test]
fn texts_are_built_from_words_alphabets_and_other_scripts() {
    let header = "import Data.Char\nimport Data.List\nf :: String -> Bool";
    for (own, reference) in [
        ("f = any isUpper", "f = any (`elem` ['A' .. 'Z'])"),
        ("f s = length (nub s) > 25", "f s = length (nub s) > 26"),
        ("f _ = False", "f s = \"GET /\" `isPrefixOf` s && \".html\" `isSuffixOf` s"),
        ("f _ = False", "f s = length s == 16 && all isDigit s"),
    ] {
        assert_eq!((own, differences(header, own, reference).len()), (own, 1));
    }
}

#[test]
fn what_holds_an_abstract_value_is_compared() {
    let header =
        "module S (S, start, back) where\nnewtype S = S Int\nstart = S 0\nback :: S -> Maybe S";
    let found = differences(
        header,
        "back (S n) = Just (S n)",
        "back (S n) = if n > 0 then Just (S n) else Nothing",
    );
    assert_eq!(
        [&found[0].expected, &found[0].actual].map(|it| it.as_deref()),
        [Some("Nothing"), Some("Just _")]
    );
}

#[test]
fn a_function_that_cannot_be_compared_is_named() {
    let found = compare("f = True\ng = 'g'", "f = True\ng = ()\nh = ()").unwrap();
    let untested = found.functions.iter().filter(|it| it.verdicts == 0).map(|it| it.name.as_str());
    assert_eq!((untested.collect(), found.is_complete), (vec!["g", "h"], false));
}

#[test]
fn a_function_that_builds_its_own_arguments_hides_no_difference() {
    let initials = |words| {
        format!(
            "module M where\ninitials :: String -> String\ninitials = filter (/= '-') . map head . {words}"
        )
    };
    let reference = initials("words . map (\\c -> if c == '-' then ' ' else c)");
    assert_eq!(patterns(&compare(&initials("words"), &reference).unwrap()), ["initials \"-a\""]);
}
