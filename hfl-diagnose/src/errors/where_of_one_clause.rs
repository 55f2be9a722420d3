//! A `where` belongs to one clause.

use hfl_syntax::Diagnostic;
use hfl_syntax::ast::{Decl, DeclKind};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "where-of-one-clause",
        title: "A `where` belongs to one clause",
        text: "The definitions after `where` are visible in the guards and results of the equation \
            that they follow, and in no other. To share them, make the equations the \
            alternatives of one `case`.",
        wrong: "
fee :: Bool -> Int -> Int
fee True minutes = hours
fee False minutes = 3 * hours
  where
    hours = minutes `div` 60
",
        right: "
fee :: Bool -> Int -> Int
fee isResident minutes = case isResident of
  True -> hours
  False -> 3 * hours
  where
    hours = minutes `div` 60
",
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let error = rejected.error.diagnostics.first().filter(|it| it.code == "not-in-scope")?;
    let name = rejected.error.file.slice(error.span()).trim_matches('`');
    let function = rejected.syntax.decls.iter().find(|decl| decl.span.contains(error.span()))?;
    let DeclKind::Function(function) = &function.kind else { return None };
    let others = function.clauses.iter().filter(|clause| !clause.span.contains(error.span()));
    let mut defined = others.flat_map(|clause| &clause.rhs.bindings).flat_map(Decl::defined_values);
    let definition = defined.find(|ident| ident.name == name)?;
    let message =
        format!("`{name}` is defined in the `where` of another clause, which this one cannot see");
    let diagnostic = Diagnostic::new(error.class, KIND.lesson.code, error.span(), message);
    let diagnostic = diagnostic.label(definition.span, "only its own clause sees this");
    Some(
        diagnostic.note(
            "Join the clauses into one with `case` or guards, or define it at the top level.",
        ),
    )
}
