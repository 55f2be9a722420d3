//! Very long and very deep programs.

use hfl_syntax::Class;

use crate::{errors, module};

#[test]
fn length_has_no_limit() {
    let n = 50_000;
    for text in [
        format!("f = [{}0]", "1, ".repeat(n)),
        format!("f = {}0", "1 + ".repeat(n)),
        format!("f = {}[]", "1 : ".repeat(n)),
        format!("f = do\n{}  a", "  x <- a\n".repeat(n)),
        "f 1 = 2\n".repeat(n),
    ] {
        assert!(module(&text).clone().node_spans().len() > n);
    }
}

const NESTS: [(&str, &str, &str, &str); 11] = [
    ("f = ", "(", "x", ")"),
    ("f = ", "\\x -> a + ", "x", ""),
    ("f = ", "do {(", "x", ")}"),
    ("f = ", "[x | x <- ", "x", "]"),
    ("f = ", "x where f = ", "x", ""),
    ("f = ", "", "r", "{a = 1}"),
    ("f = ", "", "g", " @a"),
    ("f :: ", "a -> ", "a", ""),
    ("", "(", "x", ", y)"),
    ("", "x : ", "x", ""),
    ("{-# LANGUAGE ViewPatterns #-}\n", "(\\", "x", " -> 1 -> y)"),
];

fn nest((start, open, core, close): (&str, &str, &str, &str), depth: usize) -> String {
    let end = if start.starts_with('f') { "" } else { " = 1" };
    format!("{start}{}{core}{}{end}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn depth_is_refused_only_past_the_limit() {
    for form in NESTS {
        assert_eq!(module(&nest(form, 300)).clone().decls.len(), 1);
        let refusal = errors(&nest(form, 100_000));
        assert_eq!(
            refusal.iter().map(|it| it.class).collect::<Vec<_>>(),
            [Class::Limit],
            "{form:?}"
        );
    }
}

/// A parser that backtracked at each level would never finish this.
#[test]
fn a_deep_error_is_found_at_once() {
    for (start, open, _, close) in NESTS {
        assert_eq!(errors(&nest((start, open, "(of", close), 200)).len(), 1, "{open}");
    }
}
