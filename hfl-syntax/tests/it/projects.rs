//! Package files and project files, read as cabal, hpack and stack read them.

use hfl_syntax::{Compiler, Package};

use crate::packages::{listing, project};

const A: (&str, &str) = ("A.hs", "module A where");

/// The extensions that a library gets from the rest of its stanza, besides its language.
fn extensions(rest: &str, others: &[(&str, &str)]) -> String {
    let cabal = format!("name: p\nversion: 1\nlibrary\n  exposed-modules: A\n{rest}");
    let folder = project(&[&[("p.cabal", &cabal[..]), A], others].concat());
    listing(&folder, &[""]).join("; ").replace("A.hs Code Haskell98", "").trim().into()
}

#[test]
fn conditions_are_decided_for_ghc_on_linux() {
    let holding = [
        "impl(ghc >= 9.10)",
        "impl(GHC >= 8 && < 10) && !os(windows)",
        "os(darwin) || (arch(x86_64) && true)",
        "!(impl(ghcjs) || impl(ghc < 7.6.1))",
        "impl(ghc == 9.10.*)",
        "impl(ghc ^>= 9.10.1)",
        "impl(ghc (>= 7 && < 8) || (> 9.8))",
    ];
    for condition in holding {
        let branches = |condition: &str| {
            format!("  if {condition}\n    extensions: Yes\n  else\n    extensions: No\n")
        };
        assert_eq!(extensions(&branches(condition), &[]), "Yes", "{condition}");
        assert_eq!(extensions(&branches(&format!("!({condition})")), &[]), "No", "{condition}");
    }
}

#[test]
fn sections_may_have_braces_tabs_comments_and_elif() {
    let layouts = [
        "  if false\n    extensions: A\n  elif true -- yes\n    extensions: B\n  else\n    extensions: C\n",
        "  if false {\n  extensions: A\n  } else {\n  extensions: B\n  }\n",
        "  if true\n  {\n    extensions: B\n  }\n",
        "  extensions:\n  { B\n  }\n  other-modules: { C }\n",
        "  if false { extensions: A } else { extensions: B }\n",
        "  if true\n\t\t\tExtensions :\n-- between\n\n\t\t\t\t, B\n",
        "  import: outer\ncommon inner\n  extensions: B\ncommon outer\n  import: inner, outer\n",
    ];
    for layout in layouts {
        assert_eq!(extensions(layout, &[]), "B", "{layout}");
        assert_eq!(extensions(&layout.replace('\n', "\r\n"), &[]), "B", "{layout}");
    }
}

#[test]
fn a_flag_has_its_default_unless_the_project_or_the_solver_says_otherwise() {
    let with = |flag: &str, needs: &str, others: &[(&str, &str)]| {
        let branch = format!("  if flag(Fast)\n    extensions: On\n    build-depends: {needs}\n");
        extensions(&format!("{branch}flag fast\n{flag}"), others)
    };
    assert_eq!(with("", "base", &[]), "On");
    assert_eq!(with("  default: False\n", "base", &[]), "");
    assert_eq!(with("", "base < 4", &[]), "");
    assert_eq!(with("  manual: True\n", "base < 4", &[]), "On");
    for file in [
        ("cabal.project", "packages: .\npackage p\n  flags: -fast\n"),
        ("cabal.project.freeze", "constraints: any.base ==4.20.0.0,\n             p -fast\n"),
        ("stack.yaml", "flags:\n  p:\n    fast: false\n"),
    ] {
        assert_eq!(with("", "base", &[file]), "", "{}", file.0);
    }
}

#[test]
fn bounds_or_else_the_resolver_choose_the_compiler() {
    let compiler = |bounds: &str, resolver: &str| {
        let cabal = format!("name: p\nlibrary\n  build-depends: base {bounds}\n");
        let stack = format!("resolver: {resolver}\n");
        let folder = project(&[("p.cabal", &cabal), ("stack.yaml", &stack), A]);
        Package::open(&[folder.path()]).unwrap().files()[0].compiler()
    };
    assert_eq!(compiler(">= 4 && < 5", "lts-22.6"), Compiler::Ghc910);
    assert_eq!(compiler(">= 4 && < 5", "lts-18.28"), Compiler::Ghc90);
    assert_eq!(compiler(">= 4.19", "lts-18.28"), Compiler::Ghc910);
    assert_eq!(compiler("^>= 4.15.1", "lts-22.6"), Compiler::Ghc90);
    assert_eq!(compiler("^>= { 4.15, 4.20 }", "custom.yaml"), Compiler::Ghc910);
}

#[test]
fn hpack_has_defaults_includes_and_conditionals() {
    let yaml = "\
name: p
defaults: {local: config/common.yaml}
library:
  when:
  - condition: os(windows)
    then: {default-extensions: Windows}
    else: {default-extensions: !include config/other.yaml}
  - condition: false
    default-extensions: Never
";
    let folder = project(&[
        ("package.yaml", yaml),
        ("config/common.yaml", "language: GHC2021\nlibrary: {source-dirs: my src}"),
        ("config/other.yaml", "[Other]"),
        ("my src/A.hs", A.1),
        ("my src/notes/B.hs", ""),
    ]);
    assert_eq!(listing(&folder, &[""]), ["my src/A.hs Code GHC2021 Other"]);
}

#[test]
fn only_what_cabal_test_builds_belongs() {
    let cabal = "\
name: p
library
  exposed-modules: A
test-suite unit
  main-is: Unit.hs
  other-modules: Support
test-suite old
  main-is: Old.hs
  buildable: False
benchmark speed
  main-is: Speed.hs
";
    let folder = project(&[
        ("p.cabal", cabal),
        ("A.hs", "module A where\nimport Unlisted"),
        ("Unlisted.hs", "module Unlisted where"),
        ("Support.hs", "module Support where"),
        ("Stray.hs", "module Stray where"),
        ("Unit.hs", ""),
        ("Old.hs", ""),
        ("Speed.hs", ""),
    ]);
    assert_eq!(
        listing(&folder, &[""]).join("; ").replace(" Haskell98", ""),
        "A.hs Code; Support.hs Test; Unit.hs Test main; Unlisted.hs Code"
    );
}

#[test]
fn a_package_runs_doctest_if_a_suite_needs_it() {
    for (needs, expected) in [("doctest-parallel", true), ("hspec", false)] {
        let cabal = format!("name: p\ntest-suite t\n  main-is: A.hs\n  build-depends: {needs}\n");
        let folder = project(&[("p.cabal", &cabal), A]);
        assert_eq!(Package::open(&[folder.path()]).unwrap().runs_doctest(), expected);
    }
}

#[test]
fn a_file_that_makes_no_sense_is_named_with_its_fault() {
    let deep = format!("library\n  if {}true\n", "(".repeat(100_000));
    for (name, text, cause) in [
        (
            "p.cabal",
            "library {\n  exposed-modules: A\n",
            "line 1: this section's `{` is never closed",
        ),
        ("p.cabal", "library\n  if os(linux) &&\n", "`os(linux) &&` is not a condition"),
        ("p.cabal", "name: p\n<<<<<<< HEAD\n", "line 2: expected a field or a section"),
        ("p.cabal", &deep, "is not a condition"),
        ("package.yaml", "defaults: {local: package.yaml}", "lead back to themselves"),
        ("package.yaml", "name: !include A.hs", "is not a .yaml file"),
    ] {
        let folder = project(&[(name, text), A]);
        let message = Package::open(&[folder.path()]).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains(cause), "{message}");
    }
}
