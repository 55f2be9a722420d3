//! Modules that take the place of the test frameworks' own, with runners that report to hfl.
//!
//! GHC prefers a module among a suite's sources to one from a package. So a stand-in there is
//! used with no change to the suite or to its package file.

use std::path::PathBuf;

use hfl_syntax::{Package, PackageFile};

/// The driver's top module, and the start of the names of the others.
pub(crate) const DRIVER: &str = "HflDriver";

/// Whatever the component turns on, these modules are plain Haskell, and have no counters.
const HEADER: &str = "{-# LANGUAGE Haskell2010, PackageImports, ImplicitPrelude, NoRebindableSyntax, \
                      NoOverloadedStrings, NoOverloadedLists, NoStrict, NoStrictData #-}\n\
                      {-# OPTIONS_GHC -w -fno-hpc #-}\n";

pub(crate) const MODULES: [(&str, &str); 7] = [
    (DRIVER, include_str!("../driver/HflDriver.hs")),
    ("HflDriver.HUnit", include_str!("../driver/HflDriver/HUnit.hs")),
    ("HflDriver.Hedgehog", include_str!("../driver/HflDriver/Hedgehog.hs")),
    ("HflDriver.Hspec", include_str!("../driver/HflDriver/Hspec.hs")),
    ("HflDriver.QuickCheck", include_str!("../driver/HflDriver/QuickCheck.hs")),
    ("HflDriver.Tasty", include_str!("../driver/HflDriver/Tasty.hs")),
    ("HflDriver.TestFramework", include_str!("../driver/HflDriver/TestFramework.hs")),
];

const HSPEC: &str = "hspec, hspecWith, hspecResult, hspecWithResult";
const HUNIT: &str = "runTestTT, runTestTTAndExit, runTestText";
const QUICKCHECK: &str = "quickCheck, quickCheckWith, quickCheckResult, quickCheckWithResult";
const TEST_FRAMEWORK: &str = "defaultMain, defaultMainWithArgs, defaultMainWithOpts";

/// A module, its package, the driver's module for it, and the names that it takes from there.
const STAND_INS: [[&str; 4]; 13] = [
    ["Hedgehog", "hedgehog", "Hedgehog", "check, checkParallel, checkSequential"],
    ["Test.Framework", "test-framework", "TestFramework", TEST_FRAMEWORK],
    ["Test.Framework.Runners.Console", "test-framework", "TestFramework", TEST_FRAMEWORK],
    ["Test.HUnit", "HUnit", "HUnit", HUNIT],
    ["Test.HUnit.Text", "HUnit", "HUnit", HUNIT],
    ["Test.Hspec", "hspec", "Hspec", "hspec, parallel"],
    ["Test.Hspec.Core.Runner", "hspec-core", "Hspec", HSPEC],
    ["Test.Hspec.Discover", "hspec", "Hspec", "hspec"],
    ["Test.Hspec.Runner", "hspec", "Hspec", HSPEC],
    ["Test.QuickCheck", "QuickCheck", "QuickCheck", QUICKCHECK],
    ["Test.QuickCheck.Test", "QuickCheck", "QuickCheck", QUICKCHECK],
    ["Test.Tasty", "tasty", "Tasty", "defaultMain, defaultMainWithIngredients"],
    ["Test.Tasty.Runners", "tasty", "Tasty", "defaultMainWithIngredients"],
];

/// The files to add beside those of a suite. hpack has GHC compile all, so none is to spare.
///
/// A library could not link a stand-in, so there is none for what `neighbours` import.
pub(crate) fn files(
    package: &Package,
    suite: &[&PackageFile],
    neighbours: &[&PackageFile],
) -> Vec<(PathBuf, String)> {
    let imports = |files: &[&PackageFile], module: &str| {
        files.iter().any(|file| {
            file.imports().iter().any(|it| it == module)
                || file.discovers_specs && module == "Test.Hspec.Discover"
        })
    };
    let is_wanted = |[module, _, driver, names]: &&[&str; 4]| {
        let is_named = |name| suite.iter().any(|file| file.source.text().contains(name));
        // Most suites take only assertions and generators from these.
        let may_be_idle = matches!(*driver, "HUnit" | "QuickCheck" | "Hedgehog");
        imports(suite, module)
            && !imports(neighbours, module)
            && (!may_be_idle || names.split(", ").any(is_named))
            && package.module_names().all(|own| own != module)
    };
    let mut files = Vec::new();
    let mut add = |module: &str, text: &str| {
        files.push((PathBuf::from(module.replace('.', "/") + ".hs"), format!("{HEADER}{text}")));
    };
    for [module, package, driver, names] in STAND_INS.iter().filter(is_wanted) {
        let driver = format!("{DRIVER}.{driver}");
        let text = format!(
            "module {module} (module Original, {names}) where\n\
             import {package:?} {module} as Original hiding ({names})\n\
             import {driver} ({names})\n"
        );
        add(module, &text);
        for (name, text) in MODULES.iter().filter(|(name, _)| [DRIVER, &driver].contains(name)) {
            add(name, text);
        }
    }
    files
}

/// Whether a build's messages lay its failure at the driver's door.
pub(crate) fn are_blamed(output: &str) -> bool {
    let is_ours = |file: &str| {
        let module = file.trim_end_matches(".hs").replace(['/', '\\'], ".");
        STAND_INS.iter().any(|[name, ..]| module.ends_with(name))
    };
    let mut lines = output.lines().filter(|line| !line.contains("] Compiling "));
    lines.any(|line| line.contains(DRIVER) && !line.trim_start().starts_with(DRIVER))
        || crate::messages::messages(output).iter().any(|it| it.is_fatal && is_ours(it.file))
}
