//! Finding a package's tests, and running them.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::test` is the stable
//! way to run tests.
//!
//! An [`Engine`] gives the [`TestRun`] of a package. The built-in one loads a [`Suite`], whose
//! [`Runner`] can also try variants of the program.

mod bench;
mod columns;
mod discover;
mod engine;
mod examples;
mod failing;
mod generated;
mod handover;
mod lists;
mod mains;
mod mentions;
mod misfit;
mod order;
mod outputs;
mod plan;
mod probe;
mod rehearsal;
mod results;
mod runner;
mod settle;
mod stage;
mod suite;
mod test_run;
mod tests;
mod transcript;
mod unwritten;
mod verdict;
mod walk;

pub use bench::Bench;
pub use columns::Columns;
pub use engine::{Attempts, Builtin, Engine};
pub use generated::GeneratedTest;
pub use lists::List;
pub use misfit::{Misfit, nearest};
pub use outputs::OutputTest;
pub use probe::{Call, Observation, Part, Seen, Substitution, notebook};
pub use results::{Results, Row, TestResult};
pub use runner::{Attempt, Case, Runner};
pub use suite::{Suite, SuiteOptions};
pub use test_run::{Element, Resource, Test, TestRun};
pub use tests::{Selection, Tests, is_haskell};
