//! `hfl batch`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hfl_batch::{Assignment, BatchOptions, Gradebook, GradingError, Shard, Summary};
use hfl_locate::{Error, Monitor, SourceFile, Tests};
use hfl_report::{Report, Status};
use indicatif::{ProgressBar, ProgressStyle};

use crate::flags::{Limits, ProgramFlags, RankingFlags, relative_path};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    /// A folder or zip file with a file, folder or zip file for each student
    #[arg(value_name = "CLASS", value_parser = relative_path())]
    class: PathBuf,
    /// A Haskell test suite, or a text file of `expression == expected` lines
    #[arg(long, value_name = "FILE", value_parser = relative_path(), required_unless_present_any = ["against", "stdout"])]
    tests: Option<PathBuf>,
    /// Generate tests from this reference solution
    #[arg(long, value_name = "FILE", value_parser = relative_path())]
    against: Option<PathBuf>,
    /// A YAML file that gives points, hidden tests and forbidden names
    #[arg(long, value_name = "FILE", value_parser = relative_path())]
    assignment: Option<PathBuf>,
    /// Save each result here, and reuse those that still hold, so that a batch can resume
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Write a web page for each submission here, and an overview
    #[arg(long, value_name = "FOLDER")]
    html: Option<PathBuf>,
    /// Write the marks, with a row for each submission
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Take CLASS for one submission, as an autograder gets it
    #[arg(long, conflicts_with = "shard")]
    single: bool,
    /// Take only the Kth of N equal parts of the batch
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// The kind of JSON, of which each submission is one line
    #[arg(long, default_value = "json", value_parser = Format::among(&[Format::Json, Format::Gradescope, Format::Exercism]))]
    format: Format,
    #[command(flatten)]
    program: ProgramFlags,
    #[command(flatten)]
    ranking: RankingFlags,
    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub fn run(self) -> ExitCode {
        match self.grade() {
            Ok(summary) => {
                output::remark(|text| summary.text(text));
                output::exit_code(summary.status())
            }
            // Even a syntax error is the teacher's here, and means that nobody was graded.
            Err(GradingError::Batch(error)) => {
                output::remark(|text| error.text(text));
                self.format.print(&error);
                output::exit_code(Status::Undone)
            }
            Err(GradingError::Stream(error)) => output::finish(Err(error), Status::Undone),
            Err(error) => output::fail(error),
        }
    }

    fn grade(&self) -> Result<Summary, GradingError> {
        let mut gradebook = Gradebook::default();
        (gradebook.results, gradebook.pages) = (self.out.clone(), self.html.clone());
        gradebook.csv = self.csv.clone();
        gradebook.platform = (self.format != Format::Json).then(|| self.format.of_report());

        let style = ProgressStyle::with_template("{bar:30} {msg}").expect("the template is valid");
        let bar = ProgressBar::new(100).with_style(style);
        let (mut options, listener) = (self.options()?, bar.clone());
        if let Some(path) = &self.assignment {
            options.assignment = Assignment::parse(&SourceFile::read(path).map_err(Error::from)?)?;
        }
        options.locate.monitor = Monitor::default().listening(move |progress| {
            listener.set_message(format!("{} graded", progress.trials));
            listener.set_position((100.0 * progress.share) as u64);
        });
        let summary = gradebook
            .run(&self.class, options, |line| bar.suspend(|| io::stdout().write_all(line)));
        bar.finish_and_clear();
        summary
    }

    fn options(&self) -> Result<BatchOptions, Error> {
        let mut options = BatchOptions::default();
        (options.shard, options.is_single) = (self.shard, self.single);
        options.locate = self.ranking.apply(self.limits.options());
        options.locate.tests =
            self.tests.as_ref().map(Tests::read).transpose()?.unwrap_or_default();
        self.program.apply(&mut options.locate)?;
        options.locate.against = self.against.as_ref().map(SourceFile::read).transpose()?;
        Ok(options)
    }
}
