//! The libraries export GHC's names, with GHC's fixities.

use std::collections::BTreeSet;
use std::fs;

use hfl_library::world;
use hfl_types::{Names, Value};

use crate::ghc::{ghc, qualified_imports, shared_modules};

/// Each module that lacks names, and those names.
const UNBUNDLED: &str = include_str!("../../../hfl-types/src/scope/unbundled.txt");

/// Names that later releases of the test frameworks added, and that suites use.
const LATER: [&str; 5] = ["assertWith", "configFailFast", "fprop", "sequential", "xprop"];

fn exports(module: &str) -> &'static Names {
    &world().module(world().library_module(module).unwrap()).exports
}

/// What GHCi offers to complete after each module's name.
fn names_in_ghc(modules: &[&str]) -> Vec<BTreeSet<String>> {
    let ask = |(index, module)| {
        format!("import qualified {module} as M{index}\n:complete repl 9999 \"M{index}.\"\n")
    };
    let scratch = tempfile::tempdir().unwrap();
    fs::write(
        scratch.path().join("script"),
        modules.iter().enumerate().map(ask).collect::<String>(),
    )
    .unwrap();
    let mut names = vec![BTreeSet::new(); modules.len()];
    for line in ghc(scratch.path(), &["-e", ":script script"]).lines() {
        if let Some((index, name)) =
            line.strip_prefix("\"M").and_then(|rest| rest.strip_suffix('"')?.split_once('.'))
        {
            names[index.parse::<usize>().unwrap()].insert(name.replace("\\\\", "\\"));
        }
    }
    names
}

/// A name that GHC lacks would clash with the user's own, so no module may have one.
#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn names_are_ghcs() {
    let modules = shared_modules();
    let mut problems = Vec::new();
    for (module, theirs) in modules.iter().zip(names_in_ghc(&modules)) {
        let Names { values, types } = exports(module);
        let ours: BTreeSet<String> =
            values.keys().chain(types.keys()).map(|name| name.to_string()).collect();
        let extra: Vec<&str> = ours
            .difference(&theirs)
            .map(String::as_str)
            .filter(|name| !LATER.contains(name))
            .collect();
        if !extra.is_empty() {
            problems.push(format!("{module} should not export: {}", extra.join(" ")));
        }
        let missing = theirs.difference(&ours).filter(|name| !name.ends_with('#'));
        let missing = Vec::from_iter(missing.map(String::as_str)).join(" ");
        let listed = UNBUNDLED.lines().find_map(|line| line.strip_prefix(&format!("{module} ")));
        if listed.unwrap_or_default() != missing {
            problems.push(format!("unbundled.txt should say: {module} {missing}"));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn fixities_are_ghcs() {
    let (mut names, mut ours) = (Vec::new(), BTreeSet::new());
    for module in shared_modules() {
        for (name, value) in &exports(module).values {
            let fixity = match *value {
                Value::Global(global) => world().global(global).fixity,
                Value::Con(con) => world().con(con).fixity,
            };
            names.push(format!("{module}.{name}"));
            ours.insert(format!(
                "{module}.{name} {:?} {}",
                fixity.associativity, fixity.precedence
            ));
        }
    }
    let scratch = tempfile::tempdir().unwrap();
    let main = format!(
        "import Prelude\nimport Fixities\n{}main = $(fixities (words {:?}))\n",
        qualified_imports(),
        names.join(" ")
    );
    fs::write(scratch.path().join("Main.hs"), main).unwrap();
    fs::write(scratch.path().join("Fixities.hs"), include_str!("Fixities.hs")).unwrap();
    let theirs = ghc(scratch.path(), &["-XTemplateHaskell", "-e", "main", "Main.hs"]);
    assert!(theirs.contains("Prelude.++ Right 5"), "{theirs}");
    let different: Vec<&str> = theirs.lines().filter(|line| !ours.contains(*line)).collect();
    assert!(different.is_empty(), "GHC has:\n{}", different.join("\n"));
}
