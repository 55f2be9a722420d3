//! `hfl trace`

use std::process::ExitCode;

use hfl_locate::{Error, Options, Package, Tests, View};

use crate::flags::Subject;
use crate::output::Format;

/// How many calls `--depth` alone may show.
const MANY_CALLS: usize = 2000;

#[derive(clap::Args)]
#[command(override_usage = "hfl trace [PATH]... [--test NAME]\n       hfl trace FILE EXPRESSION")]
pub struct Args {
    /// Start from the calls of this function, wherever they are
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Show this many levels of calls, up to 100 [default: 10]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Show at most this many calls [default: 24, or 2000 with --depth]
    #[arg(long, value_name = "N")]
    calls: Option<usize>,
    /// Show at most this many constructors, numbers and characters of each value
    #[arg(long, value_name = "N", default_value_t = View::default().parts)]
    parts: usize,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(&[Format::Text, Format::Json]))]
    format: Format,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        let mut view = View::default();
        view.calls = self.calls.or(self.depth.map(|_| MANY_CALLS)).unwrap_or(view.calls);
        view.depth = self.depth.unwrap_or(view.depth);
        (view.function, view.parts) = (self.function, self.parts);
        let trace = |package: &_, options: &_| hfl_locate::trace(package, options, &view);
        self.format.print(&of_one_run(&self.subject, trace))
    }
}

/// Studies a test or an expression. A program that has no tests is run by its `main`.
pub fn of_one_run<T>(
    subject: &Subject,
    study: impl Fn(&Package, &Options) -> Result<T, Error>,
) -> Result<T, Error> {
    let (package, mut options) = subject.open_run()?;
    match study(&package, &options) {
        Err(Error::NoTests) => {
            options.tests = Tests::Expression("main".into());
            study(&package, &options).map_err(|error| match error {
                Error::Load(load) if load.file.text() == "main" => Error::NoTests,
                other => other,
            })
        }
        result => result,
    }
}
