//! The syntax tree.
//!
//! Operator chains are flat until [`resolve_fixities`](crate::resolve_fixities) has run.
//! Built-in constructors are ordinary names: `()`, `(,)`, `(,,)`, `[]`, `:` and `->`.

mod binders;
mod declaration;
mod deep;
mod expression;
mod module;
mod name;
mod pattern;
mod spans;
mod types;

pub use declaration::*;
pub use expression::*;
pub use module::*;
pub use name::*;
pub use pattern::*;
pub use types::*;

use serde::{Deserialize, Serialize};

/// Identifies a node within its module. Ids are dense, and start at zero.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The id as an index into a table with one row a node.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Uses `self` as a counter: returns it, and moves on to the next id.
    pub fn fresh(&mut self) -> NodeId {
        self.0 += 1;
        NodeId(self.0 - 1)
    }
}
