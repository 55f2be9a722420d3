//! One file for each kind of result.

mod check;
mod error;
mod exploration;
pub(crate) mod haskellfl;
mod ill_typed;
mod located;
mod repaired;
mod test_run;
mod traces;
mod verified;
