//! Tracing, profiling and debugging a package's tests.

use hfl_test::SuiteOptions;
use hfl_trace::Subject;

use crate::job::Job;
use crate::{
    Dialogue, Engine, Error, Judge, Located, Options, Outcome, Package, Profile, SourceFile, Test,
    Trace, View, check,
};

/// The result of [`debug`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Debugged {
    /// The tests, and the suspects and repairs that were found without asking.
    pub located: Located,
    /// The questions and what they showed. Absent if no failing test calls the code under test.
    pub dialogue: Option<Dialogue>,
}

/// Gives the tree of calls of one test: the one that [`Options::matching`] names in full, or else
/// the first that fails, or else the longest.
///
/// ```
/// use hfl_locate::{Options, Package, SourceFile, Tests, View, trace};
///
/// let source = "size [] = 0\nsize (_ : rest) = 1 + size rest";
/// let package = Package::from_sources([SourceFile::new("Size.hs", source)]);
/// let mut options = Options::default();
/// options.tests = Tests::Expression("size [error \"unused\"]".into());
///
/// let trace = trace(&package, &options, &View::default())?;
/// let calls: Vec<String> = trace.calls[0].descendants().map(|call| call.to_string()).collect();
/// assert_eq!(calls, ["size [_] = 1", "size [] = 0"]);
/// # Ok::<(), hfl_locate::Error>(())
/// ```
pub fn trace(package: &Package, options: &Options, view: &View) -> Result<Trace, Error> {
    of_one_test(package, options, false, |subject, test| match &view.function {
        Some(name) if !subject.defines(name) => Err(Error::NoSuchFunction(name.clone())),
        _ => Ok(subject.trace(test, view)),
    })
}

/// Says where one test, chosen as by [`trace`], spends its steps and its memory.
pub fn profile(package: &Package, options: &Options) -> Result<Profile, Error> {
    of_one_test(package, options, true, |subject, test| Ok(subject.profile(test)))
}

/// Asks whether the calls of a failing test are right, until one clause is to blame.
///
/// With [`Options::against`], that version of a module answers and the judge is not asked.
///
/// ```
/// use hfl_locate::{Answer, Options, Package, Question, SourceFile, Tests, debug};
///
/// let source = "area w h = w + h\nvolume w h d = area w h * d";
/// let package = Package::from_sources([SourceFile::new("Box.hs", source)]);
/// let mut options = Options::default();
/// options.tests = Tests::Equations(SourceFile::new("tests.txt", "volume 2 3 4 == 24"));
///
/// let mut judge = |question: &Question| match question.call.to_string().as_str() {
///     "area 2 3 = 5" => Answer::Wrong,
///     _ => Answer::Unknown,
/// };
/// let dialogue = debug(&package, &options, &mut judge)?.dialogue.unwrap();
/// assert_eq!(dialogue.blamed[0].place.text(), "area w h = w + h");
/// # Ok::<(), hfl_locate::Error>(())
/// ```
pub fn debug(
    package: &Package,
    options: &Options,
    judge: &mut dyn Judge,
) -> Result<Debugged, Error> {
    let reference = options.against.as_ref();
    let mut converse = || {
        let mut job =
            Job::as_written(&reference.map_or(package.clone(), |it| package.without(it)), options);
        let mut subject = job.subject(false, reference);
        // Only where no written test fails is one generated.
        let has_failed = |subject: &Subject| subject.run.has_failures();
        if reference.is_some()
            && subject.as_ref().map_or_else(|it| matches!(it, Error::NoTests), |it| !has_failed(it))
        {
            job = Job::new(package, options)?;
            subject = job.subject(false, reference);
        }
        let (subject, located) = (subject?, job.with_changes(Job::rank)?);
        let suspicion: Vec<_> =
            located.suspects.iter().map(|it| (it.item.place.clone(), it.score)).collect();
        let dialogue = subject.debug(&suspicion, judge);
        job.go_on().map(|()| Debugged { located, dialogue })
    };
    converse().map_err(|error| check::with_cause(package, options, error))
}

fn of_one_test<T>(
    package: &Package,
    options: &Options,
    coverage: bool,
    study: impl FnOnce(&Subject, usize) -> Result<Option<T>, Error>,
) -> Result<T, Error> {
    let studied = Job::new(package, options).and_then(|job| {
        let subject = job.subject(coverage, None)?;
        let merit = |&(position, test): &(usize, &Test)| {
            let has_failed = test.outcome == Outcome::Failed;
            let steps = if has_failed { 0 } else { test.steps };
            (
                options.matching.as_ref() == Some(&test.name),
                has_failed,
                steps,
                std::cmp::Reverse(position),
            )
        };
        let (position, test) =
            subject.run.tests.iter().enumerate().max_by_key(merit).ok_or(Error::NoTests)?;
        let result = study(&subject, position)?;
        job.go_on()?;
        result.ok_or_else(|| Error::Skipped(test.name.clone()))
    });
    studied.map_err(|error| check::with_cause(package, options, error))
}

impl Job<'_> {
    fn subject(&self, coverage: bool, reference: Option<&SourceFile>) -> Result<Subject, Error> {
        if !matches!(self.options.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("following calls"));
        }
        let options = self.settings(SuiteOptions { coverage, ..SuiteOptions::default() });
        let mut subject = Subject::new(&self.package, &self.tests, options, reference)?;
        self.go_on()?;
        subject.run = self.with_tests(subject.run)?;
        Ok(subject)
    }

    /// Adds the traces that the options ask for. GHC gives none.
    pub(crate) fn with_traces(&self, mut located: Located) -> Result<Located, Error> {
        const CALLS: usize = 200;
        if self.options.traces > 0
            && located.run.has_failures()
            && matches!(self.options.engine, Engine::Builtin)
        {
            let (subject, mut view) = (self.subject(false, None)?, View::default());
            (view.calls, view.depth) = (CALLS, CALLS);
            let failed = (0..subject.run.tests.len())
                .filter(|&it| subject.run.tests[it].outcome == Outcome::Failed);
            located.traces = failed
                .take(self.options.traces)
                .filter_map(|it| subject.trace(it, &view))
                .collect();
            self.go_on()?;
        }
        Ok(located)
    }
}
