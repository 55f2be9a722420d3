//! `hfl repair`

use std::process::ExitCode;

use hfl_locate::{Error, Repaired};

use crate::flags::{Since, Subject};
use crate::output::Format;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Save the first repair, unless its file has changed meanwhile
    #[arg(long)]
    write: bool,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(&[Format::Text, Format::Json]))]
    format: Format,
    #[command(flatten)]
    since: Since,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        self.format.print(&self.repair())
    }

    fn repair(&self) -> Result<Repaired, Error> {
        let (package, mut options) = self.subject.open()?;
        options.since.clone_from(&self.since.since);
        let repaired = progress::shown(options, |options| hfl_locate::repair(&package, options))?;
        Ok(if self.write { repaired.write()? } else { repaired })
    }
}
