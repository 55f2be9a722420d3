//! The libraries export GHC's names, with GHC's fixities.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use hfl_library::world;
use hfl_types::{Definition, Names, Value, known};

use crate::ghc::{Oracle, VARYING, ghc, is_boot_module, listed, qualified_imports};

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
/// the user's mistake, unless a list has it. For GHC's own packages the lists must be exact.
#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn names_are_ghcs() {
    let releases: Vec<_> = Oracle::available().into_iter().map(names_in).collect();
    let [unbundled, varying, invented] = true_lists(&releases);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("unbundled.txt"), &unbundled).unwrap();
    fs::write(folder.join("varying.txt"), &varying).unwrap();

    fn of_boot(list: &str) -> Vec<&str> {
        list.lines().filter(|line| line.split(' ').next().is_some_and(is_boot_module)).collect()
    }
    assert!(releases.len() == 1 || invented.is_empty(), "no release exports:\n{invented}");
    let are_exact =
        of_boot(&unbundled) == of_boot(UNBUNDLED) && of_boot(&varying) == of_boot(VARYING);
    let cover_oldest = true_lists(&releases[..1])[..2] == [UNBUNDLED, VARYING];
    assert!(are_exact && cover_oldest, "the true lists are in {folder:?}");
}

/// The names that hfl lacks, that some release lacks, and that all do. With one release, the
/// lists are trusted for what the other would add.
fn true_lists(releases: &[BTreeMap<&str, BTreeSet<String>>]) -> [String; 3] {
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
    [unbundled, varying, invented]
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

/// Each class, and the types that are instances of it only in GHC.
const UNBUNDLED_INSTANCES: &str =
    include_str!("../../../hfl-types/src/scope/unbundled-instances.txt");

/// For the names of a class and of its last argument's constructor, how many types those may mean.
type Instances = BTreeMap<(String, String), usize>;

fn instances_in(oracle: Oracle, classes: &BTreeSet<(&str, &str)>) -> Instances {
    let modules = oracle.modules();
    let known = classes.iter().filter(|(module, _)| modules.contains(module));
    let questions: String =
        known.map(|(module, name)| format!(":info! {module}.{name}\n")).collect();
    let scratch = tempfile::tempdir().unwrap();
    let settings = ":set -dppr-cols=100000\n";
    let script = format!("{settings}{}{questions}", qualified_imports(&modules));
    fs::write(scratch.path().join("script"), script).unwrap();
    let answers = oracle.run(scratch.path(), &["-e", ":script script"]);
    let heads = BTreeSet::from_iter(answers.lines().filter_map(instance_head));
    let mut instances = Instances::new();
    for (class, tycon) in heads {
        *instances.entry((unqualified(class), unqualified(tycon))).or_default() += 1;
    }
    instances
}

fn unqualified(name: &str) -> String {
    name.rsplit_once('.').map_or(name, |(_, it)| it).to_owned()
}

/// The class and the last argument's constructor in one of GHCi's lines, such as `instance C a => C (T a)`.
fn instance_head(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("instance ")?.split("--").next()?.trim_end();
    let head = line.rsplit(" => ").next()?.rsplit(". ").next()?;
    let head = head.strip_prefix('[').and_then(|it| it.split_once("] ")).map_or(head, |it| it.1);
    let (mut depth, mut start, mut commas) = (0, 0, 0);
    for (at, letter) in head.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ' ' if depth == 0 => (start, commas) = (at + 1, 0),
            ',' if depth == 1 => commas += 1,
            _ => {}
        }
    }
    let last = &head[start..];
    let tycon = match last.strip_prefix('(').unwrap_or(last) {
        _ if last.starts_with('[') => "[]",
        _ if commas > 0 => tuple_name(commas),
        ")" => "()",
        inner if inner.contains("->") => "->",
        inner => inner.split(' ').next()?,
    };
    Some((head.split(' ').next()?, tycon))
}

fn tuple_name(commas: usize) -> &'static str {
    &world().tycon(known::tuple_type((commas + 1).min(known::LARGEST_TUPLE))).name
}

/// An instance that hfl lacks would be called the user's mistake, unless the list has it.
#[test]
#[ignore = "needs GHC 9.0.2 and its libraries, which scripts/test installs"]
fn instances_are_ghcs() {
    let (mut classes, mut types, mut ours) = (BTreeMap::new(), BTreeSet::new(), Instances::new());
    for module in Oracle::Newer.modules() {
        for (name, &tycon) in &exports(module).types {
            types.insert(name.as_str());
            if let Definition::Class(class) = world().tycon(tycon).definition
                && !listed(VARYING, module).contains(name.as_str())
                && name.starts_with(char::is_uppercase)
            {
                classes.entry(class).or_insert((module, name.as_str()));
            }
        }
    }
    for (&class, (_, name)) in &classes {
        let last = |id| world().instance(id).head.arguments.last()?.head();
        for tycon in BTreeSet::from_iter(world().instances_of(class).filter_map(last)) {
            *ours.entry((name.to_string(), world().type_name(tycon).to_string())).or_default() += 1;
        }
    }
    let classes = BTreeSet::from_iter(classes.into_values());
    let (mut lacking, mut unlisted) = (BTreeMap::<String, BTreeSet<String>>::new(), Vec::new());
    for oracle in Oracle::available() {
        for (pair, count) in instances_in(oracle, &classes) {
            let is_bundled = types.contains(pair.1.as_str()) || pair.1.starts_with(['(', '[', '-']);
            if !is_bundled || ours.get(&pair).is_some_and(|&own| own >= count) {
                continue;
            }
            if oracle == Oracle::Oldest && !listed(UNBUNDLED_INSTANCES, &pair.0).contains(&*pair.1)
            {
                unlisted.push(pair.clone());
            }
            lacking.entry(pair.0).or_default().insert(pair.1);
        }
    }
    let lines = lacking.iter().map(|(class, types)| line(class, types.iter().map(String::as_str)));
    let list = Path::new(env!("CARGO_TARGET_TMPDIR")).join("unbundled-instances.txt");
    fs::write(&list, String::from_iter(lines)).unwrap();
    assert!(unlisted.is_empty(), "the true list is {list:?}; the present one lacks {unlisted:?}");
}
