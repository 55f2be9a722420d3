//! What a file's tokens say of its place in a package. No syntax error can get in the way.

use crate::lexer::{Kind, LexedFile, Token, ghc_options, lex, lex_file};
use crate::{Extensions, Name, SourceFile};

#[derive(Debug)]
pub(super) struct Outline {
    pub name: Name,
    pub imports: Vec<Name>,
    pub defines_main: bool,
    /// Whether it has `prop_` functions, or examples in its comments.
    pub has_tests: bool,
    /// Its own options for GHC.
    pub options: Vec<String>,
}

impl Outline {
    pub fn of(source: &SourceFile, defaults: Extensions) -> Self {
        let LexedFile { text, lexed, .. } = lex_file(source, defaults).unwrap_or_else(|_| {
            let text = source.code();
            LexedFile { lexed: lex(&text, 0, defaults), text, preprocessed: Vec::new() }
        });
        let tokens = &lexed.tokens;
        let spelling = |token: &Token| &text[token.spelling.range()];
        let module_after = |index: usize| {
            let name = tokens[index + 1..]
                .iter()
                .find(|it| !matches!(it.kind, Kind::VarId | Kind::String))?;
            (name.kind == Kind::ConId).then(|| Name::from(spelling(name)))
        };
        let has_header = tokens[0].kind == Kind::Module;
        let header_end = tokens.iter().position(|it| has_header && it.kind == Kind::Where);
        let top_column = tokens[header_end.map_or(0, |end| end + 1)].column;
        let top_level = || tokens.iter().filter(|it| it.column == top_column).map(spelling);
        let mut comments = lexed.comments.iter().map(|comment| &text[comment.span.range()]);
        Self {
            name: has_header.then(|| module_after(0)).flatten().unwrap_or_else(|| "Main".into()),
            imports: (0..tokens.len())
                .filter(|&index| tokens[index].kind == Kind::Import)
                .filter_map(module_after)
                .collect(),
            defines_main: top_level().any(|name| name == "main"),
            has_tests: top_level().any(|name| name.starts_with("prop_"))
                || comments.any(|comment| comment.contains(">>>") || comment.contains("prop>")),
            options: ghc_options(&text, &lexed),
        }
    }

    pub fn imports_any(&self, prefixes: &[&str]) -> bool {
        self.imports.iter().any(|import| prefixes.iter().any(|prefix| import.starts_with(prefix)))
    }

    /// Whether it imports a framework that runs tests from `main`.
    pub fn imports_runner(&self) -> bool {
        self.imports_any(&[
            "Test.Hspec",
            "Test.HUnit",
            "Test.Tasty",
            "Test.QuickCheck",
            "Test.Framework",
            "Hedgehog",
        ])
    }
}

/// What follows an option, as in `-pgmF hspec-discover` or `-optF--no-main`, each time it is given.
pub(super) fn operands<'a>(
    options: impl IntoIterator<Item = &'a String>,
    option: &str,
) -> Vec<&'a str> {
    let (mut options, mut operands) = (options.into_iter(), Vec::new());
    while let Some(rest) = options.find_map(|it| it.strip_prefix(option)) {
        let rest = rest.strip_prefix('=').unwrap_or(rest);
        operands.extend(if rest.is_empty() {
            options.next().map(|it| &it[..])
        } else {
            Some(rest)
        });
    }
    operands
}
