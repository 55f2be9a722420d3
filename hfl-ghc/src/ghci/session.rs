//! A running GHCi.

use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use hfl_system::{Dialogue, Errors, ProcessError, Silence};

use crate::{BuildTool, GhcError};

const PROMPT: &str = "<<hfl is ready>>";

pub(super) struct Session<'a> {
    tool: BuildTool,
    dialogue: Dialogue,
    interrupt: &'a AtomicBool,
}

impl<'a> Session<'a> {
    /// Starts `command`, which may first build dependencies, and waits for its prompt.
    pub fn start(
        tool: BuildTool,
        mut command: Command,
        interrupt: &'a AtomicBool,
    ) -> Result<Self, GhcError> {
        // The messages' bullets and quotation marks depend on the locale.
        command.env("GHC_CHARENC", "UTF-8");
        let dialogue = Dialogue::start(command, Errors::Interleaved)?;
        let mut session = Self { tool, dialogue, interrupt };
        session.ask(&format!(":set prompt \"\\n{PROMPT}\\n\""), Duration::MAX)?;
        Ok(session)
    }

    /// Gives what GHCi prints for one command.
    pub fn ask(&mut self, command: &str, limit: Duration) -> Result<String, GhcError> {
        self.dialogue.say(command);
        let (start, mut output) = (Instant::now(), String::new());
        loop {
            match self.dialogue.line(start, limit, self.interrupt) {
                Ok(line) if line == PROMPT => return Ok(output),
                Ok(line) => output.extend([&line, "\n"]),
                Err(Silence::Interrupted) => return Err(ProcessError::Interrupted.into()),
                Err(Silence::Ended) => return Err(self.failed(output)),
                Err(Silence::TimedOut) => {
                    let problem = format!("GHCi gave no answer in {} s", limit.as_secs());
                    return Err(self.failed(problem));
                }
            }
        }
    }

    pub fn failed(&self, output: String) -> GhcError {
        GhcError::Build { tool: self.tool, output: output.trim().to_owned() }
    }
}
