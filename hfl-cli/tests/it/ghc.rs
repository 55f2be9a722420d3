//! `--ghc`, against the real tools.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{Folder, Output, first_suspect, outcomes};

const CABAL_FILE: &str = "\
cabal-version: 2.2
name: brackets
version: 0.1
library
  hs-source-dirs: src
  exposed-modules: Brackets
  build-depends: base
  default-language: Haskell2010
test-suite spec
  type: exitcode-stdio-1.0
  hs-source-dirs: test
  main-is: Spec.hs
  build-depends: base, brackets, hspec
  default-language: Haskell2010
";

/// A user whose tools know of no package server, and whose cache starts empty.
struct User(Folder);

impl User {
    fn new() -> Self {
        Self(Folder::with(&[("cabal/config", "")]))
    }

    fn command(&self, package: &Folder, line: &str) -> Command {
        let words = line.split(' ').skip(1);
        let mut command =
            package.command(&[line.split(' ').next().unwrap(), "--ghc", "--format=json"]);
        command.args(words).env("CABAL_DIR", self.0.path("cabal"));
        command.env("STACK_ROOT", self.0.path("stack")).env("XDG_CACHE_HOME", self.0.path("cache"));
        command
    }

    fn report(&self, package: &Folder, line: &str) -> Value {
        Output::of(&mut self.command(package, line)).json()
    }

    /// The files in the cache that have this name.
    fn cached(&self, name: &str) -> Vec<PathBuf> {
        let found =
            Output::of(Command::new("find").arg(self.0.path("cache")).args(["-name", name]));
        found.stdout.lines().map(PathBuf::from).collect()
    }

    /// Locates the sample's fault by coverage, and leaves no file.
    fn assert_locates(&self, package: &Folder) {
        let entries = || fs::read_dir(package.path("")).unwrap().count();
        let before = entries();
        let report = self.report(package, "locate --method=ochiai");
        assert_eq!(first_suspect(&report), "src/Brackets.hs:19:12", "{}", report["notes"]);
        assert_eq!(outcomes(&report), outcomes(&package.hfl("test --format=json").json()));
        assert_eq!(entries(), before);
    }
}

#[test]
#[ignore = "needs GHC and cabal"]
fn a_build_is_kept_for_the_next_run_and_made_again_if_damaged() {
    let (user, package) = (User::new(), Folder::brackets());
    package.write("brackets.cabal", CABAL_FILE);
    std::thread::scope(|scope| {
        scope.spawn(|| user.assert_locates(&package));
        user.assert_locates(&package);
    });
    let built = || fs::metadata(&user.cached("HflDriver.o")[0]).unwrap().modified().unwrap();
    let first = built();
    let code = package.read("src/Brackets.hs");
    package.write("src/Brackets.hs", code.replace("closer _ = ')'", "closer _ = '}'"));
    assert_eq!((&user.report(&package, "test")["verdict"], built()), (&"ok".into(), first));

    package.write("src/Brackets.hs", code);
    fs::write(&user.cached("HflDriver.o")[0], "damaged").unwrap();
    user.assert_locates(&package);
}

#[test]
#[ignore = "needs GHC and Stack"]
fn stack_builds_a_project() {
    let version = Output::of(Command::new("ghc").arg("--numeric-version")).stdout;
    let package = Folder::brackets();
    package.write(
        "package.yaml",
        "name: brackets\ndependencies: base\nlibrary: {source-dirs: src}\n\
         tests: {spec: {main: Spec.hs, source-dirs: test, dependencies: [brackets, hspec]}}\n",
    );
    package.write(
        "stack.yaml",
        format!("resolver: ghc-{version}system-ghc: true\ninstall-ghc: false\n"),
    );
    User::new().assert_locates(&package);
}

const LOOPING: &str = "module A where\nf :: Int -> Int\nf x\t| x > 0 = x\n\
                       \t| x < 0 = error \"negative\"\n\t| otherwise = length [x ..]\n";

#[test]
#[ignore = "needs GHC"]
fn every_framework_runs_test_by_test_and_past_a_loop() {
    let hspec = r#"import A
import Test.Hspec
main = hspec $ describe "a" $ parallel $ do
  it "two\nlines, $(é)" $ writeFile "left-behind" "" >> (Just [f 1] `shouldBe` Just [2])
  it "loops" $ f 0 `shouldBe` 0
  it "waits" pending
  it "crashes" $ f (-1) `shouldBe` 0
"#;
    let tasty = r#"import A
import Test.Tasty
import Test.Tasty.HUnit
main = defaultMain $ testGroup "t" [testCase "\"q" (f 2 @?= 3), after AllFinish "/q/" $ testCase "next" (f 2 @?= 2)]
"#;
    let others = r#"import A
import qualified Hedgehog as H
import qualified Test.Framework as F
import Test.Framework.Providers.HUnit
import Test.HUnit
import Test.QuickCheck
main = do
  runTestTT (test [f 1 ~?= 1, "b" ~: f 1 ~?= 2])
  quickCheck (\(Positive n) -> f n < 5)
  H.check (H.property (f 1 H.=== 2))
  F.defaultMain [F.testGroup "g" [testCase "c" (f 1 @?= 4)]]
"#;
    let suites = [("test/H.hs", hspec), ("test/O.hs", others), ("test/T.hs", tasty)];
    let (user, package) = (User::new(), Folder::with(&suites));
    package.write("src/A.hs", LOOPING);
    let report = user.report(&package, "locate --timeout=2");
    let note = "hfl did no experiments, as test/H.hs uses `writeFile`, and edited code would";
    assert!(report["notes"][0].as_str().unwrap().starts_with(note), "{}", report["notes"]);
    let details = report["tests"].as_array().unwrap().iter().map(|test| {
        let known = ["expected", "actual", "crash_site"].map(|key| test[key].as_str());
        Vec::from_iter(known.into_iter().flatten()).join(" ")
    });
    let lines = outcomes(&report).into_iter().zip(details).map(|(a, b)| format!("{a} {b}"));
    insta::assert_snapshot!(Vec::from_iter(lines.map(|it| it.trim().to_owned())).join("\n"), @r#"
    H/a/two
    lines, $(é): failed Just [2] Just [1]
    H/a/loops: failed
    H/a/waits: skipped
    H/a/crashes: failed src/A.hs:4:12
    O/0: passed
    O/b: failed 2 1
    O/test 1: failed
    O/test 2: failed
    O/g/c: failed 4 1
    T/t/"q: failed 3 2
    T/t/next: passed
    "#);
    assert!(report["tests"][7]["reason"].as_str().unwrap().contains("- 1"), "{report}");
    let in_the_loop = |suspect: &Value| suspect["line"] == 5 && suspect["column"] == 16;
    assert!(report["suspects"].as_array().unwrap().iter().any(in_the_loop));
    assert!(!package.path("left-behind").exists());
}

#[test]
#[ignore = "needs GHC"]
fn a_constant_counts_for_each_test_and_an_interrupt_leaves_the_ranking_so_far() {
    let code = "module A where\nlimit :: Int\nlimit = length \"ab\"\nf :: Int -> Int\n\
                f x | x > limit = x\n    | otherwise = 0\n";
    let suite = r#"import A
import Control.Concurrent
import Control.Monad
import System.Environment
import Test.HUnit
main = getArgs >>= \signals -> runTestTTAndExit $ test
  ["low" ~: f 1 ~?= 1, "high" ~: f 3 ~?= 3, "last" ~: forM_ signals (\it -> writeFile it "" >> threadDelay 60000000)]
"#;
    let (user, package) = (User::new(), Folder::with(&[("src/A.hs", code), ("test/T.hs", suite)]));
    assert_eq!(first_suspect(&user.report(&package, "locate --method=ochiai")), "src/A.hs:6:7");
    assert_eq!(outcomes(&user.report(&package, "test --match=ig")), ["high: passed"]);

    let signal = user.0.path("signal");
    let mut command = user.command(&package, "locate --");
    let hfl = command.arg(&signal).stdout(Stdio::piped()).spawn().unwrap();
    while !signal.exists() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    Command::new("kill").arg(hfl.id().to_string()).status().unwrap();
    let report: Value = serde_json::from_slice(&hfl.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(outcomes(&report), ["low: failed", "high: passed"]);
    assert!(first_suspect(&report).starts_with("src/A.hs:"), "{report}");
}

#[test]
fn a_missing_compiler_is_named() {
    let package = Folder::brackets();
    let mut command = package.command(&["test", "--ghc"]);
    let home = Folder::with(&[]);
    let output =
        Output::of(command.env("PATH", home.path("")).env("XDG_CACHE_HOME", home.path("")));
    assert_eq!(output.status, 2);
    assert!(output.stderr.starts_with("error: cannot start ghc"), "{}", output.stderr);
}

#[test]
#[ignore = "needs GHC and cabal"]
fn any_suite_runs_as_under_cabal_test_and_the_whole_project_is_ranked() {
    let stanza = |header: &str, fields: &str| {
        format!("{header}\n  default-language: Haskell2010\n  build-depends: base\n{fields}")
    };
    let head = |name: &str| format!("cabal-version: 2.4\nname: {name}\nversion: 0\n");
    let suite = "  type: exitcode-stdio-1.0\n  main-is: T.hs\n  other-modules: Paths_app\n  \
                 build-depends: core, process\n  build-tool-depends: app:greet\n";
    let app = head("app") + "data-dir: data\n" + &stanza("executable greet", "  main-is: G.hs\n");
    let test = "import Core\nimport Paths_app\nimport System.Process\nmain = do\n  \
                a <- readFile =<< getDataFileName \"n\"\n  b <- readProcess \"greet\" [] \"\"\n  \
                print (f (read (a ++ b)))";
    let project = Folder::with(&[
        ("cabal.project", "packages: app core\npackage core\n  coverage: True\n"),
        ("app/app.cabal", &(app + &stanza("test-suite t", suite))),
        ("app/G.hs", "main = putStr \"2\""),
        ("app/T.hs", test),
        ("app/data/n", "4"),
        ("core/core.cabal", &(head("core") + &stanza("library", "  exposed-modules: Core\n"))),
        ("core/Core.hs", "module Core where\nf :: Int -> Int\nf n = error (\"got \" ++ show n)"),
    ]);
    let report = User::new().report(&project, "locate --method=ochiai");
    assert_eq!(outcomes(&report), ["t: failed"]);
    assert!(report["tests"][0]["reason"].as_str().unwrap().contains("got 42"), "{report}");
    assert!(first_suspect(&report).starts_with("core/Core.hs:3:"), "{report}");
}

#[test]
#[ignore = "needs GHC"]
fn tests_share_state_and_each_component_has_its_own_extensions() {
    let yaml = "name: p\nlibrary: {source-dirs: src, default-extensions: OverloadedStrings}\n\
                tests:\n  a: {main: A.hs, source-dirs: a}\n  b: {main: B.hs, source-dirs: b}\n";
    let suite = |expected: u8| {
        format!(
            "import Data.IORef\nimport L\nimport Test.Hspec\n\
             main = newIORef 0 >>= \\r -> hspec $ do\n  it \"sets\" $ writeIORef r (f (length \"a\"))\n  \
             it \"reads {expected}\" $ readIORef r `shouldReturn` {expected}\n"
        )
    };
    let package = Folder::with(&[
        ("package.yaml", yaml),
        ("src/L.hs", "module L where\nf :: Int -> Int\nf n = n\n"),
        ("a/A.hs", &suite(1)),
        ("b/B.hs", &suite(0)),
    ]);
    assert_eq!(
        outcomes(&User::new().report(&package, "test")),
        ["a/sets: passed", "a/reads 1: passed", "b/sets: passed", "b/reads 0: failed"]
    );
}

#[test]
#[ignore = "needs GHC"]
fn experiments_find_a_repair_in_code_that_only_ghc_can_check() {
    let code = "\
module A where
import Data.Binary (decode, encode)

newtype Size = Size Int deriving Show
instance Eq Size where
  Size a == Size b = a == b

size :: [Int] -> Size
size items = Size (decode (encode (go items)))
  where go [] = 0 :: Int
        go (x : rest) = case x of 0 -> go rest
                                  _ -> let more = go rest
                                        in more - 1
";
    let suite = "import A\nimport Test.HUnit\nmain = runTestTTAndExit $ test\n  \
                 [size [] ~?= Size 0, size [0] ~?= Size 0, size [7] ~?= Size 1, size [4, 0, 9] ~?= Size 2]";
    let code = code.replace('\n', "\r\n");
    let package = Folder::with(&[("src/A.hs", &code), ("test/T.hs", suite)]);
    assert_eq!(package.hfl("test").status, 2);
    let report = User::new().report(&package, "repair --write --effort=5000");
    assert!(first_suspect(&report).starts_with("src/A.hs:13:"), "{report}");
    assert_eq!(package.read("src/A.hs"), code.replace("more - 1", "more + 1"));
}
