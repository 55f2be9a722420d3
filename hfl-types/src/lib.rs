//! A Haskell type checker that elaborates modules to explicit dictionary passing.
//!
//! This crate is internal to hfl, and any release may change it. `hfl_locate::check` is the
//! stable way to type-check a package.
//!
//! A [`World`] holds every module checked so far. [`World::check_module`] adds one,
//! and gives its code as [`Binding`]s in which names, classes and sugar are resolved.
//!
//! ```
//! use hfl_syntax::{Extensions, SourceFile, parse_module};
//! use hfl_types::{Options, TypePrinter};
//!
//! let source = SourceFile::new("Example.hs", "larger x y = if x > y then x else y");
//! let mut parsed = parse_module(&source, Extensions::default());
//! // Any program that uses the Prelude starts from the world of the bundled libraries.
//! let mut world = hfl_library::world().clone();
//! let checked = world.check_module(&source, &mut parsed.module, Options::default()).unwrap();
//!
//! let larger = world.global(checked.bindings[0].global);
//! assert_eq!(TypePrinter::new(&world, &[]).scheme(&larger.scheme), "Ord a => a -> a -> a");
//! ```

mod check;
mod checked;
mod code;
mod declare;
mod deep;
mod options;
mod salvage;
mod verdict;

mod display;
mod entities;
mod facts;
mod graph;
mod ids;
mod infer;
pub mod known;
mod matching;
mod messages;
mod scope;
mod store;
mod table;
mod tree;
mod types;
mod uses;
pub mod visit;
mod wired;
mod world;

pub use checked::{Checked, CheckedExpression};
pub use display::TypePrinter;
pub use entities::{
    Class, Con, Definition, Dependency, Field, Global, GlobalKind, Instance, Method, Module, Names,
    TyCon, Value,
};
pub use facts::{Facts, LocalVariable, Resolution};
pub use graph::{Component, components};
pub use ids::{ClassId, ConId, GlobalId, InstanceId, LocalId, ModuleId, TyConId};
pub use matching::Substitution;
pub use options::{Goal, Grain, Options};
pub use scope::Gaps;
pub use table::Table;
pub use tree::{Binding, Clause, Expr, Failure, Group, Literal, Match, Pat, Rhs};
pub use types::{Predicate, Scheme, Type, Variable};
pub use uses::{Binder, BinderSource, Use, Uses};
pub use world::{World, WorldChanges};
