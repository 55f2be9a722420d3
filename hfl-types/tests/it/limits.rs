//! Large programs pass on a small stack, and explosive ones are refused.

use hfl_types::Options;

use crate::load;

fn repeated(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

/// Checks, clones and drops the program on a stack as small as that of Windows.
fn assert_codes(text: &str, expected: &[&str]) {
    let codes = || {
        let loaded = load(text, Options { record: true, ..Options::default() });
        drop((loaded.syntax.clone(), loaded.checked.clone()));
        loaded.codes()
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let codes = std::thread::scope(|scope| thread.spawn_scoped(scope, codes).unwrap().join());
    assert_eq!(codes.unwrap(), expected, "{text:.80}");
}

#[test]
fn long_programs_pass() {
    let count = 10_000;
    let sum = format!("0{}", " + 1".repeat(2 * count));
    for text in [
        format!(
            "main = do\n{}",
            repeated(count, |n| format!("  x <- pure {n}\n  let y = x\n  print y\n"))
        ),
        format!("f = [0{}]", repeated(10 * count, |n| format!(", {n}"))),
        format!("f = 0{}", " + 1".repeat(10 * count)),
        format!("f = y where y = {sum}"),
        format!("f x | x > {sum} = x"),
        format!("{{-# LANGUAGE ViewPatterns #-}}\nf (({sum} +) -> y) = y"),
        format!("f = {}[]", repeated(count, |n| format!("{n} : "))),
        format!("f = {}()", "id $ ".repeat(count)),
        format!("f [x{}] = x", ", _".repeat(5 * count)),
        format!("[x{}] = []", ", _".repeat(5 * count)),
        format!("f x | x{} = x", ", x, let y = x".repeat(count)),
        format!("f x | x{} = x", ", let y = x".repeat(count)),
        format!("f = [x | x <- []{}]", ", x <- [x], True".repeat(count)),
        format!("f x0 = x0 where\n{}", repeated(count, |n| format!("  x{} = x{n}\n", n + 1))),
        repeated(count, |n| format!("f {n} = 'x'\n")),
        repeated(count, |n| format!("f{n} x = f{} x\n", (n + 1) % count)),
        format!(
            "data T = T{} deriving (Eq, Ord, Show, Read)",
            repeated(count, |n| format!(" | C{n} Int"))
        ),
    ] {
        assert_codes(&text, &[]);
    }
}

#[test]
fn programs_nested_nearly_to_the_limit_pass() {
    for (start, open, core, close, end, depth) in [
        ("x = ", "id (", "1", ")", "", 990),
        ("x = ", "[", "()", "]", "", 990),
        ("x = ", "\\y -> ", "()", "", "", 990),
        ("x = ", "do {", "print 1", "}", "", 990),
        ("x = ", "case 1 of {y -> ", "1", "}", "", 990),
        ("x = ", "if True then 1 else ", "1", "", "", 990),
        ("x = ", "y where y = ", "1", "", "", 990),
        ("x = ", "let y = ", "1", " in y", "", 490),
        ("x = ", "(", "1", ")", &" + 1".repeat(5000), 990),
        ("f ", "(Just ", "x", ")", " = x", 490),
        ("x :: ", "a -> ", "a", "", "\nx = x", 990),
        ("x :: ", "(", "a", " -> a)", "\nx = x", 990),
    ] {
        assert_codes(
            &format!("{start}{}{core}{}{end}", open.repeat(depth), close.repeat(depth)),
            &[],
        );
    }
}

/// `first`, and then forty lines in which `#` is the line's number and `@` that of the one before.
fn stacked(first: &str, line: &str) -> String {
    let numbered = |n: usize| line.replace('@', &n.to_string()).replace('#', &(n + 1).to_string());
    format!("{first}\n{}", repeated(40, |n| numbered(n) + "\n"))
}

#[test]
fn types_that_double_are_refused() {
    for text in [
        stacked("f0 x = (x, x)", "f# = f@ . f@"),
        stacked("f0 = Just", "f# = f@ . f@"),
        stacked("f x0 = x40 where", "  x# = (x@, x@)"),
        stacked("type T0 = Int", "type T# = (T@, T@)"),
        stacked("type T0 a = [a]", "type T# a = T@ (T@ a)"),
        stacked("type C0 a = Eq a", "type C# a = (C@ a, C@ a)"),
        stacked("f :: C40 a => a\nf = f\nclass C0 a", "class (C@ [a], C@ (IO a)) => C# a"),
        format!("data T = T {{ x :: Int{} }}", repeated(5000, |n| format!(", x{n} :: Int"))),
        format!("type P a = (a, a)\ninstance Eq ({}a{} -> a)", "P (".repeat(40), ")".repeat(40)),
    ] {
        assert_codes(&text, &["type-too-large"]);
    }
}

#[test]
fn dictionaries_that_would_double_are_passed_instead() {
    assert_codes(&stacked("x = g40 () where\n  g0 y = show y", "  g# y = g@ (y, y)"), &[]);
}

#[test]
fn endless_searches_for_instances_are_refused() {
    let class = "{-# LANGUAGE UndecidableInstances #-}\nclass C a where m :: a -> Int\n";
    for context in ["C [a]", "(C [a], C (Maybe a))"] {
        let text = format!("{class}instance {context} => C a\nx = m True");
        assert_codes(&text, &["instances-too-deep"]);
    }
    let nested = format!("{}(){}", "[".repeat(60), "]".repeat(60));
    let text = format!("{class}instance C ()\ninstance (C a, C a) => C [a]\nx = m {nested}");
    assert_codes(&text, &["too-many-instances"]);
}

#[test]
fn cycles_are_errors() {
    assert_codes("type A = [B]\ntype B = Maybe A", &["recursive-synonym"]);
    assert_codes("class B a => A a\nclass A a => B a", &["superclass-cycle"]);
}
