//! A tab reaches the next multiple of eight columns.

use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "mixed-tabs",
        title: "A tab reaches the next multiple of eight columns",
        text: "An editor may show a tab as two or four columns wide, but to Haskell it goes on to \
            column 9, 17 and so on. Lines that look aligned are then not. Indent with spaces \
            only.",
        wrong: "
main :: IO ()
main = do
    print 1
	print 2
",
        right: "
main :: IO ()
main = do
    print 1
    print 2
",
    },
    find,
};

/// How far from the error the line may be.
const NEARBY_LINES: u32 = 3;

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let source = &rejected.error.file;
    let margin = |line| {
        let span = source.line_span(line);
        let text = source.slice(span);
        Span { end: span.end - text.trim_start().len() as u32, ..span }
    };
    let has_tab = |&span: &Span| source.slice(span).contains('\t');
    let tabbed: Vec<Span> = (1..=source.line_count()).map(margin).filter(has_tab).collect();
    let error = rejected.error.diagnostics[0].span();
    let near = source.line_of(error.start).saturating_sub(NEARBY_LINES)
        ..=source.line_of(error.end) + NEARBY_LINES;
    let culprits = tabbed.iter().filter(|span| near.contains(&source.line_of(span.start)));
    let culprit = *culprits.min_by_key(|span| span.start.abs_diff(error.start))?;
    // The width that the writer's editor shows is the one at which the module makes sense.
    let mends = |width: &usize| {
        let spaced = |&span: &Span| (span, source.slice(span).replace('\t', &" ".repeat(*width)));
        rejected.errors_with(&tabbed.iter().map(spaced).collect()) == 0
    };
    let width = [4, 2, 3].into_iter().find(mends)?;
    let message = "this line is indented with a tab, which counts as up to 8 columns";
    let diagnostic = Diagnostic::new(Class::Syntax, KIND.lesson.code, culprit, message);
    Some(diagnostic.note(format!(
        "It only looks lined up with the lines that use spaces. Replace each tab by {width} spaces."
    )))
}
