//! Running a program under limits.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A program that prints more than this is taken to be in a loop.
const MAX_OUTPUT_BYTES: u64 = 64 << 20;

/// Why a program has no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProcessError {
    /// It could not be started.
    #[error("cannot start {program}: {cause}")]
    Start {
        /// The program.
        program: String,
        /// The operating system's reason.
        cause: io::Error,
    },
    /// The caller asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// Its files could not be written or read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// When to stop a program.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    /// How long it may run.
    pub time: Duration,
    /// How long it then has to obey an interrupt, before it is killed.
    pub grace: Duration,
    /// Set, from any thread, to give up on it.
    pub interrupt: &'a AtomicBool,
}

/// How a program ended.
#[derive(Clone, Debug)]
pub struct Finished {
    /// `None` if it was stopped at a limit.
    pub status: Option<ExitStatus>,
    /// Standard output and standard error, interleaved.
    pub output: String,
}

impl Finished {
    /// Whether it exited with status 0.
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// The last lines of the output, where a program says why it gave up.
    pub fn last_words(&self) -> String {
        let output = self.output.trim_end();
        output[output.rmatch_indices('\n').nth(40).map_or(0, |(at, _)| at + 1)..].to_owned()
    }
}

/// A running program. Dropping it kills the program and all its children.
pub(crate) struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Starts `command` in a process group of its own.
    pub fn start(command: Command) -> Result<Self, ProcessError> {
        let program = command.get_program().to_string_lossy().into_owned();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self).map_err(|cause| ProcessError::Start { program, cause })
    }

    fn wait(
        &mut self,
        limit: Duration,
        mut give_up: impl FnMut() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            let status = self.0.try_wait()?;
            if status.is_some() || start.elapsed() > limit || give_up() {
                return Ok(status);
            }
            sleep(
                (start.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(50)),
            );
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only if the whole group has already gone.
        let _ = self.0.kill();
    }
}

/// Runs a command to its end or its limit. None of its children outlives it.
pub fn run(command: Command, input: Stdio, limits: Limits) -> Result<Finished, ProcessError> {
    run_until(command, input, limits, || false)
}

/// The same, with a further limit that is asked now and then whether it has been reached.
pub fn run_until(
    mut command: Command,
    input: Stdio,
    limits: Limits,
    mut is_overdue: impl FnMut() -> bool,
) -> Result<Finished, ProcessError> {
    // A file, unlike a pipe, neither fills up nor stays open in a grandchild.
    let mut log = tempfile::tempfile()?;
    command.stdin(input).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut group = Group::start(command)?;
    let interrupted = || limits.interrupt.load(Ordering::Relaxed);
    let give_up = || is_overdue() || interrupted() || size(&log) > MAX_OUTPUT_BYTES;
    let status = group.wait(limits.time, give_up)?;
    #[cfg(unix)]
    if status.is_none() && group.0.signal(SIGINT).is_ok() {
        group.wait(limits.grace, || false)?;
    }
    drop(group);
    if interrupted() {
        return Err(ProcessError::Interrupted);
    }
    let mut output = Vec::new();
    log.seek(SeekFrom::Start(size(&log).saturating_sub(MAX_OUTPUT_BYTES)))?;
    log.read_to_end(&mut output)?;
    Ok(Finished { status, output: String::from_utf8_lossy(&output).into_owned() })
}

#[cfg(unix)]
const SIGINT: i32 = 2;

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
