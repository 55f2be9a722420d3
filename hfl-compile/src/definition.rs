//! One binding on its way from the checker to bytecode.

use hfl_types::{Binding, World};

use crate::CompileError;
use crate::bytecode::{Symbol, Unit};
use crate::core::Body;
use crate::desugar::{Tracing, desugar};
use crate::emit::emit;
use crate::simplify::simplify;
use crate::summary::Knowledge;

/// Each level takes the optimiser kilobytes of stack.
const MAX_DEPTH: usize = 50_000;

/// How to compile the user's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    /// Count the expressions that are evaluated.
    pub counted: bool,
    /// Optimise. Results, exceptions and coverage are the same either way; steps are not.
    pub optimised: bool,
}

impl Mode {
    /// Optimised, with counters.
    pub const COUNTED: Mode = Mode { counted: true, optimised: true };
    /// Optimised, without counters.
    pub const PLAIN: Mode = Mode { counted: false, optimised: true };
}

/// A binding of the user's, ready to be compiled at any instances.
#[derive(Debug)]
pub struct Definition {
    pub(crate) body: Body,
    optimised: bool,
}

impl Definition {
    /// Prepares a binding. One that the world does not have is never counted.
    pub fn new(world: &World, binding: &Binding, mode: Mode) -> Definition {
        let has_source = binding.global.index() < world.global_count()
            && !world.global(binding.global).generated;
        let tracing = match (has_source, mode.counted) {
            (false, _) => Tracing::Off,
            (true, false) => Tracing::Blame,
            (true, true) => Tracing::Count,
        };
        Definition { body: desugar(world, binding, tracing), optimised: mode.optimised }
    }

    pub(crate) fn compile(
        &self,
        symbol: &Symbol,
        knowledge: &dyn Knowledge,
    ) -> Result<Unit, CompileError> {
        if self.body.depth() > MAX_DEPTH {
            return Err(CompileError::TooDeep);
        }
        if !self.optimised && symbol.dictionaries.is_empty() {
            return emit(symbol, &self.body, false, knowledge);
        }
        specialise(symbol, &self.body, knowledge)
    }
}

/// Compiles a body applied to a symbol's dictionaries.
pub(crate) fn specialise(
    symbol: &Symbol,
    body: &Body,
    knowledge: &dyn Knowledge,
) -> Result<Unit, CompileError> {
    emit(symbol, &optimise(body, &symbol.dictionaries, 2, knowledge), true, knowledge)
}

/// Simplifies until nothing more is inlined, or for some passes.
pub(crate) fn optimise(
    body: &Body,
    dictionaries: &[Symbol],
    passes: u32,
    knowledge: &dyn Knowledge,
) -> Body {
    match simplify(body, dictionaries, knowledge) {
        (simpler, true) if passes > 1 => optimise(&simpler, &[], passes - 1, knowledge),
        (simpler, _) => simpler,
    }
}
