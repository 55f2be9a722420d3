//! The `hfl` binary, as a user or a script calls it.

mod batch;
mod browser;
mod check;
mod course;
mod debug;
mod examples;
mod explore;
mod fair_play;
mod formats;
mod ghc;
mod inputs;
mod lessons;
mod locate;
mod loops;
mod outputs;
mod packages;
mod reduce;
mod repair;
mod run;
mod runners;
mod since;
mod suites;
mod support;
mod trace;
mod tutorial;
mod verify;
