//! `hfl rank`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hfl_locate::Formula;

use crate::output::Format;

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Sarif];

#[derive(clap::Args)]
pub struct Args {
    /// The LCOV files of failing tests, one for each test
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    fail: Vec<PathBuf>,
    /// The LCOV files of passing tests
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pass: Vec<PathBuf>,
    /// The formula to rank by
    #[arg(long, ignore_case = true, value_parser = formula(), default_value = Formula::default().name())]
    method: Formula,
    /// How to write the report
    #[arg(long, default_value = "text", value_parser = Format::among(FORMATS))]
    format: Format,
}

impl Args {
    pub fn run(self) -> ExitCode {
        self.format.print(&hfl_locate::rank_traces(&self.pass, &self.fail, self.method))
    }
}

fn formula() -> impl TypedValueParser<Value = Formula> {
    PossibleValuesParser::new(Formula::ALL.iter().map(|formula| formula.name()))
        .try_map(|name| name.parse::<Formula>())
}
