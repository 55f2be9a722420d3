//! `hfl profile`

use std::process::ExitCode;

use super::trace::of_one_run;
use crate::flags::Subject;
use crate::output::Format;

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Html];

#[derive(clap::Args)]
#[command(
    override_usage = "hfl profile [PATH]... [--test NAME]\n       hfl profile FILE [EXPRESSION]"
)]
pub struct Args {
    /// How to write the report; the web page has a flame graph
    #[arg(long, default_value = "text", value_parser = Format::among(FORMATS))]
    format: Format,
    #[command(flatten)]
    subject: Subject,
}

impl Args {
    pub fn run(self) -> ExitCode {
        self.format.print(&of_one_run(&self.subject, hfl_locate::profile))
    }
}
