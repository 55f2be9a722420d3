//! Haskell spells this differently from other languages.

use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::quoted;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "other-language",
        title: "Haskell spells this differently from other languages",
        text: "\"Not equal\" is `/=`, the remainder is ‘`mod`’, \"and\" is `&&`, strings are \
            joined with `++`, an element is `xs !! i`, and a comment starts with `--`. A \
            signature has `::`, and an arrow between every two types.",
        wrong: "
differ :: Int -> Int -> Bool
differ a b = a != b
",
        right: "
differ :: Int -> Int -> Bool
differ a b = a /= b
",
    },
    find,
};

/// What was written, what Haskell has for it, and what that is for.
const SPELLINGS: &[(&str, &str, &str)] = &[
    ("!=", "/=", "\"not equal\""),
    ("<>", "/=", "\"not equal\""),
    ("=/", "/=", "\"not equal\""),
    ("\\=", "/=", "\"not equal\""),
    ("===", "==", "\"equal\""),
    ("=<", "<=", "\"at most\""),
    ("=>", ">=", "\"at least\""),
    ("=>", "->", "a function's arrow"),
    ("%", "`mod`", "the remainder"),
    ("//", "--", "a comment"),
    ("#", "--", "a comment"),
    ("//", "`div`", "division of whole numbers"),
    ("and", "&&", "\"and\" between two tests"),
    ("&", "&&", "\"and\" between two tests"),
    ("or", "||", "\"or\" between two tests"),
    ("|", "||", "\"or\" between two tests"),
    ("!", "not ", "negation"),
    ("elif", "else if", "a further test"),
    ("elseif", "else if", "a further test"),
    ("len", "length", "a list's length"),
    (":", "::", "\"has the type\""),
    (",", " ->", "the gap between two parameters' types"),
    ("+", "++", "joining strings and lists"),
];

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let words = words(rejected);
    // In a type error, any of these may be meant as Haskell has it.
    let is_suspect = |&&(old, ..): &&(&str, &str, &str)| {
        rejected.first().class != Class::Type || ["+", "and", "or", "<>"].contains(&old)
    };
    let has_signature = rejected.text(rejected.line()).contains("::");
    SPELLINGS.iter().filter(is_suspect).filter(|it| it.0 != "," || has_signature).find_map(
        |&(old, new, purpose)| {
            let spans: Vec<Span> =
                words.iter().copied().filter(|&word| rejected.text(word) == old).collect();
            let choices = [&spans[..], spans.get(..1)?];
            let mends = |spans: &&[Span]| {
                rejected.is_mended_by(spans.iter().map(|&span| (span, new.into())))
            };
            let span = choices[..spans.len().min(2)].iter().copied().find(mends)?[0];
            let message =
                format!("for {purpose}, Haskell has {} and not `{old}`", quoted(new.trim()));
            Some(rejected.advice(&KIND, span, message))
        },
    )
}

/// The names, operators and commas on the line of the error, outside its strings.
fn words(rejected: &Rejected) -> Vec<Span> {
    let sort =
        |c: char| (c.is_alphanumeric() || "_'".contains(c), "!#$%&*+./<=>?@\\^|-~:".contains(c));
    let (line, mut is_quoted, mut words) = (rejected.line(), false, Vec::new());
    let characters: Vec<(usize, char)> = rejected.text(line).char_indices().collect();
    for run in characters
        .chunk_by(|one, next| sort(one.1) == sort(next.1) && sort(one.1) != (false, false))
    {
        let [(start, first), (last_start, last)] = [run[0], run[run.len() - 1]];
        is_quoted ^= first == '"';
        let span = Span {
            start: line.start + start as u32,
            end: line.start + (last_start + last.len_utf8()) as u32,
        };
        words.extend((!is_quoted).then_some(span));
    }
    words
}
