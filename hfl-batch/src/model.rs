//! Grading by a reference solution, with the same tests for everyone.

use std::path::Path;

use hfl_explore::{Example, Keep, explore};
use hfl_locate::{
    Error, GeneratedTest, Located, Monitor, Options, Outcome, Repair, Resource, Test, Tests,
};
use hfl_syntax::ast::Decl;
use hfl_syntax::{Extensions, Package, PackageFile, Role, SourceFile, parse_module};
use hfl_types::{Uses, components};

use crate::Assignment;
use crate::fitting::Task;

/// The steps after which a test with a large input counts as too slow to judge.
const PATIENCE: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Model {
    /// The search for differences from the reference.
    search: hfl_explore::Options,
    /// The tests that cover the reference.
    examples: Vec<Example>,
    /// The functions of the task for which there is none.
    untested: Vec<String>,
}

impl Model {
    pub fn new(
        source: &SourceFile,
        monitor: &Monitor,
        assignment: &Assignment,
    ) -> Result<Self, Error> {
        let mut search = hfl_explore::Options::against(source, monitor);
        search.finite_inputs = true;
        search.except = helpers(source);
        search.except.retain(|name| assignment.points.iter().all(|(key, _)| key != name));
        // Loaded under its own path, so that an error in it is shown there.
        hfl_load::Program::load(&Package::from_sources([source.clone()]))?;
        let name = source.path().file_name().unwrap_or_default();
        let copy = SourceFile::new(Path::new("<reference>").join(name), source.text());
        let copy = Package::from_files(None, vec![PackageFile::new(copy, Role::Code)]);
        let found = explore(&copy, &search)?;
        search.keep = Keep::Failing;
        let mut examples = found.suite.examples;
        examples.retain(|example| example.test.is_some());
        examples.sort_by_key(|example| {
            found.functions.iter().position(|it| it.name == example.function)
        });
        let mut untested: Vec<String> = found.functions.into_iter().map(|it| it.name).collect();
        untested.retain(|name| examples.iter().all(|example| example.function != *name));
        Ok(Self { search, examples, untested })
    }

    pub fn tests(&self) -> Vec<GeneratedTest> {
        tests(&self.examples)
    }

    pub fn notes(&self) -> Vec<String> {
        let helpers = self.search.except.iter().map(|name| {
            format!("Left `{name}` untested, as a helper of the reference. An export list would make it part of the task.")
        });
        let untested = self
            .untested
            .iter()
            .map(|name| format!("Left `{name}` untested: no test could be generated for it."));
        helpers.chain(untested).collect()
    }

    /// Tests that cover the reference need not cover a submission, so each function has one more,
    /// which stands for a search for differences of the submission's own.
    pub fn locate(
        &self,
        package: &Package,
        mut options: Options,
        rank: impl Fn(&Options) -> Result<Located, Error>,
    ) -> Result<Located, Error> {
        let mut functions: Vec<&str> = self.examples.iter().map(|it| &*it.function).collect();
        functions.dedup();
        let glance = run_only(&self.tests(), package, options.clone(), PATIENCE)?;
        let glance = || self.examples.iter().zip(&glance);
        let is_wrong = |function: &&str| {
            let mut own = glance().filter(|(it, _)| it.function == *function);
            own.any(|(_, test)| test.outcome == Outcome::Failed && test.exhausted.is_none())
        };
        // A function that is known to be wrong fails its further test, whatever a search finds.
        let differences =
            if functions.iter().all(is_wrong) { Vec::new() } else { self.differences(package)? };
        let difference = |function: &str| {
            differences.iter().find(|it: &&Example| it.function == function && it.test.is_some())
        };
        // A loop that is proved stops short of the budget.
        let limit = options.budget.steps.min(PATIENCE);
        let is_slow = |test: &Test| {
            test.exhausted.is_some_and(|it| it != Resource::Time || test.steps >= limit)
        };
        let slow = glance().filter(|(example, test)| !example.is_small && is_slow(test));
        let slow: Vec<_> =
            slow.filter_map(|(it, test)| Some((it.test.clone()?, test.clone()))).collect();
        let mut generated = self.tests();
        generated.retain(|test| slow.iter().all(|(it, _)| it.name() != test.name()));
        let common = generated.len();
        generated.extend(tests(functions.iter().filter_map(|function| difference(function))));

        options.generated = generated.clone();
        let mut located = rank(&options)?;
        located.repairs.retain(|repair| self.approves(repair, package));
        // The model solution has settled any doubt about them.
        (located.dispute, located.caveats) = (None, Vec::new());
        let run = &mut located.run.tests;
        let start = run.len() - generated.len();

        for (test, found) in run[start..].iter_mut().zip(&generated).skip(common) {
            let call = std::mem::replace(&mut test.name, Task::search_name(found.function()));
            test.reason =
                Some([call].into_iter().chain(test.reason.take()).collect::<Vec<_>>().join("\n"));
        }
        for (generated, mut test) in slow {
            if !is_wrong(&generated.function()) && difference(generated.function()).is_none() {
                test = Test::new(test.name, Outcome::Passed);
                test.reason =
                    Some("too slow to finish, but right wherever it did finish".to_owned());
            }
            test.rows = 0..0;
            run.push(test);
        }
        for function in functions.into_iter().filter(|function| difference(function).is_none()) {
            // The search cannot call a function that is missing, and does not see all that the common tests do.
            let own =
                run[start..].iter().zip(&generated).filter(|(_, it)| it.function() == function);
            let failed = own.map(|(test, _)| test).find(|test| test.outcome == Outcome::Failed);
            let mut test =
                failed.cloned().unwrap_or_else(|| Test::new(String::new(), Outcome::Passed));
            (test.name, test.rows) = (Task::search_name(function), 0..0);
            run.push(test);
        }
        Ok(located)
    }

    fn differences(&self, package: &Package) -> Result<Vec<Example>, Error> {
        match explore(package, &self.search) {
            Ok(found) => Ok(found.suite.examples),
            Err(hfl_explore::Error::NothingInCommon) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }

    fn approves(&self, repair: &Repair, package: &Package) -> bool {
        self.differences(&repair.applied_to(package)).is_ok_and(|found| found.is_empty())
    }
}

fn tests<'e>(examples: impl IntoIterator<Item = &'e Example>) -> Vec<GeneratedTest> {
    examples.into_iter().filter_map(|example| example.test.clone()).collect()
}

/// Runs some generated tests alone, with at most so many steps each.
pub(crate) fn run_only(
    tests: &[GeneratedTest],
    package: &Package,
    mut options: Options,
    steps: u64,
) -> Result<Vec<Test>, Error> {
    if tests.is_empty() {
        return Ok(Vec::new());
    }
    (options.tests, options.generated) = (Tests::Discover, tests.to_vec());
    options.budget.steps = options.budget.steps.min(steps);
    Ok(hfl_locate::test(package, &options)?.tests)
}

/// A reference with no export list shows its helpers too: the functions that its others use.
fn helpers(reference: &SourceFile) -> Vec<String> {
    let mut syntax = parse_module(reference, Extensions::default()).module;
    if syntax.exports.is_some() && syntax.name() != "Main" {
        return Vec::new();
    }
    let name = |decl: &Decl| match &decl.kind {
        hfl_syntax::ast::DeclKind::Function(function) => Some(function.name.name.to_string()),
        _ => None,
    };
    syntax
        .decls
        .retain(|decl| name(decl).is_some_and(|name| name != "main" && !name.starts_with("prop_")));
    let names: Vec<String> = syntax.decls.iter().filter_map(name).collect();
    let callees = |decl: &Decl| {
        let uses = Uses::of_decl(decl);
        uses.free().filter_map(|it| names.iter().position(|name| it.name.name == *name)).collect()
    };
    let calls: Vec<Vec<usize>> = syntax.decls.iter().map(callees).collect();
    let used = components(&calls).into_iter().filter(|group| {
        let mut others = (0..calls.len()).filter(|caller| !group.members.contains(caller));
        others.any(|caller| calls[caller].iter().any(|callee| group.members.contains(callee)))
    });
    used.flat_map(|group| group.members).map(|index| names[index].clone()).collect()
}
