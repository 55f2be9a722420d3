//! `hfl batch`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;

use hfl_locate::batch::{Batch, Shard};
use hfl_locate::{Options, SourceFile};
use hfl_report::gradebook::{Entry, Gradebook, Summary, WriteError};
use hfl_report::{Status, Tone};
use indicatif::ProgressBar;

use crate::flags::{Limits, RankingFlags, relative_path};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with one file or folder for each submission
    #[arg(value_parser = relative_path())]
    folder: PathBuf,
    /// A Haskell test suite, or a text file of `expression == expected` lines
    #[arg(long, value_name = "FILE", value_parser = relative_path())]
    tests: PathBuf,
    /// Generate more tests for each submission, by comparing it with this reference solution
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

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] WriteError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl Args {
    pub fn run(self) -> ExitCode {
        let ours: Vec<&Path> = [&self.out, &self.html, &self.csv, &self.against]
            .into_iter()
            .filter_map(Option::as_deref)
            .collect();
        let options = self.ranking.apply(self.limits.options());
        let against = self.against.as_ref().map(SourceFile::read).transpose();
        let open =
            |against| Batch::open(&self.tests, &self.folder, &ours, Options { against, ..options });
        let batch = match against.map_err(Into::into).and_then(open) {
            Ok(batch) => batch,
            Err(error) => return self.format.print(&error),
        };
        match self.grade(&batch) {
            Ok(summary) => {
                output::remark(|text| {
                    summary.text(text);
                    for path in batch.strays() {
                        text.line(
                            Tone::Bad,
                            format_args!(
                                "Left out {}: it is not a Haskell file or a folder.",
                                path.display()
                            ),
                        );
                    }
                });
                output::exit_code(summary.status())
            }
            Err(Failure::Output(error)) => output::finish(Err(error), Status::Undone),
            Err(Failure::File(error)) => output::fail(error),
        }
    }

    fn grade(&self, batch: &Batch) -> Result<Summary, Failure> {
        let gradebook = Gradebook { results: self.out.clone(), pages: self.html.clone() };
        let progress = ProgressBar::new(batch.count(self.shard) as u64);
        let rows = Mutex::new(Vec::new());
        batch.for_each(self.shard, |submission| {
            let Entry { json, row } = gradebook.enter(submission)?;
            progress.suspend(|| io::stdout().write_all(&json))?;
            progress.inc(1);
            rows.lock().expect("pushing cannot panic").push(row);
            Ok::<(), Failure>(())
        })?;
        progress.finish_and_clear();
        let summary = Summary::new(rows.into_inner().expect("pushing cannot panic"));
        if let Some(path) = &self.csv {
            summary.write_csv(path)?;
        }
        Ok(summary)
    }
}
