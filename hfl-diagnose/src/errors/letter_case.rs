//! The first letter says what kind of name it is.

use hfl_syntax::ast::DeclKind;
use hfl_syntax::{Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "letter-case",
        title: "The first letter says what kind of name it is",
        text: "Functions and variables start with a small letter. Types and constructors start \
            with a capital. In a signature, a name with a small letter is a type variable, \
            which stands for any type at all.",
        wrong: "
Double :: Int -> Int
Double n = 2 * n
",
        right: "
double :: Int -> Int
double n = 2 * n
",
    },
    find,
};

const TYPES: &[&str] = &["int", "integer", "double", "float", "bool", "char", "string"];

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    function(rejected).or_else(|| ty(rejected))
}

fn function(rejected: &Rejected) -> Option<Diagnostic> {
    let line = rejected.line();
    let name =
        rejected.text(line).split(' ').next().filter(|it| it.starts_with(char::is_uppercase))?;
    let small = recased(name);
    rejected
        .is_mended_by(mentions(rejected, name).into_iter().map(|span| (span, small.clone())))
        .then_some(())?;
    let span = Span { end: line.start + name.len() as u32, ..line };
    let advice = rejected.advice(
        &KIND,
        span,
        "the name of a function or a variable must start with a small letter",
    );
    Some(advice.note(format!("Call it `{small}`. A capital starts a type or a constructor.")))
}

fn ty(rejected: &Rejected) -> Option<Diagnostic> {
    let is_in_signature =
        |span: &Span| {
            rejected.syntax.decls.iter().any(
                |decl| matches!(&decl.kind, DeclKind::Signature(it) if it.ty.span.contains(*span)),
            )
        };
    let spans: Vec<Span> =
        TYPES.iter().flat_map(|name| mentions(rejected, name)).filter(is_in_signature).collect();
    let first = *spans.iter().min()?;
    rejected
        .is_mended_by(spans.iter().map(|&span| (span, recased(rejected.text(span)))))
        .then_some(())?;
    let name = rejected.text(first);
    let advice = rejected.advice(
        &KIND,
        first,
        format!("with a small letter, `{name}` is a type variable that stands for any type"),
    );
    Some(advice.note(format!("Write `{}`.", recased(name))))
}

/// A name with its first letter in the other case.
fn recased(name: &str) -> String {
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    (if first.starts_with(char::is_uppercase) {
        first.to_lowercase()
    } else {
        first.to_uppercase()
    }) + rest
}

fn mentions(rejected: &Rejected, name: &str) -> Vec<Span> {
    let text = rejected.error.file.text();
    let is_part = |c: char| c.is_alphanumeric() || "_'".contains(c);
    let is_whole = |&start: &usize| {
        !text[..start].ends_with(is_part) && !text[start + name.len()..].starts_with(is_part)
    };
    text.match_indices(name)
        .map(|it| it.0)
        .filter(is_whole)
        .map(|start| (start..start + name.len()).into())
        .collect()
}
