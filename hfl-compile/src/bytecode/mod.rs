//! What the compiler hands to the machine.

mod op;
mod prim;
mod word;

use std::fmt;

use hfl_syntax::Name;
use hfl_syntax::ast::NodeId;
use hfl_types::{GlobalId, World};
use serde::{Deserialize, Serialize};

pub use crate::core::Literal;
pub use op::{Args, INLINE, Op, Reg, Successors, UNCOUNTED};
pub use prim::{Arithmetic, Prim, to_double, wrap};
pub use word::{ANONYMOUS, Kind, MAX_IDS, MAX_WIDTH, Word};

/// The most registers that a function may use.
pub const MAX_REGISTERS: usize = 65_000;

/// A top-level value applied to the dictionaries of known instances.
///
/// Each symbol is compiled on its own, so overloaded code calls those instances directly.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Symbol {
    /// The value.
    pub global: GlobalId,
    /// Its first arguments.
    pub dictionaries: Vec<Symbol>,
}

impl From<GlobalId> for Symbol {
    fn from(global: GlobalId) -> Self {
        Symbol { global, dictionaries: Vec::new() }
    }
}

/// The code of one [`Symbol`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unit {
    /// The local functions and thunks, then the symbol's own code.
    /// A local function takes its free variables as its first arguments.
    pub functions: Vec<Function>,
    /// What its instructions call.
    pub targets: Vec<Target>,
    /// Its strings and large integers.
    pub literals: Vec<Literal>,
    /// The Rust functions that it calls.
    pub natives: Vec<Name>,
    /// The tree of the source expressions that its functions evaluate, parents first.
    pub trail: Vec<Step>,
    /// The stretch of the trail that each counter counts.
    pub counters: Vec<Stretch>,
}

/// A straight list of instructions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Function {
    /// How many arguments it takes. With none it computes a constant.
    pub arity: u8,
    /// Its code.
    pub ops: Vec<Op>,
    /// For each instruction of counted code, what has been evaluated but not yet counted.
    /// A run that stops there is credited with it, so one counter serves a whole path.
    pub pending: Vec<Stretch>,
    /// The instructions that call a library function that may throw, and the user's name for it.
    pub blame: Vec<(u32, NodeId)>,
}

/// Something that an instruction calls.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// A top-level value.
    Symbol(Symbol),
    /// A function of the same unit.
    Local(u32),
}

/// A place on a unit's trail: one more than the index of a [`Step`], or zero for the start.
pub type Place = u32;

/// A source expression on the trail.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    /// The expression.
    pub node: NodeId,
    /// What its function evaluated just before.
    pub after: Place,
}

/// The steps on the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// The place before the first step.
    pub from: Place,
    /// The last step.
    pub to: Place,
}

impl Symbol {
    /// Its name, with those of its instances.
    pub fn name(&self, world: &World) -> String {
        let name = world.global(self.global).name.to_string();
        self.dictionaries
            .iter()
            .fold(name, |name, dictionary| format!("{name} @({})", dictionary.name(world)))
    }
}

impl Unit {
    /// The instructions as text, for reading the compiler's output.
    pub fn listing(&self, world: &World) -> impl fmt::Display {
        fmt::from_fn(|out| {
            for (index, function) in self.functions.iter().enumerate() {
                writeln!(out, "function {index} of {} arguments", function.arity)?;
                function
                    .ops
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, op)| writeln!(out, "{index:5} {op:?}"))?;
            }
            self.targets.iter().enumerate().try_for_each(|(index, target)| match target {
                Target::Symbol(symbol) => writeln!(out, "target {index}: {}", symbol.name(world)),
                Target::Local(function) => writeln!(out, "target {index}: function {function}"),
            })
        })
    }
}
