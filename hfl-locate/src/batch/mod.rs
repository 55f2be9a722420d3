//! One set of tests against a whole class's submissions.
//!
//! ```no_run
//! use hfl_locate::batch::{Batch, Shard};
//!
//! let batch = Batch::open("Tests.hs".as_ref(), "submissions".as_ref(), &[], Default::default())?;
//! batch.for_each(Shard::WHOLE, |submission| {
//!     let graded = submission.grade();
//!     println!("{}: {}", graded.name, graded.result.is_ok_and(|r| !r.run.has_failures()));
//!     Ok::<(), std::io::Error>(())
//! })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod submission;

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use hfl_syntax::{ReadError, SourceFile};

pub use submission::{Graded, Submission};

use crate::given_tests::is_haskell;
use crate::{Engine, Error, Options};

/// The teacher's tests, and the submissions to run them on.
#[derive(Clone, Debug)]
pub struct Batch {
    tests: SourceFile,
    options: Options,
    /// In order of name.
    submissions: Vec<PathBuf>,
    strays: Vec<PathBuf>,
}

/// One of several disjoint parts of a batch. It parses from `K/N`, where K counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// Every submission.
    pub const WHOLE: Self = Self { index: 0, count: 1 };
}

/// A text that names no [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected K/N with K from 1 to N, such as 2/8")]
pub struct BadShard;

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        match text.split_once('/').map(|(k, n)| (k.parse::<usize>(), n.parse())) {
            Some((Ok(k), Ok(count))) if (1..=count).contains(&k) => {
                Ok(Self { index: k - 1, count })
            }
            _ => Err(BadShard),
        }
    }
}

impl Batch {
    /// Lists the Haskell files and folders in `folder`, except hidden ones and those in `except`,
    /// and scales the step budget to the work that the tests need.
    ///
    /// `tests` is a Haskell test suite, or else a list of `expression == expected` lines.
    pub fn open(
        tests: &Path,
        folder: &Path,
        except: &[&Path],
        options: Options,
    ) -> Result<Self, Error> {
        if !matches!(options.engine, Engine::Builtin) {
            return Err(Error::NeedsBuiltinEngine("a batch, which must be sandboxed,"));
        }
        let entries = list(folder, &[except, &[tests]].concat())?.into_iter();
        let (submissions, strays): (Vec<_>, _) =
            entries.partition(|path| is_haskell(path) || path.is_dir());
        if submissions.is_empty() {
            let problem = "there is no submission here: no Haskell file, and no folder";
            return Err(Error::Submission { path: folder.into(), problem });
        }
        let mut batch = Self { tests: SourceFile::read(tests)?, options, submissions, strays };
        batch.options.budget.steps = budget::scaled_steps(&batch);
        Ok(batch)
    }

    /// The other files in the folder, such as archives. They are not graded.
    pub fn strays(&self) -> &[PathBuf] {
        &self.strays
    }

    /// The number of submissions in a shard.
    pub fn count(&self, shard: Shard) -> usize {
        self.paths(shard).count()
    }

    /// Reads each submission of a shard and hands it to `visit`, on as many threads as the current
    /// rayon pool has. The first error ends the batch.
    pub fn for_each<E: Send>(
        &self,
        shard: Shard,
        visit: impl Fn(Submission<'_>) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let paths: Vec<&Path> = self.paths(shard).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(path) = paths.get(next.fetch_add(1, Ordering::Relaxed)) {
                visit(Submission::read(self, path))
                    .inspect_err(|_| next.store(paths.len(), Ordering::Relaxed))?;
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
            results.try_for_each(|ended| {
                ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn paths(&self, Shard { index, count }: Shard) -> impl Iterator<Item = &Path> {
        self.submissions.iter().map(PathBuf::as_path).skip(index).step_by(count)
    }
}

fn list(folder: &Path, except: &[&Path]) -> Result<Vec<PathBuf>, Error> {
    let unreadable = |cause| ReadError::Io { path: folder.into(), cause };
    let except: Vec<PathBuf> = except.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let real_folder = folder.canonicalize().map_err(unreadable)?;
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let name = entry.map_err(unreadable)?.file_name();
        let path = folder.join(&name);
        let left_out =
            name.as_encoded_bytes().starts_with(b".") || except.contains(&real_folder.join(name));
        if !left_out {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
