//! A package that has been built, and whose tests can be run again on variants of its code.

use std::time::{Duration, Instant};

use hfl_eval::Outcome;
use hfl_syntax::{Package, SourceFile};
use hfl_system::{Finished, ProcessError};
use hfl_test::{Engine, Selection, TestRun};

use crate::build::Builder;
use crate::counters::Counters;
use crate::messages::messages;
use crate::program::{Launch, Program, Run};
use crate::project::choose_tool;
use crate::scratch::Scratch;
use crate::suite::Case;
use crate::{BuildTool, Driver, GhcError, stand_ins};

/// Tests are run alone for this share of the time that the build and the suites took.
const ISOLATION_SHARE: f64 = 0.3;

impl Engine for Driver<'_> {
    type Error = GhcError;

    fn run(&self, package: &Package, tests: &Selection, cover: bool) -> Result<TestRun, GhcError> {
        self.open(package, tests)?.run(cover, Duration::ZERO)
    }
}

/// The sole use of a package's build.
pub struct Session<'a> {
    pub(crate) ghc: Driver<'a>,
    package: &'a Package,
    tool: BuildTool,
    pub(crate) scratch: Scratch,
    has_driver: bool,
    pub(crate) programs: Vec<Program>,
    /// One for each test of the last run.
    pub(crate) cases: Vec<Case>,
    notes: Vec<String>,
    start: Instant,
}

/// An error that GHC found in a variant.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    /// A position among the sources that were given.
    pub source: usize,
    /// The line on which the error starts.
    pub line: u32,
}

impl<'a> Driver<'a> {
    /// Builds a package's suites.
    pub fn open(self, package: &'a Package, tests: &Selection) -> Result<Session<'a>, GhcError> {
        if !matches!(tests, Selection::Discover | Selection::Suites) {
            return Err(GhcError::NotASuite);
        }
        let tool = self.settings.tool.map_or_else(|| choose_tool(package), Ok)?;
        let first = Session::build(self, package, tool);
        let lacks_plan = matches!(&first, Err(GhcError::Build { output, .. })
            if output.contains("Could not resolve dependencies"));
        if lacks_plan
            && self.settings.tool.is_none()
            && let Ok(mut session) = Session::build(self, package, BuildTool::Ghc)
        {
            let note =
                "cabal found no build plan, so GHC built the package with the installed libraries.";
            session.notes.push(note.to_owned());
            return Ok(session);
        }
        first.map_err(|error| match error {
            GhcError::Build { tool, output } => {
                GhcError::Build { tool, output: Finished { status: None, output }.last_words() }
            }
            other => other,
        })
    }
}

impl<'a> Session<'a> {
    fn build(ghc: Driver<'a>, package: &'a Package, tool: BuildTool) -> Result<Self, GhcError> {
        let mut scratch = Scratch::new(package, tool, ghc)?;
        let (start, mut has_driver) = (Instant::now(), true);
        let programs = loop {
            match (Builder { ghc, tool, scratch: &scratch, package }).build(has_driver) {
                Ok(programs) => break programs,
                Err(error) if scratch.is_warm && may_be_damage(&error) => scratch.clear()?,
                Err(GhcError::Build { output, .. })
                    if has_driver && stand_ins::are_blamed(&output) =>
                {
                    has_driver = false;
                }
                Err(GhcError::Build { output, .. }) => {
                    return Err(GhcError::Build { tool, output: scratch.conceal(&output) });
                }
                Err(error) => return Err(error),
            }
        };
        let note = "hfl's driver does not build with these suites, so each counts as one test.";
        let (mut notes, cases) =
            (Vec::from_iter((!has_driver).then(|| note.to_owned())), Vec::new());
        if tool == BuildTool::Ghc && package.files().iter().any(|it| it.only_runs_doctest()) {
            notes.push(
                "The suite that runs doctest was left out: it needs cabal or Stack.".to_owned(),
            );
        }
        Ok(Self { ghc, package, tool, scratch, has_driver, programs, cases, notes, start })
    }

    pub(crate) fn launch(&self, program: usize, launch: Launch) -> Result<Run, GhcError> {
        self.programs[program].run(self.ghc, &self.scratch, launch)
    }

    /// Runs every suite. With `cover`, tests are then run alone for some time, and `more_time`.
    ///
    /// After an interrupt the run has the tests so far, if one of them failed.
    pub fn run(&mut self, cover: bool, more_time: Duration) -> Result<TestRun, GhcError> {
        match self.run_suites(cover, more_time) {
            Err(GhcError::Coverage(_) | GhcError::Process(ProcessError::Start { .. }))
                if self.scratch.is_warm =>
            {
                self.scratch.clear()?;
                self.programs = self.builder(self.package).build(self.has_driver)?;
                self.run_suites(cover, more_time)
            }
            result => result,
        }
    }

    fn run_suites(&mut self, cover: bool, more_time: Duration) -> Result<TestRun, GhcError> {
        let mut counters = Counters::new(self.package, &self.scratch)?;
        let (mut run, mut numberings) = (TestRun::default(), Vec::new());
        run.notes.clone_from(&self.notes);
        self.cases.clear();
        for program in (0..self.programs.len()).take_while(|_| !self.ghc.monitor.is_interrupted()) {
            let suite = self.run_suite(program, cover.then_some(&mut counters))?;
            let name = &self.programs[program].name;
            let unchecked =
                suite.unchecked.map(|it| format!("The suite {name} checked nothing: {it}."));
            run.unchecked.extend(unchecked);
            self.cases.extend(suite.cases);
            numberings.push(suite.numbering);
        }
        let has_failures = self.cases.iter().any(|case| case.test.outcome == Outcome::Failed);
        if self.is_interrupted() {
            if !has_failures {
                return Err(ProcessError::Interrupted.into());
            }
            run.notes.push("The tests were interrupted, so later ones are missing.".to_owned());
        } else if has_failures {
            self.explain_failures()?;
            if cover {
                self.isolate(
                    &numberings,
                    self.start.elapsed().mul_f64(ISOLATION_SHARE) + more_time,
                )?;
            }
        }
        for case in &self.cases {
            let mut test = case.test.clone();
            test.crash_site = test.reason.as_deref().and_then(|reason| counters.crash_site(reason));
            if test.outcome == Outcome::Failed
                && case.stands_alone == Some(false)
                && case.namesakes.is_some()
            {
                let told = test.reason.map_or_else(String::new, |reason| reason + "\n");
                test.reason = Some(told + "It fails only after other tests.");
            }
            let row = (test.outcome == Outcome::Passed, case.covered.iter().copied());
            let has_row = cover && test.outcome != Outcome::Skipped;
            run.record(test, has_row.then_some(row));
        }
        run.elements = counters.elements;
        Ok(run)
    }

    fn builder<'b>(&'b self, package: &'b Package) -> Builder<'b> {
        Builder { ghc: self.ghc, tool: self.tool, scratch: &self.scratch, package }
    }

    /// How long a test of the last run takes alone, unless it then ends in another way.
    pub fn time_alone(&self, test: usize) -> Option<Duration> {
        let case = &self.cases[test];
        let start_up = || {
            let others = self.cases.iter().filter(|it| it.program == case.program);
            others.filter(|it| it.stands_alone == Some(true)).map(|it| it.time).min()
        };
        match case.stands_alone {
            Some(stands_alone) => stands_alone.then_some(case.time),
            None => Some(case.time + start_up().unwrap_or_default()),
        }
    }

    /// Builds the package with these sources in place of its own. If that fails, gives the errors
    /// that lie in them.
    pub fn rebuild(&self, sources: &[SourceFile]) -> Result<Result<(), Vec<Refusal>>, GhcError> {
        let package =
            sources.iter().fold(self.package.clone(), |it, source| it.with_source(source));
        let output = match self.builder(&package).build(self.has_driver) {
            Err(GhcError::Build { output, .. }) => output,
            built => return built.map(|_| Ok(())),
        };
        let copies = sources.iter().map(|source| self.scratch.path_of(source));
        let copies = copies.collect::<Result<Vec<_>, _>>()?;
        let errors = messages(&output).into_iter().filter(|message| message.is_fatal);
        let refusals = errors.filter_map(|error| {
            let file = error.file.trim_start_matches("./");
            let source = copies.iter().position(|copy| copy.ends_with(file))?;
            Some(Refusal { source, line: error.range?[0].0 })
        });
        Ok(Err(refusals.collect()))
    }

    /// Whether the caller has asked to stop.
    pub fn is_interrupted(&self) -> bool {
        self.ghc.monitor.is_interrupted()
    }
}

/// Whether an error may come from what an earlier run left, and not from the user's files.
fn may_be_damage(error: &GhcError) -> bool {
    match error {
        GhcError::Build { output, .. } => {
            let is_users = |it: &crate::messages::Message| {
                it.is_fatal && it.range.is_some() && !it.mentions("interface file")
            };
            !messages(output).iter().any(is_users) && !output.contains("Could not resolve")
        }
        GhcError::Scratch(_) => true,
        _ => false,
    }
}
