//! Tests that come as syntax trees.

use hfl_load::{LoadError, Loader};
use hfl_syntax::SourceFile;
use hfl_syntax::ast::{Expr, NodeId, QualifiedName};
use hfl_syntax::visit::VisitMut;
use hfl_types::Goal;

use crate::lists::{code, outside};
use crate::misfit::Misfit;
use crate::plan::{Expects, Plan, Single};

/// A test that was generated from a reference solution, and suits any other solution.
#[derive(Clone, Debug)]
pub struct GeneratedTest {
    name: String,
    function: String,
    readings: Vec<Expr>,
}

impl GeneratedTest {
    /// The first of the `readings` that type-checks is the test. They are hfl's own trees, which any
    /// release may change. Only the names of the code under test stand in them without a qualifier.
    pub fn new(name: String, function: String, readings: Vec<Expr>) -> Self {
        Self { name, function, readings }
    }

    /// The call, and what it should give.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The function that it tests.
    pub fn function(&self) -> &str {
        &self.function
    }
}

pub(crate) fn add(
    plan: &mut Plan,
    loader: &mut Loader,
    tests: &[GeneratedTest],
) -> Result<(), LoadError> {
    let (modules, is_submitted) = code(loader)?;
    let source = SourceFile::new("<generated>", "import Prelude ()");
    let outside = outside(loader, &source)?;
    let view = |&index: &usize| {
        let module = &loader.modules()[index];
        (module.checked.seen_from(loader.world(), &outside, |_| true), module.syntax.next_id)
    };
    let scopes: Vec<_> = modules.iter().map(view).collect();
    for GeneratedTest { name, function, readings } in tests {
        let wanted = QualifiedName::plain(function.as_str());
        let home = scopes.iter().find(|(scope, _)| scope.lookup(loader.world(), &wanted).is_some());
        let (scope, first_id) = home.unwrap_or(&scopes[0]);
        let mut add = |reading: &Expr| {
            let mut reading = reading.clone();
            Renumbering(*first_id).visit_expr(&mut reading);
            loader.add_expression_in(scope, &source, reading, &Goal::Value)
        };
        let first = add(&readings[0]);
        let test = match readings[1..]
            .iter()
            .fold(first, |test, it| test.or_else(|error| add(it).or(Err(error))))
        {
            Ok(test) => test,
            Err(error) if is_submitted => {
                plan.refuse(loader, &outside, Misfit { name: wanted.name, error })
            }
            Err(error) => return Err(error),
        };
        plan.singles.push(Single { name: name.clone(), test: Ok(test), expects: Expects::Verdict });
    }
    Ok(())
}

/// Gives a tree ids that the module has not used.
struct Renumbering(NodeId);

impl VisitMut for Renumbering {
    fn visit_id(&mut self, id: &mut NodeId) {
        *id = self.0.fresh();
    }
}
