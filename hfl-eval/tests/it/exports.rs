//! The libraries export GHC's names, with GHC's fixities.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use hfl_library::world;
use hfl_types::{Names, Value};

use crate::ghc::{Oracle, VARYING, ghc, listed, qualified_imports};

/// Each module that lacks names, and those names.
const UNBUNDLED: &str = include_str!("../../../hfl-types/src/scope/unbundled.txt");

fn exports(module: &str) -> &'static Names {
    &world().module(world().library_module(module).unwrap()).exports
}

/// What GHCi offers to complete after each module's name.
fn names_in(oracle: Oracle) -> BTreeMap<&'static str, BTreeSet<String>> {
    let modules = oracle.modules();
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
    for line in oracle.run(scratch.path(), &["-e", ":script script"]).lines() {
        if let Some((index, name)) =
            line.strip_prefix("\"M").and_then(|rest| rest.strip_suffix('"')?.split_once('.'))
        {
            names[index.parse::<usize>().unwrap()].insert(name.replace("\\\\", "\\"));
        }
    }
    modules.into_iter().zip(names).collect()
}

/// A name that GHC lacks would clash with the user's own, and one that hfl lacks would be called
/// the user's mistake, unless a list has it. With both releases at hand, the lists must be exact.
#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn names_are_ghcs() {
    let releases: Vec<_> = Oracle::available().into_iter().map(names_in).collect();
    let (mut unbundled, mut varying, mut invented) = (String::new(), String::new(), String::new());
    for module in Oracle::Newer.modules() {
        let Names { values, types, .. } = exports(module);
        let ours = BTreeSet::from_iter(values.keys().chain(types.keys()).map(|name| name.as_str()));
        let having = |name: &str| {
            let has = |names: &BTreeSet<String>| names.contains(name);
            releases.iter().filter(|release| release.get(module).is_some_and(has)).count()
        };
        let theirs = releases.iter().filter_map(|release| release.get(module)).flatten();
        let mut lacking = BTreeSet::from_iter(theirs.map(String::as_str));
        let mut unsure = ours.clone();
        unsure.retain(|name| having(name) < releases.len());
        if releases.len() == 1 {
            lacking.extend(listed(UNBUNDLED, module));
            unsure.extend(listed(VARYING, module).intersection(&ours));
        } else {
            invented += &line(module, ours.iter().copied().filter(|name| having(name) == 0));
        }
        lacking.retain(|name| !ours.contains(name) && !name.ends_with('#'));
        unbundled += &line(module, lacking);
        varying += &line(module, unsure);
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("unbundled.txt"), &unbundled).unwrap();
    fs::write(folder.join("varying.txt"), &varying).unwrap();
    assert!(invented.is_empty(), "no release exports:\n{invented}");
    assert!(unbundled == UNBUNDLED && varying == VARYING, "the true lists are in {folder:?}");
}

/// A module's line of a list, unless it has no names.
fn line<'a>(module: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let names = Vec::from_iter(names).join(" ");
    if names.is_empty() { names } else { format!("{module} {names}\n") }
}

#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn fixities_are_ghcs() {
    let (mut names, mut ours) = (Vec::new(), BTreeSet::new());
    let modules = Oracle::Oldest.modules();
    for module in &modules {
        let varying = listed(VARYING, module);
        let values = exports(module).values.iter();
        for (name, value) in values.filter(|(name, _)| !varying.contains(name.as_str())) {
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
        qualified_imports(&modules),
        names.join(" ")
    );
    fs::write(scratch.path().join("Main.hs"), main).unwrap();
    fs::write(scratch.path().join("Fixities.hs"), include_str!("Fixities.hs")).unwrap();
    let theirs = ghc(scratch.path(), &["-XTemplateHaskell", "-e", "main", "Main.hs"]);
    assert!(theirs.contains("Prelude.++ Right 5"), "{theirs}");
    let different: Vec<&str> = theirs.lines().filter(|line| !ours.contains(*line)).collect();
    assert!(different.is_empty(), "GHC has:\n{}", different.join("\n"));
}
