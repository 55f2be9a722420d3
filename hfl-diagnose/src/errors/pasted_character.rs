//! A character only looks like the one on the keyboard.

use hfl_syntax::ast::Comment;
use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::quoted;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "pasted-character",
        title: "A character only looks like the one on the keyboard",
        text: "Slides, PDFs and word processors turn `-`, `*`, `^` and quotes into typographic \
            characters that look the same. Haskell takes them for other symbols. Type them \
            again.",
        wrong: "
gap :: Int
gap = 4 − 2
",
        right: "
gap :: Int
gap = 4 - 2
",
    },
    find,
};

/// Each character, what it is called, and what it may stand for.
const LOOKALIKES: &[(char, &str, &[&str])] = &[
    ('−', "a minus sign", &["-"]),
    ('‐', "a typographic hyphen", &["-"]),
    ('–', "an en dash", &["-", "--"]),
    ('—', "an em dash", &["--", "-"]),
    ('∗', "an asterisk operator", &["*"]),
    ('×', "a multiplication sign", &["*"]),
    ('ˆ', "a circumflex accent", &["^"]),
    ('∼', "a tilde operator", &["~"]),
    ('∣', "a divides sign", &["|"]),
    ('∕', "a division slash", &["/"]),
    ('◦', "a white bullet", &["."]),
    ('∘', "a ring operator", &["."]),
    ('…', "an ellipsis", &[".."]),
    ('→', "an arrow", &["->"]),
    ('←', "an arrow", &["<-"]),
    ('⇒', "a double arrow", &["=>"]),
    ('∷', "a proportion sign", &["::"]),
    ('≤', "a less-or-equal sign", &["<="]),
    ('≥', "a greater-or-equal sign", &[">="]),
    ('≠', "a not-equal sign", &["/="]),
    ('≡', "an identity sign", &["=="]),
    ('‘', "a curly quote", &["'", "`"]),
    ('’', "a curly quote", &["'", "`"]),
    ('´', "an acute accent", &["`", "'"]),
    ('′', "a prime", &["'"]),
    ('“', "a curly quote", &["\""]),
    ('”', "a curly quote", &["\""]),
    ('ﬁ', "a ligature", &["fi"]),
    ('ﬂ', "a ligature", &["fl"]),
    ('\u{200b}', "a space of no width", &[""]),
];

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let source = &rejected.error.file;
    let error = rejected.error.diagnostics[0].span();
    let line = source.line_span(source.line_of(error.start).min(source.line_count()).max(1));
    let is_comment =
        |span| rejected.syntax.comments.iter().any(|it: &Comment| it.span.contains(span));
    let found: Vec<_> = (source.slice(line).char_indices())
        .filter_map(|(at, character)| {
            let start = line.start + at as u32;
            let span = Span { start, end: start + character.len_utf8() as u32 };
            Some((
                span,
                LOOKALIKES.iter().find(|it| it.0 == character).filter(|_| !is_comment(span))?,
            ))
        })
        .collect();
    let &(span, &(character, name, meanings)) = found
        .iter()
        .find(|it| it.0.start < error.end.max(error.start + 1) && error.start < it.0.end)?;
    // Of two meanings, the one that leaves fewer errors.
    let errors_left = |&choice: &usize| {
        let retyped = |&(span, lookalike): &(Span, &(char, &str, &[&str]))| {
            (span, lookalike.2[choice.min(lookalike.2.len() - 1)].to_owned())
        };
        rejected.errors_with(&found.iter().map(retyped).collect())
    };
    let meant = meanings[(0..meanings.len()).min_by_key(errors_left)?];
    let message = format!(
        "this is {name} (U+{:04X}), which Haskell does not read as it looks",
        u32::from(character)
    );
    let advice = match meant {
        "" => "Delete it.".into(),
        "--" => "Type `--` in its place, to start a comment.".into(),
        _ => format!("Type {} in its place.", quoted(meant)),
    };
    let diagnostic = Diagnostic::new(Class::Syntax, KIND.lesson.code, span, message);
    Some(diagnostic.note(format!("It may have been pasted from a PDF or a web page. {advice}")))
}
