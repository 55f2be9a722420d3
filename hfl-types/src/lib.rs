//! A Haskell type checker that elaborates modules to explicit dictionary passing.
//!
//! A [`World`] holds every module checked so far. [`World::check_module`] adds one,
//! and gives its code as [`Binding`]s in which names, classes and sugar are resolved.

mod checked;
mod code;
mod declare;
mod derive;
mod display;
mod entities;
mod facts;
mod graph;
mod ids;
mod infer;
pub mod known;
mod messages;
mod scope;
mod store;
mod table;
mod tree;
mod types;
mod wired;
mod world;

pub use checked::{Checked, CheckedExpression, Goal, Options};
pub use display::TypePrinter;
pub use entities::*;
pub use facts::{Facts, LocalVariable, Resolution};
pub use ids::*;
pub use table::Table;
pub use tree::*;
pub use types::*;
pub use world::World;
