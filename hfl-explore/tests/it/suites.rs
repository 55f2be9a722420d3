use hfl_eval::{Flow, Machine, Outcome};
use hfl_explore::{Criteria, Flows, Goal, Keep, explore};
use hfl_load::{Loader, Site, Typing};
use hfl_syntax::{Package, SourceFile};
use hfl_test::{Selection, Suite, SuiteOptions};

use crate::{options, package};

const REVERSE: &str = "\
module M where
rev :: [a] -> [a]
rev [] = []
rev (x : xs) = rev xs `app` (x : [])
app :: [a] -> [a] -> [a]
app [] ys = ys
app (x : xs) ys = x : app xs ys
";

/// The flows of an expression, by the lines and columns that they join.
fn flows(expression: &str, flows: Flows) -> Vec<String> {
    let package = package(&format!("{REVERSE}it = length ({expression})"));
    let mut loader = Loader::new(&package, Typing::Checked);
    loader.trace_flows(flows);
    loader.load_all().unwrap();
    let program = loader.finish();
    let mut machine = Machine::sandboxed(&program);
    let it = machine.global(program.code().bindings().last().unwrap().global);
    machine.force(it).unwrap();
    let position = |site: Site| program.place(site).unwrap().start();
    let ends = machine.flows(&program).into_iter().map(|flow| match flow {
        Flow::Control { call, equation } => [call.unwrap(), equation].map(position),
        Flow::Data { constructor, pattern } => [constructor, pattern].map(position),
    });
    let inside = ends.filter(|[from, _]| from.line < 8);
    let mut texts: Vec<String> =
        inside.map(|[from, to]| format!("{}:{} to {}", from.line, from.column, to.line)).collect();
    texts.sort();
    texts
}

#[test]
fn control_flows_from_each_call_to_the_equations_that_it_uses() {
    let control = Flows { control: true, data: false };
    assert_eq!(flows("rev [1]", control), ["4:16 to 3", "4:23 to 6"]);
    assert_eq!(
        flows("rev [1, 2]", control),
        ["4:16 to 3", "4:16 to 4", "4:23 to 6", "4:23 to 7", "7:23 to 6"]
    );
}

#[test]
fn data_flow_grows_with_a_list_until_it_has_three_elements() {
    let data = |list| flows(&format!("rev {list}"), Flows { control: false, data: true });
    assert_eq!(data("[1]"), ["3:10 to 6"]);
    assert_eq!(data("[1, 2]"), ["3:10 to 6", "4:32 to 7", "4:34 to 6"]);
    assert_eq!(data("[1, 2, 3]"), ["3:10 to 6", "4:32 to 7", "4:34 to 6", "7:21 to 7"]);
    assert_eq!(data("[1, 2, 3, 4]"), data("[1, 2, 3]"));
}

#[test]
fn tracing_changes_no_result() {
    let text = "data R = R {n :: !Int, m :: Maybe Int}\n\
                f x = case (x, R {n = x, m = Just x}) of (a, R b (Just c)) -> [(a, b + c)]\n\
                prop_f x = map (: []) (f x) == [[(x, 2 * x)]]";
    let criteria = Criteria { expressions: true, flows: Flows { control: true, data: true } };
    let mut options = options(Goal::Properties(Vec::new()));
    options.criteria = criteria;
    let found = explore(&package(text), &options).unwrap();
    assert!(found.failures.is_empty() && found.functions[0].verdicts > 0);
}

#[test]
fn a_suite_has_many_small_tests() {
    let kept = |criteria| {
        let mut options = options(Goal::Everything);
        (options.keep, options.criteria) = (Keep::Covering, criteria);
        let found = explore(&package(REVERSE), &options).unwrap();
        assert_eq!(found.coverage.covered, found.coverage.total);
        found.suite.examples.into_iter().map(|example| example.expression).collect::<Vec<_>>()
    };
    for flows in [Flows::default(), Flows { control: true, data: true }] {
        let tests = kept(Criteria { expressions: true, flows });
        assert!(
            (6..=30).contains(&tests.len()) && tests[..3].iter().any(|it| it == "rev []"),
            "{tests:?}"
        );
    }
}

const SHAPES: &str = "\
module Shapes where
import Prelude hiding (lookup)
import qualified Data.Map as M
data Shape = Dot | Circle Double deriving Show
grow :: Shape -> Shape
grow Dot = Dot
grow (Circle r) = Circle (r + 1)
lookup :: Ord k => k -> M.Map k v -> [v]
lookup key table = M.elems (M.filterWithKey (\\k _ -> k >= key) table)
initial :: String -> Char
initial name = head name
";

fn hspec() -> String {
    let mut options = options(Goal::Everything);
    options.keep = Keep::CoveringAndFailing;
    explore(&package(SHAPES), &options).unwrap().suite.hspec().unwrap()
}

#[test]
fn the_hspec_file_fails_only_where_the_module_does() {
    let package = Package::from_sources([
        SourceFile::new("src/Shapes.hs", SHAPES),
        SourceFile::new("test/Spec.hs", hspec()),
    ]);
    let results =
        Suite::load(&package, &Selection::Suites, SuiteOptions::default()).unwrap().run().tests;
    let failed: Vec<&str> = results
        .iter()
        .filter(|it| it.outcome != Outcome::Passed)
        .map(|it| it.name.as_str())
        .collect();
    assert_eq!(failed, ["initial \"\""]);
    assert!(results.len() >= 4);
}

#[test]
#[ignore = "needs GHC"]
fn ghc_compiles_the_hspec_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Shapes.hs"), SHAPES).unwrap();
    std::fs::write(folder.path().join("Spec.hs"), hspec()).unwrap();
    let output =
        std::process::Command::new("runghc").arg("Spec.hs").current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("examples, 1 failure"), "{output:?}");
}

#[test]
fn a_suite_exposes_code_that_ignores_part_of_its_input() {
    let total = |part| format!("module M where\ntotal :: [Int] -> Int\ntotal xs = sum ({part})");
    let mut options = options(Goal::Everything);
    options.keep = Keep::Covering;
    let suite = explore(&package(&total("take 4 xs")), &options).unwrap().suite;
    let tests = Selection::Equations(SourceFile::new("tests.txt", suite.equations()));
    let passes = |part| {
        let suite = Suite::load(&package(&total(part)), &tests, SuiteOptions::default()).unwrap();
        suite.run().tests.iter().all(|test| test.outcome == Outcome::Passed)
    };
    assert!(passes("take 4 xs") && !passes("xs"));
}
