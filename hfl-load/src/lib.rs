//! From a package's sources to a checked [`Program`], and questions about it.
//!
//! This crate is internal to hfl, and any release may change it. To run Haskell, start at `hfl-eval`.
//!
//! ```
//! use hfl_load::Program;
//! use hfl_syntax::{Package, SourceFile};
//!
//! let package = Package::from_sources([SourceFile::new("A.hs", "double x = 2 * x")]);
//! let program = Program::load(&package)?;
//! assert_eq!(program.modules()[0].nodes()[0].function.as_deref(), Some("double"));
//! # Ok::<(), hfl_load::LoadError>(())
//! ```

mod error;
mod flow;
mod loader;
mod module;
mod program;
mod submitted;

pub use error::LoadError;
pub use flow::Flows;
pub use loader::{Loader, ModuleIndex, Typing};
pub use module::{Node, NodeKind, Site, UserModule};
pub use program::Program;
