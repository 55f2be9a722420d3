//! The solver as a child process that may crash or hang.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use hfl_system::{Dialogue, Errors, ProcessError, Silence};

use super::Reply;
use crate::options::Options;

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
    options: Options,
    dialogue: Dialogue,
}

impl Process {
    pub fn start(options: &Options) -> Result<Self, SolverError> {
        let mut command = Command::new(&options.solver);
        command.args(["-smt2", "-in"]);
        let dialogue = Dialogue::start(command, Errors::Discarded).map_err(|error| {
            let source = match error {
                ProcessError::Start { cause, .. } => cause,
                other => io::Error::other(other),
            };
            SolverError::Missing { program: options.solver.clone(), source }
        })?;
        dialogue
            .say(&format!("(set-option :timeout {})(push)", options.timeout.as_millis().max(1)));
        Ok(Self { options: options.clone(), dialogue })
    }

    /// Sends commands of which only one has a reply.
    pub fn ask(&mut self, commands: &str) -> Result<Reply, SolverError> {
        let Options { solver, timeout, monitor, .. } = &self.options;
        let (asked, patience) = (Instant::now(), *timeout + GRACE);
        self.dialogue.say(commands);
        let reply = Reply::read(|| self.dialogue.line(asked, patience, monitor.flag()));
        reply.map_err(|silence| match silence {
            Silence::TimedOut => SolverError::Hung(solver.clone(), patience),
            Silence::Ended => SolverError::Crashed(solver.clone()),
            Silence::Interrupted => SolverError::Interrupted,
        })
    }

    /// Asks something that can be done without. If no reply comes, starts a new solver.
    pub fn attempt(&mut self, commands: &str) -> Result<Option<Reply>, SolverError> {
        let reply = self.ask(commands).ok();
        if reply.is_none() {
            *self = Self::start(&self.options)?;
        }
        Ok(reply)
    }

    pub fn confused(&self, reply: &Reply) -> SolverError {
        SolverError::Confused(
            self.options.solver.clone(),
            reply.to_string().chars().filter(|c| !c.is_control()).take(200).collect(),
        )
    }
}
