//! One set of tests against a whole class's submissions.

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use hfl_locate::{Engine, Error, Monitor, Options, Progress};

use crate::grader::{Grader, go_on};
use crate::intake::{Roll, is_work};
use crate::{Assignment, Shard, Submission, classmates};

/// The settings of a [`Batch`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BatchOptions {
    /// How each submission is graded. It must give tests or a reference solution, as a
    /// submission's own tests are never run. Its monitor follows the whole batch.
    pub locate: Options,
    /// What the tests are worth, and what is hidden or forbidden.
    pub assignment: Assignment,
    /// Whether the folder or file is one submission, and not a class.
    pub is_single: bool,
    /// The part of the class to grade.
    pub shard: Shard,
    /// Files and folders among the submissions that are none, such as a folder of results.
    pub except: Vec<PathBuf>,
}

/// The teacher's tests, and the submissions to run them on.
///
/// ```
/// use hfl_batch::{Batch, BatchOptions, Error, Tests};
///
/// # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/classroom"))?;
/// let mut options = BatchOptions::default();
/// options.locate.tests = Tests::read("Tests.hs")?;
/// # options.locate.budget.steps = 1_000_000;
///
/// Batch::open("submissions", options)?.for_each(|submission| {
///     let graded = submission.grade();
///     println!("{}: {}", graded.student, graded.marks.total().points);
///     Ok::<(), Error>(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    grader: Grader,
    roll: Roll,
    /// The teacher's files, and the class.
    inputs: Vec<PathBuf>,
    /// Those of the shard, in order of name.
    submissions: Vec<PathBuf>,
    notes: Vec<String>,
    monitor: Monitor,
}

impl Batch {
    /// Lists the submissions in a folder or zip file, checks the teacher's own files, and generates
    /// any tests from the reference.
    pub fn open(folder: impl AsRef<Path>, options: BatchOptions) -> Result<Self, Error> {
        let BatchOptions { locate, assignment, is_single, shard, except } = options;
        if !matches!(locate.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a batch, which must be sandboxed,"));
        }
        let given = locate
            .tests
            .files()
            .into_iter()
            .chain(&locate.against)
            .chain(&locate.input)
            .map(|it| it.path());
        let mut inputs: Vec<PathBuf> =
            given.map(Path::to_owned).chain(assignment.path.clone()).collect();
        let except: Vec<&Path> = inputs.iter().chain(&except).map(PathBuf::as_path).collect();
        let roll = match is_single {
            true => Roll::single(folder.as_ref()),
            false => Roll::open(folder.as_ref(), shard, &except)?,
        };
        inputs.push(folder.as_ref().into());
        let monitor = locate.monitor.clone();
        let grader = Grader::new(locate, assignment)?;
        let strays = roll.strays.iter().map(|path| {
            format!(
                "Left out {}: it is not a Haskell file, a zip file or a folder.",
                path.display()
            )
        });
        let notes = strays.chain(grader.notes()).collect();
        let submissions = roll.entries.iter().map(|entry| entry.path.clone()).collect();
        Ok(Self { grader, roll, inputs, submissions, notes, monitor })
    }

    /// Whether writing this file would destroy one of the teacher's, or a student's work.
    pub(crate) fn would_lose(&self, path: &Path) -> bool {
        is_work(path) || self.inputs.iter().any(|input| hfl_system::same_file(input, path))
    }

    /// Tests that the suite lacks: calls on which nearly all of the named submissions agree, and some
    /// do not. Name those that passed. With a reference there are none, as it is searched for each.
    pub fn missing_tests(&self, passed: &[&str]) -> Vec<String> {
        let entries = self.roll.entries.iter().filter(|entry| passed.contains(&&*entry.name));
        classmates::missing_tests(&self.grader, entries)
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
            while let Some(entry) = self.roll.entries.get(next.fetch_add(1, Ordering::Relaxed)) {
                visit(Submission::read(&self.grader, entry))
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
