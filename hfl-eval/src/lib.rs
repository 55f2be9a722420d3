//! Runs Haskell programs and their tests.

mod heap;
mod host;
mod machine;
mod natives;
mod program;
mod suite;

use std::sync::LazyLock;

pub use hfl_compile::{Code, Library, Mode};
pub use host::Host;
pub use machine::{Budget, Checkpoint, Fault, Handle, Machine, Resource, Site, Stop, Throw, View};
pub use program::{
    Action, Crash, Ending, Flow, Flows, LoadError, Loader, ModuleIndex, Node, NodeKind, Program,
    Typing, UserModule,
};
pub use suite::{
    Attempt, Bench, Case, Observation, Outcome, Part, Row, Runner, Seen, Substitution, Suite,
    SuiteOptions, TestResult, Tests,
};

/// The names and types of the bundled Haskell libraries.
pub fn library() -> &'static hfl_types::World {
    compiled_library().world()
}

/// The bundled Haskell libraries, with their code.
pub fn compiled_library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        Library::from_image(include_bytes!(concat!(env!("OUT_DIR"), "/library.image")))
    });
    &LIBRARY
}
