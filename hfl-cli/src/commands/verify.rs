//! `hfl verify`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use hfl_locate::{Error, Package};
use hfl_refine::Options;

use crate::flags::relative_path;
use crate::output::Format;
use crate::watch;

#[derive(clap::Args)]
pub struct Args {
    /// Source files, or a package's folder
    #[arg(value_name = "PATH", required = true, value_parser = relative_path())]
    paths: Vec<PathBuf>,
    /// How often to unroll recursion when looking for missing predicates; 0 looks for none
    #[arg(long, value_name = "N", default_value_t = Options::default().unroll, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=16))]
    unroll: usize,
    /// Use only the qualifiers that `qualif` gives and those that are discovered
    #[arg(long)]
    no_guessing: bool,
    /// The z3 program
    #[arg(long, value_name = "PROGRAM", default_value_os_t = Options::default().solver)]
    solver: PathBuf,
    /// How long the solver may spend on one query
    #[arg(long, value_name = "SECONDS", default_value_t = Options::default().timeout.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    solver_timeout: u64,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(Format::FOR_SUSPECTS))]
    format: Format,
    /// Run again whenever a source file changes
    #[arg(long)]
    watch: bool,
}

impl Args {
    pub fn run(self) -> ExitCode {
        let mut options = Options::default();
        options.solver = self.solver;
        options.timeout = Duration::from_secs(self.solver_timeout);
        options.unroll = self.unroll;
        options.guess_qualifiers = !self.no_guessing;
        watch::repeat(self.watch, &Vec::from_iter(&self.paths), || {
            let package = Package::open(&self.paths).map_err(Error::from);
            self.format.print(&package.map(|package| hfl_refine::verify(&package, &options)))
        })
    }
}
