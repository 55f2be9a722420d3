//! Programs that are loaded in spite of their errors.

use hfl_eval::{Fault, Machine, Stop, View};
use hfl_load::{Loader, Program, Typing};
use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{Package, SourceFile};
use hfl_types::Value;

fn load(files: &[(&str, &str)]) -> Program {
    let package =
        Package::from_sources(files.iter().map(|(path, text)| SourceFile::new(path, text)));
    let mut loader = Loader::new(&package, Typing::Checked);
    loader.carry_on();
    loader.load_all().unwrap();
    loader.finish()
}

/// The file, line and code of each error.
fn errors(program: &Program) -> Vec<String> {
    let mut found = Vec::new();
    for error in program.errors() {
        for diagnostic in &error.diagnostics {
            let line = error.file.line_of(diagnostic.span().start);
            found.push(format!("{}:{line} {}", error.file.path().display(), diagnostic.code));
        }
    }
    found
}

/// The number that a variable of the last module holds, or the place of the error that stops it.
fn value(program: &Program, name: &str) -> String {
    let module = &program.modules().last().unwrap().checked;
    let Some(Value::Global(global)) = module.lookup(program.world(), &QualifiedName::plain(name))
    else {
        panic!("no {name}")
    };
    let mut machine = Machine::sandboxed(program);
    let value = machine.global(global);
    match machine.view(value) {
        Ok(View::Integer(number)) => number.to_string(),
        Err(Stop::Fault(Fault::Unchecked(message) | Fault::Unsupported(message))) => {
            message.split(':').take(2).collect::<Vec<_>>().join(":")
        }
        other => panic!("{name} is {other:?}"),
    }
}

#[test]
fn each_error_stops_only_what_reaches_it() {
    let text = "\
module A where
import Data.List (sort)
data Shape = Square Sise
half :: Int -> Int
half 0 = 0
half n = (n `div` 2
typed :: Int
typed = if True then 1 else 'x'
inferred x = nowhere x
class C a where { one, two :: a -> Int }
instance C Bool where
  one _ = 1
  two _ = \"two\"
fine = head (sort [3, 2]) + one True
syntax = half 0
declared = case Square 1 of Square _ -> 1
shown = length (show (inferred 1))
method = two True
";
    let program = load(&[("A.hs", text)]);
    let expected = [
        "3 not-in-scope",
        "6 unclosed-bracket",
        "8 type-mismatch",
        "9 not-in-scope",
        "13 type-mismatch",
    ];
    assert_eq!(errors(&program), expected.map(|error| format!("A.hs:{error}")));
    let values = ["fine", "syntax", "typed", "declared", "shown", "method"]
        .map(|name| value(&program, name));
    assert_eq!(values, ["3", "A.hs:6", "A.hs:8", "A.hs:3", "A.hs:9", "A.hs:13"]);
}

#[test]
fn in_a_test_a_missing_name_breaks_only_its_own_expression() {
    let tests = "\
import Code (double, triple)
checks :: [Int]
checks = [double 2, fromEnum (triple [] == []), double 'x', length (show (quadruple 1))]
first = checks !! 0
imported = checks !! 1
mistyped = checks !! 2
unbound = checks !! 3
";
    let code = "module Code where\ndouble :: Int -> Int\ndouble = (* 2)\n";
    let program = load(&[("src/Code.hs", code), ("test/Spec.hs", tests)]);
    let expected = ["1 not-exported", "3 type-mismatch", "3 not-in-scope"];
    assert_eq!(errors(&program), expected.map(|error| format!("test/Spec.hs:{error}")));
    let values = ["first", "imported", "mistyped", "unbound"].map(|name| value(&program, name));
    assert_eq!(values, ["4", "test/Spec.hs:1", "test/Spec.hs:3", "test/Spec.hs:3"]);
}

#[test]
fn a_bad_module_does_not_stop_its_neighbours() {
    let program = load(&[
        ("A.hs", "module A (a, where\nimport Graphics.Nowhere\nimport B\na = draw b\n"),
        ("B.hs", "module B where\nimport A\nb = 1\n"),
        ("C.hs", "module C where\nimport A\nimport B\nc = b + 1\nd = a + 1\n"),
    ]);
    assert_eq!(errors(&program), ["B.hs:2 import-cycle", "A.hs:2 unknown-module"]);
    assert_eq!(["c", "d"].map(|name| value(&program, name)), ["2", "A.hs:2"]);
}

/// Whichever line is cut short, the module loads, and has errors exactly if the strict loader finds some.
#[test]
fn salvage_agrees_with_the_strict_loader() {
    let text = "\
module Q (Queue (..), push, size) where
import qualified Data.Map as M
data Queue a = Queue { front, back :: [a] } deriving (Eq, Show)
type Table = M.Map Int (Queue Int)
class Sized f where
  size :: f a -> Int
instance Sized Queue where
  size q = length (front q) + length (back q)
infixr 5 `push`
push :: a -> Queue a -> Queue a
push x q = q { back = x : back q }
(one, two) = (push 1 none, 2 `push` one) where none = Queue [] []
";

    for (cut, _) in text.match_indices(' ') {
        let rest = text[cut..].find('\n').map_or("", |end| &text[cut + end..]);
        let damaged = [&text[..cut], rest].concat();
        let strict = Program::load(&Package::from_sources([SourceFile::new("Q.hs", &damaged)]));
        let has_errors = load(&[("Q.hs", &damaged)]).errors().next().is_some();
        assert_eq!(has_errors, strict.is_err(), "{damaged}");
    }
}
