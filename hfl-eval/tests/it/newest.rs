//! Syntax that is newer than some of the releases of GHC that the other tests compare with.

use hfl_eval::{Action, Budget};
use hfl_syntax::{Package, SourceFile};

/// What an expression prints, or why it stops, in a module with these extensions.
fn value(extensions: &str, module: &str, expression: &str) -> String {
    let text = format!("{{-# LANGUAGE {extensions} #-}}\n{module}\n");
    let action = match Action::expression(
        &Package::from_sources([SourceFile::new("A.hs", text)]),
        expression,
    ) {
        Ok(action) => action,
        Err(error) => return error.to_string(),
    };
    let ending = action.run(action.sandbox(), Budget::default());
    ending.status.map_or_else(|crash| crash.message, |_| ending.host.output().trim_end().into())
}

#[test]
fn several_cases_and_or_patterns() {
    let module = "f = \\cases\n  0 y -> y\n  (1; 2) _ -> 9\n  x _ | x > 3 -> x\ng c = case c of\n  'a'\n  'b' -> 1\n  'c'; 'd' -> 2";
    assert_eq!(
        value("GHC2024, OrPatterns", module, "([f 0 5, f 2 5, f 4 5], map g \"abd\")"),
        "([5,9,4],[1,1,2])"
    );
}

#[test]
fn record_dots() {
    let module = "\
data Owner = Owner {name :: String, pet :: Pet}
data Pet = Pet {name :: String, age :: Int}
name :: Int
name = 1
ann = Owner {name = \"Ann\", pet = Pet \"Rex\" 3}
older p = p {age = p.age + 1}
label thing = \"<\" ++ thing.name";
    let extensions = "OverloadedRecordDot, DuplicateRecordFields, NoFieldSelectors";
    let all = "(label ann, label ann.pet, map (.pet.age) [ann], (older ann.pet).age + name)";
    assert_eq!(value(extensions, module, all), r#"("<Ann","<Rex",[3],5)"#);
    assert!(value(extensions, module, "ann.age").contains("needs `HasField \"age\" Owner"));
}

#[test]
fn multiline_strings_lose_their_common_indentation() {
    let text = |inside: &str| value("MultilineStrings", &format!("s = \"\"\"{inside}\"\"\""), "s");
    assert_eq!(text("\n    a\n\n      \"b\"\\t\n    "), r#""a\n\n  \"b\"\t""#);
    assert_eq!(text(" a\r\n  \\&  b\n\n"), r#"" a\n  b\n""#);
    assert_eq!(text(""), r#""""#);
}

#[test]
fn types_and_lists() {
    let tagged =
        "type data Unit = Metre | Foot\nnewtype Length (u :: Unit) = Length Int deriving (Eq)";
    assert_eq!(value("TypeData", tagged, "Length 1 == (Length 1 :: Length Foot)"), "True");
    let sets =
        "import Data.Set\nsmall :: Set Int -> Bool\nsmall [_] = True\nsmall s = s == [1 .. 2]";
    assert_eq!(
        value("OverloadedLists", sets, "(small [3, 3], small [2, 1], small [])"),
        "(True,True,False)"
    );
}

#[test]
fn a_splice_or_a_foreign_call_stops_only_what_reaches_it() {
    let module = "\
import Language.Haskell.TH.Syntax (Lift)
import Test.QuickCheck
data T = T deriving (Lift)
foreign import ccall unsafe \"sin\" sine :: Double -> Double
spliced = $(undefined 'sine [| [| 1 |] |]) + 1 :: Int
prop_reverse xs = reverse (reverse xs) == xs
prop_sum x = x + 0 == (x :: Int)
return []
every = $quickCheckAll";
    let value = |expression| value("TemplateHaskell", module, expression);
    assert_eq!(value("spliced"), "A.hs:6:11: hfl does not support Template Haskell");
    assert_eq!(value("sine 0"), "A.hs:5:35: hfl does not support calls to other languages");
    let report = value("every");
    assert!(
        report.starts_with("=== prop_reverse from A.hs:7 ===\n") && report.ends_with("True"),
        "{report}"
    );
}

#[test]
fn an_older_language_lacks_newer_syntax_and_an_own_name_beats_a_newer_library() {
    assert!(value("Haskell2010", "f = (,1)", "f 1").ends_with("needs the TupleSections extension"));
    assert_eq!(value("TupleSections, Haskell2010", "f = (,1)", "f 2"), "(2,1)");
    assert_eq!(value("GHC2021", "import Control.Monad.State\nguard = 1\nx = guard", "x"), "1");
    assert!(value("GHC2021", "map = 1\nx = map", "x").ends_with("could mean two different things"));
}

#[test]
fn an_instance_that_only_ghcs_libraries_have_is_not_the_users_mistake() {
    let module = "import Control.DeepSeq\nimport Data.Unique\ndata T = T";
    let lacking = value("GHC2021", module, "force <$> newUnique >> return ()");
    assert!(
        lacking.ends_with("hfl's libraries have no instance of `NFData` for `Unique`"),
        "{lacking}"
    );
    assert!(value("GHC2021", module, "rnf T").ends_with("but there is no such instance"));
}

#[test]
fn coercing_a_type_constructor_leaves_its_argument_alone() {
    let module = "import Data.Coerce\nf :: Coercible f g => f Int -> g Bool\nf = coerce";
    assert!(value("GHC2021", module, "()").ends_with("but those types differ"));
}
