//! What hfl asks of the operating system: child processes that never outlive their use, files
//! that are written whole or not at all, and caches.
//!
//! This crate is internal to hfl. Any release may change it.

mod cache;
mod dialogue;
mod file;
mod folders;
mod process;

pub use cache::{Cache, cache_home};
pub use dialogue::{Dialogue, Errors, Silence};
pub use file::{Draft, replace_file, same_file};
pub use folders::{Claim, FolderCache};
pub use process::{Finished, Limits, ProcessError, run, run_until};
