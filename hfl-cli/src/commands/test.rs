//! `hfl test`

use std::process::ExitCode;

use hfl_locate::{Error, TestRun};

use crate::flags::Subject;
use crate::output::Format;
use crate::watch;

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Junit];

#[derive(clap::Args)]
pub struct Args {
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(FORMATS))]
    format: Format,
    /// Run again whenever a source file changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        watch::repeat(self.watch, &self.subject.paths(), || self.format.print(&self.test()))
    }

    fn test(&self) -> Result<TestRun, Error> {
        let (package, options) = self.subject.open()?;
        hfl_locate::test(&package, &options)
    }
}
