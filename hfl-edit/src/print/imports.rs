//! Bringing names into scope.

use hfl_syntax::ast::{CommentKind, Import, QualifiedName};
use hfl_syntax::{SourceFile, Span};

use crate::{Rewrite, Scope, fragments};

impl Scope<'_> {
    /// What brings a module's function into scope, unless its name is there already.
    pub fn importing(&self, module: &str, name: &str) -> Option<Rewrite> {
        let name = QualifiedName::plain(name);
        self.lookup(name.clone()).is_none().then(|| import(self, module, &[&name]))
    }
}

/// Adds names to a module's import list, or adds an import for them.
pub(super) fn import(scope: &Scope, module: &str, names: &[&QualifiedName]) -> Rewrite {
    let (source, syntax) = (&scope.module.source, &scope.module.syntax);
    let spelt = |name: &&QualifiedName| {
        if name.is_operator() { format!("({})", name.name) } else { name.name.to_string() }
    };
    let list = names.iter().map(spelt).collect::<Vec<_>>().join(", ");
    let insert =
        |at: u32, text: String| Rewrite::new(Span { start: at, end: at }, fragments![text]);

    let has_list = |it: &&Import| !it.qualified && !it.hiding && it.items.is_some();
    if let Some(import) = syntax.imports.iter().filter(has_list).find(|it| it.module.name == module)
    {
        let text = source.slice(import.span);
        let items = text.strip_suffix(')').unwrap_or(text).trim_end();
        let comma = if items.ends_with(['(', ',']) { "" } else { ", " };
        return insert(import.span.start + items.len() as u32, format!("{comma}{list}"));
    }

    let line = format!("import {module} ({list})");
    if let Some(last) = syntax.imports.last() {
        let end = source.line_span(source.line_of(last.span.end)).end;
        return insert(end, format!("{}{line}", line_break(source, last.span.start)));
    }
    // Above the first declaration, and above the comments that lead up to it.
    let first = start_of_declarations(scope);
    let mut top = source.line_of(first);
    for comment in syntax.comments.iter().rev().filter(|comment| comment.span.end <= first) {
        let is_alone = source.position(comment.span.start).column <= source.position(first).column;
        let is_pragma = source.slice(comment.span).starts_with("{-#");
        if source.line_of(comment.span.end) + 1 == top && is_alone && !is_pragma {
            top = source.line_of(comment.span.start);
        }
    }
    let line_break = line_break(source, first);
    let (newline, margin) = line_break.split_at(line_break.find('\n').map_or(0, |at| at + 1));
    insert(source.line_span(top).start, format!("{margin}{line}{newline}{newline}"))
}

/// Where the first declaration starts. To GHC a pragma such as `ANN` or `INLINE` is one too.
pub(super) fn start_of_declarations(scope: &Scope) -> u32 {
    let (source, syntax) = (&scope.module.source, &scope.module.syntax);
    let first = syntax.decls[0].span.start;
    let is_declaration = |&pragma: &Span| {
        let word = source.slice(pragma).trim_start_matches("{-#").trim_start().to_uppercase();
        source.position(pragma.start).column == source.position(first).column
            && !word.starts_with("LANGUAGE")
            && !word.starts_with("OPTIONS")
    };
    let pragmas = syntax.comments.iter().filter(|it| it.kind == CommentKind::Pragma);
    pragmas.map(|it| it.span).find(is_declaration).map_or(first, |pragma| pragma.start.min(first))
}

/// A new line that starts in the column of `offset`, with the file's own line ending and margin.
pub(super) fn line_break(source: &SourceFile, offset: u32) -> String {
    let start = source.line_span(source.line_of(offset)).start;
    let newline = if source.text().contains("\r\n") { "\r\n" } else { "\n" };
    let margin = source.slice(Span { start, end: offset }).char_indices().map(|(at, c)| {
        if c == '\t' || (at == 0 && c == '>' && source.is_literate()) { c } else { ' ' }
    });
    newline.chars().chain(margin).collect()
}
