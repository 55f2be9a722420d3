//! The solver as a child process that may crash or hang.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use hfl_eval::Monitor;

use super::Reply;

/// How long past its own time limit the solver may take before it counts as hung.
const GRACE: Duration = Duration::from_secs(2);

/// Why the solver gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// It could not be started.
    #[error("cannot start the solver `{}`: {source}. Install z3, as with `apt install z3` or `brew install z3`, or name it with --solver", program.display())]
    Missing {
        /// The program that was tried.
        program: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// It ended, or closed its output.
    #[error("the solver `{}` stopped without an answer", .0.display())]
    Crashed(PathBuf),
    /// It overran its time limit.
    #[error("the solver `{}` gave no answer in {} s, and was stopped", .0.display(), .1.as_secs())]
    Hung(PathBuf, Duration),
    /// It said something that is no answer.
    #[error("the solver `{}` replied `{}`; hfl needs z3 4.8.12 or later", .0.display(), .1)]
    Confused(PathBuf, String),
    /// The caller's monitor was interrupted.
    #[error("interrupted")]
    Interrupted,
}

pub struct Process {
    program: PathBuf,
    timeout: Duration,
    monitor: Monitor,
    child: Child,
    questions: Sender<String>,
    replies: Receiver<Reply>,
}

impl Process {
    pub fn start(
        program: &Path,
        timeout: Duration,
        monitor: &Monitor,
    ) -> Result<Self, SolverError> {
        let mut command = Command::new(program);
        command
            .args(["-smt2", "-in"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command
            .spawn()
            .map_err(|source| SolverError::Missing { program: program.into(), source })?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        // Threads do the waiting, so that a solver that neither reads nor writes cannot block us.
        let (questions, outbox) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            outbox.iter().try_for_each(|question| input.write_all(question.as_bytes()))
        });
        let (inbox, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            std::iter::from_fn(|| Reply::read(&mut lines)).try_for_each(|reply| inbox.send(reply))
        });
        _ = questions.send(format!("(set-option :timeout {})(push)\n", timeout.as_millis().max(1)));
        Ok(Self {
            program: program.into(),
            timeout,
            monitor: monitor.clone(),
            child,
            questions,
            replies,
        })
    }

    /// Sends commands of which only one has a reply.
    pub fn ask(&mut self, commands: &str) -> Result<Reply, SolverError> {
        if self.monitor.is_interrupted() {
            return Err(SolverError::Interrupted);
        }
        _ = self.questions.send(format!("{commands}\n"));
        let patience = self.timeout + GRACE;
        self.replies.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => SolverError::Hung(self.program.clone(), patience),
            RecvTimeoutError::Disconnected => SolverError::Crashed(self.program.clone()),
        })
    }

    /// Asks something that can be done without. If no reply comes, starts a new solver.
    pub fn attempt(&mut self, commands: &str) -> Result<Option<Reply>, SolverError> {
        let reply = self.ask(commands).ok();
        if reply.is_none() {
            *self = Self::start(&self.program, self.timeout, &self.monitor)?;
        }
        Ok(reply)
    }

    pub fn confused(&self, reply: &Reply) -> SolverError {
        SolverError::Confused(
            self.program.clone(),
            reply.to_string().chars().filter(|c| !c.is_control()).take(200).collect(),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
