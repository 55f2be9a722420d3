//! `--ghc`, against the real tools.

use std::fs;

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

/// Locates the sample's fault with tools that know of no package server, and leaves no file.
fn assert_locates(package: &Folder) {
    let home = Folder::with(&[("cabal/config", "offline: True\n")]);
    let entries = || fs::read_dir(package.path("")).unwrap().count();
    let before = entries();
    let mut command = package.command(&["locate", "--ghc", "--format=json"]);
    command.env("CABAL_DIR", home.path("cabal")).env("STACK_ROOT", home.path("stack"));
    let report = Output::of(&mut command).json();
    assert_eq!(first_suspect(&report), "src/Brackets.hs:19:12", "{report}");
    assert_eq!(outcomes(&report), outcomes(&package.hfl("test --format=json").json()));
    assert_eq!(entries(), before);
}

#[test]
#[ignore = "needs GHC"]
fn plain_ghc_builds_a_bare_folder() {
    assert_locates(&Folder::brackets());
}

#[test]
#[ignore = "needs GHC and cabal"]
fn cabal_builds_a_package() {
    let package = Folder::brackets();
    package.write("brackets.cabal", CABAL_FILE);
    assert_locates(&package);
}

#[test]
#[ignore = "needs GHC and Stack"]
fn stack_builds_a_project() {
    let version = Output::of(std::process::Command::new("ghc").arg("--numeric-version")).stdout;
    let package = Folder::brackets();
    package.write("brackets.cabal", CABAL_FILE);
    package.write(
        "stack.yaml",
        format!("resolver: ghc-{version}system-ghc: true\ninstall-ghc: false\n"),
    );
    assert_locates(&package);
}

#[test]
#[ignore = "needs GHC"]
fn each_test_runs_alone_whatever_its_name() {
    let code = "module A where\nf :: Int -> Int\nf x\t| x > 0 = x\n\t| otherwise = length [x ..]\n";
    let hspec = r#"import A
import Test.Hspec
main = hspec $ do
  it "a" $ f 1 `shouldBe` 1
  describe "a" $ do
    it "two\nlines, $(é) +RTS" $ writeFile "left-behind" "" >> (f 1 `shouldBe` 2)
    it "loops" $ f 0 `shouldBe` 0
    it "waits" pending
"#;
    let tasty = r#"import A
import Test.Tasty
import Test.Tasty.HUnit
main = defaultMain $ testGroup "t" [testCase "\"q\\" (f 2 @?= 2), testCase "\"q" (f 2 @?= 3)]
"#;
    let package = Folder::with(&[("src/A.hs", code), ("test/H.hs", hspec), ("test/T.hs", tasty)]);
    let report = package.hfl("locate --ghc --timeout 2 --format json").json();
    assert_eq!(
        outcomes(&report),
        [
            "a: passed",
            "a/two\nlines, $(é) +RTS: failed",
            "a/loops: failed",
            "a/waits: skipped",
            "t.\"q\\: passed",
            "t.\"q: failed"
        ]
    );
    assert_eq!(
        (&report["tests"][5]["expected"], &report["tests"][5]["actual"]),
        (&"3".into(), &"2".into())
    );
    let in_the_loop = |suspect: &serde_json::Value| suspect["line"] == 4 && suspect["column"] == 16;
    assert!(report["suspects"].as_array().unwrap().iter().any(in_the_loop));
    assert!(!package.path("left-behind").exists());
}

#[test]
fn a_missing_compiler_is_named() {
    let package = Folder::brackets();
    let output = Output::of(package.command(&["test", "--ghc"]).env("PATH", package.path("")));
    assert_eq!(output.status, 2);
    assert!(output.stderr.starts_with("error: cannot start ghc"), "{}", output.stderr);
}
