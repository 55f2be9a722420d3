//! Reading examples out of Haddock comments.

use hfl_syntax::SourceFile;
use hfl_syntax::ast::{Comment, CommentKind};

/// One thing that a comment claims.
#[derive(Debug, PartialEq)]
pub(super) enum Example {
    /// What is typed at the prompt, and what should come back.
    Prompt { input: String, output: String },
    /// What follows `prop>`.
    Property(String),
}

/// The examples of one comment.
pub(super) struct Group {
    /// Whether it is `$setup`, which comes before each of the others.
    pub is_setup: bool,
    pub examples: Vec<Example>,
}

pub(super) fn groups(source: &SourceFile, comments: &[Comment]) -> Vec<Group> {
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
    let group = |run: &[Comment]| {
        // Documentation starts at the first comment that has one of Haddock's marks.
        let is_marked =
            |line: &str| line.strip_prefix(' ').unwrap_or(line).starts_with(['|', '^', '$']);
        let start = run.iter().position(|comment| lines(comment).next().is_some_and(is_marked))?;
        let lines: Vec<_> = run[start..].iter().flat_map(lines).collect();
        Some(Group { is_setup: lines[0].trim() == "$setup", examples: examples(&lines) })
    };
    comments.chunk_by(follows).filter_map(group).collect()
}

/// The margin before a prompt, and the text after it.
fn after<'l>(prompt: &str, line: &'l str) -> Option<(usize, &'l str)> {
    let bare = line.trim_start_matches([' ', '\t', '|', '^']);
    Some((line.len() - bare.len(), bare.strip_prefix(prompt)?.trim()))
}

fn examples(lines: &[&str]) -> Vec<Example> {
    let mut lines = lines.iter().copied().peekable();
    let mut found = Vec::new();
    while let Some(line) = lines.next() {
        found.extend(after("prop>", line).map(|(_, claim)| Example::Property(claim.to_owned())));
        let Some((margin, input)) = after(">>>", line) else { continue };
        let unindented = |line: &str| {
            let spaces = line.bytes().take(margin).take_while(u8::is_ascii_whitespace).count();
            line[spaces..].to_owned()
        };
        let mut input = input.to_owned();
        if input == ":{" {
            // Each line of a block may repeat the prompt.
            let inside = |line: &str| {
                let text = unindented(line);
                text.strip_prefix(">>>").unwrap_or(&text).to_owned()
            };
            let block: Vec<_> =
                lines.by_ref().map(inside).take_while(|line| line.trim() != ":}").collect();
            let margin = block.first().map_or(0, |line| line.len() - line.trim_start().len());
            let margin = " ".repeat(margin);
            let block = block.iter().map(|line| line.strip_prefix(&margin).unwrap_or(line));
            input = Vec::from_iter(block).join("\n").trim_start().to_owned();
        }
        let is_output =
            |line: &&str| !line.is_empty() && after(">>>", line).or(after("prop>", line)).is_none();
        let output: Vec<_> =
            std::iter::from_fn(|| lines.next_if(is_output)).map(unindented).collect();
        found.push(Example::Prompt { input, output: output.join("\n").replace("<BLANKLINE>", "") });
    }
    found
}
