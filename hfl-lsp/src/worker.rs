//! Threads that do only the latest work they were given.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use crossbeam_channel::{Sender, unbounded};

/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

type Job = Box<dyn FnOnce() + Send>;

pub struct Worker(Sender<Job>);

impl Worker {
    pub fn start() -> Self {
        let (jobs, waiting) = unbounded::<Job>();
        spawn(move || {
            for job in &waiting {
                survive(waiting.try_iter().last().unwrap_or(job));
            }
        });
        Self(jobs)
    }

    /// Puts a job in the place of any that has not begun.
    pub fn give(&self, job: impl FnOnce() + Send + 'static) {
        self.0.send(Box::new(job)).expect("a worker outlives its jobs");
    }
}

pub fn spawn(job: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(job).expect("a thread can be started");
}

/// A panic goes to standard error, which editors log, and the next edit starts afresh.
pub fn survive<T>(job: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(job)).ok()
}
