//! `hfl lsp`

use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// Changes nothing; some editors pass it to every server
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Args {
    pub fn run(self) -> ExitCode {
        match hfl_lsp::serve_stdio() {
            Ok(()) => ExitCode::SUCCESS,
            // The protocol asks for this status.
            Err(error) => {
                eprintln!("error: {error}");
                ExitCode::FAILURE
            }
        }
    }
}
