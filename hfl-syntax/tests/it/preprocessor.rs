//! The C preprocessor.

use std::process::Command;

use hfl_syntax::{Class, Package, Parsed, SourceFile, parse_module};

use crate::packages::project;
use crate::{errors, module, shape};

const PRAGMA: &str = "{-# LANGUAGE CPP #-}\n";

/// Each is a text, and one that means the same.
const CASES: [(&str, &str); 14] = [
    ("#if 1 + 2 * 3 == 7 && !defined(A) && !defined B\nx = 1\n#else\nx = 2\n#endif\n", "x = 1"),
    (
        "#if 0\n# if ) nonsense\n# else\nx = 1\n# endif\n#elif 0x10 >> 4\nx = 2\n#elif 1\n#endif\n",
        "x = 2",
    ),
    ("#define A 1\n#undef A\n#ifndef A /* why */\nx = A\n#endif\n", "x = A"),
    (
        "#define TWICE(x) (x + x)\ny = TWICE(TWICE(f (1, 2)))\n",
        "y = ((f (1, 2) + f (1, 2)) + (f (1, 2) + f (1, 2)))",
    ),
    ("#define F(a,b) [a,b]\ny = F(\"),\",\n  2)\nz = F\n", "y = [\"),\", 2]\nz = F"),
    ("#define GET(T) get/**/T = \"T\"\nGET(Int)\n", "getInt = \"Int\""),
    ("#define A B\n#define B 2\nx = (A, \"A\", A1, A_)\n", "x = (2, \"A\", A1, A_)"),
    ("#define A B\nx = (f' A,\n  A)\n", "x = (f' A, B)"),
    (
        "#define I(T) instance C T where { \\\n  f = 1 }\nI(A)\nI(B)\n",
        "instance C A where f = 1\ninstance C B where f = 1",
    ),
    (
        "s = \"a\\\n b\"\nt = \"/* kept */\" /* gone\n */ ++ u\n",
        "s = \"a b\"\nt = \"/* kept */\" ++ u",
    ),
    ("x = 1\n{-# INLINE x\n#-}\n#\n#pragma once\n", "x = 1"),
    ("x = __LINE__\n", "x = 2"),
    ("f = do\n  a\n#if 0\n b\n#endif\n  c\n", "f = do { a; c }"),
    ("#define NONE()  ()\nx = NONE()\n", "x = ()"),
];

#[test]
fn a_text_means_what_its_expansion_does() {
    for (text, meaning) in CASES {
        for text in [text.into(), text.replace('\n', "\r\n")] {
            assert_eq!(
                shape(&module(&format!("{PRAGMA}{text}"))),
                shape(&module(meaning)),
                "{text}"
            );
        }
    }
}

#[test]
#[ignore = "needs GHC"]
fn ghc_expands_them_so_too() {
    for (text, meaning) in CASES {
        let folder = project(&[("M.hs", &format!("{PRAGMA}{text}"))]);
        let mut ghc = Command::new("ghc");
        assert!(ghc.args(["-E", "M.hs"]).current_dir(&folder).status().unwrap().success());
        let expanded = std::fs::read_to_string(folder.path().join("M.hspp")).unwrap();
        let lines = expanded.lines().filter(|line| !line.starts_with('#') || *line == "#-}");
        let expanded = lines.collect::<Vec<_>>().join("\n");
        assert_eq!(shape(&module(&expanded)), shape(&module(meaning)), "{text}");
    }
}

#[test]
fn places_are_those_of_the_file_as_written() {
    let text = format!("{PRAGMA}#define ONE (0 + 1)\n#if 0\nold = 0\n#endif\nx = ONE + é\ny = ]\n");
    let source = SourceFile::new("M.hs", text);
    let Parsed { module, diagnostics, .. } = parse_module(&source, Default::default());
    assert_eq!(source.slice(module.decls[0].span), "x = ONE + é");
    assert_eq!(source.line_of(diagnostics[0].span().start), 7);
    assert_eq!(source.slice(*module.preprocessed.last().unwrap()), "ONE");
}

#[test]
fn a_package_gives_macros_and_include_folders() {
    let cabal = "name: p\nversion: 1.2\nlibrary\n  exposed-modules: A\n  default-extensions: CPP\n  \
                 include-dirs: headers\n  cpp-options: -DGIVEN=\"s\" -DON\n  \
                 build-depends: base, other-one >= 1 && < 2.3\n";
    let text = "{-# OPTIONS_GHC -DOWN=3 #-}\n#include \"h.h\"\n#include <MachDeps.h>\n\
                #if ON && MIN_VERSION_base(4,20,0) && !MIN_VERSION_base(4,21,0) \\\n\
                && MIN_VERSION_other_one(2,2,7) && !MIN_VERSION_other_one(2,3,0) \\\n\
                && defined(linux_HOST_OS) && !defined(MIN_VERSION_text)\n\
                x = (GIVEN, OWN, H, WORD_SIZE_IN_BITS, __GLASGOW_HASKELL__, CURRENT_PACKAGE_VERSION)\n\
                #endif\n";
    let header = ("headers/h.h", "#define H 4\nincluded = 5");
    let folder = project(&[("p.cabal", cabal), ("A.hs", text), header]);
    let package = Package::open(&[folder.path()]).unwrap();
    let file = &package.files()[0];
    let parsed = parse_module(&file.source, file.extensions);
    assert_eq!(parsed.diagnostics, []);
    let meaning = module("included = 5\nx = (\"s\", 3, 4, 64, 910, \"1.2\")");
    assert_eq!(shape(&parsed.module), shape(&meaning));
}

#[test]
fn a_file_includes_nothing_from_outside_its_package() {
    let text = format!("{PRAGMA}#include \"../secret.h\"\n");
    let folder = project(&[("inside/A.hs", &text), ("secret.h", "secret")]);
    let package = Package::open(&[folder.path().join("inside")]).unwrap();
    let errors = parse_module(&package.files()[0].source, Default::default()).diagnostics;
    assert_eq!(errors[0].message, "`../secret.h` is not among the package's own files");
}

#[test]
fn what_cannot_be_preprocessed_is_refused_by_its_kind() {
    let doubling = (0..40).map(|n| format!("#define M{n} M{0} M{0}\n", n + 1));
    let doubling = doubling.collect::<String>() + "x = M0";
    for (text, class, message) in [
        ("#if 1\n", Class::Syntax, "has no `#endif`"),
        ("#else\n", Class::Syntax, "has no `#if`"),
        ("#if 1 +\n#endif", Class::Syntax, "not arithmetic"),
        ("-- src/*.hs\n", Class::Syntax, "never closed"),
        ("#define F(a) a\nx = F(1, 2)", Class::Syntax, "takes 1 arguments, not 2"),
        ("#if MIN_VERSION_lens(5,0,0)\n#endif", Class::Unsupported, "`MIN_VERSION_lens`"),
        ("#error too old\n", Class::Unsupported, "too old"),
        ("#define F(a) F(a)\nx = F(1)", Class::Limit, "without end"),
        (&doubling, Class::Limit, "limit of 16 MiB"),
    ] {
        let error = &errors(&format!("{PRAGMA}{text}"))[0];
        assert!(error.class == class && error.message.contains(message), "{text}: {error:?}");
    }
}
