//! Finds the cause of a type error, which is often not where a checker notices it.
//!
//! The checker is a black box behind [`Oracle`]. The default method slices the module down to
//! what the errors depend on (`units`, `lab`), finds every expression, pattern and signature whose
//! removal type-checks (`sites`, `search`), tries small changes at each (`hfl_edit::remedies`), and
//! weighs the results (`traits`, `rank`).
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::check` is the stable
//! way in.

mod builtin;
mod explain;
mod investigate;
mod lab;
mod lines;
mod measure;
mod method;
mod names;
mod oracle;
mod rank;
mod result;
mod search;
mod sites;
mod spelling;
mod traits;
mod units;

pub use builtin::check;
pub use investigate::investigate;
pub use measure::{Measured, measure};
pub use method::CheckMethod;
pub use oracle::{Oracle, Question, Stopped, Verdict};
pub use result::{Fix, IllTyped, Rejection, TypeCause, TypeError, Witness};
pub use traits::{TRAITS, Trait};
