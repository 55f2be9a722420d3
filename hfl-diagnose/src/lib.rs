//! Well-known mistakes in Haskell programs, named as an experienced reader would name them.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate` gives its results.
//!
//! Each kind of mistake is one file, with its detection, its wording and its [`Lesson`].
//!
//! - [`warnings`] finds those that the code alone shows.
//! - [`of_failures`] finds those behind failing tests. It watches the run, and tries each fix.
//! - [`of_crash`] finds those behind a program's crash.
//! - [`advise`] finds those behind a syntax, scope or type error.

mod diagnosis;
mod errors;
mod experiment;
mod failure;
mod finding;
mod kinds;
mod patterns;
mod probe;
mod reading;
mod spelling;
mod subject;

pub use diagnosis::{Diagnosis, Grounds, Lesson};
pub use errors::advise;
pub use experiment::of_failures;
pub use failure::Trial;
pub use reading::{of_crash, warnings};

/// The lesson of every kind of mistake.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    let kinds = kinds::ALL.iter().map(|kind| &kind.lesson);
    kinds.chain(errors::ALL.iter().map(|kind| &kind.lesson))
}
