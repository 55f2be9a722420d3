//! Finding a project's sources.

use std::fs;
use std::path::Path;

use hfl_syntax::{Package, SourceFile};
use tempfile::TempDir;

pub fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// One line a file: its path, its role, `main` if it runs tests, and its extensions.
pub fn listing(folder: &TempDir, paths: &[&str]) -> Vec<String> {
    let paths: Vec<_> = paths.iter().map(|path| folder.path().join(path)).collect();
    let package = Package::open(&paths).unwrap();
    let lines = package.files().iter().map(|file| {
        let path = file.source.path().strip_prefix(folder).unwrap().display();
        let main = if file.is_test_main { " main" } else { "" };
        format!("{path} {:?}{main} {}", file.role, file.extension_names.join(" ")).trim_end().into()
    });
    lines.collect()
}

const QUEUE: (&str, &str) = ("src/Data/Queue.hs", "module Data.Queue where");
const SUITE: &str = "import Test.Hspec\nimport qualified Data.Queue\nmain = hspec spec";

#[test]
fn package_yaml_gives_roles_and_extensions() {
    let yaml = "version: 1.10\ndefault-extensions: [LambdaCase]\nlibrary:\n  source-dirs: src\n\
                tests:\n  unit:\n    main: Run.hs\n    source-dirs:\n    - checks\n    - src\n    ghc-options: -Wall -XGADTs\n";
    let folder =
        project(&[("package.yaml", yaml), QUEUE, ("checks/Run.hs", SUITE), ("notes/Old.hs", "")]);
    // The suite compiles the code for itself.
    let code = "src/Data/Queue.hs Code Haskell2010 LambdaCase GADTs";
    let test = "checks/Run.hs Test main Haskell2010 LambdaCase GADTs";
    assert_eq!(listing(&folder, &[""]), [test, code]);
    assert_eq!(listing(&folder, &["checks/Run.hs"]), [test, code]);
    assert_eq!(listing(&folder, &[QUEUE.0]), ["src/Data/Queue.hs Code Haskell2010 LambdaCase"]);
}

#[test]
fn a_cabal_file_does_too() {
    let cabal = "cabal-version: 3.0\nname: queue\n\ncommon shared\n  default-extensions: LambdaCase,\n    GADTs MultiWayIf\n\n\
                 library\n  import: shared\n  hs-source-dirs: ./src\n  -- a comment\n  default-language: Haskell2010\n\n\
                 Test-Suite unit\n  Main-Is: Run.hs\n  HS-Source-Dirs: checks\n";
    for cabal in [cabal.into(), cabal.replace('\n', "\r\n")] {
        let folder = project(&[("queue.cabal", &cabal), QUEUE, ("checks/Run.hs", SUITE)]);
        let expected = [
            "checks/Run.hs Test main Haskell98",
            "src/Data/Queue.hs Code Haskell2010 LambdaCase GADTs MultiWayIf",
        ];
        assert_eq!(listing(&folder, &[""]), expected);
    }
}

#[test]
fn a_bare_folder_follows_convention() {
    let hidden = [(".stack-work/A.hs", ""), ("dist-newstyle/B.hs", ""), ("Setup.hs", "")];
    let folder = project(&[&hidden[..], &[QUEUE, ("test/Run.hs", SUITE)]].concat());
    assert_eq!(listing(&folder, &[""]), ["src/Data/Queue.hs Code", "test/Run.hs Test main"]);
    assert_eq!(
        listing(&folder, &["test/Run.hs"]),
        ["test/Run.hs Test main", "src/Data/Queue.hs Code"]
    );

    let flat = project(&[("Data/Queue.hs", QUEUE.1), ("Check.hs", SUITE), ("Other.hs", "f = (")]);
    assert_eq!(
        listing(&flat, &[""]),
        ["Check.hs Test main", "Data/Queue.hs Code", "Other.hs Code"]
    );

    let alone = project(&[("Tests.hs", SUITE)]);
    assert_eq!(listing(&alone, &["Tests.hs"]), ["Tests.hs Code main"]);
}

#[test]
fn hspec_discover_finds_the_specs_beside_it() {
    let pragma = "{-# OPTIONS_GHC -F -pgmF hspec-discover #-}";
    let spec = ("test/Data/QueueSpec.hs", "module Data.QueueSpec where\nimport Data.Queue");
    let folder = project(&[QUEUE, ("test/Spec.hs", pragma), spec]);
    let package = Package::open(&[folder.path().join("test/Spec.hs")]).unwrap();
    assert_eq!(package.files().len(), 3);
    assert!(package.discovered_text(0).unwrap().text().contains("Data.QueueSpec.spec"));
}

#[test]
fn an_import_means_the_nearest_module_with_that_header() {
    let files = [
        ("a/Main.hs", ""),
        ("b/Main.hs", ""),
        ("a/U.hs", "module U where"),
        ("b/U.hs", "module U where"),
        ("odd.hs", "module V where"),
    ];
    let package = Package::from_sources(files.map(|(path, text)| SourceFile::new(path, text)));
    let found =
        [(0, "U"), (1, "U"), (0, "V"), (0, "W")].map(|(from, name)| package.resolve(from, name));
    assert_eq!(found, [Some(2), Some(3), Some(4), None]);
    assert_eq!(package.root(), None);
}

#[test]
fn bad_input_is_named() {
    let message = |path: &Path| Package::open(&[path]).unwrap_err().to_string();
    let broken = project(&[("package.yaml", "library:\n  source-dirs: [src\n"), QUEUE]);
    assert!(
        message(broken.path()).contains("package.yaml") && message(broken.path()).contains("line")
    );
    assert!(message(project(&[]).path()).starts_with("there are no .hs or .lhs files"));
    assert!(message(Path::new("Missing.hs")).starts_with("cannot read Missing.hs"));
}
