//! Locating a fault by experiment: edit the program, overrule it or watch it, and see what the tests say.

mod baseline;
mod calls;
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

pub(crate) use baseline::Baseline;
pub(crate) use lab::Lab;
pub(crate) use ranking::Candidate;
