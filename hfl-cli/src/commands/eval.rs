//! `hfl eval`

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use hfl_eval::{Action, Budget};
use hfl_explore::Query;
use hfl_locate::{Error, Package};
use hfl_report::{Status, Tone};

use super::run::{conclude, open_module, refuse, replay_crash};
use crate::flags::SearchBound;
use crate::output::{exit_code, remark};

#[derive(clap::Args)]
#[command(override_usage = "hfl eval [OPTIONS] [FILE] <EXPRESSION>")]
pub struct Args {
    /// A module whose definitions and imports are in scope, if one is wanted
    #[arg(value_name = "FILE", allow_hyphen_values = true)]
    first: String,

    /// What to evaluate. If it ends in `where x, y free`, it is solved for those variables
    #[arg(value_name = "EXPRESSION", allow_hyphen_values = true)]
    second: Option<String>,

    /// The most solutions to list
    #[arg(long, value_name = "N", default_value_t = 10, help_heading = "Free variables")]
    solutions: usize,

    #[command(flatten, next_help_heading = "Free variables")]
    bound: SearchBound,
}

impl Args {
    pub fn run(self) -> ExitCode {
        self.evaluate().unwrap_or_else(|error| refuse(&error))
    }

    fn evaluate(&self) -> Result<ExitCode, Error> {
        let (package, expression) = match &self.second {
            Some(expression) => (open_module(Path::new(&self.first))?, expression),
            None => (Package::from_sources([]), &self.first),
        };
        if let Some(query) = Query::parse(expression) {
            return self.solve(&package, &query);
        }
        let action = Action::expression(&package, expression)?;
        let host = action.sandbox().with_console();
        let ending = action.run(host, Budget { stack: 512 << 20, ..Budget::UNLIMITED });
        let status = conclude("*** Exception", &ending);
        replay_crash(&package, expression, Vec::new(), &ending);
        Ok(status)
    }

    fn solve(&self, package: &Package, query: &Query) -> Result<ExitCode, Error> {
        let mut count = 0;
        let is_complete = query.solve(package, self.bound.get(), |solution| {
            let is_read = writeln!(std::io::stdout(), "{solution}").is_ok();
            count += 1;
            if is_read && count < self.solutions {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        let ending = match (is_complete, count) {
            (true, 0) => "There is no solution.",
            (true, _) => "There are no more solutions.",
            (false, 0) => "No solution was found; --seconds gives the search longer.",
            (false, _) if count < self.solutions => {
                "No more were found; --seconds gives the search longer."
            }
            (false, _) => "There may be more; --solutions lists them.",
        };
        remark(|text| _ = text.line(Tone::Faint, ending));
        Ok(exit_code(if count == 0 { Status::Fault } else { Status::Clean }))
    }
}
