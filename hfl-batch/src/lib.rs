//! Grades a class, saves the results, and resumes.
//!
//! ```
//! use hfl_batch::{BatchOptions, Gradebook, Tests};
//!
//! # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/classroom"))?;
//! let mut options = BatchOptions::default();
//! options.locate.tests = Tests::read("Tests.hs")?;
//! # options.locate.budget.steps = 1_000_000;
//!
//! let summary = Gradebook::default().run("submissions", options, |_json| Ok(()))?;
//! assert_eq!(summary.passed(), ["ada.hs"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Gradebook`] names the files to write. A [`Batch`] gives each result as a value instead.

mod assignment;
mod batch;
mod classmates;
mod fitting;
mod gradebook;
mod grader;
mod intake;
mod marks;
mod model;
mod submission;

pub use assignment::{Assignment, BadAssignment};
pub use batch::{Batch, BatchOptions};
pub use gradebook::{Gradebook, GradingError};
pub use hfl_locate::{Error, SourceFile, Tests};
pub use hfl_report::class::{Graded, Mark, Marks, Summary, TestMark};
pub use intake::{BadShard, Shard};
pub use submission::Submission;

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(BatchOptions, Batch, Submission, Graded, Summary, GradingError)>();
};
