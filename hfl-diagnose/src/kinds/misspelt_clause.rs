//! A clause with a misspelt name defines another function.

use hfl_syntax::ast::DeclKind;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::Finding;
use crate::subject::{Function, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "misspelt-clause",
        title: "A clause with a misspelt name defines another function",
        text: "Neighbouring clauses make one function only if their names are exactly the same. \
            One that is misspelt is a new function that nothing calls, and the case that it \
            was to handle is missing.",
        wrong: "
-- | >>> factorial 3
-- 6
factorial :: Integer -> Integer
factorial n | n > 0 = n * factorial (n - 1)
factorail 0 = 1
",
        right: "
-- | >>> factorial 3
-- 6
factorial :: Integer -> Integer
factorial n | n > 0 = n * factorial (n - 1)
factorial 0 = 1
",
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut functions = subject.functions.clone();
    functions.sort_by_key(|it| (subject.column(it.decl.span), it.decl.span));
    let pairs = functions.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
    pairs.filter_map(|(stray, meant)| misspelt(subject, stray, meant)).collect()
}

fn misspelt(subject: &Subject, stray: Function, meant: Function) -> Option<Finding> {
    let (DeclKind::Function(written), [clause]) = (&stray.decl.kind, stray.clauses) else {
        return None;
    };
    let arity = clause.patterns.len();
    let is_alike = arity > 0
        && arity == meant.clauses[0].patterns.len()
        && (1..=2).contains(&strsim::osa_distance(stray.name, meant.name));
    let everywhere = subject.module.syntax.decls.iter().map(|decl| decl.span);
    if !is_alike || everywhere.flat_map(|it| subject.recursions(stray, it)).next().is_some() {
        return None;
    }
    let (wrong, right) = (stray.name, meant.name);
    let message = format!(
        "`{wrong}` is spelt differently from `{right}`, so this clause defines another function, which nothing calls."
    );
    Some(
        Finding::hunch(written.name.span, message)
            .rewrite(right.to_string())
            .reach([meant.decl.span]),
    )
}
