//! `hfl locate`

use std::process::ExitCode;

use hfl_locate::{Error, Located};

use crate::flags::{RankingFlags, Subject};
use crate::output::Format;
use crate::{progress, watch};

/// How many failing tests open as a tree of calls on the page.
const TRACES: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    ranking: RankingFlags,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(Format::FOR_SUSPECTS))]
    format: Format,
    /// Run again whenever a source file changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        watch::repeat(self.watch, &self.subject.paths(), || self.format.print(&self.locate()))
    }

    fn locate(&self) -> Result<Located, Error> {
        let (package, mut options) = self.subject.open()?;
        options.traces = if self.format == Format::Html { TRACES } else { 0 };
        progress::shown(self.ranking.apply(options), |options| {
            hfl_locate::locate(&package, options)
        })
    }
}
