//! A running GHCi.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use hfl_delta::process::{Group, ProcessError};

use crate::{BuildTool, GhcError};

const PROMPT: &str = "<<hfl is ready>>";

pub(super) struct Session<'a> {
    tool: BuildTool,
    input: PipeWriter,
    lines: Receiver<String>,
    interrupt: &'a AtomicBool,
    _process: Group,
}

impl<'a> Session<'a> {
    /// Starts `command`, which may first build dependencies, and waits for its prompt.
    pub fn start(
        tool: BuildTool,
        mut command: Command,
        interrupt: &'a AtomicBool,
    ) -> Result<Self, GhcError> {
        let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
        // The messages' bullets and quotation marks depend on the locale.
        command.env("GHC_CHARENC", "UTF-8").stdin(stdin).stdout(stdout.try_clone()?).stderr(stdout);
        let _process = Group::start(command)?;
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines
                .map(|line| String::from_utf8_lossy(&line).trim_end().to_owned())
                .try_for_each(|line| sender.send(line))
        });
        let mut session = Self { tool, input, lines, interrupt, _process };
        session.ask(&format!(":set prompt \"\\n{PROMPT}\\n\""), Duration::MAX)?;
        Ok(session)
    }

    /// Gives what GHCi prints for one command.
    pub fn ask(&mut self, command: &str, limit: Duration) -> Result<String, GhcError> {
        // If GHCi has gone, its last words say more than the broken pipe would.
        let _ = self.input.write_all(format!("{command}\n").as_bytes());
        let (start, mut output) = (Instant::now(), String::new());
        loop {
            match self.lines.recv_timeout(Duration::from_millis(50)) {
                _ if self.interrupt.load(Ordering::Relaxed) => {
                    return Err(ProcessError::Interrupted.into());
                }
                Ok(line) if line == PROMPT => return Ok(output),
                Ok(line) => output.extend([&line, "\n"]),
                Err(RecvTimeoutError::Timeout) if start.elapsed() < limit => {}
                Err(RecvTimeoutError::Timeout) => {
                    return Err(
                        self.failed(format!("GHCi gave no answer in {} s", limit.as_secs()))
                    );
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.failed(output)),
            }
        }
    }

    pub fn failed(&self, output: String) -> GhcError {
        GhcError::Build { tool: self.tool, output: output.trim().to_owned() }
    }
}
