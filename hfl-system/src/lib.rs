//! What hfl asks of the operating system: child processes that never outlive their use, and files
//! that are written whole or not at all.
//!
//! This crate is internal to hfl. Any release may change it.

mod dialogue;
mod file;
mod process;

pub use dialogue::{Dialogue, Errors, Silence};
pub use file::{Draft, replace_file, same_file};
pub use process::{Finished, Limits, ProcessError, run};
