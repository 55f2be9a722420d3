//! What a file's tokens say of its place in a package. No syntax error can get in the way.

use crate::ast::CommentKind;
use crate::lexer::{Kind, Token, lex};
use crate::{Extensions, Name, SourceFile};

pub(super) struct Outline {
    pub name: Name,
    pub imports: Vec<Name>,
    pub defines_main: bool,
    pub discovers_specs: bool,
}

impl Outline {
    pub fn of(source: &SourceFile) -> Self {
        let text = source.code();
        let lexed = lex(&text, 0, Extensions::default());
        let tokens = &lexed.tokens;
        let spelling = |token: &Token| &text[token.span.range()];
        let module_after = |index: usize| {
            let name = tokens[index + 1..]
                .iter()
                .find(|it| !matches!(it.kind, Kind::VarId | Kind::String))?;
            (name.kind == Kind::ConId).then(|| Name::from(spelling(name)))
        };
        let has_header = tokens[0].kind == Kind::Module;
        let header_end = tokens.iter().position(|it| has_header && it.kind == Kind::Where);
        let top_column = tokens[header_end.map_or(0, |end| end + 1)].column;
        Self {
            name: has_header.then(|| module_after(0)).flatten().unwrap_or_else(|| "Main".into()),
            imports: (0..tokens.len())
                .filter(|&index| tokens[index].kind == Kind::Import)
                .filter_map(module_after)
                .collect(),
            defines_main: tokens.iter().any(|it| it.column == top_column && spelling(it) == "main"),
            discovers_specs: lexed.comments.iter().any(|comment| {
                comment.kind == CommentKind::Pragma
                    && text[comment.span.range()].contains("hspec-discover")
            }),
        }
    }

    /// Whether it imports a framework that runs tests from `main`.
    pub fn imports_runner(&self) -> bool {
        let runners =
            ["Test.Hspec", "Test.HUnit", "Test.Tasty", "Test.QuickCheck", "Test.Framework"];
        self.imports.iter().any(|import| runners.iter().any(|runner| import.starts_with(runner)))
    }
}
