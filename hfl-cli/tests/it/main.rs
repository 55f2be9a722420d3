//! The `hfl` binary, as a user or a script calls it.

mod batch;
mod formats;
mod ghc;
mod inputs;
mod locate;
mod repair;
mod run;
mod suites;
mod support;
