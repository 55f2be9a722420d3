//! One run of a suite's program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use hfl_eval::Outcome;
use hfl_system::{Finished, ProcessError};
use hfl_test::{Resource, Test};

use crate::hpc::{Module, read_tix};
use crate::protocol::{Account, Orders};
use crate::scratch::Scratch;
use crate::{Driver, GhcError};

/// How a program built by GHC exits when it passes its heap limit.
const HEAP_EXHAUSTED: i32 = 251;

/// The limit for one test is this many times as long for a suite that does not report its tests.
const WHOLE_SUITE: u32 = 10;

/// Seeds and threads that frameworks take from the environment, unless the user has set them.
const DEFAULTS: [(&str, &str); 3] =
    [("TASTY_QUICKCHECK_REPLAY", "1"), ("TASTY_NUM_THREADS", "1"), ("HEDGEHOG_SEED", "1 1")];

/// A suite that has been built, and what `cabal test` would run it with.
pub(crate) struct Program {
    pub name: String,
    pub command: Vec<OsString>,
    pub folder: PathBuf,
    pub environment: Vec<(String, OsString)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    EachTest(Duration),
    InAll(Duration),
}

/// How to run a program once.
#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    pub orders: Orders<'a>,
    pub limit: Limit,
    /// A variable for its environment.
    pub switch: Option<(&'a str, &'a str)>,
}

pub(crate) struct Run {
    pub account: Account,
    pub finished: Finished,
    pub time: Duration,
    /// The counters that had moved when the program ended, and that no event told of.
    pub untold: Vec<(Module, Vec<usize>)>,
    /// The limit that it was stopped at, if it was.
    limit: Duration,
}

impl Program {
    /// The clock tick is shortened because a threaded program waits for one before it exits.
    pub fn command_for(path: PathBuf) -> Vec<OsString> {
        let options = ["+RTS", "-M2g", "-V0.001", "-RTS"].map(OsString::from);
        [path.into()].into_iter().chain(options).collect()
    }

    /// If the monitor is interrupted, the run is as far as it came.
    pub fn run(&self, ghc: Driver, scratch: &Scratch, launch: Launch) -> Result<Run, GhcError> {
        let folder = tempfile::tempdir()?;
        let [events, counts] = ["events", "counts"].map(|name| folder.path().join(name));
        fs::write(folder.path().join("orders"), launch.orders.bytes())?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(ghc.arguments).current_dir(&self.folder);
        command.envs(DEFAULTS.into_iter().filter(|(name, _)| env::var_os(name).is_none()));
        if ["LC_ALL", "LC_CTYPE", "LANG"].iter().all(|name| env::var_os(name).is_none()) {
            command.env("LC_ALL", "C.UTF-8");
        }
        command.envs(self.environment.iter().cloned()).envs(launch.switch);
        // GHC's runtime does not write its counts into a folder that it cannot make.
        let counts = if launch.orders.covers { counts } else { counts.join("unwanted") };
        command.env("HFL_RUN", folder.path()).env("HPCTIXDIR", &counts).env_remove("HPCTIXFILE");

        let start = Instant::now();
        let (mut written, mut last_event, mut limit) = (0, start, Duration::MAX);
        let is_overdue = || {
            let size = fs::metadata(&events).map_or(0, |about| about.len() as usize);
            if size > written {
                (written, last_event) = (size, Instant::now());
            }
            let since;
            (since, limit) = match launch.limit {
                Limit::InAll(limit) => (start, limit),
                Limit::EachTest(limit) if size == 0 => (start, limit.saturating_mul(WHOLE_SUITE)),
                Limit::EachTest(limit) => (last_event, limit),
            };
            since.elapsed() > limit
        };
        let mut limits = ghc.limits(Duration::MAX);
        if !launch.orders.covers && launch.switch.is_some() {
            limits.grace = Duration::ZERO;
        }
        let mut finished = match hfl_system::run_until(command, Stdio::null(), limits, is_overdue) {
            Err(ProcessError::Interrupted) => Finished { status: None, output: String::new() },
            other => other?,
        };
        let time = start.elapsed();
        finished.output = scratch.conceal(&finished.last_words());

        let in_time = if finished.status.is_some() { usize::MAX } else { written };
        let account = Account::read(&fs::read(events).unwrap_or_default(), in_time);
        let files = fs::read_dir(counts).into_iter().flatten().flatten();
        let untold = files.filter_map(|file| read_tix(&fs::read_to_string(file.path()).ok()?));
        Ok(Run { account, finished, time, untold: untold.flatten().collect(), limit })
    }
}

impl Run {
    /// Whether it ended in a way that leaves later tests unrun.
    pub fn is_cut_short(&self) -> bool {
        self.account
            .entries
            .last()
            .is_some_and(|last| last.time.is_none() || self.is_out_of_memory())
    }

    fn is_out_of_memory(&self) -> bool {
        self.finished.status.is_some_and(|status| status.code() == Some(HEAP_EXHAUSTED))
    }

    /// The way that it ended, as the result of a test.
    pub fn ending(&self, name: &str) -> Test {
        let mut test = Test::new(name.to_owned(), Outcome::Failed);
        let words = &self.finished.output;
        (test.exhausted, test.reason) = match self.finished.status {
            Some(status) if status.success() => return Test::new(test.name, Outcome::Passed),
            None if self.time < self.limit => (None, Some("printed without end".to_owned())),
            None => {
                let reason = format!("did not finish within {} s", self.limit.as_secs_f64());
                (Some(Resource::Time), Some(reason))
            }
            _ if self.is_out_of_memory() => {
                (Some(Resource::Memory), Some("ran out of memory".into()))
            }
            Some(status) if words.is_empty() => (None, Some(format!("ended with {status}"))),
            Some(_) => (None, Some(words.clone())),
        };
        test
    }

    /// Puts the blame for an early end on the test that was running.
    pub fn blame_last_test(&mut self) {
        let Some(mut last) = self.account.entries.pop() else { return };
        last.test = self.ending(&last.test.name);
        if last.test.outcome == Outcome::Passed {
            last.test.outcome = Outcome::Skipped;
            last.test.reason = Some("ended the whole program".to_owned());
        }
        self.account.entries.push(last);
    }
}
