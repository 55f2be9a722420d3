//! A definition is an equation, not an assignment.

use hfl_syntax::ast::{Body, DeclKind, Expr, ExprKind};
use hfl_syntax::with_stack;
use hfl_types::Resolution;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::{Function, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "self-definition",
        title: "A definition is an equation, not an assignment",
        text: "In `let x = x + 1`, both `x` are the new one, so its value needs itself and never \
            comes. An earlier `x` is hidden, not updated. Give the new value a new name.",
        wrong: "
-- | >>> next 1
-- 4
next :: Int -> Int
next x = let x = x + 1 in x * 2
",
        right: "
-- | >>> next 1
-- 4
next :: Int -> Int
next x = let x' = x + 1 in x' * 2
",
    },
    detectors: &[Detector::Reads(find)],
};

/// Functions that evaluate all their arguments, at the library's numbers and at lists.
const STRICT: &[&str] = &[
    "+",
    "-",
    "*",
    "/",
    "div",
    "mod",
    "negate",
    "abs",
    "succ",
    "pred",
    "max",
    "min",
    "fromIntegral",
];
const NUMBERS: &[&str] = &["Int", "Integer", "Double", "Float"];

fn find(subject: &Subject) -> Vec<Finding> {
    subject.functions.iter().filter_map(|&function| circle(subject, function)).collect()
}

fn circle(subject: &Subject, function: Function) -> Option<Finding> {
    let Function { decl, name, clauses: [clause] } = function else { return None };
    let own_use =
        subject.recursions(function, decl.span).next().filter(|_| clause.patterns.is_empty())?;
    let is_certain =
        matches!(&clause.rhs.body, Body::Plain(body) if needs(subject, body, function));
    let standing = if is_certain { Standing::Warning } else { Standing::Hunch };
    let message = format!(
        "`{name}` is defined by itself: the `{name}` on the right is this same new `{name}`, not an earlier one."
    );
    let new = subject.unused_name(name);
    let finding = Finding::new(standing, own_use.function.span, message).reach([decl.span]);
    let finding = finding.advice(format!("Give the new value another name, such as `{new}`."));
    let finding = if is_certain { finding.symptom(Symptom::NeverEnds) } else { finding };

    let facts = &subject.module.checked.facts;
    let namesakes = facts.in_scope(own_use.function.id).filter(|it| it.name == *name).count();
    let is_local = matches!(subject.resolution(own_use.function), Some(Resolution::Local(_)));
    let (true, DeclKind::Function(defined)) = (is_local && namesakes > 1, &decl.kind) else {
        return Some(finding);
    };
    let unit = subject.unit(decl.span)?.decl.span;
    let uses = subject.recursions(function, unit).map(|call| call.function.span);
    let later = uses.filter(|&span| !decl.span.contains(span));
    Some(finding.edits(later.chain([defined.name.span]).map(|span| (span, new.clone()))))
}

/// Whether evaluating an expression is sure to evaluate the variable.
fn needs(subject: &Subject, expr: &Expr, variable: Function) -> bool {
    let needs = |part| with_stack(|| needs(subject, part, variable));
    if let ExprKind::If(parts) = &expr.unparenthesised().kind {
        return needs(&parts[0]);
    }
    subject.call(expr).is_some_and(|call| {
        match (subject.library_name(call.function), &call.arguments[..]) {
            (_, []) => subject.names(call.function, variable),
            ("++", [list, _]) | ("map" | "filter", [_, list]) | ("reverse" | "tail", [list]) => {
                subject.has_type(list, &["[]"]) && needs(list)
            }
            (name, arguments) => {
                STRICT.contains(&name)
                    && subject.has_type(expr, NUMBERS)
                    && arguments.iter().any(|it| needs(it))
            }
        }
    })
}
