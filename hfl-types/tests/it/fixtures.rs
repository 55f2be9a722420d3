//! Haskell programs that carry their own expectations.
//!
//! A line `-- # title` starts a case, and `-- ---` another module of the same case. A line may end
//! with `-- error: code, code`, the errors that start on it, or `-- type: T`, the type of what it defines.

use std::fmt::Write;
use std::process::Command;

use hfl_syntax::ast::QualifiedName;
use hfl_types::{Options, TypePrinter, Value};

use crate::{Loaded, load_into};

const FIXTURES: [(&str, &str); 4] = [
    ("scope", include_str!("../fixtures/scope.hs")),
    ("kinds", include_str!("../fixtures/kinds.hs")),
    ("inference", include_str!("../fixtures/inference.hs")),
    ("classes", include_str!("../fixtures/classes.hs")),
];

/// Each case's title and modules.
fn cases(fixture: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let cases = fixture.split("-- # ").skip(1).map(|case| case.split_once('\n').unwrap());
    cases.map(|(title, text)| (title, text.split("-- ---\n").collect()))
}

/// The number, the code and the expectation of each line that has this marker.
fn marked<'t>(text: &'t str, marker: &'t str) -> impl Iterator<Item = (u32, &'t str, &'t str)> {
    (1..).zip(text.lines()).filter_map(move |(number, line)| line.split_once(marker).map(|(code, expected)| (number, code, expected)))
}

/// The text without the markers of its errors.
fn unmarked(text: &str) -> String {
    text.lines().flat_map(|line| [line.split(" -- error: ").next().unwrap(), "\n"]).collect()
}

fn check_errors(title: &str, text: &str, loaded: &Loaded) {
    let expected = marked(text, " -- error: ").flat_map(|(line, _, codes)| codes.split(", ").map(move |code| (line, code)));
    let errors = loaded.checked.as_ref().err().into_iter().flatten();
    let found = errors.map(|error| (loaded.source.line_of(error.span().start), error.code));
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{title}");
}

/// A module with errors has no types, so the lines that have them are left out first.
fn check_types(title: &str, text: &str) {
    let correct: String = text.split_inclusive('\n').filter(|line| !line.contains(" -- error: ")).collect();
    for (_, code, expected) in marked(text, " -- type: ") {
        let loaded = crate::load(&correct, Options::default());
        let name = QualifiedName::plain(code.split(' ').next().unwrap());
        let Some(Value::Global(global)) = loaded.passed().lookup(&loaded.world, &name) else { panic!("{title}: no {name}") };
        assert_eq!(TypePrinter::new(&loaded.world, &[]).scheme(&loaded.world.global(global).scheme), expected, "{title}");
    }
}

#[test]
fn fixtures_get_their_errors_types_and_messages() {
    for (name, fixture) in FIXTURES {
        let mut messages = String::new();
        for (title, modules) in cases(fixture) {
            let mut world = hfl_eval::library().clone();
            for text in modules {
                let loaded = load_into(world, &unmarked(text), Options::default());
                check_errors(title, text, &loaded);
                check_types(title, text);
                for error in loaded.checked.as_ref().err().into_iter().flatten() {
                    writeln!(messages, "# {title}\n{}", error.render(&loaded.source, false)).unwrap();
                }
                world = loaded.world;
            }
        }
        insta::assert_snapshot!(name, messages);
    }
}

/// The extensions of GHC2021 that the fixtures use; GHC 9.0 does not know the edition by name.
const EDITION: &str = "DeriveTraversable ExistentialQuantification FlexibleContexts FlexibleInstances GADTSyntax \
    KindSignatures MultiParamTypeClasses PolyKinds RankNTypes ScopedTypeVariables TypeApplications";

#[test]
#[ignore = "needs GHC"]
fn ghc_rejects_the_same_fixtures() {
    for (title, modules) in FIXTURES.into_iter().flat_map(|(_, fixture)| cases(fixture)) {
        let folder = tempfile::tempdir().unwrap();
        let mut file = String::new();
        for text in &modules {
            file = format!("{}.hs", text.strip_prefix("module ").map_or("Main", |header| header.split(' ').next().unwrap()));
            std::fs::write(folder.path().join(&file), text).unwrap();
        }
        // A headerless file need not have a `main`, as in GHCi.
        let entry = if modules.concat().contains("\nmain ") || modules[0].starts_with("main ") { "Main.main" } else { "None.main" };
        let mut ghc = Command::new("ghc");
        ghc.current_dir(&folder).args(["-fno-code", "-main-is", entry, &file]).args(EDITION.split(' ').map(|name| format!("-X{name}")));
        let output = ghc.output().unwrap();
        let is_correct = !modules.concat().contains(" -- error: ");
        assert_eq!(output.status.success(), is_correct, "{title}\n{}", String::from_utf8_lossy(&output.stderr));
    }
}
