//! `hfl batch`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hfl_locate::batch::{Batch, BatchOptions, Shard};
use hfl_locate::{Error, SourceFile, Tests};
use hfl_report::Status;
use hfl_report::gradebook::{Gradebook, GradingError, Summary};
use indicatif::ProgressBar;

use crate::flags::{Limits, RankingFlags, relative_path};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with one file or folder for each submission
    #[arg(value_parser = relative_path())]
    folder: PathBuf,
    /// A Haskell test suite, or a text file of `expression == expected` lines
    #[arg(long, value_name = "FILE", value_parser = relative_path(), required_unless_present = "against")]
    tests: Option<PathBuf>,
    /// Generate tests from this reference solution
    #[arg(long, value_name = "FILE", value_parser = relative_path())]
    against: Option<PathBuf>,
    /// Save each result here, and reuse those that still hold, so that a batch can resume
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Write a web page for each submission here
    #[arg(long, value_name = "FOLDER")]
    html: Option<PathBuf>,
    /// Write a summary with a row for each submission
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Take only the Kth of N equal parts of the batch
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// Each submission is one line of JSON
    #[arg(long, default_value = "json", value_parser = Format::among(&[Format::Json]))]
    format: Format,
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
            Err(GradingError::Batch(error)) => self.format.print(&error),
            Err(GradingError::Stream(error)) => output::finish(Err(error), Status::Undone),
            Err(error) => output::fail(error),
        }
    }

    fn grade(&self) -> Result<Summary, GradingError> {
        let mut gradebook = Gradebook::default();
        (gradebook.results, gradebook.pages) = (self.out.clone(), self.html.clone());
        gradebook.csv = self.csv.clone();
        let batch = self.open(gradebook.paths())?;
        let bar = ProgressBar::new(batch.submissions().len() as u64);
        let summary = gradebook.grade(&batch, |line| {
            bar.inc(1);
            bar.suspend(|| io::stdout().write_all(line))
        });
        bar.finish_and_clear();
        summary
    }

    fn open(&self, except: Vec<PathBuf>) -> Result<Batch, Error> {
        let mut options = BatchOptions::default();
        (options.shard, options.except) = (self.shard, except);
        options.locate = self.ranking.apply(self.limits.options());
        options.locate.tests =
            self.tests.as_ref().map(Tests::read).transpose()?.unwrap_or_default();
        options.locate.against = self.against.as_ref().map(SourceFile::read).transpose()?;
        Batch::open(&self.folder, options)
    }
}
