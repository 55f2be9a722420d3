//! Locating a fault by experiment: edit the program, overrule it or watch it, and see what the tests say.

mod baseline;
mod distance;
mod findings;
mod lab;
mod missing;
mod mutation;
mod provenance;
mod ranking;
mod search;
mod substitution;

pub(crate) use baseline::Baseline;
pub(crate) use lab::Lab;
