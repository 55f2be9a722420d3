//! Runs Haskell programs, in a sandbox and within a budget, with no GHC.
//!
//! ```
//! use hfl_eval::{Action, Budget, Coverage};
//! use hfl_syntax::{Package, SourceFile};
//!
//! let source = "main = interact (unlines . map (show . sum . map read . words) . lines)";
//! let package = Package::from_sources([SourceFile::new("Sums.hs", source)]);
//! let action = Action::main(&package, Coverage::Off)?;
//!
//! let ending = action.run(action.sandbox().with_input("1 2\n3 4 5"), Budget::default());
//! assert_eq!((ending.status, &*ending.host.output()), (Ok(0), "3\n12\n"));
//! # Ok::<(), hfl_eval::LoadError>(())
//! ```
//!
//! An [`Action`] is a program's `main` or an expression. A [`Host`] is the world that it sees, and a
//! [`Budget`] what it may use. To run a package's tests, see `hfl_locate::test`.

mod action;
mod crash;
mod flow;
mod handles;
mod heap;
mod host;
mod log;
mod machine;
mod monitor;
mod natives;
mod outcome;
mod value;

pub use action::{Action, Coverage, Ending, type_of, value_of};
pub use crash::Crash;
pub use hfl_load::{Flows, LoadError};
pub use host::{Difference, Host};
pub use machine::{Budget, Resource};
pub use monitor::{Monitor, Progress};
pub use outcome::Outcome;
pub use value::Value;
// The machine shows the compiler's data, so any release may change it.
#[doc(hidden)]
pub use {
    flow::Flow,
    handles::Handle,
    log::{CallLog, Focus, Logged, SITE_BITS},
    machine::{Checkpoint, Cost, Fault, Machine, Samples, Stop, Throw, View},
    value::Likeness,
};

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Action, Ending, Host, LoadError, Monitor)>();
};
