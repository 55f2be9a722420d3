//! `hfl completions`

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use hfl_report::Status;

use crate::{Cli, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

impl Args {
    pub fn run(self) -> ExitCode {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "hfl", &mut script);
        output::finish(io::stdout().write_all(&script), Status::Clean)
    }
}
