//! Runs Haskell programs, in a sandbox and within a budget, with no GHC.
//!
//! ```
//! use hfl_eval::{Action, Budget};
//! use hfl_syntax::{Package, SourceFile};
//!
//! let source = "main = interact (unlines . map (show . sum . map read . words) . lines)";
//! let package = Package::from_sources([SourceFile::new("Sums.hs", source)]);
//! let action = Action::main(&package, false)?;
//!
//! let ending = action.run(action.sandbox().with_input("1 2\n3 4 5"), Budget::default());
//! assert_eq!((ending.status, &*ending.host.output()), (Ok(0), "3\n12\n"));
//! # Ok::<(), hfl_eval::LoadError>(())
//! ```
//!
//! An [`Action`] is a program's `main` or an expression. A [`Host`] is the world that it sees, and a
//! [`Budget`] what it may use. To run a package's tests, see `hfl_locate::test`.

mod heap;
mod host;
mod machine;
mod monitor;
mod natives;
mod program;
mod suite;

use std::sync::LazyLock;

pub use host::Host;
pub use machine::{Budget, Resource};
pub use monitor::{Monitor, Progress};
pub use program::{Action, Crash, Ending, Flows, LoadError};
pub use suite::{Outcome, Tests};

// What hfl's other crates build on. It shows the compiler's data, so any release may change it.
#[doc(hidden)]
pub use {
    hfl_compile::{Code, Library, Mode},
    machine::{Checkpoint, Fault, Handle, Machine, Site, Stop, Throw, View},
    program::{Flow, Loader, ModuleIndex, Node, NodeKind, Program, Typing, UserModule},
    suite::{
        Attempt, Bench, Case, Observation, Part, Row, Runner, Seen, Substitution, Suite,
        SuiteOptions, TestResult,
    },
};

/// The names and types of the bundled Haskell libraries.
#[doc(hidden)]
pub fn library() -> &'static hfl_types::World {
    compiled_library().world()
}

/// The bundled Haskell libraries, with their code.
#[doc(hidden)]
pub fn compiled_library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        Library::from_image(include_bytes!(concat!(env!("OUT_DIR"), "/library.image")))
    });
    &LIBRARY
}

/// Callers keep these on other threads.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Action, Ending, Host, LoadError, Monitor)>();
};
