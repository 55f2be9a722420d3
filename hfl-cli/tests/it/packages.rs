//! Suites, modules and dependencies, as cabal would find them.

use std::fs::{self, File};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::{Folder, Output, first_suspect, outcomes};

const CODE: (&str, &str) = ("src/A.hs", "module A where\nf :: Int -> Int\nf x = x + 1\n");
const SPEC: (&str, &str) =
    ("test/Spec.hs", "import Test.Hspec\nimport A\nmain = hspec $ it \"f\" $ f 1 `shouldBe` 2\n");
const DISCOVER: &str = "{-# OPTIONS_GHC -F -pgmF hspec-discover #-}";

/// A package with a library and a suite, whose stanza goes on with `more`.
fn package(more: &str, files: &[(&str, &str)]) -> Folder {
    let cabal = format!(
        "name: p\nversion: 1.2\nlibrary\n  exposed-modules: A, B\n  hs-source-dirs: src\n\
         test-suite t\n  main-is: Spec.hs\n  hs-source-dirs: test\n  build-depends: p\n{more}"
    );
    Folder::with(&[&[("p.cabal", &cabal[..]), CODE, SPEC], files].concat())
}

fn spec(imports: &str, test: &str) -> String {
    format!("import Test.Hspec\n{imports}\nmain = hspec $ it \"f\" $ {test}\n")
}

#[track_caller]
fn tests_of(folder: &Folder) -> Vec<String> {
    let output = folder.hfl("test --format json");
    assert!(output.json()["tests"].is_array(), "{}", output.transcript());
    outcomes(&output.json())
}

#[track_caller]
fn assert_refused(folder: &Folder, verdict: &str, cause: &str) {
    let output = folder.hfl("test");
    assert!(output.status != 0 && output.transcript().contains(cause), "{}", output.transcript());
    assert_eq!(folder.hfl("test --format json").json()["verdict"], verdict);
}

#[test]
fn a_suite_that_cannot_be_run_is_never_dropped() {
    let missing = package("test-suite gone\n  main-is: Gone.hs\n", &[]);
    assert_refused(&missing, "invalid", "the test suite `gone` has no file `Gone.hs`");
    let detailed = package("test-suite other\n  type: detailed-0.9\n  test-module: T\n", &[]);
    assert_refused(&detailed, "unsupported", "no Haskell file for its `main`");
    assert_refused(&package("", &[(SPEC.0, "x = 1")]), "invalid", "has no `main` to run");
    let clashing = Folder::with(&[SPEC, (CODE.0, &format!("{}main = print 1\n", CODE.1))]);
    assert_refused(&clashing, "invalid", "`main` clashes with one that it imports");
    let written = package("", &[(SPEC.0, "{-# OPTIONS_GHC -F -pgmF tasty-discover #-}")]);
    assert_refused(&written, "unsupported", "the preprocessor `tasty-discover`");
}

#[test]
fn main_is_names_the_entry_point() {
    let suite = "module Spec where\nimport Test.Hspec\nmain = return () :: IO ()\n\
                 run = hspec $ it \"run\" False\n";
    let folder = package("  ghc-options: -main-is Spec.run\n", &[(SPEC.0, suite)]);
    assert_eq!(tests_of(&folder), ["run: failed"]);
}

#[test]
fn a_main_that_two_suites_share_runs_with_the_macros_of_each() {
    let second = "  cpp-options: -DN=2\ntest-suite u\n  main-is: Spec.hs\n  hs-source-dirs: test\n  \
                  cpp-options: -DN=3\n";
    let suite = format!("{{-# LANGUAGE CPP #-}}\n{}", spec("import A", "f 1 `shouldBe` N"));
    let tests = tests_of(&package(second, &[(SPEC.0, &suite)]));
    assert!(tests[0].ends_with("passed") && tests[1].ends_with("failed"), "{tests:?}");
}

#[test]
fn hooks_wrap_the_specs_of_their_folder_and_those_below() {
    let module = |name: &str, body: &str| {
        format!("module {name} where\nimport Test.Hspec\nimport A\n{body}\n")
    };
    let expecting = |name, n| module(name, &format!("spec = it \"n\" (`shouldBe` ({n} :: Int))"));
    let inner = "hook :: SpecWith Int -> SpecWith Int\nhook = beforeWith (return . (+ 1))";
    let folder = Folder::with(&[
        CODE,
        ("test/Spec.hs", DISCOVER),
        ("test/SpecHook.hs", &module("SpecHook", "hook = before (return (1 :: Int))")),
        ("test/A10Spec.hs", &expecting("A10Spec", 1)),
        ("test/A9Spec.hs", &(expecting("A9Spec", 1) + "main = hspec (before (return 1) spec)")),
        ("test/B/SpecHook.hs", &module("B.SpecHook", inner)),
        ("test/B/CSpec.hs", &expecting("B.CSpec", 2)),
        ("test/DSpec.hs", &expecting("DSpec", 1)),
    ]);
    assert_eq!(
        tests_of(&folder),
        ["A9/n: passed", "A10/n: passed", "B.C/n: passed", "D/n: passed"]
    );
    let alone = folder.hfl("test test/B/CSpec.hs --format json").json();
    assert_eq!(outcomes(&alone), ["B.C/n: passed"]);
}

#[test]
fn hspec_discover_can_write_a_module_for_another_main() {
    for option in ["-optF --module-name=Spec", "-optF--no-main"] {
        let folder = Folder::with(&[
            CODE,
            ("test/Spec.hs", &DISCOVER.replace("#-}", &format!("{option} #-}}"))),
            ("test/Main.hs", "import Test.Hspec\nimport Spec (spec)\nmain = hspec spec"),
            ("test/ASpec.hs", "module ASpec where\nimport Test.Hspec\nspec = it \"a\" True"),
        ]);
        assert_eq!(tests_of(&folder), ["A/a: passed"]);
    }
}

#[test]
fn what_the_tests_do_not_import_cannot_stop_them() {
    let broken = package("", &[("src/B.hs", "module B where\nx = not 'a'")]);
    assert_eq!(tests_of(&broken), ["f: passed"]);
    assert_eq!(broken.hfl("check").status, 1);

    let example = "-- | >>> 1\n-- 1\nx = not 'a'";
    let with_tests = package("", &[("src/B.hs", &format!("module B where\n{example}"))]);
    assert_refused(&with_tests, "ill-typed", "B.hs");
    let beyond = format!("module B where\nimport Graphics.Gloss\n{example}");
    assert_eq!(
        tests_of(&package("", &[("src/B.hs", &beyond)])),
        ["f: passed", "the tests in src/B.hs: skipped"]
    );
}

#[test]
fn a_setting_that_is_not_modelled_excuses_an_error() {
    let suite = spec("", "not 'a'");
    for (field, cause) in [
        ("mixins: base hiding (Prelude)", "cabal's `mixins` field"),
        ("ghc-options: -fplugin=Magic", "`-fplugin=Magic`"),
    ] {
        assert_refused(
            &package(&format!("  {field}\n"), &[(SPEC.0, &suite)]),
            "unsupported",
            cause,
        );
    }
    let lexer = package("", &[("src/A.hs", "module A where\nimport L"), ("src/L.x", "")]);
    assert_refused(&lexer, "unsupported", "alex writes it from src/L.x");
}

#[test]
fn a_fault_in_a_preprocessed_file_is_placed_and_repaired_as_written() {
    let code = "{-# LANGUAGE CPP #-}\nmodule A where\n#define NUMBER Int\nf :: NUMBER -> NUMBER\n\
                #if __GLASGOW_HASKELL__ < 800\nf x = x\n#else\nf x = x - 1\n#endif\n";
    let suite = spec("import A", "map f [1, 5] `shouldBe` [2, 6]");
    let folder = package("", &[(CODE.0, code), (SPEC.0, &suite)]);
    assert!(first_suspect(&folder.hfl("locate --format json").json()).starts_with("src/A.hs:8:"));
    folder.hfl("repair --write");
    assert_eq!(folder.read(CODE.0), code.replace("x - 1", "x + 1"));
}

#[test]
fn what_a_macro_stands_for_is_ranked_and_not_edited() {
    let code = "{-# LANGUAGE CPP #-}\nmodule A where\n#define STEP(n) (n - 1)\nf :: Int -> Int\nf x = STEP(x)\n";
    let suite = spec("import A", "map f [1, 5] `shouldBe` [2, 6]");
    let folder = package("", &[(CODE.0, code), (SPEC.0, &suite)]);
    assert!(first_suspect(&folder.hfl("locate --format json").json()).starts_with("src/A.hs:5:"));
    folder.hfl("repair --write");
    assert_eq!(folder.read(CODE.0), code);
}

#[test]
fn boot_files_let_modules_import_each_other() {
    let a = "module A where\nimport {-# SOURCE #-} B\nf :: Int -> Int\nf n = size (grow n)\n\
             one :: Int\none = 1";
    let boot = "module B where\ndata T a\ngrow :: a -> T a\nsize :: Num b => T b -> b";
    let b = "module B where\nimport A\nnewtype T a = T a\ngrow :: a -> T a\ngrow = T\n\
             size :: Num a => T a -> a\nsize (T n) = n + fromIntegral one";
    let folder = package("", &[(CODE.0, a), ("src/B.hs-boot", boot), ("src/B.hs", b)]);
    assert_eq!(tests_of(&folder), ["f: passed"]);
    folder.write("src/B.hs", b.replace("Num a", "Integral a"));
    assert_refused(&folder, "invalid", "declares `size`, which has another type here");
}

const LIBRARY: &str =
    "name: core\nversion: 2.1\nlibrary\n  exposed-modules: Core\n  other-modules: A\n";
const CORE: &str =
    "module Core where\nimport A\n-- | >>> 1\n-- 2\nstep :: Int -> Int\nstep n = n + hidden\n";
/// Named like a module of the package that uses it.
const HIDDEN: &str = "module A where\nhidden :: Int\nhidden = 2\n";

/// An `app` whose test fails for a fault in `core`.
fn project(project_file: &str) -> Folder {
    let app = "name: app\nlibrary\n  exposed-modules: A\n  hs-source-dirs: src\n  build-depends: core\n\
               test-suite t\n  main-is: Spec.hs\n  hs-source-dirs: test\n";
    Folder::with(&[
        ("cabal.project", project_file),
        ("app/app.cabal", app),
        ("app/stack.yaml", "resolver: lts-22.6"),
        ("app/src/A.hs", "module A where\nimport Core\nf = step\n"),
        ("app/test/Spec.hs", SPEC.1),
        ("libs/core/core.cabal", LIBRARY),
        ("libs/core/Core.hs", CORE),
        ("libs/core/A.hs", HIDDEN),
    ])
}

fn in_app(folder: &Folder, arguments: &[&str]) -> Output {
    let mut command = folder.command(arguments);
    command.env("CABAL_DIR", folder.path("cabal")).env("XDG_CACHE_HOME", folder.path("cache"));
    Output::of(command.current_dir(folder.path("app")))
}

/// The files that hold suspects, after checking that the one test of `app` ran and failed.
fn suspected_files(folder: &Folder) -> Vec<String> {
    let report = in_app(folder, &["locate", "--format", "json"]).json();
    assert_eq!(outcomes(&report), ["f: failed"]);
    let suspects = report["suspects"].as_array().unwrap().iter();
    let mut files: Vec<_> = suspects.map(|it| it["file"].as_str().unwrap().to_owned()).collect();
    files.sort();
    files.dedup();
    files
}

#[test]
fn a_projects_own_packages_are_ranked_and_its_dependencies_are_not() {
    let own = suspected_files(&project("packages: app libs/*\n"));
    assert!(own.contains(&"../libs/core/Core.hs".into()), "{own:?}");
    let vendored = project("packages: app\noptional-packages: libs/*/*.cabal\n");
    assert_eq!(suspected_files(&vendored), ["src/A.hs"]);
}

#[test]
fn an_error_in_a_dependency_stops_only_what_reaches_it_and_blames_nobody() {
    let folder = project("packages: app\noptional-packages: libs/*/*.cabal\n");
    let core = "module Core (step, broken, Lost (..)) where\nimport GHC.Nowhere\n\
                data Lost = Lost Elsewhere\nstep = (+ 1)\nbroken = not 'a'\n";
    folder.write("libs/core/Core.hs", core);
    folder.write("app/app.cabal", folder.read("app/app.cabal") + "  build-depends: core\n");
    let run = |test: &str| {
        folder.write("app/test/Spec.hs", spec("import Core", test));
        in_app(&folder, &["test", "--format", "json"]).json()
    };
    assert_eq!(run("step 1 == 2")["verdict"], "ok");
    for test in ["broken", "Lost undefined `seq` True"] {
        let report = run(test);
        assert!(report["verdict"] != "ok" && report["verdict"] != "failed", "{report}");
        assert!(report["message"].as_str().unwrap().contains("core/Core.hs"), "{report}");
    }
    assert_eq!(run("not ()")["verdict"], "ill-typed");
}

#[test]
fn what_the_libraries_lack_stops_only_the_tests_that_reach_it() {
    let code = "module A where\nimport Data.Set\nf x = x + 1\ndrawn = showTree (singleton 'a')\n";
    let folder = package("", &[("src/A.hs", code)]);
    assert_eq!(tests_of(&folder), ["f: passed"]);
    folder.write("test/Spec.hs", spec("import A", "drawn `shouldBe` \"\""));
    assert_eq!(tests_of(&folder), ["f: skipped"]);
    assert_ne!(folder.hfl("test").status, 0);

    folder.write("test/Spec.hs", SPEC.1);
    for mistake in [format!("{code}g = not 'a'"), code.replace("Data.Set", "Data.Sett")] {
        folder.write("src/A.hs", mistake);
        assert_ne!(folder.hfl("test").status, 0);
    }
}

#[test]
fn a_stale_example_fails_nothing_where_no_suite_runs_doctest() {
    let code =
        "module A where\n-- |\n-- >>> :{\n-- >>> f\n-- >>>   1\n-- >>> :}\n-- 3\nf x = x + 1\n";
    let folder = package("", &[("src/A.hs", code)]);
    assert_eq!(tests_of(&folder), ["f: passed", ">>> f 1: skipped"]);
    let with_doctest = package("  build-depends: doctest\n", &[("src/A.hs", code)]);
    assert_eq!(tests_of(&with_doctest), ["f: passed", ">>> f 1: failed"]);
}

#[test]
fn a_package_in_the_project_overrides_a_bundled_one_only_for_those_that_depend_on_it() {
    let split = "name: split\nlibrary\n  exposed-modules: Data.List.Split\n";
    let suite =
        spec("import A\nimport Data.List.Split", "(own, chunksOf 1 \"a\") `shouldBe` (1, [\"a\"])");
    let folder = project("packages: app split\n");
    folder.write("split/split.cabal", split);
    folder.write("split/Data/List/Split.hs", "module Data.List.Split where\nown = 1");
    folder.write("app/app.cabal", folder.read("app/app.cabal").replace("core", "split"));
    folder.write("app/src/A.hs", "module A (own) where\nimport Data.List.Split");
    folder.write("app/test/Spec.hs", suite);
    assert_eq!(tests_of(&folder), ["f: passed"]);
}

#[test]
fn other_dependencies_come_from_cabals_downloads_at_the_planned_version() {
    let folder = project("packages: app\n");
    let transcript = || in_app(&folder, &["test"]).transcript();
    assert!(transcript().contains("`cabal build --enable-tests --only-download`"));
    let plan =
        r#"{"install-plan": [{"pkg-name": "core", "pkg-version": "2.0", "style": "global"}]}"#;
    folder.write("dist-newstyle/cache/plan.json", plan);
    assert!(transcript().contains("`cabal fetch --no-dependencies core-2.0`"));

    folder.write("cabal.project.freeze", "constraints: any.core ==2.1\n");
    let path = "cabal/packages/some.repository/core/2.1/core-2.1.tar.gz";
    folder.write(path, "");
    let file = File::create(folder.path(path)).unwrap();
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
    archive.append_dir_all("core-2.1", folder.path("libs/core")).unwrap();
    archive.into_inner().unwrap().finish().unwrap();
    assert_eq!(suspected_files(&folder), ["src/A.hs"]);

    let whole = fs::read(folder.path(path)).unwrap();
    folder.write(path, &whole[..whole.len() - 4]);
    assert!(transcript().contains("delete it and fetch it again"), "{}", transcript());
}

#[test]
fn a_checked_dependency_is_kept_until_its_text_changes_or_the_entry_is_damaged() {
    let folder = project("packages: app\noptional-packages: libs/*\n");
    let hidden = "{-# LANGUAGE CPP #-}\nmodule A where\n#include \"n.h\"\nclass C a where n :: a\n\
                  instance C Int where n = N\nhidden :: Int\nhidden = n\n";
    folder.write("libs/core/A.hs", hidden);
    folder.write("libs/core/n.h", "#define N 1");
    let outcome = || outcomes(&in_app(&folder, &["test", "--format", "json"]).json()).concat();
    let entries = || -> Vec<_> {
        let entries = fs::read_dir(folder.path("cache/hfl/checked")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    };
    assert_eq!(outcome(), "f: passed");
    let [entry] = &entries()[..] else { panic!() };
    let whole = fs::read(entry).unwrap();
    // An entry that is written again is a new file.
    fs::hard_link(entry, folder.path("link")).unwrap();
    assert_eq!(outcome(), "f: passed");
    folder.write("link", &whole[..whole.len() - 1]);
    assert_ne!(fs::read(entry).unwrap(), whole);
    assert_eq!(outcome(), "f: passed");
    assert_eq!(fs::read(entry).unwrap().len(), whole.len());

    folder.write("libs/core/n.h", "#define N 2");
    assert_eq!((outcome(), entries().len()), ("f: failed".into(), 2));
}

#[test]
fn each_suite_runs_in_its_own_folder_and_reads_the_data_files_of_any_package() {
    let folder = project("packages: app libs/*\n");
    let library =
        LIBRARY.replace("library", "data-dir: my data\nlibrary").replace("Core", "Paths_core");
    folder.write("libs/core/core.cabal", library);
    folder.write("libs/core/my data/x.txt", "theirs");
    folder.write("app/own.txt", "ours ");
    folder.write("app/src/A.hs", "module A (module Paths_core) where\nimport Paths_core");
    let test = "(concat <$> sequence [readFile \"own.txt\", readFile =<< getDataFileName \"x.txt\", \
                return (showVersion version)]) `shouldReturn` \"ours theirs2.1\"";
    folder.write("app/test/Spec.hs", spec("import A\nimport Data.Version", test));
    assert_eq!(tests_of(&folder), ["f: passed"]);
    assert_eq!(outcomes(&in_app(&folder, &["test", "--format", "json"]).json()), ["f: passed"]);
}

#[test]
fn a_suite_includes_the_headers_of_its_library() {
    let suite = spec("import A\n#include \"two.h\"", "f 1 `shouldBe` TWO");
    let folder =
        package("  default-extensions: CPP\n", &[(SPEC.0, &suite), ("h/two.h", "#define TWO 2")]);
    folder.write(
        "p.cabal",
        folder.read("p.cabal").replace("library\n", "library\n  include-dirs: h\n"),
    );
    assert_eq!(tests_of(&folder), ["f: passed"]);
}
