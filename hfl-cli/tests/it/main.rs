//! The `hfl` binary, as a user or a script calls it.

mod batch;
mod browser;
mod check;
mod course;
mod examples;
mod explore;
mod fair_play;
mod formats;
mod ghc;
mod inputs;
mod locate;
mod packages;
mod reduce;
mod repair;
mod run;
mod runners;
mod since;
mod suites;
mod support;
mod tutorial;
mod verify;
