//! A name in a pattern binds a new variable, and compares with nothing.

use hfl_syntax::ast::{Body, Clause, Pattern, QualifiedName};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Edits, Finding, Standing};
use crate::spelling::at;
use crate::subject::{Subject, bare, results, variable};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "shadowed-constant",
        title: "A name in a pattern binds a new variable, and compares with nothing",
        text: "Only constructors and literals test a value. A lower-case name in a pattern matches \
            everything, and hides any constant or parameter of that name. To compare with one, \
            use a guard.",
        wrong: r#"
limit :: Int
limit = 10

-- | >>> verdict 3
-- "room left"
verdict :: Int -> String
verdict n = case n of
  limit -> "full"
  _ -> "room left"
"#,
        right: r#"
limit :: Int
limit = 10

-- | >>> verdict 3
-- "room left"
verdict :: Int -> String
verdict n = case n of
  value | value == limit -> "full"
  _ -> "room left"
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for &(whole, clauses) in &subject.matches {
        let earlier = &clauses[..clauses.len().saturating_sub(1)];
        let patterns = earlier.iter().flat_map(|clause| &clause.patterns);
        found.extend(patterns.filter_map(|it| Some(uncapitalised(subject, it)?.reach([whole]))));
        let shadows: Vec<(&Clause, &Pattern)> =
            earlier.iter().filter_map(|clause| Some((clause, shadow(subject, clause)?))).collect();
        let Some(&(clause, pattern)) = shadows.first() else { continue };
        let name = subject.text(pattern.span);
        let hides_the_rest = clause.patterns.iter().all(|it| variable(it).is_some());
        let standing = if hides_the_rest { Standing::Warning } else { Standing::Hunch };
        let message = format!(
            "`{name}` here is a new variable that matches every value. It hides the other `{name}`, and does not compare with it."
        );
        let value = subject.unused_name("value");
        let edits =
            shadows.iter().flat_map(|&(clause, pattern)| guarded(subject, clause, pattern, &value));
        let advice = format!("Compare in a guard: `{value} | {value} == {name}`.");
        found.push(
            Finding::new(standing, pattern.span, message)
                .advice(advice)
                .edits(edits)
                .reach([whole]),
        );
    }
    found
}

/// A variable of an unguarded clause that is named as a constant around it is.
fn shadow<'a>(subject: &Subject, clause: &'a Clause) -> Option<&'a Pattern> {
    let Body::Plain(_) = clause.rhs.body else { return None };
    let checked = &subject.module.checked;
    let hides = |pattern: &&Pattern| {
        let Some(name) = variable(pattern) else { return false };
        let around = checked.facts.in_scope(results(clause)[0].id);
        let is_local =
            around.filter(|it| it.name == *name).any(|it| !clause.span.contains(it.span));
        let is_constant = match checked.lookup(subject.world, &QualifiedName::plain(name.clone())) {
            Some(hfl_types::Value::Global(global)) => {
                let ty = &subject.world.global(global).scheme.ty;
                Some(ty) == checked.facts.type_of(pattern.id)
            }
            _ => false,
        };
        is_local || is_constant
    };
    clause.patterns.iter().map(bare).find(hides)
}

fn guarded(subject: &Subject, clause: &Clause, pattern: &Pattern, value: &str) -> Edits {
    let end = clause.patterns[clause.patterns.len() - 1].span.end;
    let guard = format!(" | {value} == {}", subject.text(pattern.span));
    vec![(pattern.span, value.into()), (at(end), guard)]
}

/// A variable that is named as a constructor of its type is, but for the capital.
fn uncapitalised(subject: &Subject, pattern: &Pattern) -> Option<Finding> {
    let (name, world) = (variable(pattern)?, subject.world);
    let tycon = subject.module.checked.facts.type_of(pattern.id)?.head()?;
    let mut constructors = world.tycon(tycon).constructors().map(|con| world.con(con));
    let meant = &constructors
        .find(|con| con.fields.is_empty() && con.name.eq_ignore_ascii_case(name))?
        .name;
    let message = format!(
        "With a small letter, `{name}` is a new variable that matches every value, not the constructor `{meant}`."
    );
    Some(Finding::hunch(pattern.span, message).rewrite(meant.to_string()))
}
