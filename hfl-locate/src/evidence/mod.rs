//! Locating a fault by experiment: edit the program, overrule it or watch it, and see what the tests say.

mod baseline;
mod calls;
mod compiled;
mod distance;
mod findings;
mod inputs;
mod judges;
mod lab;
mod luck;
mod missing;
mod mutation;
mod priors;
mod provenance;
mod quoting;
mod ranking;
mod reasons;
mod search;
mod sieve;
mod substitution;
mod translation;

pub(crate) use baseline::Baseline;
pub(crate) use findings::Findings;
pub(crate) use lab::{Apparatus, Lab};
pub(crate) use ranking::Candidate;
pub(crate) use translation::Translation;
