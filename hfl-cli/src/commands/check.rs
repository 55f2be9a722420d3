//! `hfl check`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hfl_locate::{CheckMethod, CheckOptions, Error, Package, Reviewed};

use crate::flags::{GhcFlags, relative_path};
use crate::output::Format;
use crate::{progress, watch};

#[derive(clap::Args)]
pub struct Args {
    /// A package's folder, or source files
    #[arg(value_name = "PATH", default_value = ".", value_parser = relative_path())]
    paths: Vec<PathBuf>,
    /// How to find the cause of a type error
    #[arg(long, ignore_case = true, value_parser = method(), default_value = CheckMethod::default().name())]
    method: CheckMethod,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(Format::FOR_SUSPECTS))]
    format: Format,
    /// Run again whenever a source file changes
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    ghc: GhcFlags,
}

fn method() -> impl TypedValueParser<Value = CheckMethod> {
    PossibleValuesParser::new(CheckMethod::all().map(CheckMethod::name))
        .try_map(|name| CheckMethod::named(&name).ok_or("there is no such method"))
}

impl Args {
    pub fn run(self) -> ExitCode {
        watch::repeat(self.watch, &Vec::from_iter(&self.paths), || self.format.print(&self.check()))
    }

    fn check(&self) -> Result<Reviewed, Error> {
        let package = Package::open(&self.paths)?;
        let mut options = CheckOptions::default();
        (options.engine, options.method) = (self.ghc.engine(), self.method);
        progress::drawn(self.ghc.monitor(), |monitor| {
            options.monitor = monitor;
            hfl_locate::review(&package, &options)
        })
    }
}
