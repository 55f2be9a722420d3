//! A name has one definition.

use hfl_syntax::Diagnostic;
use hfl_syntax::ast::DeclKind;

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "second-definition",
        title: "A name has one definition",
        text: "A variable cannot be given a new value, a pattern cannot use a name twice to ask \
            for equal values, and two records of one module cannot share a field's name. \
            Choose another name, and compare with `==` in a guard.",
        wrong: "
same :: Int -> Int -> Bool
same a a = True
same _ _ = False
",
        right: "
same :: Int -> Int -> Bool
same a b | a == b = True
same _ _ = False
",
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let error = Some(rejected.first()).filter(|it| it.code == "defined-twice")?;
    let [again, first] = [error.labels.first()?.span, error.labels.get(1)?.span];
    let name = rejected
        .text(again)
        .split_whitespace()
        .next()
        .filter(|it| it.starts_with(char::is_lowercase))?;
    let holder = rejected.syntax.decls.iter().find(|decl| decl.span.contains(again))?;
    let (message, advice) = match &holder.kind {
        DeclKind::Data(_) => (
            format!("two definitions in one module cannot share the name `{name}`"),
            "Each field is a function too, so give this one a name of its own.".into(),
        ),
        DeclKind::Function(function)
            if function.clauses.iter().any(|it| {
                it.patterns
                    .first()
                    .zip(it.patterns.last())
                    .is_some_and(|(start, end)| start.span.to(end.span).contains(first.to(again)))
            }) =>
        {
            (
                format!("a pattern cannot use `{name}` twice to ask for equal values"),
                format!("Call the second one `{name}'`, and add the guard `| {name} == {name}'`."),
            )
        }
        _ if rejected.error.file.text()[again.start as usize + name.len()..]
            .trim_start()
            .starts_with("= ") =>
        {
            (
                format!("`{name}` has a value already, and a variable never changes"),
                format!("Give the new value a new name, such as `{name}'`."),
            )
        }
        _ => return None,
    };
    Some(
        rejected
            .advice(&KIND, again, message)
            .here("again here")
            .label(first, "first here")
            .note(advice),
    )
}
