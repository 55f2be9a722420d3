//! `<-` runs an action, and `let` only gives a name.

use hfl_syntax::ast::{Body, Decl, DeclKind, Expr, ExprKind, Statement, StatementKind};
use hfl_syntax::{Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::quoted;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "let-or-bind",
        title: "`<-` runs an action, and `let` only gives a name",
        text: "In a `do` block, `line <- getLine` runs the action and names its result. `let n = \
            length line` names a plain value. `let line = getLine` would name the action \
            itself, and `n <- length line` has nothing to run.",
        wrong: r#"
main :: IO ()
main = do
  let name = getLine
  putStrLn ("Hello, " ++ name)
"#,
        right: r#"
main :: IO ()
main = do
  name <- getLine
  putStrLn ("Hello, " ++ name)
"#,
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let blamed = rejected.blamed?;
    let exprs = rejected.exprs();
    let statements = exprs.iter().flat_map(|expr| match &expr.kind {
        ExprKind::Do(statements) => &statements[..],
        _ => &[],
    });
    // The statement itself is blamed, or a use of its name.
    let is_involved = |statement: &Statement, name: Span| {
        statement.span.contains(blamed) || rejected.text(blamed) == rejected.text(name)
    };
    statements.into_iter().find_map(|statement| {
        let (name, value, [before, between], message) = match &statement.kind {
            StatementKind::Bind(pattern, value) => (
                pattern.span,
                value,
                ["let ", " = "],
                "this is a plain value, so there is no action for `<-` to run",
            ),
            StatementKind::Let(decls) => {
                let (name, value) = definition(decls)?;
                (name, value, ["", " <- "], "`let` names this action without running it")
            }
            _ => return None,
        };
        let start = format!("{before}{}{between}", rejected.text(name));
        let edit = (Span { end: value.span.start, ..statement.span }, start.clone());
        (is_involved(statement, name) && rejected.is_mended_by([edit])).then_some(())?;
        let new = quoted(&(start + rejected.text(value.span)));
        Some(rejected.advice(&KIND, statement.span, message).note(format!("Write {new}.")))
    })
}

/// The two sides of a lone definition that has no parameters.
fn definition(decls: &[Decl]) -> Option<(Span, &Expr)> {
    let (name, rhs) = match &decls.first().filter(|_| decls.len() == 1)?.kind {
        DeclKind::Function(function) if function.clauses[0].patterns.is_empty() => {
            (function.name.span, &function.clauses[0].rhs)
        }
        DeclKind::Pattern(pattern, rhs) => (pattern.span, &**rhs),
        _ => return None,
    };
    if let Body::Plain(value) = &rhs.body { Some((name, value)) } else { None }
}
