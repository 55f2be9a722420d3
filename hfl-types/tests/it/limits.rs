//! Large programs pass on a small stack, and explosive ones are refused.

use hfl_types::Options;

use crate::load;

fn repeated(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

#[test]
fn long_programs_pass() {
    let count = 10_000;
    for text in [
        format!(
            "main = do\n{}",
            repeated(count, |n| format!("  x <- pure {n}\n  let y = x\n  print y\n"))
        ),
        format!("f = [0{}]", repeated(count, |n| format!(", {n}"))),
        format!("f = 0{}", repeated(count, |n| format!(" + {n}"))),
        format!("f = {}[]", repeated(count, |n| format!("{n} : "))),
        format!("f = {}()", repeated(count, |_| "id $ ".into())),
        repeated(count, |n| format!("f {n} = 'x'\n")),
        repeated(count, |n| format!("f{n} x = f{} x\n", (n + 1) % count)),
        format!(
            "data T = T{} deriving (Eq, Ord, Show, Read)",
            repeated(count, |n| format!(" | C{n} Int"))
        ),
    ] {
        assert_eq!(
            load(&text, Options { record: true, ..Options::default() }).codes(),
            [""; 0],
            "{}",
            &text[..40]
        );
    }
}

#[test]
fn types_that_double_are_refused() {
    for text in [
        format!("f0 x = (x, x)\n{}", repeated(40, |n| format!("f{} = f{n} . f{n}\n", n + 1))),
        format!("f0 = Just\n{}", repeated(40, |n| format!("f{} = f{n} . f{n}\n", n + 1))),
        format!("f x0 = x60 where\n{}", repeated(60, |n| format!("  x{} = (x{n}, x{n})\n", n + 1))),
        format!("type T0 = Int\n{}", repeated(60, |n| format!("type T{} = (T{n}, T{n})\n", n + 1))),
    ] {
        assert_eq!(load(&text, Options::default()).codes(), ["type-too-large"], "{}", &text[..40]);
    }
}
