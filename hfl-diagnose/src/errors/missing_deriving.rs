//! A new type has no instances until it derives them.

use hfl_syntax::ast::{Data, DeclKind};
use hfl_syntax::{Class, Diagnostic, Span};

use super::{Kind, Rejected};
use crate::diagnosis::Lesson;
use crate::spelling::at;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-deriving",
        title: "A new type has no instances until it derives them",
        text: "`show`, `==`, `<` and `[a .. b]` work only on types that have the class's instance. \
            A `deriving` clause after the declaration asks the compiler to write it.",
        wrong: "
data Suit = Hearts | Spades

same :: Suit -> Suit -> Bool
same a b = a == b
",
        right: "
data Suit = Hearts | Spades deriving (Eq)

same :: Suit -> Suit -> Bool
same a b = a == b
",
    },
    find,
};

const DERIVABLE: &[&str] = &["Eq", "Ord", "Show", "Read", "Enum", "Bounded", "Functor", "Foldable"];

fn find(rejected: &Rejected) -> Option<Diagnostic> {
    let errors = &rejected.error.diagnostics;
    errors.iter().all(|error| error.code == "no-instance").then_some(())?;
    let is_named = |name: &str| {
        errors
            .iter()
            .any(|it| it.message.split(|c: char| !c.is_alphanumeric()).any(|word| word == name))
    };
    let mut wanted: Vec<&str> = DERIVABLE
        .iter()
        .copied()
        .filter(|class| is_named(class) || *class == "Eq" && is_named("Ord"))
        .collect();
    let (whole, data) = rejected.syntax.decls.iter().find_map(|decl| match &decl.kind {
        DeclKind::Data(data) if is_named(&data.name.name) => Some((decl.span, data)),
        _ => None,
    })?;
    let source = &rejected.error.file;
    let derived: Vec<&str> = data.deriving.iter().map(|it| source.slice(it.class.span)).collect();
    wanted.retain(|class| !derived.contains(class));
    let clause = format!("deriving ({})", [derived, wanted.clone()].concat().join(", "));
    let edit = (old_clause(rejected, whole, data).unwrap_or(at(whole.end)), format!(" {clause}"));
    (!wanted.is_empty() && rejected.errors_with(&vec![edit]) < errors.len()).then_some(())?;
    let message = format!("`{}` has no instance of `{}`", data.name.name, wanted.join("` or `"));
    let diagnostic = Diagnostic::new(Class::Type, KIND.lesson.code, errors[0].span(), message);
    let diagnostic = diagnostic.here("this needs it").label(data.name.span, "declared here");
    Some(diagnostic.note(format!("End the declaration of `{}` with `{clause}`.", data.name.name)))
}

fn old_clause(rejected: &Rejected, whole: Span, data: &Data) -> Option<Span> {
    let before =
        rejected.error.file.slice(Span { end: data.deriving.first()?.class.span.start, ..whole });
    Some(Span { start: whole.start + before.rfind("deriving")? as u32, ..whole })
}
