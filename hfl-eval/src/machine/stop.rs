//! The limits on a run, and the ways that it can end without a value.

use hfl_compile::CompileError;
use hfl_syntax::Name;
use thiserror::Error;

use crate::Handle;
use crate::heap::MAX_WORDS;

/// Limits that give the same verdict on every computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Calls and thunks, with the work of primitives in the same coin. A step takes some nanoseconds.
    pub steps: u64,
    /// Bytes of stack.
    pub stack: usize,
    /// Bytes of live heap, beyond what the last checkpoint froze.
    pub heap: usize,
}

impl Budget {
    /// For running a program: any number of steps, and as much memory as the machine can address.
    pub const UNLIMITED: Budget = Budget { steps: u64::MAX, stack: 1 << 31, heap: usize::MAX };

    pub(super) fn stack_words(&self) -> usize {
        self.stack / size_of::<u64>()
    }

    /// Garbage may triple the heap between major collections, and all of it needs addresses.
    pub(super) fn heap_words(&self) -> usize {
        (self.heap / size_of::<u64>()).min(MAX_WORDS / 4)
    }
}

impl Default for Budget {
    fn default() -> Budget {
        Budget { steps: 200_000_000, stack: 256 << 20, heap: 256 << 20 }
    }
}

/// Why a run gave no value.
#[derive(Clone, Debug, Error)]
pub enum Stop {
    /// This `SomeException` was not caught. See [`Machine::last_throw`](super::Machine::last_throw).
    #[error("uncaught exception")]
    Exception(Handle),
    /// The hole with this number was demanded. Fill it and [`resume`](super::Machine::resume).
    #[error("hole {0} was demanded")]
    Hole(u32),
    /// Something that Haskell code cannot catch.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// A stop that Haskell code cannot catch. Thunks that were running stay so until a rewind.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    /// A budget ran out. See [`Machine::running`](super::Machine::running).
    #[error("ran out of {0}")]
    Exhausted(Resource),
    /// The machine's [`Monitor`](crate::Monitor) was interrupted.
    #[error("interrupted")]
    Interrupted,
    /// The program printed a line that its host did not [expect](crate::Host::expecting).
    #[error("the output is not as expected")]
    WrongOutput,
    /// An operation was given a value of another type, as can happen in untyped code.
    #[error("a value of the wrong type was used")]
    IllTyped,
    /// An unchecked array operation was given a bad index.
    #[error("an array index was out of bounds")]
    OutOfBounds,
    /// Code with this syntax, scope or type error was reached.
    #[error("{0}")]
    Unchecked(String),
    /// Code that needs what hfl lacks was reached.
    #[error("{0}")]
    Unsupported(String),
    /// A foreign import names nothing.
    #[error("there is no primitive named `{0}`")]
    UnknownPrimitive(String),
    /// A binding is past one of the compiler's limits.
    #[error("hfl cannot compile `{0}`: {1}")]
    Compile(Name, CompileError),
    /// The program has more functions or instructions than the machine can number.
    #[error("the program has more than a million functions")]
    TooMuchCode,
}

/// Something that a run can use up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Resource {
    /// [`Budget::steps`].
    #[error("steps")]
    Steps,
    /// [`Budget::stack`].
    #[error("stack")]
    Stack,
    /// [`Budget::heap`].
    #[error("memory")]
    Heap,
}
