//! The `>>>` examples in comments, as doctest reads them.

use hfl_load::{Loader, ModuleIndex};
use hfl_syntax::SourceFile;
use hfl_syntax::ast::{Comment, CommentKind};

use crate::discover::generated;
use crate::plan::{Expects, Single};

/// What is typed at the prompt, and what should come back.
#[derive(Debug, PartialEq)]
struct Example {
    input: String,
    output: String,
}

/// The tests in a module's comments. An example sees what earlier ones in its comment have bound.
pub(crate) fn of(loader: &mut Loader, scope: ModuleIndex) -> Vec<Single> {
    let module = &loader.modules()[scope];
    if !module.source.text().contains(">>>") {
        return Vec::new();
    }
    let source = module.source.clone();
    let (setup, others): (Vec<_>, Vec<_>) = comments(&source, &module.syntax.comments)
        .into_iter()
        .partition(|lines| lines[0].trim() == "$setup");
    let (mut tests, mut shared) = (Vec::new(), Vec::new());
    for example in setup.iter().flat_map(|lines| examples(lines)) {
        tests.extend(enter(loader, scope, &mut shared, example));
    }
    for lines in others {
        let mut statements = shared.clone();
        tests.extend(
            examples(&lines).into_iter().filter_map(|it| enter(loader, scope, &mut statements, it)),
        );
    }
    tests
}

/// Adds an input to the statements so far, or makes a test of it.
fn enter(
    loader: &mut Loader,
    scope: ModuleIndex,
    statements: &mut Vec<String>,
    example: Example,
) -> Option<Single> {
    let Example { input, output } = example;
    if input.starts_with("import ") || input.starts_with(':') || input.is_empty() {
        return None;
    }
    let mut attempt = |more: &[&str]| {
        let lines =
            statements.iter().map(String::as_str).chain(more.iter().copied()).flat_map(str::lines);
        let block: String = lines.map(|line| format!("\n  {line}")).collect();
        generated(loader, scope, &format!("Hfl.Test.assertion (do{block}\n )"))
    };
    // The bracket is closed on a line of its own, in case the input ends in a comment.
    let indented = |margin: &str| input.replace('\n', &format!("\n{margin}"));
    let prompt =
        |function: &str| format!("Hfl.Test.Expression.{function} (\n {}\n )", indented(" "));
    if output.is_empty() {
        let readings = [input.clone(), format!("let {}", indented("    "))];
        if let Some(statement) =
            readings.into_iter().find(|it| attempt(&[it, "Prelude.return ()"]).is_ok())
        {
            statements.push(statement);
        }
        return None;
    }
    let test = (attempt(&[&prompt("performed")]).or_else(|_| attempt(&[&prompt("discarded")])))
        .or_else(|_| attempt(&[&prompt("printed")]))
        .map_err(|error| format!("cannot be run: {}", error.diagnostics[0]));
    let name = format!(">>> {}", input.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(Single { name, test, expects: Expects::Output(output) })
}

/// The lines of each block comment, and of each run of line comments, without their marks.
fn comments<'s>(source: &'s SourceFile, all: &[Comment]) -> Vec<Vec<&'s str>> {
    let follows = |a: &Comment, b: &Comment| {
        [a.kind, b.kind] == [CommentKind::Line; 2]
            && source.line_of(a.span.start) + 1 == source.line_of(b.span.start)
            && source.text()[a.span.end as usize..b.span.start as usize].trim().is_empty()
    };
    let lines = |comment: &Comment| {
        let text = source.slice(comment.span);
        let inside = match comment.kind {
            CommentKind::Line => text.trim_start_matches('-'),
            CommentKind::Block => &text[2..text.len() - 2],
            CommentKind::Pragma | CommentKind::Annotation => "",
        };
        inside.split('\n').map(str::trim_end)
    };
    all.chunk_by(follows).map(|run| run.iter().flat_map(lines).collect()).collect()
}

fn examples(lines: &[&str]) -> Vec<Example> {
    let is_prompt = |line: &str| line.trim_start_matches([' ', '\t', '|', '^']).starts_with(">>>");
    let mut lines = lines.iter().copied().peekable();
    let mut found = Vec::new();
    while let Some(line) = lines.find(|line| is_prompt(line)) {
        let (margin, input) = line.split_once(">>>").expect("it is a prompt");
        let unindented = |line: &str| {
            let spaces =
                line.bytes().take(margin.len()).take_while(u8::is_ascii_whitespace).count();
            line[spaces..].to_owned()
        };
        let mut input = input.trim().to_owned();
        if input == ":{" {
            let block: Vec<_> =
                lines.by_ref().take_while(|line| line.trim() != ":}").map(unindented).collect();
            input = block.join("\n").trim_start().to_owned();
        }
        let is_output = |line: &&str| {
            !line.is_empty() && !is_prompt(line) && !line.trim_start().starts_with("prop>")
        };
        let output: Vec<_> =
            std::iter::from_fn(|| lines.next_if(is_output)).map(unindented).collect();
        found.push(Example { input, output: output.join("\n").replace("<BLANKLINE>", "") });
    }
    found
}

/// Whether output is as an example says, where `...` stands for any text.
pub(crate) fn agrees(expected: &str, output: &str) -> bool {
    let tidy =
        |text: &str| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let (expected, output) = (tidy(expected).replace("\n...", "..."), tidy(output));
    let parts: Vec<_> = expected.split("...").collect();
    let [first, middle @ .., last] = &parts[..] else { return expected == output };
    let rest = output.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    rest.and_then(|rest| middle.iter().try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}
