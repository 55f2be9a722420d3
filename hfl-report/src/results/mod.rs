//! One file for each kind of result.

mod check;
mod debugged;
mod diagnosed;
mod error;
mod exploration;
pub(crate) mod haskellfl;
mod ill_typed;
mod located;
mod profile;
mod repaired;
mod test_run;
pub(crate) mod trace;
mod traces;
mod verified;

pub(crate) use located::stubs;
