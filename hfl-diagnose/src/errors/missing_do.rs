//! Several statements need a `do`.

use hfl_syntax::{Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::at;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-do",
        title: "Several statements need a `do`",
        text: "Lines under each other are one expression, so the second becomes arguments of the \
            first. Only `do` makes them steps that run in turn, and each branch of an `if` or \
            a `case` needs a `do` of its own.",
        wrong: r#"
main :: IO ()
main =
  putStrLn "Hello"
  putStrLn "Bye"
"#,
        right: r#"
main :: IO ()
main = do
  putStrLn "Hello"
  putStrLn "Bye"
"#,
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let source = &rejected.error.file;
    let indent = |line| {
        let text = source.slice(source.line_span(line));
        (!text.trim().is_empty()).then(|| text.len() - text.trim_start().len())
    };
    let noticed = source.line_of(rejected.line().start);
    let mut lines = (1..=noticed).rev().filter(|&line| indent(line).is_some());
    let first = lines.clone().take_while(|&line| indent(line) >= indent(noticed)).last()?;
    // A type error may be noticed at the line that opens the block.
    let opens = |line: &u32| {
        ["=", "then", "else", "->", "$"].contains(
            &source.slice(source.line_span(*line)).split_whitespace().last().unwrap_or_default(),
        )
    };
    let opener =
        Some(noticed).filter(opens).or_else(|| lines.find(|&line| line < first).filter(opens))?;
    let mut body = (opener + 1..=source.line_count()).filter(|&line| indent(line).is_some());
    let start = body.next()?;
    let next = body
        .take_while(|&line| indent(line) >= indent(start))
        .find(|&line| indent(line) == indent(start))?;
    let (head, statement) = (source.line_span(opener), source.line_span(next));
    let head = Span { end: head.start + rejected.text(head).trim_end().len() as u32, ..head };
    rejected.is_mended_by([(at(head.end), " do".into())]).then_some(())?;
    let word = Span {
        start: head.end - rejected.text(head).split_whitespace().last()?.len() as u32,
        ..head
    };
    let statement = Span { start: statement.start + indent(next)? as u32, ..statement };
    let advice =
        rejected.advice(&KIND, word, "several statements follow here, but there is no `do`");
    Some(
        advice
            .label(statement, "so this is read as part of the line above")
            .note(format!("Write `do` at the end of line {opener}.")),
    )
}
