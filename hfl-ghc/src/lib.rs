//! Driving the installed GHC, cabal and Stack, for code beyond the built-in engine.
//!
//! To run tests, a copy of the package is kept in the user's cache and built with `-fhpc`. Modules
//! from `driver/` stand in for the test frameworks' runners, and report each test from inside the
//! one process. To find the cause of a type error, a warm GHCi answers for variants of the module.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::Engine::Ghc` is the
//! stable way in.

mod build;
mod counters;
mod ghci;
mod hpc;
mod isolation;
mod messages;
mod plan;
mod program;
mod project;
mod protocol;
mod scratch;
mod session;
mod settings;
mod sources;
mod stand_ins;
mod suite;
mod variant;

pub use session::{Refusal, Session};
pub use settings::{BuildTool, Driver, Ghc, GhcError};
pub use variant::{Variant, steps_in, time_for};
