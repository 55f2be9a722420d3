//! Classmates who pass, as each other's references. What this finds changes no mark.

use std::collections::{BTreeMap, BTreeSet};

use hfl_explore::{Bound, Example, Keep, explore};
use hfl_locate::{Outcome, Test};
use hfl_syntax::ast::Decl;
use hfl_syntax::{Package, parse_module};
use rayon::prelude::*;

use crate::grader::Grader;
use crate::intake::Entry;
use crate::model::run_only;

/// How many submissions are compared, and the steps that each comparison and each test gets.
const MOST_COMPARED: usize = 48;
const STEPS: u64 = 1_500_000;
/// "Nearly all" leaves out at most one in so many.
const ONE_IN: usize = 4;
const MOST_NOTES: usize = 5;
const VALUE_WIDTH: usize = 60;

pub(crate) fn missing_tests<'a>(
    grader: &Grader,
    passed: impl Iterator<Item = &'a Entry>,
) -> Vec<String> {
    let fit = |entry: &'a Entry| {
        Some((&*entry.student, grader.task.fit(entry.read().ok()?).ok()?.package))
    };
    let passed = passed.filter(|_| grader.options.against.is_none());
    let class: Vec<(&str, Package)> = passed.take(MOST_COMPARED).filter_map(fit).collect();
    if class.len() < ONE_IN {
        return Vec::new();
    }
    let examples = disputed(grader, &class);
    let tests: Vec<_> = examples.iter().filter_map(|example| example.test.clone()).collect();
    let answers = class.par_iter().filter_map(|(student, package)| {
        Some((*student, run_only(&tests, package, grader.plain_options(), STEPS).ok()?))
    });
    let answers: Vec<(&str, Vec<Test>)> = answers.collect();

    let (mut notes, mut told) = (Vec::new(), BTreeSet::new());
    for (index, example) in examples.iter().enumerate() {
        let mut camps = camps(answers.iter().map(|(student, tests)| (*student, &tests[index])));
        let Some((usual, most)) = camps.pop() else { continue };
        let others: Vec<&str> = camps.iter().flat_map(|(_, students)| students.clone()).collect();
        let count = most.len() + others.len();
        if let Some((odd, _)) = camps.last()
            && others.len() * ONE_IN <= count
            && told.insert((&example.function, others.clone()))
        {
            let (call, others) = (&example.expression, others.join(", "));
            notes.push(format!(
                "The tests lack `{call}`: {} of the {count} who pass give {usual}, but {others} gives {odd}.",
                most.len()
            ));
        }
    }
    notes.truncate(MOST_NOTES);
    notes
}

/// The smallest calls on which someone differs from the first of the class.
fn disputed(grader: &Grader, class: &[(&str, Package)]) -> Vec<Example> {
    let first = &class[0].1.files()[0];
    let mut options = hfl_explore::Options::against(&first.source, &grader.options.monitor);
    let declarations = parse_module(&first.source, first.extensions).module.decls;
    let defined = declarations.iter().flat_map(Decl::defined_values).map(|it| it.name);
    options.except =
        defined.filter(|name| !grader.task.names().contains(name)).map(Into::into).collect();
    (options.bound, options.keep) = (Bound::Steps(STEPS), Keep::Failing);
    options.finite_inputs = true;
    let found = class[1..].iter().filter_map(|(_, package)| explore(package, &options).ok());
    let mut examples: Vec<Example> = found.flat_map(|it| it.suite.examples).collect();
    examples.retain(|example| example.fails && example.test.is_some());
    examples.sort_by_key(|example| (example.expression.len(), example.expression.clone()));
    examples.dedup_by(|a, b| a.expression == b.expression);
    examples
}

/// Who gives each answer, the commonest last. Those who are merely slow give none.
fn camps<'a>(
    results: impl Iterator<Item = (&'a str, &'a Test)> + Clone,
) -> Vec<(String, Vec<&'a str>)> {
    let firsts =
        results.clone().find_map(|(_, test)| test.expected.as_deref()).unwrap_or("a result");
    let mut camps = BTreeMap::<String, Vec<&str>>::new();
    for (student, test) in results.filter(|(_, test)| test.exhausted.is_none()) {
        let answer = match test.outcome {
            Outcome::Passed => firsts,
            _ => test.actual.as_deref().unwrap_or("an error"),
        };
        camps.entry(answer.to_owned()).or_default().push(student);
    }
    let shorten =
        |(answer, students): (String, _)| (answer.chars().take(VALUE_WIDTH).collect(), students);
    let mut camps: Vec<(String, Vec<&str>)> = camps.into_iter().map(shorten).collect();
    camps.sort_by_key(|(_, students)| students.len());
    camps
}
