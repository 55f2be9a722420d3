//! Changes to Haskell code, as trees to run and as text to show.
//!
//! An [`Edit`] puts new syntax in the place of old, at a cost that says how unusual a mistake it
//! undoes. A [`Mutator`] makes those that may mend a failing test, and [`remedies`] those that may
//! end a type error. Either kind is printed as [`Rewrite`]s, which a [`Rewriter`] applies without
//! disturbing the layout.
//!
//! This crate is internal to hfl, and any release may change it.

pub mod build;
mod edit;
mod mutants;
mod narrow;
mod outline;
mod preprocessed;
mod print;
pub mod remedies;
mod rewrite;
mod scope;

pub use edit::{Edit, Piece, Splice};
pub use mutants::{Clues, Mutator, Schema, Term, is_constant};
pub use outline::{Form, Line, NodeIndex, Outline, OutlineNode, Unit, UnitIndex};
pub use print::{Switchboard, type_text};
pub use rewrite::{Fragment, Rewrite, Rewriter, Variant};
pub use scope::Scope;
