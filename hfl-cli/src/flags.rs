//! Flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use hfl_explore::{Bound, Criteria, Flows};
use hfl_locate::{
    Budget, BuildTool, Engine, Error, Ghc, Method, Monitor, Options, OutputTest, Package,
    SourceFile, Tests,
};

/// Parses a path, and makes it relative to the working folder, as the paths in reports are.
pub fn relative_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| {
        let here = path.is_absolute().then(std::env::current_dir).and_then(Result::ok);
        match here.and_then(|here| pathdiff::diff_paths(&path, here)) {
            Some(relative) if relative.as_os_str().is_empty() => ".".into(),
            relative => relative.unwrap_or(path),
        }
    })
}

/// A package and its tests.
#[derive(clap::Args)]
pub struct Subject {
    /// A package's folder, or source files
    #[arg(value_name = "PATH", default_value = ".", value_parser = relative_path())]
    paths: Vec<PathBuf>,
    /// Take the tests from this file: a Haskell suite, or lines of `expression == expected`
    #[arg(long, value_name = "FILE", value_parser = relative_path(), conflicts_with_all = ["pass", "fail"])]
    tests: Option<PathBuf>,
    /// Expressions whose values are right, one a line
    #[arg(long, value_name = "FILE", value_parser = relative_path(), requires = "fail", conflicts_with = "stdout")]
    pass: Option<PathBuf>,
    /// Expressions whose values are wrong, one a line
    #[arg(long, value_name = "FILE", value_parser = relative_path(), requires = "pass")]
    fail: Option<PathBuf>,
    /// Generate tests too, by comparing the code with this reference solution
    #[arg(long, value_name = "FILE", value_parser = relative_path(), conflicts_with_all = ["pass", "fail"])]
    against: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramFlags,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    ghc: GhcFlags,
}

impl Subject {
    /// Reads the files.
    pub fn open(&self) -> Result<(Package, Options), Error> {
        self.open_at(&self.paths)
    }

    /// The same for a command about one run. After one file may come an expression.
    pub fn open_run(&self) -> Result<(Package, Options), Error> {
        let [file, last] = &self.paths[..] else { return self.open() };
        if last.exists()
            || last.extension().is_some_and(|it| it == "hs" || it == "lhs")
            || !file.is_file()
        {
            return self.open();
        }
        let (package, mut options) = self.open_at(std::slice::from_ref(file))?;
        options.tests = Tests::Expression(last.to_string_lossy().into_owned());
        Ok((package, options))
    }

    fn open_at(&self, paths: &[PathBuf]) -> Result<(Package, Options), Error> {
        let package = Package::open(paths)?;
        let mut options = self.limits.options();
        options.tests = match (&self.tests, &self.pass, &self.fail) {
            (Some(file), ..) => Tests::read(file)?,
            (_, Some(pass), Some(fail)) => lists(pass, fail)?,
            _ => Tests::Discover,
        };
        self.program.apply(&mut options)?;
        options.against = self.against.as_ref().map(SourceFile::read).transpose()?;
        (options.engine, options.monitor) = (self.ghc.engine(), self.ghc.monitor());
        Ok((package, options))
    }

    /// Every file and folder that was named.
    pub fn paths(&self) -> Vec<&PathBuf> {
        self.paths
            .iter()
            .chain(&self.tests)
            .chain(&self.pass)
            .chain(&self.fail)
            .chain(&self.against)
            .chain(&self.program.stdout)
            .chain(&self.program.stdin)
            .collect()
    }
}

/// What a program or a suite is given, and which of its tests are run.
#[derive(clap::Args)]
pub struct ProgramFlags {
    /// Run only the tests whose names contain this
    #[arg(long = "match", visible_alias = "test", value_name = "TEXT", allow_hyphen_values = true)]
    matching: Option<String>,
    /// The test is that `main` prints this file. In a folder, each NAME.out or NAME.ans is a test, with NAME.in as its input
    #[arg(long, value_name = "FILE", value_parser = relative_path(), conflicts_with = "tests")]
    stdout: Option<PathBuf>,
    /// What the program reads
    #[arg(long, value_name = "FILE", value_parser = relative_path())]
    stdin: Option<PathBuf>,
    /// The arguments of the program or the suite
    #[arg(value_name = "ARG", last = true)]
    arguments: Vec<String>,
}

impl ProgramFlags {
    pub fn apply(&self, options: &mut Options) -> Result<(), Error> {
        (options.matching, options.arguments) = (self.matching.clone(), self.arguments.clone());
        options.input = self.stdin.as_ref().map(SourceFile::read).transpose()?;
        if let Some(path) = &self.stdout {
            options.tests = Tests::Outputs(match path.is_dir() {
                true => OutputTest::read_folder(path)?,
                false => vec![OutputTest::new(SourceFile::read(path)?)],
            });
        }
        Ok(())
    }
}

pub fn lists(pass: &PathBuf, fail: &PathBuf) -> Result<Tests, Error> {
    Ok(Tests::Lists { pass: SourceFile::read(pass)?, fail: SourceFile::read(fail)? })
}

/// What tests may use.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The steps that one test may take before it fails as a loop
    #[arg(long, value_name = "N", default_value_t = Budget::default().steps)]
    steps: u64,
    /// The millions of steps that all experiments may take [default: 250, or 1000 for a repair]
    #[arg(long, value_name = "N")]
    effort: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Limits {
    pub fn options(&self) -> Options {
        self.jobs.apply();
        let mut options = Options::default();
        options.budget.steps = self.steps;
        options.effort = self.effort.map(|millions| millions.saturating_mul(1_000_000));
        options
    }
}

/// How many threads to use.
#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn apply(&self) {
        if let Some(jobs) = self.jobs {
            // Under --watch the pool is there from the first round.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build_global();
        }
    }
}

/// When a search for inputs stops.
#[derive(clap::Args)]
pub struct SearchBound {
    /// Search for this long
    #[arg(long, value_name = "N", default_value = "2", value_parser = seconds)]
    seconds: Duration,

    /// Search for this many steps instead, which gives the same result on any computer
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    steps: Option<u64>,
}

impl SearchBound {
    pub fn get(&self) -> Bound {
        self.steps.map_or(Bound::Time(self.seconds), Bound::Steps)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it must be a positive number")
}

/// A kind of coverage.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Criterion {
    /// Which expressions are evaluated
    Expression,
    /// Which calls use which equations
    ControlFlow,
    /// Which patterns match which constructors
    DataFlow,
}

impl Criterion {
    pub fn combine(chosen: &[Self]) -> Criteria {
        let [expressions, control, data] =
            [Self::Expression, Self::ControlFlow, Self::DataFlow].map(|it| chosen.contains(&it));
        Criteria { expressions, flows: Flows { control, data } }
    }
}

/// The choice of GHC over the built-in engine.
#[derive(clap::Args)]
#[command(next_help_heading = "GHC")]
pub struct GhcFlags {
    /// Use the installed GHC instead of the built-in engine; the code then runs unsandboxed
    #[arg(long)]
    ghc: bool,
    /// Pass one argument on to GHC; may be repeated
    #[arg(long, value_name = "X", requires = "ghc", allow_hyphen_values = true)]
    ghc_option: Vec<String>,
    /// What builds the package [default: what its files call for]
    #[arg(long, value_name = "TOOL", requires = "ghc", value_parser = build_tool())]
    build_tool: Option<BuildTool>,
    /// The seconds that one test may take under GHC
    #[arg(long, value_name = "SECONDS", requires = "ghc", default_value_t = Ghc::default().time_limit.as_secs())]
    timeout: u64,
    /// Run edited code even if it seems to write files, start programs or use a network
    #[arg(long, requires = "ghc")]
    allow_effects: bool,
}

impl GhcFlags {
    pub fn engine(&self) -> Engine {
        if !self.ghc {
            return Engine::Builtin;
        }
        let mut ghc = Ghc::default();
        (ghc.tool, ghc.allows_effects) = (self.build_tool, self.allow_effects);
        ghc.options = self.ghc_option.clone();
        ghc.time_limit = Duration::from_secs(self.timeout);
        Engine::Ghc(ghc)
    }

    /// Under GHC an interrupt has processes to stop first.
    pub fn monitor(&self) -> Monitor {
        let monitor = Monitor::default();
        if self.ghc { monitor.interrupted_by(crate::interrupt::flag()) } else { monitor }
    }
}

fn build_tool() -> impl TypedValueParser<Value = BuildTool> {
    PossibleValuesParser::new(["ghc", "cabal", "stack"]).map(|name| match name.as_str() {
        "cabal" => BuildTool::Cabal,
        "stack" => BuildTool::Stack,
        _ => BuildTool::Ghc,
    })
}

/// How suspects are ranked and shown.
#[derive(clap::Args)]
pub struct RankingFlags {
    /// How to rank the suspects
    #[arg(long, ignore_case = true, value_parser = method(), default_value = Method::default().name())]
    method: Method,
    /// Rank by a formula over these kinds of coverage, beside that of expressions
    #[arg(long, value_name = "CRITERIA", value_delimiter = ',')]
    cover: Vec<Criterion>,
    /// The name or message of a course's own stub, which is not ranked as a fault; may be repeated
    #[arg(long, value_name = "TEXT")]
    stub: Vec<String>,
    /// Show where to look, but hide repairs and the contents of tests
    #[arg(long)]
    hints: bool,
    #[command(flatten)]
    since: Since,
}

/// The revision with which the code is compared.
#[derive(clap::Args)]
pub struct Since {
    /// Prefer lines that have changed since this git revision, and try undoing each change
    #[arg(long, value_name = "REVISION")]
    pub since: Option<String>,
}

impl RankingFlags {
    pub fn apply(&self, mut options: Options) -> Options {
        (options.method, options.hints) = (self.method, self.hints);
        options.stubs = self.stub.clone();
        options.flows = Criterion::combine(&self.cover).flows;
        options.since.clone_from(&self.since.since);
        options
    }
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::all().map(Method::name))
        .try_map(|name| Method::named(&name).ok_or("there is no such method"))
}
