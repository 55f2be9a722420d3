//! `hfl FILE PASS FAIL`, the call that HaskellFL takes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hfl_locate::{Error, Formula, Method, Options, Package};
use hfl_report::{ScoreRows, ValueRows};

use crate::flags::{lists, relative_path};
use crate::output::Format;

/// Ranks lines from two lists of expressions, as HaskellFL does
#[derive(clap::Parser)]
#[command(name = "hfl", after_help = "For hfl's own commands, see `hfl --help`.")]
pub struct Args {
    /// The faulty module
    #[arg(value_parser = relative_path())]
    file: PathBuf,
    /// Expressions whose values are right, one a line
    pass: PathBuf,
    /// Expressions whose values are wrong, one a line
    fail: PathBuf,
    /// The formula to rank by, or `run` to print each expression's value
    #[arg(ignore_case = true, default_value = "ochiai")]
    mode: Mode,
    /// HaskellFL takes a function's name after `run`; the lists already say what to run.
    #[arg(hide = true)]
    _function: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    Ochiai,
    Tarantula,
    Run,
}

/// Whether a first argument is a file, as no command's name has a dot or a slash.
pub fn starts_with(first: &OsStr) -> bool {
    let path = Path::new(first);
    path.extension().is_some() || path.components().count() > 1
}

impl Args {
    pub fn run(self) -> ExitCode {
        let formula = match self.mode {
            Mode::Ochiai => Formula::Ochiai,
            Mode::Tarantula => Formula::Tarantula,
            Mode::Run => {
                let run =
                    self.open().and_then(|(package, options)| hfl_locate::test(&package, &options));
                return Format::Text.print(&run.map(ValueRows));
            }
        };
        let located = self.open().and_then(|(package, mut options)| {
            options.method = Method::Spectrum(formula);
            hfl_locate::locate(&package, &options)
        });
        Format::Text.print(&located.map(ScoreRows))
    }

    fn open(&self) -> Result<(Package, Options), Error> {
        let mut options = Options::default();
        options.tests = lists(&self.pass, &self.fail)?;
        Ok((Package::open(&[&self.file])?, options))
    }
}
