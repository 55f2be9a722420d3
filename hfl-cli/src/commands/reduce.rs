//! `hfl reduce`

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use hfl_delta::{Grain, Reducer};
use hfl_report::Status;
use indicatif::ProgressBar;

use crate::flags::seconds;
use crate::{interrupt, output};

#[derive(clap::Args)]
pub struct Args {
    /// Any text file; it is never changed
    file: PathBuf,
    /// The command whose exit status must stay the same. FILE or {} stands for a copy of the file
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// Text that the command must also go on printing
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    matching: Option<String>,
    /// Where to keep the result [default: a new file beside FILE, such as Bug.reduced.hs]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The smallest pieces to take out
    #[arg(long, value_enum, default_value_t = By::Lines)]
    by: By,
    /// When a run counts as hung [default: ten times the first run, and at least 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How many runs to make at once; they must not write to the same files
    #[arg(long, short, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum By {
    Lines,
    Words,
    Characters,
}

impl Args {
    pub fn run(self) -> ExitCode {
        // This fails only if there is a pool already.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.get()).build_global();
        if let Some(Err(status)) = self.output.as_ref().map(|path| {
            output::spare(
                path,
                self.command.iter().filter(|it| !hfl_system::same_file(it, &self.file)),
            )
        }) {
            return status;
        }
        let mut reducer = Reducer::new(self.file, self.command);
        reducer.output = self.output.unwrap_or(reducer.output);
        reducer.matching = self.matching;
        reducer.timeout = self.timeout;
        reducer.grain = match self.by {
            By::Lines => Grain::Lines,
            By::Words => Grain::Words,
            By::Characters => Grain::Characters,
        };
        reducer.jobs = self.jobs.get();
        reducer.interrupt = interrupt::flag();
        let spinner =
            ProgressBar::new_spinner().with_message("running the command on the whole file");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let result = reducer.run(|state| spinner.set_message(state.to_string()));
        spinner.finish_and_clear();
        match result {
            Err(error) => output::fail(error),
            Ok(state) => {
                let (lead, status) = if state.is_minimal {
                    ("Reduced to", Status::Clean)
                } else {
                    ("Interrupted at", Status::Undone)
                };
                let path = reducer.output.display();
                let written = writeln!(
                    io::stdout(),
                    "{lead} {state}.\nThe command still {} for {path}.",
                    state.behaviour
                );
                output::finish(written, status)
            }
        }
    }
}
