//! `hfl check`

use std::path::PathBuf;
use std::process::ExitCode;

use hfl_locate::{Error, Package, WellTyped};

use crate::flags::relative_path;
use crate::output::Format;
use crate::watch;

#[derive(clap::Args)]
pub struct Args {
    /// A package's folder, or source files
    #[arg(value_name = "PATH", default_value = ".", value_parser = relative_path())]
    paths: Vec<PathBuf>,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(Format::FOR_SUSPECTS))]
    format: Format,
    /// Run again whenever a source file changes
    #[arg(long)]
    watch: bool,
}

impl Args {
    pub fn run(self) -> ExitCode {
        watch::repeat(self.watch, &Vec::from_iter(&self.paths), || self.format.print(&self.check()))
    }

    fn check(&self) -> Result<WellTyped, Error> {
        hfl_locate::check(&Package::open(&self.paths)?)
    }
}
