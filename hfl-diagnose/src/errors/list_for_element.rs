//! The case for the empty list gives a list where the others give an element.

use hfl_syntax::ast::{Body, Clause, DeclKind, ExprKind, PatternKind};
use hfl_syntax::{Class, Diagnostic};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::subject::{bare, results};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "list-for-element",
        title: "The case for the empty list gives a list where the others give an element",
        text: "Every clause of a function has the same result type. A function that picks an \
            element has none to give for `[]`, and `[]` itself is no element. Give a neutral \
            value, return a `Maybe`, or call `error`.",
        wrong: "
highest :: [Int] -> Int
highest [] = []
highest [h] = h
highest (h : hs) = max h (highest hs)
",
        right: r#"
highest :: [Int] -> Int
highest [] = error "no heights"
highest [h] = h
highest (h : hs) = max h (highest hs)
"#,
    },
    find,
};

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let blamed = rejected.blamed?;
    let decl = rejected.syntax.decls.iter().find(|decl| decl.span.contains(blamed))?;
    let DeclKind::Function(function) = &decl.kind else { return None };
    let is_base_case = |clause: &&Clause| {
        matches!(&clause.rhs.body, Body::Plain(body) if body.span == blamed && matches!(&body.kind, ExprKind::List(it) if it.is_empty()))
            && clause
                .patterns
                .iter()
                .any(|it| matches!(&it.kind, PatternKind::List(it) if it.is_empty()))
    };
    function.clauses.iter().find(is_base_case)?;
    // Another clause must give an element of its list as it is.
    let gives_element = |clause: &&Clause| {
        let source = &rejected.error.file;
        let elements = clause.patterns.iter().filter_map(|it| match &bare(it).kind {
            PatternKind::List(parts) | PatternKind::Con(_, parts) => parts.first(),
            _ => None,
        });
        let elements: Vec<&str> = elements.map(|it| source.slice(it.span)).collect();
        results(clause).iter().any(|result| elements.contains(&source.slice(result.span)))
    };
    let other = function.clauses.iter().find(gives_element)?;
    (rejected.errors_with(&vec![(blamed, "error \"empty list\"".into())]) == 0).then_some(())?;
    let message = "this clause gives a list, but the other clauses give one element";
    let diagnostic = Diagnostic::new(Class::Type, KIND.lesson.code, blamed, message)
        .label(other.span, "this gives an element");
    Some(diagnostic.note("An empty list has no element to give. Return a `Maybe`, or write `error \"empty list\"` here."))
}
