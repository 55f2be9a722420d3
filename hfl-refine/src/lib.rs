//! Refinement types for Haskell, written as Liquid Haskell's `{-@ … @-}` annotations.
//!
//! [`verify`] proves that a program meets its annotations and cannot crash. Where it cannot, it
//! says what is most likely at fault. It needs the solver z3.
//!
//! ```
//! use hfl_refine::{Error, Options, Package, SolverError, SourceFile, verify};
//!
//! let source = "{-@ shrink :: Nat -> Nat @-}\nshrink :: Int -> Int\nshrink n = n - 1\n";
//! let package = Package::from_sources([SourceFile::new("Shrink.hs", source)]);
//! match verify(&package, &Options::default()) {
//!     Ok(verification) => {
//!         let witness = verification.failures[0].witness.as_ref();
//!         assert_eq!(witness.map(|witness| witness.call.as_str()), Some("shrink 0"));
//!     }
//!     Err(missing @ Error::Solver(SolverError::Missing { .. })) => eprintln!("{missing}"),
//!     Err(other) => panic!("{other}"),
//! }
//! ```

mod annotation;
mod core;
mod discover;
mod explain;
mod generate;
mod horn;
mod logic;
mod options;
mod outcome;
mod refined;
mod shapes;
mod smt;
mod spec;
mod termination;
mod verify;

pub use hfl_eval::{LoadError, Monitor, Progress};
pub use hfl_syntax::{Package, Place, SourceFile};
pub use options::Options;
pub use outcome::{Error, Failure, Suspect, Verification, Witness};
pub use smt::SolverError;
pub use verify::verify;

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Options, Verification, Error)>();
};
