//! Running each test of each test program in a process of its own.

use std::fs;
use std::path::Path;
use std::process::Command;

use hfl_eval::Outcome;
use hfl_syntax::Package;
use hfl_system::Finished;
use hfl_test::{Engine, Resource, Selection, Test, TestRun};
use rayon::prelude::*;

use crate::build::{Builder, choose_tool};
use crate::counters::Counters;
use crate::framework::{Framework, Invocation};
use crate::hpc::{ModuleTicks, read_tix};
use crate::scratch::Scratch;
use crate::{Driver, GhcError};

/// How a program built by GHC exits when it passes its heap limit.
const HEAP_EXHAUSTED: i32 = 251;

impl Engine for Driver<'_> {
    type Error = GhcError;

    fn run(&self, package: &Package, tests: &Selection, _: bool) -> Result<TestRun, GhcError> {
        match tests {
            Selection::Discover | Selection::Suites => run_tests(package, *self),
            _ => Err(GhcError::NotASuite),
        }
    }
}

/// Builds the package and runs its tests, recording what each evaluates.
fn run_tests(package: &Package, ghc: Driver) -> Result<TestRun, GhcError> {
    let tool = ghc.settings.tool.map_or_else(|| choose_tool(package), Ok)?;
    let scratch = Scratch::new(package, tool)?;
    let mut counters = Counters::new(package, &scratch)?;
    let mut run = TestRun::default();
    let mut unusable = Vec::new();
    for path in (Builder { ghc, tool, scratch: &scratch }).build(package)? {
        let program = TestProgram { path: &path, ghc, scratch: &scratch };
        let Some(framework) = Framework::of(&program.run(&["--help"])?.0.output) else {
            unusable.push(program.error("it has neither's options"));
            continue;
        };
        let (listing, ticks) = program.run(framework.listing())?;
        if !listing.succeeded() {
            return Err(program.error(&format!("listing them failed:\n{}", listing.last_words())));
        }
        let invocations = framework.invocations(&listing.output);
        counters.start(&ticks.ok_or_else(|| GhcError::Coverage(program.name()))?, &invocations)?;
        let run_one = |invocation| {
            let (test, ticks) = program.run_test(framework, invocation)?;
            Ok((test, ticks.map(|ticks| counters.covered(&ticks))))
        };
        let results: Result<Vec<_>, GhcError> = invocations.par_iter().map(run_one).collect();
        for (test, covered) in results? {
            if covered.is_none() {
                run.notes.push(format!("`{}` ended without saving its coverage.", test.name));
            }
            let row = covered.filter(|_| test.outcome != Outcome::Skipped);
            let passed = test.outcome == Outcome::Passed;
            run.record(test, row.map(|covered| (passed, covered)));
        }
    }
    if run.tests.is_empty() && !unusable.is_empty() {
        return Err(unusable.swap_remove(0));
    }
    run.notes.extend(unusable.iter().map(|error| format!("Left out a suite: {error}.")));
    run.elements = counters.elements;
    Ok(run)
}

struct TestProgram<'a> {
    path: &'a Path,
    ghc: Driver<'a>,
    scratch: &'a Scratch,
}

impl TestProgram<'_> {
    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn error(&self, problem: &str) -> GhcError {
        GhcError::Framework { suite: self.name(), problem: problem.to_owned() }
    }

    fn run(
        &self,
        arguments: &[impl AsRef<std::ffi::OsStr>],
    ) -> Result<(Finished, Option<Vec<ModuleTicks>>), GhcError> {
        let folder = tempfile::tempdir_in(self.scratch.work(""))?;
        let tix = folder.path().join("run.tix");
        let mut command = Command::new(self.path);
        // The clock tick is shortened because a threaded program waits for one before it exits.
        command.args(["+RTS", "-M2g", "-V0.001", "-RTS", "--RTS"]).args(arguments);
        // Test names pass through the command line and the output, so both must be UTF-8.
        command.current_dir(&self.scratch.root).env("HPCTIXFILE", &tix).env("LC_ALL", "C.UTF-8");
        let finished = self.ghc.run_program(command, self.ghc.settings.time_limit)?;
        Ok((finished, fs::read_to_string(tix).ok().and_then(|text| read_tix(&text))))
    }

    fn run_test(
        &self,
        framework: Framework,
        Invocation { name, arguments }: &Invocation,
    ) -> Result<(Test, Option<Vec<ModuleTicks>>), GhcError> {
        let (finished, ticks) = self.run(arguments)?;
        let exhausted = |resource, reason: String| {
            let mut test = Test::new(name.clone(), Outcome::Failed);
            (test.exhausted, test.reason) = (Some(resource), Some(reason));
            test
        };
        let test = match finished.status {
            None => {
                let seconds = self.ghc.settings.time_limit.as_secs_f64();
                exhausted(Resource::Time, format!("did not finish within {seconds} s"))
            }
            Some(status) if status.code() == Some(HEAP_EXHAUSTED) => {
                exhausted(Resource::Memory, "ran out of memory".to_owned())
            }
            Some(_) if framework.ran_nothing(&finished.output) => {
                return Err(
                    self.error(&format!("it lists `{name}`, but does not run it by that name"))
                );
            }
            Some(status) => {
                framework.result(name, status.success(), &self.scratch.conceal(&finished.output))
            }
        };
        Ok((test, ticks))
    }
}
