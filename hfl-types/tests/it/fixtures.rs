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
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        line.split_once(marker).map(|(code, expected)| (number, code, expected))
    })
}

/// The text without the markers of its errors.
fn unmarked(text: &str) -> String {
    text.lines().flat_map(|line| [line.split(" -- error: ").next().unwrap(), "\n"]).collect()
}

fn check_errors(title: &str, text: &str, loaded: &Loaded) {
    let expected = marked(text, " -- error: ")
        .flat_map(|(line, _, codes)| codes.split(", ").map(move |code| (line, code)));
    let errors = loaded.checked.as_ref().err().into_iter().flatten();
    let found = errors.map(|error| (loaded.source.line_of(error.span().start), error.code));
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{title}");
}

/// A module with errors has no types, so the lines that have them are left out first.
fn check_types(title: &str, text: &str) {
    let correct: String =
        text.split_inclusive('\n').filter(|line| !line.contains(" -- error: ")).collect();
    for (_, code, expected) in marked(text, " -- type: ") {
        let loaded = crate::load(&correct, Options::default());
        let name = QualifiedName::plain(code.split(' ').next().unwrap());
        let Some(Value::Global(global)) = loaded.passed().lookup(&loaded.world, &name) else {
            panic!("{title}: no {name}")
        };
        assert_eq!(
            TypePrinter::new(&loaded.world, &[]).scheme(&loaded.world.global(global).scheme),
            expected,
            "{title}"
        );
    }
}

#[test]
fn fixtures_get_their_errors_types_and_messages() {
    for (name, fixture) in FIXTURES {
        let mut messages = String::new();
        for (title, modules) in cases(fixture) {
            let mut world = hfl_library::world().clone();
            for text in modules {
                let loaded = load_into(world, &unmarked(text), Options::default());
                check_errors(title, text, &loaded);
                check_types(title, text);
                for error in loaded.checked.as_ref().err().into_iter().flatten() {
                    writeln!(messages, "# {title}\n{}", error.render(&loaded.source, false))
                        .unwrap();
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
    let root = tempfile::tempdir().unwrap();
    let cases: Vec<_> = FIXTURES.into_iter().flat_map(|(_, fixture)| cases(fixture)).collect();
    let mut commands = Vec::new();
    for (index, (_, modules)) in cases.iter().enumerate() {
        let folder = root.path().join(index.to_string());
        std::fs::create_dir(&folder).unwrap();
        let mut file = String::new();
        for text in modules {
            let name = text
                .strip_prefix("module ")
                .map_or("Main", |header| header.split(' ').next().unwrap());
            file = format!("{name}.hs");
            std::fs::write(folder.join(&file), text).unwrap();
        }
        // GHCi checks `main` only if there is one.
        let entry = if modules[0].starts_with("main ") { "Main.main" } else { "None.main" };
        commands.extend([
            ":load".into(),
            format!(":cd {}", folder.display()),
            format!(":set -main-is {entry}"),
            format!(":load {file}"),
        ]);
    }
    let script = root.path().join("script");
    std::fs::write(&script, commands.join("\n")).unwrap();
    let mut ghci = Command::new("ghci");
    ghci.args(["-ignore-dot-ghci", "-fno-code"])
        .args(EDITION.split(' ').map(|name| format!("-X{name}")));
    let output = String::from_utf8(
        ghci.stdin(std::fs::File::open(script).unwrap()).output().unwrap().stdout,
    )
    .unwrap();

    // Every other verdict is that of the `:load` which clears the previous case.
    let verdicts = output.lines().filter(|line| line.ends_with(" loaded.")).skip(1).step_by(2);
    let accepted: Vec<bool> = verdicts.map(|line| line.contains("Ok, ")).collect();
    assert_eq!(accepted.len(), cases.len(), "{output}");
    for ((title, modules), accepted) in cases.iter().zip(accepted) {
        assert_eq!(accepted, !modules.concat().contains(" -- error: "), "{title}");
    }
}
