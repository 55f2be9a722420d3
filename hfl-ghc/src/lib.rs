//! Driving the installed GHC, cabal and Stack, for code beyond the built-in engine.
//!
//! To run tests, a copy of the package is built with `-fhpc`, and each test runs in a process of
//! its own. To find the cause of a type error, a warm GHCi answers for variants of the module.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::Engine::Ghc` is the
//! stable way in.

mod build;
mod counters;
mod framework;
mod ghci;
mod hpc;
mod scratch;
mod settings;
mod suite;

pub use settings::{BuildTool, Driver, Ghc, GhcError};
