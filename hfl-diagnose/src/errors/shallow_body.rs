//! The rest of a definition must be indented further than its name.

use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "shallow-body",
        title: "The rest of a definition must be indented further than its name",
        text: "After `let` or `where`, the block's column is that of the first name, not that of \
            the keyword. A line that starts at or before that column ends the definition.",
        wrong: r#"
main :: IO ()
main = do
  let greet name = do
    putStr "Hello, "
    putStrLn name
  greet "Ada"
"#,
        right: r#"
main :: IO ()
main = do
  let greet name = do
        putStr "Hello, "
        putStrLn name
  greet "Ada"
"#,
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let (source, first) = (&rejected.error.file, &rejected.error.diagnostics[0]);
    let noticed = source.line_of(first.span().start).min(source.line_count());
    let lines = (noticed.saturating_sub(1).max(1)..=(noticed + 1).min(source.line_count()))
        .filter(|_| first.class == Class::Syntax);
    lines.into_iter().find_map(|line| shallow(rejected, line))
}

/// Whether a line goes on from a definition that starts after `let` or `where` on the line above.
fn shallow(rejected: &Rejected, line: u32) -> Option<Diagnostic> {
    let source = &rejected.error.file;
    let text = |line| source.slice(source.line_span(line));
    let indent = |text: &str| text.len() - text.trim_start().len();
    let above = (1..line).rev().find(|&above| !text(above).trim().is_empty())?;
    let (_, definition) =
        text(above).rsplit_once("let ").or_else(|| text(above).rsplit_once("where "))?;
    let definition = definition.trim_start();
    let name = definition.split_whitespace().next()?;
    let column = text(above).len() - definition.len();
    let goes_on = ["do", "=", "of", "->", "$"].contains(&definition.split_whitespace().last()?)
        || text(line).trim_start().starts_with("| ");
    if !goes_on || indent(text(line)) > column || text(line).trim().is_empty() {
        return None;
    }
    let span = source.line_span(line);
    let span = Span { start: span.start + indent(text(line)) as u32, ..span };
    let start = source.line_span(above).start + column as u32;
    let message =
        format!("this line is part of `{name}`, so it must be indented further than that name");
    let diagnostic = Diagnostic::new(Class::Syntax, KIND.lesson.code, span, message);
    let diagnostic = diagnostic.label(
        Span { start, end: start + name.len() as u32 },
        format!("`{name}` starts in column {}", column + 1),
    );
    Some(
        diagnostic.note(format!(
            "Start it, and the rest of `{name}`, in column {} or later.",
            column + 2
        )),
    )
}
