//! Talking to a running program, a line at a time.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{Group, ProcessError};

/// How often a wait looks whether it has been interrupted.
const POLL: Duration = Duration::from_millis(50);

/// What becomes of a program's standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errors {
    /// It is read along with the standard output.
    Interleaved,
    /// It is thrown away.
    Discarded,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The program ended, or closed its output.
    Ended,
    /// The time ran out.
    TimedOut,
    /// The caller asked to stop.
    Interrupted,
}

/// A program that answers what it is told. Dropping it kills the program and all its children.
pub struct Dialogue {
    input: Sender<String>,
    lines: Receiver<String>,
    _process: Group,
}

impl Dialogue {
    /// Starts `command` in a process group of its own.
    pub fn start(mut command: Command, errors: Errors) -> Result<Self, ProcessError> {
        let (stdin, mut writer) = io::pipe()?;
        let (reader, stdout) = io::pipe()?;
        let stderr = match errors {
            Errors::Interleaved => stdout.try_clone()?.into(),
            Errors::Discarded => Stdio::null(),
        };
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        let _process = Group::start(command)?;

        // Threads do the waiting, so that a program that neither reads nor writes cannot block us.
        let (input, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|text| writer.write_all(text.as_bytes())));
        let (received, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| {
                received.send(String::from_utf8_lossy(&line).trim_end().into())
            })
        });
        Ok(Self { input, lines, _process })
    }

    /// Sends some text and a line break, without waiting.
    pub fn say(&self, text: &str) {
        // If the program has gone, its last words say more than the broken pipe would.
        _ = self.input.send(format!("{text}\n"));
    }

    /// The next line of output, without white space at its end. It must come within `limit` of
    /// `since`, so that one limit can hold for all the lines of an answer.
    pub fn line(
        &self,
        since: Instant,
        limit: Duration,
        interrupt: &AtomicBool,
    ) -> Result<String, Silence> {
        loop {
            if interrupt.load(Ordering::Relaxed) {
                return Err(Silence::Interrupted);
            }
            let left = limit.checked_sub(since.elapsed()).ok_or(Silence::TimedOut)?;
            match self.lines.recv_timeout(left.min(POLL)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}
