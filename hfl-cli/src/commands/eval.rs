//! `hfl eval`

use std::path::Path;
use std::process::ExitCode;

use hfl_eval::{Action, Budget};
use hfl_locate::{Error, Package};

use super::run::{conclude, open_module, refuse};

#[derive(clap::Args)]
#[command(override_usage = "hfl eval [FILE] <EXPRESSION>")]
pub struct Args {
    /// A module whose definitions and imports are in scope, if one is wanted; then the expression
    #[arg(value_name = "EXPRESSION", num_args = 1..=2, required = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

impl Args {
    pub fn run(self) -> ExitCode {
        match self.load() {
            Ok(action) => {
                let host = action.program().sandbox().with_console();
                conclude("*** Exception", &action, &action.run(host, Budget::UNLIMITED))
            }
            Err(error) => refuse(&error),
        }
    }

    fn load(&self) -> Result<Action, Error> {
        let (expression, file) = self.words.split_last().expect("one word is required");
        let package = match file {
            [file] => open_module(Path::new(file))?,
            _ => Package::from_sources([]),
        };
        Ok(Action::expression(&package, expression)?)
    }
}
