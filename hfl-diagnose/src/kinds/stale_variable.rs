//! A variable never changes.

use hfl_syntax::Span;
use hfl_syntax::ast::{Decl, DeclKind, Expr};
use hfl_types::{LocalVariable, Resolution};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "stale-variable",
        title: "A variable never changes",
        text: "`Map.insert`, a record update and `xs ++ [x]` make a new value and leave the old \
            one as it was. What comes next must use the new value's name.",
        wrong: "
-- | >>> restock [1] 2
-- 3
restock :: [Int] -> Int -> Int
restock crates extra = sum crates
  where
    crates' = extra : crates
",
        right: "
-- | >>> restock [1] 2
-- 3
restock :: [Int] -> Int -> Int
restock crates extra = sum crates'
  where
    crates' = extra : crates
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let facts = &subject.module.checked.facts;
    let local = |expr: &Expr| match facts.resolution(expr.id)? {
        Resolution::Local(index) => Some(&facts.variables()[index as usize]),
        Resolution::Value(_) => None,
    };
    let mut found = Vec::new();
    for (new, definition) in definitions(subject) {
        let Some(unit) = subject.unit(definition) else { continue };
        let uses = || subject.within(unit.decl.span).filter_map(|expr| Some((expr, local(expr)?)));
        let is_made_from = |old: &LocalVariable| {
            old.scheme.ty == new.scheme.ty
                && uses().any(|(expr, it)| it.span == old.span && definition.contains(expr.span))
        };
        let sees_new = |expr: &Expr| {
            !definition.contains(expr.span) && facts.in_scope(expr.id).any(|it| it.span == new.span)
        };
        if uses().any(|(_, it)| it.span == new.span) {
            continue;
        }
        let stale: Vec<_> =
            uses().filter(|&(expr, old)| sees_new(expr) && is_made_from(old)).collect();
        let renamed = |&(expr, _): &(&Expr, _)| (expr.span, new.name.to_string());
        for one in &stale {
            let (old, name, line) = (&one.1.name, &new.name, subject.line(definition));
            let message = format!(
                "This is still the old `{old}`, since a variable never changes. The new value is `{name}`, from line {line}, and nothing uses it."
            );
            let finding = Finding::hunch(one.0.span, message).rewrite(name.to_string());
            let is_first_of_many = stale.len() > 1 && one.0.id == stale[0].0.id;
            found.push(finding.edits(stale.iter().filter(|_| is_first_of_many).map(renamed)));
        }
    }
    found
}

/// The variables that a `let` or a `where` defines, each with its definition.
fn definitions<'a>(subject: &Subject<'a>) -> impl Iterator<Item = (&'a LocalVariable, Span)> {
    subject.module.checked.facts.variables().iter().filter_map(|variable| {
        let defines = |decl: &&&Decl| match &decl.kind {
            DeclKind::Function(_) => decl.id == variable.binder,
            DeclKind::Pattern(pattern, _) => pattern.span.contains(variable.span),
            _ => false,
        };
        let later = subject.decls.partition_point(|decl| decl.span.start <= variable.span.start);
        Some((variable, subject.decls[..later].last().filter(defines)?.span))
    })
}
