//! The `hfl` command: flags in, one library call, a report out.

mod commands;
mod flags;
mod interrupt;
mod output;
mod progress;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use commands::{Command, haskellfl};

/// Tells a Haskell programmer where the bug is
#[derive(Parser)]
#[command(name = "hfl", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
`hfl FILE PASS FAIL [ochiai|tarantula|run]` takes HaskellFL's arguments and prints its rows.

Exit status: 0 if nothing is wrong, 1 if a fault was found, 2 if the job could not be done.";

fn main() -> ExitCode {
    match std::env::args_os().nth(1) {
        Some(first) if haskellfl::starts_with(&first) => haskellfl::Args::parse().run(),
        _ => Cli::parse().command.run(),
    }
}
