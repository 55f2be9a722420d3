//! One set of tests against a whole class's submissions.
//!
//! ```
//! use hfl_locate::Tests;
//! use hfl_locate::batch::{Batch, BatchOptions};
//!
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/classroom"))?;
//! let mut options = BatchOptions::default();
//! options.locate.tests = Tests::read("Tests.hs")?;
//!
//! Batch::open("submissions", options)?.for_each(|submission| {
//!     let graded = submission.grade();
//!     match graded.result {
//!         Ok(located) => println!("{}: {:?}", graded.name, located.lines().iter().next()),
//!         Err(error) => println!("{}: {error}", graded.name),
//!     }
//!     Ok::<(), hfl_locate::Error>(())
//! })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod roll;
mod submission;
mod task;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub use roll::{BadShard, Shard};
pub use submission::{Graded, Submission};

use crate::error::go_on;
use crate::{Engine, Error, Monitor, Options, Progress};
use roll::Roll;
use task::Task;

/// The settings of a [`Batch`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BatchOptions {
    /// How each submission is graded. It must give tests or a reference solution, as a
    /// submission's own tests are never run. Its monitor follows the whole batch.
    pub locate: Options,
    /// The part of the class to grade.
    pub shard: Shard,
    /// Files and folders among the submissions that are none, such as a folder of results.
    pub except: Vec<PathBuf>,
}

/// The teacher's tests, and the submissions to run them on.
#[derive(Clone, Debug)]
pub struct Batch {
    task: Task,
    /// Those of the shard, in order of name.
    submissions: Vec<PathBuf>,
    notes: Vec<String>,
    monitor: Monitor,
}

impl Batch {
    /// Lists the Haskell files and folders in `folder`, generates any tests from the reference,
    /// and scales the budget to the work that the tests need.
    pub fn open(folder: impl AsRef<Path>, options: BatchOptions) -> Result<Self, Error> {
        let BatchOptions { locate, shard, except } = options;
        if !matches!(locate.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a batch, which must be sandboxed,"));
        }
        let given = locate.tests.files().into_iter().chain(&locate.against).map(|it| it.path());
        let roll = Roll::of(folder.as_ref(), given.chain(except.iter().map(PathBuf::as_path)))?;
        let monitor = locate.monitor.clone();
        let task = Task::new(locate, &roll.sample())?;

        let strays = roll.strays.iter().map(|path| {
            format!("Left out {}: it is not a Haskell file or a folder.", path.display())
        });
        let helpers = task.helpers().iter().map(|name| {
            format!(
                "Left `{name}` untested, as a helper of the reference: most submissions lack it."
            )
        });
        let notes = strays.chain(helpers).collect();
        Ok(Self { task, submissions: roll.share(shard), notes, monitor })
    }

    /// The files and folders that will be graded.
    pub fn submissions(&self) -> &[PathBuf] {
        &self.submissions
    }

    /// What the teacher should know, such as which files are not graded.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Reads each submission and hands it to `visit`, on as many threads as the current rayon
    /// pool has. The first error ends the batch, and so does [`Error::Interrupted`].
    pub fn for_each<E: From<Error> + Send>(
        &self,
        visit: impl Fn(Submission<'_>) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let count = self.submissions.len();
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while let Some(path) = self.submissions.get(next.fetch_add(1, Ordering::Relaxed)) {
                visit(Submission::read(&self.task, path))
                    .inspect_err(|_| next.store(count, Ordering::Relaxed))?;
                go_on(&self.monitor)?;
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                self.monitor.report(Progress::new(done as f64 / count as f64, done as u64));
            }
            Ok(())
        };
        // A pool of one for each worker: in a shared pool, a thread that waits for one
        // submission's tests would start on another, and memory would grow with the class.
        let worker = || {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(8 << 20).build();
            pool.map_or_else(|_| work(), |pool| pool.install(work))
        };
        let threads = rayon::current_num_threads();
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
            let mut results = workers.into_iter().map(|worker| worker.join());
            results.try_for_each(|ended| ended.unwrap_or_else(|panic| resume_unwind(panic)))
        })
    }
}
