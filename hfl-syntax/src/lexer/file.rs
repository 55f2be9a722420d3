//! From a whole file to tokens, by way of the preprocessor if the file asks for it.

use std::borrow::Cow;

use super::{Lexed, Lexer, lex};
use crate::ast::CommentKind;
use crate::cpp::{Mapped, preprocess};
use crate::{Diagnostic, Extension, Extensions, SourceFile, Span};

/// The tokens of a file.
pub(crate) struct LexedFile<'a> {
    /// The file's code, and then whatever the preprocessor made of it.
    pub text: Cow<'a, str>,
    pub lexed: Lexed,
    /// What the preprocessor removed or replaced.
    pub preprocessed: Vec<Span>,
}

/// Reads a file, whose `LANGUAGE` pragmas apply on top of `defaults`.
pub(crate) fn lex_file(
    source: &SourceFile,
    defaults: Extensions,
) -> Result<LexedFile<'_>, Diagnostic> {
    let code = source.code();
    let Some((code, mapped)) = expand(source, &code, defaults)? else {
        let lexed = lex(&code, 0, defaults);
        return Ok(LexedFile { text: code, lexed, preprocessed: Vec::new() });
    };
    let mut lexed = lex(&mapped.text, 0, defaults.with(&[Extension::CPP]));
    place_in_original(&mut lexed, &mapped, code.len() as u32);
    let preprocessed = mapped.changes(code.len());
    Ok(LexedFile { text: (code + &mapped.text).into(), lexed, preprocessed })
}

/// If a file with this code asks for the preprocessor: what that reads, and what it writes.
pub(crate) fn expand(
    source: &SourceFile,
    code: &str,
    defaults: Extensions,
) -> Result<Option<(String, Mapped)>, Diagnostic> {
    let header = header(code, defaults);
    if !header.extensions.has(Extension::CPP) {
        return Ok(None);
    }
    // Directives stand among the prose of a literate file.
    let lines = code.split_inclusive('\n').zip(source.text().split_inclusive('\n'));
    let code: String = lines
        .map(|(code, written)| if written.starts_with('#') { written } else { code })
        .collect();
    let mapped = preprocess(source, &code, &ghc_options(&code, &header))?;
    Ok(Some((code, mapped)))
}

/// What precedes the first token.
fn header(text: &str, defaults: Extensions) -> Lexed {
    let mut lexer = Lexer::new(text, 0, defaults);
    lexer.skip_trivia();
    lexer.found
}

/// The words of the `OPTIONS_GHC` pragmas in a file's header.
pub(crate) fn ghc_options(text: &str, lexed: &Lexed) -> Vec<String> {
    let end = lexed.tokens.first().map_or(u32::MAX, |first| first.span.start);
    let header = lexed.comments.iter().take_while(|comment| comment.span.end <= end);
    let mut options = Vec::new();
    for pragma in header.filter(|comment| comment.kind == CommentKind::Pragma) {
        let inside = text[pragma.span.range()].trim_start_matches("{-#").trim_end_matches("#-}");
        let mut words = inside.split_whitespace();
        if let Some("OPTIONS_GHC" | "OPTIONS") = words.next().map(str::to_uppercase).as_deref() {
            options.extend(words.map(String::from));
        }
    }
    options
}

fn place_in_original(lexed: &mut Lexed, mapped: &Mapped, shift: u32) {
    for token in &mut lexed.tokens {
        token.spelling = Span { start: token.span.start + shift, end: token.span.end + shift };
        token.span = mapped.origin(token.span.range());
    }
    lexed.comments.retain(|comment| mapped.is_copy(comment.span.range()));
    let labels = lexed.diagnostics.iter_mut().flat_map(|error| &mut error.labels);
    let spans = lexed.comments.iter_mut().map(|comment| &mut comment.span);
    for span in spans.chain(labels.map(|label| &mut label.span)) {
        *span = mapped.origin(span.range());
    }
}
